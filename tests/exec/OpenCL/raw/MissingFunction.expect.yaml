stdout: |
  the exception names it: true
  other functions still work: true
