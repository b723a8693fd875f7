# One correction of each kind.
rename:
  dumCuontBoxes: dumCountBoxes
remove:
  - DUM_PRIVATE_*
regroup:
  dum_shape: {merge: [dum_shape_ext]}
retype:
  dumCuontBoxes.limit: size_t
queries:
  DUM_BOX_WEIGHT: float
unbound:
  dumShipBoxEXT: it passes a Lorry, a type of another library
