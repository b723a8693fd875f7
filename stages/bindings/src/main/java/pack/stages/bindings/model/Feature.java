package pack.stages.bindings.model;

import java.util.List;

/** A version of an API, as what it adds to the one before and what it takes away. */
public record Feature(
    String name, String api, String version, List<Names> requires, List<Names> removes) {}
