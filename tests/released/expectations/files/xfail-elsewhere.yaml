exit: 1
xfail: {rusticl: it is wrong}
