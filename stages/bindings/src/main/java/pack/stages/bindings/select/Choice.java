package pack.stages.bindings.select;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Doc;
import pack.api.Located;
import pack.api.Shorthand;

/** One API to generate. */
public record Choice(
    @Doc("The API as the registry names it, such as gl, gles2, glx, wgl, egl or opencl.")
        Located<String> api,
    @Doc("A profile such as core or compatibility. By default nothing is removed.")
        Optional<Located<String>> profile,
    @Doc("The newest version to take. By default, the newest there is.")
        Optional<Located<String>> version,
    @Doc("The extensions to take; a name may end in *. By default all, and with [] none.")
        Optional<List<Located<String>>> extensions) {
  /** Reads glad's notation, {@code api[:profile][=version]}. */
  @Shorthand
  public static Choice of(Located<String> text) {
    Matcher parts = Pattern.compile("(\\w+)(?::(\\w+))?(?:=([\\d.]+))?").matcher(text.value());
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "expected api[:profile][=version], such as gl:core=4.6, not \"" + text.value() + "\"");
    }
    return new Choice(
        new Located<>(parts.group(1), text.place()),
        Optional.ofNullable(parts.group(2)).map(word -> new Located<>(word, text.place())),
        Optional.ofNullable(parts.group(3)).map(word -> new Located<>(word, text.place())),
        Optional.empty());
  }
}
