package pack.stages.java;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.api.Folders;

/**
 * The {@code options} of a stage, with each search path made absolute, since the compiler runs in
 * pack's process and knows nothing of the pipeline's folder.
 *
 * @param paths what the compiler may read because of them
 */
record Options(List<String> words, List<Path> paths) {
  private static final Pattern SEARCH =
      Pattern.compile(
          "(-p|-cp|-(?:class|source|processor)path|--(?:class|source|module|processor|processor-module)-path)(?:=(.*))?");

  static Options of(JavacSettings settings, Folders folders) {
    var words = new ArrayList<String>();
    var paths = new ArrayList<Path>();
    for (Iterator<String> given = settings.options().iterator(); given.hasNext(); ) {
      String word = given.next();
      Matcher option = SEARCH.matcher(word);
      if (option.matches() && (option.group(2) != null || given.hasNext())) {
        String search = option.group(2) == null ? given.next() : option.group(2);
        List<Path> entries =
            Stream.of(search.split(File.pathSeparator)).map(folders::resolve).toList();
        paths.addAll(entries);
        words.add(option.group(1));
        words.add(
            entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
      } else {
        words.add(word);
      }
    }
    return new Options(words, paths);
  }
}
