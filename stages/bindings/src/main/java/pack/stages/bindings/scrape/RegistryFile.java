package pack.stages.bindings.scrape;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Feature;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Names;
import pack.stages.bindings.model.Registry;

/** Reads a Khronos XML registry. */
public final class RegistryFile {
  private RegistryFile() {}

  /**
   * Reads one file.
   *
   * @param shown the file's name in messages
   * @param notes told of what is unknown, and of each item that is left out
   * @throws PackException if the file is missing, is no registry, or is past a limit
   */
  public static Registry read(Path file, String shown, Consumer<String> notes) throws IOException {
    Element root = XmlTree.read(file, shown, notes);
    var omissions = new Omissions(notes);
    Map<String, String> expressions = EnumerantReader.expressions(root);
    Registry declared = DeclarationReader.read(root, expressions, omissions);
    var enumerants = new EnumerantReader(root, expressions, declared);
    enumerants.read(omissions);
    List<Feature> features = root.all("feature").stream().map(RegistryFile::feature).toList();
    var registry =
        new Registry(
            name(root, features, enumerants.enumerants(), declared.commands()),
            declared.typedefs(),
            declared.handles(),
            declared.structs(),
            declared.callbacks(),
            enumerants.enumerants(),
            enumerants.groups(),
            declared.commands(),
            features,
            root.all("extensions", "extension").stream().map(RegistryFile::extension).toList());
    omissions.checkDefined(registry);
    return registry;
  }

  /** The leading letters of the first name there is: CL_VERSION_1_0 and clFlush both give CL. */
  private static String name(
      Element root, List<Feature> features, List<Enumerant> enumerants, List<Function> commands) {
    return Stream.of(
            features.stream().map(Feature::name),
            enumerants.stream().map(Enumerant::name),
            commands.stream().map(Function::name))
        .flatMap(names -> names)
        .map(Pattern.compile("[a-z]+|[A-Z][A-Z0-9]*")::matcher)
        .filter(Matcher::lookingAt)
        .map(prefix -> prefix.group().toUpperCase(Locale.ROOT))
        .findFirst()
        .orElseThrow(() ->
            new PackException(root.place(), "the registry has no commands and no enumerants"));
  }

  private static Feature feature(Element feature) {
    String number = feature.require("number");
    if (!number.matches("\\d{1,6}(\\.\\d{1,6}){0,3}")) {
      throw new PackException(
          feature.place(), "a feature's number is a version such as 4.6, not \"" + number + "\"");
    }
    return new Feature(
        feature.require("name"),
        feature.require("api"),
        number,
        names(feature, "require"),
        names(feature, "remove"));
  }

  private static Extension extension(Element extension) {
    String supported = extension.get("supported");
    return new Extension(
        extension.require("name"),
        supported.isEmpty() ? List.of() : List.of(supported.split("\\|")),
        names(extension, "require"));
  }

  private static List<Names> names(Element parent, String tag) {
    var lists = new ArrayList<Names>();
    for (Element list : parent.all(tag)) {
      lists.add(
          new Names(
              list.get("api"),
              list.get("profile"),
              listed(list, "command"),
              listed(list, "enum"),
              listed(list, "type")));
    }
    return lists;
  }

  private static List<String> listed(Element list, String tag) {
    var names = new LinkedHashSet<String>();
    list.all(tag).forEach(item -> names.add(item.require("name")));
    return List.copyOf(names);
  }
}
