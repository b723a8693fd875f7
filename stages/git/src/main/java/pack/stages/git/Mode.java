package pack.stages.git;

import java.util.Optional;

/** Which commit a submodule should be at. */
sealed interface Mode {
  /** The state after a successful update. It names no commit, since it goes into LastPack.log. */
  String describe();

  /** The commit that the superproject records. */
  record Pinned() implements Mode {
    @Override
    public String describe() {
      return "at its pinned commit";
    }
  }

  /** The tip of a branch; if none is named, of the remote's default branch. */
  record Track(Optional<String> branch) implements Mode {
    String ref() {
      return branch.map(name -> "refs/heads/" + name).orElse("HEAD");
    }

    @Override
    public String describe() {
      return "at the tip of " + branch.map(name -> '"' + name + '"').orElse("the default branch");
    }
  }

  /** A fork's branch, with upstream's merged into it. */
  record Fork(String branch, String upstreamUrl, String upstreamBranch) implements Mode {
    @Override
    public String describe() {
      return "on \"" + branch + "\", with upstream's \"" + upstreamBranch + "\" merged";
    }
  }
}
