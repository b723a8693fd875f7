package pack.stages.opencl.platform;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import pack.api.Exit;
import pack.stages.opencl.child.Queries;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.child.Wire.Message;
import pack.stages.opencl.process.Ended;

/** Reads what the probes printed into a {@link Survey}. */
final class Findings {
  private final Decoder decoder;
  private final List<Platform> platforms = new ArrayList<>();
  private final List<Survey.Fault> faults = new ArrayList<>();
  private final Set<String> labels = new HashSet<>();
  private final Set<String> loaded = new HashSet<>();

  Findings(Queries queries) {
    decoder = new Decoder(queries);
  }

  Survey survey() {
    return new Survey(List.copyOf(platforms), List.copyOf(faults));
  }

  void fault(Driver driver, String problem) {
    faults.add(new Survey.Fault(driver, problem, !problem.equals("offers no platform")));
  }

  void add(Driver driver, Ended probe) {
    List<Message> messages = Wire.read(probe.stdout()).messages();
    if (messages.isEmpty() || !messages.getLast().kind().equals("end")) {
      fault(driver, unfinished(probe));
      return;
    }
    var libraries = new ArrayList<String>();
    var sections = new ArrayList<List<Message>>();
    for (Message message : messages.subList(0, messages.size() - 1)) {
      switch (message.kind()) {
        case "problem" -> fault(driver, message.field(0));
        case "library" -> libraries.add(message.field(0));
        case "platform" -> sections.add(new ArrayList<>());
        default -> sections.getLast().add(message);
      }
    }
    // One library may be listed under several names. The loader too takes it only once.
    if (!sections.isEmpty() && loaded.add(libraries + " " + driver.env())) {
      for (int index = 0; index < sections.size(); index++) {
        platforms.add(platform(driver, index, sections.get(index), libraries));
      }
    }
  }

  private static String unfinished(Ended probe) {
    if (!probe.trouble().isEmpty()) {
      return "could not be probed: " + probe.trouble();
    }
    if (probe.exit() instanceof Exit.TimedOut) {
      return "hangs: its probe " + probe.describe();
    }
    String said = probe.stderr().isBlank() ? "" : ": " + probe.stderr().strip().split("\n")[0];
    return probe
        .signal()
        .map(signal -> "crashed with " + signal)
        .orElse("ended its probe, which " + probe.describe() + said);
  }

  private Platform platform(Driver driver, int index, List<Message> said, List<String> libraries) {
    var own = new Answers(new LinkedHashMap<>());
    var devices = new ArrayList<Device>();
    String problem = Platform.NO_DEVICES;
    for (Message message : said) {
      switch (message.kind()) {
        case "device" -> {
          devices.add(new Device(devices.size(), new Answers(new LinkedHashMap<>())));
          problem = "";
        }
        case "unlisted" -> problem = "fails clGetDeviceIDs with error " + message.field(0);
        default -> {
          Answers subject = devices.isEmpty() ? own : devices.getLast().info();
          subject.byQuery().put(message.field(0), answer(message));
        }
      }
    }
    String name = own.name("CL_PLATFORM_NAME");
    String label = name;
    for (int number = 2; !labels.add(label); number++) {
      label = name + " #" + number;
    }
    return new Platform(label, driver, index, own, devices, problem, libraries);
  }

  private Answer answer(Message message) {
    return switch (message.kind()) {
      case "value" -> decoder.decode(message.field(0), HexFormat.of().parseHex(message.field(1)));
      case "error" -> new Answer.Failed("error " + message.field(1));
      default -> new Answer.Skipped();
    };
  }
}
