stdout: |
  Platform *, OpenCL *
    *
      compute units: *
      memory: * MB
      work-item sizes: [*, *, *]
