stdout: |
  filled:  [0, 0, 7, 8, 7, 8, 0, 0]
  written: [1, 2, 7, 8, 7, 8, 0, 0]
  copied:  [1, 2, 7, 8, 7, 8, 2, 7]
  mapped:  [1, 2, -7, 8, 7, 8, 2, 7]
  start:   [1, 2, -7]
  reading past the end is refused: true
