package pack.stages.opencl.suite;

import java.io.IOException;
import java.nio.file.Path;
import javax.lang.model.SourceVersion;
import javax.tools.SimpleJavaFileObject;
import pack.api.Folders;
import pack.support.TextFile;

/** A test's source file. Its name may be anything, although the compiler names a class after it. */
final class Source extends SimpleJavaFileObject {
  private final String shown;
  private final String text;

  private Source(String name, String shown, String text) {
    super(Path.of("/").resolve(name + ".java").toUri(), Kind.SOURCE);
    this.shown = shown;
    this.text = text;
  }

  static Source read(Path file, Folders folders) throws IOException {
    String shown = folders.show(file);
    String stem = file.getFileName().toString().replaceAll("\\.java$", "");
    boolean fit = SourceVersion.isName(stem) && !stem.contains(".");
    return new Source(fit ? stem : "_" + Slug.of(stem), shown, TextFile.read(file, shown));
  }

  String shown() {
    return shown;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return getName().endsWith("/" + simpleName + kind.extension) || !simpleName.contains("-");
  }
}
