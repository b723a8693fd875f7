device: false
compileError: CommandQueue cannot be converted to pack.opencl.typed.Context
