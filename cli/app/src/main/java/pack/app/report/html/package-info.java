/** report.html: one page that needs no other file and runs no script. */
@NullMarked
package pack.app.report.html;

import org.jspecify.annotations.NullMarked;
