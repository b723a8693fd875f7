stdout: 84 of 84 cells match the host's product
