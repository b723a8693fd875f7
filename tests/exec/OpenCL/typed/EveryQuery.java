import pack.opencl.typed.CLException;
import pack.opencl.typed.Device;

/** A query that is newer than the driver may be refused, but only with the driver's error code. */
int answered(Object object) throws ReflectiveOperationException {
  int count = 0;
  for (Method query : object.getClass().getDeclaredMethods()) {
    if (query.getModifiers() == Modifier.PUBLIC
        && query.getParameterCount() == 0
        && query.getReturnType() != void.class
        && !query.getName().matches("retain|.*[hH]ostTimer")) {
      try {
        Objects.requireNonNull(query.invoke(object), query.getName()).toString();
        count++;
      } catch (InvocationTargetException e) {
        if (!(e.getCause() instanceof CLException)) {
          IO.println(query.getName() + ": " + e.getCause());
        }
      }
    }
  }
  return count;
}

void main() throws ReflectiveOperationException {
  Device device = TypedRig.device();
  IO.println("the platform answers: " + (answered(device.platform()) >= 5));
  IO.println("the device answers: " + (answered(device) >= 70));
  IO.println("its platform lists it: " + device.platform().devices(device.type()).contains(device));
  IO.println("parent: " + device.parentDevice());
  IO.println(device.type());
  IO.println(device.singleFpConfig());
}
