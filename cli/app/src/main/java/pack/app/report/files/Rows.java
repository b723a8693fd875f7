package pack.app.report.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.OutputStream;

/**
 * The items of a JSON array, put together as text. There may be thousands in a run that is over
 * before the JVM has compiled the generator's methods.
 */
final class Rows {
  private static final int PIECE = 1 << 14;

  private final StringBuilder text = new StringBuilder(2 * PIECE);
  private final OutputStream file;
  private String separator = "";

  /** The generator has just begun the array, in this file. */
  Rows(JsonGenerator out, OutputStream file) throws IOException {
    out.flush();
    this.file = file;
  }

  /** Begins an item. */
  Rows next() throws IOException {
    if (text.length() > PIECE) {
      flush();
    }
    text.append(separator);
    separator = ",";
    return this;
  }

  Rows raw(String json) {
    text.append(json);
    return this;
  }

  Rows number(long value) {
    text.append(value);
    return this;
  }

  /** Adds a string, less the quotation marks around it. */
  Rows escaped(String value) {
    if (!value.isEmpty()) {
      JsonStringEncoder.getInstance().quoteAsString(value, text);
    }
    return this;
  }

  void flush() throws IOException {
    file.write(text.toString().getBytes(UTF_8));
    text.setLength(0);
  }
}
