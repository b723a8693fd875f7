package pack.opencl.typed;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import pack.opencl.CLFunctions;
import pack.opencl.typed.KernelParameter.Sort;

/**
 * The arguments of one kernel. It sets those that their {@link KernelParameter} takes, and keeps
 * what the driver only points to alive until it is replaced. All references to a kernel share one.
 */
final class KernelArguments extends KernelLock implements Life.Part {
  /**
   * What an argument needs.
   *
   * @param object that of a memory object or a queue
   * @param memory what each launch needs until it has ended, or null
   */
  private record Held(Life object, HostUse memory, long localBytes) {
    static final Held NOTHING = new Held(Life.UNWATCHED, null, 0);

    /** No typed call has set it, though a raw one may have. */
    static final Held UNSET = new Held(Life.UNWATCHED, null, -2);

    /** A probe has left a null pointer there, which the program has not asked for. */
    static final Held PROBED = new Held(Life.UNWATCHED, null, -1);

    static Held local(long bytes) {
      return new Held(Life.UNWATCHED, null, bytes);
    }

    Held again() {
      object.enterAgain();
      return new Held(object, memory == null ? null : memory.again(), localBytes);
    }

    void end() {
      object.leave();
      if (memory != null) {
        memory.end();
      }
    }
  }

  /** A call that sets an argument, once the lock is held and the parameter is known. */
  private interface Setting {
    void apply(KernelParameter parameter);
  }

  private static final boolean BIG_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;

  private final CLFunctions functions;
  private final MemorySegment kernel;
  private final Gates context;
  private final MemorySegment cellOwner = Arena.ofAuto().allocate(Long.BYTES, Long.BYTES);
  private final MemorySegment cell = Frame.unscoped(cellOwner);
  private final long cellAddress = cell.address();

  /** Null until the first argument is set. */
  private KernelParameter[] parameters;

  private Held[] held = {};

  /** For each argument, the type of number that it is now, and so may be set to unchecked. */
  private NumberType[] numbers = {};

  /** What the kernel reaches through pointers inside its arguments. */
  private List<HostUse> indirect = List.of();

  KernelArguments(Kernel kernel) {
    functions = kernel.functions;
    this.kernel = kernel.pointer;
    context = kernel.life.nearest(Gates.class);
  }

  /** The low {@code bytes} of {@code bits} are the number. */
  void setNumber(int index, NumberType type, int bytes, long bits) {
    long value = BIG_ENDIAN ? bits << (Long.SIZE - Byte.SIZE * bytes) : bits;
    lock();
    try {
      if (index >= 0 && index < numbers.length && numbers[index] == type) {
        pass(index, bytes, cell(value));
        return;
      }
    } finally {
      unlock();
    }
    setFirstNumber(index, type, value);
  }

  private void setFirstNumber(int index, NumberType type, long value) {
    set(
        index,
        Sort.VALUE,
        type.bytes,
        type::withArticle,
        Held.NOTHING,
        parameter -> {
          if (!parameter.takesNumber(type)) {
            throw parameter.mismatch(view(), index, type.bytes, type.withArticle());
          }
          pass(index, type.bytes, cell(value));
          numbers[index] = type;
        });
  }

  void setBytes(int index, MemorySegment value) {
    NumberType element = NumberType.inArray(value);
    long bytes = value.byteSize();
    Supplier<String> given =
        () ->
            element == null
                ? bytes + " bytes"
                : element.withArticle() + "[" + bytes / element.bytes + "]";
    set(
        index,
        Sort.VALUE,
        bytes,
        given,
        Held.NOTHING,
        parameter -> {
          if (!parameter.takesBytes(element, bytes)) {
            throw parameter.mismatch(view(), index, bytes, given.get());
          }
          long size = parameter.number() == null ? bytes : parameter.bytes();
          try (Frame frame = Frame.open()) {
            pass(index, size, frame.zeros(size).copyFrom(value));
          }
        });
  }

