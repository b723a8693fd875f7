package pack.stages.opencl.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Command;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.known.Subject;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Driver;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.platform.Survey;
import pack.stages.opencl.suite.Slug;
import pack.support.NamePattern;

/**
 * Where tests run: a column of the matrix.
 *
 * @param seat absent for the tests that need no device
 * @param vendors the folder in which its tests find their one driver
 */
public record Column(String name, Optional<Seat> seat, Path vendors) implements Subject {
  public static final String NO_DEVICE = "no device";

  /** A device with its platform, and the variables that tell a test of both. */
  public record Seat(Platform platform, Device device, Map<String, String> variables) {}

  /** The column of the tests that need no device, with its folder under {@code vendors}. */
  public static Column withoutDevice(Path vendors) {
    return new Column(NO_DEVICE, Optional.empty(), vendors.resolve("none"));
  }

  /** One for each usable platform, or for each of their devices. */
  public static List<Column> of(Survey survey, boolean eachDevice, Path vendors) {
    var columns = new ArrayList<Column>();
    for (Platform platform : survey.usable()) {
      Path own = vendors.resolve("for_" + Slug.of(platform.label()));
      boolean several = eachDevice && platform.devices().size() > 1;
      for (Device device : several ? platform.devices() : platform.devices().subList(0, 1)) {
        String name =
            platform.label() + (several ? " / " + device.index() + ": " + device.name() : "");
        columns.add(
            new Column(
                name, Optional.of(new Seat(platform, device, platform.variables(device))), own));
      }
    }
    return columns;
  }

  /** Fills a folder so that it can serve as {@link #vendors}. */
  public void register(Path folder) throws IOException {
    Files.createDirectories(folder);
    if (seat.isPresent()) {
      seat.get().platform.driver().register(folder);
    }
  }

  /** The one file of {@link #vendors}, which is quicker to check; or the folder, if it has none. */
  public Path registration() {
    return seat.flatMap(at -> at.platform.driver().library()).isPresent()
        ? vendors.resolve(Driver.FILE)
        : vendors;
  }

  /** This column for a process that starts before the task that writes its folder. */
  public Column under(Path scratch) throws IOException {
    Path folder = scratch.resolve("vendors").resolve(vendors.getFileName());
    register(folder);
    return new Column(name, seat, folder);
  }

  /** Gives a test its driver and the variables that describe it. */
  Command confine(Command command) {
    if (seat.isEmpty()) {
      return Driver.lookIn(vendors, command);
    }
    return seat.get().platform.driver().confine(command.withEnv(seat.get().variables), vendors);
  }

  boolean isOclgrind() {
    return seat.filter(at -> at.platform.isOclgrind()).isPresent();
  }

  /** Whether a pattern names this column, its platform or its driver. */
  @Override
  public boolean matches(String pattern) {
    if (seat.isEmpty()) {
      return NamePattern.matches(pattern, name);
    }
    Platform platform = seat.get().platform;
    return platform.matches(pattern)
        || (!platform.names().taken().contains(pattern) && NamePattern.matches(pattern, name));
  }

  @Override
  public List<String> shortNames() {
    var names = new ArrayList<String>();
    if (seat.isPresent() && seat.get().platform.label().equals(name)) {
      String driver = seat.get().platform.driver().name().replaceFirst("\\.icd$", "");
      Stream.of(name.toLowerCase(Locale.ROOT), driver)
          .filter(word -> word.matches("[\\w-]+"))
          .forEach(names::add);
    }
    return names;
  }

  /** The reason that a map of platform patterns gives for this column. Its very name goes first. */
  Optional<String> reasonIn(Map<String, String> reasons) {
    String own = reasons.get(name);
    if (own != null) {
      return Optional.of(own.strip());
    }
    for (var entry : reasons.entrySet()) {
      if (matches(entry.getKey())) {
        return Optional.of(entry.getValue().strip());
      }
    }
    return Optional.empty();
  }

  /** Why a test does not run here, if it does not. */
  Optional<String> excuse(Expectation expectation) {
    return reasonIn(expectation.skip())
        .or(() -> seat.flatMap(at -> expectation.unmetBy(at.platform, at.device)));
  }

  /** What a log line adds to a test's name, where the platform's heading does not say it all. */
  String qualifier() {
    return seat.filter(at -> !at.platform.label().equals(name))
        .map(at -> " on device " + at.device.index())
        .orElse("");
  }
}
