needs: {svm: true}
stdout: "[2, 6, 10]"
