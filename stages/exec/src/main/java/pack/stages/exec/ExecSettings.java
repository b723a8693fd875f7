package pack.stages.exec;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Doc;
import pack.support.RunSetting;

/** The settings of an {@code exec} stage. */
public record ExecSettings(
    @Doc("A line for sh -c, which gets vars as environment variables; or a list of arguments.")
        RunSetting run,
    @Doc("Files, folders and globs that the command reads. With none, it always runs.")
        List<String> inputs,
    @Doc("Globs to take out of inputs and eachFile.") List<String> exclude,
    @Doc("Files that it writes, and folders, which end in a slash.") List<String> outputs,
    @Doc("A file in make's format, in which the command lists what it read.")
        Optional<String> depfile,
    @Doc("If true, the output folders are emptied before the command runs.") boolean fresh,
    @Doc("If true, outputs come from the cache when the command and its inputs were seen before.")
        boolean cache,
    @Doc("The shell for a line: a name, or all the words that come before the line.")
        List<String> shell,
    @Doc("Environment variables to set.") Map<String, String> env,
    @Doc("Inherited environment variables whose change makes the command stale.")
        List<String> watchEnv,
    @Doc("The working folder; by default that of the pipeline file.") Optional<String> dir) {}
