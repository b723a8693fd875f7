package pack.stages.opencl.platform;

import java.io.IOException;
import java.nio.file.Path;
import pack.api.Observation;
import pack.stages.opencl.child.Graphics;

/** The OpenGL driver of a test that runs on this machine, with no variable that steers it. */
public record GraphicsDriver(Path root) implements Observation.Direct {
  @Override
  public String get() throws IOException {
    return Graphics.fingerprint(System.getenv(), root.toFile());
  }
}
