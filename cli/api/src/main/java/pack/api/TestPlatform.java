package pack.api;

import java.util.List;

/**
 * A platform that was found, for the reports.
 *
 * @param problem why no test could run on it, or empty
 */
public record TestPlatform(
    String name, String problem, List<Detail> details, List<Device> devices) {
  /** A device of a platform. */
  public record Device(String name, List<Detail> details) {}

  /** One property, as text. */
  public record Detail(String name, String value) {}
}
