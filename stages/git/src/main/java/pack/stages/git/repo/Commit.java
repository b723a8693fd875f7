package pack.stages.git.repo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a commit says of itself.
 *
 * @param parents those that it names, whether or not the repository has them
 * @param committer as {@code name <address>}
 * @param time when it was committed, in seconds since 1970
 */
public record Commit(Id id, List<Id> parents, String committer, long time, String subject) {
  private static final Pattern COMMITTER = Pattern.compile("committer (.*>) (\\d{1,18}) .*");

  static Commit parse(Id id, byte[] object) {
    String[] parts = new String(object, UTF_8).split("\n\n", 2);
    var parents = new ArrayList<Id>();
    String committer = "";
    long time = 0;
    for (String line : parts[0].split("\n", -1)) {
      Matcher committed = COMMITTER.matcher(line);
      if (line.startsWith("parent ")) {
        parents.add(new Id(line.substring("parent ".length())));
      } else if (committed.matches()) {
        committer = committed.group(1);
        time = Long.parseLong(committed.group(2));
      }
    }
    String subject = parts.length > 1 ? parts[1].strip().lines().findFirst().orElse("") : "";
    return new Commit(id, List.copyOf(parents), committer, time, subject);
  }

  /** As a line of {@code git log --oneline}. */
  public String describe() {
    return id.brief() + " " + subject;
  }
}
