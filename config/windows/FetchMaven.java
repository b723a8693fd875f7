import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** For mvnw.cmd: has the installed Maven fetch another version, then checks and unpacks it. */
final class FetchMaven {
  private FetchMaven() {}

  /** The arguments are the folder to keep it in, the version, and the SHA-256 of its zip. */
  public static void main(String[] arguments)
      throws IOException, InterruptedException, NoSuchAlgorithmException {
    Path store = Path.of(arguments[0]);
    String name = "apache-maven-" + arguments[1];
    System.err.println("Fetching Maven " + arguments[1]);
    // Not createTempDirectory, whose random numbers crash the JVM under Wine.
    Path aside = Files.createDirectories(store.resolve("fetch." + ProcessHandle.current().pid()));
    run(
        aside,
        "Building pack needs Maven. Install any version, and put its bin folder on PATH.",
        "cmd",
        "/d",
        "/c",
        "mvn",
        "-B",
        "-q",
        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy",
        "-Dartifact=org.apache.maven:apache-maven:" + arguments[1] + ":zip:bin",
        "-DoutputDirectory=.");
    Path zip = aside.resolve(name + "-bin.zip");
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(zip));
    if (!HexFormat.of().formatHex(hash).equals(arguments[2])) {
      fail(zip + " does not have the expected SHA-256");
    }
    String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
    run(aside, "cannot unpack " + zip, jar, "xf", zip.toString());
    // A second mvnw.cmd may have finished first, with the same files.
    if (!Files.exists(store.resolve(name))) {
      Files.move(aside.resolve(name), store.resolve(name));
    }
    Files.delete(zip);
    // This fails while a process that has just ended still has it as its working folder.
    aside.toFile().delete();
  }

  private static void run(Path folder, String failure, String... command)
      throws IOException, InterruptedException {
    if (new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor() != 0) {
      fail(failure);
    }
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(2);
  }
}
