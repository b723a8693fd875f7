package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.BuildException;
import pack.opencl.typed.CLException;
import pack.opencl.typed.Device;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.Program;

/** OpenCL C code that has been built for all devices of a context. */
public final class CLProgram implements AutoCloseable {
  /** Makes drivers keep the names and types that arguments are checked against. */
  private static final String ARGUMENT_INFO = "-cl-kernel-arg-info ";

  private final CLContext context;
  private final Program program;
  private final String source;
  private final String options;
  private final boolean loaded;
  private final SortedMap<String, CLKernel> kernels = new TreeMap<>();
  private final Lifetime lifetime;

  /** Builds the program and takes it over, also if that fails. */
  private CLProgram(
      CLContext context,
      Program program,
      String source,
      String options,
      @Nullable ProgramFile saved) {
    this.context = context;
    this.program = program;
    this.source = source;
    this.options = options;
    loaded = saved != null;
    lifetime = new Lifetime(this, () -> context.driver.run(program::close));
    List<Kernel> made = List.of();
    try {
      program.build((ARGUMENT_INFO + options).strip());
      made = program.createKernels();
      for (Kernel kernel : made) {
        String name = kernel.functionName();
        List<KernelParameter> parameters =
            saved == null ? KernelParameter.of(kernel) : saved.parametersOf(name);
        kernels.put(name, new CLKernel(this, name, kernel, parameters));
      }
    } catch (RuntimeException e) {
      made.forEach(Kernel::close);
      program.close();
      throw e;
    }
    context.owned.add(this, this::close);
  }

  /**
   * {@return a program built from source}
   *
   * @param context its context
   * @param source OpenCL C
   * @throws BuildException with the compiler's log, if the source has errors
   */
  public static CLProgram build(CLContext context, String source) {
    return build(context, source, "");
  }

  /**
   * {@return a program built from source}
   *
   * @param context its context
   * @param source OpenCL C
   * @param options for the compiler, such as {@code -D SIZE=16 -cl-fast-relaxed-math}
   * @throws BuildException with the compiler's log, if the source has errors
   */
  public static CLProgram build(CLContext context, String source, String options) {
    requireNonNull(options);
    // Editors put a byte order mark in files, and not every compiler skips it.
    String code = source.startsWith("\uFEFF") ? source.substring(1) : source;
    return context.make(c -> new CLProgram(context, c.createProgram(code), source, options, null));
  }

  /**
   * {@return a program from the binaries that {@link #save} wrote} Binaries are native code: load
   * only files that you would also run.
   *
   * @param context with the same devices and driver version as when it was saved
   * @param file the saved program
   * @throws IOException if the file is missing, damaged, or for other devices
   */
  public static CLProgram load(CLContext context, Path file) throws IOException {
    return load(context, ProgramFile.read(file), file);
  }

  /**
   * Loads a program if the file holds this very source, with these options, for these devices.
   * Otherwise builds it and saves it there. A change in a file that the source includes is not
   * noticed.
   *
   * @param context its context
   * @param source OpenCL C
   * @param options for the compiler, or empty
   * @param file the cache, which is replaced if it does not fit
   * @return the program
   * @throws IOException if the file cannot be written
   * @throws BuildException with the compiler's log, if the source has errors
   */
  public static CLProgram cached(CLContext context, String source, String options, Path file)
      throws IOException {
    CLProgram found = loadIfSame(context, source, options, file);
    if (found != null) {
      return found;
    }
    CLProgram built = build(context, source, options);
    try {
      built.save(file);
      return built;
    } catch (IOException | RuntimeException e) {
      built.close();
      throw e;
    }
  }

  /**
   * Saves its binaries, with what is needed to check arguments after {@link #load}.
   *
   * @param file replaced in one step; its folders are made
   * @throws IOException if it cannot be written
   */
  public void save(Path file) throws IOException {
    List<byte[]> binaries =
        lifetime.during(() -> {
          List<Device> order = program.devices();
          List<byte[]> all = context.driver.call(program::binaries);
          return context.devices().stream().map(d -> all.get(order.indexOf(d.device))).toList();
        });
    List<KernelParameter> parameters =
        kernels.values().stream().flatMap(kernel -> kernel.parameters.stream()).toList();
    new ProgramFile(ProgramFile.targetOf(context), source, options, binaries, parameters)
        .write(file);
  }

  /**
   * {@return one of its kernels}
   *
   * @param name the name of the function
   * @throws IllegalArgumentException listing the kernels, if none has this name
   */
  public CLKernel kernel(String name) {
    lifetime.checkOpen();
    CLKernel kernel = kernels.get(name);
    if (kernel == null) {
      throw new IllegalArgumentException(
          "There is no kernel \"" + name + "\"; the program has " + kernels.keySet());
    }
    return kernel;
  }

  /** {@return its kernels, sorted by name} */
  public List<CLKernel> kernels() {
    lifetime.checkOpen();
    return List.copyOf(kernels.values());
  }

  /** {@return its context} */
  public CLContext context() {
    return context;
  }

  /** {@return the source that it was built from, also after it was saved and loaded} */
  public String source() {
    return source;
  }

  /** {@return the compiler options that it was given} */
  public String options() {
    return options;
  }

  /** {@return whether it came from saved binaries} */
  public boolean wasLoaded() {
    return loaded;
  }

  /** {@return what the compiler said for the context's devices, such as warnings} */
  public String buildLog() {
    return lifetime.during(() ->
        context.devices().stream()
            .map(device -> program.buildLog(device.device).strip())
            .filter(log -> !log.isEmpty())
            .distinct()
            .collect(Collectors.joining("\n")));
  }

  /** {@return the program in the typed bindings, which stays this object's to close} */
  public Program handle() {
    lifetime.checkOpen();
    return program;
  }

  // pack:hole getters Program query except=context,devices,source

  /** {@return whether it was closed, by itself or with its context} */
  public boolean isClosed() {
    return lifetime.isClosed();
  }

  /**
   * Releases it and its kernels. Commands that are already enqueued finish; later ones fail with an
   * {@link IllegalStateException}. Closing twice does nothing.
   */
  @Override
  public void close() {
    kernels.values().forEach(CLKernel::close);
    lifetime.close();
    context.owned.remove(this);
  }

  @Override
  public String toString() {
    return "CLProgram" + kernels.keySet();
  }

  private <T> T query(Function<Program, T> getter) {
    return lifetime.during(() -> getter.apply(program));
  }

  private static @Nullable CLProgram loadIfSame(
      CLContext context, String source, String options, Path file) {
    try {
      ProgramFile saved = ProgramFile.read(file);
      return saved.source().equals(source) && saved.options().equals(options)
          ? load(context, saved, file)
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  private static CLProgram load(CLContext context, ProgramFile saved, Path file)
      throws IOException {
    String target = ProgramFile.targetOf(context);
    if (!saved.target().equals(target)) {
      throw new IOException(file + " was built for " + saved.target() + ", not for " + target);
    }
    List<Device> devices = context.devices().stream().map(device -> device.device).toList();
    try {
      return context.make(c -> {
        Program program = c.createProgramWithBinary(devices, saved.binaries());
        return new CLProgram(context, program, saved.source(), saved.options(), saved);
      });
    } catch (CLException e) {
      throw new IOException(file + " was refused by the driver: " + e.getMessage(), e);
    }
  }
}
