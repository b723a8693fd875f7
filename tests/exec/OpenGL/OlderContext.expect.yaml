stdout: |
  2.0: true, 3.0: false
  glUseProgram: true
  glMadeUp: false
  glDispatchCompute is not available: it needs GL_VERSION_4_3*, which the context lacks
