needs: {images: true}
stdout: |
  [40, 20, 0, 0]
  [20, 10, 0, 0]
  [0, 0, 0, 0]
