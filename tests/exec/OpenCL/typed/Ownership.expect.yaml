stdout: |
  references: 2
  after closing one twice: 1, false
  a closed object: IllegalStateException: *closed*
  a borrowed context stays: true
  destroyed
