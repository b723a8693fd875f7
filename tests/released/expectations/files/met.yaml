stdout: |
  one
  two \*
stderr: three
exit: 0
