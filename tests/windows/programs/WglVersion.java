import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import pack.opengl.GL;
import pack.opengl.WGL;

/** Opens a context on a hidden window, and reads its version. */
@SuppressWarnings("restricted")
final class WglVersion {
  private static final int DRAW_TO_WINDOW_WITH_OPENGL = 0x24;

  private WglVersion() {}

  public static void main(String[] arguments) throws Throwable {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment surface = surface(arena);
      // A PIXELFORMATDESCRIPTOR, which the registry does not describe.
      MemorySegment wanted = arena.allocate(40, 4);
      wanted.set(JAVA_SHORT, 0, (short) wanted.byteSize());
      wanted.set(JAVA_SHORT, 2, (short) 1);
      wanted.set(JAVA_INT, 4, DRAW_TO_WINDOW_WITH_OPENGL);
      wanted.set(JAVA_BYTE, 9, (byte) 24);
      WGL.SetPixelFormat(surface, WGL.ChoosePixelFormat(surface, wanted), wanted);
      MemorySegment context = WGL.wglCreateContext(surface);
      if (context.address() == 0 || WGL.wglMakeCurrent(surface, context) == 0) {
        throw new IllegalStateException("there is no WGL context");
      }
      System.out.println("version: " + GL.glGetString(GL.GL_VERSION).reinterpret(256).getString(0));
      // opengl32.dll exports only OpenGL 1.1, so this comes from wglGetProcAddress.
      System.out.println("has shaders: " + (GL.glCreateProgram() != 0));
      WGL.wglMakeCurrent(NULL, NULL);
      WGL.wglDeleteContext(context);
    }
  }

  private static MemorySegment surface(Arena arena) throws Throwable {
    SymbolLookup user = SymbolLookup.libraryLookup("user32.dll", Arena.global());
    FunctionDescriptor creating =
        FunctionDescriptor.of(
            ADDRESS, JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT,
            ADDRESS, ADDRESS, ADDRESS, ADDRESS);
    Object window =
        Linker.nativeLinker()
            .downcallHandle(user.findOrThrow("CreateWindowExA"), creating)
            .invoke(0, arena.allocateFrom("STATIC"), NULL, 0, 0, 0, 16, 16, NULL, NULL, NULL, NULL);
    return (MemorySegment)
        Linker.nativeLinker()
            .downcallHandle(user.findOrThrow("GetDC"), FunctionDescriptor.of(ADDRESS, ADDRESS))
            .invoke(window);
  }
}
