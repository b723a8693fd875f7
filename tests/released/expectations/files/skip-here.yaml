skip: {oclgrind: it is slow}
