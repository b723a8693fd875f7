package pack.stages.opencl.platform;

import java.util.List;
import pack.stages.opencl.child.Queries;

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

  /** One word, also for a device that claims several types, as a simulator does. */
  public String kind() {
    return type().split(", ")[0];
  }

  /**
   * Whether its compiler has an optional feature, such as {@code __opencl_c_pipes}. Before OpenCL
   * 3.0 a device lists none: they followed from its version and its extensions.
   */
  public boolean has(String feature) {
    if (info.byQuery().get("CL_DEVICE_OPENCL_C_FEATURES") instanceof Answer.Items listed) {
      return listed.items().stream().anyMatch(item -> item.text().startsWith(feature + " "));
    }
    List<String> extensions = List.of(info.text("CL_DEVICE_EXTENSIONS").split(" "));
    boolean images = info.text("CL_DEVICE_IMAGE_SUPPORT").equals("CL_TRUE");
    boolean second = Queries.version(info.text("CL_DEVICE_OPENCL_C_VERSION")) / 100 == 2;
    return switch (feature) {
      case "__opencl_c_images" -> images;
      case "__opencl_c_read_write_images" -> images && second;
      case "__opencl_c_3d_image_writes" ->
          (images && second) || extensions.contains("cl_khr_3d_image_writes");
      case "__opencl_c_fp64" -> extensions.contains("cl_khr_fp64");
      case "__opencl_c_subgroups" -> extensions.contains("cl_khr_subgroups");
      case "__opencl_c_int64" ->
          info.text("CL_DEVICE_PROFILE").equals("FULL_PROFILE")
              || extensions.contains("cles_khr_int64");
      case "__opencl_c_atomic_order_acq_rel",
          "__opencl_c_atomic_order_seq_cst",
          "__opencl_c_atomic_scope_device",
          "__opencl_c_atomic_scope_all_devices",
          "__opencl_c_device_enqueue",
          "__opencl_c_generic_address_space",
          "__opencl_c_pipes",
          "__opencl_c_program_scope_global_variables",
          "__opencl_c_work_group_collective_functions" ->
          second;
      default -> false;
    };
  }
}
