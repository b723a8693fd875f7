package pack.app.report.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The commits that are checked out. Every run needs them, and starting JGit or git would take
 * longer than a short run, so git's plain files are read here. Other repositories go to the
 * historians.
 *
 * @param project empty outside a repository, and before its first commit
 * @param submodules those that are checked out, by their paths from the workspace's root
 */
public record Heads(String project, Map<String, String> submodules) {
  private static final int DEEPEST = 8;

  public static Heads of(Path root, Historians.Inquiry historians) {
    for (Path top = root; top != null; top = top.getParent()) {
      if (Files.exists(top.resolve(".git"))) {
        var submodules = new TreeMap<String, String>();
        addSubmodules(top, root, historians, submodules, DEEPEST);
        return new Heads(head(top, historians).orElse(""), submodules);
      }
    }
    return new Heads("", Map.of());
  }

  private static void addSubmodules(
      Path tree, Path root, Historians.Inquiry historians, Map<String, String> into, int depth) {
    for (String line : text(tree.resolve(".gitmodules")).split("\n", -1)) {
      int equals = line.indexOf('=');
      if (equals > 0 && depth > 0 && line.substring(0, equals).strip().equalsIgnoreCase("path")) {
        Path folder = tree.resolve(value(line.substring(equals + 1))).normalize();
        if (folder.startsWith(tree)
            && !folder.equals(tree)
            && Files.exists(folder.resolve(".git"))) {
          head(folder, historians)
              .ifPresent(id -> into.put(root.relativize(folder).toString(), id));
          addSubmodules(folder, root, historians, into, depth - 1);
        }
      }
    }
  }

  /** A value of git's configuration, without its quotes, escapes and comment. */
  private static String value(String text) {
    var value = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"') {
        quoted = !quoted;
      } else if (!quoted && (c == '#' || c == ';')) {
        break;
      } else {
        value.append(c == '\\' && i + 1 < text.length() ? text.charAt(++i) : c);
      }
    }
    return value.toString().strip();
  }

  private static Optional<String> head(Path tree, Historians.Inquiry historians) {
    Path git = tree.resolve(".git");
    String link = text(git);
    if (link.startsWith("gitdir:")) {
      git = tree.resolve(link.substring("gitdir:".length()).strip());
    }
    Path common = git.resolve(text(git.resolve("commondir")));
    if (Files.isDirectory(common.resolve("reftable"))) {
      return historians.head(tree);
    }
    String head = text(git.resolve("HEAD"));
    for (int hops = 0; head.startsWith("ref:") && hops < DEEPEST; hops++) {
      String ref = head.substring("ref:".length()).strip();
      head = text(common.resolve(ref));
      if (head.isEmpty()) {
        String packed = text(common.resolve("packed-refs")) + "\n";
        int end = packed.indexOf(" " + ref + "\n");
        head = end < 0 ? "" : packed.substring(packed.lastIndexOf('\n', end) + 1, end);
      }
    }
    return isCommit(head) ? Optional.of(head) : Optional.empty();
  }

  private static boolean isCommit(String id) {
    for (int i = 0; i < id.length(); i++) {
      if (!HexFormat.isHexDigit(id.charAt(i))) {
        return false;
      }
    }
    return id.length() == 40 || id.length() == 64;
  }

  /**
   * What a file holds, or nothing if it is unreadable or damaged: an unknown commit fails no run.
   */
  private static String text(Path file) {
    try {
      String text = Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
      return text.indexOf('\0') < 0 ? text.strip() : "";
    } catch (IOException _) {
      return "";
    }
  }
}
