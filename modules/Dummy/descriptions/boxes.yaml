# Dummy has no specification, so all its text is here. The result is in out/src/Dummy.
parameters:
  box: the box

items:
  dumCreateBox:
    summary: Makes a box.
    parameters:
      name: any text, even */, <b>, @author or \u002a
    returns: the box, or `DUM_NO_BOX`
  dum{Retain,Release}Box: {summary: Changes a box's reference count., include: [gives-status]}
  dumFillBox:
    summary: Puts weights in a box.
    parameters:
      count: the length of _weights_
    include: [gives-status]
  DUM_SHAPE_*: A shape of box.
