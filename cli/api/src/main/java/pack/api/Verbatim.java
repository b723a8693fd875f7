package pack.api;

/** Text from the pipeline file in which vars are not substituted. */
public record Verbatim(String text) {}
