package pack.stages.opencl.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static pack.stages.opencl.child.Native.call;
import static pack.stages.opencl.child.Native.libc;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Set;
import java.util.TreeSet;

/** A loader that reads .icd files, and can so be kept to one driver; or the framework of macOS. */
final class UnixLoader implements Loader {
  private static final String CODE = " r-xp ";
  private static final int RTLD_LAZY = 1;
  private static final int LONGEST_MESSAGE = 1 << 16;

  @Override
  public String name() {
    return System.getProperty("os.name").startsWith("Mac")
        ? "/System/Library/Frameworks/OpenCL.framework/OpenCL"
        : "libOpenCL.so.1";
  }

  @Override
  public Set<String> libraries() throws IOException {
    var found = new TreeSet<String>();
    var file = new File("/proc/self/maps");
    if (!file.exists()) {
      return found;
    }
    try (var in = new FileInputStream(file)) {
      // The interpreter is slow, so it looks at most of the text only once.
      String maps = new String(in.readAllBytes(), UTF_8);
      for (int at = maps.indexOf(CODE); at >= 0; at = maps.indexOf(CODE, at + 1)) {
        String line = maps.substring(at, maps.indexOf('\n', at));
        if (line.contains("/") && !line.endsWith("(deleted)")) {
          found.add(line.substring(line.indexOf('/')));
        }
      }
    }
    return found;
  }

  @Override
  public String whyNot(String library) {
    MemorySegment lastError = libc("dlerror");
    if (call(libc("dlopen"), Arena.global().allocateFrom(library).address(), RTLD_LAZY) != 0) {
      return "";
    }
    long text = call(lastError);
    return text == 0
        ? library
        : MemorySegment.ofAddress(text).reinterpret(LONGEST_MESSAGE).getString(0);
  }
}
