package pack.stages.bindings.model;

import java.util.List;

/** Enumerants that belong together, and whether they are bits that combine. */
public record Group(String name, boolean bits, List<String> members) {}
