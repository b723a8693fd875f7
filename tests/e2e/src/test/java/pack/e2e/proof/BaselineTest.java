package pack.e2e.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import pack.e2e.Project;

/**
 * Holds the baseline registries against the C headers. Each command and type is declared a second
 * time, which C allows only if the two agree.
 */
class BaselineTest {
  /** A registry, its headers, and where those declare the core commands. */
  record Baseline(String file, Headers headers, String coreStarts, String coreEnds) {}

  static Stream<Baseline> baselines() {
    return Stream.of(
        new Baseline("OpenCL/baseline.xml", Headers.CL, "__OPENCL_CL_H", "__OPENCL_CL_GL_H"),
        new Baseline("OpenGL/baseline-gl.xml", Headers.GL_CORE, "GL_VERSION_1_0", "GL_VERSION_4_6"),
        new Baseline("OpenGL/baseline-egl.xml", Headers.EGL, "EGL_VERSION_1_0", "__eglext_h_"));
  }

  @ParameterizedTest
  @MethodSource("baselines")
  void agreesWithTheHeadersAndHasEveryCoreCommand(Baseline baseline, @TempDir Path folder)
      throws Exception {
    var project = new Project(folder);
    String headers = baseline.headers().text(project);
    Element registry =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(Project.CHECKOUT.resolve("modules/" + baseline.file()).toFile())
            .getDocumentElement();
    var declarations = new StringBuilder();
    var statements = new StringBuilder();
    for (Element type : grandchildren(registry, "types", "type")) {
      if (type.getAttribute("category").equals("struct")) {
        statements.append(sameMembers(type));
      } else if (type.getTextContent().startsWith("typedef")) {
        declarations.append(exists(type) + type.getTextContent() + "\n");
      }
    }
    var commands = new ArrayList<String>();
    for (Element command : grandchildren(registry, "commands", "command")) {
      Element proto = children(command, "proto").getFirst();
      String parameters =
          children(command, "param").stream()
              .map(Node::getTextContent)
              .collect(Collectors.joining(", "));
      declarations.append(
          "%s%s(%s);\n"
              .formatted(
                  exists(proto),
                  proto.getTextContent(),
                  parameters.isEmpty() ? "void" : parameters));
      commands.add(name(proto));
    }
    for (Element enumerant : grandchildren(registry, "enums", "enum")) {
      String value =
          enumerant.hasAttribute("bitpos")
              ? "1ull << " + enumerant.getAttribute("bitpos")
              : enumerant.getAttribute("value");
      statements.append(
          "if (%s != (%s)) puts(\"%1$s\");\n".formatted(enumerant.getAttribute("name"), value));
    }

    assertThat(baseline.headers().run(project, declarations.toString(), statements.toString()))
        .as("what differs from the headers")
        .isEmpty();
    String core =
        headers.substring(
            headers.indexOf("#define " + baseline.coreStarts()),
            headers.indexOf("#define " + baseline.coreEnds()));
    List<String> declared =
        Pattern.compile("\\b((?:cl|gl|egl)[A-Z]\\w*) ?\\(")
            .matcher(core)
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(declared).hasSizeGreaterThan(40).isSubsetOf(commands);
  }

  private static String exists(Element declaration) {
    return "extern __typeof__(%s) *has_%1$s;\n".formatted(name(declaration));
  }

  private static String sameMembers(Element struct) {
    String name = struct.getAttribute("name");
    var check = new StringBuilder("{ struct ours {\n");
    children(struct, "member").forEach(member -> check.append(member.getTextContent() + ";\n"));
    check.append("};\nif (sizeof(struct ours) != sizeof(%s)) puts(\"%1$s\");\n".formatted(name));
    for (Element member : children(struct, "member")) {
      check.append(
          "if (offsetof(struct ours, %s) != offsetof(%s, %1$s)) puts(\"%2$s.%1$s\");\n"
              .formatted(name(member), name));
    }
    return check + "}\n";
  }

  private static String name(Element declaration) {
    return children(declaration, "name").getFirst().getTextContent();
  }

  private static List<Element> grandchildren(Element root, String parent, String tag) {
    return children(root, parent).stream().flatMap(p -> children(p, tag).stream()).toList();
  }

  private static List<Element> children(Element parent, String tag) {
    NodeList nodes = parent.getChildNodes();
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(node -> node.getNodeName().equals(tag))
        .map(Element.class::cast)
        .toList();
  }
}
