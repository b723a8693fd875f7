stdout: |
  the build fails: true
  the status says so: true
  *no_such_name*
