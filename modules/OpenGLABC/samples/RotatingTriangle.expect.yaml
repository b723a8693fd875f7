stdout: |
  Frame 0: red is at 90 degrees
  Frame 1: red is at 130 degrees
  Frame 2: red is at 170 degrees
  Frame 3: red is at 210 degrees
