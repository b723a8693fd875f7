package pack.stages.git.remote;

import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import pack.stages.git.repo.Git;

/**
 * What all the fetches of a run share.
 *
 * @param tokens for each host, the environment variable that holds its token
 * @param progress takes a line about each retry
 */
public record Network(
    Git git,
    Map<String, String> tokens,
    Duration timeout,
    int retries,
    Consumer<String> progress) {}
