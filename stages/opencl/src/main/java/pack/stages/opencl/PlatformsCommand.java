package pack.stages.opencl;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.stages.opencl.platform.Answer;
import pack.stages.opencl.platform.Answers;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Discovery;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.platform.Survey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pack platforms}. */
@Command(name = "platforms", description = "List the OpenCL platforms and their devices.")
public final class PlatformsCommand implements Subcommand {
  @Option(names = "--info", description = "Print every platform and device query.")
  private boolean info;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    PrintWriter out = workspace.out();
    var document = new SurveyJson();
    boolean usable = false;
    for (Discovery machine : Machines.of(workspace).keySet()) {
      List<String> queries = info ? List.of() : Discovery.ESSENTIALS;
      Survey survey = machine.survey(queries, workspace.processes(), workspace.scratch());
      List<String> launcher = machine.launcher().prefix();
      usable |= !survey.usable().isEmpty();
      if (json) {
        document.add(survey, launcher);
      } else {
        if (!launcher.isEmpty()) {
          out.println("Through " + String.join(" ", launcher) + ":");
        }
        print(survey, out);
      }
    }
    if (json) {
      out.println(document.text());
    }
    out.flush();
    if (!usable) {
      workspace.err().println(Survey.NO_PLATFORM);
    }
    return usable ? 0 : 1;
  }

  private void print(Survey survey, PrintWriter out) {
    for (Platform platform : survey.platforms()) {
      out.println(
          "Platform \"%s\" (%s): %s"
              .formatted(
                  platform.label(),
                  platform.driver().name(),
                  platform.isUsable() ? platform.version() : platform.problem()));
      print(platform.info(), "  ", out);
      for (Device device : platform.devices()) {
        out.println(
            "  Device " + device.index() + ": " + device.name() + " (" + device.type() + ")");
        print(device.info(), "    ", out);
      }
    }
    survey.faults().forEach(fault -> out.println(fault.sentence()));
  }

  private void print(Answers answers, String indent, PrintWriter out) {
    if (info) {
      answers.byQuery().forEach((query, answer) -> out.println(indent + line(query, answer)));
    }
  }

  private static String line(String query, Answer answer) {
    return switch (answer) {
      case Answer.Skipped _ -> "Skipped: " + query;
      case Answer.Failed(String reason) -> "Failed: " + query + ": " + reason;
      case Answer.Text(String text) -> query + " == " + new TextNode(text);
      default -> query + " == " + answer.text();
    };
  }
}
