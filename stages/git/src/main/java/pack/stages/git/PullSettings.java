package pack.stages.git;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import pack.api.Doc;
import pack.api.Located;

/** The settings of {@code git-submodules}. */
public record PullSettings(
    @Doc("The submodules that are not simply pinned, by path.")
        Map<String, Located<Follow>> submodules,
    @Doc("Take the tip of its branch for every pinned submodule.") boolean latest,
    @Doc("The deadline of one fetch; 10m by default.") Optional<Duration> fetchTimeout,
    @Doc("How often a fetch is repeated after a network failure; 2 by default.")
        Optional<Integer> fetchRetries,
    @Doc("For each https host, the name of the environment variable that holds its token.")
        Map<String, String> tokens) {
  public PullSettings {
    if (fetchRetries.orElse(0) < 0) {
      throw new IllegalArgumentException("fetchRetries cannot be negative");
    }
    if (!tokens.values().stream().allMatch(name -> name.matches("[A-Z_][A-Z0-9_]*"))) {
      throw new IllegalArgumentException(
          "under tokens, give the name of an environment variable in capitals, not the token");
    }
  }

  static PullSettings defaults() {
    return new PullSettings(Map.of(), false, Optional.empty(), Optional.empty(), Map.of());
  }

  /** A branch that a submodule follows in place of its pin. */
  public record Follow(
      @Doc("The branch of the submodule's own repository to follow.") String branch,
      @Doc("Makes the submodule a fork: what to merge into that branch.")
          Optional<Upstream> merge) {}

  /** The repository that a fork was made from. */
  public record Upstream(
      @Doc("Its URL. A relative one is resolved as in .gitmodules.") String url,
      @Doc("The branch to merge.") String branch) {}
}
