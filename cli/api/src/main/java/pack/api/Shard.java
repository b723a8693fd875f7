package pack.api;

/** Share number {@code index}, counted from 1, of {@code count}. */
public record Shard(int index, int count) {
  public Shard {
    if (index < 1 || index > count) {
      throw new IllegalArgumentException("a shard is I/N with I from 1 to N, such as 2/4");
    }
  }

  @Shorthand
  public static Shard of(String text) {
    if (!text.matches("\\d{1,6}/\\d{1,6}")) {
      throw new IllegalArgumentException("a shard is I/N, such as 2/4, not \"" + text + "\"");
    }
    String[] parts = text.split("/");
    return new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
  }
}
