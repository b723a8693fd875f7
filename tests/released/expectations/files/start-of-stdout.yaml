stdout: one
