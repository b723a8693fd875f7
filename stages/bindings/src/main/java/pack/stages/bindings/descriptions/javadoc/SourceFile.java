package pack.stages.bindings.descriptions.javadoc;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import pack.support.JdkCompiler;

/** The text of a Java file, with the declarations that the compiler's parser finds in it. */
public final class SourceFile {
  private static final Pattern WRAPS =
      Pattern.compile("\\s*// describes (\\S+)((?: +\\w+=\\w+)*)\\s*");

  private static final Pattern PAIR = Pattern.compile("(\\w+)=(\\w+)");

  private final String text;
  private final List<Declaration> declarations = new ArrayList<>();

  private SourceFile(String text) {
    this.text = text;
  }

  /** Parses texts. Syntax errors are left for the compiler to report. */
  public static List<SourceFile> parse(List<String> texts) throws IOException {
    if (texts.isEmpty()) {
      return List.of();
    }
    List<JavaFileObject> inputs =
        IntStream.range(0, texts.size())
            .mapToObj(i -> SimpleJavaFileObject.forSource(URI.create(i + ".java"), texts.get(i)))
            .toList();
    try (var compiler = new JdkCompiler(List.of(), _ -> {})) {
      JavacTask task =
          compiler.task(
              Writer.nullWriter(), compiler.files(), _ -> {}, List.of("-proc:none"), inputs);
      SourcePositions positions = Trees.instance(task).getSourcePositions();
      var files = new ArrayList<SourceFile>();
      for (CompilationUnitTree unit : task.parse()) {
        var file = new SourceFile(texts.get(files.size()));
        for (Tree type : unit.getTypeDecls()) {
          file.scan(type, "", false, tree -> (int) positions.getStartPosition(unit, tree));
        }
        files.add(file);
      }
      return files;
    }
  }

  public List<Declaration> declarations() {
    return declarations;
  }

  /** The text with each declaration's comment replaced by the lines that are given for it. */
  public String rewrite(Function<Declaration, List<String>> comments) {
    var out = new StringBuilder();
    int done = 0;
    for (Declaration declaration : declarations) {
      if (declaration.start() < done) {
        continue;
      }
      List<String> lines = comments.apply(declaration);
      if (lines.equals(declaration.comment()) && declaration.wraps().isEmpty()) {
        continue;
      }
      String before = text.substring(lineStart(declaration.end()), declaration.end());
      String indent = before.substring(0, before.length() - before.stripLeading().length());
      out.append(text, done, declaration.start());
      if (!lines.isEmpty()) {
        out.append("/**\n");
        lines.forEach(line -> out.append((indent + " * " + line).stripTrailing()).append('\n'));
        out.append(indent).append(" */\n").append(indent);
      }
      done = declaration.end();
    }
    return out.append(text, done, text.length()).toString();
  }

  private void scan(Tree tree, String owner, boolean inInterface, ToIntFunction<Tree> start) {
    switch (tree) {
      case ClassTree type -> {
        String name = type.getSimpleName().toString();
        boolean visible = isVisible(type.getModifiers(), inInterface);
        if (visible) {
          add(owner, name, List.of(), false, start.applyAsInt(type));
        }
        // A public class can inherit the members of a hidden one.
        boolean inheritable =
            type.getKind() == Tree.Kind.CLASS
                && !type.getModifiers().getFlags().contains(Modifier.PRIVATE);
        if (visible || inheritable) {
          boolean open = type.getKind() == Tree.Kind.INTERFACE;
          type.getMembers().forEach(member -> scan(member, name, open, start));
        }
      }
      case MethodTree method when isVisible(method.getModifiers(), inInterface) -> {
        Tree result = method.getReturnType();
        add(
            owner,
            result == null ? "new" : method.getName().toString(),
            method.getParameters().stream().map(p -> p.getName().toString()).toList(),
            result != null && !result.toString().equals("void"),
            start.applyAsInt(method));
      }
      case VariableTree field when isVisible(field.getModifiers(), inInterface) ->
          add(owner, field.getName().toString(), List.of(), false, start.applyAsInt(field));
      default -> {}
    }
  }

  private static boolean isVisible(ModifiersTree modifiers, boolean inInterface) {
    Set<Modifier> flags = modifiers.getFlags();
    return flags.contains(Modifier.PUBLIC)
        || flags.contains(Modifier.PROTECTED)
        || (inInterface && !flags.contains(Modifier.PRIVATE));
  }

  private void add(String owner, String name, List<String> parameters, boolean returns, int end) {
    if (end < 0 || (!declarations.isEmpty() && declarations.getLast().end() >= end)) {
      return; // `int a, b;` has one comment
    }
    Optional<String> wraps = Optional.empty();
    var passedAs = new HashMap<String, String>();
    List<String> comment = List.of();
    int start = end;
    while (true) {
      int previous = start;
      while (previous > 0 && Character.isWhitespace(text.charAt(previous - 1))) {
        previous--;
      }
      String line = text.substring(lineStart(previous), previous);
      Matcher marker = WRAPS.matcher(line);
      if (line.stripLeading().startsWith("///")) {
        return; // a Markdown comment would read a description's punctuation as markup
      } else if (wraps.isEmpty() && marker.matches()) {
        wraps = Optional.of(marker.group(1));
        PAIR.matcher(marker.group(2))
            .results()
            .forEach(pair -> passedAs.put(pair.group(1), pair.group(2)));
        start = previous - line.stripLeading().length();
      } else if (comment.isEmpty() && line.endsWith("*/") && docStart(previous) >= 0) {
        start = docStart(previous);
        comment = commentLines(text.substring(start + 3, previous - 2));
      } else {
        break;
      }
    }
    boolean overrides = text.startsWith("@Override", end);
    declarations.add(
        new Declaration(
            owner, name, wraps, passedAs, parameters, returns, overrides, comment, start, end));
  }

  /** Where the comment that ends at {@code end} starts, or -1 if it is no doc comment. */
  private int docStart(int end) {
    int start = text.lastIndexOf("/*", end - 3);
    while (start > 0 && !Character.isWhitespace(text.charAt(start - 1))) {
      start = text.lastIndexOf("/*", start - 1);
    }
    boolean doc = text.startsWith("/**", start) && text.indexOf("*/", start + 3) == end - 2;
    return doc ? start : -1;
  }

  private static List<String> commentLines(String inside) {
    String bare =
        inside.lines().map(l -> l.replaceFirst("^\\s*\\* ?", "")).collect(Collectors.joining("\n"));
    return bare.strip().lines().toList();
  }

  private int lineStart(int position) {
    return text.lastIndexOf('\n', position - 1) + 1;
  }
}
