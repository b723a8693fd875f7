package pack.app.shortcut;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import pack.api.Observation;
import pack.api.PackException;
import pack.api.Processes;
import pack.app.disk.FileTrees;
import pack.app.disk.Sightings;
import pack.app.host.Ahead;
import pack.app.state.Digest;

/** Keeps what a run has looked at besides files, and looks at it again. */
final class Observations {
  private record Kept(Observation observation, Digest found) {}

  private Observations() {}

  /** Empty if one of them cannot be kept. */
  static Optional<ByteBuffer> write(List<Sightings.Observed> observed) {
    var kept = new ArrayList<Kept>();
    for (var one : new LinkedHashSet<>(observed)) {
      kept.add(new Kept(one.observation(), Digest.of(one.found())));
    }
    return Codec.write(kept);
  }

  /** Makes them all at once, in a folder that it then removes. */
  static boolean hold(ByteBuffer written, Processes processes, Path scratch)
      throws IOException, InterruptedException {
    List<?> kept;
    try {
      kept = (List<?>) Codec.read(written);
    } catch (ReflectiveOperationException _) {
      return false;
    }
    if (kept.isEmpty()) {
      return true;
    }
    FileTrees.delete(scratch);
    var looks = new ArrayList<Ahead<Boolean>>();
    for (Object one : kept) {
      Path own = scratch.resolve(Integer.toString(looks.size()));
      looks.add(Ahead.start(() -> holds((Kept) one, processes, own)));
    }
    boolean all = true;
    for (Ahead<Boolean> look : looks) {
      all &= look.get();
    }
    FileTrees.delete(scratch);
    return all;
  }

  private static boolean holds(Kept kept, Processes processes, Path scratch) {
    try {
      String now = kept.observation.make(processes, Files.createDirectories(scratch));
      return Digest.of(now).isSame(kept.found);
    } catch (IOException | InterruptedException | PackException _) {
      // The run that follows says what is wrong.
      return false;
    }
  }
}
