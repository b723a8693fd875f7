import pack.opencl.typed.Buffer;
import pack.opencl.typed.MemFlags;

void main() {
  try (var rig = new TypedRig()) {
    var destroyed = new CompletableFuture<String>();
    Buffer first = rig.context.createBuffer(MemFlags.READ_WRITE, 16);
    first.onDestroy(() -> destroyed.complete("destroyed"));
    Buffer second = first.retain();
    IO.println("references: " + second.referenceCount());

    first.close();
    first.close();
    IO.println("after closing one twice: " + second.referenceCount() + ", " + destroyed.isDone());
    TypedRig.refused("a closed object", first::size);

    second.context().close();
    IO.println("a borrowed context stays: " + rig.context.devices().equals(List.of(rig.device)));

    System.gc();
    second.close();
    IO.println(destroyed.join());
  }
}
