package pack.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Wine with a prefix of its own, and the Windows JDK that runs under it. */
public record Wine(Path prefix, Path jdk) {
  public static final String GCC = "x86_64-w64-mingw32-gcc";

  /** Skips the test if there is no Windows JDK. */
  public static Wine in(Path folder) {
    Path jdk = Machine.named("PACK_WINDOWS_JDK", "a JDK for Windows");
    List.of("wine", GCC).forEach(Machine::needsProgram);
    return new Wine(folder.resolve("wine"), jdk);
  }

  /** A path as Windows programs spell it. */
  public static String spell(Path path) {
    return "Z:" + path.toString().replace('/', '\\');
  }

  /** A project whose {@code wine} is this one. */
  public Project project(Path root) {
    return new Project(root)
        .env("WINEPREFIX", prefix.toString())
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml=");
  }

  /** Lets OpenCL.dll see these drivers of the host, such as {@code pocl}. */
  public static Project withDrivers(Project project, String... drivers) throws IOException {
    for (String driver : drivers) {
      project.write("vendors/" + driver + ".icd", library(driver));
    }
    return project
        .env("OCL_ICD_VENDORS", project.path("vendors").toString())
        .env("RUSTICL_ENABLE", "llvmpipe");
  }

  private static String library(String driver) throws IOException {
    if (driver.equals("oclgrind")) {
      Machine.needsProgram(driver);
      return "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
    }
    Path file = Path.of("/etc/OpenCL/vendors", driver + ".icd");
    Machine.needs(Files.exists(file), driver);
    return Files.readString(file);
  }

  /** Ends all that runs in the prefix, and removes it, since it has links that lead out of it. */
  public void end() throws Exception {
    project(prefix.getParent()).run("sh", "-c", "wineserver -k; rm -rf wine");
  }
}
