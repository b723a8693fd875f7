import java.lang.foreign.GroupLayout;
import java.lang.foreign.UnionLayout;
import java.lang.reflect.Field;

/** Prints the layouts of struct classes as assertions, for a C compiler to judge. */
final class Layouts {
  private Layouts() {}

  public static void main(String[] classes) throws ReflectiveOperationException {
    for (String name : classes) {
      Class<?> struct = Class.forName(name);
      var layout = (GroupLayout) struct.getField("LAYOUT").get(null);
      String tag = layout instanceof UnionLayout ? "union " : "struct ";
      String type = (name.startsWith("pack.longs") ? tag : "") + struct.getSimpleName();
      holds("sizeof(" + type + ")", layout.byteSize());
      holds("_Alignof(" + type + ")", layout.byteAlignment());
      for (Field field : struct.getFields()) {
        if (field.getName().startsWith("OFFSET_")) {
          holds(
              "offsetof(" + type + ", " + field.getName().substring("OFFSET_".length()) + ")",
              field.getLong(null));
        }
      }
    }
  }

  private static void holds(String expression, long value) {
    System.out.println("_Static_assert(" + expression + " == " + value + ", \"\");");
  }
}
