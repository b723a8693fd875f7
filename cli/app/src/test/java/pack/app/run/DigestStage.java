package pack.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Task;

/** A stage for tests. It sums its inputs up so coarsely that many edits leave its output alone. */
public final class DigestStage implements Stage<DigestStage.Settings> {
  /** With {@code folder}, the output is a folder whose one file is named after the sum. */
  public record Settings(List<String> inputs, String output, int salt, boolean folder) {}

  @Override
  public String type() {
    return "digest";
  }

  @Override
  public Class<Settings> settings() {
    return Settings.class;
  }

  @Override
  public List<Step> plan(Settings settings, Instance instance) {
    List<Input> inputs =
        settings.inputs.stream().map(input -> Input.of(input).ifPresent()).toList();
    var output = new Output(settings.output, settings.folder);
    return List.of(
        Task.unnamed()
            .reads(inputs)
            .writes(output)
            .does(work -> {
              int sum = settings.salt;
              for (Input input : inputs) {
                for (Path file : work.files(input)) {
                  sum =
                      sum * 31
                          + (instance.folders().show(file) + Files.readString(file)).hashCode();
                }
              }
              String text = Integer.toString(Math.floorMod(sum, 3));
              Path place = work.output(output);
              Files.writeString(settings.folder ? place.resolve(text) : place, text);
              work.log().line("Sum " + text);
              return Outcome.success();
            }));
  }
}
