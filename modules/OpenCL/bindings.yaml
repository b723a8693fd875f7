functionTables: [CL]

# A driver starts or compiles in these, and may replace the JVM's signal handlers there.
guarded:
  SignalHandlers:
    [clGetPlatformIDs, clGetDeviceIDs, clCreateContext, clCreateContextFromType, clBuildProgram,
     clCompileProgram, clLinkProgram, clCreateProgramWithBinary, clCreateProgramWithIL]
