stdout: |
  sequence
    parallel
      write CLArray[256 x float]
        parameter left
      write CLArray[256 x float]
        parameter right
    launch multiply(a = CLArray[256 x float], *, size = 16, *) over 16x16 in groups of 4x4
    read CLArray[256 x float]
  Product 1 equals the host's: true
  Product 2 equals the host's: true
