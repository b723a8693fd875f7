stdout: |
  is the platform under test: true
  OpenCL *.*
  *_PROFILE
  too small: -30
  unknown query: -30
