package pack.stages.bindings.typed;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Located;
import pack.api.Shorthand;

/**
 * A module's {@code typed.yaml}, which docs/typed.md describes.
 *
 * @param registry the raw class that is wrapped, such as {@code CL}
 * @param needs commands without which the module's own typed sources do not compile
 * @param status the type of a result that is an error code; with none, errors are polled
 * @param throws_ the exception that {@code Errors} throws, for the doc comments
 * @param empty error codes that mean an empty list
 * @param booleans the C types that are true or false
 * @param constants the values of enumerants that the registry need not have
 * @param names the registry's classes of object, or pointer types, that become plain records
 * @param wrappers hand-written records around an integer, with the C types that they stand for
 * @param records each as {@code struct(Type name, ...)}
 * @param callbacks each as {@code Type name, ...}
 * @param methods by the class that has them
 */
public record Tables(
    Located<String> registry,
    List<String> needs,
    Optional<String> status,
    Optional<String> throws_,
    List<String> empty,
    List<String> booleans,
    Map<String, Located<String>> constants,
    Map<String, ObjectType> objects,
    Map<String, String> names,
    Map<String, GroupType> groups,
    Map<String, List<String>> wrappers,
    Map<String, Located<String>> records,
    Map<String, Located<String>> callbacks,
    Map<String, List<Located<Method>>> methods,
    List<QueryFamily> queries,
    Optional<Derive> derive) {

  /**
   * A handle with methods.
   *
   * @param extends_ another object type, whose retain and release it has unless it names its own
   * @param root whether each one has a function table of its own, which all its objects share
   */
  public record ObjectType(
      Optional<String> type,
      Optional<Located<String>> extends_,
      Optional<String> retain,
      Optional<String> release,
      boolean root,
      Optional<String> doc) {}

  /** Enumerants, by what follows {@code prefix} in their names. */
  public record GroupType(List<String> types, boolean bits, String prefix, List<String> members) {}

  /**
   * One method.
   *
   * @param first a Java statement that runs before the call
   * @param with a resource, as {@code try} declares one, that is open around the call
   * @param then one that runs after it has succeeded, and may use {@code result}
   */
  public record Method(
      String call,
      Optional<String> doc,
      Optional<String> first,
      Optional<String> with,
      Optional<String> then) {
    @Shorthand
    public static Method of(String call) {
      return new Method(
          call, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }
  }

  /**
   * The queries that one command answers.
   *
   * @param call the command with its slots up to the last three, where {@code query} marks the name
   * @param drop what is taken off an enumerant's start or end to name its method
   * @param any the name of a method that gives the bytes of any query
   * @param values the enumerants, by the C type of their values
   */
  public record QueryFamily(
      Located<String> on,
      Located<String> call,
      List<String> drop,
      Optional<String> any,
      Map<String, List<Located<String>>> values) {}

  /**
   * Asks for a static method for each command, shaped by what the registry says of it.
   *
   * @param into the class that gets them
   * @param prefix what is taken off a command's name; in capitals, off an enumerant's
   * @param profile commands and enumerants that this profile lacks stay raw
   * @param extensions the starts of the names of the extensions to take
   * @param supported an extension must also support this API
   * @param suffixes taken off a group's name, if no other group has the shorter one
   * @param rename Java names for the registry's groups
   * @param offsets names of {@code void*} parameters that are offsets into a bound buffer
   * @param raw commands that get no method
   * @param groups those to emit even if no method uses them
   * @param first by command, a Java statement that runs before the call
   */
  public record Derive(
      String into,
      String prefix,
      Optional<String> profile,
      List<String> extensions,
      Optional<String> supported,
      List<String> suffixes,
      Map<String, String> rename,
      List<String> offsets,
      List<String> raw,
      List<String> groups,
      Map<String, String> first) {}
}
