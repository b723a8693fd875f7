needs: {svm: true}
