compileError: cannot find symbol
