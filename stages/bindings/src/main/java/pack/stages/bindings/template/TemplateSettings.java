package pack.stages.bindings.template;

import java.util.List;
import pack.api.Doc;
import pack.stages.bindings.select.Choice;

/** The settings of a {@code template} stage. */
public record TemplateSettings(
    @Doc("The APIs, profiles, versions and extensions to generate. By default, everything.")
        List<Choice> select) {}
