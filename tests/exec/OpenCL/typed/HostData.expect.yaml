stdout: |
  [1, 20, 3, 9]
  [1, 20, 90, 9]
  a closed mapping: IllegalStateException: *
  heap in place: IllegalArgumentException: *heap memory*
  heap without waiting: IllegalArgumentException: *heap memory*
  [5, 6]
