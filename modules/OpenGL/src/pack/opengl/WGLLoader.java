package pack.opengl;

/**
 * How WGL's commands are found: among the exports of opengl32.dll and gdi32.dll, then by its
 * get-proc-address.
 */
public class WGLLoader {
  static final Addresses ADDRESSES = WindowSystem.WGL.addresses();

  WGLLoader() {}
}
