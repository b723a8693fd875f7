stdout: |
  waits for the gate: true
  complete: true
  same event: true, status 0, data 42
  [4, 2]
