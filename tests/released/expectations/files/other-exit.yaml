exit: 1
