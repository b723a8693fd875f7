package pack.app.pipeline;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Doc;
import pack.api.Located;
import pack.yaml.Tree;

/** The pipeline file as it is written. */
record Document(
    @Doc("The version of this format: 1.") Optional<Located<Integer>> version,
    @Doc("Values and lists for ${name}, which --var overrides.") Map<String, Tree> vars,
    @Doc("Jars with more stage types; those in plugins/ need no listing.")
        List<Located<String>> plugins,
    @Doc("The parts of the project, for each: modules.") Map<String, ModuleEntry> modules,
    @Doc("The stages, by name.") Map<String, Tree> stages) {
  /** An entry under {@code modules}. */
  record ModuleEntry(
      @Doc("The modules that it is built on.") List<Located<String>> uses,
      @Doc("Jars that it needs: paths, or names of libraries that pack ships.")
          List<Located<String>> libraries) {}

  /** An entry under {@code stages}. */
  record StageEntry(
      @Doc("The stage type.") Located<String> type,
      @Doc("One line for pack list.") Optional<String> description,
      @Doc("Stages or instances that run first, and are selected with this one.")
          List<Located<String>> needs,
      @Doc("Stages or instances that run first if they are selected.") List<Located<String>> after,
      @Doc("If false, the stage runs only when it is named or needed.") Optional<Boolean> default_,
      @Doc("The type's settings.") Optional<Tree> with,
      @Doc("The instances: a list of names, a mapping to their own settings, or \"modules\".")
          Optional<Tree> each,
      @Doc("Globs. The stage has one task for each file that they match, with ${file} and ${stem}.")
          List<Tree> eachFile,
      @Doc("Globs to take out of eachFile and of the setting inputs.") List<Tree> exclude,
      @Doc(
              "If true, the stage runs even if those that it comes after have failed, and gets PACK_STATUS.")
          boolean always,
      @Doc("How long each task may take, such as 10m.") Optional<Duration> timeout,
      @Doc("How often a failed task is tried again.") Optional<Located<Integer>> retries) {}
}
