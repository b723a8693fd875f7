package pack.stages.bindings.model;

import java.util.List;

/**
 * A command, or the type of a callback. A callback that is declared inside a command's parameter is
 * named after the command: {@code clBuildProgram_callback}.
 *
 * @param result what it returns; its name is empty
 */
public record Function(String name, Param result, List<Param> params) {}
