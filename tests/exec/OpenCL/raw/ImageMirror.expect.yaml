needs: {images: true}
stdout: |
  RGBA: true
  [330000, 2200, 11, 66000000, 5500, 44]
