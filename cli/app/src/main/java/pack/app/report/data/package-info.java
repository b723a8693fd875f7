/** What a run found, as plain records from which every report is written. */
@NullMarked
package pack.app.report.data;

import org.jspecify.annotations.NullMarked;
