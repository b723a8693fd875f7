<?xml version="1.0" encoding="UTF-8"?>
<registry>
  <comment>
    Names, values and signatures of EGL 1.5 and of the extensions that open a context without a
    display, as the Khronos Group's C headers (Apache-2.0) declare them. ScrapXML reads this file
    while subreps/EGL-Registry is empty.
  </comment>
  <types>
    <type name="khronos_utime_nanoseconds_t"/>
    <type name="EGLint"/>
    <type name="EGLNativeDisplayType"/>
    <type name="EGLNativePixmapType"/>
    <type name="EGLNativeWindowType"/>
    <type>typedef unsigned int <name>EGLBoolean</name>;</type>
    <type>typedef void *<name>EGLDisplay</name>;</type>
    <type>typedef void *<name>EGLConfig</name>;</type>
    <type>typedef void *<name>EGLSurface</name>;</type>
    <type>typedef void *<name>EGLContext</name>;</type>
    <type>typedef void (*<name>__eglMustCastToProperFunctionPointerType</name>)(void);</type>
    <type>typedef unsigned int <name>EGLenum</name>;</type>
    <type>typedef void *<name>EGLClientBuffer</name>;</type>
    <type>typedef void *<name>EGLSync</name>;</type>
    <type>typedef intptr_t <name>EGLAttrib</name>;</type>
    <type>typedef khronos_utime_nanoseconds_t <name>EGLTime</name>;</type>
    <type>typedef void *<name>EGLImage</name>;</type>
    <type>typedef void *<name>EGLDeviceEXT</name>;</type>
  </types>
  <enums namespace="EGL">
    <enum name="EGL_ALPHA_SIZE" value="0x3021"/>
    <enum name="EGL_BAD_ACCESS" value="0x3002"/>
    <enum name="EGL_BAD_ALLOC" value="0x3003"/>
    <enum name="EGL_BAD_ATTRIBUTE" value="0x3004"/>
    <enum name="EGL_BAD_CONFIG" value="0x3005"/>
    <enum name="EGL_BAD_CONTEXT" value="0x3006"/>
    <enum name="EGL_BAD_CURRENT_SURFACE" value="0x3007"/>
    <enum name="EGL_BAD_DISPLAY" value="0x3008"/>
    <enum name="EGL_BAD_MATCH" value="0x3009"/>
    <enum name="EGL_BAD_NATIVE_PIXMAP" value="0x300A"/>
    <enum name="EGL_BAD_NATIVE_WINDOW" value="0x300B"/>
    <enum name="EGL_BAD_PARAMETER" value="0x300C"/>
    <enum name="EGL_BAD_SURFACE" value="0x300D"/>
    <enum name="EGL_BLUE_SIZE" value="0x3022"/>
    <enum name="EGL_BUFFER_SIZE" value="0x3020"/>
    <enum name="EGL_CONFIG_CAVEAT" value="0x3027"/>
    <enum name="EGL_CONFIG_ID" value="0x3028"/>
    <enum name="EGL_CORE_NATIVE_ENGINE" value="0x305B"/>
    <enum name="EGL_DEPTH_SIZE" value="0x3025"/>
    <enum name="EGL_DONT_CARE" value="EGL_CAST(EGLint,-1)"/>
    <enum name="EGL_DRAW" value="0x3059"/>
    <enum name="EGL_EXTENSIONS" value="0x3055"/>
    <enum name="EGL_FALSE" value="0"/>
    <enum name="EGL_GREEN_SIZE" value="0x3023"/>
    <enum name="EGL_HEIGHT" value="0x3056"/>
    <enum name="EGL_LARGEST_PBUFFER" value="0x3058"/>
    <enum name="EGL_LEVEL" value="0x3029"/>
    <enum name="EGL_MAX_PBUFFER_HEIGHT" value="0x302A"/>
    <enum name="EGL_MAX_PBUFFER_PIXELS" value="0x302B"/>
    <enum name="EGL_MAX_PBUFFER_WIDTH" value="0x302C"/>
    <enum name="EGL_NATIVE_RENDERABLE" value="0x302D"/>
    <enum name="EGL_NATIVE_VISUAL_ID" value="0x302E"/>
    <enum name="EGL_NATIVE_VISUAL_TYPE" value="0x302F"/>
    <enum name="EGL_NONE" value="0x3038"/>
    <enum name="EGL_NON_CONFORMANT_CONFIG" value="0x3051"/>
    <enum name="EGL_NOT_INITIALIZED" value="0x3001"/>
    <enum name="EGL_NO_CONTEXT" value="EGL_CAST(EGLContext,0)"/>
    <enum name="EGL_NO_DISPLAY" value="EGL_CAST(EGLDisplay,0)"/>
    <enum name="EGL_NO_SURFACE" value="EGL_CAST(EGLSurface,0)"/>
    <enum name="EGL_PBUFFER_BIT" value="0x0001"/>
    <enum name="EGL_PIXMAP_BIT" value="0x0002"/>
    <enum name="EGL_READ" value="0x305A"/>
    <enum name="EGL_RED_SIZE" value="0x3024"/>
    <enum name="EGL_SAMPLES" value="0x3031"/>
    <enum name="EGL_SAMPLE_BUFFERS" value="0x3032"/>
    <enum name="EGL_SLOW_CONFIG" value="0x3050"/>
    <enum name="EGL_STENCIL_SIZE" value="0x3026"/>
    <enum name="EGL_SUCCESS" value="0x3000"/>
    <enum name="EGL_SURFACE_TYPE" value="0x3033"/>
    <enum name="EGL_TRANSPARENT_BLUE_VALUE" value="0x3035"/>
    <enum name="EGL_TRANSPARENT_GREEN_VALUE" value="0x3036"/>
    <enum name="EGL_TRANSPARENT_RED_VALUE" value="0x3037"/>
    <enum name="EGL_TRANSPARENT_RGB" value="0x3052"/>
    <enum name="EGL_TRANSPARENT_TYPE" value="0x3034"/>
    <enum name="EGL_TRUE" value="1"/>
    <enum name="EGL_VENDOR" value="0x3053"/>
    <enum name="EGL_VERSION" value="0x3054"/>
    <enum name="EGL_WIDTH" value="0x3057"/>
    <enum name="EGL_WINDOW_BIT" value="0x0004"/>
    <enum name="EGL_BACK_BUFFER" value="0x3084"/>
    <enum name="EGL_BIND_TO_TEXTURE_RGB" value="0x3039"/>
    <enum name="EGL_BIND_TO_TEXTURE_RGBA" value="0x303A"/>
    <enum name="EGL_CONTEXT_LOST" value="0x300E"/>
    <enum name="EGL_MIN_SWAP_INTERVAL" value="0x303B"/>
    <enum name="EGL_MAX_SWAP_INTERVAL" value="0x303C"/>
    <enum name="EGL_MIPMAP_TEXTURE" value="0x3082"/>
    <enum name="EGL_MIPMAP_LEVEL" value="0x3083"/>
    <enum name="EGL_NO_TEXTURE" value="0x305C"/>
    <enum name="EGL_TEXTURE_2D" value="0x305F"/>
    <enum name="EGL_TEXTURE_FORMAT" value="0x3080"/>
    <enum name="EGL_TEXTURE_RGB" value="0x305D"/>
    <enum name="EGL_TEXTURE_RGBA" value="0x305E"/>
    <enum name="EGL_TEXTURE_TARGET" value="0x3081"/>
    <enum name="EGL_ALPHA_FORMAT" value="0x3088"/>
    <enum name="EGL_ALPHA_FORMAT_NONPRE" value="0x308B"/>
    <enum name="EGL_ALPHA_FORMAT_PRE" value="0x308C"/>
    <enum name="EGL_ALPHA_MASK_SIZE" value="0x303E"/>
    <enum name="EGL_BUFFER_PRESERVED" value="0x3094"/>
    <enum name="EGL_BUFFER_DESTROYED" value="0x3095"/>
    <enum name="EGL_CLIENT_APIS" value="0x308D"/>
    <enum name="EGL_COLORSPACE" value="0x3087"/>
    <enum name="EGL_COLORSPACE_sRGB" value="0x3089"/>
    <enum name="EGL_COLORSPACE_LINEAR" value="0x308A"/>
    <enum name="EGL_COLOR_BUFFER_TYPE" value="0x303F"/>
    <enum name="EGL_CONTEXT_CLIENT_TYPE" value="0x3097"/>
    <enum name="EGL_DISPLAY_SCALING" value="10000"/>
    <enum name="EGL_HORIZONTAL_RESOLUTION" value="0x3090"/>
    <enum name="EGL_LUMINANCE_BUFFER" value="0x308F"/>
    <enum name="EGL_LUMINANCE_SIZE" value="0x303D"/>
    <enum name="EGL_OPENGL_ES_BIT" value="0x0001"/>
    <enum name="EGL_OPENVG_BIT" value="0x0002"/>
    <enum name="EGL_OPENGL_ES_API" value="0x30A0"/>
    <enum name="EGL_OPENVG_API" value="0x30A1"/>
    <enum name="EGL_OPENVG_IMAGE" value="0x3096"/>
    <enum name="EGL_PIXEL_ASPECT_RATIO" value="0x3092"/>
    <enum name="EGL_RENDERABLE_TYPE" value="0x3040"/>
    <enum name="EGL_RENDER_BUFFER" value="0x3086"/>
    <enum name="EGL_RGB_BUFFER" value="0x308E"/>
    <enum name="EGL_SINGLE_BUFFER" value="0x3085"/>
    <enum name="EGL_SWAP_BEHAVIOR" value="0x3093"/>
    <enum name="EGL_UNKNOWN" value="EGL_CAST(EGLint,-1)"/>
    <enum name="EGL_VERTICAL_RESOLUTION" value="0x3091"/>
    <enum name="EGL_CONFORMANT" value="0x3042"/>
    <enum name="EGL_CONTEXT_CLIENT_VERSION" value="0x3098"/>
    <enum name="EGL_MATCH_NATIVE_PIXMAP" value="0x3041"/>
    <enum name="EGL_OPENGL_ES2_BIT" value="0x0004"/>
    <enum name="EGL_VG_ALPHA_FORMAT" value="0x3088"/>
    <enum name="EGL_VG_ALPHA_FORMAT_NONPRE" value="0x308B"/>
    <enum name="EGL_VG_ALPHA_FORMAT_PRE" value="0x308C"/>
    <enum name="EGL_VG_ALPHA_FORMAT_PRE_BIT" value="0x0040"/>
    <enum name="EGL_VG_COLORSPACE" value="0x3087"/>
    <enum name="EGL_VG_COLORSPACE_sRGB" value="0x3089"/>
    <enum name="EGL_VG_COLORSPACE_LINEAR" value="0x308A"/>
    <enum name="EGL_VG_COLORSPACE_LINEAR_BIT" value="0x0020"/>
    <enum name="EGL_DEFAULT_DISPLAY" value="EGL_CAST(EGLNativeDisplayType,0)"/>
    <enum name="EGL_MULTISAMPLE_RESOLVE_BOX_BIT" value="0x0200"/>
    <enum name="EGL_MULTISAMPLE_RESOLVE" value="0x3099"/>
    <enum name="EGL_MULTISAMPLE_RESOLVE_DEFAULT" value="0x309A"/>
    <enum name="EGL_MULTISAMPLE_RESOLVE_BOX" value="0x309B"/>
    <enum name="EGL_OPENGL_API" value="0x30A2"/>
    <enum name="EGL_OPENGL_BIT" value="0x0008"/>
    <enum name="EGL_SWAP_BEHAVIOR_PRESERVED_BIT" value="0x0400"/>
    <enum name="EGL_CONTEXT_MAJOR_VERSION" value="0x3098"/>
    <enum name="EGL_CONTEXT_MINOR_VERSION" value="0x30FB"/>
    <enum name="EGL_CONTEXT_OPENGL_PROFILE_MASK" value="0x30FD"/>
    <enum name="EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY" value="0x31BD"/>
    <enum name="EGL_NO_RESET_NOTIFICATION" value="0x31BE"/>
    <enum name="EGL_LOSE_CONTEXT_ON_RESET" value="0x31BF"/>
    <enum name="EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT" value="0x00000001"/>
    <enum name="EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT" value="0x00000002"/>
    <enum name="EGL_CONTEXT_OPENGL_DEBUG" value="0x31B0"/>
    <enum name="EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE" value="0x31B1"/>
    <enum name="EGL_CONTEXT_OPENGL_ROBUST_ACCESS" value="0x31B2"/>
    <enum name="EGL_OPENGL_ES3_BIT" value="0x00000040"/>
    <enum name="EGL_CL_EVENT_HANDLE" value="0x309C"/>
    <enum name="EGL_SYNC_CL_EVENT" value="0x30FE"/>
    <enum name="EGL_SYNC_CL_EVENT_COMPLETE" value="0x30FF"/>
    <enum name="EGL_SYNC_PRIOR_COMMANDS_COMPLETE" value="0x30F0"/>
    <enum name="EGL_SYNC_TYPE" value="0x30F7"/>
    <enum name="EGL_SYNC_STATUS" value="0x30F1"/>
    <enum name="EGL_SYNC_CONDITION" value="0x30F8"/>
    <enum name="EGL_SIGNALED" value="0x30F2"/>
    <enum name="EGL_UNSIGNALED" value="0x30F3"/>
    <enum name="EGL_SYNC_FLUSH_COMMANDS_BIT" value="0x0001"/>
    <enum name="EGL_FOREVER" value="0xFFFFFFFFFFFFFFFF" type="ull"/>
    <enum name="EGL_TIMEOUT_EXPIRED" value="0x30F5"/>
    <enum name="EGL_CONDITION_SATISFIED" value="0x30F6"/>
    <enum name="EGL_NO_SYNC" value="EGL_CAST(EGLSync,0)"/>
    <enum name="EGL_SYNC_FENCE" value="0x30F9"/>
    <enum name="EGL_GL_COLORSPACE" value="0x309D"/>
    <enum name="EGL_GL_COLORSPACE_SRGB" value="0x3089"/>
    <enum name="EGL_GL_COLORSPACE_LINEAR" value="0x308A"/>
    <enum name="EGL_GL_RENDERBUFFER" value="0x30B9"/>
    <enum name="EGL_GL_TEXTURE_2D" value="0x30B1"/>
    <enum name="EGL_GL_TEXTURE_LEVEL" value="0x30BC"/>
    <enum name="EGL_GL_TEXTURE_3D" value="0x30B2"/>
    <enum name="EGL_GL_TEXTURE_ZOFFSET" value="0x30BD"/>
    <enum name="EGL_GL_TEXTURE_CUBE_MAP_POSITIVE_X" value="0x30B3"/>
    <enum name="EGL_GL_TEXTURE_CUBE_MAP_NEGATIVE_X" value="0x30B4"/>
    <enum name="EGL_GL_TEXTURE_CUBE_MAP_POSITIVE_Y" value="0x30B5"/>
    <enum name="EGL_GL_TEXTURE_CUBE_MAP_NEGATIVE_Y" value="0x30B6"/>
    <enum name="EGL_GL_TEXTURE_CUBE_MAP_POSITIVE_Z" value="0x30B7"/>
    <enum name="EGL_GL_TEXTURE_CUBE_MAP_NEGATIVE_Z" value="0x30B8"/>
    <enum name="EGL_IMAGE_PRESERVED" value="0x30D2"/>
    <enum name="EGL_NO_IMAGE" value="EGL_CAST(EGLImage,0)"/>
    <enum name="EGL_NO_CONFIG_KHR" value="EGL_CAST(EGLConfig,0)"/>
    <enum name="EGL_PLATFORM_SURFACELESS_MESA" value="0x31DD"/>
    <enum name="EGL_NO_DEVICE_EXT" value="EGL_CAST(EGLDeviceEXT,0)"/>
    <enum name="EGL_BAD_DEVICE_EXT" value="0x322B"/>
    <enum name="EGL_DEVICE_EXT" value="0x322C"/>
    <enum name="EGL_PLATFORM_DEVICE_EXT" value="0x313F"/>
  </enums>
  <commands namespace="EGL">
    <command><proto><ptype>EGLBoolean</ptype> <name>eglChooseConfig</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param>const <ptype>EGLint</ptype>* <name>attrib_list</name></param>
      <param><ptype>EGLConfig</ptype>* <name>configs</name></param>
      <param><ptype>EGLint</ptype> <name>config_size</name></param>
      <param><ptype>EGLint</ptype>* <name>num_config</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglCopyBuffers</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>surface</name></param>
      <param><ptype>EGLNativePixmapType</ptype> <name>target</name></param></command>
    <command><proto><ptype>EGLContext</ptype> <name>eglCreateContext</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param><ptype>EGLContext</ptype> <name>share_context</name></param>
      <param>const <ptype>EGLint</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLSurface</ptype> <name>eglCreatePbufferSurface</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param>const <ptype>EGLint</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLSurface</ptype> <name>eglCreatePixmapSurface</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param><ptype>EGLNativePixmapType</ptype> <name>pixmap</name></param>
      <param>const <ptype>EGLint</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLSurface</ptype> <name>eglCreateWindowSurface</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param><ptype>EGLNativeWindowType</ptype> <name>win</name></param>
      <param>const <ptype>EGLint</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglDestroyContext</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLContext</ptype> <name>ctx</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglDestroySurface</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>surface</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglGetConfigAttrib</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param><ptype>EGLint</ptype> <name>attribute</name></param>
      <param><ptype>EGLint</ptype>* <name>value</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglGetConfigs</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype>* <name>configs</name></param>
      <param><ptype>EGLint</ptype> <name>config_size</name></param>
      <param><ptype>EGLint</ptype>* <name>num_config</name></param></command>
    <command><proto><ptype>EGLDisplay</ptype> <name>eglGetCurrentDisplay</name></proto></command>
    <command><proto><ptype>EGLSurface</ptype> <name>eglGetCurrentSurface</name></proto>
      <param><ptype>EGLint</ptype> <name>readdraw</name></param></command>
    <command><proto><ptype>EGLDisplay</ptype> <name>eglGetDisplay</name></proto>
      <param><ptype>EGLNativeDisplayType</ptype> <name>display_id</name></param></command>
    <command><proto><ptype>EGLint</ptype> <name>eglGetError</name></proto></command>
    <command><proto><ptype>__eglMustCastToProperFunctionPointerType</ptype> <name>eglGetProcAddress</name></proto>
      <param>const char* <name>procname</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglInitialize</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLint</ptype>* <name>major</name></param>
      <param><ptype>EGLint</ptype>* <name>minor</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglMakeCurrent</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>draw</name></param>
      <param><ptype>EGLSurface</ptype> <name>read</name></param>
      <param><ptype>EGLContext</ptype> <name>ctx</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglQueryContext</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLContext</ptype> <name>ctx</name></param>
      <param><ptype>EGLint</ptype> <name>attribute</name></param>
      <param><ptype>EGLint</ptype>* <name>value</name></param></command>
    <command><proto>const char* <name>eglQueryString</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLint</ptype> <name>name</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglQuerySurface</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>surface</name></param>
      <param><ptype>EGLint</ptype> <name>attribute</name></param>
      <param><ptype>EGLint</ptype>* <name>value</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglSwapBuffers</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>surface</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglTerminate</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglWaitGL</name></proto></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglWaitNative</name></proto>
      <param><ptype>EGLint</ptype> <name>engine</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglBindTexImage</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>surface</name></param>
      <param><ptype>EGLint</ptype> <name>buffer</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglReleaseTexImage</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>surface</name></param>
      <param><ptype>EGLint</ptype> <name>buffer</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglSurfaceAttrib</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSurface</ptype> <name>surface</name></param>
      <param><ptype>EGLint</ptype> <name>attribute</name></param>
      <param><ptype>EGLint</ptype> <name>value</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglSwapInterval</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLint</ptype> <name>interval</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglBindAPI</name></proto>
      <param><ptype>EGLenum</ptype> <name>api</name></param></command>
    <command><proto><ptype>EGLenum</ptype> <name>eglQueryAPI</name></proto></command>
    <command><proto><ptype>EGLSurface</ptype> <name>eglCreatePbufferFromClientBuffer</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLenum</ptype> <name>buftype</name></param>
      <param><ptype>EGLClientBuffer</ptype> <name>buffer</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param>const <ptype>EGLint</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglReleaseThread</name></proto></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglWaitClient</name></proto></command>
    <command><proto><ptype>EGLContext</ptype> <name>eglGetCurrentContext</name></proto></command>
    <command><proto><ptype>EGLSync</ptype> <name>eglCreateSync</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLenum</ptype> <name>type</name></param>
      <param>const <ptype>EGLAttrib</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglDestroySync</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSync</ptype> <name>sync</name></param></command>
    <command><proto><ptype>EGLint</ptype> <name>eglClientWaitSync</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSync</ptype> <name>sync</name></param>
      <param><ptype>EGLint</ptype> <name>flags</name></param>
      <param><ptype>EGLTime</ptype> <name>timeout</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglGetSyncAttrib</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSync</ptype> <name>sync</name></param>
      <param><ptype>EGLint</ptype> <name>attribute</name></param>
      <param><ptype>EGLAttrib</ptype>* <name>value</name></param></command>
    <command><proto><ptype>EGLImage</ptype> <name>eglCreateImage</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLContext</ptype> <name>ctx</name></param>
      <param><ptype>EGLenum</ptype> <name>target</name></param>
      <param><ptype>EGLClientBuffer</ptype> <name>buffer</name></param>
      <param>const <ptype>EGLAttrib</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglDestroyImage</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLImage</ptype> <name>image</name></param></command>
    <command><proto><ptype>EGLDisplay</ptype> <name>eglGetPlatformDisplay</name></proto>
      <param><ptype>EGLenum</ptype> <name>platform</name></param>
      <param>void* <name>native_display</name></param>
      <param>const <ptype>EGLAttrib</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLSurface</ptype> <name>eglCreatePlatformWindowSurface</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param>void* <name>native_window</name></param>
      <param>const <ptype>EGLAttrib</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLSurface</ptype> <name>eglCreatePlatformPixmapSurface</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLConfig</ptype> <name>config</name></param>
      <param>void* <name>native_pixmap</name></param>
      <param>const <ptype>EGLAttrib</ptype>* <name>attrib_list</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglWaitSync</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLSync</ptype> <name>sync</name></param>
      <param><ptype>EGLint</ptype> <name>flags</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglQueryDeviceAttribEXT</name></proto>
      <param><ptype>EGLDeviceEXT</ptype> <name>device</name></param>
      <param><ptype>EGLint</ptype> <name>attribute</name></param>
      <param><ptype>EGLAttrib</ptype>* <name>value</name></param></command>
    <command><proto>const char* <name>eglQueryDeviceStringEXT</name></proto>
      <param><ptype>EGLDeviceEXT</ptype> <name>device</name></param>
      <param><ptype>EGLint</ptype> <name>name</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglQueryDevicesEXT</name></proto>
      <param><ptype>EGLint</ptype> <name>max_devices</name></param>
      <param><ptype>EGLDeviceEXT</ptype>* <name>devices</name></param>
      <param><ptype>EGLint</ptype>* <name>num_devices</name></param></command>
    <command><proto><ptype>EGLBoolean</ptype> <name>eglQueryDisplayAttribEXT</name></proto>
      <param><ptype>EGLDisplay</ptype> <name>dpy</name></param>
      <param><ptype>EGLint</ptype> <name>attribute</name></param>
      <param><ptype>EGLAttrib</ptype>* <name>value</name></param></command>
  </commands>
  <feature api="egl" name="EGL_VERSION_1_0" number="1.0">
    <require>
      <enum name="EGL_ALPHA_SIZE"/>
      <enum name="EGL_BAD_ACCESS"/>
      <enum name="EGL_BAD_ALLOC"/>
      <enum name="EGL_BAD_ATTRIBUTE"/>
      <enum name="EGL_BAD_CONFIG"/>
      <enum name="EGL_BAD_CONTEXT"/>
      <enum name="EGL_BAD_CURRENT_SURFACE"/>
      <enum name="EGL_BAD_DISPLAY"/>
      <enum name="EGL_BAD_MATCH"/>
      <enum name="EGL_BAD_NATIVE_PIXMAP"/>
      <enum name="EGL_BAD_NATIVE_WINDOW"/>
      <enum name="EGL_BAD_PARAMETER"/>
      <enum name="EGL_BAD_SURFACE"/>
      <enum name="EGL_BLUE_SIZE"/>
      <enum name="EGL_BUFFER_SIZE"/>
      <enum name="EGL_CONFIG_CAVEAT"/>
      <enum name="EGL_CONFIG_ID"/>
      <enum name="EGL_CORE_NATIVE_ENGINE"/>
      <enum name="EGL_DEPTH_SIZE"/>
      <enum name="EGL_DONT_CARE"/>
      <enum name="EGL_DRAW"/>
      <enum name="EGL_EXTENSIONS"/>
      <enum name="EGL_FALSE"/>
      <enum name="EGL_GREEN_SIZE"/>
      <enum name="EGL_HEIGHT"/>
      <enum name="EGL_LARGEST_PBUFFER"/>
      <enum name="EGL_LEVEL"/>
      <enum name="EGL_MAX_PBUFFER_HEIGHT"/>
      <enum name="EGL_MAX_PBUFFER_PIXELS"/>
      <enum name="EGL_MAX_PBUFFER_WIDTH"/>
      <enum name="EGL_NATIVE_RENDERABLE"/>
      <enum name="EGL_NATIVE_VISUAL_ID"/>
      <enum name="EGL_NATIVE_VISUAL_TYPE"/>
      <enum name="EGL_NONE"/>
      <enum name="EGL_NON_CONFORMANT_CONFIG"/>
      <enum name="EGL_NOT_INITIALIZED"/>
      <enum name="EGL_NO_CONTEXT"/>
      <enum name="EGL_NO_DISPLAY"/>
      <enum name="EGL_NO_SURFACE"/>
      <enum name="EGL_PBUFFER_BIT"/>
      <enum name="EGL_PIXMAP_BIT"/>
      <enum name="EGL_READ"/>
      <enum name="EGL_RED_SIZE"/>
      <enum name="EGL_SAMPLES"/>
      <enum name="EGL_SAMPLE_BUFFERS"/>
      <enum name="EGL_SLOW_CONFIG"/>
      <enum name="EGL_STENCIL_SIZE"/>
      <enum name="EGL_SUCCESS"/>
      <enum name="EGL_SURFACE_TYPE"/>
      <enum name="EGL_TRANSPARENT_BLUE_VALUE"/>
      <enum name="EGL_TRANSPARENT_GREEN_VALUE"/>
      <enum name="EGL_TRANSPARENT_RED_VALUE"/>
      <enum name="EGL_TRANSPARENT_RGB"/>
      <enum name="EGL_TRANSPARENT_TYPE"/>
      <enum name="EGL_TRUE"/>
      <enum name="EGL_VENDOR"/>
      <enum name="EGL_VERSION"/>
      <enum name="EGL_WIDTH"/>
      <enum name="EGL_WINDOW_BIT"/>
      <command name="eglChooseConfig"/>
      <command name="eglCopyBuffers"/>
      <command name="eglCreateContext"/>
      <command name="eglCreatePbufferSurface"/>
      <command name="eglCreatePixmapSurface"/>
      <command name="eglCreateWindowSurface"/>
      <command name="eglDestroyContext"/>
      <command name="eglDestroySurface"/>
      <command name="eglGetConfigAttrib"/>
      <command name="eglGetConfigs"/>
      <command name="eglGetCurrentDisplay"/>
      <command name="eglGetCurrentSurface"/>
      <command name="eglGetDisplay"/>
      <command name="eglGetError"/>
      <command name="eglGetProcAddress"/>
      <command name="eglInitialize"/>
      <command name="eglMakeCurrent"/>
      <command name="eglQueryContext"/>
      <command name="eglQueryString"/>
      <command name="eglQuerySurface"/>
      <command name="eglSwapBuffers"/>
      <command name="eglTerminate"/>
      <command name="eglWaitGL"/>
      <command name="eglWaitNative"/>
    </require>
  </feature>
  <feature api="egl" name="EGL_VERSION_1_1" number="1.1">
    <require>
      <enum name="EGL_BACK_BUFFER"/>
      <enum name="EGL_BIND_TO_TEXTURE_RGB"/>
      <enum name="EGL_BIND_TO_TEXTURE_RGBA"/>
      <enum name="EGL_CONTEXT_LOST"/>
      <enum name="EGL_MIN_SWAP_INTERVAL"/>
      <enum name="EGL_MAX_SWAP_INTERVAL"/>
      <enum name="EGL_MIPMAP_TEXTURE"/>
      <enum name="EGL_MIPMAP_LEVEL"/>
      <enum name="EGL_NO_TEXTURE"/>
      <enum name="EGL_TEXTURE_2D"/>
      <enum name="EGL_TEXTURE_FORMAT"/>
      <enum name="EGL_TEXTURE_RGB"/>
      <enum name="EGL_TEXTURE_RGBA"/>
      <enum name="EGL_TEXTURE_TARGET"/>
      <command name="eglBindTexImage"/>
      <command name="eglReleaseTexImage"/>
      <command name="eglSurfaceAttrib"/>
      <command name="eglSwapInterval"/>
    </require>
  </feature>
  <feature api="egl" name="EGL_VERSION_1_2" number="1.2">
    <require>
      <enum name="EGL_ALPHA_FORMAT"/>
      <enum name="EGL_ALPHA_FORMAT_NONPRE"/>
      <enum name="EGL_ALPHA_FORMAT_PRE"/>
      <enum name="EGL_ALPHA_MASK_SIZE"/>
      <enum name="EGL_BUFFER_PRESERVED"/>
      <enum name="EGL_BUFFER_DESTROYED"/>
      <enum name="EGL_CLIENT_APIS"/>
      <enum name="EGL_COLORSPACE"/>
      <enum name="EGL_COLORSPACE_sRGB"/>
      <enum name="EGL_COLORSPACE_LINEAR"/>
      <enum name="EGL_COLOR_BUFFER_TYPE"/>
      <enum name="EGL_CONTEXT_CLIENT_TYPE"/>
      <enum name="EGL_DISPLAY_SCALING"/>
      <enum name="EGL_HORIZONTAL_RESOLUTION"/>
      <enum name="EGL_LUMINANCE_BUFFER"/>
      <enum name="EGL_LUMINANCE_SIZE"/>
      <enum name="EGL_OPENGL_ES_BIT"/>
      <enum name="EGL_OPENVG_BIT"/>
      <enum name="EGL_OPENGL_ES_API"/>
      <enum name="EGL_OPENVG_API"/>
      <enum name="EGL_OPENVG_IMAGE"/>
      <enum name="EGL_PIXEL_ASPECT_RATIO"/>
      <enum name="EGL_RENDERABLE_TYPE"/>
      <enum name="EGL_RENDER_BUFFER"/>
      <enum name="EGL_RGB_BUFFER"/>
      <enum name="EGL_SINGLE_BUFFER"/>
      <enum name="EGL_SWAP_BEHAVIOR"/>
      <enum name="EGL_UNKNOWN"/>
      <enum name="EGL_VERTICAL_RESOLUTION"/>
      <command name="eglBindAPI"/>
      <command name="eglQueryAPI"/>
      <command name="eglCreatePbufferFromClientBuffer"/>
      <command name="eglReleaseThread"/>
      <command name="eglWaitClient"/>
    </require>
  </feature>
  <feature api="egl" name="EGL_VERSION_1_3" number="1.3">
    <require>
      <enum name="EGL_CONFORMANT"/>
      <enum name="EGL_CONTEXT_CLIENT_VERSION"/>
      <enum name="EGL_MATCH_NATIVE_PIXMAP"/>
      <enum name="EGL_OPENGL_ES2_BIT"/>
      <enum name="EGL_VG_ALPHA_FORMAT"/>
      <enum name="EGL_VG_ALPHA_FORMAT_NONPRE"/>
      <enum name="EGL_VG_ALPHA_FORMAT_PRE"/>
      <enum name="EGL_VG_ALPHA_FORMAT_PRE_BIT"/>
      <enum name="EGL_VG_COLORSPACE"/>
      <enum name="EGL_VG_COLORSPACE_sRGB"/>
      <enum name="EGL_VG_COLORSPACE_LINEAR"/>
      <enum name="EGL_VG_COLORSPACE_LINEAR_BIT"/>
    </require>
  </feature>
  <feature api="egl" name="EGL_VERSION_1_4" number="1.4">
    <require>
      <enum name="EGL_DEFAULT_DISPLAY"/>
      <enum name="EGL_MULTISAMPLE_RESOLVE_BOX_BIT"/>
      <enum name="EGL_MULTISAMPLE_RESOLVE"/>
      <enum name="EGL_MULTISAMPLE_RESOLVE_DEFAULT"/>
      <enum name="EGL_MULTISAMPLE_RESOLVE_BOX"/>
      <enum name="EGL_OPENGL_API"/>
      <enum name="EGL_OPENGL_BIT"/>
      <enum name="EGL_SWAP_BEHAVIOR_PRESERVED_BIT"/>
      <command name="eglGetCurrentContext"/>
    </require>
  </feature>
  <feature api="egl" name="EGL_VERSION_1_5" number="1.5">
    <require>
      <enum name="EGL_CONTEXT_MAJOR_VERSION"/>
      <enum name="EGL_CONTEXT_MINOR_VERSION"/>
      <enum name="EGL_CONTEXT_OPENGL_PROFILE_MASK"/>
      <enum name="EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY"/>
      <enum name="EGL_NO_RESET_NOTIFICATION"/>
      <enum name="EGL_LOSE_CONTEXT_ON_RESET"/>
      <enum name="EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT"/>
      <enum name="EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT"/>
      <enum name="EGL_CONTEXT_OPENGL_DEBUG"/>
      <enum name="EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE"/>
      <enum name="EGL_CONTEXT_OPENGL_ROBUST_ACCESS"/>
      <enum name="EGL_OPENGL_ES3_BIT"/>
      <enum name="EGL_CL_EVENT_HANDLE"/>
      <enum name="EGL_SYNC_CL_EVENT"/>
      <enum name="EGL_SYNC_CL_EVENT_COMPLETE"/>
      <enum name="EGL_SYNC_PRIOR_COMMANDS_COMPLETE"/>
      <enum name="EGL_SYNC_TYPE"/>
      <enum name="EGL_SYNC_STATUS"/>
      <enum name="EGL_SYNC_CONDITION"/>
      <enum name="EGL_SIGNALED"/>
      <enum name="EGL_UNSIGNALED"/>
      <enum name="EGL_SYNC_FLUSH_COMMANDS_BIT"/>
      <enum name="EGL_FOREVER"/>
      <enum name="EGL_TIMEOUT_EXPIRED"/>
      <enum name="EGL_CONDITION_SATISFIED"/>
      <enum name="EGL_NO_SYNC"/>
      <enum name="EGL_SYNC_FENCE"/>
      <enum name="EGL_GL_COLORSPACE"/>
      <enum name="EGL_GL_COLORSPACE_SRGB"/>
      <enum name="EGL_GL_COLORSPACE_LINEAR"/>
      <enum name="EGL_GL_RENDERBUFFER"/>
      <enum name="EGL_GL_TEXTURE_2D"/>
      <enum name="EGL_GL_TEXTURE_LEVEL"/>
      <enum name="EGL_GL_TEXTURE_3D"/>
      <enum name="EGL_GL_TEXTURE_ZOFFSET"/>
      <enum name="EGL_GL_TEXTURE_CUBE_MAP_POSITIVE_X"/>
      <enum name="EGL_GL_TEXTURE_CUBE_MAP_NEGATIVE_X"/>
      <enum name="EGL_GL_TEXTURE_CUBE_MAP_POSITIVE_Y"/>
      <enum name="EGL_GL_TEXTURE_CUBE_MAP_NEGATIVE_Y"/>
      <enum name="EGL_GL_TEXTURE_CUBE_MAP_POSITIVE_Z"/>
      <enum name="EGL_GL_TEXTURE_CUBE_MAP_NEGATIVE_Z"/>
      <enum name="EGL_IMAGE_PRESERVED"/>
      <enum name="EGL_NO_IMAGE"/>
      <command name="eglCreateSync"/>
      <command name="eglDestroySync"/>
      <command name="eglClientWaitSync"/>
      <command name="eglGetSyncAttrib"/>
      <command name="eglCreateImage"/>
      <command name="eglDestroyImage"/>
      <command name="eglGetPlatformDisplay"/>
      <command name="eglCreatePlatformWindowSurface"/>
      <command name="eglCreatePlatformPixmapSurface"/>
      <command name="eglWaitSync"/>
    </require>
  </feature>
  <extensions>
  <extension name="EGL_KHR_no_config_context" supported="egl">
    <require>
      <enum name="EGL_NO_CONFIG_KHR"/>
    </require>
  </extension>
  <extension name="EGL_KHR_surfaceless_context" supported="egl"/>
  <extension name="EGL_MESA_platform_surfaceless" supported="egl">
    <require>
      <enum name="EGL_PLATFORM_SURFACELESS_MESA"/>
    </require>
  </extension>
  <extension name="EGL_EXT_device_base" supported="egl">
    <require>
      <enum name="EGL_NO_DEVICE_EXT"/>
      <enum name="EGL_BAD_DEVICE_EXT"/>
      <enum name="EGL_DEVICE_EXT"/>
      <command name="eglQueryDeviceAttribEXT"/>
      <command name="eglQueryDeviceStringEXT"/>
      <command name="eglQueryDevicesEXT"/>
      <command name="eglQueryDisplayAttribEXT"/>
    </require>
  </extension>
  <extension name="EGL_EXT_platform_device" supported="egl">
    <require>
      <enum name="EGL_PLATFORM_DEVICE_EXT"/>
    </require>
  </extension>
  </extensions>
</registry>
