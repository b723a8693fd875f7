package pack.stages.opencl.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.UUID;
import pack.stages.opencl.child.Queries;
import pack.stages.opencl.child.Queries.Constant;

/** Turns the bytes of a query's value into an {@link Answer}, by the query's type. */
final class Decoder {
  private static final int NAME_BYTES = 64;

  private Decoder() {}

  static Answer decode(String query, byte[] bytes) {
    String[] type = (Queries.named(query).type() + ":").split(":", -1);
    if (type[0].equals("string")) {
      return new Answer.Text(string(bytes));
    }
    boolean array = type[0].endsWith("[]");
    String kind = type[0].replace("[]", "");
    int size = size(kind);
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    if (!array && size == Long.BYTES && bytes.length == Integer.BYTES) {
      // Drivers do give a cl_uint for a wider type. PoCL 3.1 is one.
      long wide = Integer.toUnsignedLong(buffer.getInt());
      buffer = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder()).putLong(0, wide);
    } else if (array ? bytes.length % size != 0 : bytes.length != size) {
      return new Answer.Failed("a size of " + bytes.length + " where " + size + " is due");
    }
    var items = new ArrayList<Answer>();
    while (buffer.hasRemaining()) {
      items.add(next(kind, type[1], buffer));
    }
    return array ? new Answer.Items(items) : items.getFirst();
  }

  private static int size(String kind) {
    return switch (kind) {
      case "uint", "bool", "enum", "version" -> Integer.BYTES;
      case "uuid", "pci" -> 16;
      case "named" -> Integer.BYTES + NAME_BYTES;
      default -> Long.BYTES;
    };
  }

  private static Answer next(String kind, String group, ByteBuffer in) {
    return switch (kind) {
      case "uint" -> new Answer.Count(Integer.toUnsignedLong(in.getInt()));
      case "ulong", "size" -> new Answer.Count(in.getLong());
      case "bool" -> new Answer.Truth(in.getInt() != 0);
      case "enum" -> constant(group, Integer.toUnsignedLong(in.getInt()));
      case "property" -> constant(group, in.getLong());
      case "bits" -> bits(group, in.getLong());
      case "handle" -> new Answer.Word(hex(in.getLong()));
      case "version" -> new Answer.Word(version(in.getInt()));
      case "named" -> {
        String version = version(in.getInt());
        yield new Answer.Word(string(take(in, NAME_BYTES)) + " " + version);
      }
      case "luid" -> new Answer.Word(HexFormat.of().formatHex(take(in, Long.BYTES)));
      case "uuid" -> {
        in.order(ByteOrder.BIG_ENDIAN);
        yield new Answer.Word(new UUID(in.getLong(), in.getLong()).toString());
      }
      case "pci" ->
          new Answer.Word(
              "%04x:%02x:%02x.%x".formatted(in.getInt(), in.getInt(), in.getInt(), in.getInt()));
      default -> throw new IllegalStateException("a query has the unknown type " + kind);
    };
  }

  private static Answer constant(String group, long value) {
    for (Constant constant : Queries.constants()) {
      if (constant.group().equals(group) && constant.value() == value) {
        return new Answer.Word(constant.name());
      }
    }
    return new Answer.Word(hex(value));
  }

  private static Answer bits(String group, long value) {
    var names = new ArrayList<String>();
    long unknown = value;
    for (Constant bit : Queries.constants()) {
      if (bit.group().equals(group) && (value & bit.value()) != 0) {
        names.add(bit.name());
        unknown &= ~bit.value();
      }
    }
    if (unknown != 0) {
      names.add(hex(unknown));
    }
    return new Answer.Bits(names);
  }

  private static String hex(long value) {
    return value == 0 ? "0" : "0x" + Long.toHexString(value);
  }

  private static String version(int packed) {
    return (packed >>> 22) + "." + ((packed >>> 12) & 0x3ff) + "." + (packed & 0xfff);
  }

  private static byte[] take(ByteBuffer in, int count) {
    byte[] bytes = new byte[count];
    in.get(bytes);
    return bytes;
  }

  private static String string(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    return text.indexOf('\0') < 0 ? text : text.substring(0, text.indexOf('\0'));
  }
}
