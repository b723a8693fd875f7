stdout: "[2, 4, 6]"
