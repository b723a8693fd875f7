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
    @Doc("Files that it writes, and folders, which end in a slash.") List<String> outputs,
    @Doc("Environment variables to set.") Map<String, String> env,
    @Doc("Inherited environment variables whose change makes the command stale.")
        List<String> watchEnv,
    @Doc("The working folder; by default that of the pipeline file.") Optional<String> dir) {}
