package pack.stages.bindings.diff;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pack.api.Folders;
import pack.support.Markup;
import pack.support.ReleaseChanges;

/** Writes the part of the release notes that says what has changed. */
public final class ReleaseNotes implements ReleaseChanges {
  @Override
  public String markdown(Path older, Path newer, Folders folders) throws IOException {
    ReleaseFolder before = ReleaseFolder.open(older, folders.show(older));
    var missing = new ArrayList<String>();
    List<Section> sections =
        ReleaseFolder.open(newer, "the new release").changesSince(before, missing::add);
    String since = " since " + Markup.markdown(before.manifest().release()) + "\n";
    var text = new StringBuilder();
    for (String jar : missing) {
      text.append("\nThe Java API of " + Markup.markdown(jar));
      text.append(" is not compared, since the copy of the earlier release lacks that file.\n");
    }
    if (Section.all(sections).stream().anyMatch(Change::breaking)) {
      text.append("\n## Breaking changes" + since);
      sections.forEach(section -> text.append(Format.markdown(section.only(Change::breaking))));
    }
    for (Section section : sections) {
      text.append("\n## " + Markup.markdown(section.module()) + since + "\n" + rest(section));
    }
    return text.toString();
  }

  private static String rest(Section section) {
    List<Change> changes = section.changes();
    if (!changes.isEmpty() && changes.getFirst().kind() == Change.Kind.MODULE) {
      return changes.getFirst().breaking()
          ? "No longer released. **This breaks its users.**\n"
          : "New in this release.\n";
    }
    List<Change> harmless = section.only(change -> !change.breaking()).changes();
    return Format.summary(changes) + "\n" + Format.markdown(new Section("", harmless));
  }
}
