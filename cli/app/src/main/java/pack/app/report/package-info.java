/**
 * All that a run writes for people and programs. The runner hands its findings to a {@link
 * pack.app.report.Reporter} as plain data, and each package below this one writes one kind of
 * thing.
 */
@NullMarked
package pack.app.report;

import org.jspecify.annotations.NullMarked;
