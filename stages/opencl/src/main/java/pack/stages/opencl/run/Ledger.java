package pack.stages.opencl.run;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Exit;
import pack.api.TestResult.Status;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.child.Wire.Message;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.suite.JunitBuild.Method;

/** Which JUnit tests have a verdict and which remain, across the JVMs that it takes to run them. */
final class Ledger {
  /** A test or a container that has started, and how many verdicts there were then. */
  private record Open(String id, boolean test, long since, int verdicts) {}

  private static final Pattern STEP =
      Pattern.compile(":#(\\d+)]|\\[(?:method|test-\\w+):(\\w+)\\(");

  private final List<Method> methods;
  private final Column column;
  private final List<Method> remaining;
  private final Map<String, Row> entries = new LinkedHashMap<>();

  Ledger(List<Method> methods, Column column) {
    this.methods = methods;
    this.column = column;
    remaining = new ArrayList<>(methods);
  }

  List<Method> remaining() {
    return remaining;
  }

  /** The invocations that a fresh JVM must not repeat. */
  List<String> done() {
    return entries.keySet().stream()
        .filter(id -> remaining.stream().anyMatch(method -> id.startsWith(method.id() + "/")))
        .toList();
  }

  Collection<Row> rows() {
    return entries.values();
  }

  /** Enters what one JVM did. Each call gives a verdict or shortens what remains. */
  void read(Ended ended) {
    Wire.Transcript transcript = Wire.read(ended.stdout());
    Deque<Open> open = new ArrayDeque<>(List.of(new Open("", false, 0, entries.size())));
    var printed = new StringBuilder();
    boolean whole = false;
    for (Message message : transcript.messages()) {
      printed.append(message.before());
      if (message.kind().equals("end")) {
        whole = true;
      } else if (message.kind().equals("started")) {
        open.push(new Open(message.field(0), isTest(message), time(message), entries.size()));
      } else {
        boolean started = open.element().id.equals(message.field(0));
        finish(message, started ? time(message) - open.pop().since : 0, printed.toString());
        printed.setLength(0);
      }
    }
    if (whole) {
      remaining.forEach(
          method -> enter(method.id(), Verdict.failed("JUnit did not run it", ""), 0));
      remaining.clear();
    } else {
      blame(open.element(), Verdict.died(ended, printed + transcript.rest()), ended.exit());
    }
  }

  private void finish(Message message, long ms, String printed) {
    String id = message.field(0);
    Verdict verdict =
        switch (message.kind()) {
          case "SUCCESSFUL" -> Verdict.passed(printed);
          case "FAILED" -> Verdict.failed(message.field(3), printed + brief(message.field(4)));
          default -> Verdict.skipped(message.field(3));
        };
    verdict = verdict.heeding(column, printed);
    if (isTest(message)) {
      enter(id, verdict, ms);
    } else if (verdict.status() != Status.PASSED) {
      enterContainer(id, verdict);
    }
    remaining.removeIf(method -> isWithin(method.id(), id));
  }

  private void blame(Open running, Verdict verdict, Exit exit) {
    if (running.test && !entries.containsKey(running.id)) {
      enter(
          running.id,
          verdict,
          exit instanceof Exit.TimedOut(Duration limit) ? limit.toMillis() : 0);
      remaining.removeIf(method -> method.id().equals(running.id));
    } else if (entries.size() > running.verdicts) {
      // It died between two tests, or after the last, so the rest deserve another JVM.
      enter(running.id, verdict, 0);
    } else {
      enterContainer(running.id, verdict);
      remaining.removeIf(
          method -> isWithin(method.id(), running.id) || isWithin(running.id, method.id()));
    }
  }

  /** What befalls a container befalls its tests that have not run, or else the container itself. */
  private void enterContainer(String id, Verdict verdict) {
    List<Method> unrun = remaining.stream().filter(method -> isWithin(method.id(), id)).toList();
    unrun.forEach(method -> enter(method.id(), verdict, 0));
    if (unrun.isEmpty() && verdict.status().isFailure()) {
      enter(id, verdict, 0);
    }
  }

  private void enter(String id, Verdict verdict, long ms) {
    for (Method method : methods) {
      if (isWithin(id, method.id())) {
        var name = new StringBuilder(method.name());
        for (Matcher step = STEP.matcher(id.substring(method.id().length())); step.find(); ) {
          name.append(step.group(1) == null ? "." + step.group(2) : "[" + step.group(1) + "]");
        }
        entries.putIfAbsent(id, new Row(method.name(), name.toString(), verdict, ms));
        return;
      }
    }
    Method first =
        methods.stream()
            .filter(method -> isWithin(method.id(), id))
            .findFirst()
            .orElse(methods.getFirst());
    String name = first.name().substring(0, first.name().lastIndexOf('.') + 1) + Row.ALL;
    entries.putIfAbsent(id, new Row(first.name(), name, verdict, ms));
  }

  private static boolean isWithin(String id, String container) {
    return container.isEmpty() || id.equals(container) || id.startsWith(container + "/");
  }

  /** A stack trace less the frames of JUnit and of reflection. */
  private static String brief(String trace) {
    return trace.replaceAll(
        "(?m)^\\s+at (org\\.junit\\.|java\\.base/|pack\\.stages\\.opencl\\.).*\n", "");
  }

  private static boolean isTest(Message message) {
    return Boolean.parseBoolean(message.field(1));
  }

  private static long time(Message message) {
    return Long.parseLong(message.field(2));
  }
}
