# Corrections to gl.xml's groups, which the typed layer is shaped by.
regroup:
  BufferTargetARB:
    merge: [BufferStorageTarget, CopyBufferSubDataTarget]
  ErrorCode:
    add: [GL_CONTEXT_LOST]
  GetPName:
    add:
      [GL_PRIMITIVE_RESTART_FOR_PATCHES_SUPPORTED, GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH,
       GL_RESET_NOTIFICATION_STRATEGY, GL_CONTEXT_RELEASE_BEHAVIOR,
       GL_NUM_SHADING_LANGUAGE_VERSIONS, GL_TEXTURE_BUFFER_BINDING, GL_MIN_SAMPLE_SHADING_VALUE,
       GL_POINT_SPRITE_COORD_ORIGIN, GL_FRAMEBUFFER_BINDING, GL_TRANSFORM_FEEDBACK_BINDING,
       GL_SAMPLE_MASK_VALUE, GL_MIN_FRAGMENT_INTERPOLATION_OFFSET,
       GL_FRAGMENT_INTERPOLATION_OFFSET_BITS, GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET,
       GL_COPY_READ_BUFFER_BINDING, GL_COPY_WRITE_BUFFER_BINDING, GL_IMAGE_BINDING_*,
       GL_DRAW_INDIRECT_BUFFER_BINDING, GL_VERTEX_BINDING_BUFFER,
       GL_TEXTURE_BINDING_CUBE_MAP_ARRAY, GL_DEBUG_LOGGED_MESSAGES, GL_QUERY_BUFFER_BINDING,
       GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE, GL_MAX_SAMPLES, GL_MAX_COMPUTE_*, GL_MAX_TESS_*,
       GL_MAX_GEOMETRY_*, GL_MAX_TRANSFORM_FEEDBACK_*, GL_MAX_VERTEX_*, GL_MAX_FRAGMENT_*,
       GL_MAX_IMAGE_*, GL_MAX_ATOMIC_COUNTER_*, GL_MAX_DEBUG_*, GL_MAX_SUBROUTINE*,
       GL_MAX_COMBINED_*, GL_MAX_CULL_DISTANCES, GL_MAX_PATCH_VERTICES,
       GL_MAX_SHADER_STORAGE_BLOCK_SIZE, GL_MAX_PROGRAM_TEXTURE_GATHER_OFFSET]
  GetTextureParameter:
    add:
      [GL_TEXTURE_TARGET, GL_TEXTURE_DEPTH, GL_TEXTURE_VIEW_M*, GL_TEXTURE_VIEW_NUM*,
       GL_TEXTURE_IMMUTABLE_*, GL_TEXTURE_COMPRESSED_IMAGE_SIZE, GL_TEXTURE_DEPTH_SIZE,
       GL_TEXTURE_STENCIL_SIZE, GL_TEXTURE_SAMPLES, GL_TEXTURE_FIXED_SAMPLE_LOCATIONS,
       GL_TEXTURE_BUFFER_OFFSET, GL_TEXTURE_BUFFER_SIZE, GL_TEXTURE_BASE_LEVEL,
       GL_TEXTURE_MAX_LEVEL]
  ProgramPropertyARB:
    add:
      [GL_PROGRAM_SEPARABLE, GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_GEOMETRY_SHADER_INVOCATIONS,
       GL_TESS_CONTROL_OUTPUT_VERTICES, GL_TESS_GEN_*]
  TriangleFace:
    add: [GL_FRONT, GL_BACK, GL_FRONT_AND_BACK]

retype:
  glGetBooleani_v.target: {group: GetPName}
  glGetFramebufferParameteriv.pname: {group: GetFramebufferParameter}
  glGetObjectPtrLabel.ptr: GLsync
  glObjectPtrLabel.ptr: GLsync
  # typed.yaml takes these for buffers, which a gl.xml of 2020 does not say.
  glDeleteBuffers.buffers: {object: buffer}
  glUnmapNamedBuffer.buffer: {object: buffer}
  # The baseline is older than these corrections. With them, what compiles against it also
  # compiles against upstream.
  glCullFace.mode: {group: TriangleFace}
  glPolygonMode.face: {group: TriangleFace}
  glStencilFuncSeparate.face: {group: TriangleFace}
  glStencilMaskSeparate.face: {group: TriangleFace}
  glStencilOpSeparate.face: {group: TriangleFace}
  glShaderBinary.binaryFormat: {group: ""}
  glDrawElementsInstancedBaseInstance.type: {group: DrawElementsType}
  glCompressedTextureSubImage1D.data: {length: imageSize}
  glCompressedTextureSubImage2D.data: {length: imageSize}
  glCompressedTextureSubImage3D.data: {length: imageSize}
  glGetCompressedTextureImage.pixels: {length: bufSize}
  glGetCompressedTextureSubImage.pixels: {length: bufSize}
  glGetTextureImage.pixels: {length: bufSize}
  glGetTextureSubImage.pixels: {length: bufSize}
  glGetNamedBufferSubData.data: {length: size}
  glNamedBufferSubData.data: {length: size}
  glInvalidateNamedFramebufferData.attachments: {length: numAttachments}
  glInvalidateNamedFramebufferSubData.attachments: {length: numAttachments}
  glNamedFramebufferDrawBuffers.bufs: {length: n}
  glVertexArrayVertexBuffers.buffers: {length: count}
  glVertexArrayVertexBuffers.offsets: {length: count}
  glVertexArrayVertexBuffers.strides: {length: count}
unbound:
  glXAssociateDMPbufferSGIX: it passes a DMbuffer, which only the headers of IRIX define
  glXCreateGLXVideoSourceSGIX: it passes a VLServer, which only the headers of IRIX define
