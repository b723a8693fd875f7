/**
 * The plugin interface. A {@link pack.api.Stage} turns its settings into {@link pack.api.Step}s;
 * the runner orders them, runs those that are stale and keeps their logs. A plugin may also add a
 * {@link pack.api.Subcommand} or a {@link pack.api.Checkup}. All three are found by {@link
 * java.util.ServiceLoader}.
 */
@NullMarked
package pack.api;

import org.jspecify.annotations.NullMarked;
