import static java.lang.foreign.MemorySegment.NULL;
import static pack.dummy.DUM.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import pack.dummy.dum_label;

void main() {
  Boxes.install();
  MemorySegment box;
  MemorySegment weights;
  try (Arena arena = Arena.ofConfined()) {
    box = dumCreateBox(arena.allocateFrom("tea"), DUM_SHAPE_TUBE, DUM_BOX_FRAGILE, NULL);
    weights = arena.allocateFrom(ValueLayout.JAVA_FLOAT, 1.5f, 2);
    dumFillBox(box, 2, weights);

    dum_label label = dum_label.allocate(arena).index(7).class_((short) 3);
    label.text().setString(0, "up");
    label.at_().x(1).y(2);
    dumLabelBox(box, label.segment());
    IO.println("a label has " + dum_label.LAYOUT.byteSize() + " bytes");
  }
  IO.println(dumMix(-1, (short) -2, 0.5f, 0.25));
  dumCountBoxes(1L << 40);
  try {
    dumFillBox(box, 2, weights);
  } catch (IllegalStateException e) {
    IO.println("freed memory is refused");
  }
  try {
    dumReleaseBox(MemorySegment.ofArray(new long[1]));
  } catch (IllegalArgumentException e) {
    IO.println(e.getMessage());
  }
  dumReleaseBox(box);
}
