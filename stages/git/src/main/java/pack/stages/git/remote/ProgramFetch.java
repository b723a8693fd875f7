package pack.stages.git.remote;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pack.api.Exit;
import pack.stages.git.remote.Transfer.Cause;
import pack.stages.git.remote.Transfer.Failure;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Program;
import pack.stages.git.repo.ProgramRepo;

/** One attempt at a {@link Transfer} by the git program, under the deadline. */
record ProgramFetch(ProgramRepo repo, Address address, Network network) {
  /** Git shows the headers of an answer only in its trace, from which it leaves logins out. */
  private static final Map<String, String> TRACE =
      Map.of("GIT_TRACE_CURL", "1", "GIT_TRACE_CURL_NO_DATA", "1");

  private static final Pattern RETRY_AFTER =
      Pattern.compile("(?i)<= Recv header: Retry-After:(.*)");
  private static final String TOKEN_HELPER =
      "!f() { printf 'username=%s\\npassword=%s\\n' \"$PACK_GIT_USER\" \"$PACK_GIT_TOKEN\"; }; f";

  /** The program, allowed onto the network and given the token for this remote. */
  Program online(Duration limit) {
    Program git = repo.git().online(limit);
    Optional<Credentials.Found> token = token();
    if (token.isEmpty()) {
      return git;
    }
    String key = "credential." + address.uri().setPath("").setUser(null) + ".helper";
    Address.Login login = token.get().login();
    // The empty entry sets the user's own helpers aside, which would store the token.
    return git.withConfig(key, "")
        .withConfig(key, TOKEN_HELPER)
        .withEnv(Map.of("PACK_GIT_USER", login.user(), "PACK_GIT_TOKEN", login.password()));
  }

  private Optional<Credentials.Found> token() {
    return address.isHttp()
        ? new Credentials(repo, address, network).token(address.uri())
        : Optional.empty();
  }

  /**
   * Returns what was chosen.
   *
   * @param url before {@code insteadOf}, which git applies itself
   */
  Map<String, Id> run(Transfer transfer, String url) throws IOException {
    long start = System.nanoTime();

    var offered = new TreeMap<String, Id>();
    ask(url, network.timeout(), "", "ls-remote", transfer.patterns())
        .lines()
        .map(line -> line.split("\t", 2))
        .forEach(ref -> offered.put(ref[1], new Id(ref[0])));
    Map<String, Id> chosen = transfer.choice().apply(offered);
    if (chosen.isEmpty()) {
      return chosen;
    }
    String fetch =
        "fetch -q --no-tags --no-prune --no-write-fetch-head --refmap= --stdin"
            + (transfer.depth() == Remote.WHAT_IS_NEW ? "" : " --depth=" + transfer.depth());
    String ids = chosen.values().stream().map(id -> id + "\n").collect(Collectors.joining());
    ask(url, network.timeout().minusNanos(System.nanoTime() - start), ids, fetch, List.of());
    return chosen;
  }

  /** A partial clone has its filter under the name origin. Any other name keeps the URL private. */
  private String remote(String url) {
    return url.equals(repo.config().getString("remote", "origin", "url")) ? "origin" : "pack-fetch";
  }

  private String ask(String url, Duration limit, String input, String words, List<String> refs)
      throws IOException {
    Program.Result result =
        online(limit)
            .withEnv(TRACE)
            .withConfig("remote.pack-fetch.url", url)
            .feed(input, words + " " + remote(url), refs.toArray());
    if (result.exit().succeeded()) {
      return result.text();
    }
    throw result.exit() instanceof Exit.TimedOut
        ? Failure.timedOut(network.timeout())
        : diagnose(result);
  }

  private Failure diagnose(Program.Result result) {
    String said = result.complaint();
    String host = address.uri().getHost();
    if (said.matches(".*could not read (Username|Password).*")) {
      return new Failure(Cause.LASTING, new Credentials(repo, address, network).missing(host));
    }
    if (said.matches(".*(Authentication failed|error: 403).*")) {
      return new Failure(
          Cause.LASTING,
          host + " refused the login" + token().map(found -> " from " + found.source()).orElse(""));
    }
    boolean lasting =
        !address.uri().isRemote()
            || said.matches(".*(not found|does not appear to be a git repository|certificate).*");
    Optional<Duration> pause =
        RETRY_AFTER
            .matcher(result.err())
            .results()
            .findFirst()
            .flatMap(header -> RetryAfter.parse(header.group(1), Instant.now()));
    return Failure.recognize(said, address)
        .orElse(new Failure(lasting ? Cause.LASTING : Cause.PASSING, said, pause));
  }
}
