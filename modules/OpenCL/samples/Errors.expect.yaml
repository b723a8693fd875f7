stdout: |
  clCreateBuffer gave CL_INVALID_BUFFER_SIZE
  *misspelt*
