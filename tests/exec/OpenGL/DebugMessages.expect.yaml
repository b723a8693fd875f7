stdout: |
  true true 7 привет 42
  an error is recorded: true
