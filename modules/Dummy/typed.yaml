# A small table with a case of each kind of slot. docs/typed.md describes this file.
registry: DUM
needs: [dumCreateBox]
status: dum_int
empty: [DUM_INVALID_BOX]

objects:
  Box: {type: dum_box, retain: dumRetainBox, release: dumReleaseBox}
  Crate: {extends: Box, doc: A box of another class.}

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
    - borrowed List<Box> all = dumListBoxes(terminated long... properties, out.length, out, found)
    - call: instance Crate crate = dumCreateBox(String? name, DUM_SHAPE_CUBE, 0, status)
      first: float own = weight();
      then: result.fill(own);
    - internal void labelAt = dumLabelBox(this, offset address)
    - void watchAlways = dumWatchBox(this, lasting Runnable? action, data)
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
