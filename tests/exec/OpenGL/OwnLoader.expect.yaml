stdout: |
  GG
  asked for glClear: true
  *glLineWidth*
