stdout: |
  20.0
  clSetKernelArg failed with CL_INVALID_ARG_VALUE (-50): "float scale" of sum takes a float, not an int, as argument 1
