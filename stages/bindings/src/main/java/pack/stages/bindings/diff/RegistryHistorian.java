package pack.stages.bindings.diff;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import pack.api.Folders;
import pack.api.Historian;
import pack.api.PackException;
import pack.api.Workspace;
import pack.stages.bindings.scrape.ScrapeSettings;
import pack.support.Slashes;

/** Tells a failed run what a submodule's move did to the registries that the pipeline reads. */
public final class RegistryHistorian implements Historian {
  @Override
  public List<Account> explain(Workspace workspace, Move move) throws IOException {
    Folders folders = workspace.folders();
    Path submodule = folders.resolve(move.path());
    List<Path> files =
        workspace.instances(ScrapeSettings.class).stream()
            .flatMap(scrape -> scrape.settings().registries().stream())
            .map(folders::resolve)
            .filter(file -> file.startsWith(submodule))
            .distinct()
            .toList();
    var accounts = new ArrayList<Account>();
    for (Path file : files) {
      String name = Slashes.within(submodule, file);
      try {
        Optional<Side> before = Side.at(file, name, move.from(), workspace);
        account(name, before, Side.at(file, name, move.to(), workspace)).ifPresent(accounts::add);
      } catch (PackException e) {
        List<String> why = List.of(String.valueOf(e.getMessage()));
        accounts.add(new Account("API of " + name + ": it cannot be compared", why));
      }
    }
    return accounts;
  }

  private static Optional<Account> account(String name, Optional<Side> before, Optional<Side> after)
      throws IOException {
    String title = "API of " + name + ": ";
    if (before.isEmpty() && after.isEmpty()) {
      return Optional.empty();
    } else if (before.isEmpty() || after.isEmpty()) {
      return Optional.of(
          new Account(title + "the file is " + (after.isEmpty() ? "gone" : "new"), List.of()));
    } else if (Files.mismatch(before.get().path(), after.get().path()) < 0) {
      return Optional.empty();
    }
    List<Change> changes =
        Comparison.between(before.get().registries(_ -> {}), after.get().registries(_ -> {}));
    return Optional.of(
        new Account(
            title + Format.summary(changes),
            changes.stream()
                .sorted(Comparator.comparing(change -> !change.breaking()))
                .map(RegistryHistorian::line)
                .toList()));
  }

  private static String line(Change change) {
    var line = new StringJoiner("; ", ": ", "").setEmptyValue("");
    change.details().forEach(detail -> line.add(detail.text()));
    return Format.oneLine(
        (change.breaking() ? "[BREAKING] " : "")
            + String.join(" ", change.action().label(), change.kind().label(), change.name())
            + line);
  }
}
