package pack.app.cache;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/**
 * An {@link Entry} as the message of that name in Bazel's Remote Execution API. It lists the files,
 * so that a server can tell which blobs the entry needs. pack itself goes by the {@link Manifest},
 * which travels as the action's standard output.
 */
final class ActionResult {
  private static final int OUTPUT_FILES = 2;
  private static final int STDOUT_RAW = 5;
  private static final int OUTPUT_SYMLINKS = 12;
  private static final int PATH = 1;
  private static final int TARGET = 2;
  private static final int DIGEST = 2;
  private static final int IS_EXECUTABLE = 4;
  private static final int HASH = 1;
  private static final int SIZE_BYTES = 2;

  private interface Fields {
    void write(CodedOutputStream out) throws IOException;
  }

  private ActionResult() {}

  static byte[] write(String key, Entry entry) throws IOException {
    return message(out -> {
      for (var leaf : entry.leaves().entrySet()) {
        // Servers refuse an absolute path, which an output outside the workspace has.
        String path = leaf.getKey().startsWith("/") ? "." + leaf.getKey() : leaf.getKey();
        if (leaf.getValue() instanceof Item.File file) {
          out.writeByteArray(OUTPUT_FILES, outputFile(path, file));
        } else if (leaf.getValue() instanceof Item.Link link) {
          out.writeByteArray(OUTPUT_SYMLINKS, outputSymlink(path, link));
        }
      }
      out.writeByteArray(STDOUT_RAW, Manifest.write(key, entry));
    });
  }

  private static byte[] outputFile(String path, Item.File file) throws IOException {
    byte[] digest =
        message(out -> {
          out.writeString(HASH, file.blob().hash());
          out.writeInt64(SIZE_BYTES, file.blob().size());
        });
    return message(out -> {
      out.writeString(PATH, path);
      out.writeByteArray(DIGEST, digest);
      out.writeBool(IS_EXECUTABLE, file.executable());
    });
  }

  private static byte[] outputSymlink(String path, Item.Link link) throws IOException {
    return message(out -> {
      out.writeString(PATH, path);
      out.writeString(TARGET, link.target());
    });
  }

  private static byte[] message(Fields fields) throws IOException {
    var bytes = new ByteArrayOutputStream();
    CodedOutputStream out = CodedOutputStream.newInstance(bytes, 256);
    fields.write(out);
    out.flush();
    return bytes.toByteArray();
  }

  static Entry read(String key, byte[] message) throws IOException {
    byte[] manifest = {};
    try {
      CodedInputStream in = CodedInputStream.newInstance(message);
      for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
        if (WireFormat.getTagFieldNumber(tag) == STDOUT_RAW) {
          manifest = in.readByteArray();
        } else {
          in.skipField(tag);
        }
      }
    } catch (InvalidProtocolBufferException _) {
      throw new Damage("an entry that is no ActionResult");
    }
    return Manifest.read(key, manifest);
  }
}
