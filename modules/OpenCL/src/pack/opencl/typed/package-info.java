/**
 * OpenCL with objects, arrays, strings and exceptions. Start at {@link
 * pack.opencl.typed.Platform#all} and {@link pack.opencl.typed.Context#create}.
 *
 * <p>What a {@code create}, {@code build} or {@code enqueue} method returns is owned, and its
 * {@code close} releases it. What a query returns or a callback receives is borrowed, and its
 * {@code close} does nothing; {@code retain} gives an owned reference. A parameter {@code
 * properties} takes names and values in turn, without the closing zero.
 */
package pack.opencl.typed;
