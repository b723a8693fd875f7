package pack.stages.opencl.platform;

/** A device, with its position in the list that {@code CL_DEVICE_TYPE_ALL} gives. */
public record Device(int index, Answers info) {
  public String name() {
    return info.name("CL_DEVICE_NAME");
  }

  /** Such as {@code GPU}. */
  public String type() {
    String names = info.text("CL_DEVICE_TYPE").replace("CL_DEVICE_TYPE_", "");
    return names.replace("DEFAULT | ", "").replace(" | ", ", ");
  }
}
