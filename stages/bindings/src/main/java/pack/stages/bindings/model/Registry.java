package pack.stages.bindings.model;

import java.util.List;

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

  public Registry withEnumerants(List<Enumerant> other) {
    return new Registry(
        name, typedefs, handles, structs, callbacks, other, groups, commands, features, extensions);
  }

  public Registry withCommands(List<Function> other) {
    return new Registry(
        name,
        typedefs,
        handles,
        structs,
        callbacks,
        enumerants,
        groups,
        other,
        features,
        extensions);
  }

  public Registry withProviders(List<Feature> versions, List<Extension> extended) {
    return new Registry(
        name,
        typedefs,
        handles,
        structs,
        callbacks,
        enumerants,
        groups,
        commands,
        versions,
        extended);
  }
}
