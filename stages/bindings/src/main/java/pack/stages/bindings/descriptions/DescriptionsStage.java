package pack.stages.bindings.descriptions;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.BadSetting;
import pack.api.Doc;
import pack.api.Folders;
import pack.api.Instance;
import pack.api.Product;
import pack.api.Step;
import pack.api.Task;
import pack.support.CachedStage;

/** Writes {@code out/src/<Module>}, and lists of descriptions under {@code logs/descriptions}. */
public final class DescriptionsStage extends CachedStage<DescriptionsStage.Settings> {
  /** Where Khronos's text is. A module's own files are found by its name. */
  public record Settings(
      @Doc("A folder with the AsciiDoc sources of the OpenCL API specification.")
          Optional<String> specification,
      @Doc("A folder with OpenGL reference pages in DocBook.") Optional<String> refpages) {}

  public DescriptionsStage() {
    super("descriptions", Settings.class);
  }

  @Override
  public List<Product.Made> products(Settings settings, Instance instance) {
    return List.of(Product.SOURCES.at(instance.name(), Product.SOURCES.usualPath(instance.name())));
  }

  @Override
  public List<Step> plan(Settings settings, Instance instance) {
    if (instance.name().isEmpty()) {
      throw new BadSetting("each", "a descriptions stage needs \"each\", with modules as its keys");
    }
    Folders folders = instance.folders();
    var places =
        new Places(
            instance.name(),
            instance.product(Product.GENERATED, instance.name()),
            instance.product(Product.MODEL, instance.name()),
            folders,
            settings.specification().map(path -> new TextFolder(folders.resolve(path))),
            settings.refpages().map(path -> new TextFolder(folders.resolve(path))));
    Task.Builder task =
        Task.unnamed()
            .reads(List.of(places.generated(), places.model(), places.own()))
            .writes(places.documented())
            .writes(places.lists());
    for (TextFolder folder :
        Stream.concat(places.specification().stream(), places.refpages().stream()).toList()) {
      task.reads(folder.input())
          .dependsOn("state of the folder " + folder.path().getFileName(), folder);
    }
    return List.of(task.does(work -> new Describing(places, work).run()));
  }
}
