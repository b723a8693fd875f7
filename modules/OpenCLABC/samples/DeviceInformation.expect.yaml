stdout: |
  Platform *
    CL_PLATFORM_VERSION = OpenCL *
    Device * compute units
      CL_DEVICE_ADDRESS_BITS = *
      CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS = 3
      CL_DEVICE_MAX_WORK_ITEM_SIZES = [*, *, *]*
      CL_DRIVER_VERSION = *
