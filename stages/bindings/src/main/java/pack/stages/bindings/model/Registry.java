package pack.stages.bindings.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One XML file. Every list is in the file's order.
 *
 * @param name the prefix of its enumerants, such as {@code CL} or {@code GLX}
 * @param enumerants a name occurs twice only if its value depends on the API
 */
public record Registry(
    String name,
    List<Typedef> typedefs,
    List<String> handles,
    List<Struct> structs,
    List<Function> callbacks,
    List<Enumerant> enumerants,
    List<Group> groups,
    List<Function> commands,
    List<Feature> features,
    List<Extension> extensions) {

  /** The names of its commands, then those of its enumerants. */
  public Stream<String> names() {
    return Stream.concat(commands.stream().map(Function::name), enumerantNames());
  }

  public Stream<String> enumerantNames() {
    return enumerants.stream().map(Enumerant::name).distinct();
  }

  /** The API of its first version, such as {@code gl}, which is the one it is mainly about. */
  public String firstApi() {
    return features.isEmpty() ? "" : features.getFirst().api();
  }

  /** The commands and enumerants that the newest version of its first API has in a profile. */
  public Set<String> namesIn(String profile) {
    var names = new HashSet<String>();
    for (Feature feature : features) {
      if (feature.api().equals(firstApi())) {
        Names.of(feature.requires(), firstApi(), profile::equals).forEach(names::add);
        Names.of(feature.removes(), firstApi(), profile::equals).forEach(names::remove);
      }
    }
    return names;
  }

  public Registry withTypes(List<Struct> data, List<Function> calls) {
    return new Registry(
        name, typedefs, handles, data, calls, enumerants, groups, commands, features, extensions);
  }

  public Registry withItems(List<Function> calls, List<Enumerant> values) {
    return new Registry(
        name, typedefs, handles, structs, callbacks, values, groups, calls, features, extensions);
  }

  public Registry withGroups(List<Group> sets) {
    return new Registry(
        name,
        typedefs,
        handles,
        structs,
        callbacks,
        enumerants,
        sets,
        commands,
        features,
        extensions);
  }

  public Registry withProviders(List<Feature> versions, List<Extension> added) {
    return new Registry(
        name, typedefs, handles, structs, callbacks, enumerants, groups, commands, versions, added);
  }
}
