package pack.stages.bindings.diff;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.PackException;
import pack.api.Workspace;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.scrape.RegistryFile;
import pack.support.Repositories;

/**
 * One of the two things that are compared.
 *
 * @param shown as the user wrote it
 */
record Side(Form form, Path path, String shown) {
  /** A folder may have an at sign in its name, and so may a revision. */
  private static final Pattern AT_REVISION = Pattern.compile("(.+?\\.(?i:xml|json|jar)|.+)@(.+)");

  /** What it is. */
  enum Form {
    REGISTRY("a registry"),
    MODEL("a model"),
    JAR("a jar"),
    RELEASE("a release folder");

    final String phrase;

    Form(String phrase) {
      this.phrase = phrase;
    }

    static Form ofFile(String name) {
      String lower = name.toLowerCase(Locale.ROOT);
      return lower.endsWith(".json") ? MODEL : lower.endsWith(".jar") ? JAR : REGISTRY;
    }
  }

  /** Finds a file, a folder, or {@code FILE@REV} if nothing has that whole name. */
  static Side named(String argument, Workspace workspace) throws IOException {
    Path path = workspace.argument(argument);
    if (Files.isDirectory(path)) {
      return new Side(Form.RELEASE, path, argument);
    } else if (Files.isRegularFile(path)) {
      return new Side(Form.ofFile(argument), path, argument);
    } else if (Files.exists(path)) {
      throw new PackException(argument + ": this is not a plain file");
    }
    Matcher parts = AT_REVISION.matcher(argument);
    if (!parts.matches()) {
      throw new PackException(argument + ": there is no such file");
    }
    return at(workspace.argument(parts.group(1)), parts.group(1), parts.group(2), workspace)
        .orElseThrow(() -> new PackException(argument + ": that revision has no such file"));
  }

  /** A copy of a file as a commit has it; empty if that commit has none. */
  static Optional<Side> at(Path file, String shown, String revision, Workspace workspace)
      throws IOException {
    Optional<byte[]> content = Repositories.load().read(file, revision, workspace.processes());
    if (content.isEmpty()) {
      return Optional.empty();
    }
    Path copy =
        Files.write(Files.createTempFile(workspace.scratch(), "revision", ""), content.get());
    return Optional.of(new Side(Form.ofFile(shown), copy, shown + "@" + revision));
  }

  boolean hasRegistries() {
    return form == Form.REGISTRY || form == Form.MODEL;
  }

  List<Registry> registries(Consumer<String> notes) throws IOException {
    return form == Form.MODEL
        ? ModelFile.read(path, shown).registries()
        : List.of(RegistryFile.read(path, shown, notes));
  }
}
