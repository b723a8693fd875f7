package pack.stages.bindings.scrape;

import java.util.List;
import java.util.Optional;
import pack.api.Doc;

/** The settings of a {@code khronos-xml} stage. */
public record ScrapeSettings(
    @Doc("The XML registries that make up the model.") List<String> registries,
    @Doc("What to read instead while the submodules are not checked out.")
        Optional<Baseline> baseline) {
  /** Registries of the module's own, for a clone without submodules. */
  public record Baseline(
      @Doc("The registries to read instead.") List<String> use,
      @Doc("The folders that must all exist and be empty.") List<String> whenEmpty) {
    public Baseline {
      if (use.isEmpty() || whenEmpty.isEmpty()) {
        throw new IllegalArgumentException("a baseline needs both \"use\" and \"whenEmpty\"");
      }
    }
  }
}
