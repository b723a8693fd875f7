package pack.yaml;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Shorthand;

/**
 * The YAML forms that a settings type accepts: the one description behind both binding and the JSON
 * Schema.
 *
 * @param keys the keys of its mapping form, if it is a record
 * @param shorthands its {@link Shorthand} methods
 */
public record Shape(Map<String, RecordComponent> keys, Map<Form, Method> shorthands) {
  /** The kinds of YAML node. */
  public enum Form {
    SCALAR,
    LIST,
    MAPPING
  }

  private static final ClassValue<Shape> KNOWN =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return inspect(type);
        }
      };

  public static Shape of(Class<?> type) {
    return KNOWN.get(type);
  }

  private static Shape inspect(Class<?> type) {
    var keys = new LinkedHashMap<String, RecordComponent>();
    if (type.isRecord()) {
      for (RecordComponent component : type.getRecordComponents()) {
        keys.put(key(component.getName()), component);
      }
    }
    var shorthands = new EnumMap<Form, Method>(Form.class);
    for (Method method : type.getDeclaredMethods()) {
      if (method.getParameterCount() == 1 && method.isAnnotationPresent(Shorthand.class)) {
        Class<?> taken = method.getParameterTypes()[0];
        shorthands.put(
            taken == List.class ? Form.LIST : taken == Map.class ? Form.MAPPING : Form.SCALAR,
            method);
      }
    }
    return new Shape(keys, shorthands);
  }

  /** A component named {@code default_} stands for the key that Java reserves. */
  static String key(String component) {
    return component.endsWith("_") ? component.substring(0, component.length() - 1) : component;
  }

  public static boolean isRequired(RecordComponent component) {
    Class<?> type = component.getType();
    return type != List.class
        && type != Map.class
        && type != Optional.class
        && type != boolean.class;
  }
}
