package pack.opengl;

/** How GLX's commands are found: among the exports of libGLX, then by its get-proc-address. */
public class GLXLoader {
  static final Addresses ADDRESSES = WindowSystem.GLX.addresses();

  GLXLoader() {}
}
