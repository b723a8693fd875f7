package pack.e2e.upstream;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import pack.e2e.Machine;
import pack.e2e.Project;

@Tag("slow")
class ApiDiffTest {
  private static final String BASELINE = "modules/OpenCL/baseline.xml";

  @TempDir Path folder;

  @Test
  void whatTheRealRegistryAddsToTheBaselineIsWhatXPathFinds() throws Exception {
    Path older = Project.CHECKOUT.resolve(BASELINE);
    Path newer = Machine.upstream().resolve("OpenCL-Docs/xml/cl.xml");
    String printed =
        new Project(folder)
            .pack("api-diff", "--format", "json", older.toString(), newer.toString())
            .succeeds()
            .out();
    JsonNode changes = new ObjectMapper().readTree(printed).get("changes");
    DocumentBuilderFactory xml = DocumentBuilderFactory.newDefaultInstance();
    Document before = xml.newDocumentBuilder().parse(older.toFile());
    Document after = xml.newDocumentBuilder().parse(newer.toFile());

    for (var kind :
        Map.of(
                "command", "/registry/commands/command/proto/name",
                "enumerant", "/registry/enums/enum/@name",
                "struct", "/registry/types/type[@category='struct']/@name",
                "extension", "/registry/extensions/extension/@name")
            .entrySet()) {
      Set<String> added = names(after, kind.getValue());
      added.removeAll(names(before, kind.getValue()));
      assertThat(
              changes
                  .valueStream()
                  .filter(change -> change.get("kind").asText().equals(kind.getKey()))
                  .filter(change -> change.get("action").asText().equals("added"))
                  .map(change -> change.get("name").asText()))
          .isNotEmpty()
          .containsExactlyElementsOf(added);
    }
  }

  private static Set<String> names(Document registry, String path) throws Exception {
    var names = new TreeSet<String>();
    XPathFactory.newDefaultInstance()
        .newXPath()
        .evaluateExpression(path, registry, XPathNodes.class)
        .forEach(node -> names.add(node.getTextContent()));
    return names;
  }
}
