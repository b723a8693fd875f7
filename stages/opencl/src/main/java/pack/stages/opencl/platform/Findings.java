package pack.stages.opencl.platform;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import pack.api.Exit;
import pack.stages.opencl.child.Probe;
import pack.stages.opencl.child.Wire.Message;
import pack.stages.opencl.process.Ended;

/** Reads what the probes printed into a {@link Survey}. */
final class Findings {
  /** A platform that has no label yet: its first message, and those that follow it. */
  private record Offer(Driver driver, Probed probe, List<Message> said) {}

  private final Map<String, String> variables;
  private final Map<String, Offer> offers = new LinkedHashMap<>();
  private final List<Survey.Fault> faults = new ArrayList<>();

  /** The variables are those that steer drivers. */
  Findings(Map<String, String> variables) {
    this.variables = variables;
  }

  void fault(Driver driver, String problem) {
    faults.add(new Survey.Fault(driver, problem, !problem.equals(Probe.NO_PLATFORM)));
  }

  void add(Probed probe) {
    Driver driver = probe.driver();
    if (!probe.isComplete()) {
      fault(driver, unfinished(probe.ended()));
      return;
    }
    var counts = new HashMap<String, Integer>();
    var said = new ArrayList<Message>();
    for (Message message : probe.messages()) {
      switch (message.kind()) {
        case "library", "end" -> {}
        case "problem" -> fault(driver, message.field(0));
        case "absent" -> fault(ofLoader(message.field(0)), message.field(1));
        case "platform" -> {
          String file = message.field(1);
          said = new ArrayList<>(List.of(message));
          boolean own = driver.library().isPresent() || file.isEmpty();
          var offer = new Offer(own ? driver : ofLoader(file), probe, said);
          String origin = file.isEmpty() ? originOf(probe) : file;
          add(origin + driver.env() + counts.merge(origin, 1, Integer::sum), offer);
        }
        default -> said.add(message);
      }
    }
  }

  private static Driver ofLoader(String file) {
    return Driver.ofLoader(new File(file).getName());
  }

  private static String originOf(Probed probe) {
    Set<String> libraries = probe.libraries().keySet();
    return (libraries.isEmpty() ? probe.driver().library() : libraries).toString();
  }

  /** One library may be listed twice. The loader too takes it once, and so does pack, by name. */
  private void add(String identity, Offer offer) {
    Offer first = offers.putIfAbsent(identity, offer);
    if (first != null && offer.driver.label().isPresent()) {
      boolean named = first.driver.label().isPresent();
      offers.put(named ? identity + offer.driver.label() : identity, offer);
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

  Survey survey() {
    // A name from the pipeline is never another platform's, even if its own driver is broken.
    var given = new HashSet<String>();
    faults.forEach(fault -> fault.driver().label().ifPresent(given::add));
    offers.values().forEach(offer -> offer.driver.label().ifPresent(given::add));
    var taken = new HashSet<>(given);
    var platforms = new ArrayList<Platform>();
    for (Offer offer : offers.values()) {
      platforms.add(platform(offer, given, taken));
    }
    return new Survey(platforms, List.copyOf(faults));
  }

  private Platform platform(Offer offer, Set<String> unclaimed, Set<String> taken) {
    var own = new Answers(new LinkedHashMap<>());
    var devices = new ArrayList<Device>();
    String problem = Platform.NO_DEVICES;
    for (Message message : offer.said.subList(1, offer.said.size())) {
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
    Driver driver = offer.driver;
    String name = own.name("CL_PLATFORM_NAME");
    String wanted = driver.label().orElse(name);
    String label = wanted;
    if (driver.label().isEmpty() || !unclaimed.remove(wanted)) {
      for (int number = 2; !taken.add(label); number++) {
        label = wanted + " #" + number;
      }
    }
    var basis = new TreeMap<>(variables);
    basis.putAll(offer.probe.libraries());
    var names = new Names(label, List.of(name, driver.name()), taken);
    int index = Integer.parseInt(offer.said.getFirst().field(0));
    return new Platform(names, driver, index, own, devices, problem, basis);
  }

  private static Answer answer(Message message) {
    return switch (message.kind()) {
      case "value" -> Decoder.decode(message.field(0), HexFormat.of().parseHex(message.field(1)));
      case "error" -> new Answer.Failed("error " + message.field(1));
      default -> new Answer.Skipped();
    };
  }
}
