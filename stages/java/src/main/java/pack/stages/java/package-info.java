/**
 * The {@code javac} stage type: compiles folders of Java sources with the JDK's compiler, in pack's
 * own process, into a jar whose bytes depend on those sources alone.
 */
@NullMarked
package pack.stages.java;

import org.jspecify.annotations.NullMarked;
