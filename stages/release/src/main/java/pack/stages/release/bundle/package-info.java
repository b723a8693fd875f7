/**
 * The {@code release} stage type. It checks that these very jars passed all their tests, then
 * writes a Maven repository, an archive, notes and a manifest. Nothing in them depends on the time,
 * the machine or the folder of the build.
 */
@NullMarked
package pack.stages.release.bundle;

import org.jspecify.annotations.NullMarked;
