stdout: |
  OpenCL *
  640 wide, in 72 bytes
  semaphores: *
