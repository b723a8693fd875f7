package pack.openclabc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * A saved program. The file is gzipped, whose checksum keeps damaged binaries from the driver. The
 * parameters are saved because drivers need not report them for a program made from binaries.
 *
 * @param target the devices and drivers that the binaries are for
 * @param binaries one for each device
 */
record ProgramFile(
    String target,
    String source,
    String options,
    List<byte[]> binaries,
    List<KernelParameter> parameters) {
  private static final byte[] FORMAT = "OpenCLABC program 1\n".getBytes(UTF_8);

  static String targetOf(CLContext context) {
    return context.make(_ ->
        context.devices().stream()
            .map(each -> each.device)
            .map(d -> d.name() + " (" + d.version() + ", driver " + d.driverVersion() + ")")
            .collect(Collectors.joining(" and ")));
  }

  static ProgramFile read(Path file) throws IOException {
    DataInputStream in;
    try (var raw = Files.newInputStream(file);
        var unzipped = new GZIPInputStream(raw)) {
      if (!Arrays.equals(FORMAT, unzipped.readNBytes(FORMAT.length))) {
        throw new ZipException("another format");
      }
      in = new DataInputStream(new ByteArrayInputStream(unzipped.readAllBytes()));
    } catch (ZipException | EOFException e) {
      throw new IOException(file + " is damaged, or is not a saved program: build it again", e);
    }
    String target = text(in);
    String source = text(in);
    String options = text(in);
    var binaries = new ArrayList<byte[]>();
    for (int left = in.readInt(); left > 0; left--) {
      binaries.add(in.readNBytes(in.readInt()));
    }
    var parameters = new ArrayList<KernelParameter>();
    for (int left = in.readInt(); left > 0; left--) {
      parameters.add(new KernelParameter(text(in), in.readInt(), text(in), text(in), text(in)));
    }
    return new ProgramFile(target, source, options, binaries, parameters);
  }

  List<KernelParameter> parametersOf(String kernel) {
    return parameters.stream().filter(parameter -> parameter.kernel().equals(kernel)).toList();
  }

  void write(Path file) throws IOException {
    Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
    Path draft = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      try (var raw = Files.newOutputStream(draft);
          var out = new DataOutputStream(new GZIPOutputStream(raw))) {
        writeTo(out);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private void writeTo(DataOutputStream out) throws IOException {
    out.write(FORMAT);
    write(out, target, source, options);
    out.writeInt(binaries.size());
    for (byte[] binary : binaries) {
      write(out, binary);
    }
    out.writeInt(parameters.size());
    for (KernelParameter parameter : parameters) {
      write(out, parameter.kernel());
      out.writeInt(parameter.index());
      write(out, parameter.name(), parameter.space(), parameter.type());
    }
  }

  private static void write(DataOutputStream out, String... texts) throws IOException {
    for (String text : texts) {
      write(out, text.getBytes(UTF_8));
    }
  }

  private static void write(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static String text(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), UTF_8);
  }
}
