stdout: |
  OpenCL *.*
  has a name: true
  knows its platform: true
  available: true
  compute units: true
  a limit for each dimension: true
  can allocate a megabyte: true
  rounds: true
