package pack.stages.release.site;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Key;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Task;
import pack.api.Work;
import pack.stages.release.Published;
import pack.support.Folder;
import pack.support.Plural;
import pack.support.Slashes;

/** The task that writes all guides. It is one task because they link to each other. */
record Guides(String title, List<Published> modules, Folders folders) {
  Task task() {
    Task.Builder task =
        Task.named("guides")
            .dependsOn("title", Key.of(title, folders))
            .dependsOn("modules", Key.of(modules.stream().map(Published::name).toList(), folders))
            .writes(file(Layout.HOME))
            .writes(file(Layout.STYLE))
            .reads(includable());
    for (Published module : modules) {
      task.reads(Input.of(module.guide()).ifPresent())
          .reads(Input.of(module.javadoc()))
          .writes(folder(module));
    }
    return task.does(this::run);
  }

  private List<Input> includable() {
    return modules.stream()
        .flatMap(module -> Samples.foldersOf(module).stream())
        .map(folder -> Input.of(folder).ifPresent())
        .toList();
  }

  private Outcome run(Work work) throws IOException {
    var guides = new ArrayList<Guide>();
    for (Published module : modules) {
      guides.add(Guide.read(module, work, folders));
    }
    var tested = new TreeSet<Path>();
    for (Input input : includable()) {
      work.files(input).forEach(file -> tested.add(folders.root().relativize(file)));
    }
    var samples = new Samples(tested, folders);
    var links = new Links(guides, new ApiIndex(modules, work, folders));
    var layout = new Layout(title, guides);
    int faults = 0;
    for (Guide guide : guides) {
      Path folder = work.output(folder(guide.module()));
      for (int index = 0; index < guide.pages().size(); index++) {
        Page page = guide.pages().get(index);
        var article = new Article(page, links, samples, work.log());
        Files.writeString(place(folder, page.target()), layout.page(guide, index, article.html()));
        faults += article.faults();
      }
      for (Path file : guide.attachments()) {
        Path target = place(folder, Guide.targetOf(file));
        if (Files.exists(target)) {
          throw new PackException(
              folders.show(file) + " has the name that the .md page beside it needs");
        }
        Files.copy(folders.root().resolve(file), target);
      }
      String pages = Plural.count(guide.pages().size(), "page");
      work.log().line("Guide to " + guide.module().name() + ": " + pages);
    }
    if (faults > 0) {
      return Outcome.failure("The guides have " + Plural.count(faults, "error"));
    }
    Files.writeString(work.output(file(Layout.HOME)), layout.home());
    try (InputStream style = requireNonNull(Guides.class.getResourceAsStream("style.css"))) {
      Files.write(work.output(file(Layout.STYLE)), style.readAllBytes());
    }
    work.log().line("Saved \"" + folders.show(Published.SITE.resolve(Layout.HOME)) + "\"");
    return Outcome.success();
  }

  /** Makes room in a guide's new folder for a target, which starts with "Module/guide". */
  private static Path place(Path folder, Path target) throws IOException {
    return Folder.makeFor(folder.resolve(target.subpath(2, target.getNameCount())));
  }

  private static Output file(Path name) {
    return Output.file(Slashes.of(Published.SITE.resolve(name)));
  }

  private static Output folder(Published module) {
    return Output.folder(Slashes.of(Published.SITE.resolve(Guide.targetOf(module.guide()))));
  }
}
