needs: {images: true}
stdout: |
  ImageFormat[order=CL_RGBA, type=CL_FLOAT], 16 bytes a pixel
  CL_ADDRESS_CLAMP_TO_EDGE [3.0, 3.0, 4.0, 4.0]
  a short array: IllegalArgumentException: *64*
