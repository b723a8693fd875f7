package pack.stages.opencl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.List;
import pack.stages.opencl.platform.Answer;
import pack.stages.opencl.platform.Answers;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Driver;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.platform.Survey;

/** The document that {@code pack platforms --json} prints. */
final class SurveyJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final ObjectNode root = NODES.objectNode().put("version", 1);
  private final ArrayNode platforms = root.putArray("platforms");
  private final ArrayNode faults = root.putArray("faults");

  void add(Survey survey, List<String> launcher) {
    for (Platform platform : survey.platforms()) {
      ObjectNode node = platforms.addObject().put("name", platform.label());
      node.put("version", platform.version()).put("index", platform.index());
      node.put("usable", platform.isUsable()).put("problem", platform.problem());
      origin(platform.driver(), launcher, node);
      answers(platform.info(), node);
      ArrayNode devices = node.putArray("devices");
      for (Device device : platform.devices()) {
        ObjectNode one = devices.addObject().put("name", device.name());
        answers(device.info(), one.put("index", device.index()).put("type", device.type()));
      }
    }
    for (Survey.Fault fault : survey.faults()) {
      origin(fault.driver(), launcher, faults.addObject().put("problem", fault.problem()));
    }
  }

  String text() {
    return root.toPrettyString();
  }

  private static void origin(Driver driver, List<String> launcher, ObjectNode node) {
    node.put("driver", driver.name()).put("library", driver.library().orElse(""));
    launcher.forEach(node.putArray("launcher")::add);
  }

  private static void answers(Answers info, ObjectNode owner) {
    ObjectNode node = owner.putObject("info");
    info.byQuery().forEach((query, answer) -> node.set(query, value(answer)));
  }

  private static JsonNode value(Answer answer) {
    return switch (answer) {
      case Answer.Text _, Answer.Word _ -> NODES.textNode(answer.text());
      case Answer.Count count -> NODES.numberNode(new BigInteger(count.text()));
      case Answer.Truth truth -> NODES.booleanNode(truth.value());
      case Answer.Bits bits ->
          NODES.arrayNode().addAll(bits.names().stream().map(NODES::textNode).toList());
      case Answer.Items items ->
          NODES.arrayNode().addAll(items.items().stream().map(SurveyJson::value).toList());
      case Answer.Skipped _ -> NODES.nullNode();
      case Answer.Failed failed -> NODES.objectNode().put("failed", failed.reason());
    };
  }
}
