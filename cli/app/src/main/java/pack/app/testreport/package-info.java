/**
 * Test results for their readers: the matrix on the console, JUnit XML for CI servers, one HTML
 * page for people, and {@code pack merge-reports}. All of it works from a {@link
 * pack.app.report.Report} alone.
 */
@NullMarked
package pack.app.testreport;

import org.jspecify.annotations.NullMarked;
