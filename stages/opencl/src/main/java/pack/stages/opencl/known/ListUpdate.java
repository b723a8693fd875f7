package pack.stages.opencl.known;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import pack.api.Folders;
import pack.api.Log;
import pack.api.TestResult;
import pack.api.TestResult.Standing;
import pack.api.TestResult.Status;
import pack.support.TextFile;

/**
 * Makes the lists say what a run found. A test that did not run on a platform keeps there what it
 * had, and so does every line that is still true.
 */
public final class ListUpdate {
  private final Path folder;
  private final Folders folders;
  private final List<? extends Subject> platforms;
  private final List<ListFile> lists;
  private final Map<Subject, Map<String, Status>> found = new LinkedHashMap<>();
  private final Map<Path, List<String>> texts = new TreeMap<>();

  /** Reads the lists as they are now. {@code platforms} are all of this machine's. */
  public ListUpdate(Path folder, List<? extends Subject> platforms, Folders folders)
      throws IOException {
    this.folder = folder;
    this.folders = folders;
    this.platforms = platforms;
    lists = ListFile.in(folder, folders);
  }

  /** Rewrites the files that need it, and says which. */
  public void apply(List<TestResult> results, Log log) throws IOException {
    var wanted = new LinkedHashMap<Subject, Set<String>>();
    for (Subject platform : platforms) {
      wanted.put(platform, enter(platform, results));
    }
    var kept = new HashMap<Subject, Set<String>>();
    for (ListFile list : lists) {
      if (list.topic() == ListFile.Topic.FAILS) {
        revise(list, wanted, kept);
      }
    }
    wanted.forEach((platform, failures) -> {
      failures.removeAll(kept.getOrDefault(platform, Set.of()));
      failures.forEach(line -> own(platform, ListFile.Topic.FAILS).add(line));
      requireNonNull(found.get(platform))
          .forEach((test, status) -> {
            if (status == Status.FLAKY) {
              String literal = test.replaceAll("[\\\\.+*?()|\\[\\]{}^$]", "\\\\$0");
              own(platform, ListFile.Topic.FLAKES).add("^" + literal + "$");
            }
          });
    });
    write(log);
  }

  /** Notes what the run showed on a platform, and returns a line for each failure. */
  private Set<String> enter(Subject platform, List<TestResult> results) {
    Known known = Known.of(lists, platform);
    var statuses = new TreeMap<String, Status>();
    var failures = new TreeSet<String>();
    for (TestResult test : results) {
      // A failure that is not known by now could not start, and no list may cover that.
      boolean tells =
          test.standing() == Standing.KNOWN
              || (test.status() == Status.PASSED && test.standing() == Standing.PLAIN);
      if (tells && test.platform().equals(platform.name()) && !known.isFlaky(test.name())) {
        statuses.put(test.name(), test.status());
        Kind.of(test.status()).ifPresent(kind -> failures.add(kind.line(test.name())));
      }
    }
    found.put(platform, statuses);
    return failures;
  }

  /** Takes out the lines that the run has shown to be wrong for a platform of the list. */
  private void revise(
      ListFile list, Map<Subject, Set<String>> wanted, Map<Subject, Set<String>> kept) {
    List<? extends Subject> served = platforms.stream().filter(list::isFor).toList();
    var replaced = new HashMap<Integer, Optional<String>>();
    for (Entry entry : list.entries()) {
      var failure = (Entry.Failure) entry;
      var kinds = new LinkedHashMap<Subject, Optional<Kind>>();
      for (Subject platform : served) {
        Status status = requireNonNull(found.get(platform)).get(failure.test());
        kinds.put(platform, status == null ? Optional.of(failure.kind()) : Kind.of(status));
      }
      Set<Optional<Kind>> distinct = Set.copyOf(kinds.values());
      Optional<Kind> common = distinct.size() == 1 ? distinct.iterator().next() : Optional.empty();
      if (!served.isEmpty() && !common.equals(Optional.of(failure.kind()))) {
        replaced.put(failure.line(), common.map(kind -> kind.line(failure.test())));
      }
      kinds.forEach((platform, kind) -> {
        if (common.isPresent()) {
          kept.computeIfAbsent(platform, _ -> new HashSet<>())
              .add(common.get().line(failure.test()));
        } else if (kind.isPresent()) {
          // The platforms of this list now differ, so each gets a line in a list of its own.
          requireNonNull(wanted.get(platform)).add(kind.get().line(failure.test()));
        }
      });
    }
    if (!replaced.isEmpty()) {
      var lines = new ArrayList<String>();
      for (int i = 0; i < list.lines().size(); i++) {
        replaced.getOrDefault(i + 1, Optional.of(list.lines().get(i))).ifPresent(lines::add);
      }
      texts.put(list.path(), lines);
    }
  }

  /** The lines of a list that is for this platform alone. */
  private List<String> own(Subject platform, ListFile.Topic topic) {
    List<Subject> alone = List.of(platform);
    for (ListFile list : lists) {
      if (list.topic() == topic && platforms.stream().filter(list::isFor).toList().equals(alone)) {
        return texts.computeIfAbsent(list.path(), _ -> new ArrayList<>(list.lines()));
      }
    }
    String name =
        platform.shortNames().stream()
            .filter(pattern ->
                pattern.equals(ListFile.fileName(pattern))
                    && platforms.stream()
                        .filter(any -> any.matches(pattern))
                        .toList()
                        .equals(alone))
            .findFirst()
            .orElse(ListFile.fileName(platform.name()));
    Path file = folder.resolve(name + topic.suffix());
    return texts.computeIfAbsent(file, _ -> new ArrayList<>(linesOf(file)));
  }

  private List<String> linesOf(Path file) {
    return lists.stream()
        .filter(list -> list.path().equals(file))
        .flatMap(list -> list.lines().stream())
        .toList();
  }

  private void write(Log log) throws IOException {
    for (var file : texts.entrySet()) {
      if (Files.notExists(file.getKey())) {
        Files.createDirectories(folder);
        Files.createFile(file.getKey());
      }
      TextFile.rewrite(
          file.getKey(),
          file.getValue().stream().map(line -> line + "\n").collect(Collectors.joining()));
      log.note("Updated \"" + folders.show(file.getKey()) + "\"");
    }
  }
}
