import static pack.opengl.EGL.eglGetProcAddress;
import static pack.opengl.GL.*;

import java.util.TreeSet;
import pack.opengl.MissingFunctionException;

/** Loads functions as a windowing library would have it: through its own get-proc-address. */
final class OwnLoader {
  public static void main(String[] args) {
    try (var gl = new Surfaceless()) {
      var asked = new TreeSet<String>();
      load(name -> {
        asked.add(name);
        boolean withheld = name.equals("glLineWidth");
        return withheld ? 0 : eglGetProcAddress(gl.arena().allocateFrom(name)).address();
      });
      gl.drawTo(2, 1);
      glClearColor(0, 1, 0, 1);
      glClear(GL_COLOR_BUFFER_BIT);
      gl.print(2, 1);
      System.out.println("asked for glClear: " + asked.contains("glClear"));
      try {
        glLineWidth(1);
      } catch (MissingFunctionException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
