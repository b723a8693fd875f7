package pack.stages.release.site;

import java.util.List;
import java.util.Optional;
import pack.api.Doc;

/** The settings of a {@code site} stage. */
public record SiteSettings(
    @Doc("The modules to document, in the order of the navigation. Default: all.")
        List<String> modules,
    @Doc("The site's name. Default: Reference.") Optional<String> title) {}
