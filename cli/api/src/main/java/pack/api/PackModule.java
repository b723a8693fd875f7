package pack.api;

import java.nio.file.Path;
import java.util.List;

/**
 * An entry under {@code modules:}.
 *
 * @param uses the modules it uses, directly or not, each after those that it uses in turn
 * @param libraries the jars that it and those modules list under {@code libraries:}
 */
public record PackModule(String name, List<String> uses, List<Path> libraries) {}
