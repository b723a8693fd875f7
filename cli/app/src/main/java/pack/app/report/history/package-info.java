/** What outlives a run: the past runs and commits in logs/runs/, and {@code pack diff}. */
@NullMarked
package pack.app.report.history;

import org.jspecify.annotations.NullMarked;
