xfail: {oclgrind: it is wrong}
