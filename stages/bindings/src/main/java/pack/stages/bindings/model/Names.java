package pack.stages.bindings.model;

import java.util.List;

/**
 * What one {@code <require>} or {@code <remove>} lists, each name once.
 *
 * @param api the only API that it applies to, or empty
 * @param profile the only profile that it applies to, or empty
 */
public record Names(
    String api,
    String profile,
    List<String> commands,
    List<String> enumerants,
    List<String> types) {}
