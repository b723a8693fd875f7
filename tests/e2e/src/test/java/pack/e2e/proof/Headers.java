package pack.e2e.proof;

import java.io.IOException;
import java.util.List;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Result;

/** The system's C headers for one API, and gcc to compile against them. */
record Headers(String debianPackage, String prelude) {
  static final Headers CL =
      new Headers(
          "opencl-c-headers",
          """
          #define CL_TARGET_OPENCL_VERSION 300
          #define CL_USE_DEPRECATED_OPENCL_1_0_APIS
          #include <CL/opencl.h>
          #include <CL/cl_egl.h>
          """);
  static final Headers GL_CORE =
      new Headers("libgl-dev", "#define GL_GLEXT_PROTOTYPES\n#include <GL/glcorearb.h>\n");
  static final Headers GL = new Headers("libgl-dev", "#include <GL/gl.h>\n#include <GL/glext.h>\n");
  static final Headers GLX = new Headers("libglx-dev", "#include <GL/glx.h>\n");
  static final Headers GLES =
      new Headers("libgles-dev", "#include <GLES3/gl32.h>\n#include <GLES2/gl2ext.h>\n");

  /** Only its constants are compared, so any type can stand for those of Windows. */
  static final Headers WGL =
      new Headers(
          "khronos-api",
          """
          #include <GL/gl.h>
          #define WINAPI
          #define DECLARE_HANDLE(name) typedef void *name
          typedef int BOOL, CHAR, COLORREF, DWORD, FLOAT, HANDLE, HDC, HENHMETAFILE, HGLRC, INT,
            INT32, INT64, LAYERPLANEDESCRIPTOR, LPCSTR, LPGLYPHMETRICSFLOAT, LPVOID,
            PIXELFORMATDESCRIPTOR, PROC, RECT, UINT, USHORT, VOID;
          #include <khronos-api/GL/wgl.h>
          """);

  static final Headers EGL =
      new Headers(
          "libegl-dev",
          "#define EGL_EGLEXT_PROTOTYPES\n#include <EGL/egl.h>\n#include <EGL/eglext.h>\n");

  /** The headers after the preprocessor, with their macros' definitions left in. */
  String text(Project project) throws IOException, InterruptedException {
    Machine.needsProgram("gcc");
    Result result = project.write("all.c", prelude).run("gcc", "-E", "-dD", "-P", "all.c");
    Machine.needs(result.exit() == 0, debianPackage);
    return result.out();
  }

  /** Compiles and runs a program, and gives the lines that it prints. */
  List<String> run(Project project, String declarations, String statements)
      throws IOException, InterruptedException {
    String standard = "#include <stddef.h>\n#include <stdint.h>\n#include <stdio.h>\n";
    project.write(
        "check.c",
        prelude + standard + declarations + "int main(void) {\n" + statements + "return 0;\n}\n");
    project.run("gcc", "-w", "-fmax-errors=20", "-o", "check", "check.c").succeeds();
    return project.run(project.path("check").toString()).succeeds().out().lines().toList();
  }
}
