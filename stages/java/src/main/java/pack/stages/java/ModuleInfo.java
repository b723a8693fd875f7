package pack.stages.java;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.ModuleAttribute;
import java.lang.classfile.attribute.ModuleMainClassAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.constant.ClassDesc;
import java.lang.constant.ModuleDesc;
import java.lang.constant.PackageDesc;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.AccessFlag;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Writes the module-info.class of a jar whose sources declare no module. The classes are compiled
 * on the class path first, so nothing that compiles without a module fails because of one.
 */
final class ModuleInfo {
  static final String FILE = "module-info.class";

  /** A class as a descriptor or a generic signature names it. */
  private static final Pattern TYPE = Pattern.compile("L([\\w/$]+)[;<]");

  private final Set<String> packages = new TreeSet<>();
  private final Set<String> referenced = new HashSet<>();
  private final Map<String, AccessFlag> required = new TreeMap<>();
  private final List<String> obstacles = new ArrayList<>();
  private int version;

  /** Reads a jar's entries, and the jars that they were compiled against. */
  ModuleInfo(Map<String, Path> entries, List<Path> classpath) throws IOException {
    for (var entry : entries.entrySet()) {
      if (entry.getKey().endsWith(".class")) {
        read(ClassFile.of().parse(entry.getValue()));
      } else if (entry.getKey().startsWith("META-INF/services/")) {
        obstacles.add("it provides a service");
      }
    }
    if (referenced.contains("java/util/ServiceLoader")) {
      obstacles.add("it looks for a service");
    }
    if (version < ClassFile.JAVA_9_VERSION) {
      obstacles.add("it is compiled for a Java without modules");
    }
    if (packages.contains("")) {
      obstacles.add("it has a class in no package");
    }
    Set<String> used = referenced.stream().map(ModuleInfo::packageOf).collect(Collectors.toSet());
    for (ModuleReference system : ModuleFinder.ofSystem().findAll()) {
      if (!Collections.disjoint(system.descriptor().packages(), used)) {
        required.put(system.descriptor().name(), AccessFlag.TRANSITIVE);
      }
    }
    required.put("java.base", AccessFlag.MANDATED);
    for (Path jar : classpath) {
      require(jar);
    }
  }

  private void read(ClassModel type) {
    version = type.majorVersion();
    packages.add(packageOf(type.thisClass().asInternalName()));
    for (PoolEntry entry : type.constantPool()) {
      if (entry instanceof ClassEntry named) {
        referenced.add(named.asInternalName());
      } else if (entry instanceof Utf8Entry text) {
        TYPE.matcher(text.stringValue()).results().forEach(found -> referenced.add(found.group(1)));
      }
    }
  }

  private static String packageOf(String internalName) {
    return internalName.substring(0, Math.max(0, internalName.lastIndexOf('/'))).replace('/', '.');
  }

  /** A named module cannot read the class path, where users may keep a jar that is no module. */
  private void require(Path jar) throws IOException {
    try (var archive = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
      JarEntry declaration = archive.getJarEntry(FILE);
      if (declaration == null) {
        obstacles.add("it uses " + jar.getFileName() + ", which has none");
        return;
      }
      String name = ModuleDescriptor.read(archive.getInputStream(declaration)).name();
      required.put(
          name, hasOnlyAnnotations(archive) ? AccessFlag.STATIC_PHASE : AccessFlag.TRANSITIVE);
    } catch (ZipException | InvalidModuleDescriptorException e) {
      obstacles.add("it uses " + jar.getFileName() + ", which is no module: " + e.getMessage());
    }
  }

  /** A program runs without such a library. */
  private static boolean hasOnlyAnnotations(JarFile archive) throws IOException {
    for (JarEntry entry : archive.versionedStream().toList()) {
      if (entry.getName().matches("[^-]*\\.class")
          && !ClassFile.of()
              .parse(archive.getInputStream(entry).readAllBytes())
              .flags()
              .has(AccessFlag.ANNOTATION)) {
        return false;
      }
    }
    return true;
  }

  /** Why a module of this name would work less well than an automatic one. */
  Optional<String> obstacle(String name) {
    return required.containsKey(name)
        ? Optional.of("it uses another module named " + name)
        : obstacles.stream().findFirst();
  }

  /** An open module that exports every package, as an automatic one does. */
  byte[] bytes(String name, Optional<String> mainClass) {
    ModuleAttribute module =
        ModuleAttribute.of(
            ModuleDesc.of(name),
            builder -> {
              builder.moduleFlags(AccessFlag.OPEN);
              required.forEach(
                  (other, how) -> builder.requires(ModuleDesc.of(other), how.mask(), null));
              packages.forEach(own -> builder.exports(PackageDesc.of(own), 0));
            });
    return ClassFile.of()
        .buildModule(
            module,
            builder -> {
              builder.withVersion(version, 0);
              mainClass.ifPresent(
                  main -> builder.with(ModuleMainClassAttribute.of(ClassDesc.of(main))));
            });
  }
}