  /** The object is a memory object or null, a sampler or a queue. */
  void setObject(Kernel receiver, int index, Handle object) {
    if (object == null) {
      Setting none = _ -> pass(index, Long.BYTES, cell(0));
      set(index, Sort.BUFFER, Long.BYTES, () -> "null", Held.NOTHING, none);
      return;
    }
    object.passTo(receiver);
    MemObjectType type =
        switch (object) {
          case Buffer _ -> MemObjectType.BUFFER;
          case Memory memory -> memory.type();
          default -> null;
        };
    Sort sort = Sort.of(object, type);
    object.beginUse();
    // A command keeps its memory objects, but PoCL reads a sampler only when the kernel runs.
    Held wanted =
        sort == Sort.SAMPLER
            ? new Held(Life.UNWATCHED, new HostUse(MemorySegment.NULL, object.life), 0)
            : new Held(object.life, null, 0);
    set(
        index,
        sort,
        Long.BYTES,
        object::toString,
        wanted,
        parameter -> {
          Gates other = object.life.nearest(Gates.class);
          if (context != null && other != null && other != context) {
            throw failure(index, ErrorCode.INVALID_CONTEXT, object + " is of another context");
          }
          if (sort == Sort.IMAGE && !parameter.takesImage(type)) {
            throw failure(index, ErrorCode.INVALID_ARG_VALUE, object + " is a " + type);
          }
          pass(index, Long.BYTES, cell(object.pointer.address()));
        });
  }

  void setLocal(int index, long bytes) {
    Frame.size("bytes", bytes);
    Setting setting = _ -> pass(index, bytes, MemorySegment.NULL);
    set(index, Sort.LOCAL, Long.BYTES, () -> "local memory", Held.local(bytes), setting);
  }

  void setShared(int index, MemorySegment memory) {
    Frame.checkNative("clSetKernelArgSVMPointer", memory);
    set(
        index,
        Sort.BUFFER,
        Long.BYTES,
        () -> "shared virtual memory",
        new Held(Life.UNWATCHED, HostUse.begin(memory), 0),
        _ ->
            Errors.check(
                "clSetKernelArgSVMPointer",
                functions.clSetKernelArgSVMPointer(kernel, index, memory)));
  }

  /** Refuses a list of arguments that leaves out more than local memory. */
  void checkCount(int given) {
    lock();
    try {
      KernelParameter[] all = parameters();
      int needed = all.length;
      while (needed > 0 && all[needed - 1].sort() == Sort.LOCAL) {
        needed--;
      }
      if (given < needed) {
        throw failure(
            given,
            ErrorCode.INVALID_KERNEL_ARGS,
            "the kernel takes " + all.length + " arguments, not " + given);
      }
    } finally {
      unlock();
    }
  }

  /**
   * Under the lock: refuses a launch with an argument that is not set. NVIDIA's driver runs one
   * that has to wait for a user event, and the context is then lost.
   *
   * @param exposed whether raw calls may have set some
   */
  void checkSet(boolean exposed) {
    int count = exposed ? held.length : parameters().length;
    for (int i = 0; i < count; i++) {
      if (held[i].localBytes() < 0 && (!exposed || held[i].equals(Held.PROBED))) {
        throw new CLException(
            "clEnqueueNDRangeKernel",
            ErrorCode.INVALID_KERNEL_ARGS,
            ": argument " + i + " of " + view().functionName() + " is not set");
      }
    }
  }

  /** Under the lock: how much local memory the arguments ask for. */
  long localBytes() {
    long sum = 0;
    for (Held argument : held) {
      sum += Math.clamp(argument.localBytes(), 0, Long.MAX_VALUE - sum);
    }
    return sum;
  }

