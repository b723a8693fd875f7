package pack.stages.opencl.dispatch;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.api.Folders;
import pack.api.Output;
import pack.api.Work;
import pack.stages.opencl.platform.Platform;

/**
 * verdict.json, which tells a release what was tested and whether the run counts.
 *
 * @param jars the SHA-256 of each jar under test, taken before the tests ran
 */
record VerdictFile(Output output, SortedMap<String, String> jars) {
  static VerdictFile of(Output output, List<Path> jars, Folders folders) throws IOException {
    var hashes = new TreeMap<String, String>();
    for (Path jar : jars) {
      try {
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(jar));
        hashes.put(folders.show(jar), HexFormat.of().formatHex(hash));
      } catch (NoSuchAlgorithmException e) {
        throw new IllegalStateException(e);
      }
    }
    return new VerdictFile(output, hashes);
  }

  void write(
      boolean passed, List<String> incomplete, List<Platform> platforms, long tests, Work work)
      throws IOException {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("version", 1).put("passed", passed);
    incomplete.forEach(json.putArray("incomplete")::add);
    jars.forEach(json.putObject("jars")::put);
    ArrayNode used = json.putArray("platforms");
    for (Platform platform : platforms) {
      used.addObject().put("name", platform.label()).put("version", platform.version());
    }
    json.put("tests", tests);
    Files.writeString(work.output(output), json.toPrettyString() + "\n");
  }
}
