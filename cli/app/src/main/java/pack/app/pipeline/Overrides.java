package pack.app.pipeline;

import java.util.List;
import java.util.Map;
import pack.yaml.Tree;

/**
 * What the command line lays over the pipeline file.
 *
 * @param vars the values that each var was given, in order
 * @param settings by stage type, the settings that its options have set
 */
public record Overrides(Map<String, List<String>> vars, Map<String, Tree.Entries> settings) {}
