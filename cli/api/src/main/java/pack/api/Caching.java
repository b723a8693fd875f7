package pack.api;

/**
 * Where the successes of tasks are kept, so that one whose key was seen before gets its outputs and
 * lines back without running. A cached task must do nothing but write its declared outputs.
 */
public enum Caching {
  NONE,
  /** In the workspace alone, since they say something about this machine. */
  LOCAL,
  /** In the shared cache too, if the run has one. Test results never go there. */
  SHARED
}
