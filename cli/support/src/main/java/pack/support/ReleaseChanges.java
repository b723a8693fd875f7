package pack.support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ServiceLoader;
import pack.api.Folders;
import pack.api.PackException;

/** Compares two releases for the notes of the newer. The jar of {@code api-diff} provides it. */
public interface ReleaseChanges {
  static ReleaseChanges load() {
    return ServiceLoader.load(ReleaseChanges.class, ReleaseChanges.class.getClassLoader())
        .findFirst()
        .orElseThrow(() -> new PackException("this installation of pack lacks api-diff"));
  }

  /**
   * Sections of Markdown at the second level, with the breaking changes first. Each folder has a
   * manifest; where one lacks a jar, the text says that it was not compared.
   */
  String markdown(Path older, Path newer, Folders folders) throws IOException;
}
