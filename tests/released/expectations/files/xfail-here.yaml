exit: 1
xfail: {oclgrind: it is wrong}
