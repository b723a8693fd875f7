stdout: |
  glNamedBufferSubData failed with GL_INVALID_VALUE
  GL_DEBUG_TYPE_ERROR: *
  glLineWidth: GL_INVALID_VALUE
