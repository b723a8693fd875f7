package pack.api;

/**
 * A command-line option that is short for a setting, and replaces the pipeline's value.
 *
 * @param flag the option, such as {@code --platform}
 * @param setting the component of the settings record
 * @param label the value's name in the help; empty for a switch, which sets {@code true}. An option
 *     with a value may be repeated where the setting is a list.
 */
public record SettingOption(String flag, String setting, String label, String description) {}
