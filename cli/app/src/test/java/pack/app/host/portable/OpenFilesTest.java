package pack.app.host.portable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenFilesTest {
  @TempDir Path folder;

  @Test
  void aFileThatIsHeldForAMomentIsChangedAfterwards() throws IOException {
    Path file = Files.createFile(folder.resolve("held"));
    var refusals =
        List.of(new FileSystemException("held"), new AccessDeniedException("held")).iterator();
    OpenFiles.outwait(
        file,
        () -> {
          if (refusals.hasNext()) {
            throw refusals.next();
          }
          Files.delete(file);
        });
    assertThat(file).doesNotExist();
  }

  @Test
  void anotherErrorIsPassedOnAsItIs() {
    Path file = folder.resolve("absent");
    assertThatThrownBy(() -> OpenFiles.outwait(file, () -> Files.delete(file)))
        .isInstanceOf(NoSuchFileException.class);
  }
}
