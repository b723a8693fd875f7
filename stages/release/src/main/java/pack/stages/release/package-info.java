/**
 * What the {@code site} and {@code release} stage types share: which modules are published, and
 * where the other stages leave each module's files.
 */
@NullMarked
package pack.stages.release;

import org.jspecify.annotations.NullMarked;
