# The typed layer of OpenGL is derived from gl.xml's groups, classes and lengths. This file says
# which part is taken, and shapes the commands that gl.xml does not describe well enough.
# docs/typed.md describes it.
registry: GL
needs: [glGetError, glGetIntegerv, glGetTexLevelParameteriv]
throws: GLException
booleans: [GLboolean]

names:
  buffer: Buffer
  framebuffer: Framebuffer
  program: Program
  program pipeline: ProgramPipeline
  query: Query
  renderbuffer: Renderbuffer
  sampler: Sampler
  shader: Shader
  texture: Texture
  transform feedback: TransformFeedback
  vertex array: VertexArray
  GLsync: Sync

derive:
  into: Gl
  prefix: gl
  profile: core
  extensions: [GL_ARB_, GL_KHR_]
  supported: glcore
  suffixes: [ARB, EXT, NV]
  rename: {Buffer: ClearBuffer}
  offsets: [indices, indirect, pointer]
  # These do not say how much memory they touch, or have a better form that does.
  raw:
    [glGetError, glDebugMessageCallbackARB, glMapBuffer, glMapNamedBuffer, glGetCompressedTexImage,
     glCompileShaderIncludeARB, glDepthRangeArraydvNV, glFramebufferSampleLocationsfvARB,
     glNamedFramebufferSampleLocationsfvARB]
  groups: [ErrorCode]
  first:
    glTexImage1D: Pixels.checkUnpack(1, width, 1, 1, format, type, pixels);
    glTexImage2D: Pixels.checkUnpack(2, width, height, 1, format, type, pixels);
    glTexImage3D: Pixels.checkUnpack(3, width, height, depth, format, type, pixels);
    glTexSubImage1D: Pixels.checkUnpack(1, width, 1, 1, format, type, pixels);
    glTexSubImage2D: Pixels.checkUnpack(2, width, height, 1, format, type, pixels);
    glTexSubImage3D: Pixels.checkUnpack(3, width, height, depth, format, type, pixels);
    glTextureSubImage1D: Pixels.checkUnpack(1, width, 1, 1, format, type, pixels);
    glTextureSubImage2D: Pixels.checkUnpack(2, width, height, 1, format, type, pixels);
    glTextureSubImage3D: Pixels.checkUnpack(3, width, height, depth, format, type, pixels);
    glDrawElements: &indices Bound.ELEMENT_ARRAY.require();
    glDrawElementsBaseVertex: *indices
    glDrawElementsInstanced: *indices
    glDrawElementsInstancedBaseInstance: *indices
    glDrawElementsInstancedBaseVertex: *indices
    glDrawElementsInstancedBaseVertexBaseInstance: *indices
    glDrawElementsInstancedARB: *indices
    glDrawRangeElements: *indices
    glDrawRangeElementsBaseVertex: *indices
    glMultiDrawElements: *indices
    glMultiDrawElementsBaseVertex: *indices
    glDrawArraysIndirect: &indirect Bound.DRAW_INDIRECT.require();
    glDrawElementsIndirect: *indirect
    glMultiDrawArraysIndirect: *indirect
    glMultiDrawElementsIndirect: *indirect
    glVertexAttribPointer: &attribute Bound.ARRAY.requireFor(pointer);
    glVertexAttribIPointer: *attribute
    glVertexAttribLPointer: *attribute
    glUnmapBuffer: &unmap Mappings.end(target.value(), GL::glGetBufferPointerv);
    glUnmapNamedBuffer: &unmapNamed Mappings.end(buffer.id(), GL::glGetNamedBufferPointerv);
    glDeleteBuffers: |-
      for (Buffer buffer : buffers) {
        Mappings.end(buffer.id(), GL::glIsBuffer, GL::glBindBuffer, GL::glGetBufferPointerv);
      }
    glGetTexImage: Pixels.checkLevel(target, level, format, type, pixels);
    glReadPixels: Pixels.checkPack(width, height, format, type, pixels);

callbacks:
  DebugCallback: DebugSource source, DebugType type, int id, DebugSeverity severity, _,
    String message

