package pack.stages.opencl.child;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * Lists or runs JUnit tests. {@code list CLASSES} sends each test method. {@code run METHODS DONE}
 * runs those whose ids are the lines of the first file, less the invocations in the second. {@code
 * show ID...} runs tests for a person to watch.
 */
public final class JunitHost implements TestExecutionListener {
  /** A constant, since pack itself has no JUnit with which to load this class. */
  public static final String NAME = "pack.stages.opencl.child.JunitHost";

  private JunitHost() {}

  public static void main(String[] arguments) throws IOException {
    var request = LauncherDiscoveryRequestBuilder.request();
    // With two tests at once, neither could be blamed for a crash.
    request.configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
    if (arguments[0].equals("list")) {
      request.selectors(DiscoverySelectors.selectClasspathRoots(Set.of(Path.of(arguments[1]))));
      // JUnit would only log a test that it will not run, such as a private method.
      request.configurationParameter("junit.platform.discovery.issue.severity.critical", "WARNING");
      request.configurationParameter("junit.platform.discovery.issue.failure.phase", "discovery");
      TestPlan plan = LauncherFactory.create().discover(request.build());
      plan.getRoots().forEach(root -> list(plan, root));
    } else if (arguments[0].equals("show")) {
      Stream.of(arguments)
          .skip(1)
          .map(DiscoverySelectors::selectUniqueId)
          .forEach(request::selectors);
      show(request.build());
    } else {
      for (String id : Files.readAllLines(Path.of(arguments[1]))) {
        request.selectors(DiscoverySelectors.selectUniqueId(id));
      }
      List<String> done = Files.readAllLines(Path.of(arguments[2]));
      if (!done.isEmpty()) {
        request.configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true");
        request.configurationParameter(Resumption.DONE, String.join("\n", done));
      }
      LauncherFactory.create().execute(request.build(), new JunitHost());
    }
    Wire.send("end");
    // Neither a thread that a test left behind nor a shutdown hook may hold up the results.
    Runtime.getRuntime().halt(0);
  }

  private static void show(LauncherDiscoveryRequest request) {
    var listener = new SummaryGeneratingListener();
    LauncherFactory.create().execute(request, listener);
    TestExecutionSummary summary = listener.getSummary();
    summary.getFailures().forEach(failure -> failure.getException().printStackTrace(System.out));
    System.out.printf(
        "%d passed, %d failed%n", summary.getTestsSucceededCount(), summary.getTotalFailureCount());
    Runtime.getRuntime().halt(summary.getTotalFailureCount() == 0 ? 0 : 1);
  }

  private static void list(TestPlan plan, TestIdentifier node) {
    if (node.getSource().orElse(null) instanceof MethodSource method) {
      String name = method.getClassName().replace('$', '.') + "." + method.getMethodName();
      Wire.send("method", node.getUniqueId(), name);
    } else {
      plan.getChildren(node).forEach(child -> list(plan, child));
    }
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    Wire.send("started", node.getUniqueId(), Boolean.toString(node.isTest()), now());
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    Wire.send("SKIPPED", node.getUniqueId(), Boolean.toString(node.isTest()), now(), reason, "");
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    boolean failed = result.getStatus() == TestExecutionResult.Status.FAILED;
    var trace = new StringWriter();
    String reason = "";
    if (result.getThrowable().isPresent()) {
      Throwable thrown = result.getThrowable().get();
      boolean plain = thrown.getMessage() != null && (!failed || thrown instanceof AssertionError);
      reason = plain ? String.valueOf(thrown.getMessage()) : thrown.toString();
      if (failed) {
        thrown.printStackTrace(new PrintWriter(trace));
      }
    }
    System.out.flush();
    Wire.send(
        result.getStatus().name(),
        node.getUniqueId(),
        Boolean.toString(node.isTest()),
        now(),
        reason,
        trace.toString());
  }

  private static String now() {
    return Long.toString(System.nanoTime() / 1_000_000);
  }
}
