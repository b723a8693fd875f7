/** {@code pack merge-reports}, which writes one report from those of several shards or hosts. */
@NullMarked
package pack.app.report.merge;

import org.jspecify.annotations.NullMarked;
