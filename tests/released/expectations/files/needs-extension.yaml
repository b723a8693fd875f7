needs: {extensions: [cl_made_up]}
