stdout: |
  driver: create tea, shape 1001, flags 10000000000
  driver: fill with [1.5, 2.0]
  driver: label up at (1.0, 2.0), index 7, class 3
  a label has 32 bytes
  driver: mix 255, -2, 0.5, 0.25
  253.75
  driver: count up to 1099511627776
  freed memory is refused
  a handle cannot be heap memory
  driver: 0 references
