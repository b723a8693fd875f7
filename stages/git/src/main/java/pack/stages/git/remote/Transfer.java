package pack.stages.git.remote;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pack.api.Exit;
import pack.stages.git.repo.Id;

/**
 * One request to a remote: to list some refs, and to send the objects of those that are then
 * chosen.
 *
 * @param patterns the refs to list; a server may list more
 * @param choice picks from what is listed. A commit that is wanted by its id has that for its name.
 */
record Transfer(List<String> patterns, int depth, UnaryOperator<Map<String, Id>> choice) {
  /** Why an attempt failed, which decides whether another is worth making. */
  enum Cause {
    /** The network or the server may recover. */
    PASSING,
    /** The server understood and said no, as for a commit that it does not offer. */
    DECLINED,
    LASTING
  }

  /** A failed attempt. */
  static final class Failure extends IOException {
    final Cause kind;

    /** How long the server asks to be left alone. */
    final transient Optional<Duration> pause;

    Failure(Cause kind, String message) {
      this(kind, message, Optional.empty());
    }

    Failure(Cause kind, String message, Optional<Duration> pause) {
      super(message);
      this.kind = kind;
      this.pause = pause;
    }

    static Failure timedOut(Duration limit) {
      return new Failure(
          Cause.PASSING,
          "it " + new Exit.TimedOut(limit).describe() + " (the setting fetchTimeout)");
    }

    /** The failures that read alike from JGit and from git. */
    static Optional<Failure> recognize(String said, Address address) {
      if (said.matches("(?s).*(not our ref|not valid|unadvertised).*")) {
        return Optional.of(new Failure(Cause.DECLINED, said));
      }
      if (said.matches("(?s).*(Permission denied|Host key verification failed).*")
          && !address.isHttp()) {
        return Optional.of(
            new Failure(
                Cause.LASTING,
                said
                    + ". pack never prompts: ssh needs the host in known_hosts, and a key that is in an agent or has no passphrase"));
      }
      return Optional.empty();
    }
  }
}
