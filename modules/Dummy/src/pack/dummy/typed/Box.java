package pack.dummy.typed;

/** A box. This class is written by hand around its generated members. */
public class Box extends Handle implements AutoCloseable {
  // pack:hole members Box

  /** A closed cube. */
  public static Box cube(String name) {
    return create(name, Shape.CUBE, BoxFlags.NONE);
  }
}
