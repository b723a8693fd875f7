package pack.e2e.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pack.e2e.Project;

/** What gcc and a generated jar each say of the names that both have. */
final class Comparison {
  private final String headers;
  private final Predicate<String> exempt;
  private final StringBuilder statements = new StringBuilder();
  private final List<Function<String, Optional<String>>> checks = new ArrayList<>();
  private int enumerants;
  private int structs;

  Comparison(String headers, Predicate<String> exempt) {
    this.headers = headers;
    this.exempt = exempt;
  }

  int enumerants() {
    return enumerants;
  }

  int structs() {
    return structs;
  }

  void addEnumerants(Class<?> api) throws ReflectiveOperationException {
    Set<String> macros =
        Pattern.compile("(?m)^#define (\\w+) \\S")
            .matcher(headers)
            .results()
            .map(match -> match.group(1))
            .collect(Collectors.toSet());
    for (Field field : api.getFields()) {
      if (macros.contains(field.getName()) && !exempt.test(field.getName())) {
        field.setAccessible(true);
        compare(field.getName(), field.get(null));
        enumerants++;
      }
    }
  }

  /** Adds the classes that have a layout, and the name of a struct or union in the headers. */
  void addStructs(Path jar, ClassLoader loader) throws IOException, ReflectiveOperationException {
    try (var file = new JarFile(jar.toFile())) {
      for (String entry : file.stream().map(JarEntry::getName).toList()) {
        Matcher top = Pattern.compile("(pack/\\w+/(\\w+))\\.class").matcher(entry);
        if (top.matches() && !exempt.test(top.group(2))) {
          Optional<String> type = cType(top.group(2));
          if (type.isPresent()) {
            addStruct(type.get(), loader.loadClass(top.group(1).replace('/', '.')));
          }
        }
      }
    }
  }

  /** Runs gcc, and describes each value on which the two disagree. */
  List<String> differences(Headers compiler, Project project)
      throws IOException, InterruptedException {
    List<String> printed = compiler.run(project, "", statements.toString());
    assertThat(printed).hasSameSizeAs(checks);
    return IntStream.range(0, checks.size())
        .mapToObj(i -> checks.get(i).apply(printed.get(i)))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<String> cType(String name) {
    if (headers.contains("} " + name + ";")) {
      return Optional.of(name);
    }
    return Optional.of("struct " + name).filter(tag -> headers.contains(tag + " {"));
  }

  private void addStruct(String type, Class<?> struct) throws ReflectiveOperationException {
    var layout = (MemoryLayout) struct.getField("LAYOUT").get(null);
    compare("sizeof(" + type + ")", layout.byteSize());
    compare("_Alignof(" + type + ")", layout.byteAlignment());
    List<Field> offsets =
        Stream.of(struct.getFields()).filter(f -> f.getName().startsWith("OFFSET_")).toList();
    assertThat(offsets).as("the members of " + type).isNotEmpty();
    for (Field offset : offsets) {
      String member = offset.getName().replaceAll("^OFFSET_|_$", "");
      compare("offsetof(" + type + ", " + member + ")", offset.get(null));
    }
    structs++;
  }

  private void compare(String expression, Object java) {
    String integer = "\"%lld\\n\", (long long)";
    switch (java) {
      // Java has no unsigned int, so 32 bits may stand for either of two numbers.
      case Integer value ->
          add(
              integer,
              expression,
              java,
              c -> c.equals("" + value) || c.equals(Integer.toUnsignedString(value)));
      case Long value -> add(integer, expression, java, value.toString()::equals);
      case MemorySegment pointer ->
          add(integer, expression, java, c -> Long.parseLong(c) == pointer.address());
      case Number real ->
          add(
              "\"%a\\n\", (double)",
              expression, java, c -> Double.compare(real(c), real.doubleValue()) == 0);
      default -> add("\"%s\\n\", ", expression, java, java::equals);
    }
  }

  private static double real(String printed) {
    return Double.parseDouble(printed.replace("inf", "Infinity").replace("nan", "NaN"));
  }

  private void add(String format, String expression, Object java, Predicate<String> agrees) {
    statements.append("printf(" + format + "(" + expression + "));\n");
    checks.add(c ->
        agrees.test(c)
            ? Optional.empty()
            : Optional.of(expression + " is " + c + " in C and " + java + " in Java"));
  }
}
