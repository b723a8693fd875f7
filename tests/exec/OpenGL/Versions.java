import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opengl.GL.*;

import java.lang.foreign.MemorySegment;
import java.util.Set;
import java.util.TreeSet;

/** Holds what the bindings say of versions and extensions against the driver's own answers. */
final class Versions {
  public static void main(String[] args) {
    try (var gl = new Surfaceless()) {
      int major = integer(gl, GL_MAJOR_VERSION);
      int minor = integer(gl, GL_MINOR_VERSION);
      System.out.println(Surfaceless.text(glGetString(GL_VERSION)));
      System.out.println("its own version: " + hasVersion(major, minor));
      System.out.println("an older one with a higher minor: " + hasVersion(3, 9));
      System.out.println("the next: " + hasVersion(major, minor + 1));

      var listed = new TreeSet<String>();
      for (int i = 0; i < integer(gl, GL_NUM_EXTENSIONS); i++) {
        listed.add(Surfaceless.text(glGetStringi(GL_EXTENSIONS, i)));
      }
      System.out.println("the same extensions: " + listed.equals(Set.copyOf(extensions())));
      System.out.println("one of them: " + hasExtension(listed.first()));
      System.out.println("the start of its name: " + hasExtension(listed.first().substring(0, 7)));
    }
  }

  private static int integer(Surfaceless gl, int name) {
    MemorySegment value = gl.ints(0);
    glGetIntegerv(name, value);
    return value.get(JAVA_INT, 0);
  }
}
