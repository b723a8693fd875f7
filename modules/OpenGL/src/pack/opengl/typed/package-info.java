/**
 * OpenGL's core profile with a type for each class of object and each group of enumerants, and with
 * arrays, strings and exceptions. The commands are the static methods of {@link
 * pack.opengl.typed.Gl}.
 *
 * <p>Each asks {@code glGetError} after its call. Once a program is right, {@code
 * -Dpack.opengl.checks=false} saves that, and the checks of pixel data and of offsets with it.
 */
package pack.opengl.typed;
