stdout: 3
device: false
needs: {version: 1.2, extensions: [], images: false, svm: false}
