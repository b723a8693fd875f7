package pack.stages.bindings.model;

import java.util.List;

/**
 * The registries of one module.
 *
 * @param baseline whether they are the module's own stand-ins for upstream's
 */
public record Model(boolean baseline, List<Registry> registries, List<Flaw> flaws) {}
