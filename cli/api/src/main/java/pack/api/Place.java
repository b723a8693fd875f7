package pack.api;

/** A position in a user's file. Lines and columns count from 1, and 0 means unknown. */
public record Place(String file, int line, int column) {
  public Place withoutColumn() {
    return new Place(file, line, 0);
  }

  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
  }
}
