package pack.openglabc;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.opengl.typed.BufferTarget;
import pack.opengl.typed.Gl;
import pack.opengl.typed.Program;
import pack.opengl.typed.ProgramInterface;
import pack.opengl.typed.ProgramResourceProperty;

/** The uniform and storage blocks of a program, and the buffer that each has been given. */
final class Blocks {
  private record Block(BufferTarget target, int binding, int leastSize) {}

  private final SortedMap<String, Block> blocks = new TreeMap<>();
  private final Map<String, GLBuffer> buffers = new HashMap<>();

  /** Gives each block a binding point of its own, since all have 0 unless the shader says. */
  Blocks(Program program) {
    for (Resource block : Resource.all(program, ProgramInterface.UNIFORM_BLOCK)) {
      Gl.uniformBlockBinding(program, block.index(), block.index());
      add(block, BufferTarget.UNIFORM_BUFFER);
    }
    for (Resource block : Resource.all(program, ProgramInterface.SHADER_STORAGE_BLOCK)) {
      Gl.shaderStorageBlockBinding(program, block.index(), block.index());
      add(block, BufferTarget.SHADER_STORAGE_BUFFER);
    }
  }

  private void add(Resource block, BufferTarget target) {
    // Drivers round a storage block's size up, past what a buffer for its open array needs.
    boolean fixed = target.equals(BufferTarget.UNIFORM_BUFFER);
    int size = fixed ? block.get(ProgramResourceProperty.BUFFER_DATA_SIZE) : 0;
    blocks.put(block.name(), new Block(target, block.index(), size));
  }

  void assign(String name, GLBuffer buffer) {
    Block block = blocks.get(name);
    if (block == null) {
      throw new IllegalArgumentException(
          "The program has no block \"" + name + "\". It has " + blocks.keySet() + ".");
    }
    if (buffer.size() < block.leastSize()) {
      throw new IllegalArgumentException(
          "The block \"%s\" needs %s bytes, and the buffer has %s."
              .formatted(name, block.leastSize(), buffer.size()));
    }
    buffers.put(name, buffer);
  }

  /** Binding points belong to the context, so another program may have used them since. */
  void bind() {
    blocks.forEach((name, block) -> {
      GLBuffer buffer = buffers.get(name);
      if (buffer == null) {
        throw new IllegalStateException("The block \"" + name + "\" has no buffer: set one.");
      }
      Gl.bindBufferBase(block.target(), block.binding(), buffer.handle());
    });
  }
}
