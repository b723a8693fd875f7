import static pack.dummy.DUM.*;

void main() {
  IO.println(DUM_CHAR_MIN + " " + Integer.toHexString(DUM_TAG) + " " + DUM_LIMIT);
  IO.println(DUM_LONG_MAX + " " + DUM_FOREVER);
  IO.println(DUM_BOX_ALL + " " + Long.numberOfTrailingZeros(DUM_BOX_FRAGILE));
  IO.println(DUM_PI + " " + DUM_HUGE);
  IO.println(DUM_NO_BOX.address() + " " + (DUM_DEFAULT_SHAPE == DUM_SHAPE_CUBE));
  IO.println(DUM_NAME);
}
