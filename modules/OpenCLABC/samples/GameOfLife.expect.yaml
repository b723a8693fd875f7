stdout: |
  51 cells
  Wrote *life.png
