stdout: |
  a long for a char: CLException: clSetKernelArg*CL_INVALID_ARG_SIZE*argument 1
  each has 8: [-1, -300, -70000, 1099511627776, 5, 4, 1011]
