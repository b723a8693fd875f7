package pack.stages.bindings.descriptions;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Observation;
import pack.api.Work;
import pack.support.Folder;

/** A folder of Khronos's text, which lies in a submodule that may not be checked out. */
record TextFolder(Path path) implements Observation.Direct {
  enum State {
    THERE,
    NOT_CHECKED_OUT,
    MISSING
  }

  Input input() {
    return Input.of(path).ifPresent();
  }

  @Override
  public String get() throws IOException {
    return state().name();
  }

  /** A plain clone leaves a submodule's folder there, and empty. */
  State state() throws IOException {
    Path existing = path;
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.getParent());
    }
    if (Folder.isEmpty(existing)) {
      return State.NOT_CHECKED_OUT;
    }
    return Files.isDirectory(path) ? State.THERE : State.MISSING;
  }

  /** The wanted files that are directly in it. If there are none, the log says why. */
  List<Path> files(Predicate<Path> wanted, Work work, Folders folders) throws IOException {
    List<Path> files =
        work.files(input()).stream()
            .filter(f -> path.equals(f.getParent()))
            .filter(wanted)
            .toList();
    String shown = "\"" + folders.show(path) + "\"";
    if (!files.isEmpty()) {
      work.log().line("Reading " + shown);
    } else if (state() == State.NOT_CHECKED_OUT) {
      work.log().line(shown + " is not checked out: using the module's own descriptions");
    } else {
      String problem = state() == State.THERE ? " has no text to read" : " is not a folder";
      work.log().warning(shown + problem + ". Correct the path, or run the stage PullUpstream.");
    }
    return files;
  }
}
