stdout: |
  [3.0, 4.0]
  An error: true
