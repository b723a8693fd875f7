package pack.api;

/** A value from a YAML file, with the place where it starts. */
public record Located<T>(T value, Place place) {}
