package pack.stages.opencl.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import pack.api.Log;
import pack.api.PackException;
import pack.stages.opencl.expect.ExpectationFile;
import pack.stages.opencl.expect.ExpectationFile.Printed;

/** Collects output under {@code --update-expected}, until every platform has had its say. */
public final class Updates {
  private final Map<ExpectationFile, List<List<Printed>>> seen =
      new TreeMap<>(Comparator.comparing(ExpectationFile::path));

  /** Takes what the test of this file has printed. */
  synchronized void offer(ExpectationFile file, List<Printed> runs) {
    seen.computeIfAbsent(file, _ -> new ArrayList<>()).add(runs);
  }

  /** Rewrites the files that need it, and returns why some could not be. */
  public synchronized List<String> apply(Log log) throws IOException {
    var problems = new ArrayList<String>();
    for (var entry : seen.entrySet()) {
      try {
        if (entry.getKey().update(entry.getValue())) {
          log.line("Updated \"" + entry.getKey().shown() + "\"");
        }
      } catch (PackException e) {
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    return problems;
  }
}
