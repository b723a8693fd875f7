needs: {version: 1.2, extensions: [cl_khr_fp64], images: true}
