stdout: |
  [1, 4, 9, 16]
  CL_COMPLETE
