timeout: 200ms
runs:
  - args: [slowly]
