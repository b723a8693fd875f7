/** The files of logs/, with one class for each format. */
@NullMarked
package pack.app.report.files;

import org.jspecify.annotations.NullMarked;
