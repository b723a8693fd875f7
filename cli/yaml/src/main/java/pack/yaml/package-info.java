/**
 * Reads YAML into records, for the pipeline file and for the files that stages read. SnakeYAML
 * parses, {@link pack.yaml.Tree} keeps every scalar as text with its place, and databind binds by
 * the rules given at {@link pack.api.Stage}. Every error shows the lines around its cause.
 */
@NullMarked
package pack.yaml;

import org.jspecify.annotations.NullMarked;
