package pack.opengl;

/** How EGL's commands are found: among the exports of libEGL, then by its get-proc-address. */
public class EGLLoader {
  static final Addresses ADDRESSES = WindowSystem.EGL.addresses();

  EGLLoader() {}
}
