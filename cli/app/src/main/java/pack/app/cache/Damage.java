package pack.app.cache;

import java.io.IOException;

/** A cache gave something other than what was put there. The message names the thing. */
final class Damage extends IOException {
  Damage(String thing) {
    super(thing);
  }
}
