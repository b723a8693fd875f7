package pack.stages.opencl.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pack.api.TestPlatform;

/** The answers of a platform or a device, by query, in the order of the specification. */
public record Answers(Map<String, Answer> byQuery) {
  private static final int LONGEST_NAME = 100;

  /** An answer as text; empty if the query failed or was not made. */
  public String text(String query) {
    Answer answer = byQuery.get(query);
    return answer == null ? "" : answer.text();
  }

  /** An answer, fit for one line of a table. */
  public String brief(String query) {
    String text = text(query).strip();
    var line = new StringBuilder();
    while (line.length() < Math.min(text.length(), LONGEST_NAME)) {
      int c = text.codePointAt(line.length());
      line.appendCodePoint(Character.isISOControl(c) ? ' ' : c);
    }
    return line + (line.length() < text.length() ? "..." : "");
  }

  String name(String query) {
    return brief(query).isEmpty() ? "unnamed" : brief(query);
  }

  /** Adds the answers but for the size of memory, where some drivers give what is free. */
  void addSteady(List<String> texts) {
    for (String query : byQuery.keySet()) {
      texts.add(query.equals("CL_DEVICE_GLOBAL_MEM_SIZE") ? query : query + "=" + text(query));
    }
  }

  List<TestPlatform.Detail> details() {
    var details = new ArrayList<TestPlatform.Detail>();
    byQuery.forEach((query, answer) -> {
      if (!answer.text().isEmpty()) {
        details.add(new TestPlatform.Detail(query, answer.text()));
      }
    });
    return details;
  }
}
