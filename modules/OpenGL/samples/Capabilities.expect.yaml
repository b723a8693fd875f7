stdout: |
  OpenGL 4.3: true
  GL_KHR_debug: true
  glDispatchCompute: true
  * extensions
