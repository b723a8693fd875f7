package pack.stages.opencl.dispatch;

import pack.stages.opencl.run.Column;

/** The command line that a failure prints, for the user to paste into a shell. */
final class RerunLine {
  private RerunLine() {}

  /** The line that runs a row again. {@code stage} is empty if the pipeline has only one. */
  static String of(String stage, Column column, String test) {
    return "pack exec"
        + (stage.isEmpty() ? "" : " --stage " + quoted(stage))
        + (column.seat().isEmpty() ? "" : " --platform " + quoted(column.name()))
        + (test.startsWith("-") ? " --test=" : " --test ")
        + quoted(test);
  }

  /** Double quotes where they will do, since cmd knows no others. */
  static String quoted(String word) {
    if (word.matches("[\\w./:=+,-]+")) {
      return word;
    }
    return word.matches("[^\"$`\\\\!%]*")
        ? '"' + word + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
