# What the Javadoc says where the reference pages are not checked out, or have no page.
# The first pattern that matches a name is taken.
fallback: true

parameters:
  attrib_list: pairs of an attribute and its value, ended by `EGL_NONE`; or `NULL`
  config: the framebuffer configuration
  ctx: the context
  dpy: the display
  location: the location of the uniform
  normalized: whether integers are scaled to the range from 0 or -1 to 1
  primcount: the number of instances or draws
  program: the program
  shader: the shader
  share_context: a context to share objects with, or `EGL_NO_CONTEXT`
  surface: the surface
  transpose: whether the matrices are given row by row

items:
  # State
  gl{Enable,Disable}{,i}: Turns a capability on or off.
  glIsEnabled{,i}: Tells whether a capability is on.
  glIs{Buffer,Framebuffer,Program,ProgramPipeline,Query,Renderbuffer,Sampler,Shader,Sync,Texture,TransformFeedback,VertexArray}: Tells whether a name belongs to an object of this kind.
  glGet{Boolean,Integer,Integer64,Float,Double}{v,i_v}: Gets a value of the context's state.
  glGetString{,i}: Gets a text that describes the implementation, such as its version or an extension.
  glGetPointerv: Gets a pointer from the context's state.
  glGetError: Gets and clears an error that an earlier command recorded.
  glGetGraphicsResetStatus: Tells whether the context was lost in a reset, and what caused it.
  glGetInternalformat*: Gets what the implementation can do with an internal format.
  glGetMultisamplefv: Gets the position of a sample within a pixel.
  glHint: Says whether to prefer speed or quality.
  glFlush: Sends the pending commands to the device and does not wait for them.
  glFinish: Waits until every earlier command has completed.
  glPixelStore*: Sets how pixels are laid out in the program's memory.

  # Objects
  glGen{Buffers,Framebuffers,ProgramPipelines,Queries,Renderbuffers,Samplers,Textures,TransformFeedbacks,VertexArrays}: Reserves names, which become objects when first bound.
  glCreate{Buffers,Framebuffers,ProgramPipelines,Queries,Renderbuffers,Samplers,Textures,TransformFeedbacks,VertexArrays}: Creates objects in their default state.
  glDelete{Buffers,Framebuffers,ProgramPipelines,Queries,Renderbuffers,Samplers,Textures,TransformFeedbacks,VertexArrays}: Deletes objects and frees their names.
  glDelete{Program,Shader,Sync}: Deletes the object once nothing uses it.
  glObject{,Ptr}Label: Gives an object a name for debug messages.
  glGetObject{,Ptr}Label: Gets an object's name for debug messages.

  # Buffers
  glBindBuffer: Binds a buffer to a target.
  glBindBuffer{,s}Base: Binds whole buffers to indexed binding points.
  glBindBuffer{,s}Range: Binds ranges of buffers to indexed binding points.
  gl{,Named}BufferData: Gives a buffer new storage, and optionally fills it.
  gl{,Named}BufferStorage: Gives a buffer storage whose size can never change.
  gl{,Named}BufferSubData: Writes to a range of a buffer.
  glGet{,Named}BufferSubData: Reads a range of a buffer.
  glGet{,Named}BufferParameter{iv,i64v}: Gets a property of a buffer.
  glGet{,Named}BufferPointerv: Gets the address at which a buffer is mapped.
  glClear{,Named}Buffer{,Sub}Data: Fills a buffer, or a range of it, with one value.
  glCopy{,Named}BufferSubData: Copies a range from one buffer to another.
  glMap{,Named}Buffer{,Range}: Maps a buffer, or a range of it, into the program's address space.
  glFlushMapped{,Named}BufferRange: Says that a part of a mapped range has changed.
  glUnmap{,Named}Buffer: Ends the mapping of a buffer.
  glInvalidate{Buffer,Tex,Named,Sub,Frame}*: Says that contents are no longer needed.

  # Shaders and programs
  glCreateShader: Creates an empty shader for a stage.
  glShaderSource: Sets a shader's source text.
  glShaderBinary: Loads shaders from a binary.
  glCompileShader: Compiles a shader's source text.
  glSpecializeShader: Chooses the entry point and constants of a SPIR-V shader.
  glReleaseShaderCompiler: Hints that the compiler's resources may be freed.
  glGetShaderSource: Gets a shader's source text.
  glGetShaderPrecisionFormat: Gets the range and precision of a numeric type in shaders.
  glGet{Shader,Program,ProgramPipeline}InfoLog: Gets the messages of the last compile, link or validation.
  glGet{Shader,Program,ProgramPipeline,ProgramStage,ProgramInterface}iv: Gets a property of the object.
  glCreateProgram: Creates an empty program.
  glCreateShaderProgramv: Compiles and links a separable program with one stage.
  glAttachShader: Adds a shader to a program.
  glDetachShader: Takes a shader out of a program.
  glGetAttachedShaders: Lists the shaders of a program.
  glLinkProgram: Links a program from its shaders.
  glValidateProgram{,Pipeline}: Checks whether the shaders can run in the current state.
  glUseProgram: Makes a program the one that draws and dispatches use.
  glUseProgramStages: Takes stages of a pipeline from a program.
  glBindProgramPipeline: Makes a program pipeline current.
  glActiveShaderProgram: Chooses the program of a pipeline whose uniforms are set.
  glProgramParameteri: Sets a property of a program.
  glProgramBinary: Loads a program from a binary.
  glGetProgramBinary: Gets a linked program as a binary.
  glBindAttribLocation: Chooses the location of a vertex input, for the next link.
  glBindFragDataLocation{,Indexed}: Chooses the location of a fragment output, for the next link.
  glGet{Attrib,Uniform,FragData,SubroutineUniform,ProgramResource}Location: Finds a variable's location by its name.
  glGet{FragData,UniformBlock,Subroutine,ProgramResource,ProgramResourceLocation}Index: Finds an index in a program by name.
  glGetUniformIndices: Finds the indices of uniforms by their names.
  glGet{Active*,ProgramResource}Name: Gets the name of something in a program by its index.
  glGet{Active*,ProgramResourceiv,TransformFeedbackVarying}: Describes a variable or block of a linked program.
  gl{Uniform,ShaderStorage}BlockBinding: Connects a block of a program to a buffer binding point.
  glUniformSubroutinesuiv: Chooses the subroutines of a shader stage.
  glGetUniformSubroutineuiv: Gets the subroutine that is chosen for a uniform.
  glUniform{1,2,3,4,Matrix}*: Sets a uniform of the current program.
  glProgramUniform{1,2,3,4,Matrix}*: Sets a uniform of a program.
  glGet{,n}Uniform{f,i,ui,d}v: Gets the value of a uniform.
  glDispatchCompute: Runs the current compute shader over a grid of work-groups.
  glDispatchComputeIndirect: Runs the current compute shader over a grid whose size is in a buffer.
  gl{MemoryBarrier,MemoryBarrierByRegion,TextureBarrier}: Makes earlier writes visible to later commands.

  # Vertices and drawing
  glBindVertexArray: Makes a vertex array current.
  gl{Enable,Disable}Vertex{AttribArray,ArrayAttrib}: Sets whether an attribute is read from a buffer.
  glVertexAttrib{,I,L}Pointer: Sets the layout of an attribute in the bound array buffer.
  glVertex{,Array}Attrib{,I,L}Format: Sets the type and offset of an attribute within a vertex.
  glVertex{,Array}AttribBinding: Connects an attribute to a vertex buffer binding.
  glVertex{Attrib,Binding,ArrayBinding}Divisor: Sets how many instances share one value.
  gl{BindVertexBuffer,VertexArrayVertexBuffer}{,s}: Sets the buffer, offset and stride of vertex buffer bindings.
  glVertexArrayElementBuffer: Sets the buffer of a vertex array's indices.
  glVertexAttrib{,I,L,P}{1,2,3,4}*: Sets the value that an attribute has when it is not read from a buffer.
  glGetVertex{Attrib,Array}*: Gets a property of a vertex array or one of its attributes.
  glDraw{Arrays,Elements}Indirect: Draws with counts that are in a buffer.
  glDrawArrays{,Instanced*}: Draws primitives from consecutive vertices.
  glDraw{,Range}Elements{,BaseVertex,Instanced*}: Draws primitives from indexed vertices.
  glDrawTransformFeedback{,Stream}{,Instanced}: Draws as many vertices as a transform feedback captured.
  glMultiDraw{Arrays,Elements}*: Makes several draws in one call.
  glPrimitiveRestartIndex: Sets the index that starts a new strip or fan.
  glProvokingVertex: Chooses the vertex that gives a primitive its flat-shaded values.
  glPatchParameter{i,fv}: Sets the size or default tessellation levels of patches.
  glBindTransformFeedback: Makes a transform feedback object current.
  gl{Begin,End,Pause,Resume}TransformFeedback: Starts or stops capturing vertices into buffers.
  glTransformFeedbackVaryings: Chooses the outputs to capture, for the next link.
  glTransformFeedbackBuffer{Base,Range}: Sets a buffer that a transform feedback captures into.
  glGetTransformFeedbacki*: Gets a property of a transform feedback object.

  # Rasterisation and fragments
  glViewport{,Arrayv,Indexedf,Indexedfv}: Sets the rectangle of the framebuffer that clip space maps to.
  glScissor{,Arrayv,Indexed,Indexedv}: Sets the rectangle outside which nothing is drawn.
  glDepthRange{,f,Arrayv,Indexed}: Sets the depths that the near and far planes map to.
  glClipControl: Sets the origin and the depth range of clip space.
  glCullFace: Chooses the faces that culling discards.
  glFrontFace: Chooses the winding of front faces.
  glLineWidth: Sets the width of lines.
  glPointSize: Sets the size of points.
  glPointParameter{f,i}{,v}: Sets a property of points.
  glPolygonMode: Chooses whether polygons are drawn filled, as lines or as points.
  glPolygonOffset{,Clamp}: Sets the offset that is added to the depth of polygons.
  gl{SampleCoverage,SampleMaski}: Limits the samples that a fragment covers.
  glMinSampleShading: Sets the least share of samples that are shaded apart.
  glDepthFunc: Sets the comparison of the depth test.
  glStencilFunc{,Separate}: Sets the comparison of the stencil test.
  glStencilOp{,Separate}: Sets what the stencil and depth tests do to the stencil value.
  gl{ColorMask,ColorMaski,DepthMask,StencilMask,StencilMaskSeparate}: Chooses what may be written to the framebuffer.
  glBlendColor: Sets the constant colour of blending.
  glBlendEquation{,Separate}{,i}: Sets how blending combines its two terms.
  glBlendFunc{,Separate}{,i}: Sets the factors of blending.
  glLogicOp: Sets the bitwise operation that combines a fragment with the framebuffer.

  # Framebuffers
  glClear: Sets buffers of the framebuffer to their clear values.
  glClear{Color,Depth,Depthf,Stencil}: Sets a value that {glClear} uses.
  glClear{Buffer,NamedFramebuffer}{iv,uiv,fv,fi}: Sets one buffer of a framebuffer to a value.
  glBind{Frame,Render}buffer: Binds the object to a target.
  gl{,Named}RenderbufferStorage{,Multisample}: Gives a renderbuffer its format and size.
  gl{,Named}FramebufferRenderbuffer: Attaches a renderbuffer to a framebuffer.
  gl{,Named}FramebufferTexture{,1D,2D,3D,Layer}: Attaches a level of a texture to a framebuffer.
  gl{,Named}FramebufferParameteri: Sets a property of a framebuffer that has no attachments.
  glGet{,Named}{Framebuffer,FramebufferAttachment,Renderbuffer}Parameteriv: Gets a property of the object.
  glCheck{,Named}FramebufferStatus: Tells whether a framebuffer is complete, or why not.
  gl{,NamedFramebuffer}DrawBuffer{,s}: Chooses the colour buffers that are drawn to.
  gl{,NamedFramebuffer}ReadBuffer: Chooses the colour buffer that is read from.
  glBlit{,Named}Framebuffer: Copies a rectangle between framebuffers, scaling it if need be.
  glRead{,n}Pixels: Reads a rectangle of the framebuffer, bottom row first.
  glClampColor: Sets whether colours are clamped when they are read.

  # Textures
  glActiveTexture: Chooses the texture unit that later commands affect.
  glBindTexture{,s,Unit}: Binds textures to texture units.
  glBindSampler{,s}: Binds samplers to texture units.
  glBindImageTexture{,s}: Binds levels of textures to image units, for shaders to load and store.
  gl{,Compressed}TexImage{1,2,3}D{,Multisample}: Gives one level of a texture its format, size and pixels.
  glTex{,ture}Storage{1,2,3}D{,Multisample}: Gives all levels of a texture a format and size that can never change.
  gl{,Compressed}Tex{,ture}SubImage{1,2,3}D: Writes to a region of a texture.
  glCopyTex{,ture}{,Sub}Image{1,2,3}D: Copies pixels from the framebuffer to a texture.
  glCopyImageSubData: Copies a region between textures or renderbuffers.
  glClearTex{,Sub}Image: Fills a level of a texture, or a region of it, with one value.
  glGet{,n}{,Compressed}Tex{,ture}{,Sub}Image: Reads the pixels of a texture.
  glTex{,ture}Buffer{,Range}: Makes a buffer the storage of a buffer texture.
  glTextureView: Makes a texture that shares another's storage.
  glGenerate{,Texture}Mipmap: Computes the smaller levels of a texture from its base level.
  gl{Tex,Texture,Sampler}Parameter*: Sets how a texture is sampled.
  glGet{Tex,Texture,Sampler}{,Level}Parameter*: Gets a property of a texture, one of its levels, or a sampler.

  # Queries, synchronisation and debugging
  gl{Begin,End}Query{,Indexed}: Starts or stops counting into a query.
  glQueryCounter: Records in a query the time at which earlier commands complete.
  glGetQuery{,Indexed}iv: Gets a property of a query target.
  glGetQuery{,Buffer}Object*: Gets the result of a query, or whether it is ready.
  gl{Begin,End}ConditionalRender: Starts or stops making draws depend on a query's result.
  glFenceSync: Creates a sync object that is signalled when earlier commands complete.
  glClientWaitSync: Waits until a sync object is signalled.
  glWaitSync: Holds back later commands until a sync object is signalled.
  glGetSynciv: Gets a property of a sync object.
  glDebugMessageCallback: Has a function called for each debug message.
  glDebugMessageControl: Chooses the debug messages to report.
  glDebugMessageInsert: Adds a debug message of the program's own.
  glGetDebugMessageLog: Takes messages from the debug log.
  gl{Push,Pop}DebugGroup: Starts or ends a named group of commands.

  # EGL
  eglGet{,Platform}Display{,EXT}: Gets the display for a native display or a device.
  eglInitialize: Prepares a display for use, and gets its version of EGL.
  eglTerminate: Releases all that was created on a display.
  eglReleaseThread: Releases the calling thread's state, and its current context.
  eglGetError: Gets the error of the thread's last EGL call.
  eglGetProcAddress: Gets the address of a function of EGL or of a client API.
  eglQueryString: Gets a text that describes a display, such as its extensions.
  eglBindAPI: Chooses the API for which this thread creates contexts.
  eglQueryAPI: Gets the API that this thread has chosen.
  eglGetConfigs: Lists the framebuffer configurations of a display.
  eglChooseConfig: Lists the framebuffer configurations that have some attributes, best first.
  egl{GetConfigAttrib,GetSyncAttrib,QueryContext,QuerySurface,QueryDeviceAttribEXT,QueryDeviceStringEXT,QueryDisplayAttribEXT}: Gets a property of the object.
  eglQueryDevicesEXT: Lists the devices.
  eglCreateContext: Creates a rendering context.
  eglMakeCurrent: Makes a context and its surfaces current on this thread.
  eglGetCurrent{Context,Display,Surface}: Gets what is current on this thread.
  eglCreatePbuffer{Surface,FromClientBuffer}: Creates a surface that is never shown.
  eglCreate{,Platform}{Window,Pixmap}Surface{,EXT}: Creates a surface for a native window or pixmap.
  eglSurfaceAttrib: Sets a property of a surface.
  eglDestroy{Context,Surface,Sync,Image}: Deletes the object once nothing uses it.
  eglSwapBuffers: Shows what was drawn on a window surface.
  eglSwapInterval: Sets the least number of video frames between two swaps.
  eglCopyBuffers: Copies a surface to a native pixmap.
  egl{Bind,Release}TexImage: Starts or stops using a pbuffer as a texture.
  eglCreateImage: Creates an image that client APIs can share.
  eglCreateSync: Creates a sync object.
  egl{,Client}WaitSync: Waits until a sync object is signalled.
  eglWait{Client,GL,Native}: Completes one API's rendering before another's begins.
