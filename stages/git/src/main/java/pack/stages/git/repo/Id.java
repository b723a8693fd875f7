package pack.stages.git.repo;

import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.ObjectId;

/** The full name of an object, by SHA-1 or by SHA-256. */
public record Id(String name) {
  private static final int SHORT = 10;
  private static final int SHA256 = 64;

  public static boolean isFull(String text) {
    return text.matches("[0-9a-f]{40}|[0-9a-f]{64}");
  }

  public static Id of(AnyObjectId object) {
    return new Id(object.name());
  }

  public ObjectId object() {
    return ObjectId.fromString(name);
  }

  public boolean isSha256() {
    return name.length() == SHA256;
  }

  public String brief() {
    return name.substring(0, SHORT);
  }

  @Override
  public String toString() {
    return name;
  }
}
