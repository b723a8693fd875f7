# One case of each thing that a table can say. docs/typed.md describes this file.
registry: DUM
needs: [dumCreateBox]
status: dum_int

objects:
  Box: {type: dum_box, retain: dumRetainBox, release: dumReleaseBox}

names:
  stamp: Stamp

groups:
  ErrorCode:
    prefix: DUM_
    members: [SUCCESS, INVALID_BOX, INVALID_VALUE, LATE]
  BoxFlags:
    types: [dum_box_flags]
    bits: true
    prefix: DUM_BOX_
    members: [OPEN, FRAGILE, ALL]
  Shape:
    types: [dum_shape]
    prefix: DUM_SHAPE_
    members: [CUBE, TUBE, CONE_EXT]

constants:
  DUM_LATE: -3

records:
  Point: dum_point(float x, float y)

callbacks:
  Watcher: Box box

methods:
  Box:
    - Box create = dumCreateBox(String name, Shape shape, BoxFlags flags, status)
    - call: void fill = dumFillBox(this, weights.length, float... weights)
      doc: Adds to its weight.
    - void label = dumLabelBox(this, kept label)
    - void watch = dumWatchBox(this, once Watcher watcher, data)
    - void paint = dumPaintBoxEXT(this, float[3] color)
    - void burn = dumBurnBoxOLD()

# fixers.yaml adds DUM_BOX_WEIGHT.
queries:
  - on: Box
    call: dumGetBoxInfo(this, query, ...)
    any: info
    drop: [DUM_BOX_]
    values:
      char[]: [DUM_BOX_NAME]
      dum_shape: [DUM_BOX_SHAPE]

# The commands that have no line above, as OpenGL's come about.
derive:
  into: Dum
  prefix: dum
  profile: core
  extensions: [DUM_EXT_stamps]
  suffixes: [EXT]
  raw: [dumRetainBox, dumReleaseBox, dumGetBoxInfo, dumCuontBoxes]
