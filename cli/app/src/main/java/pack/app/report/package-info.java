/** The result of a run as data, and the forms in which it is written for machines. */
@NullMarked
package pack.app.report;

import org.jspecify.annotations.NullMarked;
