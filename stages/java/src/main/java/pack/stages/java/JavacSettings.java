package pack.stages.java;

import java.util.List;
import java.util.Optional;
import pack.api.Doc;

/** The settings of a {@code javac} stage. */
public record JavacSettings(
    @Doc("Folders of sources; their other files are resources. Default: out/src/<name>.")
        List<String> sources,
    @Doc("The jar to write. Default: out/lib/<name>.jar.") Optional<String> jar,
    @Doc("Jars, or globs of jars, to compile against, besides what the module uses.")
        List<String> classpath,
    @Doc("The Java version to compile for. Default: that of the JDK.") Optional<Integer> release,
    @Doc("The jar's Automatic-Module-Name. Default: the package that holds all the others.")
        Optional<String> moduleName,
    @Doc("The class that java -jar starts.") Optional<String> mainClass,
    @Doc("More options for javac, such as -Xlint:-serial.") List<String> options) {}
