package pack.app.report.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Stat;
import pack.app.report.data.Findings.Section;
import pack.app.report.data.Line;
import pack.app.report.data.Report;
import pack.app.state.Digest;
import pack.app.state.Lines;
import pack.app.state.Store;

/** Writes logs/LastPack.log and logs/stages/, which depend on nothing but the tasks' lines. */
public final class PackLog {
  private static final int WIDTH = 82;
  private static final int SMALL = 1 << 16;

  private final Layout layout;
  private final Store store;
  private final List<String> opening;

  public PackLog(Layout layout, Store store, List<String> stages) {
    this.layout = layout;
    this.store = store;
    opening = List.of("Executing selected stages:", String.join(" + ", stages), "Start packing");
  }

  /** The lines that come before the first stage. */
  public List<String> opening() {
    return opening;
  }

  public void write(List<Section> sections, String lastLine) throws IOException {
    Path file = layout.logs().resolve("LastPack.log");
    Path fresh = FileTrees.aside(file);
    FileTrees.makeFolder(layout.logs().resolve("stages"));
    try (var out = new BufferedOutputStream(Files.newOutputStream(fresh), SMALL)) {
      out.write((String.join("\n", opening) + "\n").getBytes(UTF_8));
      int first = 0;
      for (int i = 1; i <= sections.size(); i++) {
        if (i == sections.size() || !sections.get(i).stage().equals(sections.get(first).stage())) {
          writeStage(sections.subList(first, i), out);
          first = i;
        }
      }
      out.write((lastLine + "\n").getBytes(UTF_8));
    }
    FileTrees.replace(fresh, file);
  }

  private void writeStage(List<Section> sections, OutputStream whole) throws IOException {
    String stage = sections.getFirst().stage();
    String key = "logs/stages/" + stage + ".log";
    var text = new StringBuilder(banner(stage, '='));
    boolean begun = false;
    String instance = "";
    for (Section section : sections) {
      if (!section.instance().equals(instance)) {
        instance = section.instance();
        text.append(banner(instance, '~'));
      }
      String prefix = Report.label(stage, instance) + ": ";
      for (Lines lines : section.lines()) {
        for (Line line : Line.parse(store.text(lines).orElse(""))) {
          text.append(prefix).append(line.text()).append('\n');
        }
        if (text.length() > SMALL) {
          emit(text, key, begun, whole);
          begun = true;
        }
      }
    }
    if (!begun && holds(key, text.toString())) {
      whole.write(text.toString().getBytes(UTF_8));
    } else {
      emit(text, key, begun, whole);
    }
  }

  /** Asking costs less than writing, which counts where there are thousands of stages. */
  private boolean holds(String key, String text) throws IOException {
    Optional<Stat> stat = Stat.of(layout.path(key));
    return stat.isPresent() && store.hash(key, stat.get()).isSame(Digest.of(text));
  }

  private void emit(StringBuilder text, String key, boolean append, OutputStream whole)
      throws IOException {
    byte[] bytes = text.toString().getBytes(UTF_8);
    whole.write(bytes);
    try (var own = new FileOutputStream(layout.path(key).toFile(), append)) {
      own.write(bytes);
    }
    text.setLength(0);
  }

  private static String banner(String title, char fill) {
    int room = Math.max(2, WIDTH - 2 - title.codePointCount(0, title.length()));
    String one = String.valueOf(fill);
    return one.repeat(room - room / 2) + " " + title + " " + one.repeat(room / 2) + "\n";
  }
}
