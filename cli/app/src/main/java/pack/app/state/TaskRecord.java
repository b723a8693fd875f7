package pack.app.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pack.api.TestResult;

/**
 * What a task depended on and gave when it last succeeded.
 *
 * @param confined whether it ran in the sandbox
 */
public record TaskRecord(List<Fact> facts, Lines lines, List<TestResult> tests, boolean confined) {
  private static final Fact.Kind[] KINDS = Fact.Kind.values();

  void write(Bytes.Writer out) {
    out.number(confined ? 1 : 0).number(facts.size());
    for (Fact fact : facts) {
      out.number(Arrays.binarySearch(KINDS, fact.kind())).text(fact.name()).digest(fact.digest());
    }
    switch (lines) {
      case Lines.Inline inline -> out.number(0).text(inline.text());
      case Lines.Filed filed -> out.number(1).text(filed.name()).digest(filed.digest());
    }
    out.tests(tests);
  }

  static TaskRecord read(Bytes.Reader in) {
    boolean confined = in.number() == 1;
    var facts = new ArrayList<Fact>();
    for (int left = in.number(); left > 0; left--) {
      facts.add(new Fact(KINDS[in.number()], in.text(), in.digest()));
    }
    Lines lines =
        in.number() == 0 ? new Lines.Inline(in.text()) : new Lines.Filed(in.text(), in.digest());
    return new TaskRecord(facts, lines, in.tests(), confined);
  }
}
