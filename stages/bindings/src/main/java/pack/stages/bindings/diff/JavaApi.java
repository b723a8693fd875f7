package pack.stages.bindings.diff;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.exception.JApiCmpException;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiConstructor;
import japicmp.model.JApiField;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiHasChangeStatus;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import japicmp.model.JApiReturnType;
import japicmp.model.JApiType;
import japicmp.util.ModifierHelper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javassist.CtField;
import pack.api.PackException;
import pack.stages.bindings.diff.Change.Action;
import pack.stages.bindings.diff.Change.Detail;
import pack.stages.bindings.diff.Change.Kind;

/**
 * Compares the public and protected parts of two jars. This is the one class that names japicmp, so
 * that the library is loaded only here. A change is breaking if it is so for sources or for classes
 * that are already compiled.
 */
final class JavaApi {
  private final List<Change> changes = new ArrayList<>();

  /**
   * One of the two jars.
   *
   * @param shown its name in messages
   * @param beside jars that may have its classes' supertypes
   */
  record Jar(Path file, String shown, List<Path> beside) {
    private List<String> classpath() {
      return Stream.concat(Stream.of(file), beside.stream()).map(Path::toString).toList();
    }

    private JApiCmpArchive archive() throws IOException {
      try (var _ = new ZipFile(file.toFile())) {
        return new JApiCmpArchive(file.toFile(), "");
      } catch (ZipException e) {
        throw new PackException(shown + ": this is not a readable jar: " + e.getMessage(), e);
      }
    }
  }

  private JavaApi() {}

  static List<Change> between(Jar older, Jar newer) throws IOException {
    JApiCmpArchive before = older.archive();
    JApiCmpArchive after = newer.archive();
    var options = new JarArchiveComparatorOptions();
    options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(older.classpath());
    options.setNewClassPath(newer.classpath());
    // The libraries that a jar uses are not at hand.
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
    var api = new JavaApi();
    try {
      new JarArchiveComparator(options).compare(before, after).forEach(api::addClass);
    } catch (JApiCmpException e) {
      throw new PackException(
          "cannot compare %s with %s: %s".formatted(older.shown(), newer.shown(), e.getMessage()),
          e);
    }
    return api.changes.stream().sorted(Change.ORDER).toList();
  }

  private void addClass(JApiClass type) {
    String name = type.getFullyQualifiedName();
    if (name.endsWith("-info")) {
      return;
    }
    var details = new ArrayList<>(details(type));
    if (existsInBoth(type) && isVisible(type.getAccessModifier().getOldModifier())) {
      details.addAll(details(type.getSuperclass()));
      type.getInterfaces().forEach(implemented -> details.addAll(details(implemented)));
      addMembers(type, name + ".");
    }
    add(Kind.CLASS, name, type, details.stream().distinct().toList());
  }

  private void addMembers(JApiClass type, String prefix) {
    for (JApiConstructor constructor : type.getConstructors()) {
      String name = type.getFullyQualifiedName() + parameters(constructor);
      add(Kind.CONSTRUCTOR, name, constructor, withParameters(constructor));
    }
    for (JApiMethod method : type.getMethods()) {
      var details = new ArrayList<>(withParameters(method));
      JApiReturnType result = method.getReturnType();
      details.addAll(details(result));
      if (existsInBoth(method) && !result.getOldReturnType().equals(result.getNewReturnType())) {
        boolean breaking = !method.isBinaryCompatible() || !method.isSourceCompatible();
        details.add(
            Detail.became(
                "result", result.getOldReturnType(), result.getNewReturnType(), breaking));
      }
      if (!ModifierHelper.isSynthetic(method)) {
        add(Kind.METHOD, prefix + method.getName() + parameters(method), method, details);
      }
    }
    for (JApiField field : type.getFields()) {
      var details = new ArrayList<>(details(field));
      JApiType held = field.getType();
      if (existsInBoth(field) && held.hasChanged()) {
        details.add(Detail.became("type", held.getOldValue(), held.getNewValue(), true));
      }
      // The compiler copies a constant into its callers, which japicmp does not count.
      Optional<Object> old = field.getOldFieldOptional().map(CtField::getConstantValue);
      Optional<Object> now = field.getNewFieldOptional().map(CtField::getConstantValue);
      if (existsInBoth(field) && old.isPresent() && !old.equals(now)) {
        details.add(Detail.became("value", old.get(), now.orElse("no constant"), true));
      }
      add(Kind.FIELD, prefix + field.getName(), field, details);
    }
  }

  private <T extends JApiHasChangeStatus & JApiHasAccessModifier & JApiCompatibility> void add(
      Kind kind, String name, T item, List<Detail> details) {
    if (!isVisible(item.getAccessModifier().getOldModifier())) {
      if (isVisible(item.getAccessModifier().getNewModifier())) {
        changes.add(
            new Change(
                kind, name, Action.ADDED, details.stream().filter(Detail::breaking).toList()));
      }
    } else if (item.getChangeStatus() == JApiChangeStatus.REMOVED) {
      // A member that has moved to a supertype is still there for its callers.
      if (kind == Kind.CLASS || !item.isBinaryCompatible() || !item.isSourceCompatible()) {
        changes.add(new Change(kind, name, Action.REMOVED, List.of()));
      }
    } else if (!details.isEmpty()) {
      changes.add(new Change(kind, name, Action.CHANGED, details));
    }
  }

  private static boolean isVisible(Optional<AccessModifier> access) {
    return access
        .filter(it -> it == AccessModifier.PUBLIC || it == AccessModifier.PROTECTED)
        .isPresent();
  }

  private static boolean existsInBoth(JApiHasChangeStatus item) {
    return item.getChangeStatus().isNotNewOrRemoved();
  }

  private static List<Detail> details(JApiCompatibility item) {
    return item.getCompatibilityChanges().stream()
        .map(change ->
            new Detail(
                change.getType().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                !change.isBinaryCompatible() || !change.isSourceCompatible()))
        .toList();
  }

  private static List<Detail> withParameters(JApiBehavior behavior) {
    return Stream.concat(Stream.of(behavior), behavior.getParameters().stream())
        .flatMap(part -> details(part).stream())
        .distinct()
        .toList();
  }

  private static String parameters(JApiBehavior behavior) {
    return behavior.getParameters().stream()
        .map(JApiParameter::getType)
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
