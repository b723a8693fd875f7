stdout: one\*
