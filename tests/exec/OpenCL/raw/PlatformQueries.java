import static java.lang.foreign.MemorySegment.NULL;
import static pack.opencl.CL.*;

void main() {
  MemorySegment platform = Rig.platform();
  String name = Rig.text((n, v, r) -> clGetPlatformInfo(platform, CL_PLATFORM_NAME, n, v, r));
  IO.println("is the platform under test: " + System.getenv("PACK_PLATFORM").startsWith(name));
  IO.println(Rig.text((n, v, r) -> clGetPlatformInfo(platform, CL_PLATFORM_VERSION, n, v, r)));
  IO.println(Rig.text((n, v, r) -> clGetPlatformInfo(platform, CL_PLATFORM_PROFILE, n, v, r)));

  MemorySegment oneByte = Rig.ARENA.allocate(1);
  IO.println("too small: " + clGetPlatformInfo(platform, CL_PLATFORM_NAME, 1, oneByte, NULL));
  IO.println("unknown query: " + clGetPlatformInfo(platform, 0x7777, 0, NULL, Rig.sizes(0)));
}
