package support;

import java.util.function.ToLongFunction;

/**
 * Finds commands among the exports of a library. That is the one which the system property {@code
 * <package>.library} names, or else the one called as the last part of this package's name.
 */
public class DefaultLoader {
  private static volatile ToLongFunction<String> chosen;

  static final Addresses ADDRESSES =
      new Addresses() {
        @Override
        long find(String command) {
          ToLongFunction<String> lookup = chosen;
          if (lookup != null) {
            return lookup.applyAsLong(command);
          }
          String name = DefaultLoader.class.getPackageName();
          String[] names =
              Native.libraryNames(System.mapLibraryName(name.substring(name.lastIndexOf('.') + 1)));
          return Native.exported(Native.library(names), names, command);
        }
      };

  DefaultLoader() {}

  /** From now on finds commands through {@code lookup}, which gives an address or 0. */
  public static void load(ToLongFunction<String> lookup) {
    chosen = lookup;
    ADDRESSES.forget();
  }
}
