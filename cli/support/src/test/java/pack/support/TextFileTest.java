package pack.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFileTest {
  @TempDir Path folder;

  @Test
  void anEditorsMarksAreHiddenFromTheReaderAndKeptByARewrite() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "\uFEFFone\r\ntwo\r\n");
    assertThat(TextFile.read(file, "a")).isEqualTo("one\ntwo\n");
    TextFile.rewrite(file, "three\n");
    assertThat(Files.readString(file)).isEqualTo("\uFEFFthree\r\n");
  }

  @Test
  void anotherEncodingIsRefusedByName() throws IOException {
    Path file = Files.write(folder.resolve("a"), new byte[] {'c', (byte) 0xE9});
    assertThatThrownBy(() -> TextFile.read(file, "a")).hasMessageStartingWith("a: the file is not");
  }
}
