stdout: |
  driver: create tea, shape 1001, flags 10000000001
  driver: fill with [1.5, 2.0]
  tea DUM_SHAPE_TUBE 3.5
  [DUM_BOX_SHAPE, DUM_BOX_WEIGHT]
  watching tea
  driver: list 0 with [5, 0]
  driver: list 1 with [5, 0]
  driver: 2 references
  driver: 1 references
  driver: 0 references
  driver: list 0 with null
  []
  Box[0xb0] is closed
  driver: create , shape 1000, flags 0
  dumCreateBox failed with DUM_INVALID_VALUE
  the text has a NUL character at 1, where the driver would end it
  DUM_BOX_OPEN | DUM_BOX_FRAGILE | 0x6, DUM_BOX_ALL, 0x77
  [Stamp[id=10], Stamp[id=11]] Stamp[id=10]
  driver: print [1, 0, 2, 0] on [3, 0]
  StampText[price=0.5, text=xxx]
  700
  [8, 4608] 10
