needs: {version: 9.0}
