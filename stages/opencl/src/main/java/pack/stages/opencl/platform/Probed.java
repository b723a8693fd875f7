package pack.stages.opencl.platform;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.stages.opencl.child.Stamp;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.child.Wire.Message;
import pack.stages.opencl.process.Ended;

/**
 * What came of one probe.
 *
 * @param found the stamps, from before it started, of what decides which libraries it would load
 */
record Probed(Driver driver, Ended ended, List<Message> messages, Map<String, String> found) {
  Probed(Driver driver, Ended ended, Map<String, String> found) {
    this(driver, ended, Wire.read(ended.stdout()).messages(), found);
  }

  boolean isComplete() {
    return !messages.isEmpty() && messages.getLast().kind().equals("end");
  }

  boolean hasDevice() {
    return isComplete() && messages.stream().anyMatch(message -> message.kind().equals("device"));
  }

  /** The libraries that came with the driver, with their stamps. */
  SortedMap<String, String> libraries() {
    var libraries = new TreeMap<String, String>();
    for (Message message : messages) {
      if (message.kind().equals("library")) {
        libraries.put(message.field(0), message.field(1));
      }
    }
    return libraries;
  }

  /** Whether it holds although tasks have run since: the driver worked, and is the same files. */
  boolean stillHolds() {
    var stamps = new TreeMap<>(libraries());
    stamps.putAll(found);
    return hasDevice()
        && stamps.entrySet().stream()
            .allMatch(file -> Stamp.of(new File(file.getKey())).equals(file.getValue()));
  }
}