methods:
  Gl:
    - void debugMessageCallback = glDebugMessageCallback(lasting DebugCallback? callback, data)
    - void shaderSource = glShaderSource(Shader shader, sources.length, String... sources, NULL)
    - void getUniformIndices = glGetUniformIndices(Program program, names.length, String[] names,
      int[names] indices)
    - void getActiveUniformsiv = glGetActiveUniformsiv(Program program, indices.length, int[]
      indices, UniformPName pname, int[indices] params)
    - int getProgramResourceiv = glGetProgramResourceiv(Program program, ProgramInterface
      programInterface, int index, props.length, ProgramResourceProperty[] props, params.length,
      out, int[] params)
    - int getProgramResourcei = glGetProgramResourceiv(Program program, ProgramInterface
      programInterface, int index, 1, ProgramResourceProperty prop, 1, NULL, out)
    - void viewportArrayv = glViewportArrayv(int first, v.length / 4, float[] v)
    - void scissorArrayv = glScissorArrayv(int first, v.length / 4, int[] v)
    - void depthRangeArrayv = glDepthRangeArrayv(int first, v.length / 2, double[] v)
    - call: void bufferData = glBufferData(BufferTarget target, data.bytes, source data, BufferUsage
        usage)
      first: *unmap
    - call: void bufferData = glBufferData(BufferTarget target, long size, NULL, BufferUsage usage)
      first: *unmap
    - call: void bufferStorage = glBufferStorage(BufferTarget target, data.bytes, source data,
        BufferStorageMask flags)
      first: *unmap
    - call: void bufferStorage = glBufferStorage(BufferTarget target, long size, NULL,
        BufferStorageMask flags)
      first: *unmap
    - call: MemorySegment[length] mapBufferRange = glMapBufferRange(BufferTarget target, long
        offset, long length, MapBufferAccessMask access)
      then: result = Mappings.begin(result);
    - call: void namedBufferData = glNamedBufferData(Buffer buffer, data.bytes, source data,
        BufferUsage usage)
      first: *unmapNamed
    - call: void namedBufferData = glNamedBufferData(Buffer buffer, long size, NULL, BufferUsage
        usage)
      first: *unmapNamed
    - call: void namedBufferStorage = glNamedBufferStorage(Buffer buffer, data.bytes, source data,
        BufferStorageMask flags)
      first: *unmapNamed
    - call: void namedBufferStorage = glNamedBufferStorage(Buffer buffer, long size, NULL,
        BufferStorageMask flags)
      first: *unmapNamed
    - call: MemorySegment[length] mapNamedBufferRange = glMapNamedBufferRange(Buffer buffer, long
        offset, long length, MapBufferAccessMask access)
      then: result = Mappings.begin(result);
    - void texParameteri = glTexParameteri(TextureTarget target, TextureParameterName pname, int
      param)
    - void texParameteri = glTexParameteri(TextureTarget target, TextureParameterName pname,
      TextureMinFilter param)
    - void texParameteri = glTexParameteri(TextureTarget target, TextureParameterName pname,
      TextureMagFilter param)
    - void texParameteri = glTexParameteri(TextureTarget target, TextureParameterName pname,
      TextureWrapMode param)
    - void textureParameteri = glTextureParameteri(Texture texture, TextureParameterName pname, int
      param)
    - void textureParameteri = glTextureParameteri(Texture texture, TextureParameterName pname,
      TextureMinFilter param)
    - void textureParameteri = glTextureParameteri(Texture texture, TextureParameterName pname,
      TextureMagFilter param)
    - void textureParameteri = glTextureParameteri(Texture texture, TextureParameterName pname,
      TextureWrapMode param)
    - void samplerParameteri = glSamplerParameteri(Sampler sampler, SamplerParameterI pname, int
      param)
    - void samplerParameteri = glSamplerParameteri(Sampler sampler, SamplerParameterI pname,
      TextureMinFilter param)
    - void samplerParameteri = glSamplerParameteri(Sampler sampler, SamplerParameterI pname,
      TextureMagFilter param)
    - void samplerParameteri = glSamplerParameteri(Sampler sampler, SamplerParameterI pname,
      TextureWrapMode param)
