package pack.app.disk;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.Folders;
import pack.app.host.Stat;

class DiskTest {
  @Test
  void aFolderThatGoesWhileItIsListedIsEmpty(@TempDir Path root) throws IOException {
    var disk = new Disk(new Layout(new Folders(root, root)));
    Path folder = Files.createDirectory(root.resolve("dead"));
    Stat seen = requireNonNull(disk.stat("dead"));
    Files.delete(folder);

    assertThat(disk.names("dead", seen)).isEmpty();
  }
}
