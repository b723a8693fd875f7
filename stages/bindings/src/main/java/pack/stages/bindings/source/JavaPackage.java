package pack.stages.bindings.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One generated package: its files, less those that the module has written by hand. */
public final class JavaPackage {
  private final String name;
  private final Set<String> handWritten;
  private final Map<String, String> files = new TreeMap<>();

  /** {@code handWritten} has the paths of the module's own sources, below its {@code src}. */
  public JavaPackage(String name, Set<String> handWritten) {
    this.name = name;
    this.handWritten = handWritten;
  }

  public String name() {
    return name;
  }

  public JavaPackage child(String simpleName) {
    return new JavaPackage(name + "." + simpleName, handWritten);
  }

  /** The text of each generated file, by its path. */
  public Map<String, String> files() {
    return files;
  }

  /** Whether a type has been generated. */
  public boolean has(String type) {
    return files.containsKey(path(type));
  }

  public boolean isHandWritten(String type) {
    return handWritten.contains(path(type));
  }

  /** The types that the module has written by hand in this package. */
  public Set<String> handWrittenTypes() {
    String folder = name.replace('.', '/') + "/";
    return handWritten.stream()
        .filter(path -> path.startsWith(folder) && path.endsWith(".java"))
        .map(path -> path.substring(folder.length(), path.length() - ".java".length()))
        .collect(Collectors.toSet());
  }

  /** Adds a type, with the classes of the JDK that its code may name. */
  public void add(String type, String body, Class<?>... imports) {
    add(type, body, Stream.of(imports).map(Class::getName).toList());
  }

  public void add(String type, String body, List<String> imports) {
    String head = imports.stream().map(it -> "import " + it + ";\n").collect(Collectors.joining());
    put(type, "Generated", "package " + name + ";\n\n" + head + "\n" + body);
  }

  public void describe(String sentence) {
    put("package-info", "Generated", "/** " + sentence + " */\npackage " + name + ";\n");
  }

  /** Adds a class of the run-time support, which is kept beside this class as plain Java. */
  public void addSupport(String type) {
    put(type, "Copied", support(type));
  }

  /** Adds a support class under another name. */
  public void addSupport(String type, String as) {
    put(as, "Copied", support(type).replace(type, as));
  }

  private String support(String type) {
    try (InputStream in = JavaPackage.class.getResourceAsStream("support/" + type + ".java")) {
      return new String(requireNonNull(in, type).readAllBytes(), UTF_8)
          .replace("\r\n", "\n")
          .replace("package support;", "package " + name + ";");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void put(String type, String how, String text) {
    if (!isHandWritten(type)) {
      files.put(path(type), "// " + how + " by pack. Do not edit.\n" + text);
    }
  }

  private String path(String type) {
    return name.replace('.', '/') + "/" + type + ".java";
  }
}
