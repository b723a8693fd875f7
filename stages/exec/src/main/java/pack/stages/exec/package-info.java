/** The {@code exec} stage type, which runs any command. */
@NullMarked
package pack.stages.exec;

import org.jspecify.annotations.NullMarked;
