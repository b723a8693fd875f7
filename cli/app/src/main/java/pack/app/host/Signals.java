package pack.app.host;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/**
 * Handles signals through {@code sun.misc.Signal}. The JDK supports it for this use, but the
 * compiler warns of every mention and cannot be told not to, so it is called by name.
 */
public final class Signals {
  private Signals() {}

  /**
   * Runs an action on a thread of its own whenever the signal arrives.
   *
   * @param name such as {@code INT}
   * @return what puts the earlier handler back
   */
  public static Runnable handle(String name, Runnable action) {
    try {
      Class<?> signals = Class.forName("sun.misc.Signal");
      Class<?> handlers = Class.forName("sun.misc.SignalHandler");
      Object signal = signals.getConstructor(String.class).newInstance(name);
      Method handle = signals.getMethod("handle", signals, handlers);
      Object handler =
          Proxy.newProxyInstance(
              Signals.class.getClassLoader(),
              new Class<?>[] {handlers},
              (_, method, arguments) -> {
                if (method.getDeclaringClass() == Object.class) {
                  return method.invoke(action, arguments);
                }
                action.run();
                return null;
              });
      Object earlier = handle.invoke(null, signal, handler);
      return () -> {
        try {
          handle.invoke(null, signal, earlier);
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException("cannot restore the handler of SIG" + name, e);
        }
      };
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot handle SIG" + name, e);
    }
  }
}
