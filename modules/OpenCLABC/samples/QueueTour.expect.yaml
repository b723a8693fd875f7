device: false
stdout: |
  11 characters, 2 words
  5 characters, 3 words
  [1, -1]
  parallel, all results
    multi-use #1
      count
        host function
    sequence
      multi-use #1, as above
      map
  Cleaned up
  NumberFormatException
  ArithmeticException
