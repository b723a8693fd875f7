timeout: 30s
runs:
  - {args: [first, "0"], stdout: 'first \*', stderr: "no"}
  - args: [second, "3"]
    exit: 3
    stdout: |
      sec*
