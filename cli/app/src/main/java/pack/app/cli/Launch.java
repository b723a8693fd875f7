package pack.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.app.host.Host;
import pack.app.watch.Watch;

/**
 * What a start of pack is given from outside.
 *
 * @param folder the working folder
 * @param home pack's distribution
 * @param checkout the checkout whose launcher started this pack, if one did
 * @param env the variables that say how and where to report; tasks always get the process's own
 * @param terminal whether {@code out} is one
 * @param watch what is told of the run, under {@code pack watch}
 */
record Launch(
    List<String> arguments,
    Path folder,
    Path home,
    Optional<Path> checkout,
    Map<String, String> env,
    boolean terminal,
    PrintWriter out,
    PrintWriter err,
    Optional<Watch> watch) {
  /** The start by bin/pack, which passes what it knows in system properties. */
  static Launch ofProcess(List<String> arguments) {
    String checkout = System.getProperty("pack.checkout", "");
    return new Launch(
        arguments,
        Path.of("").toAbsolutePath(),
        Path.of(System.getProperty("pack.home")),
        checkout.isEmpty() ? Optional.empty() : Optional.of(Path.of(checkout)),
        System.getenv(),
        Host.current().prepareTerminal(),
        writer(FileDescriptor.out),
        writer(FileDescriptor.err),
        Optional.empty());
  }

  /** This start again, as one run of {@code pack watch}. */
  Launch watchedBy(Watch by, List<String> words) {
    return new Launch(words, folder, home, checkout, env, terminal, out, err, Optional.of(by));
  }

  /** The arguments as logs and reports may show them. */
  List<String> shownArguments() {
    var shown = new ArrayList<String>();
    for (String word : arguments) {
      shown.add(CacheOptions.withoutLogin(word));
    }
    return shown;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)));
  }
}
