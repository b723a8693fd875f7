/** What is written and shown when a run has ended: the logs, the reports and the closing lines. */
@NullMarked
package pack.app.summary;

import org.jspecify.annotations.NullMarked;
