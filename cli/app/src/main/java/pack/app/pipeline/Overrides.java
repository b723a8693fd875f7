package pack.app.pipeline;

import java.util.Map;
import pack.yaml.Tree;

/**
 * What the command line lays over the pipeline file.
 *
 * @param settings by stage type, the settings that its options have set
 */
public record Overrides(Map<String, String> vars, Map<String, Tree.Entries> settings) {}
