package pack.stages.bindings.model;

/** Another name for a type. */
public record Typedef(String name, CType type) {}
