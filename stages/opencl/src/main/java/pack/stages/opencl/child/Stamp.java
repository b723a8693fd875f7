package pack.stages.opencl.child;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/** Tells a changed file of the system without reading it: a driver is hundreds of megabytes. */
public final class Stamp {
  private Stamp() {}

  /** Text that changes when the file that a path leads to is written, replaced or removed. */
  public static String of(File file) {
    String stamp = file.length() + " " + file.lastModified();
    try {
      // Installers set a file's time of modification, but none can set this one.
      return Installed.WINDOWS || !file.exists()
          ? stamp
          : stamp + " " + Files.getAttribute(file.toPath(), "unix:ctime").hashCode();
    } catch (IOException _) {
      return stamp;
    }
  }
}
