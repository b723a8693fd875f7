package pack.stages.bindings.scrape;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Feature;
import pack.stages.bindings.model.Names;
import pack.stages.bindings.model.Registry;

/** A Khronos XML registry, with the add-ons that extend it. */
public final class RegistryFile {
  private static final Pattern PREFIX = Pattern.compile("[a-z]+|[A-Z][A-Z0-9]*");

  private final Element root;

  private RegistryFile(Element root) {
    this.root = root;
  }

  /**
   * Reads one file.
   *
   * @param shown the file's name in messages
   * @param notes told of what is unknown, and of each item that is left out
   * @throws PackException if the file is missing, is no registry, or is past a limit
   */
  public static Registry read(Path file, String shown, Consumer<String> notes) throws IOException {
    RegistryFile parsed = parse(file, shown, notes);
    return parsed.read(new Omissions(parsed.name(), notes));
  }

  static RegistryFile parse(Path file, String shown, Consumer<String> notes) throws IOException {
    return new RegistryFile(XmlTree.read(file, shown, notes));
  }

  /** Whether this has the other's prefix, or has only extensions to the other's APIs. */
  boolean isAddOnTo(RegistryFile earlier) {
    if (prefix().isEmpty() || prefix().equals(earlier.prefix())) {
      return true;
    }
    List<String> apis = earlier.root.all("feature").stream().map(f -> f.get("api")).toList();
    return root.all("feature").isEmpty()
        && extensions().stream().flatMap(e -> e.supported().stream()).anyMatch(apis::contains);
  }

  /**
   * The two as one, so that each sees the other's types and enumerants.
   *
   * @throws PackException if they are two revisions of one registry
   */
  RegistryFile extendedBy(RegistryFile addOn) {
    if (!Collections.disjoint(versionNames(), addOn.versionNames())
        && !Collections.disjoint(commandLines().keySet(), addOn.commandLines().keySet())) {
      throw new PackException(
          "%s: an earlier registry defines %s too, with the same versions and commands. List only one."
              .formatted(addOn.root.place().file(), name()));
    }
    return new RegistryFile(root.followedBy(addOn.root));
  }

  Registry read(Omissions omissions) {
    Map<String, String> expressions = EnumerantReader.expressions(root);
    Registry declared = DeclarationReader.read(name(), root, expressions, omissions);
    var enumerants = new EnumerantReader(root, expressions, declared);
    enumerants.read(omissions);
    List<Feature> features = joined(root.all("feature")).map(RegistryFile::feature).toList();
    Registry registry =
        declared
            .withItems(declared.commands(), enumerants.enumerants())
            .withGroups(enumerants.groups())
            .withProviders(features, extensions());
    omissions.checkDefined(root, registry);
    return registry;
  }

  String name() {
    return prefix()
        .orElseThrow(() ->
            new PackException(root.place(), "the registry has no commands and no enumerants"));
  }

  /** Where each command is first defined. */
  Map<String, String> commandLines() {
    var lines = new LinkedHashMap<String, String>();
    root.all("commands", "command").forEach(c -> lines.putIfAbsent(c.declaredName(), c.line()));
    return lines;
  }

  /** The leading letters of the first name there is: CL_VERSION_1_0 and clFlush both give CL. */
  private Optional<String> prefix() {
    return Stream.of(
            versionNames().stream(), EnumerantReader.names(root), commandLines().keySet().stream())
        .flatMap(names -> names)
        .map(PREFIX::matcher)
        .filter(Matcher::lookingAt)
        .map(prefix -> prefix.group().toUpperCase(Locale.ROOT))
        .findFirst();
  }

  private List<String> versionNames() {
    return root.all("feature").stream().map(feature -> feature.require("name")).toList();
  }

  private List<Extension> extensions() {
    return joined(root.all("extensions", "extension")).map(RegistryFile::extension).toList();
  }

  /** A version or an extension that is written twice for the same APIs has the lists of both. */
  private static Stream<Element> joined(List<Element> providers) {
    var byName = new LinkedHashMap<List<String>, Element>();
    for (Element provider : providers) {
      byName.merge(
          List.of(provider.require("name"), provider.get("api"), provider.get("supported")),
          provider,
          Element::followedBy);
    }
    return byName.values().stream();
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
    return parent.all(tag).stream().map(RegistryFile::names).toList();
  }

  private static Names names(Element list) {
    List<String> commands = listed(list, "command");
    return new Names(
        list.get("api"), list.get("profile"), commands, listed(list, "enum"), listed(list, "type"));
  }

  private static List<String> listed(Element list, String tag) {
    return list.all(tag).stream().map(item -> item.require("name")).distinct().toList();
  }
}
