stdout: |
  told of box 5
  visited: 42
  reported: the box is empty
  visited: 0
