skip: {rusticl: it is slow}
