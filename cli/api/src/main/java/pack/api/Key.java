package pack.api;

import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.regex.Pattern;

/**
 * The one encoding of typed values, for {@link Task.Builder#dependsOn}. Two values that differ have
 * different keys, and a value has the same key in every run and in every copy of the workspace.
 */
public final class Key {
  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          RecordComponent[] components = type.getRecordComponents();
          for (RecordComponent component : components) {
            component.getAccessor().setAccessible(true);
          }
          return components;
        }
      };

  private final Folders folders;
  private final StringBuilder out = new StringBuilder();

  private Key(Folders folders) {
    this.folders = folders;
  }

  /**
   * Encodes a text, number, boolean, enum, {@code Duration}, {@code Path} or {@code Pattern}, or a
   * record, {@code Optional}, collection or map of these. Order counts wherever the collection has
   * one. A {@link Place} does not count, so that a comment above a setting reruns nothing.
   *
   * @throws IllegalArgumentException for any other type, which could not be told from its like
   */
  public static String of(Object value, Folders folders) {
    var key = new Key(folders);
    key.add(value);
    return key.out.toString();
  }

  private void add(Object value) {
    switch (value) {
      case String text -> atom('s', text);
      case Collection<?> items -> group('[', items, items instanceof SequencedCollection);
      case Map<?, ?> map -> {
        var pairs = new ArrayList<List<?>>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          pairs.add(List.of(entry.getKey(), entry.getValue()));
        }
        group('{', pairs, map instanceof SequencedMap);
      }
      case Optional<?> optional ->
          group('?', optional.isPresent() ? List.of(optional.get()) : List.of(), true);
      case Place _ -> out.append('@');
      case Record record -> {
        atom('r', record.getClass().getName());
        group('(', components(record), true);
      }
      case Path path -> atom('p', portable(path));
      case Enum<?> constant ->
          atom('e', constant.getDeclaringClass().getName() + "." + constant.name());
      case Pattern pattern -> atom('x', pattern.flags() + " " + pattern.pattern());
      case Number _, Boolean _, Duration _ ->
          atom('v', value.getClass().getSimpleName() + " " + value);
      default -> throw new IllegalArgumentException(value.getClass() + " cannot be part of a key");
    }
  }

  private void atom(char tag, String text) {
    out.append(tag).append(text.length()).append(':').append(text);
  }

  private void group(char tag, Collection<?> items, boolean ordered) {
    out.append(tag);
    if (ordered) {
      for (Object item : items) {
        add(item);
      }
    } else {
      var keys = new ArrayList<String>();
      for (Object item : items) {
        keys.add(of(item, folders));
      }
      Collections.sort(keys);
      keys.forEach(out::append);
    }
    out.append(';');
  }

  private static List<Object> components(Record record) {
    var values = new ArrayList<Object>();
    for (RecordComponent component : COMPONENTS.get(record.getClass())) {
      try {
        values.add(component.getAccessor().invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException("cannot read " + component, e);
      }
    }
    return values;
  }

  private String portable(Path path) {
    if (path.startsWith(folders.home())) {
      return "home " + folders.home().relativize(path);
    }
    return path.startsWith(folders.root())
        ? "root " + folders.root().relativize(path)
        : "path " + path;
  }
}
