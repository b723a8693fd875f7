/**
 * OpenCL as plain objects and lazy queues. A {@link pack.openclabc.CLContext} holds memory and
 * programs. Their methods do not touch the device, but return a {@link pack.openclabc.CLQueue}: a
 * description of work, which is combined with others and invoked as often as needed. Errors from
 * the driver are the {@link pack.opencl.typed.CLException} of the typed bindings, and each object's
 * {@code handle()} leads to that layer for what this one leaves out.
 */
@NullMarked
package pack.openclabc;

import org.jspecify.annotations.NullMarked;
