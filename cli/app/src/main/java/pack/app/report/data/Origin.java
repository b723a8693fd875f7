package pack.app.report.data;

import java.util.Map;

/**
 * When, where and on what a run ran. What is not known is empty.
 *
 * @param started in UTC, such as {@code 2026-03-01T02:00:07Z}
 * @param command the command line, without its secrets
 * @param commit that of the project
 * @param submodules the commit of each, by its path from the workspace's root
 * @param full whether all the pipeline's tests were selected
 */
public record Origin(
    String started,
    String host,
    String command,
    String commit,
    Map<String, String> submodules,
    boolean full) {
  public static final Origin UNKNOWN = new Origin("", "", "", "", Map.of(), false);
}
