package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pack.api.Folders;
import pack.api.Product;
import pack.stages.release.Published;
import pack.support.Checksum;
import pack.support.TestVerdict;

/** Judges what the test stage concluded about a module. */
final class Verdicts {
  private Verdicts() {}

  static Path fileOf(Published module, ReleaseSettings settings) {
    Product.Finder products = module.asker().products();
    return products.find(Product.VERDICT, module.name(), settings.testedBy().orElse("")).getFirst();
  }

  /** The reasons not to release the module's jar as it is now. */
  static List<String> objections(TestVerdict verdict, Published module, Folders folders)
      throws IOException {
    if (verdict.version() != TestVerdict.VERSION) {
      return List.of("another version of pack ran its tests");
    }
    var reasons = new ArrayList<>(verdict.incomplete());
    if (!verdict.passed()) {
      reasons.add("its tests failed");
    } else if (verdict.tests() == 0 && reasons.isEmpty()) {
      reasons.add("no test ran");
    }
    if (verdict.jars().keySet().stream().map(folders::resolve).noneMatch(module.jar()::equals)) {
      reasons.add("its tests did not use " + folders.show(module.jar()));
    }
    for (var jar : verdict.jars().entrySet()) {
      Path file = folders.resolve(jar.getKey());
      if (!Files.isRegularFile(file) || !Checksum.SHA256.of(file).equals(jar.getValue())) {
        reasons.add(jar.getKey() + " has changed since its tests ran");
      }
    }
    return reasons;
  }
}
