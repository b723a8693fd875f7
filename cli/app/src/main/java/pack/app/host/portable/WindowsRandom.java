package pack.app.host.portable;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.SecureRandomSpi;
import java.security.Security;
import org.jspecify.annotations.Nullable;

/**
 * Makes the system's own random numbers the default, which the name of every temporary file needs.
 * The JDK's generator first lists the network adapters. That is slow, and under Wine it crashes.
 */
final class WindowsRandom extends Provider {
  private WindowsRandom() {
    super("pack", "1", "Windows-PRNG, ahead of the other generators");
    putService(
        new Service(this, "SecureRandom", "System", Generator.class.getName(), null, null) {
          @Override
          public Object newInstance(@Nullable Object unused) throws NoSuchAlgorithmException {
            return new Generator(SecureRandom.getInstance("Windows-PRNG"));
          }
        });
  }

  static void install() {
    Security.insertProviderAt(new WindowsRandom(), 1);
  }

  private static final class Generator extends SecureRandomSpi {
    private final SecureRandom system;

    Generator(SecureRandom system) {
      this.system = system;
    }

    @Override
    protected void engineSetSeed(byte[] seed) {
      system.setSeed(seed);
    }

    @Override
    protected void engineNextBytes(byte[] bytes) {
      system.nextBytes(bytes);
    }

    @Override
    protected byte[] engineGenerateSeed(int count) {
      return system.generateSeed(count);
    }
  }
}
