import java.util.Arrays;
import pack.dummy.Parcel;
import pack.dummy.typed.Box;
import pack.dummy.typed.BoxFlags;
import pack.dummy.typed.Dum;
import pack.dummy.typed.Shape;
import pack.dummy.typed.Stamp;
import pack.dummy.typed.StampSide;

void main() {
  Boxes.install();
  Box box = Box.create("tea", Shape.TUBE, BoxFlags.OPEN.or(BoxFlags.FRAGILE));
  box.fill(1.5f, 2);
  IO.println(box.name() + " " + box.shape() + " " + new Parcel(box).weight());
  IO.println(new Parcel(box).properties().keySet());
  box.watch(seen -> IO.println("watching " + seen.name()));
  Box.all(5).forEach(Box::close);
  box.retain().close();
  box.close();
  box.close();
  IO.println(Box.all());
  refused(box::name);
  refused(() -> Box.cube(""));
  refused(() -> Box.cube("a\0b"));
  IO.println(new BoxFlags(0x10000000007L) + ", " + BoxFlags.ALL + ", " + new Shape(0x77));

  IO.println(Dum.genStamps(2) + " " + Dum.genStamp());
  Dum.printStamps(new short[] {1, 2}, new Stamp(3), Stamp.NONE);
  IO.println(Dum.getStampText(new Stamp(3)));
  IO.println(Dum.getStampText(new Stamp(700)).text().length());
  int[] values = new int[2];
  Dum.getStampiv(new Stamp(4), StampSide.WIDTH, values);
  IO.println(Arrays.toString(values) + " " + Dum.getStampi(new Stamp(5), StampSide.WIDTH));
}

void refused(Runnable call) {
  try {
    call.run();
  } catch (IllegalStateException | IllegalArgumentException e) {
    IO.println(e.getMessage());
  }
}
