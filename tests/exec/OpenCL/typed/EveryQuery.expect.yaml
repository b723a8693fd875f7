stdout: |
  the platform answers: true
  the device answers: true
  its platform lists it: true
  parent: Optional.empty
  *CL_DEVICE_TYPE_*
  *CL_FP_ROUND_TO_*