  /** Under the lock: new uses of the host memory that a launch may reach. */
  List<HostUse> hostMemory() {
    List<HostUse> all = List.of();
    for (Held argument : held) {
      if (argument.memory() != null) {
        all = all.isEmpty() ? new ArrayList<>() : all;
        all.add(argument.memory());
      }
    }
    if (!indirect.isEmpty()) {
      all = new ArrayList<>(all);
      all.addAll(indirect);
    }
    for (HostUse use : all) {
      if (use.isGone()) {
        throw new IllegalStateException("an argument's memory has been freed: " + use.memory());
      }
    }
    all.forEach(HostUse::again);
    return all;
  }

  /** Keeps memory that is reached through pointers, once {@code call} has told the driver of it. */
  void setIndirect(MemorySegment[] pointers, Runnable call) {
    List<HostUse> unused = HostUse.begin(List.of(pointers));
    try {
      lock();
      try {
        call.run();
        List<HostUse> earlier = indirect;
        indirect = unused;
        unused = earlier;
      } finally {
        unlock();
      }
    } finally {
      unused.forEach(HostUse::end);
    }
  }

  /** Under the lock: has a clone, which no other thread knows yet, keep what this keeps. */
  void copyTo(KernelArguments clone) {
    clone.parameters = parameters == null ? null : parameters.clone();
    clone.numbers = numbers.clone();
    clone.held = new Held[held.length];
    for (int i = 0; i < held.length; i++) {
      clone.held[i] = held[i].again();
    }
    clone.indirect = indirect.stream().map(HostUse::again).toList();
  }

  @Override
  public void end(Runnable release) {
    lockForGood();
    try {
      release.run();
    } finally {
      List.of(held).forEach(Held::end);
      indirect.forEach(HostUse::end);
    }
  }

  /** Takes over {@code wanted}. What is let go ends outside the lock, since that may call back. */
  private void set(
      int index, Sort sort, long bytes, Supplier<String> given, Held wanted, Setting setting) {
    Held unused = wanted;
    try {
      lock();
      try {
        if (index < 0 || index >= parameters().length) {
          throw failure(
              index,
              ErrorCode.INVALID_ARG_INDEX,
              "the kernel takes " + parameters().length + " arguments");
        }
        numbers[index] = null;
        if (parameters[index].sort() == Sort.UNKNOWN && bytes == Long.BYTES) {
          parameters[index] = KernelParameter.probed(view(), index);
          held[index] = parameters[index].sort() == Sort.POINTER ? Held.PROBED : held[index];
        }
        if (!parameters[index].sort().admits(sort)) {
          throw parameters[index].mismatch(view(), index, bytes, given.get());
        }
        setting.apply(parameters[index]);
        unused = held[index];
        held[index] = wanted;
      } finally {
        unlock();
      }
    } finally {
      unused.end();
    }
  }

  private MemorySegment cell(long value) {
    Frame.put(cellAddress, value);
    return cell;
  }

  private void pass(int index, long bytes, MemorySegment value) {
    int status = functions.clSetKernelArg(kernel, index, bytes, value);
    if (status != 0) {
      throw failure(index, new ErrorCode(status), "");
    }
  }

  private KernelParameter[] parameters() {
    if (parameters == null) {
      Kernel view = view();
      var all = new KernelParameter[view.numArgs()];
      Arrays.setAll(all, i -> KernelParameter.of(view, i));
      numbers = new NumberType[all.length];
      held = new Held[all.length];
      Arrays.fill(held, Held.UNSET);
      parameters = all;
    }
    return parameters;
  }

  /** For queries under the lock, which keeps the kernel from being released. */
  private Kernel view() {
    return new Kernel(functions, kernel, false);
  }

  private CLException failure(int index, ErrorCode error, String problem) {
    String declaration =
        index >= 0 && index < parameters.length ? parameters[index].declaration() : "";
    return new CLException(
        "clSetKernelArg",
        error,
        (" for argument " + index + (declaration.isEmpty() ? "" : " (" + declaration + ")"))
            + (" of " + view().functionName() + (problem.isEmpty() ? "" : ": " + problem)));
  }
}
