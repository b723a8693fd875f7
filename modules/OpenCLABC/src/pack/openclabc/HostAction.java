package pack.openclabc;

/** Code that a queue runs on the host. Whatever it throws fails its branch. */
@FunctionalInterface
public interface HostAction {
  /**
   * Does the work.
   *
   * @throws Exception to fail the branch
   */
  void run() throws Exception;
}
