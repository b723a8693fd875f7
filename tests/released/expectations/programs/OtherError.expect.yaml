compileError: incompatible types
