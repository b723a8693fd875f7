package pack.stages.bindings.model;

/**
 * Why a command cannot be bound as its registry has it. Whether that matters is known only once a
 * module's fixers and its selection have been applied.
 *
 * @param place a line of the registry, such as {@code cl.xml:12}. It names no folder, so that the
 *     model is the same wherever the registry lies.
 */
public record Flaw(String registry, String command, String place, String reason) {}
