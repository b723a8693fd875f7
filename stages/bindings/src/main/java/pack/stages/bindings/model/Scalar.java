package pack.stages.bindings.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a value that is no struct is held, on a 64-bit machine. */
public enum Scalar {
  VOID(0, "void GLvoid VOID"),
  I8(1, "char,signed char,int8_t khronos_int8_t CHAR"),
  U8(1, "unsigned char,uint8_t khronos_uint8_t GLboolean GLubyte"),
  I16(2, "short,short int,int16_t khronos_int16_t"),
  U16(2, "unsigned short,unsigned short int,uint16_t khronos_uint16_t GLushort USHORT"),
  I32(4, "int,signed int,int32_t khronos_int32_t GLint GLsizei EGLint Bool Status BOOL INT INT32"),
  U32(
      4,
      "unsigned,unsigned int,uint32_t khronos_uint32_t GLuint GLenum GLbitfield UINT DWORD COLORREF"
          + " D3DFORMAT DXGI_FORMAT VASurfaceID"),
  I64(
      8,
      "long,long int,long long,int64_t intptr_t ptrdiff_t ssize_t khronos_int64_t khronos_intptr_t"
          + " khronos_ssize_t khronos_stime_nanoseconds_t GLintptr GLsizeiptr INT64"),
  U64(
      8,
      "unsigned long,unsigned long int,unsigned long long,uint64_t uintptr_t size_t khronos_usize_t"
          + " khronos_uint64_t khronos_uintptr_t khronos_utime_nanoseconds_t XID Colormap Font"
          + " Pixmap Window EGLNativePixmapType EGLNativeWindowType"),
  F32(4, "float khronos_float_t GLfloat FLOAT"),
  F64(8, "double"),
  POINTER(
      8,
      "HANDLE HDC HGLRC HENHMETAFILE PROC LPCSTR LPVOID LPGLYPHMETRICSFLOAT EGLNativeDisplayType");

  private static final Map<String, Scalar> BY_NAME = new HashMap<>();

  static {
    for (Scalar scalar : values()) {
      // C's own spellings, which have spaces, come first and end in commas.
      int split = scalar.names.lastIndexOf(',') + 1;
      for (String name : scalar.names.substring(0, split).split(",")) {
        BY_NAME.put(name, scalar);
      }
      for (String name : scalar.names.substring(split).split(" ")) {
        BY_NAME.put(name, scalar);
      }
    }
  }

  private final int bytes;
  private final String names;

  Scalar(int bytes, String names) {
    this.bytes = bytes;
    this.names = names;
  }

  /** A type of C, or of the Khronos, X11 and Windows headers that registries take for granted. */
  public static Optional<Scalar> builtIn(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  /** Whether it is a spelling of C's {@code long}, which has 32 bits on Windows. */
  public static boolean isLong(String name) {
    return List.of("long", "long int", "unsigned long", "unsigned long int").contains(name);
  }

  public int bytes() {
    return bytes;
  }

  public boolean unsigned() {
    return this == U8 || this == U16 || this == U32 || this == U64;
  }

  public boolean integer() {
    return this != VOID && this != F32 && this != F64 && this != POINTER;
  }
}
