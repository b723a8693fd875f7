package pack.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import pack.app.cache.Address;
import pack.app.cache.Policy;

/** What the command line and the environment say of the cache. */
final class CacheOptions {
  private static final String SIZE = "PACK_CACHE_SIZE";

  private CacheOptions() {}

  /**
   * Empty if they say nothing, so that such a run loads none of the cache before it needs it.
   *
   * @param address that of {@code --cache}, where an empty one overrides the environment's
   */
  static Optional<Policy> of(
      Optional<String> address, boolean readOnly, Map<String, String> env, Path dir) {
    String where = address.orElse(env.getOrDefault("PACK_CACHE", "")).strip();
    String size = env.getOrDefault(SIZE, "");
    if (where.isEmpty() && size.isEmpty()) {
      return Optional.empty();
    }
    String said = env.getOrDefault("PACK_CACHE_READ_ONLY", "").strip().toLowerCase(Locale.ROOT);
    boolean writes = !readOnly && List.of("", "0", "false", "no", "off").contains(said);
    Policy policy = size.isEmpty() ? Policy.USUAL : Policy.USUAL.sized(size, SIZE);
    return Optional.of(where.isEmpty() ? policy : policy.sharing(Address.of(where, dir, !writes)));
  }

  /** A word of the command line or a message, less the login of any URL in it. */
  static String withoutLogin(String text) {
    return text.contains("@") ? text.replaceAll("://.*@", "://") : text;
  }
}
