package pack.opencl.typed;

/**
 * The argument for a {@code local} pointer in {@link Kernel#setArgs}: memory that each work-group
 * gets for itself.
 *
 * @param bytes Its size.
 */
public record LocalArg(long bytes) {}
