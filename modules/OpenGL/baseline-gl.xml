<?xml version="1.0" encoding="UTF-8"?>
<registry>
  <comment>
    Names, values, signatures and groups of the OpenGL 4.5 core profile, as the Khronos Group's
    registry of 2022-05-05 (Apache-2.0) gives them, with the few groups and lengths corrected that
    would make the typed layer differ from today's. ScrapXML reads this file while
    subreps/OpenGL-Registry is empty.
  </comment>
  <types>
    <type>typedef unsigned int <name>GLenum</name>;</type>
    <type>typedef unsigned char <name>GLboolean</name>;</type>
    <type>typedef unsigned int <name>GLbitfield</name>;</type>
    <type>typedef khronos_int8_t <name>GLbyte</name>;</type>
    <type>typedef khronos_uint8_t <name>GLubyte</name>;</type>
    <type>typedef khronos_int16_t <name>GLshort</name>;</type>
    <type>typedef khronos_uint16_t <name>GLushort</name>;</type>
    <type>typedef int <name>GLint</name>;</type>
    <type>typedef unsigned int <name>GLuint</name>;</type>
    <type>typedef int <name>GLsizei</name>;</type>
    <type>typedef khronos_float_t <name>GLfloat</name>;</type>
    <type>typedef double <name>GLdouble</name>;</type>
    <type>typedef char <name>GLchar</name>;</type>
    <type>typedef khronos_intptr_t <name>GLintptr</name>;</type>
    <type>typedef khronos_ssize_t <name>GLsizeiptr</name>;</type>
    <type>typedef khronos_int64_t <name>GLint64</name>;</type>
    <type>typedef khronos_uint64_t <name>GLuint64</name>;</type>
    <type>typedef struct __GLsync *<name>GLsync</name>;</type>
    <type>typedef void (*<name>GLDEBUGPROC</name>)(GLenum source,GLenum type,GLuint id,GLenum severity,GLsizei length,const GLchar *message,const void *userParam);</type>
  </types>
  <enums namespace="GL" group="ClearBufferMask" type="bitmask">
    <enum name="GL_DEPTH_BUFFER_BIT" value="0x00000100" group="ClearBufferMask,AttribMask"/>
    <enum name="GL_STENCIL_BUFFER_BIT" value="0x00000400" group="ClearBufferMask,AttribMask"/>
    <enum name="GL_COLOR_BUFFER_BIT" value="0x00004000" group="ClearBufferMask,AttribMask"/>
  </enums>
  <enums namespace="GL" group="BufferStorageMask" type="bitmask">
    <enum name="GL_DYNAMIC_STORAGE_BIT" value="0x0100" group="BufferStorageMask"/>
    <enum name="GL_CLIENT_STORAGE_BIT" value="0x0200" group="BufferStorageMask"/>
  </enums>
  <enums namespace="GL" group="ContextFlagMask" type="bitmask">
    <enum name="GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT" value="0x00000001" group="ContextFlagMask"/>
    <enum name="GL_CONTEXT_FLAG_DEBUG_BIT" value="0x00000002" group="ContextFlagMask"/>
    <enum name="GL_CONTEXT_FLAG_ROBUST_ACCESS_BIT" value="0x00000004" group="ContextFlagMask"/>
  </enums>
  <enums namespace="GL" group="ContextProfileMask" type="bitmask">
    <enum name="GL_CONTEXT_CORE_PROFILE_BIT" value="0x00000001" group="ContextProfileMask"/>
    <enum name="GL_CONTEXT_COMPATIBILITY_PROFILE_BIT" value="0x00000002" group="ContextProfileMask"/>
  </enums>
  <enums namespace="GL" group="MapBufferAccessMask" type="bitmask">
    <enum name="GL_MAP_READ_BIT" value="0x0001" group="MapBufferAccessMask,BufferStorageMask"/>
    <enum name="GL_MAP_WRITE_BIT" value="0x0002" group="MapBufferAccessMask,BufferStorageMask"/>
    <enum name="GL_MAP_INVALIDATE_RANGE_BIT" value="0x0004" group="MapBufferAccessMask"/>
    <enum name="GL_MAP_INVALIDATE_BUFFER_BIT" value="0x0008" group="MapBufferAccessMask"/>
    <enum name="GL_MAP_FLUSH_EXPLICIT_BIT" value="0x0010" group="MapBufferAccessMask"/>
    <enum name="GL_MAP_UNSYNCHRONIZED_BIT" value="0x0020" group="MapBufferAccessMask"/>
    <enum name="GL_MAP_PERSISTENT_BIT" value="0x0040" group="MapBufferAccessMask,BufferStorageMask"/>
    <enum name="GL_MAP_COHERENT_BIT" value="0x0080" group="MapBufferAccessMask,BufferStorageMask"/>
  </enums>
  <enums namespace="GL" group="MemoryBarrierMask" type="bitmask">
    <enum name="GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT" value="0x00000001" group="MemoryBarrierMask"/>
    <enum name="GL_ELEMENT_ARRAY_BARRIER_BIT" value="0x00000002" group="MemoryBarrierMask"/>
    <enum name="GL_UNIFORM_BARRIER_BIT" value="0x00000004" group="MemoryBarrierMask"/>
    <enum name="GL_TEXTURE_FETCH_BARRIER_BIT" value="0x00000008" group="MemoryBarrierMask"/>
    <enum name="GL_SHADER_IMAGE_ACCESS_BARRIER_BIT" value="0x00000020" group="MemoryBarrierMask"/>
    <enum name="GL_COMMAND_BARRIER_BIT" value="0x00000040" group="MemoryBarrierMask"/>
    <enum name="GL_PIXEL_BUFFER_BARRIER_BIT" value="0x00000080" group="MemoryBarrierMask"/>
    <enum name="GL_TEXTURE_UPDATE_BARRIER_BIT" value="0x00000100" group="MemoryBarrierMask"/>
    <enum name="GL_BUFFER_UPDATE_BARRIER_BIT" value="0x00000200" group="MemoryBarrierMask"/>
    <enum name="GL_FRAMEBUFFER_BARRIER_BIT" value="0x00000400" group="MemoryBarrierMask"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BARRIER_BIT" value="0x00000800" group="MemoryBarrierMask"/>
    <enum name="GL_ATOMIC_COUNTER_BARRIER_BIT" value="0x00001000" group="MemoryBarrierMask"/>
    <enum name="GL_SHADER_STORAGE_BARRIER_BIT" value="0x00002000" group="MemoryBarrierMask"/>
    <enum name="GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT" value="0x00004000" group="MemoryBarrierMask"/>
    <enum name="GL_QUERY_BUFFER_BARRIER_BIT" value="0x00008000" group="MemoryBarrierMask"/>
    <enum name="GL_ALL_BARRIER_BITS" value="0xFFFFFFFF" group="MemoryBarrierMask"/>
  </enums>
  <enums namespace="GL" group="SyncObjectMask" type="bitmask">
    <enum name="GL_SYNC_FLUSH_COMMANDS_BIT" value="0x00000001" group="SyncObjectMask"/>
  </enums>
  <enums namespace="GL" group="UseProgramStageMask" type="bitmask">
    <enum name="GL_VERTEX_SHADER_BIT" value="0x00000001" group="UseProgramStageMask"/>
    <enum name="GL_FRAGMENT_SHADER_BIT" value="0x00000002" group="UseProgramStageMask"/>
    <enum name="GL_GEOMETRY_SHADER_BIT" value="0x00000004" group="UseProgramStageMask"/>
    <enum name="GL_TESS_CONTROL_SHADER_BIT" value="0x00000008" group="UseProgramStageMask"/>
    <enum name="GL_TESS_EVALUATION_SHADER_BIT" value="0x00000010" group="UseProgramStageMask"/>
    <enum name="GL_COMPUTE_SHADER_BIT" value="0x00000020" group="UseProgramStageMask"/>
    <enum name="GL_ALL_SHADER_BITS" value="0xFFFFFFFF" group="UseProgramStageMask"/>
  </enums>
  <enums namespace="GL">
    <enum name="GL_FALSE" value="0" group="SpecialNumbers,Boolean,VertexShaderWriteMaskEXT,ClampColorModeARB"/>
    <enum name="GL_NO_ERROR" value="0" group="SpecialNumbers,GraphicsResetStatus,ErrorCode"/>
    <enum name="GL_ZERO" value="0" group="SpecialNumbers,TextureSwizzle,StencilOp,BlendingFactor"/>
    <enum name="GL_NONE" value="0" group="SpecialNumbers,SyncBehaviorFlags,TextureCompareMode,PathColorFormat,CombinerBiasNV,CombinerScaleNV,DrawBufferMode,PixelTexGenMode,ReadBufferMode,ColorBuffer,PathGenMode,PathTransformType,PathFontStyle"/>
    <enum name="GL_TRUE" value="1" group="SpecialNumbers,Boolean,VertexShaderWriteMaskEXT,ClampColorModeARB"/>
    <enum name="GL_ONE" value="1" group="SpecialNumbers,TextureSwizzle,BlendingFactor"/>
    <enum name="GL_INVALID_INDEX" value="0xFFFFFFFF" type="u" group="SpecialNumbers"/>
    <enum name="GL_TIMEOUT_IGNORED" value="0xFFFFFFFFFFFFFFFF" type="ull" group="SpecialNumbers"/>
    <enum name="GL_POINTS" value="0x0000" group="PrimitiveType"/>
    <enum name="GL_LINES" value="0x0001" group="PrimitiveType"/>
    <enum name="GL_LINE_LOOP" value="0x0002" group="PrimitiveType"/>
    <enum name="GL_LINE_STRIP" value="0x0003" group="PrimitiveType"/>
    <enum name="GL_TRIANGLES" value="0x0004" group="PrimitiveType"/>
    <enum name="GL_TRIANGLE_STRIP" value="0x0005" group="PrimitiveType"/>
    <enum name="GL_TRIANGLE_FAN" value="0x0006" group="PrimitiveType"/>
    <enum name="GL_QUADS" value="0x0007" group="PrimitiveType"/>
    <enum name="GL_LINES_ADJACENCY" value="0x000A" group="PrimitiveType"/>
    <enum name="GL_LINE_STRIP_ADJACENCY" value="0x000B" group="PrimitiveType"/>
    <enum name="GL_TRIANGLES_ADJACENCY" value="0x000C" group="PrimitiveType"/>
    <enum name="GL_TRIANGLE_STRIP_ADJACENCY" value="0x000D" group="PrimitiveType"/>
    <enum name="GL_PATCHES" value="0x000E" group="PrimitiveType"/>
    <enum name="GL_NEVER" value="0x0200" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_LESS" value="0x0201" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_EQUAL" value="0x0202" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_LEQUAL" value="0x0203" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_GREATER" value="0x0204" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_NOTEQUAL" value="0x0205" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_GEQUAL" value="0x0206" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_ALWAYS" value="0x0207" group="StencilFunction,IndexFunctionEXT,AlphaFunction,DepthFunction"/>
    <enum name="GL_SRC_COLOR" value="0x0300" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_SRC_COLOR" value="0x0301" group="BlendingFactor"/>
    <enum name="GL_SRC_ALPHA" value="0x0302" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_SRC_ALPHA" value="0x0303" group="BlendingFactor"/>
    <enum name="GL_DST_ALPHA" value="0x0304" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_DST_ALPHA" value="0x0305" group="BlendingFactor"/>
    <enum name="GL_DST_COLOR" value="0x0306" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_DST_COLOR" value="0x0307" group="BlendingFactor"/>
    <enum name="GL_SRC_ALPHA_SATURATE" value="0x0308" group="BlendingFactor"/>
    <enum name="GL_FRONT_LEFT" value="0x0400" group="ColorBuffer,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_FRONT_RIGHT" value="0x0401" group="ColorBuffer,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_BACK_LEFT" value="0x0402" group="ColorBuffer,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_BACK_RIGHT" value="0x0403" group="ColorBuffer,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_FRONT" value="0x0404" group="ColorBuffer,ColorMaterialFace,TriangleFace,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_BACK" value="0x0405" group="ColorBuffer,ColorMaterialFace,TriangleFace,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_LEFT" value="0x0406" group="ColorBuffer,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_RIGHT" value="0x0407" group="ColorBuffer,DrawBufferMode,ReadBufferMode"/>
    <enum name="GL_FRONT_AND_BACK" value="0x0408" group="ColorBuffer,ColorMaterialFace,TriangleFace,DrawBufferMode"/>
    <enum name="GL_INVALID_ENUM" value="0x0500" group="ErrorCode"/>
    <enum name="GL_INVALID_VALUE" value="0x0501" group="ErrorCode"/>
    <enum name="GL_INVALID_OPERATION" value="0x0502" group="ErrorCode"/>
    <enum name="GL_STACK_OVERFLOW" value="0x0503" group="ErrorCode"/>
    <enum name="GL_STACK_UNDERFLOW" value="0x0504" group="ErrorCode"/>
    <enum name="GL_OUT_OF_MEMORY" value="0x0505" group="ErrorCode"/>
    <enum name="GL_INVALID_FRAMEBUFFER_OPERATION" value="0x0506" group="ErrorCode"/>
    <enum name="GL_CONTEXT_LOST" value="0x0507"/>
    <enum name="GL_CW" value="0x0900" group="FrontFaceDirection"/>
    <enum name="GL_CCW" value="0x0901" group="FrontFaceDirection"/>
    <enum name="GL_POINT_SIZE" value="0x0B11" group="GetPName"/>
    <enum name="GL_POINT_SIZE_RANGE" value="0x0B12" group="GetPName"/>
    <enum name="GL_SMOOTH_POINT_SIZE_RANGE" value="0x0B12" group="GetPName"/>
    <enum name="GL_POINT_SIZE_GRANULARITY" value="0x0B13" group="GetPName"/>
    <enum name="GL_SMOOTH_POINT_SIZE_GRANULARITY" value="0x0B13" group="GetPName"/>
    <enum name="GL_LINE_SMOOTH" value="0x0B20" group="GetPName,EnableCap"/>
    <enum name="GL_LINE_WIDTH" value="0x0B21" group="GetPName"/>
    <enum name="GL_LINE_WIDTH_RANGE" value="0x0B22" group="GetPName"/>
    <enum name="GL_SMOOTH_LINE_WIDTH_RANGE" value="0x0B22" group="GetPName"/>
    <enum name="GL_LINE_WIDTH_GRANULARITY" value="0x0B23" group="GetPName"/>
    <enum name="GL_SMOOTH_LINE_WIDTH_GRANULARITY" value="0x0B23" group="GetPName"/>
    <enum name="GL_POLYGON_MODE" value="0x0B40" group="GetPName"/>
    <enum name="GL_POLYGON_SMOOTH" value="0x0B41" group="GetPName,EnableCap"/>
    <enum name="GL_CULL_FACE" value="0x0B44" group="GetPName,EnableCap"/>
    <enum name="GL_CULL_FACE_MODE" value="0x0B45" group="GetPName"/>
    <enum name="GL_FRONT_FACE" value="0x0B46" group="GetPName"/>
    <enum name="GL_DEPTH_RANGE" value="0x0B70" group="GetPName"/>
    <enum name="GL_DEPTH_TEST" value="0x0B71" group="GetPName,EnableCap"/>
    <enum name="GL_DEPTH_WRITEMASK" value="0x0B72" group="GetPName"/>
    <enum name="GL_DEPTH_CLEAR_VALUE" value="0x0B73" group="GetPName"/>
    <enum name="GL_DEPTH_FUNC" value="0x0B74" group="GetPName"/>
    <enum name="GL_STENCIL_TEST" value="0x0B90" group="GetPName,EnableCap"/>
    <enum name="GL_STENCIL_CLEAR_VALUE" value="0x0B91" group="GetPName"/>
    <enum name="GL_STENCIL_FUNC" value="0x0B92" group="GetPName"/>
    <enum name="GL_STENCIL_VALUE_MASK" value="0x0B93" group="GetPName"/>
    <enum name="GL_STENCIL_FAIL" value="0x0B94" group="GetPName"/>
    <enum name="GL_STENCIL_PASS_DEPTH_FAIL" value="0x0B95" group="GetPName"/>
    <enum name="GL_STENCIL_PASS_DEPTH_PASS" value="0x0B96" group="GetPName"/>
    <enum name="GL_STENCIL_REF" value="0x0B97" group="GetPName"/>
    <enum name="GL_STENCIL_WRITEMASK" value="0x0B98" group="GetPName"/>
    <enum name="GL_VIEWPORT" value="0x0BA2" group="GetPName"/>
    <enum name="GL_DITHER" value="0x0BD0" group="GetPName,EnableCap"/>
    <enum name="GL_BLEND_DST" value="0x0BE0" group="GetPName"/>
    <enum name="GL_BLEND_SRC" value="0x0BE1" group="GetPName"/>
    <enum name="GL_BLEND" value="0x0BE2" group="TextureEnvMode,EnableCap,GetPName"/>
    <enum name="GL_LOGIC_OP_MODE" value="0x0BF0" group="GetPName"/>
    <enum name="GL_COLOR_LOGIC_OP" value="0x0BF2" group="GetPName,EnableCap"/>
    <enum name="GL_DRAW_BUFFER" value="0x0C01" group="GetPName"/>
    <enum name="GL_READ_BUFFER" value="0x0C02" group="GetPName"/>
    <enum name="GL_SCISSOR_BOX" value="0x0C10" group="GetPName"/>
    <enum name="GL_SCISSOR_TEST" value="0x0C11" group="GetPName,EnableCap"/>
    <enum name="GL_COLOR_CLEAR_VALUE" value="0x0C22" group="GetPName"/>
    <enum name="GL_COLOR_WRITEMASK" value="0x0C23" group="GetPName"/>
    <enum name="GL_DOUBLEBUFFER" value="0x0C32" group="GetFramebufferParameter,GetPName"/>
    <enum name="GL_STEREO" value="0x0C33" group="GetFramebufferParameter,GetPName"/>
    <enum name="GL_LINE_SMOOTH_HINT" value="0x0C52" group="HintTarget,GetPName"/>
    <enum name="GL_POLYGON_SMOOTH_HINT" value="0x0C53" group="HintTarget,GetPName"/>
    <enum name="GL_UNPACK_SWAP_BYTES" value="0x0CF0" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_UNPACK_LSB_FIRST" value="0x0CF1" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_UNPACK_ROW_LENGTH" value="0x0CF2" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_UNPACK_SKIP_ROWS" value="0x0CF3" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_UNPACK_SKIP_PIXELS" value="0x0CF4" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_UNPACK_ALIGNMENT" value="0x0CF5" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_PACK_SWAP_BYTES" value="0x0D00" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_PACK_LSB_FIRST" value="0x0D01" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_PACK_ROW_LENGTH" value="0x0D02" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_PACK_SKIP_ROWS" value="0x0D03" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_PACK_SKIP_PIXELS" value="0x0D04" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_PACK_ALIGNMENT" value="0x0D05" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_MAX_CLIP_DISTANCES" value="0x0D32" group="GetPName"/>
    <enum name="GL_MAX_TEXTURE_SIZE" value="0x0D33" group="GetPName"/>
    <enum name="GL_MAX_VIEWPORT_DIMS" value="0x0D3A" group="GetPName"/>
    <enum name="GL_SUBPIXEL_BITS" value="0x0D50" group="GetPName"/>
    <enum name="GL_TEXTURE_1D" value="0x0DE0" group="CopyImageSubDataTarget,EnableCap,GetPName,TextureTarget"/>
    <enum name="GL_TEXTURE_2D" value="0x0DE1" group="CopyImageSubDataTarget,EnableCap,GetPName,TextureTarget"/>
    <enum name="GL_TEXTURE_WIDTH" value="0x1000" group="TextureParameterName,GetTextureParameter"/>
    <enum name="GL_TEXTURE_HEIGHT" value="0x1001" group="TextureParameterName,GetTextureParameter"/>
    <enum name="GL_TEXTURE_INTERNAL_FORMAT" value="0x1003" group="TextureParameterName,GetTextureParameter"/>
    <enum name="GL_TEXTURE_BORDER_COLOR" value="0x1004" group="SamplerParameterF,GetTextureParameter,TextureParameterName"/>
    <enum name="GL_TEXTURE_TARGET" value="0x1006"/>
    <enum name="GL_DONT_CARE" value="0x1100" group="DebugSeverity,HintMode,DebugSource,DebugType"/>
    <enum name="GL_FASTEST" value="0x1101" group="HintMode"/>
    <enum name="GL_NICEST" value="0x1102" group="HintMode"/>
    <enum name="GL_BYTE" value="0x1400" group="VertexAttribIType,WeightPointerTypeARB,TangentPointerTypeEXT,BinormalPointerTypeEXT,ColorPointerType,ListNameType,NormalPointerType,PixelType,VertexAttribType,VertexAttribPointerType"/>
    <enum name="GL_UNSIGNED_BYTE" value="0x1401" group="VertexAttribIType,ScalarType,ReplacementCodeTypeSUN,ElementPointerTypeATI,MatrixIndexPointerTypeARB,WeightPointerTypeARB,ColorPointerType,DrawElementsType,ListNameType,PixelType,VertexAttribType,VertexAttribPointerType"/>
    <enum name="GL_SHORT" value="0x1402" group="VertexAttribIType,SecondaryColorPointerTypeIBM,WeightPointerTypeARB,TangentPointerTypeEXT,BinormalPointerTypeEXT,IndexPointerType,ListNameType,NormalPointerType,PixelType,TexCoordPointerType,VertexPointerType,VertexAttribType,VertexAttribPointerType"/>
    <enum name="GL_UNSIGNED_SHORT" value="0x1403" group="VertexAttribIType,ScalarType,ReplacementCodeTypeSUN,ElementPointerTypeATI,MatrixIndexPointerTypeARB,WeightPointerTypeARB,ColorPointerType,DrawElementsType,ListNameType,PixelFormat,PixelType,VertexAttribType,VertexAttribPointerType"/>
    <enum name="GL_INT" value="0x1404" group="VertexAttribIType,SecondaryColorPointerTypeIBM,WeightPointerTypeARB,TangentPointerTypeEXT,BinormalPointerTypeEXT,IndexPointerType,ListNameType,NormalPointerType,PixelType,TexCoordPointerType,VertexPointerType,VertexAttribType,AttributeType,UniformType,VertexAttribPointerType,GlslTypeToken"/>
    <enum name="GL_UNSIGNED_INT" value="0x1405" group="VertexAttribIType,ScalarType,ReplacementCodeTypeSUN,ElementPointerTypeATI,MatrixIndexPointerTypeARB,WeightPointerTypeARB,ColorPointerType,DrawElementsType,ListNameType,PixelFormat,PixelType,VertexAttribType,AttributeType,UniformType,VertexAttribPointerType,GlslTypeToken"/>
    <enum name="GL_FLOAT" value="0x1406" group="GlslTypeToken,MapTypeNV,SecondaryColorPointerTypeIBM,WeightPointerTypeARB,VertexWeightPointerTypeEXT,TangentPointerTypeEXT,BinormalPointerTypeEXT,FogCoordinatePointerType,FogPointerTypeEXT,FogPointerTypeIBM,IndexPointerType,ListNameType,NormalPointerType,PixelType,TexCoordPointerType,VertexPointerType,VertexAttribType,AttributeType,UniformType,VertexAttribPointerType"/>
    <enum name="GL_DOUBLE" value="0x140A" group="VertexAttribLType,MapTypeNV,SecondaryColorPointerTypeIBM,WeightPointerTypeARB,TangentPointerTypeEXT,BinormalPointerTypeEXT,FogCoordinatePointerType,FogPointerTypeEXT,FogPointerTypeIBM,IndexPointerType,NormalPointerType,TexCoordPointerType,VertexPointerType,VertexAttribType,AttributeType,UniformType,VertexAttribPointerType,GlslTypeToken"/>
    <enum name="GL_HALF_FLOAT" value="0x140B" group="VertexAttribPointerType,VertexAttribType,PixelType"/>
    <enum name="GL_FIXED" value="0x140C" group="VertexAttribPointerType,VertexAttribType"/>
    <enum name="GL_CLEAR" value="0x1500" group="LogicOp"/>
    <enum name="GL_AND" value="0x1501" group="LogicOp"/>
    <enum name="GL_AND_REVERSE" value="0x1502" group="LogicOp"/>
    <enum name="GL_COPY" value="0x1503" group="LogicOp"/>
    <enum name="GL_AND_INVERTED" value="0x1504" group="LogicOp"/>
    <enum name="GL_NOOP" value="0x1505" group="LogicOp"/>
    <enum name="GL_XOR" value="0x1506" group="LogicOp"/>
    <enum name="GL_OR" value="0x1507" group="LogicOp"/>
    <enum name="GL_NOR" value="0x1508" group="LogicOp"/>
    <enum name="GL_EQUIV" value="0x1509" group="LogicOp"/>
    <enum name="GL_INVERT" value="0x150A" group="PathFillMode,LogicOp,StencilOp"/>
    <enum name="GL_OR_REVERSE" value="0x150B" group="LogicOp"/>
    <enum name="GL_COPY_INVERTED" value="0x150C" group="LogicOp"/>
    <enum name="GL_OR_INVERTED" value="0x150D" group="LogicOp"/>
    <enum name="GL_NAND" value="0x150E" group="LogicOp"/>
    <enum name="GL_SET" value="0x150F" group="LogicOp"/>
    <enum name="GL_TEXTURE" value="0x1702" group="ObjectIdentifier,MatrixMode"/>
    <enum name="GL_COLOR" value="0x1800" group="Buffer,PixelCopyType,InvalidateFramebufferAttachment"/>
    <enum name="GL_DEPTH" value="0x1801" group="Buffer,PixelCopyType,InvalidateFramebufferAttachment"/>
    <enum name="GL_STENCIL" value="0x1802" group="Buffer,PixelCopyType,InvalidateFramebufferAttachment"/>
    <enum name="GL_STENCIL_INDEX" value="0x1901" group="InternalFormat,PixelFormat,DepthStencilTextureMode"/>
    <enum name="GL_DEPTH_COMPONENT" value="0x1902" group="InternalFormat,PixelFormat,DepthStencilTextureMode"/>
    <enum name="GL_RED" value="0x1903" group="TextureSwizzle,PixelFormat,InternalFormat"/>
    <enum name="GL_GREEN" value="0x1904" group="TextureSwizzle,PixelFormat"/>
    <enum name="GL_BLUE" value="0x1905" group="TextureSwizzle,CombinerComponentUsageNV,PixelFormat"/>
    <enum name="GL_ALPHA" value="0x1906" group="TextureSwizzle,CombinerPortionNV,PathColorFormat,CombinerComponentUsageNV,PixelFormat"/>
    <enum name="GL_RGB" value="0x1907" group="PixelTexGenMode,CombinerPortionNV,PathColorFormat,CombinerComponentUsageNV,PixelFormat,InternalFormat"/>
    <enum name="GL_RGBA" value="0x1908" group="PixelTexGenMode,PathColorFormat,PixelFormat,InternalFormat"/>
    <enum name="GL_POINT" value="0x1B00" group="PolygonMode,MeshMode1,MeshMode2"/>
    <enum name="GL_LINE" value="0x1B01" group="PolygonMode,MeshMode1,MeshMode2"/>
    <enum name="GL_FILL" value="0x1B02" group="PolygonMode,MeshMode2"/>
    <enum name="GL_KEEP" value="0x1E00" group="StencilOp"/>
    <enum name="GL_REPLACE" value="0x1E01" group="StencilOp,LightEnvModeSGIX"/>
    <enum name="GL_INCR" value="0x1E02" group="StencilOp"/>
    <enum name="GL_DECR" value="0x1E03" group="StencilOp"/>
    <enum name="GL_VENDOR" value="0x1F00" group="StringName"/>
    <enum name="GL_RENDERER" value="0x1F01" group="StringName"/>
    <enum name="GL_VERSION" value="0x1F02" group="StringName"/>
    <enum name="GL_EXTENSIONS" value="0x1F03" group="StringName"/>
    <enum name="GL_NEAREST" value="0x2600" group="BlitFramebufferFilter,TextureMagFilter,TextureMinFilter"/>
    <enum name="GL_LINEAR" value="0x2601" group="BlitFramebufferFilter,FogMode,TextureMagFilter,TextureMinFilter"/>
    <enum name="GL_NEAREST_MIPMAP_NEAREST" value="0x2700" group="TextureMinFilter"/>
    <enum name="GL_LINEAR_MIPMAP_NEAREST" value="0x2701" group="TextureMinFilter"/>
    <enum name="GL_NEAREST_MIPMAP_LINEAR" value="0x2702" group="TextureMinFilter"/>
    <enum name="GL_LINEAR_MIPMAP_LINEAR" value="0x2703" group="TextureMinFilter"/>
    <enum name="GL_TEXTURE_MAG_FILTER" value="0x2800" group="SamplerParameterI,GetTextureParameter,TextureParameterName"/>
    <enum name="GL_TEXTURE_MIN_FILTER" value="0x2801" group="SamplerParameterI,GetTextureParameter,TextureParameterName"/>
    <enum name="GL_TEXTURE_WRAP_S" value="0x2802" group="SamplerParameterI,GetTextureParameter,TextureParameterName"/>
    <enum name="GL_TEXTURE_WRAP_T" value="0x2803" group="SamplerParameterI,GetTextureParameter,TextureParameterName"/>
    <enum name="GL_REPEAT" value="0x2901" group="TextureWrapMode"/>
    <enum name="GL_POLYGON_OFFSET_UNITS" value="0x2A00" group="GetPName"/>
    <enum name="GL_POLYGON_OFFSET_POINT" value="0x2A01" group="GetPName,EnableCap"/>
    <enum name="GL_POLYGON_OFFSET_LINE" value="0x2A02" group="GetPName,EnableCap"/>
    <enum name="GL_R3_G3_B2" value="0x2A10" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_CLIP_DISTANCE0" value="0x3000" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CLIP_DISTANCE1" value="0x3001" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CLIP_DISTANCE2" value="0x3002" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CLIP_DISTANCE3" value="0x3003" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CLIP_DISTANCE4" value="0x3004" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CLIP_DISTANCE5" value="0x3005" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CLIP_DISTANCE6" value="0x3006" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CLIP_DISTANCE7" value="0x3007" group="EnableCap,ClipPlaneName"/>
    <enum name="GL_CONSTANT_COLOR" value="0x8001" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_CONSTANT_COLOR" value="0x8002" group="BlendingFactor"/>
    <enum name="GL_CONSTANT_ALPHA" value="0x8003" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_CONSTANT_ALPHA" value="0x8004" group="BlendingFactor"/>
    <enum name="GL_BLEND_COLOR" value="0x8005" group="GetPName"/>
    <enum name="GL_FUNC_ADD" value="0x8006" group="BlendEquationModeEXT"/>
    <enum name="GL_MIN" value="0x8007" group="BlendEquationModeEXT"/>
    <enum name="GL_MAX" value="0x8008" group="BlendEquationModeEXT"/>
    <enum name="GL_BLEND_EQUATION" value="0x8009" group="GetPName"/>
    <enum name="GL_BLEND_EQUATION_RGB" value="0x8009" group="GetPName"/>
    <enum name="GL_FUNC_SUBTRACT" value="0x800A" group="BlendEquationModeEXT"/>
    <enum name="GL_FUNC_REVERSE_SUBTRACT" value="0x800B" group="BlendEquationModeEXT"/>
    <enum name="GL_UNSIGNED_BYTE_3_3_2" value="0x8032" group="PixelType"/>
    <enum name="GL_UNSIGNED_SHORT_4_4_4_4" value="0x8033" group="PixelType"/>
    <enum name="GL_UNSIGNED_SHORT_5_5_5_1" value="0x8034" group="PixelType"/>
    <enum name="GL_UNSIGNED_INT_8_8_8_8" value="0x8035" group="PixelType"/>
    <enum name="GL_UNSIGNED_INT_10_10_10_2" value="0x8036" group="PixelType"/>
    <enum name="GL_POLYGON_OFFSET_FILL" value="0x8037" group="GetPName,EnableCap"/>
    <enum name="GL_POLYGON_OFFSET_FACTOR" value="0x8038" group="GetPName"/>
    <enum name="GL_RGB4" value="0x804F" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB5" value="0x8050" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB8" value="0x8051" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB10" value="0x8052" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB12" value="0x8053" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB16" value="0x8054" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA2" value="0x8055" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA4" value="0x8056" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB5_A1" value="0x8057" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA8" value="0x8058" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB10_A2" value="0x8059" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA12" value="0x805A" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA16" value="0x805B" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_TEXTURE_RED_SIZE" value="0x805C" group="TextureParameterName,GetTextureParameter"/>
    <enum name="GL_TEXTURE_GREEN_SIZE" value="0x805D" group="TextureParameterName,GetTextureParameter"/>
    <enum name="GL_TEXTURE_BLUE_SIZE" value="0x805E" group="TextureParameterName,GetTextureParameter"/>
    <enum name="GL_TEXTURE_ALPHA_SIZE" value="0x805F" group="TextureParameterName,GetTextureParameter"/>
    <enum name="GL_PROXY_TEXTURE_1D" value="0x8063" group="TextureTarget"/>
    <enum name="GL_PROXY_TEXTURE_2D" value="0x8064" group="TextureTarget"/>
    <enum name="GL_TEXTURE_BINDING_1D" value="0x8068" group="GetPName"/>
    <enum name="GL_TEXTURE_BINDING_2D" value="0x8069" group="GetPName"/>
    <enum name="GL_TEXTURE_BINDING_3D" value="0x806A" group="GetPName"/>
    <enum name="GL_PACK_SKIP_IMAGES" value="0x806B" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_PACK_IMAGE_HEIGHT" value="0x806C" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_UNPACK_SKIP_IMAGES" value="0x806D" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_UNPACK_IMAGE_HEIGHT" value="0x806E" group="PixelStoreParameter,GetPName"/>
    <enum name="GL_TEXTURE_3D" value="0x806F" group="CopyImageSubDataTarget,TextureTarget"/>
    <enum name="GL_PROXY_TEXTURE_3D" value="0x8070" group="TextureTarget"/>
    <enum name="GL_TEXTURE_DEPTH" value="0x8071"/>
    <enum name="GL_TEXTURE_WRAP_R" value="0x8072" group="SamplerParameterI,TextureParameterName"/>
    <enum name="GL_MAX_3D_TEXTURE_SIZE" value="0x8073" group="GetPName"/>
    <enum name="GL_VERTEX_ARRAY" value="0x8074" group="ObjectIdentifier,EnableCap,GetPName"/>
    <enum name="GL_MULTISAMPLE" value="0x809D" group="EnableCap"/>
    <enum name="GL_SAMPLE_ALPHA_TO_COVERAGE" value="0x809E" group="EnableCap"/>
    <enum name="GL_SAMPLE_ALPHA_TO_ONE" value="0x809F" group="EnableCap"/>
    <enum name="GL_SAMPLE_COVERAGE" value="0x80A0" group="EnableCap"/>
    <enum name="GL_SAMPLE_BUFFERS" value="0x80A8" group="GetFramebufferParameter,GetPName"/>
    <enum name="GL_SAMPLES" value="0x80A9" group="GetFramebufferParameter,GetPName,InternalFormatPName"/>
    <enum name="GL_SAMPLE_COVERAGE_VALUE" value="0x80AA" group="GetPName"/>
    <enum name="GL_SAMPLE_COVERAGE_INVERT" value="0x80AB" group="GetPName"/>
    <enum name="GL_BLEND_DST_RGB" value="0x80C8" group="GetPName"/>
    <enum name="GL_BLEND_SRC_RGB" value="0x80C9" group="GetPName"/>
    <enum name="GL_BLEND_DST_ALPHA" value="0x80CA" group="GetPName"/>
    <enum name="GL_BLEND_SRC_ALPHA" value="0x80CB" group="GetPName"/>
    <enum name="GL_BGR" value="0x80E0" group="PixelFormat"/>
    <enum name="GL_BGRA" value="0x80E1" group="PixelFormat"/>
    <enum name="GL_MAX_ELEMENTS_VERTICES" value="0x80E8" group="GetPName"/>
    <enum name="GL_MAX_ELEMENTS_INDICES" value="0x80E9" group="GetPName"/>
    <enum name="GL_POINT_FADE_THRESHOLD_SIZE" value="0x8128" group="PointParameterNameSGIS,PointParameterNameARB,GetPName"/>
    <enum name="GL_CLAMP_TO_BORDER" value="0x812D" group="TextureWrapMode"/>
    <enum name="GL_CLAMP_TO_EDGE" value="0x812F" group="TextureWrapMode"/>
    <enum name="GL_TEXTURE_MIN_LOD" value="0x813A" group="SamplerParameterF,TextureParameterName"/>
    <enum name="GL_TEXTURE_MAX_LOD" value="0x813B" group="SamplerParameterF,TextureParameterName"/>
    <enum name="GL_TEXTURE_BASE_LEVEL" value="0x813C" group="TextureParameterName"/>
    <enum name="GL_TEXTURE_MAX_LEVEL" value="0x813D" group="TextureParameterName"/>
    <enum name="GL_DEPTH_COMPONENT16" value="0x81A5" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_DEPTH_COMPONENT24" value="0x81A6" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_DEPTH_COMPONENT32" value="0x81A7" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING" value="0x8210" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE" value="0x8211" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE" value="0x8212" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_GREEN_SIZE" value="0x8213" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_BLUE_SIZE" value="0x8214" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE" value="0x8215" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE" value="0x8216" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE" value="0x8217" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_DEFAULT" value="0x8218"/>
    <enum name="GL_FRAMEBUFFER_UNDEFINED" value="0x8219" group="FramebufferStatus"/>
    <enum name="GL_DEPTH_STENCIL_ATTACHMENT" value="0x821A" group="FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_MAJOR_VERSION" value="0x821B" group="GetPName"/>
    <enum name="GL_MINOR_VERSION" value="0x821C" group="GetPName"/>
    <enum name="GL_NUM_EXTENSIONS" value="0x821D" group="GetPName"/>
    <enum name="GL_CONTEXT_FLAGS" value="0x821E" group="GetPName"/>
    <enum name="GL_BUFFER_IMMUTABLE_STORAGE" value="0x821F" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_BUFFER_STORAGE_FLAGS" value="0x8220" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_PRIMITIVE_RESTART_FOR_PATCHES_SUPPORTED" value="0x8221"/>
    <enum name="GL_COMPRESSED_RED" value="0x8225" group="InternalFormat"/>
    <enum name="GL_COMPRESSED_RG" value="0x8226" group="InternalFormat"/>
    <enum name="GL_RG" value="0x8227" group="InternalFormat,PixelFormat"/>
    <enum name="GL_RG_INTEGER" value="0x8228" group="PixelFormat"/>
    <enum name="GL_R8" value="0x8229" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R16" value="0x822A" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG8" value="0x822B" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG16" value="0x822C" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R16F" value="0x822D" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R32F" value="0x822E" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG16F" value="0x822F" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG32F" value="0x8230" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R8I" value="0x8231" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R8UI" value="0x8232" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R16I" value="0x8233" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R16UI" value="0x8234" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R32I" value="0x8235" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R32UI" value="0x8236" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG8I" value="0x8237" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG8UI" value="0x8238" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG16I" value="0x8239" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG16UI" value="0x823A" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG32I" value="0x823B" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG32UI" value="0x823C" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_DEBUG_OUTPUT_SYNCHRONOUS" value="0x8242" group="EnableCap"/>
    <enum name="GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH" value="0x8243"/>
    <enum name="GL_DEBUG_CALLBACK_FUNCTION" value="0x8244" group="GetPointervPName"/>
    <enum name="GL_DEBUG_CALLBACK_USER_PARAM" value="0x8245" group="GetPointervPName"/>
    <enum name="GL_DEBUG_SOURCE_API" value="0x8246" group="DebugSource"/>
    <enum name="GL_DEBUG_SOURCE_WINDOW_SYSTEM" value="0x8247" group="DebugSource"/>
    <enum name="GL_DEBUG_SOURCE_SHADER_COMPILER" value="0x8248" group="DebugSource"/>
    <enum name="GL_DEBUG_SOURCE_THIRD_PARTY" value="0x8249" group="DebugSource"/>
    <enum name="GL_DEBUG_SOURCE_APPLICATION" value="0x824A" group="DebugSource"/>
    <enum name="GL_DEBUG_SOURCE_OTHER" value="0x824B" group="DebugSource"/>
    <enum name="GL_DEBUG_TYPE_ERROR" value="0x824C" group="DebugType"/>
    <enum name="GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR" value="0x824D" group="DebugType"/>
    <enum name="GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR" value="0x824E" group="DebugType"/>
    <enum name="GL_DEBUG_TYPE_PORTABILITY" value="0x824F" group="DebugType"/>
    <enum name="GL_DEBUG_TYPE_PERFORMANCE" value="0x8250" group="DebugType"/>
    <enum name="GL_DEBUG_TYPE_OTHER" value="0x8251" group="DebugType"/>
    <enum name="GL_LOSE_CONTEXT_ON_RESET" value="0x8252"/>
    <enum name="GL_GUILTY_CONTEXT_RESET" value="0x8253" group="GraphicsResetStatus"/>
    <enum name="GL_INNOCENT_CONTEXT_RESET" value="0x8254" group="GraphicsResetStatus"/>
    <enum name="GL_UNKNOWN_CONTEXT_RESET" value="0x8255" group="GraphicsResetStatus"/>
    <enum name="GL_RESET_NOTIFICATION_STRATEGY" value="0x8256"/>
    <enum name="GL_PROGRAM_BINARY_RETRIEVABLE_HINT" value="0x8257" group="ProgramParameterPName,HintTarget"/>
    <enum name="GL_PROGRAM_SEPARABLE" value="0x8258" group="ProgramParameterPName"/>
    <enum name="GL_ACTIVE_PROGRAM" value="0x8259" group="PipelineParameterName"/>
    <enum name="GL_PROGRAM_PIPELINE_BINDING" value="0x825A" group="GetPName"/>
    <enum name="GL_MAX_VIEWPORTS" value="0x825B" group="GetPName"/>
    <enum name="GL_VIEWPORT_SUBPIXEL_BITS" value="0x825C" group="GetPName"/>
    <enum name="GL_VIEWPORT_BOUNDS_RANGE" value="0x825D" group="GetPName"/>
    <enum name="GL_LAYER_PROVOKING_VERTEX" value="0x825E" group="GetPName"/>
    <enum name="GL_VIEWPORT_INDEX_PROVOKING_VERTEX" value="0x825F" group="GetPName"/>
    <enum name="GL_UNDEFINED_VERTEX" value="0x8260"/>
    <enum name="GL_NO_RESET_NOTIFICATION" value="0x8261"/>
    <enum name="GL_MAX_COMPUTE_SHARED_MEMORY_SIZE" value="0x8262"/>
    <enum name="GL_MAX_COMPUTE_UNIFORM_COMPONENTS" value="0x8263" group="GetPName"/>
    <enum name="GL_MAX_COMPUTE_ATOMIC_COUNTER_BUFFERS" value="0x8264" group="GetPName"/>
    <enum name="GL_MAX_COMPUTE_ATOMIC_COUNTERS" value="0x8265" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_COMPUTE_UNIFORM_COMPONENTS" value="0x8266" group="GetPName"/>
    <enum name="GL_COMPUTE_WORK_GROUP_SIZE" value="0x8267" group="ProgramPropertyARB"/>
    <enum name="GL_DEBUG_TYPE_MARKER" value="0x8268" group="DebugType"/>
    <enum name="GL_DEBUG_TYPE_PUSH_GROUP" value="0x8269" group="DebugType"/>
    <enum name="GL_DEBUG_TYPE_POP_GROUP" value="0x826A" group="DebugType"/>
    <enum name="GL_DEBUG_SEVERITY_NOTIFICATION" value="0x826B" group="DebugSeverity"/>
    <enum name="GL_MAX_DEBUG_GROUP_STACK_DEPTH" value="0x826C" group="GetPName"/>
    <enum name="GL_DEBUG_GROUP_STACK_DEPTH" value="0x826D" group="GetPName"/>
    <enum name="GL_MAX_UNIFORM_LOCATIONS" value="0x826E" group="GetPName"/>
    <enum name="GL_INTERNALFORMAT_SUPPORTED" value="0x826F" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_PREFERRED" value="0x8270" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_RED_SIZE" value="0x8271" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_GREEN_SIZE" value="0x8272" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_BLUE_SIZE" value="0x8273" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_ALPHA_SIZE" value="0x8274" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_DEPTH_SIZE" value="0x8275" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_STENCIL_SIZE" value="0x8276" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_SHARED_SIZE" value="0x8277" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_RED_TYPE" value="0x8278" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_GREEN_TYPE" value="0x8279" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_BLUE_TYPE" value="0x827A" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_ALPHA_TYPE" value="0x827B" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_DEPTH_TYPE" value="0x827C" group="InternalFormatPName"/>
    <enum name="GL_INTERNALFORMAT_STENCIL_TYPE" value="0x827D" group="InternalFormatPName"/>
    <enum name="GL_MAX_WIDTH" value="0x827E" group="InternalFormatPName"/>
    <enum name="GL_MAX_HEIGHT" value="0x827F" group="InternalFormatPName"/>
    <enum name="GL_MAX_DEPTH" value="0x8280" group="InternalFormatPName"/>
    <enum name="GL_MAX_LAYERS" value="0x8281" group="InternalFormatPName"/>
    <enum name="GL_MAX_COMBINED_DIMENSIONS" value="0x8282"/>
    <enum name="GL_COLOR_COMPONENTS" value="0x8283" group="InternalFormatPName"/>
    <enum name="GL_DEPTH_COMPONENTS" value="0x8284"/>
    <enum name="GL_STENCIL_COMPONENTS" value="0x8285"/>
    <enum name="GL_COLOR_RENDERABLE" value="0x8286" group="InternalFormatPName"/>
    <enum name="GL_DEPTH_RENDERABLE" value="0x8287" group="InternalFormatPName"/>
    <enum name="GL_STENCIL_RENDERABLE" value="0x8288" group="InternalFormatPName"/>
    <enum name="GL_FRAMEBUFFER_RENDERABLE" value="0x8289" group="InternalFormatPName"/>
    <enum name="GL_FRAMEBUFFER_RENDERABLE_LAYERED" value="0x828A" group="InternalFormatPName"/>
    <enum name="GL_FRAMEBUFFER_BLEND" value="0x828B" group="InternalFormatPName"/>
    <enum name="GL_READ_PIXELS" value="0x828C" group="InternalFormatPName"/>
    <enum name="GL_READ_PIXELS_FORMAT" value="0x828D" group="InternalFormatPName"/>
    <enum name="GL_READ_PIXELS_TYPE" value="0x828E" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_IMAGE_FORMAT" value="0x828F" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_IMAGE_TYPE" value="0x8290" group="InternalFormatPName"/>
    <enum name="GL_GET_TEXTURE_IMAGE_FORMAT" value="0x8291" group="InternalFormatPName"/>
    <enum name="GL_GET_TEXTURE_IMAGE_TYPE" value="0x8292" group="InternalFormatPName"/>
    <enum name="GL_MIPMAP" value="0x8293" group="InternalFormatPName"/>
    <enum name="GL_MANUAL_GENERATE_MIPMAP" value="0x8294"/>
    <enum name="GL_AUTO_GENERATE_MIPMAP" value="0x8295" group="InternalFormatPName"/>
    <enum name="GL_COLOR_ENCODING" value="0x8296" group="InternalFormatPName"/>
    <enum name="GL_SRGB_READ" value="0x8297" group="InternalFormatPName"/>
    <enum name="GL_SRGB_WRITE" value="0x8298" group="InternalFormatPName"/>
    <enum name="GL_FILTER" value="0x829A" group="InternalFormatPName"/>
    <enum name="GL_VERTEX_TEXTURE" value="0x829B" group="InternalFormatPName"/>
    <enum name="GL_TESS_CONTROL_TEXTURE" value="0x829C" group="InternalFormatPName"/>
    <enum name="GL_TESS_EVALUATION_TEXTURE" value="0x829D" group="InternalFormatPName"/>
    <enum name="GL_GEOMETRY_TEXTURE" value="0x829E" group="InternalFormatPName"/>
    <enum name="GL_FRAGMENT_TEXTURE" value="0x829F" group="InternalFormatPName"/>
    <enum name="GL_COMPUTE_TEXTURE" value="0x82A0" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_SHADOW" value="0x82A1" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_GATHER" value="0x82A2" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_GATHER_SHADOW" value="0x82A3" group="InternalFormatPName"/>
    <enum name="GL_SHADER_IMAGE_LOAD" value="0x82A4" group="InternalFormatPName"/>
    <enum name="GL_SHADER_IMAGE_STORE" value="0x82A5" group="InternalFormatPName"/>
    <enum name="GL_SHADER_IMAGE_ATOMIC" value="0x82A6" group="InternalFormatPName"/>
    <enum name="GL_IMAGE_TEXEL_SIZE" value="0x82A7" group="InternalFormatPName"/>
    <enum name="GL_IMAGE_COMPATIBILITY_CLASS" value="0x82A8" group="InternalFormatPName"/>
    <enum name="GL_IMAGE_PIXEL_FORMAT" value="0x82A9" group="InternalFormatPName"/>
    <enum name="GL_IMAGE_PIXEL_TYPE" value="0x82AA" group="InternalFormatPName"/>
    <enum name="GL_SIMULTANEOUS_TEXTURE_AND_DEPTH_TEST" value="0x82AC" group="InternalFormatPName"/>
    <enum name="GL_SIMULTANEOUS_TEXTURE_AND_STENCIL_TEST" value="0x82AD" group="InternalFormatPName"/>
    <enum name="GL_SIMULTANEOUS_TEXTURE_AND_DEPTH_WRITE" value="0x82AE" group="InternalFormatPName"/>
    <enum name="GL_SIMULTANEOUS_TEXTURE_AND_STENCIL_WRITE" value="0x82AF" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_COMPRESSED_BLOCK_WIDTH" value="0x82B1" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_COMPRESSED_BLOCK_HEIGHT" value="0x82B2" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_COMPRESSED_BLOCK_SIZE" value="0x82B3" group="InternalFormatPName"/>
    <enum name="GL_CLEAR_BUFFER" value="0x82B4" group="InternalFormatPName"/>
    <enum name="GL_TEXTURE_VIEW" value="0x82B5" group="InternalFormatPName"/>
    <enum name="GL_VIEW_COMPATIBILITY_CLASS" value="0x82B6" group="InternalFormatPName"/>
    <enum name="GL_FULL_SUPPORT" value="0x82B7"/>
    <enum name="GL_CAVEAT_SUPPORT" value="0x82B8"/>
    <enum name="GL_IMAGE_CLASS_4_X_32" value="0x82B9"/>
    <enum name="GL_IMAGE_CLASS_2_X_32" value="0x82BA"/>
    <enum name="GL_IMAGE_CLASS_1_X_32" value="0x82BB"/>
    <enum name="GL_IMAGE_CLASS_4_X_16" value="0x82BC"/>
    <enum name="GL_IMAGE_CLASS_2_X_16" value="0x82BD"/>
    <enum name="GL_IMAGE_CLASS_1_X_16" value="0x82BE"/>
    <enum name="GL_IMAGE_CLASS_4_X_8" value="0x82BF"/>
    <enum name="GL_IMAGE_CLASS_2_X_8" value="0x82C0"/>
    <enum name="GL_IMAGE_CLASS_1_X_8" value="0x82C1"/>
    <enum name="GL_IMAGE_CLASS_11_11_10" value="0x82C2"/>
    <enum name="GL_IMAGE_CLASS_10_10_10_2" value="0x82C3"/>
    <enum name="GL_VIEW_CLASS_128_BITS" value="0x82C4"/>
    <enum name="GL_VIEW_CLASS_96_BITS" value="0x82C5"/>
    <enum name="GL_VIEW_CLASS_64_BITS" value="0x82C6"/>
    <enum name="GL_VIEW_CLASS_48_BITS" value="0x82C7"/>
    <enum name="GL_VIEW_CLASS_32_BITS" value="0x82C8"/>
    <enum name="GL_VIEW_CLASS_24_BITS" value="0x82C9"/>
    <enum name="GL_VIEW_CLASS_16_BITS" value="0x82CA"/>
    <enum name="GL_VIEW_CLASS_8_BITS" value="0x82CB"/>
    <enum name="GL_VIEW_CLASS_S3TC_DXT1_RGB" value="0x82CC"/>
    <enum name="GL_VIEW_CLASS_S3TC_DXT1_RGBA" value="0x82CD"/>
    <enum name="GL_VIEW_CLASS_S3TC_DXT3_RGBA" value="0x82CE"/>
    <enum name="GL_VIEW_CLASS_S3TC_DXT5_RGBA" value="0x82CF"/>
    <enum name="GL_VIEW_CLASS_RGTC1_RED" value="0x82D0"/>
    <enum name="GL_VIEW_CLASS_RGTC2_RG" value="0x82D1"/>
    <enum name="GL_VIEW_CLASS_BPTC_UNORM" value="0x82D2"/>
    <enum name="GL_VIEW_CLASS_BPTC_FLOAT" value="0x82D3"/>
    <enum name="GL_VERTEX_ATTRIB_BINDING" value="0x82D4" group="VertexAttribPropertyARB"/>
    <enum name="GL_VERTEX_ATTRIB_RELATIVE_OFFSET" value="0x82D5" group="VertexArrayPName,VertexAttribPropertyARB"/>
    <enum name="GL_VERTEX_BINDING_DIVISOR" value="0x82D6" group="GetPName"/>
    <enum name="GL_VERTEX_BINDING_OFFSET" value="0x82D7" group="GetPName"/>
    <enum name="GL_VERTEX_BINDING_STRIDE" value="0x82D8" group="GetPName"/>
    <enum name="GL_MAX_VERTEX_ATTRIB_RELATIVE_OFFSET" value="0x82D9" group="GetPName"/>
    <enum name="GL_MAX_VERTEX_ATTRIB_BINDINGS" value="0x82DA" group="GetPName"/>
    <enum name="GL_TEXTURE_VIEW_MIN_LEVEL" value="0x82DB"/>
    <enum name="GL_TEXTURE_VIEW_NUM_LEVELS" value="0x82DC"/>
    <enum name="GL_TEXTURE_VIEW_MIN_LAYER" value="0x82DD"/>
    <enum name="GL_TEXTURE_VIEW_NUM_LAYERS" value="0x82DE"/>
    <enum name="GL_TEXTURE_IMMUTABLE_LEVELS" value="0x82DF"/>
    <enum name="GL_BUFFER" value="0x82E0" group="ObjectIdentifier"/>
    <enum name="GL_SHADER" value="0x82E1" group="ObjectIdentifier"/>
    <enum name="GL_PROGRAM" value="0x82E2" group="ObjectIdentifier"/>
    <enum name="GL_QUERY" value="0x82E3" group="ObjectIdentifier"/>
    <enum name="GL_PROGRAM_PIPELINE" value="0x82E4" group="ObjectIdentifier"/>
    <enum name="GL_MAX_VERTEX_ATTRIB_STRIDE" value="0x82E5"/>
    <enum name="GL_SAMPLER" value="0x82E6" group="ObjectIdentifier"/>
    <enum name="GL_MAX_LABEL_LENGTH" value="0x82E8" group="GetPName"/>
    <enum name="GL_NUM_SHADING_LANGUAGE_VERSIONS" value="0x82E9"/>
    <enum name="GL_QUERY_TARGET" value="0x82EA" group="QueryObjectParameterName"/>
    <enum name="GL_MAX_CULL_DISTANCES" value="0x82F9"/>
    <enum name="GL_MAX_COMBINED_CLIP_AND_CULL_DISTANCES" value="0x82FA"/>
    <enum name="GL_CONTEXT_RELEASE_BEHAVIOR" value="0x82FB"/>
    <enum name="GL_CONTEXT_RELEASE_BEHAVIOR_FLUSH" value="0x82FC"/>
    <enum name="GL_UNSIGNED_BYTE_2_3_3_REV" value="0x8362" group="PixelType"/>
    <enum name="GL_UNSIGNED_SHORT_5_6_5" value="0x8363" group="PixelType"/>
    <enum name="GL_UNSIGNED_SHORT_5_6_5_REV" value="0x8364" group="PixelType"/>
    <enum name="GL_UNSIGNED_SHORT_4_4_4_4_REV" value="0x8365" group="PixelType"/>
    <enum name="GL_UNSIGNED_SHORT_1_5_5_5_REV" value="0x8366" group="PixelType"/>
    <enum name="GL_UNSIGNED_INT_8_8_8_8_REV" value="0x8367" group="PixelType"/>
    <enum name="GL_UNSIGNED_INT_2_10_10_10_REV" value="0x8368" group="VertexAttribPointerType,VertexAttribType,PixelType"/>
    <enum name="GL_MIRRORED_REPEAT" value="0x8370" group="TextureWrapMode"/>
    <enum name="GL_ALIASED_LINE_WIDTH_RANGE" value="0x846E" group="GetPName"/>
    <enum name="GL_TEXTURE0" value="0x84C0" group="TextureUnit"/>
    <enum name="GL_TEXTURE1" value="0x84C1" group="TextureUnit"/>
    <enum name="GL_TEXTURE2" value="0x84C2" group="TextureUnit"/>
    <enum name="GL_TEXTURE3" value="0x84C3" group="TextureUnit"/>
    <enum name="GL_TEXTURE4" value="0x84C4" group="TextureUnit"/>
    <enum name="GL_TEXTURE5" value="0x84C5" group="TextureUnit"/>
    <enum name="GL_TEXTURE6" value="0x84C6" group="TextureUnit"/>
    <enum name="GL_TEXTURE7" value="0x84C7" group="TextureUnit"/>
    <enum name="GL_TEXTURE8" value="0x84C8" group="TextureUnit"/>
    <enum name="GL_TEXTURE9" value="0x84C9" group="TextureUnit"/>
    <enum name="GL_TEXTURE10" value="0x84CA" group="TextureUnit"/>
    <enum name="GL_TEXTURE11" value="0x84CB" group="TextureUnit"/>
    <enum name="GL_TEXTURE12" value="0x84CC" group="TextureUnit"/>
    <enum name="GL_TEXTURE13" value="0x84CD" group="TextureUnit"/>
    <enum name="GL_TEXTURE14" value="0x84CE" group="TextureUnit"/>
    <enum name="GL_TEXTURE15" value="0x84CF" group="TextureUnit"/>
    <enum name="GL_TEXTURE16" value="0x84D0" group="TextureUnit"/>
    <enum name="GL_TEXTURE17" value="0x84D1" group="TextureUnit"/>
    <enum name="GL_TEXTURE18" value="0x84D2" group="TextureUnit"/>
    <enum name="GL_TEXTURE19" value="0x84D3" group="TextureUnit"/>
    <enum name="GL_TEXTURE20" value="0x84D4" group="TextureUnit"/>
    <enum name="GL_TEXTURE21" value="0x84D5" group="TextureUnit"/>
    <enum name="GL_TEXTURE22" value="0x84D6" group="TextureUnit"/>
    <enum name="GL_TEXTURE23" value="0x84D7" group="TextureUnit"/>
    <enum name="GL_TEXTURE24" value="0x84D8" group="TextureUnit"/>
    <enum name="GL_TEXTURE25" value="0x84D9" group="TextureUnit"/>
    <enum name="GL_TEXTURE26" value="0x84DA" group="TextureUnit"/>
    <enum name="GL_TEXTURE27" value="0x84DB" group="TextureUnit"/>
    <enum name="GL_TEXTURE28" value="0x84DC" group="TextureUnit"/>
    <enum name="GL_TEXTURE29" value="0x84DD" group="TextureUnit"/>
    <enum name="GL_TEXTURE30" value="0x84DE" group="TextureUnit"/>
    <enum name="GL_TEXTURE31" value="0x84DF" group="TextureUnit"/>
    <enum name="GL_ACTIVE_TEXTURE" value="0x84E0" group="GetPName"/>
    <enum name="GL_MAX_RENDERBUFFER_SIZE" value="0x84E8" group="GetPName"/>
    <enum name="GL_COMPRESSED_RGB" value="0x84ED" group="InternalFormat"/>
    <enum name="GL_COMPRESSED_RGBA" value="0x84EE" group="InternalFormat"/>
    <enum name="GL_TEXTURE_COMPRESSION_HINT" value="0x84EF" group="HintTarget,GetPName"/>
    <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_TESS_CONTROL_SHADER" value="0x84F0" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_TESS_EVALUATION_SHADER" value="0x84F1" group="UniformBlockPName"/>
    <enum name="GL_TEXTURE_RECTANGLE" value="0x84F5" group="CopyImageSubDataTarget,TextureTarget,EnableCap"/>
    <enum name="GL_TEXTURE_BINDING_RECTANGLE" value="0x84F6" group="GetPName"/>
    <enum name="GL_PROXY_TEXTURE_RECTANGLE" value="0x84F7" group="TextureTarget"/>
    <enum name="GL_MAX_RECTANGLE_TEXTURE_SIZE" value="0x84F8" group="GetPName"/>
    <enum name="GL_DEPTH_STENCIL" value="0x84F9" group="InternalFormat,PixelFormat"/>
    <enum name="GL_UNSIGNED_INT_24_8" value="0x84FA" group="PixelType"/>
    <enum name="GL_MAX_TEXTURE_LOD_BIAS" value="0x84FD" group="GetPName"/>
    <enum name="GL_TEXTURE_LOD_BIAS" value="0x8501" group="TextureParameterName,SamplerParameterF"/>
    <enum name="GL_INCR_WRAP" value="0x8507" group="StencilOp"/>
    <enum name="GL_DECR_WRAP" value="0x8508" group="StencilOp"/>
    <enum name="GL_TEXTURE_CUBE_MAP" value="0x8513" group="CopyImageSubDataTarget,TextureTarget,EnableCap"/>
    <enum name="GL_TEXTURE_BINDING_CUBE_MAP" value="0x8514" group="GetPName"/>
    <enum name="GL_TEXTURE_CUBE_MAP_POSITIVE_X" value="0x8515" group="TextureTarget"/>
    <enum name="GL_TEXTURE_CUBE_MAP_NEGATIVE_X" value="0x8516" group="TextureTarget"/>
    <enum name="GL_TEXTURE_CUBE_MAP_POSITIVE_Y" value="0x8517" group="TextureTarget"/>
    <enum name="GL_TEXTURE_CUBE_MAP_NEGATIVE_Y" value="0x8518" group="TextureTarget"/>
    <enum name="GL_TEXTURE_CUBE_MAP_POSITIVE_Z" value="0x8519" group="TextureTarget"/>
    <enum name="GL_TEXTURE_CUBE_MAP_NEGATIVE_Z" value="0x851A" group="TextureTarget"/>
    <enum name="GL_PROXY_TEXTURE_CUBE_MAP" value="0x851B" group="TextureTarget"/>
    <enum name="GL_MAX_CUBE_MAP_TEXTURE_SIZE" value="0x851C" group="GetPName"/>
    <enum name="GL_SRC1_ALPHA" value="0x8589" group="RegisterCombinerPname,BlendingFactor"/>
    <enum name="GL_VERTEX_ARRAY_BINDING" value="0x85B5" group="GetPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_ENABLED" value="0x8622" group="VertexAttribEnum,VertexAttribPropertyARB,VertexArrayPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_SIZE" value="0x8623" group="VertexAttribEnum,VertexAttribPropertyARB,VertexArrayPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_STRIDE" value="0x8624" group="VertexAttribEnum,VertexAttribPropertyARB,VertexArrayPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_TYPE" value="0x8625" group="VertexAttribEnum,VertexAttribPropertyARB,VertexArrayPName"/>
    <enum name="GL_CURRENT_VERTEX_ATTRIB" value="0x8626" group="VertexAttribEnum,VertexAttribPropertyARB"/>
    <enum name="GL_VERTEX_PROGRAM_POINT_SIZE" value="0x8642"/>
    <enum name="GL_PROGRAM_POINT_SIZE" value="0x8642" group="GetPName,EnableCap"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_POINTER" value="0x8645" group="VertexAttribPointerPropertyARB"/>
    <enum name="GL_DEPTH_CLAMP" value="0x864F" group="EnableCap"/>
    <enum name="GL_TEXTURE_COMPRESSED_IMAGE_SIZE" value="0x86A0"/>
    <enum name="GL_TEXTURE_COMPRESSED" value="0x86A1" group="InternalFormatPName"/>
    <enum name="GL_NUM_COMPRESSED_TEXTURE_FORMATS" value="0x86A2" group="GetPName"/>
    <enum name="GL_COMPRESSED_TEXTURE_FORMATS" value="0x86A3" group="GetPName"/>
    <enum name="GL_PROGRAM_BINARY_LENGTH" value="0x8741" group="ProgramPropertyARB"/>
    <enum name="GL_MIRROR_CLAMP_TO_EDGE" value="0x8743"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_LONG" value="0x874E" group="VertexArrayPName,VertexAttribPropertyARB"/>
    <enum name="GL_BUFFER_SIZE" value="0x8764" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_BUFFER_USAGE" value="0x8765" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_NUM_PROGRAM_BINARY_FORMATS" value="0x87FE" group="GetPName"/>
    <enum name="GL_PROGRAM_BINARY_FORMATS" value="0x87FF" group="GetPName"/>
    <enum name="GL_STENCIL_BACK_FUNC" value="0x8800" group="GetPName"/>
    <enum name="GL_STENCIL_BACK_FAIL" value="0x8801" group="GetPName"/>
    <enum name="GL_STENCIL_BACK_PASS_DEPTH_FAIL" value="0x8802" group="GetPName"/>
    <enum name="GL_STENCIL_BACK_PASS_DEPTH_PASS" value="0x8803" group="GetPName"/>
    <enum name="GL_RGBA32F" value="0x8814" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB32F" value="0x8815" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA16F" value="0x881A" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB16F" value="0x881B" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_MAX_DRAW_BUFFERS" value="0x8824" group="GetPName"/>
    <enum name="GL_DRAW_BUFFER0" value="0x8825"/>
    <enum name="GL_DRAW_BUFFER1" value="0x8826"/>
    <enum name="GL_DRAW_BUFFER2" value="0x8827"/>
    <enum name="GL_DRAW_BUFFER3" value="0x8828"/>
    <enum name="GL_DRAW_BUFFER4" value="0x8829"/>
    <enum name="GL_DRAW_BUFFER5" value="0x882A"/>
    <enum name="GL_DRAW_BUFFER6" value="0x882B"/>
    <enum name="GL_DRAW_BUFFER7" value="0x882C"/>
    <enum name="GL_DRAW_BUFFER8" value="0x882D"/>
    <enum name="GL_DRAW_BUFFER9" value="0x882E"/>
    <enum name="GL_DRAW_BUFFER10" value="0x882F"/>
    <enum name="GL_DRAW_BUFFER11" value="0x8830"/>
    <enum name="GL_DRAW_BUFFER12" value="0x8831"/>
    <enum name="GL_DRAW_BUFFER13" value="0x8832"/>
    <enum name="GL_DRAW_BUFFER14" value="0x8833"/>
    <enum name="GL_DRAW_BUFFER15" value="0x8834"/>
    <enum name="GL_BLEND_EQUATION_ALPHA" value="0x883D" group="GetPName"/>
    <enum name="GL_TEXTURE_DEPTH_SIZE" value="0x884A"/>
    <enum name="GL_TEXTURE_COMPARE_MODE" value="0x884C" group="SamplerParameterI,TextureParameterName"/>
    <enum name="GL_TEXTURE_COMPARE_FUNC" value="0x884D" group="SamplerParameterI,TextureParameterName"/>
    <enum name="GL_COMPARE_REF_TO_TEXTURE" value="0x884E" group="TextureCompareMode"/>
    <enum name="GL_TEXTURE_CUBE_MAP_SEAMLESS" value="0x884F" group="EnableCap"/>
    <enum name="GL_QUERY_COUNTER_BITS" value="0x8864" group="QueryParameterName"/>
    <enum name="GL_CURRENT_QUERY" value="0x8865" group="QueryParameterName"/>
    <enum name="GL_QUERY_RESULT" value="0x8866" group="QueryObjectParameterName"/>
    <enum name="GL_QUERY_RESULT_AVAILABLE" value="0x8867" group="QueryObjectParameterName"/>
    <enum name="GL_MAX_VERTEX_ATTRIBS" value="0x8869" group="GetPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_NORMALIZED" value="0x886A" group="VertexAttribEnum,VertexAttribPropertyARB,VertexArrayPName"/>
    <enum name="GL_MAX_TESS_CONTROL_INPUT_COMPONENTS" value="0x886C"/>
    <enum name="GL_MAX_TESS_EVALUATION_INPUT_COMPONENTS" value="0x886D"/>
    <enum name="GL_MAX_TEXTURE_IMAGE_UNITS" value="0x8872" group="GetPName"/>
    <enum name="GL_GEOMETRY_SHADER_INVOCATIONS" value="0x887F"/>
    <enum name="GL_ARRAY_BUFFER" value="0x8892" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_ELEMENT_ARRAY_BUFFER" value="0x8893" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_ARRAY_BUFFER_BINDING" value="0x8894" group="GetPName"/>
    <enum name="GL_ELEMENT_ARRAY_BUFFER_BINDING" value="0x8895" group="GetPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING" value="0x889F" group="VertexAttribEnum,VertexAttribPropertyARB"/>
    <enum name="GL_READ_ONLY" value="0x88B8" group="BufferAccessARB"/>
    <enum name="GL_WRITE_ONLY" value="0x88B9" group="BufferAccessARB"/>
    <enum name="GL_READ_WRITE" value="0x88BA" group="BufferAccessARB"/>
    <enum name="GL_BUFFER_ACCESS" value="0x88BB" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_BUFFER_MAPPED" value="0x88BC" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_BUFFER_MAP_POINTER" value="0x88BD" group="BufferPointerNameARB"/>
    <enum name="GL_TIME_ELAPSED" value="0x88BF" group="QueryTarget"/>
    <enum name="GL_STREAM_DRAW" value="0x88E0" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_STREAM_READ" value="0x88E1" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_STREAM_COPY" value="0x88E2" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_STATIC_DRAW" value="0x88E4" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_STATIC_READ" value="0x88E5" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_STATIC_COPY" value="0x88E6" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_DYNAMIC_DRAW" value="0x88E8" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_DYNAMIC_READ" value="0x88E9" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_DYNAMIC_COPY" value="0x88EA" group="VertexBufferObjectUsage,BufferUsageARB"/>
    <enum name="GL_PIXEL_PACK_BUFFER" value="0x88EB" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_PIXEL_UNPACK_BUFFER" value="0x88EC" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_PIXEL_PACK_BUFFER_BINDING" value="0x88ED" group="GetPName"/>
    <enum name="GL_PIXEL_UNPACK_BUFFER_BINDING" value="0x88EF" group="GetPName"/>
    <enum name="GL_DEPTH24_STENCIL8" value="0x88F0" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_TEXTURE_STENCIL_SIZE" value="0x88F1"/>
    <enum name="GL_SRC1_COLOR" value="0x88F9" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_SRC1_COLOR" value="0x88FA" group="BlendingFactor"/>
    <enum name="GL_ONE_MINUS_SRC1_ALPHA" value="0x88FB" group="BlendingFactor"/>
    <enum name="GL_MAX_DUAL_SOURCE_DRAW_BUFFERS" value="0x88FC" group="GetPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_INTEGER" value="0x88FD" group="VertexAttribEnum,VertexAttribPropertyARB,VertexArrayPName"/>
    <enum name="GL_VERTEX_ATTRIB_ARRAY_DIVISOR" value="0x88FE" group="VertexAttribEnum,VertexAttribPropertyARB,VertexArrayPName"/>
    <enum name="GL_MAX_ARRAY_TEXTURE_LAYERS" value="0x88FF" group="GetPName"/>
    <enum name="GL_MIN_PROGRAM_TEXEL_OFFSET" value="0x8904" group="GetPName"/>
    <enum name="GL_MAX_PROGRAM_TEXEL_OFFSET" value="0x8905" group="GetPName"/>
    <enum name="GL_SAMPLES_PASSED" value="0x8914" group="QueryTarget"/>
    <enum name="GL_GEOMETRY_VERTICES_OUT" value="0x8916" group="ProgramPropertyARB"/>
    <enum name="GL_GEOMETRY_INPUT_TYPE" value="0x8917" group="ProgramPropertyARB"/>
    <enum name="GL_GEOMETRY_OUTPUT_TYPE" value="0x8918" group="ProgramPropertyARB"/>
    <enum name="GL_SAMPLER_BINDING" value="0x8919" group="GetPName"/>
    <enum name="GL_CLAMP_READ_COLOR" value="0x891C" group="ClampColorTargetARB"/>
    <enum name="GL_FIXED_ONLY" value="0x891D" group="ClampColorModeARB"/>
    <enum name="GL_UNIFORM_BUFFER" value="0x8A11" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_UNIFORM_BUFFER_BINDING" value="0x8A28" group="GetPName"/>
    <enum name="GL_UNIFORM_BUFFER_START" value="0x8A29" group="GetPName"/>
    <enum name="GL_UNIFORM_BUFFER_SIZE" value="0x8A2A" group="GetPName"/>
    <enum name="GL_MAX_VERTEX_UNIFORM_BLOCKS" value="0x8A2B" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_UNIFORM_BLOCKS" value="0x8A2C" group="GetPName"/>
    <enum name="GL_MAX_FRAGMENT_UNIFORM_BLOCKS" value="0x8A2D" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_UNIFORM_BLOCKS" value="0x8A2E" group="GetPName"/>
    <enum name="GL_MAX_UNIFORM_BUFFER_BINDINGS" value="0x8A2F" group="GetPName"/>
    <enum name="GL_MAX_UNIFORM_BLOCK_SIZE" value="0x8A30" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS" value="0x8A31" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_GEOMETRY_UNIFORM_COMPONENTS" value="0x8A32" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS" value="0x8A33" group="GetPName"/>
    <enum name="GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT" value="0x8A34" group="GetPName"/>
    <enum name="GL_ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH" value="0x8A35" group="ProgramPropertyARB"/>
    <enum name="GL_ACTIVE_UNIFORM_BLOCKS" value="0x8A36" group="ProgramPropertyARB"/>
    <enum name="GL_UNIFORM_TYPE" value="0x8A37" group="UniformPName"/>
    <enum name="GL_UNIFORM_SIZE" value="0x8A38" group="SubroutineParameterName,UniformPName"/>
    <enum name="GL_UNIFORM_NAME_LENGTH" value="0x8A39" group="SubroutineParameterName,UniformPName"/>
    <enum name="GL_UNIFORM_BLOCK_INDEX" value="0x8A3A" group="UniformPName"/>
    <enum name="GL_UNIFORM_OFFSET" value="0x8A3B" group="UniformPName"/>
    <enum name="GL_UNIFORM_ARRAY_STRIDE" value="0x8A3C" group="UniformPName"/>
    <enum name="GL_UNIFORM_MATRIX_STRIDE" value="0x8A3D" group="UniformPName"/>
    <enum name="GL_UNIFORM_IS_ROW_MAJOR" value="0x8A3E" group="UniformPName"/>
    <enum name="GL_UNIFORM_BLOCK_BINDING" value="0x8A3F" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_DATA_SIZE" value="0x8A40" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_NAME_LENGTH" value="0x8A41" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS" value="0x8A42" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES" value="0x8A43" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER" value="0x8A44" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_GEOMETRY_SHADER" value="0x8A45" group="UniformBlockPName"/>
    <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER" value="0x8A46" group="UniformBlockPName"/>
    <enum name="GL_FRAGMENT_SHADER" value="0x8B30" group="PipelineParameterName,ShaderType"/>
    <enum name="GL_VERTEX_SHADER" value="0x8B31" group="PipelineParameterName,ShaderType"/>
    <enum name="GL_MAX_FRAGMENT_UNIFORM_COMPONENTS" value="0x8B49" group="GetPName"/>
    <enum name="GL_MAX_VERTEX_UNIFORM_COMPONENTS" value="0x8B4A" group="GetPName"/>
    <enum name="GL_MAX_VARYING_FLOATS" value="0x8B4B" group="GetPName"/>
    <enum name="GL_MAX_VARYING_COMPONENTS" value="0x8B4B" group="GetPName"/>
    <enum name="GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS" value="0x8B4C" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS" value="0x8B4D" group="GetPName"/>
    <enum name="GL_SHADER_TYPE" value="0x8B4F" group="ShaderParameterName"/>
    <enum name="GL_FLOAT_VEC2" value="0x8B50" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_VEC3" value="0x8B51" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_VEC4" value="0x8B52" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_VEC2" value="0x8B53" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_VEC3" value="0x8B54" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_VEC4" value="0x8B55" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_BOOL" value="0x8B56" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_BOOL_VEC2" value="0x8B57" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_BOOL_VEC3" value="0x8B58" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_BOOL_VEC4" value="0x8B59" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT2" value="0x8B5A" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT3" value="0x8B5B" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT4" value="0x8B5C" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_1D" value="0x8B5D" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_2D" value="0x8B5E" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_3D" value="0x8B5F" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_CUBE" value="0x8B60" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_1D_SHADOW" value="0x8B61" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_2D_SHADOW" value="0x8B62" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_2D_RECT" value="0x8B63" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_2D_RECT_SHADOW" value="0x8B64" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT2x3" value="0x8B65" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT2x4" value="0x8B66" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT3x2" value="0x8B67" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT3x4" value="0x8B68" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT4x2" value="0x8B69" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_FLOAT_MAT4x3" value="0x8B6A" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_DELETE_STATUS" value="0x8B80" group="ProgramPropertyARB,ShaderParameterName"/>
    <enum name="GL_COMPILE_STATUS" value="0x8B81" group="ShaderParameterName"/>
    <enum name="GL_LINK_STATUS" value="0x8B82" group="ProgramPropertyARB"/>
    <enum name="GL_VALIDATE_STATUS" value="0x8B83" group="ProgramPropertyARB"/>
    <enum name="GL_INFO_LOG_LENGTH" value="0x8B84" group="ProgramPropertyARB,ShaderParameterName,PipelineParameterName"/>
    <enum name="GL_ATTACHED_SHADERS" value="0x8B85" group="ProgramPropertyARB"/>
    <enum name="GL_ACTIVE_UNIFORMS" value="0x8B86" group="ProgramPropertyARB"/>
    <enum name="GL_ACTIVE_UNIFORM_MAX_LENGTH" value="0x8B87" group="ProgramPropertyARB"/>
    <enum name="GL_SHADER_SOURCE_LENGTH" value="0x8B88" group="ShaderParameterName"/>
    <enum name="GL_ACTIVE_ATTRIBUTES" value="0x8B89" group="ProgramPropertyARB"/>
    <enum name="GL_ACTIVE_ATTRIBUTE_MAX_LENGTH" value="0x8B8A" group="ProgramPropertyARB"/>
    <enum name="GL_FRAGMENT_SHADER_DERIVATIVE_HINT" value="0x8B8B" group="HintTarget,GetPName"/>
    <enum name="GL_SHADING_LANGUAGE_VERSION" value="0x8B8C" group="StringName"/>
    <enum name="GL_CURRENT_PROGRAM" value="0x8B8D" group="GetPName"/>
    <enum name="GL_IMPLEMENTATION_COLOR_READ_TYPE" value="0x8B9A" group="GetFramebufferParameter,GetPName"/>
    <enum name="GL_IMPLEMENTATION_COLOR_READ_FORMAT" value="0x8B9B" group="GetFramebufferParameter,GetPName"/>
    <enum name="GL_TEXTURE_RED_TYPE" value="0x8C10"/>
    <enum name="GL_TEXTURE_GREEN_TYPE" value="0x8C11"/>
    <enum name="GL_TEXTURE_BLUE_TYPE" value="0x8C12"/>
    <enum name="GL_TEXTURE_ALPHA_TYPE" value="0x8C13"/>
    <enum name="GL_TEXTURE_DEPTH_TYPE" value="0x8C16"/>
    <enum name="GL_UNSIGNED_NORMALIZED" value="0x8C17"/>
    <enum name="GL_TEXTURE_1D_ARRAY" value="0x8C18" group="CopyImageSubDataTarget,TextureTarget"/>
    <enum name="GL_PROXY_TEXTURE_1D_ARRAY" value="0x8C19" group="TextureTarget"/>
    <enum name="GL_TEXTURE_2D_ARRAY" value="0x8C1A" group="CopyImageSubDataTarget,TextureTarget"/>
    <enum name="GL_PROXY_TEXTURE_2D_ARRAY" value="0x8C1B" group="TextureTarget"/>
    <enum name="GL_TEXTURE_BINDING_1D_ARRAY" value="0x8C1C" group="GetPName"/>
    <enum name="GL_TEXTURE_BINDING_2D_ARRAY" value="0x8C1D" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS" value="0x8C29" group="GetPName"/>
    <enum name="GL_TEXTURE_BUFFER" value="0x8C2A" group="TextureTarget,CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_TEXTURE_BUFFER_BINDING" value="0x8C2A"/>
    <enum name="GL_MAX_TEXTURE_BUFFER_SIZE" value="0x8C2B" group="GetPName"/>
    <enum name="GL_TEXTURE_BINDING_BUFFER" value="0x8C2C" group="GetPName"/>
    <enum name="GL_TEXTURE_BUFFER_DATA_STORE_BINDING" value="0x8C2D"/>
    <enum name="GL_ANY_SAMPLES_PASSED" value="0x8C2F" group="QueryTarget"/>
    <enum name="GL_SAMPLE_SHADING" value="0x8C36" group="EnableCap"/>
    <enum name="GL_MIN_SAMPLE_SHADING_VALUE" value="0x8C37"/>
    <enum name="GL_R11F_G11F_B10F" value="0x8C3A" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_UNSIGNED_INT_10F_11F_11F_REV" value="0x8C3B" group="VertexAttribPointerType,VertexAttribType,PixelType"/>
    <enum name="GL_RGB9_E5" value="0x8C3D" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_UNSIGNED_INT_5_9_9_9_REV" value="0x8C3E" group="PixelType"/>
    <enum name="GL_TEXTURE_SHARED_SIZE" value="0x8C3F"/>
    <enum name="GL_SRGB" value="0x8C40" group="InternalFormat"/>
    <enum name="GL_SRGB8" value="0x8C41" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_SRGB_ALPHA" value="0x8C42" group="InternalFormat"/>
    <enum name="GL_SRGB8_ALPHA8" value="0x8C43" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SRGB" value="0x8C48" group="InternalFormat"/>
    <enum name="GL_COMPRESSED_SRGB_ALPHA" value="0x8C49" group="InternalFormat"/>
    <enum name="GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH" value="0x8C76" group="ProgramPropertyARB"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_MODE" value="0x8C7F" group="ProgramPropertyARB"/>
    <enum name="GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS" value="0x8C80"/>
    <enum name="GL_TRANSFORM_FEEDBACK_VARYINGS" value="0x8C83" group="ProgramPropertyARB"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_START" value="0x8C84" group="TransformFeedbackPName,GetPName"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_SIZE" value="0x8C85" group="TransformFeedbackPName,GetPName"/>
    <enum name="GL_PRIMITIVES_GENERATED" value="0x8C87" group="QueryTarget"/>
    <enum name="GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN" value="0x8C88" group="QueryTarget"/>
    <enum name="GL_RASTERIZER_DISCARD" value="0x8C89" group="EnableCap"/>
    <enum name="GL_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS" value="0x8C8A"/>
    <enum name="GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS" value="0x8C8B"/>
    <enum name="GL_INTERLEAVED_ATTRIBS" value="0x8C8C" group="TransformFeedbackBufferMode"/>
    <enum name="GL_SEPARATE_ATTRIBS" value="0x8C8D" group="TransformFeedbackBufferMode"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER" value="0x8C8E" group="ProgramInterface,BufferTargetARB,BufferStorageTarget,CopyBufferSubDataTarget"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_BINDING" value="0x8C8F" group="TransformFeedbackPName,GetPName"/>
    <enum name="GL_POINT_SPRITE_COORD_ORIGIN" value="0x8CA0"/>
    <enum name="GL_LOWER_LEFT" value="0x8CA1" group="ClipControlOrigin"/>
    <enum name="GL_UPPER_LEFT" value="0x8CA2" group="ClipControlOrigin"/>
    <enum name="GL_STENCIL_BACK_REF" value="0x8CA3" group="GetPName"/>
    <enum name="GL_STENCIL_BACK_VALUE_MASK" value="0x8CA4" group="GetPName"/>
    <enum name="GL_STENCIL_BACK_WRITEMASK" value="0x8CA5" group="GetPName"/>
    <enum name="GL_DRAW_FRAMEBUFFER_BINDING" value="0x8CA6" group="GetPName"/>
    <enum name="GL_FRAMEBUFFER_BINDING" value="0x8CA6"/>
    <enum name="GL_RENDERBUFFER_BINDING" value="0x8CA7" group="GetPName"/>
    <enum name="GL_READ_FRAMEBUFFER" value="0x8CA8" group="CheckFramebufferStatusTarget,FramebufferTarget"/>
    <enum name="GL_DRAW_FRAMEBUFFER" value="0x8CA9" group="CheckFramebufferStatusTarget,FramebufferTarget"/>
    <enum name="GL_READ_FRAMEBUFFER_BINDING" value="0x8CAA" group="GetPName"/>
    <enum name="GL_RENDERBUFFER_SAMPLES" value="0x8CAB" group="RenderbufferParameterName"/>
    <enum name="GL_DEPTH_COMPONENT32F" value="0x8CAC" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_DEPTH32F_STENCIL8" value="0x8CAD" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE" value="0x8CD0" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME" value="0x8CD1" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL" value="0x8CD2" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE" value="0x8CD3" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER" value="0x8CD4" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_COMPLETE" value="0x8CD5" group="FramebufferStatus"/>
    <enum name="GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT" value="0x8CD6" group="FramebufferStatus"/>
    <enum name="GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT" value="0x8CD7" group="FramebufferStatus"/>
    <enum name="GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER" value="0x8CDB" group="FramebufferStatus"/>
    <enum name="GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER" value="0x8CDC" group="FramebufferStatus"/>
    <enum name="GL_FRAMEBUFFER_UNSUPPORTED" value="0x8CDD" group="FramebufferStatus"/>
    <enum name="GL_MAX_COLOR_ATTACHMENTS" value="0x8CDF" group="GetPName"/>
    <enum name="GL_COLOR_ATTACHMENT0" value="0x8CE0" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT1" value="0x8CE1" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT2" value="0x8CE2" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT3" value="0x8CE3" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT4" value="0x8CE4" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT5" value="0x8CE5" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT6" value="0x8CE6" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT7" value="0x8CE7" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT8" value="0x8CE8" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT9" value="0x8CE9" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT10" value="0x8CEA" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT11" value="0x8CEB" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT12" value="0x8CEC" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT13" value="0x8CED" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT14" value="0x8CEE" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT15" value="0x8CEF" group="ColorBuffer,DrawBufferMode,ReadBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT16" value="0x8CF0" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT17" value="0x8CF1" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT18" value="0x8CF2" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT19" value="0x8CF3" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT20" value="0x8CF4" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT21" value="0x8CF5" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT22" value="0x8CF6" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT23" value="0x8CF7" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT24" value="0x8CF8" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT25" value="0x8CF9" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT26" value="0x8CFA" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT27" value="0x8CFB" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT28" value="0x8CFC" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT29" value="0x8CFD" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT30" value="0x8CFE" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_COLOR_ATTACHMENT31" value="0x8CFF" group="ColorBuffer,DrawBufferMode,FramebufferAttachment,InvalidateFramebufferAttachment"/>
    <enum name="GL_DEPTH_ATTACHMENT" value="0x8D00" group="InvalidateFramebufferAttachment,FramebufferAttachment"/>
    <enum name="GL_STENCIL_ATTACHMENT" value="0x8D20" group="FramebufferAttachment"/>
    <enum name="GL_FRAMEBUFFER" value="0x8D40" group="ObjectIdentifier,FramebufferTarget,CheckFramebufferStatusTarget"/>
    <enum name="GL_RENDERBUFFER" value="0x8D41" group="ObjectIdentifier,RenderbufferTarget,CopyImageSubDataTarget,TextureTarget"/>
    <enum name="GL_RENDERBUFFER_WIDTH" value="0x8D42" group="RenderbufferParameterName"/>
    <enum name="GL_RENDERBUFFER_HEIGHT" value="0x8D43" group="RenderbufferParameterName"/>
    <enum name="GL_RENDERBUFFER_INTERNAL_FORMAT" value="0x8D44" group="RenderbufferParameterName"/>
    <enum name="GL_STENCIL_INDEX1" value="0x8D46" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_STENCIL_INDEX4" value="0x8D47" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_STENCIL_INDEX8" value="0x8D48" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_STENCIL_INDEX16" value="0x8D49" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RENDERBUFFER_RED_SIZE" value="0x8D50" group="RenderbufferParameterName"/>
    <enum name="GL_RENDERBUFFER_GREEN_SIZE" value="0x8D51" group="RenderbufferParameterName"/>
    <enum name="GL_RENDERBUFFER_BLUE_SIZE" value="0x8D52" group="RenderbufferParameterName"/>
    <enum name="GL_RENDERBUFFER_ALPHA_SIZE" value="0x8D53" group="RenderbufferParameterName"/>
    <enum name="GL_RENDERBUFFER_DEPTH_SIZE" value="0x8D54" group="RenderbufferParameterName"/>
    <enum name="GL_RENDERBUFFER_STENCIL_SIZE" value="0x8D55" group="RenderbufferParameterName"/>
    <enum name="GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE" value="0x8D56" group="FramebufferStatus"/>
    <enum name="GL_MAX_SAMPLES" value="0x8D57"/>
    <enum name="GL_RGB565" value="0x8D62" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_PRIMITIVE_RESTART_FIXED_INDEX" value="0x8D69" group="EnableCap"/>
    <enum name="GL_ANY_SAMPLES_PASSED_CONSERVATIVE" value="0x8D6A" group="QueryTarget"/>
    <enum name="GL_MAX_ELEMENT_INDEX" value="0x8D6B" group="GetPName"/>
    <enum name="GL_RGBA32UI" value="0x8D70" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB32UI" value="0x8D71" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA16UI" value="0x8D76" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB16UI" value="0x8D77" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA8UI" value="0x8D7C" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB8UI" value="0x8D7D" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA32I" value="0x8D82" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB32I" value="0x8D83" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA16I" value="0x8D88" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB16I" value="0x8D89" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA8I" value="0x8D8E" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB8I" value="0x8D8F" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RED_INTEGER" value="0x8D94" group="PixelFormat"/>
    <enum name="GL_GREEN_INTEGER" value="0x8D95" group="PixelFormat"/>
    <enum name="GL_BLUE_INTEGER" value="0x8D96" group="PixelFormat"/>
    <enum name="GL_RGB_INTEGER" value="0x8D98" group="PixelFormat"/>
    <enum name="GL_RGBA_INTEGER" value="0x8D99" group="PixelFormat"/>
    <enum name="GL_BGR_INTEGER" value="0x8D9A" group="PixelFormat"/>
    <enum name="GL_BGRA_INTEGER" value="0x8D9B" group="PixelFormat"/>
    <enum name="GL_INT_2_10_10_10_REV" value="0x8D9F" group="VertexAttribPointerType,VertexAttribType"/>
    <enum name="GL_FRAMEBUFFER_ATTACHMENT_LAYERED" value="0x8DA7" group="FramebufferAttachmentParameterName"/>
    <enum name="GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS" value="0x8DA8" group="FramebufferStatus"/>
    <enum name="GL_FLOAT_32_UNSIGNED_INT_24_8_REV" value="0x8DAD" group="PixelType"/>
    <enum name="GL_FRAMEBUFFER_SRGB" value="0x8DB9" group="EnableCap"/>
    <enum name="GL_COMPRESSED_RED_RGTC1" value="0x8DBB" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SIGNED_RED_RGTC1" value="0x8DBC" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_RG_RGTC2" value="0x8DBD" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SIGNED_RG_RGTC2" value="0x8DBE" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_SAMPLER_1D_ARRAY" value="0x8DC0" group="GlslTypeToken,UniformType"/>
    <enum name="GL_SAMPLER_2D_ARRAY" value="0x8DC1" group="GlslTypeToken,UniformType"/>
    <enum name="GL_SAMPLER_BUFFER" value="0x8DC2" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_1D_ARRAY_SHADOW" value="0x8DC3" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_2D_ARRAY_SHADOW" value="0x8DC4" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_CUBE_SHADOW" value="0x8DC5" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_VEC2" value="0x8DC6" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_VEC3" value="0x8DC7" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_VEC4" value="0x8DC8" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_1D" value="0x8DC9" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_2D" value="0x8DCA" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_3D" value="0x8DCB" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_CUBE" value="0x8DCC" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_2D_RECT" value="0x8DCD" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_1D_ARRAY" value="0x8DCE" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_2D_ARRAY" value="0x8DCF" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_BUFFER" value="0x8DD0" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_1D" value="0x8DD1" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_2D" value="0x8DD2" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_3D" value="0x8DD3" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_CUBE" value="0x8DD4" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_2D_RECT" value="0x8DD5" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_1D_ARRAY" value="0x8DD6" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_2D_ARRAY" value="0x8DD7" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_BUFFER" value="0x8DD8" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_GEOMETRY_SHADER" value="0x8DD9" group="PipelineParameterName,ShaderType"/>
    <enum name="GL_MAX_GEOMETRY_UNIFORM_COMPONENTS" value="0x8DDF" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_OUTPUT_VERTICES" value="0x8DE0"/>
    <enum name="GL_MAX_GEOMETRY_TOTAL_OUTPUT_COMPONENTS" value="0x8DE1"/>
    <enum name="GL_ACTIVE_SUBROUTINES" value="0x8DE5" group="ProgramStagePName"/>
    <enum name="GL_ACTIVE_SUBROUTINE_UNIFORMS" value="0x8DE6" group="ProgramStagePName"/>
    <enum name="GL_MAX_SUBROUTINES" value="0x8DE7"/>
    <enum name="GL_MAX_SUBROUTINE_UNIFORM_LOCATIONS" value="0x8DE8"/>
    <enum name="GL_LOW_FLOAT" value="0x8DF0" group="PrecisionType"/>
    <enum name="GL_MEDIUM_FLOAT" value="0x8DF1" group="PrecisionType"/>
    <enum name="GL_HIGH_FLOAT" value="0x8DF2" group="PrecisionType"/>
    <enum name="GL_LOW_INT" value="0x8DF3" group="PrecisionType"/>
    <enum name="GL_MEDIUM_INT" value="0x8DF4" group="PrecisionType"/>
    <enum name="GL_HIGH_INT" value="0x8DF5" group="PrecisionType"/>
    <enum name="GL_SHADER_BINARY_FORMATS" value="0x8DF8" group="GetPName"/>
    <enum name="GL_NUM_SHADER_BINARY_FORMATS" value="0x8DF9" group="GetPName"/>
    <enum name="GL_SHADER_COMPILER" value="0x8DFA" group="GetPName"/>
    <enum name="GL_MAX_VERTEX_UNIFORM_VECTORS" value="0x8DFB" group="GetPName"/>
    <enum name="GL_MAX_VARYING_VECTORS" value="0x8DFC" group="GetPName"/>
    <enum name="GL_MAX_FRAGMENT_UNIFORM_VECTORS" value="0x8DFD" group="GetPName"/>
    <enum name="GL_QUERY_WAIT" value="0x8E13" group="ConditionalRenderMode"/>
    <enum name="GL_QUERY_NO_WAIT" value="0x8E14" group="ConditionalRenderMode"/>
    <enum name="GL_QUERY_BY_REGION_WAIT" value="0x8E15" group="ConditionalRenderMode"/>
    <enum name="GL_QUERY_BY_REGION_NO_WAIT" value="0x8E16" group="ConditionalRenderMode"/>
    <enum name="GL_QUERY_WAIT_INVERTED" value="0x8E17" group="ConditionalRenderMode"/>
    <enum name="GL_QUERY_NO_WAIT_INVERTED" value="0x8E18" group="ConditionalRenderMode"/>
    <enum name="GL_QUERY_BY_REGION_WAIT_INVERTED" value="0x8E19" group="ConditionalRenderMode"/>
    <enum name="GL_QUERY_BY_REGION_NO_WAIT_INVERTED" value="0x8E1A" group="ConditionalRenderMode"/>
    <enum name="GL_MAX_COMBINED_TESS_CONTROL_UNIFORM_COMPONENTS" value="0x8E1E"/>
    <enum name="GL_MAX_COMBINED_TESS_EVALUATION_UNIFORM_COMPONENTS" value="0x8E1F"/>
    <enum name="GL_TRANSFORM_FEEDBACK" value="0x8E22" group="ObjectIdentifier,BindTransformFeedbackTarget"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_PAUSED" value="0x8E23"/>
    <enum name="GL_TRANSFORM_FEEDBACK_PAUSED" value="0x8E23" group="TransformFeedbackPName"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_ACTIVE" value="0x8E24"/>
    <enum name="GL_TRANSFORM_FEEDBACK_ACTIVE" value="0x8E24" group="TransformFeedbackPName"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BINDING" value="0x8E25"/>
    <enum name="GL_TIMESTAMP" value="0x8E28" group="QueryCounterTarget,GetPName"/>
    <enum name="GL_TEXTURE_SWIZZLE_R" value="0x8E42" group="TextureParameterName"/>
    <enum name="GL_TEXTURE_SWIZZLE_G" value="0x8E43" group="TextureParameterName"/>
    <enum name="GL_TEXTURE_SWIZZLE_B" value="0x8E44" group="TextureParameterName"/>
    <enum name="GL_TEXTURE_SWIZZLE_A" value="0x8E45" group="TextureParameterName"/>
    <enum name="GL_TEXTURE_SWIZZLE_RGBA" value="0x8E46" group="TextureParameterName"/>
    <enum name="GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS" value="0x8E47" group="ProgramStagePName"/>
    <enum name="GL_ACTIVE_SUBROUTINE_MAX_LENGTH" value="0x8E48" group="ProgramStagePName"/>
    <enum name="GL_ACTIVE_SUBROUTINE_UNIFORM_MAX_LENGTH" value="0x8E49" group="ProgramStagePName"/>
    <enum name="GL_NUM_COMPATIBLE_SUBROUTINES" value="0x8E4A" group="ProgramResourceProperty,SubroutineParameterName"/>
    <enum name="GL_COMPATIBLE_SUBROUTINES" value="0x8E4B" group="ProgramResourceProperty,SubroutineParameterName"/>
    <enum name="GL_QUADS_FOLLOW_PROVOKING_VERTEX_CONVENTION" value="0x8E4C"/>
    <enum name="GL_FIRST_VERTEX_CONVENTION" value="0x8E4D" group="VertexProvokingMode"/>
    <enum name="GL_LAST_VERTEX_CONVENTION" value="0x8E4E" group="VertexProvokingMode"/>
    <enum name="GL_PROVOKING_VERTEX" value="0x8E4F" group="GetPName"/>
    <enum name="GL_SAMPLE_POSITION" value="0x8E50" group="GetMultisamplePNameNV"/>
    <enum name="GL_SAMPLE_MASK" value="0x8E51" group="EnableCap"/>
    <enum name="GL_SAMPLE_MASK_VALUE" value="0x8E52"/>
    <enum name="GL_MAX_SAMPLE_MASK_WORDS" value="0x8E59" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_SHADER_INVOCATIONS" value="0x8E5A"/>
    <enum name="GL_MIN_FRAGMENT_INTERPOLATION_OFFSET" value="0x8E5B"/>
    <enum name="GL_MAX_FRAGMENT_INTERPOLATION_OFFSET" value="0x8E5C"/>
    <enum name="GL_FRAGMENT_INTERPOLATION_OFFSET_BITS" value="0x8E5D"/>
    <enum name="GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET" value="0x8E5E"/>
    <enum name="GL_MAX_PROGRAM_TEXTURE_GATHER_OFFSET" value="0x8E5F"/>
    <enum name="GL_MAX_TRANSFORM_FEEDBACK_BUFFERS" value="0x8E70"/>
    <enum name="GL_MAX_VERTEX_STREAMS" value="0x8E71"/>
    <enum name="GL_PATCH_VERTICES" value="0x8E72" group="PatchParameterName"/>
    <enum name="GL_PATCH_DEFAULT_INNER_LEVEL" value="0x8E73" group="PatchParameterName"/>
    <enum name="GL_PATCH_DEFAULT_OUTER_LEVEL" value="0x8E74" group="PatchParameterName"/>
    <enum name="GL_TESS_CONTROL_OUTPUT_VERTICES" value="0x8E75"/>
    <enum name="GL_TESS_GEN_MODE" value="0x8E76"/>
    <enum name="GL_TESS_GEN_SPACING" value="0x8E77"/>
    <enum name="GL_TESS_GEN_VERTEX_ORDER" value="0x8E78"/>
    <enum name="GL_TESS_GEN_POINT_MODE" value="0x8E79"/>
    <enum name="GL_ISOLINES" value="0x8E7A"/>
    <enum name="GL_FRACTIONAL_ODD" value="0x8E7B"/>
    <enum name="GL_FRACTIONAL_EVEN" value="0x8E7C"/>
    <enum name="GL_MAX_PATCH_VERTICES" value="0x8E7D"/>
    <enum name="GL_MAX_TESS_GEN_LEVEL" value="0x8E7E"/>
    <enum name="GL_MAX_TESS_CONTROL_UNIFORM_COMPONENTS" value="0x8E7F"/>
    <enum name="GL_MAX_TESS_EVALUATION_UNIFORM_COMPONENTS" value="0x8E80"/>
    <enum name="GL_MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS" value="0x8E81"/>
    <enum name="GL_MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS" value="0x8E82"/>
    <enum name="GL_MAX_TESS_CONTROL_OUTPUT_COMPONENTS" value="0x8E83"/>
    <enum name="GL_MAX_TESS_PATCH_COMPONENTS" value="0x8E84"/>
    <enum name="GL_MAX_TESS_CONTROL_TOTAL_OUTPUT_COMPONENTS" value="0x8E85"/>
    <enum name="GL_MAX_TESS_EVALUATION_OUTPUT_COMPONENTS" value="0x8E86"/>
    <enum name="GL_TESS_EVALUATION_SHADER" value="0x8E87" group="PipelineParameterName,ShaderType"/>
    <enum name="GL_TESS_CONTROL_SHADER" value="0x8E88" group="PipelineParameterName,ShaderType"/>
    <enum name="GL_MAX_TESS_CONTROL_UNIFORM_BLOCKS" value="0x8E89" group="GetPName"/>
    <enum name="GL_MAX_TESS_EVALUATION_UNIFORM_BLOCKS" value="0x8E8A" group="GetPName"/>
    <enum name="GL_COMPRESSED_RGBA_BPTC_UNORM" value="0x8E8C" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM" value="0x8E8D" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT" value="0x8E8E" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT" value="0x8E8F" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COPY_READ_BUFFER" value="0x8F36" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_COPY_READ_BUFFER_BINDING" value="0x8F36"/>
    <enum name="GL_COPY_WRITE_BUFFER" value="0x8F37" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_COPY_WRITE_BUFFER_BINDING" value="0x8F37"/>
    <enum name="GL_MAX_IMAGE_UNITS" value="0x8F38"/>
    <enum name="GL_MAX_COMBINED_IMAGE_UNITS_AND_FRAGMENT_OUTPUTS" value="0x8F39"/>
    <enum name="GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES" value="0x8F39"/>
    <enum name="GL_IMAGE_BINDING_NAME" value="0x8F3A"/>
    <enum name="GL_IMAGE_BINDING_LEVEL" value="0x8F3B"/>
    <enum name="GL_IMAGE_BINDING_LAYERED" value="0x8F3C"/>
    <enum name="GL_IMAGE_BINDING_LAYER" value="0x8F3D"/>
    <enum name="GL_IMAGE_BINDING_ACCESS" value="0x8F3E"/>
    <enum name="GL_DRAW_INDIRECT_BUFFER" value="0x8F3F" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_DRAW_INDIRECT_BUFFER_BINDING" value="0x8F43"/>
    <enum name="GL_DOUBLE_MAT2" value="0x8F46" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_DOUBLE_MAT3" value="0x8F47" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_DOUBLE_MAT4" value="0x8F48" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_DOUBLE_MAT2x3" value="0x8F49" group="UniformType,AttributeType"/>
    <enum name="GL_DOUBLE_MAT2x4" value="0x8F4A" group="UniformType,AttributeType"/>
    <enum name="GL_DOUBLE_MAT3x2" value="0x8F4B" group="UniformType,AttributeType"/>
    <enum name="GL_DOUBLE_MAT3x4" value="0x8F4C" group="UniformType,AttributeType"/>
    <enum name="GL_DOUBLE_MAT4x2" value="0x8F4D" group="UniformType,AttributeType"/>
    <enum name="GL_DOUBLE_MAT4x3" value="0x8F4E" group="UniformType,AttributeType"/>
    <enum name="GL_VERTEX_BINDING_BUFFER" value="0x8F4F"/>
    <enum name="GL_R8_SNORM" value="0x8F94" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG8_SNORM" value="0x8F95" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB8_SNORM" value="0x8F96" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA8_SNORM" value="0x8F97" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_R16_SNORM" value="0x8F98" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RG16_SNORM" value="0x8F99" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGB16_SNORM" value="0x8F9A" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_RGBA16_SNORM" value="0x8F9B" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_SIGNED_NORMALIZED" value="0x8F9C"/>
    <enum name="GL_PRIMITIVE_RESTART" value="0x8F9D" group="EnableCap"/>
    <enum name="GL_PRIMITIVE_RESTART_INDEX" value="0x8F9E" group="GetPName"/>
    <enum name="GL_DOUBLE_VEC2" value="0x8FFC" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_DOUBLE_VEC3" value="0x8FFD" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_DOUBLE_VEC4" value="0x8FFE" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_TEXTURE_CUBE_MAP_ARRAY" value="0x9009" group="CopyImageSubDataTarget,TextureTarget"/>
    <enum name="GL_TEXTURE_BINDING_CUBE_MAP_ARRAY" value="0x900A"/>
    <enum name="GL_PROXY_TEXTURE_CUBE_MAP_ARRAY" value="0x900B" group="TextureTarget"/>
    <enum name="GL_SAMPLER_CUBE_MAP_ARRAY" value="0x900C" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_CUBE_MAP_ARRAY_SHADOW" value="0x900D" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_CUBE_MAP_ARRAY" value="0x900E" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY" value="0x900F" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_IMAGE_1D" value="0x904C" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_2D" value="0x904D" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_3D" value="0x904E" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_2D_RECT" value="0x904F" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_CUBE" value="0x9050" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_BUFFER" value="0x9051" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_1D_ARRAY" value="0x9052" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_2D_ARRAY" value="0x9053" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_CUBE_MAP_ARRAY" value="0x9054" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_2D_MULTISAMPLE" value="0x9055" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_IMAGE_2D_MULTISAMPLE_ARRAY" value="0x9056" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_1D" value="0x9057" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_2D" value="0x9058" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_3D" value="0x9059" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_2D_RECT" value="0x905A" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_CUBE" value="0x905B" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_BUFFER" value="0x905C" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_1D_ARRAY" value="0x905D" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_2D_ARRAY" value="0x905E" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_CUBE_MAP_ARRAY" value="0x905F" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_2D_MULTISAMPLE" value="0x9060" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_INT_IMAGE_2D_MULTISAMPLE_ARRAY" value="0x9061" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_1D" value="0x9062" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_2D" value="0x9063" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_3D" value="0x9064" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_2D_RECT" value="0x9065" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_CUBE" value="0x9066" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_BUFFER" value="0x9067" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_1D_ARRAY" value="0x9068" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_2D_ARRAY" value="0x9069" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_CUBE_MAP_ARRAY" value="0x906A" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE" value="0x906B" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY" value="0x906C" group="GlslTypeToken,AttributeType"/>
    <enum name="GL_MAX_IMAGE_SAMPLES" value="0x906D"/>
    <enum name="GL_IMAGE_BINDING_FORMAT" value="0x906E"/>
    <enum name="GL_RGB10_A2UI" value="0x906F" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_MIN_MAP_BUFFER_ALIGNMENT" value="0x90BC" group="GetPName"/>
    <enum name="GL_IMAGE_FORMAT_COMPATIBILITY_TYPE" value="0x90C7" group="InternalFormatPName"/>
    <enum name="GL_IMAGE_FORMAT_COMPATIBILITY_BY_SIZE" value="0x90C8"/>
    <enum name="GL_IMAGE_FORMAT_COMPATIBILITY_BY_CLASS" value="0x90C9"/>
    <enum name="GL_MAX_VERTEX_IMAGE_UNIFORMS" value="0x90CA"/>
    <enum name="GL_MAX_TESS_CONTROL_IMAGE_UNIFORMS" value="0x90CB"/>
    <enum name="GL_MAX_TESS_EVALUATION_IMAGE_UNIFORMS" value="0x90CC"/>
    <enum name="GL_MAX_GEOMETRY_IMAGE_UNIFORMS" value="0x90CD"/>
    <enum name="GL_MAX_FRAGMENT_IMAGE_UNIFORMS" value="0x90CE"/>
    <enum name="GL_MAX_COMBINED_IMAGE_UNIFORMS" value="0x90CF"/>
    <enum name="GL_SHADER_STORAGE_BUFFER" value="0x90D2" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_SHADER_STORAGE_BUFFER_BINDING" value="0x90D3" group="GetPName"/>
    <enum name="GL_SHADER_STORAGE_BUFFER_START" value="0x90D4" group="GetPName"/>
    <enum name="GL_SHADER_STORAGE_BUFFER_SIZE" value="0x90D5" group="GetPName"/>
    <enum name="GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS" value="0x90D6" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_SHADER_STORAGE_BLOCKS" value="0x90D7" group="GetPName"/>
    <enum name="GL_MAX_TESS_CONTROL_SHADER_STORAGE_BLOCKS" value="0x90D8" group="GetPName"/>
    <enum name="GL_MAX_TESS_EVALUATION_SHADER_STORAGE_BLOCKS" value="0x90D9" group="GetPName"/>
    <enum name="GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS" value="0x90DA" group="GetPName"/>
    <enum name="GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS" value="0x90DB" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS" value="0x90DC" group="GetPName"/>
    <enum name="GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS" value="0x90DD" group="GetPName"/>
    <enum name="GL_MAX_SHADER_STORAGE_BLOCK_SIZE" value="0x90DE"/>
    <enum name="GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT" value="0x90DF" group="GetPName"/>
    <enum name="GL_DEPTH_STENCIL_TEXTURE_MODE" value="0x90EA" group="TextureParameterName"/>
    <enum name="GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS" value="0x90EB" group="GetPName"/>
    <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_COMPUTE_SHADER" value="0x90EC" group="UniformBlockPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_COMPUTE_SHADER" value="0x90ED" group="AtomicCounterBufferPName"/>
    <enum name="GL_DISPATCH_INDIRECT_BUFFER" value="0x90EE" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_DISPATCH_INDIRECT_BUFFER_BINDING" value="0x90EF" group="GetPName"/>
    <enum name="GL_TEXTURE_2D_MULTISAMPLE" value="0x9100" group="CopyImageSubDataTarget,TextureTarget"/>
    <enum name="GL_PROXY_TEXTURE_2D_MULTISAMPLE" value="0x9101" group="TextureTarget"/>
    <enum name="GL_TEXTURE_2D_MULTISAMPLE_ARRAY" value="0x9102" group="CopyImageSubDataTarget,TextureTarget"/>
    <enum name="GL_PROXY_TEXTURE_2D_MULTISAMPLE_ARRAY" value="0x9103" group="TextureTarget"/>
    <enum name="GL_TEXTURE_BINDING_2D_MULTISAMPLE" value="0x9104" group="GetPName"/>
    <enum name="GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY" value="0x9105" group="GetPName"/>
    <enum name="GL_TEXTURE_SAMPLES" value="0x9106"/>
    <enum name="GL_TEXTURE_FIXED_SAMPLE_LOCATIONS" value="0x9107"/>
    <enum name="GL_SAMPLER_2D_MULTISAMPLE" value="0x9108" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_2D_MULTISAMPLE" value="0x9109" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE" value="0x910A" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_SAMPLER_2D_MULTISAMPLE_ARRAY" value="0x910B" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_INT_SAMPLER_2D_MULTISAMPLE_ARRAY" value="0x910C" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY" value="0x910D" group="GlslTypeToken,AttributeType,UniformType"/>
    <enum name="GL_MAX_COLOR_TEXTURE_SAMPLES" value="0x910E" group="GetPName"/>
    <enum name="GL_MAX_DEPTH_TEXTURE_SAMPLES" value="0x910F" group="GetPName"/>
    <enum name="GL_MAX_INTEGER_SAMPLES" value="0x9110" group="GetPName"/>
    <enum name="GL_MAX_SERVER_WAIT_TIMEOUT" value="0x9111" group="GetPName"/>
    <enum name="GL_OBJECT_TYPE" value="0x9112" group="SyncParameterName"/>
    <enum name="GL_SYNC_CONDITION" value="0x9113" group="SyncParameterName"/>
    <enum name="GL_SYNC_STATUS" value="0x9114" group="SyncParameterName"/>
    <enum name="GL_SYNC_FLAGS" value="0x9115" group="SyncParameterName"/>
    <enum name="GL_SYNC_FENCE" value="0x9116"/>
    <enum name="GL_SYNC_GPU_COMMANDS_COMPLETE" value="0x9117" group="SyncCondition"/>
    <enum name="GL_UNSIGNALED" value="0x9118"/>
    <enum name="GL_SIGNALED" value="0x9119"/>
    <enum name="GL_ALREADY_SIGNALED" value="0x911A" group="SyncStatus"/>
    <enum name="GL_TIMEOUT_EXPIRED" value="0x911B" group="SyncStatus"/>
    <enum name="GL_CONDITION_SATISFIED" value="0x911C" group="SyncStatus"/>
    <enum name="GL_WAIT_FAILED" value="0x911D" group="SyncStatus"/>
    <enum name="GL_BUFFER_ACCESS_FLAGS" value="0x911F" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_BUFFER_MAP_LENGTH" value="0x9120" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_BUFFER_MAP_OFFSET" value="0x9121" group="VertexBufferObjectParameter,BufferPNameARB"/>
    <enum name="GL_MAX_VERTEX_OUTPUT_COMPONENTS" value="0x9122" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_INPUT_COMPONENTS" value="0x9123" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_OUTPUT_COMPONENTS" value="0x9124" group="GetPName"/>
    <enum name="GL_MAX_FRAGMENT_INPUT_COMPONENTS" value="0x9125" group="GetPName"/>
    <enum name="GL_CONTEXT_PROFILE_MASK" value="0x9126" group="GetPName"/>
    <enum name="GL_UNPACK_COMPRESSED_BLOCK_WIDTH" value="0x9127"/>
    <enum name="GL_UNPACK_COMPRESSED_BLOCK_HEIGHT" value="0x9128"/>
    <enum name="GL_UNPACK_COMPRESSED_BLOCK_DEPTH" value="0x9129"/>
    <enum name="GL_UNPACK_COMPRESSED_BLOCK_SIZE" value="0x912A"/>
    <enum name="GL_PACK_COMPRESSED_BLOCK_WIDTH" value="0x912B"/>
    <enum name="GL_PACK_COMPRESSED_BLOCK_HEIGHT" value="0x912C"/>
    <enum name="GL_PACK_COMPRESSED_BLOCK_DEPTH" value="0x912D"/>
    <enum name="GL_PACK_COMPRESSED_BLOCK_SIZE" value="0x912E"/>
    <enum name="GL_TEXTURE_IMMUTABLE_FORMAT" value="0x912F"/>
    <enum name="GL_MAX_DEBUG_MESSAGE_LENGTH" value="0x9143"/>
    <enum name="GL_MAX_DEBUG_LOGGED_MESSAGES" value="0x9144"/>
    <enum name="GL_DEBUG_LOGGED_MESSAGES" value="0x9145"/>
    <enum name="GL_DEBUG_SEVERITY_HIGH" value="0x9146" group="DebugSeverity"/>
    <enum name="GL_DEBUG_SEVERITY_MEDIUM" value="0x9147" group="DebugSeverity"/>
    <enum name="GL_DEBUG_SEVERITY_LOW" value="0x9148" group="DebugSeverity"/>
    <enum name="GL_QUERY_BUFFER" value="0x9192" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_QUERY_BUFFER_BINDING" value="0x9193"/>
    <enum name="GL_QUERY_RESULT_NO_WAIT" value="0x9194" group="QueryObjectParameterName"/>
    <enum name="GL_TEXTURE_BUFFER_OFFSET" value="0x919D"/>
    <enum name="GL_TEXTURE_BUFFER_SIZE" value="0x919E"/>
    <enum name="GL_TEXTURE_BUFFER_OFFSET_ALIGNMENT" value="0x919F" group="GetPName"/>
    <enum name="GL_COMPUTE_SHADER" value="0x91B9" group="ShaderType"/>
    <enum name="GL_MAX_COMPUTE_UNIFORM_BLOCKS" value="0x91BB" group="GetPName"/>
    <enum name="GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS" value="0x91BC" group="GetPName"/>
    <enum name="GL_MAX_COMPUTE_IMAGE_UNIFORMS" value="0x91BD"/>
    <enum name="GL_MAX_COMPUTE_WORK_GROUP_COUNT" value="0x91BE" group="GetPName"/>
    <enum name="GL_MAX_COMPUTE_WORK_GROUP_SIZE" value="0x91BF" group="GetPName"/>
    <enum name="GL_COMPRESSED_R11_EAC" value="0x9270" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SIGNED_R11_EAC" value="0x9271" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_RG11_EAC" value="0x9272" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SIGNED_RG11_EAC" value="0x9273" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_RGB8_ETC2" value="0x9274" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SRGB8_ETC2" value="0x9275" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2" value="0x9276" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2" value="0x9277" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_RGBA8_ETC2_EAC" value="0x9278" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC" value="0x9279" group="InternalFormat,SizedInternalFormat"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER" value="0x92C0" group="CopyBufferSubDataTarget,BufferTargetARB,BufferStorageTarget"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_BINDING" value="0x92C1" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_START" value="0x92C2"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_SIZE" value="0x92C3"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_DATA_SIZE" value="0x92C4" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_ACTIVE_ATOMIC_COUNTERS" value="0x92C5" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_ACTIVE_ATOMIC_COUNTER_INDICES" value="0x92C6" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_VERTEX_SHADER" value="0x92C7" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_TESS_CONTROL_SHADER" value="0x92C8" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_TESS_EVALUATION_SHADER" value="0x92C9" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_GEOMETRY_SHADER" value="0x92CA" group="AtomicCounterBufferPName"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_FRAGMENT_SHADER" value="0x92CB" group="AtomicCounterBufferPName"/>
    <enum name="GL_MAX_VERTEX_ATOMIC_COUNTER_BUFFERS" value="0x92CC"/>
    <enum name="GL_MAX_TESS_CONTROL_ATOMIC_COUNTER_BUFFERS" value="0x92CD"/>
    <enum name="GL_MAX_TESS_EVALUATION_ATOMIC_COUNTER_BUFFERS" value="0x92CE"/>
    <enum name="GL_MAX_GEOMETRY_ATOMIC_COUNTER_BUFFERS" value="0x92CF"/>
    <enum name="GL_MAX_FRAGMENT_ATOMIC_COUNTER_BUFFERS" value="0x92D0"/>
    <enum name="GL_MAX_COMBINED_ATOMIC_COUNTER_BUFFERS" value="0x92D1"/>
    <enum name="GL_MAX_VERTEX_ATOMIC_COUNTERS" value="0x92D2" group="GetPName"/>
    <enum name="GL_MAX_TESS_CONTROL_ATOMIC_COUNTERS" value="0x92D3" group="GetPName"/>
    <enum name="GL_MAX_TESS_EVALUATION_ATOMIC_COUNTERS" value="0x92D4" group="GetPName"/>
    <enum name="GL_MAX_GEOMETRY_ATOMIC_COUNTERS" value="0x92D5" group="GetPName"/>
    <enum name="GL_MAX_FRAGMENT_ATOMIC_COUNTERS" value="0x92D6" group="GetPName"/>
    <enum name="GL_MAX_COMBINED_ATOMIC_COUNTERS" value="0x92D7" group="GetPName"/>
    <enum name="GL_MAX_ATOMIC_COUNTER_BUFFER_SIZE" value="0x92D8"/>
    <enum name="GL_ACTIVE_ATOMIC_COUNTER_BUFFERS" value="0x92D9" group="ProgramPropertyARB"/>
    <enum name="GL_UNIFORM_ATOMIC_COUNTER_BUFFER_INDEX" value="0x92DA" group="UniformPName"/>
    <enum name="GL_UNSIGNED_INT_ATOMIC_COUNTER" value="0x92DB" group="GlslTypeToken"/>
    <enum name="GL_MAX_ATOMIC_COUNTER_BUFFER_BINDINGS" value="0x92DC"/>
    <enum name="GL_DEBUG_OUTPUT" value="0x92E0" group="EnableCap"/>
    <enum name="GL_UNIFORM" value="0x92E1" group="ProgramResourceProperty,ProgramInterface"/>
    <enum name="GL_UNIFORM_BLOCK" value="0x92E2" group="ProgramInterface"/>
    <enum name="GL_PROGRAM_INPUT" value="0x92E3" group="ProgramInterface"/>
    <enum name="GL_PROGRAM_OUTPUT" value="0x92E4" group="ProgramInterface"/>
    <enum name="GL_BUFFER_VARIABLE" value="0x92E5" group="ProgramInterface"/>
    <enum name="GL_SHADER_STORAGE_BLOCK" value="0x92E6" group="ProgramInterface"/>
    <enum name="GL_IS_PER_PATCH" value="0x92E7" group="ProgramResourceProperty"/>
    <enum name="GL_VERTEX_SUBROUTINE" value="0x92E8" group="ProgramInterface"/>
    <enum name="GL_TESS_CONTROL_SUBROUTINE" value="0x92E9" group="ProgramInterface"/>
    <enum name="GL_TESS_EVALUATION_SUBROUTINE" value="0x92EA" group="ProgramInterface"/>
    <enum name="GL_GEOMETRY_SUBROUTINE" value="0x92EB" group="ProgramInterface"/>
    <enum name="GL_FRAGMENT_SUBROUTINE" value="0x92EC" group="ProgramInterface"/>
    <enum name="GL_COMPUTE_SUBROUTINE" value="0x92ED" group="ProgramInterface"/>
    <enum name="GL_VERTEX_SUBROUTINE_UNIFORM" value="0x92EE" group="ProgramInterface"/>
    <enum name="GL_TESS_CONTROL_SUBROUTINE_UNIFORM" value="0x92EF" group="ProgramInterface"/>
    <enum name="GL_TESS_EVALUATION_SUBROUTINE_UNIFORM" value="0x92F0" group="ProgramInterface"/>
    <enum name="GL_GEOMETRY_SUBROUTINE_UNIFORM" value="0x92F1" group="ProgramInterface"/>
    <enum name="GL_FRAGMENT_SUBROUTINE_UNIFORM" value="0x92F2" group="ProgramInterface"/>
    <enum name="GL_COMPUTE_SUBROUTINE_UNIFORM" value="0x92F3" group="ProgramInterface"/>
    <enum name="GL_TRANSFORM_FEEDBACK_VARYING" value="0x92F4" group="ProgramInterface"/>
    <enum name="GL_ACTIVE_RESOURCES" value="0x92F5" group="ProgramInterfacePName"/>
    <enum name="GL_MAX_NAME_LENGTH" value="0x92F6" group="ProgramInterfacePName"/>
    <enum name="GL_MAX_NUM_ACTIVE_VARIABLES" value="0x92F7" group="ProgramInterfacePName"/>
    <enum name="GL_MAX_NUM_COMPATIBLE_SUBROUTINES" value="0x92F8" group="ProgramInterfacePName"/>
    <enum name="GL_NAME_LENGTH" value="0x92F9" group="ProgramResourceProperty"/>
    <enum name="GL_TYPE" value="0x92FA" group="ProgramResourceProperty"/>
    <enum name="GL_ARRAY_SIZE" value="0x92FB" group="ProgramResourceProperty"/>
    <enum name="GL_OFFSET" value="0x92FC" group="ProgramResourceProperty"/>
    <enum name="GL_BLOCK_INDEX" value="0x92FD" group="ProgramResourceProperty"/>
    <enum name="GL_ARRAY_STRIDE" value="0x92FE" group="ProgramResourceProperty"/>
    <enum name="GL_MATRIX_STRIDE" value="0x92FF" group="ProgramResourceProperty"/>
    <enum name="GL_IS_ROW_MAJOR" value="0x9300" group="ProgramResourceProperty"/>
    <enum name="GL_ATOMIC_COUNTER_BUFFER_INDEX" value="0x9301" group="ProgramResourceProperty"/>
    <enum name="GL_BUFFER_BINDING" value="0x9302" group="ProgramResourceProperty"/>
    <enum name="GL_BUFFER_DATA_SIZE" value="0x9303" group="ProgramResourceProperty"/>
    <enum name="GL_NUM_ACTIVE_VARIABLES" value="0x9304" group="ProgramResourceProperty"/>
    <enum name="GL_ACTIVE_VARIABLES" value="0x9305" group="ProgramResourceProperty"/>
    <enum name="GL_REFERENCED_BY_VERTEX_SHADER" value="0x9306" group="ProgramResourceProperty"/>
    <enum name="GL_REFERENCED_BY_TESS_CONTROL_SHADER" value="0x9307" group="ProgramResourceProperty"/>
    <enum name="GL_REFERENCED_BY_TESS_EVALUATION_SHADER" value="0x9308" group="ProgramResourceProperty"/>
    <enum name="GL_REFERENCED_BY_GEOMETRY_SHADER" value="0x9309" group="ProgramResourceProperty"/>
    <enum name="GL_REFERENCED_BY_FRAGMENT_SHADER" value="0x930A" group="ProgramResourceProperty"/>
    <enum name="GL_REFERENCED_BY_COMPUTE_SHADER" value="0x930B" group="ProgramResourceProperty"/>
    <enum name="GL_TOP_LEVEL_ARRAY_SIZE" value="0x930C" group="ProgramResourceProperty"/>
    <enum name="GL_TOP_LEVEL_ARRAY_STRIDE" value="0x930D" group="ProgramResourceProperty"/>
    <enum name="GL_LOCATION" value="0x930E" group="ProgramResourceProperty"/>
    <enum name="GL_LOCATION_INDEX" value="0x930F" group="ProgramResourceProperty"/>
    <enum name="GL_FRAMEBUFFER_DEFAULT_WIDTH" value="0x9310" group="GetFramebufferParameter,FramebufferParameterName"/>
    <enum name="GL_FRAMEBUFFER_DEFAULT_HEIGHT" value="0x9311" group="GetFramebufferParameter,FramebufferParameterName"/>
    <enum name="GL_FRAMEBUFFER_DEFAULT_LAYERS" value="0x9312" group="GetFramebufferParameter,FramebufferParameterName"/>
    <enum name="GL_FRAMEBUFFER_DEFAULT_SAMPLES" value="0x9313" group="GetFramebufferParameter,FramebufferParameterName"/>
    <enum name="GL_FRAMEBUFFER_DEFAULT_FIXED_SAMPLE_LOCATIONS" value="0x9314" group="GetFramebufferParameter,FramebufferParameterName"/>
    <enum name="GL_MAX_FRAMEBUFFER_WIDTH" value="0x9315" group="GetPName"/>
    <enum name="GL_MAX_FRAMEBUFFER_HEIGHT" value="0x9316" group="GetPName"/>
    <enum name="GL_MAX_FRAMEBUFFER_LAYERS" value="0x9317" group="GetPName"/>
    <enum name="GL_MAX_FRAMEBUFFER_SAMPLES" value="0x9318" group="GetPName"/>
    <enum name="GL_LOCATION_COMPONENT" value="0x934A" group="ProgramResourceProperty"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_INDEX" value="0x934B" group="ProgramResourceProperty"/>
    <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_STRIDE" value="0x934C" group="ProgramResourceProperty"/>
    <enum name="GL_CLIP_ORIGIN" value="0x935C"/>
    <enum name="GL_CLIP_DEPTH_MODE" value="0x935D"/>
    <enum name="GL_NEGATIVE_ONE_TO_ONE" value="0x935E" group="ClipControlDepth"/>
    <enum name="GL_ZERO_TO_ONE" value="0x935F" group="ClipControlDepth"/>
    <enum name="GL_CLEAR_TEXTURE" value="0x9365" group="InternalFormatPName"/>
    <enum name="GL_NUM_SAMPLE_COUNTS" value="0x9380" group="InternalFormatPName"/>
  </enums>
  <commands namespace="GL">
    <command><proto>void <name>glActiveShaderProgram</name></proto>
      <param class="program pipeline"><ptype>GLuint</ptype> <name>pipeline</name></param>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param></command>
    <command><proto>void <name>glActiveTexture</name></proto>
      <param group="TextureUnit"><ptype>GLenum</ptype> <name>texture</name></param></command>
    <command><proto>void <name>glAttachShader</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param></command>
    <command><proto>void <name>glBeginConditionalRender</name></proto>
      <param><ptype>GLuint</ptype> <name>id</name></param>
      <param group="ConditionalRenderMode"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glBeginQuery</name></proto>
      <param group="QueryTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param></command>
    <command><proto>void <name>glBeginQueryIndexed</name></proto>
      <param group="QueryTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param></command>
    <command><proto>void <name>glBeginTransformFeedback</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>primitiveMode</name></param></command>
    <command><proto>void <name>glBindAttribLocation</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param>const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glBindBuffer</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glBindBufferBase</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glBindBufferRange</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param></command>
    <command><proto>void <name>glBindBuffersBase</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="buffer" len="count">const <ptype>GLuint</ptype> *<name>buffers</name></param></command>
    <command><proto>void <name>glBindBuffersRange</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="buffer" len="count">const <ptype>GLuint</ptype> *<name>buffers</name></param>
      <param len="count">const <ptype>GLintptr</ptype> *<name>offsets</name></param>
      <param len="count">const <ptype>GLsizeiptr</ptype> *<name>sizes</name></param></command>
    <command><proto>void <name>glBindFragDataLocation</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>color</name></param>
      <param len="COMPSIZE(name)">const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glBindFragDataLocationIndexed</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>colorNumber</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param>const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glBindFramebuffer</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param></command>
    <command><proto>void <name>glBindImageTexture</name></proto>
      <param><ptype>GLuint</ptype> <name>unit</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>layered</name></param>
      <param><ptype>GLint</ptype> <name>layer</name></param>
      <param group="BufferAccessARB"><ptype>GLenum</ptype> <name>access</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>format</name></param></command>
    <command><proto>void <name>glBindImageTextures</name></proto>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="texture" len="count">const <ptype>GLuint</ptype> *<name>textures</name></param></command>
    <command><proto>void <name>glBindProgramPipeline</name></proto>
      <param class="program pipeline"><ptype>GLuint</ptype> <name>pipeline</name></param></command>
    <command><proto>void <name>glBindRenderbuffer</name></proto>
      <param group="RenderbufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param class="renderbuffer"><ptype>GLuint</ptype> <name>renderbuffer</name></param></command>
    <command><proto>void <name>glBindSampler</name></proto>
      <param><ptype>GLuint</ptype> <name>unit</name></param>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param></command>
    <command><proto>void <name>glBindSamplers</name></proto>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="sampler" len="count">const <ptype>GLuint</ptype> *<name>samplers</name></param></command>
    <command><proto>void <name>glBindTexture</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="Texture" class="texture"><ptype>GLuint</ptype> <name>texture</name></param></command>
    <command><proto>void <name>glBindTextureUnit</name></proto>
      <param><ptype>GLuint</ptype> <name>unit</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param></command>
    <command><proto>void <name>glBindTextures</name></proto>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="texture" len="count">const <ptype>GLuint</ptype> *<name>textures</name></param></command>
    <command><proto>void <name>glBindTransformFeedback</name></proto>
      <param group="BindTransformFeedbackTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>id</name></param></command>
    <command><proto>void <name>glBindVertexArray</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>array</name></param></command>
    <command><proto>void <name>glBindVertexBuffer</name></proto>
      <param><ptype>GLuint</ptype> <name>bindingindex</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param><ptype>GLsizei</ptype> <name>stride</name></param></command>
    <command><proto>void <name>glBindVertexBuffers</name></proto>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="buffer" len="count">const <ptype>GLuint</ptype> *<name>buffers</name></param>
      <param len="count">const <ptype>GLintptr</ptype> *<name>offsets</name></param>
      <param len="count">const <ptype>GLsizei</ptype> *<name>strides</name></param></command>
    <command><proto>void <name>glBlendColor</name></proto>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>red</name></param>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>green</name></param>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>blue</name></param>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>alpha</name></param></command>
    <command><proto>void <name>glBlendEquation</name></proto>
      <param group="BlendEquationModeEXT"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glBlendEquationSeparate</name></proto>
      <param group="BlendEquationModeEXT"><ptype>GLenum</ptype> <name>modeRGB</name></param>
      <param group="BlendEquationModeEXT"><ptype>GLenum</ptype> <name>modeAlpha</name></param></command>
    <command><proto>void <name>glBlendEquationSeparatei</name></proto>
      <param><ptype>GLuint</ptype> <name>buf</name></param>
      <param group="BlendEquationModeEXT"><ptype>GLenum</ptype> <name>modeRGB</name></param>
      <param group="BlendEquationModeEXT"><ptype>GLenum</ptype> <name>modeAlpha</name></param></command>
    <command><proto>void <name>glBlendEquationi</name></proto>
      <param><ptype>GLuint</ptype> <name>buf</name></param>
      <param group="BlendEquationModeEXT"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glBlendFunc</name></proto>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>sfactor</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>dfactor</name></param></command>
    <command><proto>void <name>glBlendFuncSeparate</name></proto>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>sfactorRGB</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>dfactorRGB</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>sfactorAlpha</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>dfactorAlpha</name></param></command>
    <command><proto>void <name>glBlendFuncSeparatei</name></proto>
      <param><ptype>GLuint</ptype> <name>buf</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>srcRGB</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>dstRGB</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>srcAlpha</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>dstAlpha</name></param></command>
    <command><proto>void <name>glBlendFunci</name></proto>
      <param><ptype>GLuint</ptype> <name>buf</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>src</name></param>
      <param group="BlendingFactor"><ptype>GLenum</ptype> <name>dst</name></param></command>
    <command><proto>void <name>glBlitFramebuffer</name></proto>
      <param><ptype>GLint</ptype> <name>srcX0</name></param>
      <param><ptype>GLint</ptype> <name>srcY0</name></param>
      <param><ptype>GLint</ptype> <name>srcX1</name></param>
      <param><ptype>GLint</ptype> <name>srcY1</name></param>
      <param><ptype>GLint</ptype> <name>dstX0</name></param>
      <param><ptype>GLint</ptype> <name>dstY0</name></param>
      <param><ptype>GLint</ptype> <name>dstX1</name></param>
      <param><ptype>GLint</ptype> <name>dstY1</name></param>
      <param group="ClearBufferMask"><ptype>GLbitfield</ptype> <name>mask</name></param>
      <param group="BlitFramebufferFilter"><ptype>GLenum</ptype> <name>filter</name></param></command>
    <command><proto>void <name>glBlitNamedFramebuffer</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>readFramebuffer</name></param>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>drawFramebuffer</name></param>
      <param><ptype>GLint</ptype> <name>srcX0</name></param>
      <param><ptype>GLint</ptype> <name>srcY0</name></param>
      <param><ptype>GLint</ptype> <name>srcX1</name></param>
      <param><ptype>GLint</ptype> <name>srcY1</name></param>
      <param><ptype>GLint</ptype> <name>dstX0</name></param>
      <param><ptype>GLint</ptype> <name>dstY0</name></param>
      <param><ptype>GLint</ptype> <name>dstX1</name></param>
      <param><ptype>GLint</ptype> <name>dstY1</name></param>
      <param group="ClearBufferMask"><ptype>GLbitfield</ptype> <name>mask</name></param>
      <param group="BlitFramebufferFilter"><ptype>GLenum</ptype> <name>filter</name></param></command>
    <command><proto>void <name>glBufferData</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">const void *<name>data</name></param>
      <param group="BufferUsageARB"><ptype>GLenum</ptype> <name>usage</name></param></command>
    <command><proto>void <name>glBufferStorage</name></proto>
      <param group="BufferStorageTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">const void *<name>data</name></param>
      <param group="BufferStorageMask"><ptype>GLbitfield</ptype> <name>flags</name></param></command>
    <command><proto>void <name>glBufferSubData</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">const void *<name>data</name></param></command>
    <command><proto group="FramebufferStatus"><ptype>GLenum</ptype> <name>glCheckFramebufferStatus</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param></command>
    <command><proto group="FramebufferStatus"><ptype>GLenum</ptype> <name>glCheckNamedFramebufferStatus</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param></command>
    <command><proto>void <name>glClampColor</name></proto>
      <param group="ClampColorTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="ClampColorModeARB"><ptype>GLenum</ptype> <name>clamp</name></param></command>
    <command><proto>void <name>glClear</name></proto>
      <param group="ClearBufferMask"><ptype>GLbitfield</ptype> <name>mask</name></param></command>
    <command><proto>void <name>glClearBufferData</name></proto>
      <param group="BufferStorageTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type)">const void *<name>data</name></param></command>
    <command><proto>void <name>glClearBufferSubData</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type)">const void *<name>data</name></param></command>
    <command><proto>void <name>glClearBufferfi</name></proto>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param group="DrawBufferName"><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param><ptype>GLfloat</ptype> <name>depth</name></param>
      <param><ptype>GLint</ptype> <name>stencil</name></param></command>
    <command><proto>void <name>glClearBufferfv</name></proto>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param group="DrawBufferName"><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param len="COMPSIZE(buffer)">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glClearBufferiv</name></proto>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param group="DrawBufferName"><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param len="COMPSIZE(buffer)">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glClearBufferuiv</name></proto>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param group="DrawBufferName"><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param len="COMPSIZE(buffer)">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glClearColor</name></proto>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>red</name></param>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>green</name></param>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>blue</name></param>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>alpha</name></param></command>
    <command><proto>void <name>glClearDepth</name></proto>
      <param><ptype>GLdouble</ptype> <name>depth</name></param></command>
    <command><proto>void <name>glClearDepthf</name></proto>
      <param><ptype>GLfloat</ptype> <name>d</name></param></command>
    <command><proto>void <name>glClearNamedBufferData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type)">const void *<name>data</name></param></command>
    <command><proto>void <name>glClearNamedBufferSubData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type)">const void *<name>data</name></param></command>
    <command><proto>void <name>glClearNamedFramebufferfi</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param><ptype>GLfloat</ptype> <name>depth</name></param>
      <param><ptype>GLint</ptype> <name>stencil</name></param></command>
    <command><proto>void <name>glClearNamedFramebufferfv</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param len="COMPSIZE(buffer)">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glClearNamedFramebufferiv</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param len="COMPSIZE(buffer)">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glClearNamedFramebufferuiv</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="Buffer"><ptype>GLenum</ptype> <name>buffer</name></param>
      <param><ptype>GLint</ptype> <name>drawbuffer</name></param>
      <param len="COMPSIZE(buffer)">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glClearStencil</name></proto>
      <param group="StencilValue"><ptype>GLint</ptype> <name>s</name></param></command>
    <command><proto>void <name>glClearTexImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type)">const void *<name>data</name></param></command>
    <command><proto>void <name>glClearTexSubImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type)">const void *<name>data</name></param></command>
    <command><proto group="SyncStatus"><ptype>GLenum</ptype> <name>glClientWaitSync</name></proto>
      <param group="sync" class="sync"><ptype>GLsync</ptype> <name>sync</name></param>
      <param group="SyncObjectMask"><ptype>GLbitfield</ptype> <name>flags</name></param>
      <param><ptype>GLuint64</ptype> <name>timeout</name></param></command>
    <command><proto>void <name>glClipControl</name></proto>
      <param group="ClipControlOrigin"><ptype>GLenum</ptype> <name>origin</name></param>
      <param group="ClipControlDepth"><ptype>GLenum</ptype> <name>depth</name></param></command>
    <command><proto>void <name>glColorMask</name></proto>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>red</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>green</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>blue</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>alpha</name></param></command>
    <command><proto>void <name>glColorMaski</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>r</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>g</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>b</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>a</name></param></command>
    <command><proto>void <name>glCompileShader</name></proto>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param></command>
    <command><proto>void <name>glCompressedTexImage1D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param group="CompressedTextureARB" len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTexImage2D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param group="CompressedTextureARB" len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTexImage3D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param group="CompressedTextureARB" len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTexSubImage1D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param group="CompressedTextureARB" len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTexSubImage2D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param group="CompressedTextureARB" len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTexSubImage3D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>yoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param group="CompressedTextureARB" len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTextureSubImage1D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTextureSubImage2D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCompressedTextureSubImage3D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param><ptype>GLsizei</ptype> <name>imageSize</name></param>
      <param len="imageSize">const void *<name>data</name></param></command>
    <command><proto>void <name>glCopyBufferSubData</name></proto>
      <param group="CopyBufferSubDataTarget"><ptype>GLenum</ptype> <name>readTarget</name></param>
      <param group="CopyBufferSubDataTarget"><ptype>GLenum</ptype> <name>writeTarget</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>readOffset</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>writeOffset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param></command>
    <command><proto>void <name>glCopyImageSubData</name></proto>
      <param><ptype>GLuint</ptype> <name>srcName</name></param>
      <param group="CopyImageSubDataTarget"><ptype>GLenum</ptype> <name>srcTarget</name></param>
      <param><ptype>GLint</ptype> <name>srcLevel</name></param>
      <param><ptype>GLint</ptype> <name>srcX</name></param>
      <param><ptype>GLint</ptype> <name>srcY</name></param>
      <param><ptype>GLint</ptype> <name>srcZ</name></param>
      <param><ptype>GLuint</ptype> <name>dstName</name></param>
      <param group="CopyImageSubDataTarget"><ptype>GLenum</ptype> <name>dstTarget</name></param>
      <param><ptype>GLint</ptype> <name>dstLevel</name></param>
      <param><ptype>GLint</ptype> <name>dstX</name></param>
      <param><ptype>GLint</ptype> <name>dstY</name></param>
      <param><ptype>GLint</ptype> <name>dstZ</name></param>
      <param><ptype>GLsizei</ptype> <name>srcWidth</name></param>
      <param><ptype>GLsizei</ptype> <name>srcHeight</name></param>
      <param><ptype>GLsizei</ptype> <name>srcDepth</name></param></command>
    <command><proto>void <name>glCopyNamedBufferSubData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>readBuffer</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>writeBuffer</name></param>
      <param><ptype>GLintptr</ptype> <name>readOffset</name></param>
      <param><ptype>GLintptr</ptype> <name>writeOffset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param></command>
    <command><proto>void <name>glCopyTexImage1D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param></command>
    <command><proto>void <name>glCopyTexImage2D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param></command>
    <command><proto>void <name>glCopyTexSubImage1D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param></command>
    <command><proto>void <name>glCopyTexSubImage2D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>yoffset</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glCopyTexSubImage3D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>yoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>zoffset</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glCopyTextureSubImage1D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param></command>
    <command><proto>void <name>glCopyTextureSubImage2D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glCopyTextureSubImage3D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glCreateBuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="buffer" len="n"><ptype>GLuint</ptype> *<name>buffers</name></param></command>
    <command><proto>void <name>glCreateFramebuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="framebuffer" len="n"><ptype>GLuint</ptype> *<name>framebuffers</name></param></command>
    <command><proto class="program"><ptype>GLuint</ptype> <name>glCreateProgram</name></proto></command>
    <command><proto>void <name>glCreateProgramPipelines</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="program pipeline" len="n"><ptype>GLuint</ptype> *<name>pipelines</name></param></command>
    <command><proto>void <name>glCreateQueries</name></proto>
      <param group="QueryTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="query" len="n"><ptype>GLuint</ptype> *<name>ids</name></param></command>
    <command><proto>void <name>glCreateRenderbuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="renderbuffer" len="n"><ptype>GLuint</ptype> *<name>renderbuffers</name></param></command>
    <command><proto>void <name>glCreateSamplers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="sampler" len="n"><ptype>GLuint</ptype> *<name>samplers</name></param></command>
    <command><proto class="shader"><ptype>GLuint</ptype> <name>glCreateShader</name></proto>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>type</name></param></command>
    <command><proto class="program"><ptype>GLuint</ptype> <name>glCreateShaderProgramv</name></proto>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLchar</ptype> *const*<name>strings</name></param></command>
    <command><proto>void <name>glCreateTextures</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="texture" len="n"><ptype>GLuint</ptype> *<name>textures</name></param></command>
    <command><proto>void <name>glCreateTransformFeedbacks</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="transform feedback" len="n"><ptype>GLuint</ptype> *<name>ids</name></param></command>
    <command><proto>void <name>glCreateVertexArrays</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="vertex array" len="n"><ptype>GLuint</ptype> *<name>arrays</name></param></command>
    <command><proto>void <name>glCullFace</name></proto>
      <param group="TriangleFace"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glDebugMessageCallback</name></proto>
      <param><ptype>GLDEBUGPROC</ptype> <name>callback</name></param>
      <param>const void *<name>userParam</name></param></command>
    <command><proto>void <name>glDebugMessageControl</name></proto>
      <param group="DebugSource"><ptype>GLenum</ptype> <name>source</name></param>
      <param group="DebugType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="DebugSeverity"><ptype>GLenum</ptype> <name>severity</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLuint</ptype> *<name>ids</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>enabled</name></param></command>
    <command><proto>void <name>glDebugMessageInsert</name></proto>
      <param group="DebugSource"><ptype>GLenum</ptype> <name>source</name></param>
      <param group="DebugType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLuint</ptype> <name>id</name></param>
      <param group="DebugSeverity"><ptype>GLenum</ptype> <name>severity</name></param>
      <param><ptype>GLsizei</ptype> <name>length</name></param>
      <param len="COMPSIZE(buf,length)">const <ptype>GLchar</ptype> *<name>buf</name></param></command>
    <command><proto>void <name>glDeleteBuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="buffer" len="n">const <ptype>GLuint</ptype> *<name>buffers</name></param></command>
    <command><proto>void <name>glDeleteFramebuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="framebuffer" len="n">const <ptype>GLuint</ptype> *<name>framebuffers</name></param></command>
    <command><proto>void <name>glDeleteProgram</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param></command>
    <command><proto>void <name>glDeleteProgramPipelines</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="program pipeline" len="n">const <ptype>GLuint</ptype> *<name>pipelines</name></param></command>
    <command><proto>void <name>glDeleteQueries</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="query" len="n">const <ptype>GLuint</ptype> *<name>ids</name></param></command>
    <command><proto>void <name>glDeleteRenderbuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="renderbuffer" len="n">const <ptype>GLuint</ptype> *<name>renderbuffers</name></param></command>
    <command><proto>void <name>glDeleteSamplers</name></proto>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="sampler" len="count">const <ptype>GLuint</ptype> *<name>samplers</name></param></command>
    <command><proto>void <name>glDeleteShader</name></proto>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param></command>
    <command><proto>void <name>glDeleteSync</name></proto>
      <param group="sync" class="sync"><ptype>GLsync</ptype> <name>sync</name></param></command>
    <command><proto>void <name>glDeleteTextures</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param group="Texture" class="texture" len="n">const <ptype>GLuint</ptype> *<name>textures</name></param></command>
    <command><proto>void <name>glDeleteTransformFeedbacks</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="transform feedback" len="n">const <ptype>GLuint</ptype> *<name>ids</name></param></command>
    <command><proto>void <name>glDeleteVertexArrays</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="vertex array" len="n">const <ptype>GLuint</ptype> *<name>arrays</name></param></command>
    <command><proto>void <name>glDepthFunc</name></proto>
      <param group="DepthFunction"><ptype>GLenum</ptype> <name>func</name></param></command>
    <command><proto>void <name>glDepthMask</name></proto>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>flag</name></param></command>
    <command><proto>void <name>glDepthRange</name></proto>
      <param><ptype>GLdouble</ptype> <name>n</name></param>
      <param><ptype>GLdouble</ptype> <name>f</name></param></command>
    <command><proto>void <name>glDepthRangeArrayv</name></proto>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="COMPSIZE(count)">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glDepthRangeIndexed</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>n</name></param>
      <param><ptype>GLdouble</ptype> <name>f</name></param></command>
    <command><proto>void <name>glDepthRangef</name></proto>
      <param><ptype>GLfloat</ptype> <name>n</name></param>
      <param><ptype>GLfloat</ptype> <name>f</name></param></command>
    <command><proto>void <name>glDetachShader</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param></command>
    <command><proto>void <name>glDisable</name></proto>
      <param group="EnableCap"><ptype>GLenum</ptype> <name>cap</name></param></command>
    <command><proto>void <name>glDisableVertexArrayAttrib</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glDisableVertexAttribArray</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glDisablei</name></proto>
      <param group="EnableCap"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glDispatchCompute</name></proto>
      <param><ptype>GLuint</ptype> <name>num_groups_x</name></param>
      <param><ptype>GLuint</ptype> <name>num_groups_y</name></param>
      <param><ptype>GLuint</ptype> <name>num_groups_z</name></param></command>
    <command><proto>void <name>glDispatchComputeIndirect</name></proto>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>indirect</name></param></command>
    <command><proto>void <name>glDrawArrays</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param></command>
    <command><proto>void <name>glDrawArraysIndirect</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param>const void *<name>indirect</name></param></command>
    <command><proto>void <name>glDrawArraysInstanced</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param></command>
    <command><proto>void <name>glDrawArraysInstancedBaseInstance</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param>
      <param><ptype>GLuint</ptype> <name>baseinstance</name></param></command>
    <command><proto>void <name>glDrawBuffer</name></proto>
      <param group="DrawBufferMode"><ptype>GLenum</ptype> <name>buf</name></param></command>
    <command><proto>void <name>glDrawBuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param group="DrawBufferMode" len="n">const <ptype>GLenum</ptype> *<name>bufs</name></param></command>
    <command><proto>void <name>glDrawElements</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(count,type)">const void *<name>indices</name></param></command>
    <command><proto>void <name>glDrawElementsBaseVertex</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(count,type)">const void *<name>indices</name></param>
      <param><ptype>GLint</ptype> <name>basevertex</name></param></command>
    <command><proto>void <name>glDrawElementsIndirect</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param>const void *<name>indirect</name></param></command>
    <command><proto>void <name>glDrawElementsInstanced</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(count,type)">const void *<name>indices</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param></command>
    <command><proto>void <name>glDrawElementsInstancedBaseInstance</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="count">const void *<name>indices</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param>
      <param><ptype>GLuint</ptype> <name>baseinstance</name></param></command>
    <command><proto>void <name>glDrawElementsInstancedBaseVertex</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(count,type)">const void *<name>indices</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param>
      <param><ptype>GLint</ptype> <name>basevertex</name></param></command>
    <command><proto>void <name>glDrawElementsInstancedBaseVertexBaseInstance</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="count">const void *<name>indices</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param>
      <param><ptype>GLint</ptype> <name>basevertex</name></param>
      <param><ptype>GLuint</ptype> <name>baseinstance</name></param></command>
    <command><proto>void <name>glDrawRangeElements</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLuint</ptype> <name>start</name></param>
      <param><ptype>GLuint</ptype> <name>end</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(count,type)">const void *<name>indices</name></param></command>
    <command><proto>void <name>glDrawRangeElementsBaseVertex</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param><ptype>GLuint</ptype> <name>start</name></param>
      <param><ptype>GLuint</ptype> <name>end</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(count,type)">const void *<name>indices</name></param>
      <param><ptype>GLint</ptype> <name>basevertex</name></param></command>
    <command><proto>void <name>glDrawTransformFeedback</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>id</name></param></command>
    <command><proto>void <name>glDrawTransformFeedbackInstanced</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>id</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param></command>
    <command><proto>void <name>glDrawTransformFeedbackStream</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>id</name></param>
      <param><ptype>GLuint</ptype> <name>stream</name></param></command>
    <command><proto>void <name>glDrawTransformFeedbackStreamInstanced</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>id</name></param>
      <param><ptype>GLuint</ptype> <name>stream</name></param>
      <param><ptype>GLsizei</ptype> <name>instancecount</name></param></command>
    <command><proto>void <name>glEnable</name></proto>
      <param group="EnableCap"><ptype>GLenum</ptype> <name>cap</name></param></command>
    <command><proto>void <name>glEnableVertexArrayAttrib</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glEnableVertexAttribArray</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glEnablei</name></proto>
      <param group="EnableCap"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glEndConditionalRender</name></proto></command>
    <command><proto>void <name>glEndQuery</name></proto>
      <param group="QueryTarget"><ptype>GLenum</ptype> <name>target</name></param></command>
    <command><proto>void <name>glEndQueryIndexed</name></proto>
      <param group="QueryTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glEndTransformFeedback</name></proto></command>
    <command><proto group="sync" class="sync"><ptype>GLsync</ptype> <name>glFenceSync</name></proto>
      <param group="SyncCondition"><ptype>GLenum</ptype> <name>condition</name></param>
      <param group="SyncBehaviorFlags"><ptype>GLbitfield</ptype> <name>flags</name></param></command>
    <command><proto>void <name>glFinish</name></proto></command>
    <command><proto>void <name>glFlush</name></proto></command>
    <command><proto>void <name>glFlushMappedBufferRange</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>length</name></param></command>
    <command><proto>void <name>glFlushMappedNamedBufferRange</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>length</name></param></command>
    <command><proto>void <name>glFramebufferParameteri</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> <name>param</name></param></command>
    <command><proto>void <name>glFramebufferRenderbuffer</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="RenderbufferTarget"><ptype>GLenum</ptype> <name>renderbuffertarget</name></param>
      <param class="renderbuffer"><ptype>GLuint</ptype> <name>renderbuffer</name></param></command>
    <command><proto>void <name>glFramebufferTexture</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param></command>
    <command><proto>void <name>glFramebufferTexture1D</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>textarget</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param></command>
    <command><proto>void <name>glFramebufferTexture2D</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>textarget</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param></command>
    <command><proto>void <name>glFramebufferTexture3D</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>textarget</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param></command>
    <command><proto>void <name>glFramebufferTextureLayer</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="Texture" class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>layer</name></param></command>
    <command><proto>void <name>glFrontFace</name></proto>
      <param group="FrontFaceDirection"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glGenBuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="buffer" len="n"><ptype>GLuint</ptype> *<name>buffers</name></param></command>
    <command><proto>void <name>glGenFramebuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="framebuffer" len="n"><ptype>GLuint</ptype> *<name>framebuffers</name></param></command>
    <command><proto>void <name>glGenProgramPipelines</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="program pipeline" len="n"><ptype>GLuint</ptype> *<name>pipelines</name></param></command>
    <command><proto>void <name>glGenQueries</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="query" len="n"><ptype>GLuint</ptype> *<name>ids</name></param></command>
    <command><proto>void <name>glGenRenderbuffers</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="renderbuffer" len="n"><ptype>GLuint</ptype> *<name>renderbuffers</name></param></command>
    <command><proto>void <name>glGenSamplers</name></proto>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="sampler" len="count"><ptype>GLuint</ptype> *<name>samplers</name></param></command>
    <command><proto>void <name>glGenTextures</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param group="Texture" class="texture" len="n"><ptype>GLuint</ptype> *<name>textures</name></param></command>
    <command><proto>void <name>glGenTransformFeedbacks</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="transform feedback" len="n"><ptype>GLuint</ptype> *<name>ids</name></param></command>
    <command><proto>void <name>glGenVertexArrays</name></proto>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param class="vertex array" len="n"><ptype>GLuint</ptype> *<name>arrays</name></param></command>
    <command><proto>void <name>glGenerateMipmap</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param></command>
    <command><proto>void <name>glGenerateTextureMipmap</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param></command>
    <command><proto>void <name>glGetActiveAtomicCounterBufferiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>bufferIndex</name></param>
      <param group="AtomicCounterBufferPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetActiveAttrib</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="1"><ptype>GLint</ptype> *<name>size</name></param>
      <param group="AttributeType" len="1"><ptype>GLenum</ptype> *<name>type</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetActiveSubroutineName</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetActiveSubroutineUniformName</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetActiveSubroutineUniformiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="SubroutineParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>values</name></param></command>
    <command><proto>void <name>glGetActiveUniform</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="1"><ptype>GLint</ptype> *<name>size</name></param>
      <param group="UniformType" len="1"><ptype>GLenum</ptype> *<name>type</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetActiveUniformBlockName</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>uniformBlockIndex</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>uniformBlockName</name></param></command>
    <command><proto>void <name>glGetActiveUniformBlockiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>uniformBlockIndex</name></param>
      <param group="UniformBlockPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(program,uniformBlockIndex,pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetActiveUniformName</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>uniformIndex</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>uniformName</name></param></command>
    <command><proto>void <name>glGetActiveUniformsiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLsizei</ptype> <name>uniformCount</name></param>
      <param len="uniformCount">const <ptype>GLuint</ptype> *<name>uniformIndices</name></param>
      <param group="UniformPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(uniformCount,pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetAttachedShaders</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLsizei</ptype> <name>maxCount</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>count</name></param>
      <param class="shader" len="maxCount"><ptype>GLuint</ptype> *<name>shaders</name></param></command>
    <command><proto><ptype>GLint</ptype> <name>glGetAttribLocation</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param>const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetBooleani_v</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="Boolean" len="COMPSIZE(target)"><ptype>GLboolean</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetBooleanv</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="Boolean" len="COMPSIZE(pname)"><ptype>GLboolean</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetBufferParameteri64v</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferPNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint64</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetBufferParameteriv</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferPNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetBufferPointerv</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferPointerNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="1">void **<name>params</name></param></command>
    <command><proto>void <name>glGetBufferSubData</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">void *<name>data</name></param></command>
    <command><proto>void <name>glGetCompressedTexImage</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CompressedTextureARB" len="COMPSIZE(target,level)">void *<name>img</name></param></command>
    <command><proto>void <name>glGetCompressedTextureImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize">void *<name>pixels</name></param></command>
    <command><proto>void <name>glGetCompressedTextureSubImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize">void *<name>pixels</name></param></command>
    <command><proto><ptype>GLuint</ptype> <name>glGetDebugMessageLog</name></proto>
      <param><ptype>GLuint</ptype> <name>count</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param group="DebugSource" len="count"><ptype>GLenum</ptype> *<name>sources</name></param>
      <param group="DebugType" len="count"><ptype>GLenum</ptype> *<name>types</name></param>
      <param len="count"><ptype>GLuint</ptype> *<name>ids</name></param>
      <param group="DebugSeverity" len="count"><ptype>GLenum</ptype> *<name>severities</name></param>
      <param len="count"><ptype>GLsizei</ptype> *<name>lengths</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>messageLog</name></param></command>
    <command><proto>void <name>glGetDoublei_v</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="COMPSIZE(target)"><ptype>GLdouble</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetDoublev</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLdouble</ptype> *<name>data</name></param></command>
    <command><proto group="ErrorCode"><ptype>GLenum</ptype> <name>glGetError</name></proto></command>
    <command><proto>void <name>glGetFloati_v</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="COMPSIZE(target)"><ptype>GLfloat</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetFloatv</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLfloat</ptype> *<name>data</name></param></command>
    <command><proto><ptype>GLint</ptype> <name>glGetFragDataIndex</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param>const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto><ptype>GLint</ptype> <name>glGetFragDataLocation</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param len="COMPSIZE(name)">const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetFramebufferAttachmentParameteriv</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="FramebufferAttachmentParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetFramebufferParameteriv</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="FramebufferAttachmentParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto group="GraphicsResetStatus"><ptype>GLenum</ptype> <name>glGetGraphicsResetStatus</name></proto></command>
    <command><proto>void <name>glGetInteger64i_v</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="COMPSIZE(target)"><ptype>GLint64</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetInteger64v</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint64</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetIntegeri_v</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="COMPSIZE(target)"><ptype>GLint</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetIntegerv</name></proto>
      <param group="GetPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>data</name></param></command>
    <command><proto>void <name>glGetInternalformati64v</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param group="InternalFormatPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count"><ptype>GLint64</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetInternalformativ</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param group="InternalFormatPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetMultisamplefv</name></proto>
      <param group="GetMultisamplePNameNV"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLfloat</ptype> *<name>val</name></param></command>
    <command><proto>void <name>glGetNamedBufferParameteri64v</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferPNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint64</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetNamedBufferParameteriv</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferPNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetNamedBufferPointerv</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferPointerNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="1">void **<name>params</name></param></command>
    <command><proto>void <name>glGetNamedBufferSubData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">void *<name>data</name></param></command>
    <command><proto>void <name>glGetNamedFramebufferAttachmentParameteriv</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="FramebufferAttachmentParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetNamedFramebufferParameteriv</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="GetFramebufferParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glGetNamedRenderbufferParameteriv</name></proto>
      <param class="renderbuffer"><ptype>GLuint</ptype> <name>renderbuffer</name></param>
      <param group="RenderbufferParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetObjectLabel</name></proto>
      <param group="ObjectIdentifier"><ptype>GLenum</ptype> <name>identifier</name></param>
      <param><ptype>GLuint</ptype> <name>name</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>label</name></param></command>
    <command><proto>void <name>glGetObjectPtrLabel</name></proto>
      <param>const void *<name>ptr</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>label</name></param></command>
    <command><proto>void <name>glGetPointerv</name></proto>
      <param group="GetPointervPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="1">void **<name>params</name></param></command>
    <command><proto>void <name>glGetProgramBinary</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="1"><ptype>GLenum</ptype> *<name>binaryFormat</name></param>
      <param len="bufSize">void *<name>binary</name></param></command>
    <command><proto>void <name>glGetProgramInfoLog</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>infoLog</name></param></command>
    <command><proto>void <name>glGetProgramInterfaceiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramInterface"><ptype>GLenum</ptype> <name>programInterface</name></param>
      <param group="ProgramInterfacePName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetProgramPipelineInfoLog</name></proto>
      <param class="program pipeline"><ptype>GLuint</ptype> <name>pipeline</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>infoLog</name></param></command>
    <command><proto>void <name>glGetProgramPipelineiv</name></proto>
      <param class="program pipeline"><ptype>GLuint</ptype> <name>pipeline</name></param>
      <param group="PipelineParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto><ptype>GLuint</ptype> <name>glGetProgramResourceIndex</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramInterface"><ptype>GLenum</ptype> <name>programInterface</name></param>
      <param len="COMPSIZE(name)">const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto><ptype>GLint</ptype> <name>glGetProgramResourceLocation</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramInterface"><ptype>GLenum</ptype> <name>programInterface</name></param>
      <param len="COMPSIZE(name)">const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto><ptype>GLint</ptype> <name>glGetProgramResourceLocationIndex</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramInterface"><ptype>GLenum</ptype> <name>programInterface</name></param>
      <param len="COMPSIZE(name)">const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetProgramResourceName</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramInterface"><ptype>GLenum</ptype> <name>programInterface</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetProgramResourceiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramInterface"><ptype>GLenum</ptype> <name>programInterface</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLsizei</ptype> <name>propCount</name></param>
      <param group="ProgramResourceProperty" len="propCount">const <ptype>GLenum</ptype> *<name>props</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="count"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetProgramStageiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param group="ProgramStagePName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="1"><ptype>GLint</ptype> *<name>values</name></param></command>
    <command><proto>void <name>glGetProgramiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramPropertyARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetQueryBufferObjecti64v</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param></command>
    <command><proto>void <name>glGetQueryBufferObjectiv</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param></command>
    <command><proto>void <name>glGetQueryBufferObjectui64v</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param></command>
    <command><proto>void <name>glGetQueryBufferObjectuiv</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param></command>
    <command><proto>void <name>glGetQueryIndexediv</name></proto>
      <param group="QueryTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="QueryParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetQueryObjecti64v</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint64</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetQueryObjectiv</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetQueryObjectui64v</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLuint64</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetQueryObjectuiv</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param group="QueryObjectParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetQueryiv</name></proto>
      <param group="QueryTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="QueryParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetRenderbufferParameteriv</name></proto>
      <param group="RenderbufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="RenderbufferParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetSamplerParameterIiv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterI"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetSamplerParameterIuiv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterI"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetSamplerParameterfv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterF"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetSamplerParameteriv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterI"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetShaderInfoLog</name></proto>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>infoLog</name></param></command>
    <command><proto>void <name>glGetShaderPrecisionFormat</name></proto>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param group="PrecisionType"><ptype>GLenum</ptype> <name>precisiontype</name></param>
      <param len="2"><ptype>GLint</ptype> *<name>range</name></param>
      <param len="1"><ptype>GLint</ptype> *<name>precision</name></param></command>
    <command><proto>void <name>glGetShaderSource</name></proto>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>source</name></param></command>
    <command><proto>void <name>glGetShaderiv</name></proto>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param>
      <param group="ShaderParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto group="String">const <ptype>GLubyte</ptype> *<name>glGetString</name></proto>
      <param group="StringName"><ptype>GLenum</ptype> <name>name</name></param></command>
    <command><proto group="String">const <ptype>GLubyte</ptype> *<name>glGetStringi</name></proto>
      <param group="StringName"><ptype>GLenum</ptype> <name>name</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto><ptype>GLuint</ptype> <name>glGetSubroutineIndex</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param>const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto><ptype>GLint</ptype> <name>glGetSubroutineUniformLocation</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param>const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetSynciv</name></proto>
      <param group="sync" class="sync"><ptype>GLsync</ptype> <name>sync</name></param>
      <param group="SyncParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="count"><ptype>GLint</ptype> *<name>values</name></param></command>
    <command><proto>void <name>glGetTexImage</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(target,level,format,type)">void *<name>pixels</name></param></command>
    <command><proto>void <name>glGetTexLevelParameterfv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTexLevelParameteriv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTexParameterIiv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTexParameterIuiv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTexParameterfv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTexParameteriv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTextureImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize">void *<name>pixels</name></param></command>
    <command><proto>void <name>glGetTextureLevelParameterfv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTextureLevelParameteriv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTextureParameterIiv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTextureParameterIuiv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTextureParameterfv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTextureParameteriv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="GetTextureParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetTextureSubImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize">void *<name>pixels</name></param></command>
    <command><proto>void <name>glGetTransformFeedbackVarying</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>length</name></param>
      <param len="1"><ptype>GLsizei</ptype> *<name>size</name></param>
      <param group="AttributeType" len="1"><ptype>GLenum</ptype> *<name>type</name></param>
      <param len="bufSize"><ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetTransformFeedbacki64_v</name></proto>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>xfb</name></param>
      <param group="TransformFeedbackPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint64</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glGetTransformFeedbacki_v</name></proto>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>xfb</name></param>
      <param group="TransformFeedbackPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glGetTransformFeedbackiv</name></proto>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>xfb</name></param>
      <param group="TransformFeedbackPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto><ptype>GLuint</ptype> <name>glGetUniformBlockIndex</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param len="COMPSIZE()">const <ptype>GLchar</ptype> *<name>uniformBlockName</name></param></command>
    <command><proto>void <name>glGetUniformIndices</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLsizei</ptype> <name>uniformCount</name></param>
      <param len="COMPSIZE(uniformCount)">const <ptype>GLchar</ptype> *const*<name>uniformNames</name></param>
      <param len="COMPSIZE(uniformCount)"><ptype>GLuint</ptype> *<name>uniformIndices</name></param></command>
    <command><proto><ptype>GLint</ptype> <name>glGetUniformLocation</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param>const <ptype>GLchar</ptype> *<name>name</name></param></command>
    <command><proto>void <name>glGetUniformSubroutineuiv</name></proto>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param len="1"><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetUniformdv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param len="COMPSIZE(program,location)"><ptype>GLdouble</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetUniformfv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param len="COMPSIZE(program,location)"><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetUniformiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param len="COMPSIZE(program,location)"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetUniformuiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param len="COMPSIZE(program,location)"><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetVertexArrayIndexed64iv</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexArrayPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint64</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glGetVertexArrayIndexediv</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexArrayPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glGetVertexArrayiv</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param group="VertexArrayPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glGetVertexAttribIiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribEnum"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="1"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetVertexAttribIuiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribEnum"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="1"><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetVertexAttribLdv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribEnum"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)"><ptype>GLdouble</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetVertexAttribPointerv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerPropertyARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="1">void **<name>pointer</name></param></command>
    <command><proto>void <name>glGetVertexAttribdv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPropertyARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="4"><ptype>GLdouble</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetVertexAttribfv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPropertyARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="4"><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetVertexAttribiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPropertyARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="4"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetnCompressedTexImage</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLint</ptype> <name>lod</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize">void *<name>pixels</name></param></command>
    <command><proto>void <name>glGetnTexImage</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize">void *<name>pixels</name></param></command>
    <command><proto>void <name>glGetnUniformdv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize / 8"><ptype>GLdouble</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetnUniformfv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize / 4"><ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetnUniformiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize / 4"><ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glGetnUniformuiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize / 4"><ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glHint</name></proto>
      <param group="HintTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="HintMode"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glInvalidateBufferData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glInvalidateBufferSubData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>length</name></param></command>
    <command><proto>void <name>glInvalidateFramebuffer</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>numAttachments</name></param>
      <param group="InvalidateFramebufferAttachment" len="numAttachments">const <ptype>GLenum</ptype> *<name>attachments</name></param></command>
    <command><proto>void <name>glInvalidateNamedFramebufferData</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param><ptype>GLsizei</ptype> <name>numAttachments</name></param>
      <param group="FramebufferAttachment" len="numAttachments">const <ptype>GLenum</ptype> *<name>attachments</name></param></command>
    <command><proto>void <name>glInvalidateNamedFramebufferSubData</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param><ptype>GLsizei</ptype> <name>numAttachments</name></param>
      <param group="FramebufferAttachment" len="numAttachments">const <ptype>GLenum</ptype> *<name>attachments</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glInvalidateSubFramebuffer</name></proto>
      <param group="FramebufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>numAttachments</name></param>
      <param group="InvalidateFramebufferAttachment" len="numAttachments">const <ptype>GLenum</ptype> *<name>attachments</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glInvalidateTexImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param></command>
    <command><proto>void <name>glInvalidateTexSubImage</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsBuffer</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsEnabled</name></proto>
      <param group="EnableCap"><ptype>GLenum</ptype> <name>cap</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsEnabledi</name></proto>
      <param group="EnableCap"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsFramebuffer</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsProgram</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsProgramPipeline</name></proto>
      <param class="program pipeline"><ptype>GLuint</ptype> <name>pipeline</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsQuery</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsRenderbuffer</name></proto>
      <param class="renderbuffer"><ptype>GLuint</ptype> <name>renderbuffer</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsSampler</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsShader</name></proto>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsSync</name></proto>
      <param group="sync" class="sync"><ptype>GLsync</ptype> <name>sync</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsTexture</name></proto>
      <param group="Texture" class="texture"><ptype>GLuint</ptype> <name>texture</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsTransformFeedback</name></proto>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>id</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glIsVertexArray</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>array</name></param></command>
    <command><proto>void <name>glLineWidth</name></proto>
      <param group="CheckedFloat32"><ptype>GLfloat</ptype> <name>width</name></param></command>
    <command><proto>void <name>glLinkProgram</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param></command>
    <command><proto>void <name>glLogicOp</name></proto>
      <param group="LogicOp"><ptype>GLenum</ptype> <name>opcode</name></param></command>
    <command><proto>void *<name>glMapBuffer</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferAccessARB"><ptype>GLenum</ptype> <name>access</name></param></command>
    <command><proto>void *<name>glMapBufferRange</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>length</name></param>
      <param group="MapBufferAccessMask"><ptype>GLbitfield</ptype> <name>access</name></param></command>
    <command><proto>void *<name>glMapNamedBuffer</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferAccessARB"><ptype>GLenum</ptype> <name>access</name></param></command>
    <command><proto>void *<name>glMapNamedBufferRange</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>length</name></param>
      <param group="MapBufferAccessMask"><ptype>GLbitfield</ptype> <name>access</name></param></command>
    <command><proto>void <name>glMemoryBarrier</name></proto>
      <param group="MemoryBarrierMask"><ptype>GLbitfield</ptype> <name>barriers</name></param></command>
    <command><proto>void <name>glMemoryBarrierByRegion</name></proto>
      <param group="MemoryBarrierMask"><ptype>GLbitfield</ptype> <name>barriers</name></param></command>
    <command><proto>void <name>glMinSampleShading</name></proto>
      <param group="ColorF"><ptype>GLfloat</ptype> <name>value</name></param></command>
    <command><proto>void <name>glMultiDrawArrays</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param len="drawcount">const <ptype>GLint</ptype> *<name>first</name></param>
      <param len="drawcount">const <ptype>GLsizei</ptype> *<name>count</name></param>
      <param><ptype>GLsizei</ptype> <name>drawcount</name></param></command>
    <command><proto>void <name>glMultiDrawArraysIndirect</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param len="COMPSIZE(drawcount,stride)">const void *<name>indirect</name></param>
      <param><ptype>GLsizei</ptype> <name>drawcount</name></param>
      <param><ptype>GLsizei</ptype> <name>stride</name></param></command>
    <command><proto>void <name>glMultiDrawElements</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param len="drawcount">const <ptype>GLsizei</ptype> *<name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="drawcount">const void *const*<name>indices</name></param>
      <param><ptype>GLsizei</ptype> <name>drawcount</name></param></command>
    <command><proto>void <name>glMultiDrawElementsBaseVertex</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param len="drawcount">const <ptype>GLsizei</ptype> *<name>count</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="drawcount">const void *const*<name>indices</name></param>
      <param><ptype>GLsizei</ptype> <name>drawcount</name></param>
      <param len="drawcount">const <ptype>GLint</ptype> *<name>basevertex</name></param></command>
    <command><proto>void <name>glMultiDrawElementsIndirect</name></proto>
      <param group="PrimitiveType"><ptype>GLenum</ptype> <name>mode</name></param>
      <param group="DrawElementsType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(drawcount,stride)">const void *<name>indirect</name></param>
      <param><ptype>GLsizei</ptype> <name>drawcount</name></param>
      <param><ptype>GLsizei</ptype> <name>stride</name></param></command>
    <command><proto>void <name>glNamedBufferData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">const void *<name>data</name></param>
      <param group="BufferUsageARB"><ptype>GLenum</ptype> <name>usage</name></param></command>
    <command><proto>void <name>glNamedBufferStorage</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">const void *<name>data</name></param>
      <param group="BufferStorageMask"><ptype>GLbitfield</ptype> <name>flags</name></param></command>
    <command><proto>void <name>glNamedBufferSubData</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param>
      <param len="size">const void *<name>data</name></param></command>
    <command><proto>void <name>glNamedFramebufferDrawBuffer</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="ColorBuffer"><ptype>GLenum</ptype> <name>buf</name></param></command>
    <command><proto>void <name>glNamedFramebufferDrawBuffers</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param group="ColorBuffer" len="n">const <ptype>GLenum</ptype> *<name>bufs</name></param></command>
    <command><proto>void <name>glNamedFramebufferParameteri</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="FramebufferParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> <name>param</name></param></command>
    <command><proto>void <name>glNamedFramebufferReadBuffer</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="ColorBuffer"><ptype>GLenum</ptype> <name>src</name></param></command>
    <command><proto>void <name>glNamedFramebufferRenderbuffer</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param group="RenderbufferTarget"><ptype>GLenum</ptype> <name>renderbuffertarget</name></param>
      <param class="renderbuffer"><ptype>GLuint</ptype> <name>renderbuffer</name></param></command>
    <command><proto>void <name>glNamedFramebufferTexture</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param></command>
    <command><proto>void <name>glNamedFramebufferTextureLayer</name></proto>
      <param class="framebuffer"><ptype>GLuint</ptype> <name>framebuffer</name></param>
      <param group="FramebufferAttachment"><ptype>GLenum</ptype> <name>attachment</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>layer</name></param></command>
    <command><proto>void <name>glNamedRenderbufferStorage</name></proto>
      <param class="renderbuffer"><ptype>GLuint</ptype> <name>renderbuffer</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glNamedRenderbufferStorageMultisample</name></proto>
      <param class="renderbuffer"><ptype>GLuint</ptype> <name>renderbuffer</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glObjectLabel</name></proto>
      <param group="ObjectIdentifier"><ptype>GLenum</ptype> <name>identifier</name></param>
      <param><ptype>GLuint</ptype> <name>name</name></param>
      <param><ptype>GLsizei</ptype> <name>length</name></param>
      <param len="COMPSIZE(label,length)">const <ptype>GLchar</ptype> *<name>label</name></param></command>
    <command><proto>void <name>glObjectPtrLabel</name></proto>
      <param>const void *<name>ptr</name></param>
      <param><ptype>GLsizei</ptype> <name>length</name></param>
      <param len="COMPSIZE(label,length)">const <ptype>GLchar</ptype> *<name>label</name></param></command>
    <command><proto>void <name>glPatchParameterfv</name></proto>
      <param group="PatchParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLfloat</ptype> *<name>values</name></param></command>
    <command><proto>void <name>glPatchParameteri</name></proto>
      <param group="PatchParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> <name>value</name></param></command>
    <command><proto>void <name>glPauseTransformFeedback</name></proto></command>
    <command><proto>void <name>glPixelStoref</name></proto>
      <param group="PixelStoreParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedFloat32"><ptype>GLfloat</ptype> <name>param</name></param></command>
    <command><proto>void <name>glPixelStorei</name></proto>
      <param group="PixelStoreParameter"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>param</name></param></command>
    <command><proto>void <name>glPointParameterf</name></proto>
      <param group="PointParameterNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedFloat32"><ptype>GLfloat</ptype> <name>param</name></param></command>
    <command><proto>void <name>glPointParameterfv</name></proto>
      <param group="PointParameterNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedFloat32" len="COMPSIZE(pname)">const <ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glPointParameteri</name></proto>
      <param group="PointParameterNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> <name>param</name></param></command>
    <command><proto>void <name>glPointParameteriv</name></proto>
      <param group="PointParameterNameARB"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glPointSize</name></proto>
      <param group="CheckedFloat32"><ptype>GLfloat</ptype> <name>size</name></param></command>
    <command><proto>void <name>glPolygonMode</name></proto>
      <param group="TriangleFace"><ptype>GLenum</ptype> <name>face</name></param>
      <param group="PolygonMode"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glPolygonOffset</name></proto>
      <param><ptype>GLfloat</ptype> <name>factor</name></param>
      <param><ptype>GLfloat</ptype> <name>units</name></param></command>
    <command><proto>void <name>glPopDebugGroup</name></proto></command>
    <command><proto>void <name>glPrimitiveRestartIndex</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param></command>
    <command><proto>void <name>glProgramBinary</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLenum</ptype> <name>binaryFormat</name></param>
      <param len="length">const void *<name>binary</name></param>
      <param><ptype>GLsizei</ptype> <name>length</name></param></command>
    <command><proto>void <name>glProgramParameteri</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param group="ProgramParameterPName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> <name>value</name></param></command>
    <command><proto>void <name>glProgramUniform1d</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>v0</name></param></command>
    <command><proto>void <name>glProgramUniform1dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform1f</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param></command>
    <command><proto>void <name>glProgramUniform1fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform1i</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param></command>
    <command><proto>void <name>glProgramUniform1iv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform1ui</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param></command>
    <command><proto>void <name>glProgramUniform1uiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform2d</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>v0</name></param>
      <param><ptype>GLdouble</ptype> <name>v1</name></param></command>
    <command><proto>void <name>glProgramUniform2dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform2f</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param>
      <param><ptype>GLfloat</ptype> <name>v1</name></param></command>
    <command><proto>void <name>glProgramUniform2fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform2i</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param>
      <param><ptype>GLint</ptype> <name>v1</name></param></command>
    <command><proto>void <name>glProgramUniform2iv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform2ui</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param>
      <param><ptype>GLuint</ptype> <name>v1</name></param></command>
    <command><proto>void <name>glProgramUniform2uiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform3d</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>v0</name></param>
      <param><ptype>GLdouble</ptype> <name>v1</name></param>
      <param><ptype>GLdouble</ptype> <name>v2</name></param></command>
    <command><proto>void <name>glProgramUniform3dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform3f</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param>
      <param><ptype>GLfloat</ptype> <name>v1</name></param>
      <param><ptype>GLfloat</ptype> <name>v2</name></param></command>
    <command><proto>void <name>glProgramUniform3fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform3i</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param>
      <param><ptype>GLint</ptype> <name>v1</name></param>
      <param><ptype>GLint</ptype> <name>v2</name></param></command>
    <command><proto>void <name>glProgramUniform3iv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform3ui</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param>
      <param><ptype>GLuint</ptype> <name>v1</name></param>
      <param><ptype>GLuint</ptype> <name>v2</name></param></command>
    <command><proto>void <name>glProgramUniform3uiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform4d</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>v0</name></param>
      <param><ptype>GLdouble</ptype> <name>v1</name></param>
      <param><ptype>GLdouble</ptype> <name>v2</name></param>
      <param><ptype>GLdouble</ptype> <name>v3</name></param></command>
    <command><proto>void <name>glProgramUniform4dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform4f</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param>
      <param><ptype>GLfloat</ptype> <name>v1</name></param>
      <param><ptype>GLfloat</ptype> <name>v2</name></param>
      <param><ptype>GLfloat</ptype> <name>v3</name></param></command>
    <command><proto>void <name>glProgramUniform4fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform4i</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param>
      <param><ptype>GLint</ptype> <name>v1</name></param>
      <param><ptype>GLint</ptype> <name>v2</name></param>
      <param><ptype>GLint</ptype> <name>v3</name></param></command>
    <command><proto>void <name>glProgramUniform4iv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniform4ui</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param>
      <param><ptype>GLuint</ptype> <name>v1</name></param>
      <param><ptype>GLuint</ptype> <name>v2</name></param>
      <param><ptype>GLuint</ptype> <name>v3</name></param></command>
    <command><proto>void <name>glProgramUniform4uiv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix2dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*4">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix2fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*4">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix2x3dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix2x3fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix2x4dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix2x4fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix3dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*9">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix3fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*9">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix3x2dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix3x2fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix3x4dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix3x4fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix4dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*16">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix4fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*16">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix4x2dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix4x2fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix4x3dv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProgramUniformMatrix4x3fv</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glProvokingVertex</name></proto>
      <param group="VertexProvokingMode"><ptype>GLenum</ptype> <name>mode</name></param></command>
    <command><proto>void <name>glPushDebugGroup</name></proto>
      <param group="DebugSource"><ptype>GLenum</ptype> <name>source</name></param>
      <param><ptype>GLuint</ptype> <name>id</name></param>
      <param><ptype>GLsizei</ptype> <name>length</name></param>
      <param len="COMPSIZE(message,length)">const <ptype>GLchar</ptype> *<name>message</name></param></command>
    <command><proto>void <name>glQueryCounter</name></proto>
      <param class="query"><ptype>GLuint</ptype> <name>id</name></param>
      <param group="QueryCounterTarget"><ptype>GLenum</ptype> <name>target</name></param></command>
    <command><proto>void <name>glReadBuffer</name></proto>
      <param group="ReadBufferMode"><ptype>GLenum</ptype> <name>src</name></param></command>
    <command><proto>void <name>glReadPixels</name></proto>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type,width,height)">void *<name>pixels</name></param></command>
    <command><proto>void <name>glReadnPixels</name></proto>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLsizei</ptype> <name>bufSize</name></param>
      <param len="bufSize">void *<name>data</name></param></command>
    <command><proto>void <name>glReleaseShaderCompiler</name></proto></command>
    <command><proto>void <name>glRenderbufferStorage</name></proto>
      <param group="RenderbufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glRenderbufferStorageMultisample</name></proto>
      <param group="RenderbufferTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glResumeTransformFeedback</name></proto></command>
    <command><proto>void <name>glSampleCoverage</name></proto>
      <param><ptype>GLfloat</ptype> <name>value</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>invert</name></param></command>
    <command><proto>void <name>glSampleMaski</name></proto>
      <param><ptype>GLuint</ptype> <name>maskNumber</name></param>
      <param><ptype>GLbitfield</ptype> <name>mask</name></param></command>
    <command><proto>void <name>glSamplerParameterIiv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterI"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glSamplerParameterIuiv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterI"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLuint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glSamplerParameterf</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterF"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLfloat</ptype> <name>param</name></param></command>
    <command><proto>void <name>glSamplerParameterfv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterF"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLfloat</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glSamplerParameteri</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterI"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> <name>param</name></param></command>
    <command><proto>void <name>glSamplerParameteriv</name></proto>
      <param class="sampler"><ptype>GLuint</ptype> <name>sampler</name></param>
      <param group="SamplerParameterI"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glScissor</name></proto>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glScissorArrayv</name></proto>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="COMPSIZE(count)">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glScissorIndexed</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>left</name></param>
      <param><ptype>GLint</ptype> <name>bottom</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glScissorIndexedv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glShaderBinary</name></proto>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="shader" len="count">const <ptype>GLuint</ptype> *<name>shaders</name></param>
      <param group="ShaderBinaryFormat"><ptype>GLenum</ptype> <name>binaryFormat</name></param>
      <param len="length">const void *<name>binary</name></param>
      <param><ptype>GLsizei</ptype> <name>length</name></param></command>
    <command><proto>void <name>glShaderSource</name></proto>
      <param class="shader"><ptype>GLuint</ptype> <name>shader</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLchar</ptype> *const*<name>string</name></param>
      <param len="count">const <ptype>GLint</ptype> *<name>length</name></param></command>
    <command><proto>void <name>glShaderStorageBlockBinding</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>storageBlockIndex</name></param>
      <param><ptype>GLuint</ptype> <name>storageBlockBinding</name></param></command>
    <command><proto>void <name>glStencilFunc</name></proto>
      <param group="StencilFunction"><ptype>GLenum</ptype> <name>func</name></param>
      <param group="StencilValue"><ptype>GLint</ptype> <name>ref</name></param>
      <param group="MaskedStencilValue"><ptype>GLuint</ptype> <name>mask</name></param></command>
    <command><proto>void <name>glStencilFuncSeparate</name></proto>
      <param group="TriangleFace"><ptype>GLenum</ptype> <name>face</name></param>
      <param group="StencilFunction"><ptype>GLenum</ptype> <name>func</name></param>
      <param group="StencilValue"><ptype>GLint</ptype> <name>ref</name></param>
      <param group="MaskedStencilValue"><ptype>GLuint</ptype> <name>mask</name></param></command>
    <command><proto>void <name>glStencilMask</name></proto>
      <param group="MaskedStencilValue"><ptype>GLuint</ptype> <name>mask</name></param></command>
    <command><proto>void <name>glStencilMaskSeparate</name></proto>
      <param group="TriangleFace"><ptype>GLenum</ptype> <name>face</name></param>
      <param group="MaskedStencilValue"><ptype>GLuint</ptype> <name>mask</name></param></command>
    <command><proto>void <name>glStencilOp</name></proto>
      <param group="StencilOp"><ptype>GLenum</ptype> <name>fail</name></param>
      <param group="StencilOp"><ptype>GLenum</ptype> <name>zfail</name></param>
      <param group="StencilOp"><ptype>GLenum</ptype> <name>zpass</name></param></command>
    <command><proto>void <name>glStencilOpSeparate</name></proto>
      <param group="TriangleFace"><ptype>GLenum</ptype> <name>face</name></param>
      <param group="StencilOp"><ptype>GLenum</ptype> <name>sfail</name></param>
      <param group="StencilOp"><ptype>GLenum</ptype> <name>dpfail</name></param>
      <param group="StencilOp"><ptype>GLenum</ptype> <name>dppass</name></param></command>
    <command><proto>void <name>glTexBuffer</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glTexBufferRange</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param group="BufferOffset"><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param></command>
    <command><proto>void <name>glTexImage1D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLint</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type,width)">const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTexImage2D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLint</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type,width,height)">const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTexImage2DMultisample</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>fixedsamplelocations</name></param></command>
    <command><proto>void <name>glTexImage3D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="InternalFormat"><ptype>GLint</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>border</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type,width,height,depth)">const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTexImage3DMultisample</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="InternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>fixedsamplelocations</name></param></command>
    <command><proto>void <name>glTexParameterIiv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glTexParameterIuiv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glTexParameterf</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedFloat32"><ptype>GLfloat</ptype> <name>param</name></param></command>
    <command><proto>void <name>glTexParameterfv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedFloat32" len="COMPSIZE(pname)">const <ptype>GLfloat</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glTexParameteri</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>param</name></param></command>
    <command><proto>void <name>glTexParameteriv</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param group="CheckedInt32" len="COMPSIZE(pname)">const <ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glTexStorage1D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>levels</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param></command>
    <command><proto>void <name>glTexStorage2D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>levels</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glTexStorage2DMultisample</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>fixedsamplelocations</name></param></command>
    <command><proto>void <name>glTexStorage3D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>levels</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param></command>
    <command><proto>void <name>glTexStorage3DMultisample</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>fixedsamplelocations</name></param></command>
    <command><proto>void <name>glTexSubImage1D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type,width)">const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTexSubImage2D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type,width,height)">const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTexSubImage3D</name></proto>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>level</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>xoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>yoffset</name></param>
      <param group="CheckedInt32"><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param len="COMPSIZE(format,type,width,height,depth)">const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTextureBarrier</name></proto></command>
    <command><proto>void <name>glTextureBuffer</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glTextureBufferRange</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param></command>
    <command><proto>void <name>glTextureParameterIiv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glTextureParameterIuiv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLuint</ptype> *<name>params</name></param></command>
    <command><proto>void <name>glTextureParameterf</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLfloat</ptype> <name>param</name></param></command>
    <command><proto>void <name>glTextureParameterfv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLfloat</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glTextureParameteri</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param><ptype>GLint</ptype> <name>param</name></param></command>
    <command><proto>void <name>glTextureParameteriv</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="TextureParameterName"><ptype>GLenum</ptype> <name>pname</name></param>
      <param len="COMPSIZE(pname)">const <ptype>GLint</ptype> *<name>param</name></param></command>
    <command><proto>void <name>glTextureStorage1D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLsizei</ptype> <name>levels</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param></command>
    <command><proto>void <name>glTextureStorage2D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLsizei</ptype> <name>levels</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glTextureStorage2DMultisample</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>fixedsamplelocations</name></param></command>
    <command><proto>void <name>glTextureStorage3D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLsizei</ptype> <name>levels</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param></command>
    <command><proto>void <name>glTextureStorage3DMultisample</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLsizei</ptype> <name>samples</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>fixedsamplelocations</name></param></command>
    <command><proto>void <name>glTextureSubImage1D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param>const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTextureSubImage2D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param>const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTextureSubImage3D</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param><ptype>GLint</ptype> <name>level</name></param>
      <param><ptype>GLint</ptype> <name>xoffset</name></param>
      <param><ptype>GLint</ptype> <name>yoffset</name></param>
      <param><ptype>GLint</ptype> <name>zoffset</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param>
      <param><ptype>GLsizei</ptype> <name>depth</name></param>
      <param group="PixelFormat"><ptype>GLenum</ptype> <name>format</name></param>
      <param group="PixelType"><ptype>GLenum</ptype> <name>type</name></param>
      <param>const void *<name>pixels</name></param></command>
    <command><proto>void <name>glTextureView</name></proto>
      <param class="texture"><ptype>GLuint</ptype> <name>texture</name></param>
      <param group="TextureTarget"><ptype>GLenum</ptype> <name>target</name></param>
      <param class="texture"><ptype>GLuint</ptype> <name>origtexture</name></param>
      <param group="SizedInternalFormat"><ptype>GLenum</ptype> <name>internalformat</name></param>
      <param><ptype>GLuint</ptype> <name>minlevel</name></param>
      <param><ptype>GLuint</ptype> <name>numlevels</name></param>
      <param><ptype>GLuint</ptype> <name>minlayer</name></param>
      <param><ptype>GLuint</ptype> <name>numlayers</name></param></command>
    <command><proto>void <name>glTransformFeedbackBufferBase</name></proto>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>xfb</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glTransformFeedbackBufferRange</name></proto>
      <param class="transform feedback"><ptype>GLuint</ptype> <name>xfb</name></param>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param group="BufferSize"><ptype>GLsizeiptr</ptype> <name>size</name></param></command>
    <command><proto>void <name>glTransformFeedbackVaryings</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLchar</ptype> *const*<name>varyings</name></param>
      <param group="TransformFeedbackBufferMode"><ptype>GLenum</ptype> <name>bufferMode</name></param></command>
    <command><proto>void <name>glUniform1d</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param></command>
    <command><proto>void <name>glUniform1dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*1">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform1f</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param></command>
    <command><proto>void <name>glUniform1fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*1">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform1i</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param></command>
    <command><proto>void <name>glUniform1iv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*1">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform1ui</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param></command>
    <command><proto>void <name>glUniform1uiv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*1">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform2d</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param></command>
    <command><proto>void <name>glUniform2dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform2f</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param>
      <param><ptype>GLfloat</ptype> <name>v1</name></param></command>
    <command><proto>void <name>glUniform2fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform2i</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param>
      <param><ptype>GLint</ptype> <name>v1</name></param></command>
    <command><proto>void <name>glUniform2iv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform2ui</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param>
      <param><ptype>GLuint</ptype> <name>v1</name></param></command>
    <command><proto>void <name>glUniform2uiv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*2">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform3d</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param>
      <param><ptype>GLdouble</ptype> <name>z</name></param></command>
    <command><proto>void <name>glUniform3dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform3f</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param>
      <param><ptype>GLfloat</ptype> <name>v1</name></param>
      <param><ptype>GLfloat</ptype> <name>v2</name></param></command>
    <command><proto>void <name>glUniform3fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform3i</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param>
      <param><ptype>GLint</ptype> <name>v1</name></param>
      <param><ptype>GLint</ptype> <name>v2</name></param></command>
    <command><proto>void <name>glUniform3iv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform3ui</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param>
      <param><ptype>GLuint</ptype> <name>v1</name></param>
      <param><ptype>GLuint</ptype> <name>v2</name></param></command>
    <command><proto>void <name>glUniform3uiv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*3">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform4d</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param>
      <param><ptype>GLdouble</ptype> <name>z</name></param>
      <param><ptype>GLdouble</ptype> <name>w</name></param></command>
    <command><proto>void <name>glUniform4dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform4f</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLfloat</ptype> <name>v0</name></param>
      <param><ptype>GLfloat</ptype> <name>v1</name></param>
      <param><ptype>GLfloat</ptype> <name>v2</name></param>
      <param><ptype>GLfloat</ptype> <name>v3</name></param></command>
    <command><proto>void <name>glUniform4fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform4i</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLint</ptype> <name>v0</name></param>
      <param><ptype>GLint</ptype> <name>v1</name></param>
      <param><ptype>GLint</ptype> <name>v2</name></param>
      <param><ptype>GLint</ptype> <name>v3</name></param></command>
    <command><proto>void <name>glUniform4iv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniform4ui</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLuint</ptype> <name>v0</name></param>
      <param><ptype>GLuint</ptype> <name>v1</name></param>
      <param><ptype>GLuint</ptype> <name>v2</name></param>
      <param><ptype>GLuint</ptype> <name>v3</name></param></command>
    <command><proto>void <name>glUniform4uiv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count*4">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformBlockBinding</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param>
      <param><ptype>GLuint</ptype> <name>uniformBlockIndex</name></param>
      <param><ptype>GLuint</ptype> <name>uniformBlockBinding</name></param></command>
    <command><proto>void <name>glUniformMatrix2dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*4">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix2fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*4">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix2x3dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix2x3fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix2x4dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix2x4fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix3dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*9">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix3fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*9">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix3x2dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix3x2fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*6">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix3x4dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix3x4fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix4dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*16">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix4fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*16">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix4x2dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix4x2fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*8">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix4x3dv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLdouble</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformMatrix4x3fv</name></proto>
      <param><ptype>GLint</ptype> <name>location</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>transpose</name></param>
      <param len="count*12">const <ptype>GLfloat</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glUniformSubroutinesuiv</name></proto>
      <param group="ShaderType"><ptype>GLenum</ptype> <name>shadertype</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="count">const <ptype>GLuint</ptype> *<name>indices</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glUnmapBuffer</name></proto>
      <param group="BufferTargetARB"><ptype>GLenum</ptype> <name>target</name></param></command>
    <command><proto group="Boolean"><ptype>GLboolean</ptype> <name>glUnmapNamedBuffer</name></proto>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glUseProgram</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param></command>
    <command><proto>void <name>glUseProgramStages</name></proto>
      <param class="program pipeline"><ptype>GLuint</ptype> <name>pipeline</name></param>
      <param group="UseProgramStageMask"><ptype>GLbitfield</ptype> <name>stages</name></param>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param></command>
    <command><proto>void <name>glValidateProgram</name></proto>
      <param class="program"><ptype>GLuint</ptype> <name>program</name></param></command>
    <command><proto>void <name>glValidateProgramPipeline</name></proto>
      <param class="program pipeline"><ptype>GLuint</ptype> <name>pipeline</name></param></command>
    <command><proto>void <name>glVertexArrayAttribBinding</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLuint</ptype> <name>bindingindex</name></param></command>
    <command><proto>void <name>glVertexArrayAttribFormat</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param><ptype>GLuint</ptype> <name>relativeoffset</name></param></command>
    <command><proto>void <name>glVertexArrayAttribIFormat</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribIType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLuint</ptype> <name>relativeoffset</name></param></command>
    <command><proto>void <name>glVertexArrayAttribLFormat</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribLType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLuint</ptype> <name>relativeoffset</name></param></command>
    <command><proto>void <name>glVertexArrayBindingDivisor</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>bindingindex</name></param>
      <param><ptype>GLuint</ptype> <name>divisor</name></param></command>
    <command><proto>void <name>glVertexArrayElementBuffer</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param></command>
    <command><proto>void <name>glVertexArrayVertexBuffer</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>bindingindex</name></param>
      <param class="buffer"><ptype>GLuint</ptype> <name>buffer</name></param>
      <param><ptype>GLintptr</ptype> <name>offset</name></param>
      <param><ptype>GLsizei</ptype> <name>stride</name></param></command>
    <command><proto>void <name>glVertexArrayVertexBuffers</name></proto>
      <param class="vertex array"><ptype>GLuint</ptype> <name>vaobj</name></param>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param class="buffer" len="count">const <ptype>GLuint</ptype> *<name>buffers</name></param>
      <param len="count">const <ptype>GLintptr</ptype> *<name>offsets</name></param>
      <param len="count">const <ptype>GLsizei</ptype> *<name>strides</name></param></command>
    <command><proto>void <name>glVertexAttrib1d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param></command>
    <command><proto>void <name>glVertexAttrib1dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="1">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib1f</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLfloat</ptype> <name>x</name></param></command>
    <command><proto>void <name>glVertexAttrib1fv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="1">const <ptype>GLfloat</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib1s</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLshort</ptype> <name>x</name></param></command>
    <command><proto>void <name>glVertexAttrib1sv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="1">const <ptype>GLshort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib2d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param></command>
    <command><proto>void <name>glVertexAttrib2dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="2">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib2f</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLfloat</ptype> <name>x</name></param>
      <param><ptype>GLfloat</ptype> <name>y</name></param></command>
    <command><proto>void <name>glVertexAttrib2fv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="2">const <ptype>GLfloat</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib2s</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLshort</ptype> <name>x</name></param>
      <param><ptype>GLshort</ptype> <name>y</name></param></command>
    <command><proto>void <name>glVertexAttrib2sv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="2">const <ptype>GLshort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib3d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param>
      <param><ptype>GLdouble</ptype> <name>z</name></param></command>
    <command><proto>void <name>glVertexAttrib3dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="3">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib3f</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLfloat</ptype> <name>x</name></param>
      <param><ptype>GLfloat</ptype> <name>y</name></param>
      <param><ptype>GLfloat</ptype> <name>z</name></param></command>
    <command><proto>void <name>glVertexAttrib3fv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="3">const <ptype>GLfloat</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib3s</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLshort</ptype> <name>x</name></param>
      <param><ptype>GLshort</ptype> <name>y</name></param>
      <param><ptype>GLshort</ptype> <name>z</name></param></command>
    <command><proto>void <name>glVertexAttrib3sv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="3">const <ptype>GLshort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4Nbv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLbyte</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4Niv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4Nsv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLshort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4Nub</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLubyte</ptype> <name>x</name></param>
      <param><ptype>GLubyte</ptype> <name>y</name></param>
      <param><ptype>GLubyte</ptype> <name>z</name></param>
      <param><ptype>GLubyte</ptype> <name>w</name></param></command>
    <command><proto>void <name>glVertexAttrib4Nubv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLubyte</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4Nuiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLuint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4Nusv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLushort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4bv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLbyte</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param>
      <param><ptype>GLdouble</ptype> <name>z</name></param>
      <param><ptype>GLdouble</ptype> <name>w</name></param></command>
    <command><proto>void <name>glVertexAttrib4dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4f</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLfloat</ptype> <name>x</name></param>
      <param><ptype>GLfloat</ptype> <name>y</name></param>
      <param><ptype>GLfloat</ptype> <name>z</name></param>
      <param><ptype>GLfloat</ptype> <name>w</name></param></command>
    <command><proto>void <name>glVertexAttrib4fv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLfloat</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4iv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4s</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLshort</ptype> <name>x</name></param>
      <param><ptype>GLshort</ptype> <name>y</name></param>
      <param><ptype>GLshort</ptype> <name>z</name></param>
      <param><ptype>GLshort</ptype> <name>w</name></param></command>
    <command><proto>void <name>glVertexAttrib4sv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLshort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4ubv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLubyte</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLuint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttrib4usv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLushort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribBinding</name></proto>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLuint</ptype> <name>bindingindex</name></param></command>
    <command><proto>void <name>glVertexAttribDivisor</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLuint</ptype> <name>divisor</name></param></command>
    <command><proto>void <name>glVertexAttribFormat</name></proto>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param><ptype>GLuint</ptype> <name>relativeoffset</name></param></command>
    <command><proto>void <name>glVertexAttribI1i</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param></command>
    <command><proto>void <name>glVertexAttribI1iv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="1">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI1ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLuint</ptype> <name>x</name></param></command>
    <command><proto>void <name>glVertexAttribI1uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="1">const <ptype>GLuint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI2i</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param></command>
    <command><proto>void <name>glVertexAttribI2iv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="2">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI2ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLuint</ptype> <name>x</name></param>
      <param><ptype>GLuint</ptype> <name>y</name></param></command>
    <command><proto>void <name>glVertexAttribI2uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="2">const <ptype>GLuint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI3i</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLint</ptype> <name>z</name></param></command>
    <command><proto>void <name>glVertexAttribI3iv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="3">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI3ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLuint</ptype> <name>x</name></param>
      <param><ptype>GLuint</ptype> <name>y</name></param>
      <param><ptype>GLuint</ptype> <name>z</name></param></command>
    <command><proto>void <name>glVertexAttribI3uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="3">const <ptype>GLuint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI4bv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLbyte</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI4i</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>x</name></param>
      <param><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLint</ptype> <name>z</name></param>
      <param><ptype>GLint</ptype> <name>w</name></param></command>
    <command><proto>void <name>glVertexAttribI4iv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI4sv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLshort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI4ubv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLubyte</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI4ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLuint</ptype> <name>x</name></param>
      <param><ptype>GLuint</ptype> <name>y</name></param>
      <param><ptype>GLuint</ptype> <name>z</name></param>
      <param><ptype>GLuint</ptype> <name>w</name></param></command>
    <command><proto>void <name>glVertexAttribI4uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLuint</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribI4usv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLushort</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribIFormat</name></proto>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribIType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLuint</ptype> <name>relativeoffset</name></param></command>
    <command><proto>void <name>glVertexAttribIPointer</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribIType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLsizei</ptype> <name>stride</name></param>
      <param len="COMPSIZE(size,type,stride)">const void *<name>pointer</name></param></command>
    <command><proto>void <name>glVertexAttribL1d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param></command>
    <command><proto>void <name>glVertexAttribL1dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="1">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribL2d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param></command>
    <command><proto>void <name>glVertexAttribL2dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="2">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribL3d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param>
      <param><ptype>GLdouble</ptype> <name>z</name></param></command>
    <command><proto>void <name>glVertexAttribL3dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="3">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribL4d</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLdouble</ptype> <name>x</name></param>
      <param><ptype>GLdouble</ptype> <name>y</name></param>
      <param><ptype>GLdouble</ptype> <name>z</name></param>
      <param><ptype>GLdouble</ptype> <name>w</name></param></command>
    <command><proto>void <name>glVertexAttribL4dv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLdouble</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glVertexAttribLFormat</name></proto>
      <param><ptype>GLuint</ptype> <name>attribindex</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribLType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLuint</ptype> <name>relativeoffset</name></param></command>
    <command><proto>void <name>glVertexAttribLPointer</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribLType"><ptype>GLenum</ptype> <name>type</name></param>
      <param><ptype>GLsizei</ptype> <name>stride</name></param>
      <param>const void *<name>pointer</name></param></command>
    <command><proto>void <name>glVertexAttribP1ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param><ptype>GLuint</ptype> <name>value</name></param></command>
    <command><proto>void <name>glVertexAttribP1uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param len="1">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glVertexAttribP2ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param><ptype>GLuint</ptype> <name>value</name></param></command>
    <command><proto>void <name>glVertexAttribP2uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param len="1">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glVertexAttribP3ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param><ptype>GLuint</ptype> <name>value</name></param></command>
    <command><proto>void <name>glVertexAttribP3uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param len="1">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glVertexAttribP4ui</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param><ptype>GLuint</ptype> <name>value</name></param></command>
    <command><proto>void <name>glVertexAttribP4uiv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param len="1">const <ptype>GLuint</ptype> *<name>value</name></param></command>
    <command><proto>void <name>glVertexAttribPointer</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLint</ptype> <name>size</name></param>
      <param group="VertexAttribPointerType"><ptype>GLenum</ptype> <name>type</name></param>
      <param group="Boolean"><ptype>GLboolean</ptype> <name>normalized</name></param>
      <param><ptype>GLsizei</ptype> <name>stride</name></param>
      <param len="COMPSIZE(size,type,stride)">const void *<name>pointer</name></param></command>
    <command><proto>void <name>glVertexBindingDivisor</name></proto>
      <param><ptype>GLuint</ptype> <name>bindingindex</name></param>
      <param><ptype>GLuint</ptype> <name>divisor</name></param></command>
    <command><proto>void <name>glViewport</name></proto>
      <param group="WinCoord"><ptype>GLint</ptype> <name>x</name></param>
      <param group="WinCoord"><ptype>GLint</ptype> <name>y</name></param>
      <param><ptype>GLsizei</ptype> <name>width</name></param>
      <param><ptype>GLsizei</ptype> <name>height</name></param></command>
    <command><proto>void <name>glViewportArrayv</name></proto>
      <param><ptype>GLuint</ptype> <name>first</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="COMPSIZE(count)">const <ptype>GLfloat</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glViewportIndexedf</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param><ptype>GLfloat</ptype> <name>x</name></param>
      <param><ptype>GLfloat</ptype> <name>y</name></param>
      <param><ptype>GLfloat</ptype> <name>w</name></param>
      <param><ptype>GLfloat</ptype> <name>h</name></param></command>
    <command><proto>void <name>glViewportIndexedfv</name></proto>
      <param><ptype>GLuint</ptype> <name>index</name></param>
      <param len="4">const <ptype>GLfloat</ptype> *<name>v</name></param></command>
    <command><proto>void <name>glWaitSync</name></proto>
      <param group="sync" class="sync"><ptype>GLsync</ptype> <name>sync</name></param>
      <param group="SyncBehaviorFlags"><ptype>GLbitfield</ptype> <name>flags</name></param>
      <param><ptype>GLuint64</ptype> <name>timeout</name></param></command>
  </commands>
  <feature api="gl" name="GL_VERSION_1_0" number="1.0">
    <require>
      <enum name="GL_DEPTH_BUFFER_BIT"/>
      <enum name="GL_STENCIL_BUFFER_BIT"/>
      <enum name="GL_COLOR_BUFFER_BIT"/>
      <enum name="GL_FALSE"/>
      <enum name="GL_TRUE"/>
      <enum name="GL_POINTS"/>
      <enum name="GL_LINES"/>
      <enum name="GL_LINE_LOOP"/>
      <enum name="GL_LINE_STRIP"/>
      <enum name="GL_TRIANGLES"/>
      <enum name="GL_TRIANGLE_STRIP"/>
      <enum name="GL_TRIANGLE_FAN"/>
      <enum name="GL_NEVER"/>
      <enum name="GL_LESS"/>
      <enum name="GL_EQUAL"/>
      <enum name="GL_LEQUAL"/>
      <enum name="GL_GREATER"/>
      <enum name="GL_NOTEQUAL"/>
      <enum name="GL_GEQUAL"/>
      <enum name="GL_ALWAYS"/>
      <enum name="GL_ZERO"/>
      <enum name="GL_ONE"/>
      <enum name="GL_SRC_COLOR"/>
      <enum name="GL_ONE_MINUS_SRC_COLOR"/>
      <enum name="GL_SRC_ALPHA"/>
      <enum name="GL_ONE_MINUS_SRC_ALPHA"/>
      <enum name="GL_DST_ALPHA"/>
      <enum name="GL_ONE_MINUS_DST_ALPHA"/>
      <enum name="GL_DST_COLOR"/>
      <enum name="GL_ONE_MINUS_DST_COLOR"/>
      <enum name="GL_SRC_ALPHA_SATURATE"/>
      <enum name="GL_NONE"/>
      <enum name="GL_FRONT_LEFT"/>
      <enum name="GL_FRONT_RIGHT"/>
      <enum name="GL_BACK_LEFT"/>
      <enum name="GL_BACK_RIGHT"/>
      <enum name="GL_FRONT"/>
      <enum name="GL_BACK"/>
      <enum name="GL_LEFT"/>
      <enum name="GL_RIGHT"/>
      <enum name="GL_FRONT_AND_BACK"/>
      <enum name="GL_NO_ERROR"/>
      <enum name="GL_INVALID_ENUM"/>
      <enum name="GL_INVALID_VALUE"/>
      <enum name="GL_INVALID_OPERATION"/>
      <enum name="GL_OUT_OF_MEMORY"/>
      <enum name="GL_CW"/>
      <enum name="GL_CCW"/>
      <enum name="GL_POINT_SIZE"/>
      <enum name="GL_POINT_SIZE_RANGE"/>
      <enum name="GL_POINT_SIZE_GRANULARITY"/>
      <enum name="GL_LINE_SMOOTH"/>
      <enum name="GL_LINE_WIDTH"/>
      <enum name="GL_LINE_WIDTH_RANGE"/>
      <enum name="GL_LINE_WIDTH_GRANULARITY"/>
      <enum name="GL_POLYGON_MODE"/>
      <enum name="GL_POLYGON_SMOOTH"/>
      <enum name="GL_CULL_FACE"/>
      <enum name="GL_CULL_FACE_MODE"/>
      <enum name="GL_FRONT_FACE"/>
      <enum name="GL_DEPTH_RANGE"/>
      <enum name="GL_DEPTH_TEST"/>
      <enum name="GL_DEPTH_WRITEMASK"/>
      <enum name="GL_DEPTH_CLEAR_VALUE"/>
      <enum name="GL_DEPTH_FUNC"/>
      <enum name="GL_STENCIL_TEST"/>
      <enum name="GL_STENCIL_CLEAR_VALUE"/>
      <enum name="GL_STENCIL_FUNC"/>
      <enum name="GL_STENCIL_VALUE_MASK"/>
      <enum name="GL_STENCIL_FAIL"/>
      <enum name="GL_STENCIL_PASS_DEPTH_FAIL"/>
      <enum name="GL_STENCIL_PASS_DEPTH_PASS"/>
      <enum name="GL_STENCIL_REF"/>
      <enum name="GL_STENCIL_WRITEMASK"/>
      <enum name="GL_VIEWPORT"/>
      <enum name="GL_DITHER"/>
      <enum name="GL_BLEND_DST"/>
      <enum name="GL_BLEND_SRC"/>
      <enum name="GL_BLEND"/>
      <enum name="GL_LOGIC_OP_MODE"/>
      <enum name="GL_DRAW_BUFFER"/>
      <enum name="GL_READ_BUFFER"/>
      <enum name="GL_SCISSOR_BOX"/>
      <enum name="GL_SCISSOR_TEST"/>
      <enum name="GL_COLOR_CLEAR_VALUE"/>
      <enum name="GL_COLOR_WRITEMASK"/>
      <enum name="GL_DOUBLEBUFFER"/>
      <enum name="GL_STEREO"/>
      <enum name="GL_LINE_SMOOTH_HINT"/>
      <enum name="GL_POLYGON_SMOOTH_HINT"/>
      <enum name="GL_UNPACK_SWAP_BYTES"/>
      <enum name="GL_UNPACK_LSB_FIRST"/>
      <enum name="GL_UNPACK_ROW_LENGTH"/>
      <enum name="GL_UNPACK_SKIP_ROWS"/>
      <enum name="GL_UNPACK_SKIP_PIXELS"/>
      <enum name="GL_UNPACK_ALIGNMENT"/>
      <enum name="GL_PACK_SWAP_BYTES"/>
      <enum name="GL_PACK_LSB_FIRST"/>
      <enum name="GL_PACK_ROW_LENGTH"/>
      <enum name="GL_PACK_SKIP_ROWS"/>
      <enum name="GL_PACK_SKIP_PIXELS"/>
      <enum name="GL_PACK_ALIGNMENT"/>
      <enum name="GL_MAX_TEXTURE_SIZE"/>
      <enum name="GL_MAX_VIEWPORT_DIMS"/>
      <enum name="GL_SUBPIXEL_BITS"/>
      <enum name="GL_TEXTURE_1D"/>
      <enum name="GL_TEXTURE_2D"/>
      <enum name="GL_TEXTURE_WIDTH"/>
      <enum name="GL_TEXTURE_HEIGHT"/>
      <enum name="GL_TEXTURE_BORDER_COLOR"/>
      <enum name="GL_DONT_CARE"/>
      <enum name="GL_FASTEST"/>
      <enum name="GL_NICEST"/>
      <enum name="GL_BYTE"/>
      <enum name="GL_UNSIGNED_BYTE"/>
      <enum name="GL_SHORT"/>
      <enum name="GL_UNSIGNED_SHORT"/>
      <enum name="GL_INT"/>
      <enum name="GL_UNSIGNED_INT"/>
      <enum name="GL_FLOAT"/>
      <enum name="GL_CLEAR"/>
      <enum name="GL_AND"/>
      <enum name="GL_AND_REVERSE"/>
      <enum name="GL_COPY"/>
      <enum name="GL_AND_INVERTED"/>
      <enum name="GL_NOOP"/>
      <enum name="GL_XOR"/>
      <enum name="GL_OR"/>
      <enum name="GL_NOR"/>
      <enum name="GL_EQUIV"/>
      <enum name="GL_INVERT"/>
      <enum name="GL_OR_REVERSE"/>
      <enum name="GL_COPY_INVERTED"/>
      <enum name="GL_OR_INVERTED"/>
      <enum name="GL_NAND"/>
      <enum name="GL_SET"/>
      <enum name="GL_TEXTURE"/>
      <enum name="GL_COLOR"/>
      <enum name="GL_DEPTH"/>
      <enum name="GL_STENCIL"/>
      <enum name="GL_STENCIL_INDEX"/>
      <enum name="GL_DEPTH_COMPONENT"/>
      <enum name="GL_RED"/>
      <enum name="GL_GREEN"/>
      <enum name="GL_BLUE"/>
      <enum name="GL_ALPHA"/>
      <enum name="GL_RGB"/>
      <enum name="GL_RGBA"/>
      <enum name="GL_POINT"/>
      <enum name="GL_LINE"/>
      <enum name="GL_FILL"/>
      <enum name="GL_KEEP"/>
      <enum name="GL_REPLACE"/>
      <enum name="GL_INCR"/>
      <enum name="GL_DECR"/>
      <enum name="GL_VENDOR"/>
      <enum name="GL_RENDERER"/>
      <enum name="GL_VERSION"/>
      <enum name="GL_EXTENSIONS"/>
      <enum name="GL_NEAREST"/>
      <enum name="GL_LINEAR"/>
      <enum name="GL_NEAREST_MIPMAP_NEAREST"/>
      <enum name="GL_LINEAR_MIPMAP_NEAREST"/>
      <enum name="GL_NEAREST_MIPMAP_LINEAR"/>
      <enum name="GL_LINEAR_MIPMAP_LINEAR"/>
      <enum name="GL_TEXTURE_MAG_FILTER"/>
      <enum name="GL_TEXTURE_MIN_FILTER"/>
      <enum name="GL_TEXTURE_WRAP_S"/>
      <enum name="GL_TEXTURE_WRAP_T"/>
      <enum name="GL_REPEAT"/>
      <command name="glCullFace"/>
      <command name="glFrontFace"/>
      <command name="glHint"/>
      <command name="glLineWidth"/>
      <command name="glPointSize"/>
      <command name="glPolygonMode"/>
      <command name="glScissor"/>
      <command name="glTexParameterf"/>
      <command name="glTexParameterfv"/>
      <command name="glTexParameteri"/>
      <command name="glTexParameteriv"/>
      <command name="glTexImage1D"/>
      <command name="glTexImage2D"/>
      <command name="glDrawBuffer"/>
      <command name="glClear"/>
      <command name="glClearColor"/>
      <command name="glClearStencil"/>
      <command name="glClearDepth"/>
      <command name="glStencilMask"/>
      <command name="glColorMask"/>
      <command name="glDepthMask"/>
      <command name="glDisable"/>
      <command name="glEnable"/>
      <command name="glFinish"/>
      <command name="glFlush"/>
      <command name="glBlendFunc"/>
      <command name="glLogicOp"/>
      <command name="glStencilFunc"/>
      <command name="glStencilOp"/>
      <command name="glDepthFunc"/>
      <command name="glPixelStoref"/>
      <command name="glPixelStorei"/>
      <command name="glReadBuffer"/>
      <command name="glReadPixels"/>
      <command name="glGetBooleanv"/>
      <command name="glGetDoublev"/>
      <command name="glGetError"/>
      <command name="glGetFloatv"/>
      <command name="glGetIntegerv"/>
      <command name="glGetString"/>
      <command name="glGetTexImage"/>
      <command name="glGetTexParameterfv"/>
      <command name="glGetTexParameteriv"/>
      <command name="glGetTexLevelParameterfv"/>
      <command name="glGetTexLevelParameteriv"/>
      <command name="glIsEnabled"/>
      <command name="glDepthRange"/>
      <command name="glViewport"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_1_1" number="1.1">
    <require>
      <enum name="GL_COLOR_LOGIC_OP"/>
      <enum name="GL_POLYGON_OFFSET_UNITS"/>
      <enum name="GL_POLYGON_OFFSET_POINT"/>
      <enum name="GL_POLYGON_OFFSET_LINE"/>
      <enum name="GL_POLYGON_OFFSET_FILL"/>
      <enum name="GL_POLYGON_OFFSET_FACTOR"/>
      <enum name="GL_TEXTURE_BINDING_1D"/>
      <enum name="GL_TEXTURE_BINDING_2D"/>
      <enum name="GL_TEXTURE_INTERNAL_FORMAT"/>
      <enum name="GL_TEXTURE_RED_SIZE"/>
      <enum name="GL_TEXTURE_GREEN_SIZE"/>
      <enum name="GL_TEXTURE_BLUE_SIZE"/>
      <enum name="GL_TEXTURE_ALPHA_SIZE"/>
      <enum name="GL_DOUBLE"/>
      <enum name="GL_PROXY_TEXTURE_1D"/>
      <enum name="GL_PROXY_TEXTURE_2D"/>
      <enum name="GL_R3_G3_B2"/>
      <enum name="GL_RGB4"/>
      <enum name="GL_RGB5"/>
      <enum name="GL_RGB8"/>
      <enum name="GL_RGB10"/>
      <enum name="GL_RGB12"/>
      <enum name="GL_RGB16"/>
      <enum name="GL_RGBA2"/>
      <enum name="GL_RGBA4"/>
      <enum name="GL_RGB5_A1"/>
      <enum name="GL_RGBA8"/>
      <enum name="GL_RGB10_A2"/>
      <enum name="GL_RGBA12"/>
      <enum name="GL_RGBA16"/>
      <command name="glDrawArrays"/>
      <command name="glDrawElements"/>
      <command name="glPolygonOffset"/>
      <command name="glCopyTexImage1D"/>
      <command name="glCopyTexImage2D"/>
      <command name="glCopyTexSubImage1D"/>
      <command name="glCopyTexSubImage2D"/>
      <command name="glTexSubImage1D"/>
      <command name="glTexSubImage2D"/>
      <command name="glBindTexture"/>
      <command name="glDeleteTextures"/>
      <command name="glGenTextures"/>
      <command name="glIsTexture"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_1_2" number="1.2">
    <require>
      <enum name="GL_UNSIGNED_BYTE_3_3_2"/>
      <enum name="GL_UNSIGNED_SHORT_4_4_4_4"/>
      <enum name="GL_UNSIGNED_SHORT_5_5_5_1"/>
      <enum name="GL_UNSIGNED_INT_8_8_8_8"/>
      <enum name="GL_UNSIGNED_INT_10_10_10_2"/>
      <enum name="GL_TEXTURE_BINDING_3D"/>
      <enum name="GL_PACK_SKIP_IMAGES"/>
      <enum name="GL_PACK_IMAGE_HEIGHT"/>
      <enum name="GL_UNPACK_SKIP_IMAGES"/>
      <enum name="GL_UNPACK_IMAGE_HEIGHT"/>
      <enum name="GL_TEXTURE_3D"/>
      <enum name="GL_PROXY_TEXTURE_3D"/>
      <enum name="GL_TEXTURE_DEPTH"/>
      <enum name="GL_TEXTURE_WRAP_R"/>
      <enum name="GL_MAX_3D_TEXTURE_SIZE"/>
      <enum name="GL_UNSIGNED_BYTE_2_3_3_REV"/>
      <enum name="GL_UNSIGNED_SHORT_5_6_5"/>
      <enum name="GL_UNSIGNED_SHORT_5_6_5_REV"/>
      <enum name="GL_UNSIGNED_SHORT_4_4_4_4_REV"/>
      <enum name="GL_UNSIGNED_SHORT_1_5_5_5_REV"/>
      <enum name="GL_UNSIGNED_INT_8_8_8_8_REV"/>
      <enum name="GL_UNSIGNED_INT_2_10_10_10_REV"/>
      <enum name="GL_BGR"/>
      <enum name="GL_BGRA"/>
      <enum name="GL_MAX_ELEMENTS_VERTICES"/>
      <enum name="GL_MAX_ELEMENTS_INDICES"/>
      <enum name="GL_CLAMP_TO_EDGE"/>
      <enum name="GL_TEXTURE_MIN_LOD"/>
      <enum name="GL_TEXTURE_MAX_LOD"/>
      <enum name="GL_TEXTURE_BASE_LEVEL"/>
      <enum name="GL_TEXTURE_MAX_LEVEL"/>
      <enum name="GL_SMOOTH_POINT_SIZE_RANGE"/>
      <enum name="GL_SMOOTH_POINT_SIZE_GRANULARITY"/>
      <enum name="GL_SMOOTH_LINE_WIDTH_RANGE"/>
      <enum name="GL_SMOOTH_LINE_WIDTH_GRANULARITY"/>
      <enum name="GL_ALIASED_LINE_WIDTH_RANGE"/>
      <command name="glDrawRangeElements"/>
      <command name="glTexImage3D"/>
      <command name="glTexSubImage3D"/>
      <command name="glCopyTexSubImage3D"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_1_3" number="1.3">
    <require>
      <enum name="GL_TEXTURE0"/>
      <enum name="GL_TEXTURE1"/>
      <enum name="GL_TEXTURE2"/>
      <enum name="GL_TEXTURE3"/>
      <enum name="GL_TEXTURE4"/>
      <enum name="GL_TEXTURE5"/>
      <enum name="GL_TEXTURE6"/>
      <enum name="GL_TEXTURE7"/>
      <enum name="GL_TEXTURE8"/>
      <enum name="GL_TEXTURE9"/>
      <enum name="GL_TEXTURE10"/>
      <enum name="GL_TEXTURE11"/>
      <enum name="GL_TEXTURE12"/>
      <enum name="GL_TEXTURE13"/>
      <enum name="GL_TEXTURE14"/>
      <enum name="GL_TEXTURE15"/>
      <enum name="GL_TEXTURE16"/>
      <enum name="GL_TEXTURE17"/>
      <enum name="GL_TEXTURE18"/>
      <enum name="GL_TEXTURE19"/>
      <enum name="GL_TEXTURE20"/>
      <enum name="GL_TEXTURE21"/>
      <enum name="GL_TEXTURE22"/>
      <enum name="GL_TEXTURE23"/>
      <enum name="GL_TEXTURE24"/>
      <enum name="GL_TEXTURE25"/>
      <enum name="GL_TEXTURE26"/>
      <enum name="GL_TEXTURE27"/>
      <enum name="GL_TEXTURE28"/>
      <enum name="GL_TEXTURE29"/>
      <enum name="GL_TEXTURE30"/>
      <enum name="GL_TEXTURE31"/>
      <enum name="GL_ACTIVE_TEXTURE"/>
      <enum name="GL_MULTISAMPLE"/>
      <enum name="GL_SAMPLE_ALPHA_TO_COVERAGE"/>
      <enum name="GL_SAMPLE_ALPHA_TO_ONE"/>
      <enum name="GL_SAMPLE_COVERAGE"/>
      <enum name="GL_SAMPLE_BUFFERS"/>
      <enum name="GL_SAMPLES"/>
      <enum name="GL_SAMPLE_COVERAGE_VALUE"/>
      <enum name="GL_SAMPLE_COVERAGE_INVERT"/>
      <enum name="GL_TEXTURE_CUBE_MAP"/>
      <enum name="GL_TEXTURE_BINDING_CUBE_MAP"/>
      <enum name="GL_TEXTURE_CUBE_MAP_POSITIVE_X"/>
      <enum name="GL_TEXTURE_CUBE_MAP_NEGATIVE_X"/>
      <enum name="GL_TEXTURE_CUBE_MAP_POSITIVE_Y"/>
      <enum name="GL_TEXTURE_CUBE_MAP_NEGATIVE_Y"/>
      <enum name="GL_TEXTURE_CUBE_MAP_POSITIVE_Z"/>
      <enum name="GL_TEXTURE_CUBE_MAP_NEGATIVE_Z"/>
      <enum name="GL_PROXY_TEXTURE_CUBE_MAP"/>
      <enum name="GL_MAX_CUBE_MAP_TEXTURE_SIZE"/>
      <enum name="GL_COMPRESSED_RGB"/>
      <enum name="GL_COMPRESSED_RGBA"/>
      <enum name="GL_TEXTURE_COMPRESSION_HINT"/>
      <enum name="GL_TEXTURE_COMPRESSED_IMAGE_SIZE"/>
      <enum name="GL_TEXTURE_COMPRESSED"/>
      <enum name="GL_NUM_COMPRESSED_TEXTURE_FORMATS"/>
      <enum name="GL_COMPRESSED_TEXTURE_FORMATS"/>
      <enum name="GL_CLAMP_TO_BORDER"/>
      <command name="glActiveTexture"/>
      <command name="glSampleCoverage"/>
      <command name="glCompressedTexImage3D"/>
      <command name="glCompressedTexImage2D"/>
      <command name="glCompressedTexImage1D"/>
      <command name="glCompressedTexSubImage3D"/>
      <command name="glCompressedTexSubImage2D"/>
      <command name="glCompressedTexSubImage1D"/>
      <command name="glGetCompressedTexImage"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_1_4" number="1.4">
    <require>
      <enum name="GL_BLEND_DST_RGB"/>
      <enum name="GL_BLEND_SRC_RGB"/>
      <enum name="GL_BLEND_DST_ALPHA"/>
      <enum name="GL_BLEND_SRC_ALPHA"/>
      <enum name="GL_POINT_FADE_THRESHOLD_SIZE"/>
      <enum name="GL_DEPTH_COMPONENT16"/>
      <enum name="GL_DEPTH_COMPONENT24"/>
      <enum name="GL_DEPTH_COMPONENT32"/>
      <enum name="GL_MIRRORED_REPEAT"/>
      <enum name="GL_MAX_TEXTURE_LOD_BIAS"/>
      <enum name="GL_TEXTURE_LOD_BIAS"/>
      <enum name="GL_INCR_WRAP"/>
      <enum name="GL_DECR_WRAP"/>
      <enum name="GL_TEXTURE_DEPTH_SIZE"/>
      <enum name="GL_TEXTURE_COMPARE_MODE"/>
      <enum name="GL_TEXTURE_COMPARE_FUNC"/>
      <enum name="GL_BLEND_COLOR"/>
      <enum name="GL_BLEND_EQUATION"/>
      <enum name="GL_CONSTANT_COLOR"/>
      <enum name="GL_ONE_MINUS_CONSTANT_COLOR"/>
      <enum name="GL_CONSTANT_ALPHA"/>
      <enum name="GL_ONE_MINUS_CONSTANT_ALPHA"/>
      <enum name="GL_FUNC_ADD"/>
      <enum name="GL_FUNC_REVERSE_SUBTRACT"/>
      <enum name="GL_FUNC_SUBTRACT"/>
      <enum name="GL_MIN"/>
      <enum name="GL_MAX"/>
      <command name="glBlendFuncSeparate"/>
      <command name="glMultiDrawArrays"/>
      <command name="glMultiDrawElements"/>
      <command name="glPointParameterf"/>
      <command name="glPointParameterfv"/>
      <command name="glPointParameteri"/>
      <command name="glPointParameteriv"/>
      <command name="glBlendColor"/>
      <command name="glBlendEquation"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_1_5" number="1.5">
    <require>
      <enum name="GL_BUFFER_SIZE"/>
      <enum name="GL_BUFFER_USAGE"/>
      <enum name="GL_QUERY_COUNTER_BITS"/>
      <enum name="GL_CURRENT_QUERY"/>
      <enum name="GL_QUERY_RESULT"/>
      <enum name="GL_QUERY_RESULT_AVAILABLE"/>
      <enum name="GL_ARRAY_BUFFER"/>
      <enum name="GL_ELEMENT_ARRAY_BUFFER"/>
      <enum name="GL_ARRAY_BUFFER_BINDING"/>
      <enum name="GL_ELEMENT_ARRAY_BUFFER_BINDING"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING"/>
      <enum name="GL_READ_ONLY"/>
      <enum name="GL_WRITE_ONLY"/>
      <enum name="GL_READ_WRITE"/>
      <enum name="GL_BUFFER_ACCESS"/>
      <enum name="GL_BUFFER_MAPPED"/>
      <enum name="GL_BUFFER_MAP_POINTER"/>
      <enum name="GL_STREAM_DRAW"/>
      <enum name="GL_STREAM_READ"/>
      <enum name="GL_STREAM_COPY"/>
      <enum name="GL_STATIC_DRAW"/>
      <enum name="GL_STATIC_READ"/>
      <enum name="GL_STATIC_COPY"/>
      <enum name="GL_DYNAMIC_DRAW"/>
      <enum name="GL_DYNAMIC_READ"/>
      <enum name="GL_DYNAMIC_COPY"/>
      <enum name="GL_SAMPLES_PASSED"/>
      <enum name="GL_SRC1_ALPHA"/>
      <command name="glGenQueries"/>
      <command name="glDeleteQueries"/>
      <command name="glIsQuery"/>
      <command name="glBeginQuery"/>
      <command name="glEndQuery"/>
      <command name="glGetQueryiv"/>
      <command name="glGetQueryObjectiv"/>
      <command name="glGetQueryObjectuiv"/>
      <command name="glBindBuffer"/>
      <command name="glDeleteBuffers"/>
      <command name="glGenBuffers"/>
      <command name="glIsBuffer"/>
      <command name="glBufferData"/>
      <command name="glBufferSubData"/>
      <command name="glGetBufferSubData"/>
      <command name="glMapBuffer"/>
      <command name="glUnmapBuffer"/>
      <command name="glGetBufferParameteriv"/>
      <command name="glGetBufferPointerv"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_2_0" number="2.0">
    <require>
      <enum name="GL_BLEND_EQUATION_RGB"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_ENABLED"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_SIZE"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_STRIDE"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_TYPE"/>
      <enum name="GL_CURRENT_VERTEX_ATTRIB"/>
      <enum name="GL_VERTEX_PROGRAM_POINT_SIZE"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_POINTER"/>
      <enum name="GL_STENCIL_BACK_FUNC"/>
      <enum name="GL_STENCIL_BACK_FAIL"/>
      <enum name="GL_STENCIL_BACK_PASS_DEPTH_FAIL"/>
      <enum name="GL_STENCIL_BACK_PASS_DEPTH_PASS"/>
      <enum name="GL_MAX_DRAW_BUFFERS"/>
      <enum name="GL_DRAW_BUFFER0"/>
      <enum name="GL_DRAW_BUFFER1"/>
      <enum name="GL_DRAW_BUFFER2"/>
      <enum name="GL_DRAW_BUFFER3"/>
      <enum name="GL_DRAW_BUFFER4"/>
      <enum name="GL_DRAW_BUFFER5"/>
      <enum name="GL_DRAW_BUFFER6"/>
      <enum name="GL_DRAW_BUFFER7"/>
      <enum name="GL_DRAW_BUFFER8"/>
      <enum name="GL_DRAW_BUFFER9"/>
      <enum name="GL_DRAW_BUFFER10"/>
      <enum name="GL_DRAW_BUFFER11"/>
      <enum name="GL_DRAW_BUFFER12"/>
      <enum name="GL_DRAW_BUFFER13"/>
      <enum name="GL_DRAW_BUFFER14"/>
      <enum name="GL_DRAW_BUFFER15"/>
      <enum name="GL_BLEND_EQUATION_ALPHA"/>
      <enum name="GL_MAX_VERTEX_ATTRIBS"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_NORMALIZED"/>
      <enum name="GL_MAX_TEXTURE_IMAGE_UNITS"/>
      <enum name="GL_FRAGMENT_SHADER"/>
      <enum name="GL_VERTEX_SHADER"/>
      <enum name="GL_MAX_FRAGMENT_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_VERTEX_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_VARYING_FLOATS"/>
      <enum name="GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS"/>
      <enum name="GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS"/>
      <enum name="GL_SHADER_TYPE"/>
      <enum name="GL_FLOAT_VEC2"/>
      <enum name="GL_FLOAT_VEC3"/>
      <enum name="GL_FLOAT_VEC4"/>
      <enum name="GL_INT_VEC2"/>
      <enum name="GL_INT_VEC3"/>
      <enum name="GL_INT_VEC4"/>
      <enum name="GL_BOOL"/>
      <enum name="GL_BOOL_VEC2"/>
      <enum name="GL_BOOL_VEC3"/>
      <enum name="GL_BOOL_VEC4"/>
      <enum name="GL_FLOAT_MAT2"/>
      <enum name="GL_FLOAT_MAT3"/>
      <enum name="GL_FLOAT_MAT4"/>
      <enum name="GL_SAMPLER_1D"/>
      <enum name="GL_SAMPLER_2D"/>
      <enum name="GL_SAMPLER_3D"/>
      <enum name="GL_SAMPLER_CUBE"/>
      <enum name="GL_SAMPLER_1D_SHADOW"/>
      <enum name="GL_SAMPLER_2D_SHADOW"/>
      <enum name="GL_DELETE_STATUS"/>
      <enum name="GL_COMPILE_STATUS"/>
      <enum name="GL_LINK_STATUS"/>
      <enum name="GL_VALIDATE_STATUS"/>
      <enum name="GL_INFO_LOG_LENGTH"/>
      <enum name="GL_ATTACHED_SHADERS"/>
      <enum name="GL_ACTIVE_UNIFORMS"/>
      <enum name="GL_ACTIVE_UNIFORM_MAX_LENGTH"/>
      <enum name="GL_SHADER_SOURCE_LENGTH"/>
      <enum name="GL_ACTIVE_ATTRIBUTES"/>
      <enum name="GL_ACTIVE_ATTRIBUTE_MAX_LENGTH"/>
      <enum name="GL_FRAGMENT_SHADER_DERIVATIVE_HINT"/>
      <enum name="GL_SHADING_LANGUAGE_VERSION"/>
      <enum name="GL_CURRENT_PROGRAM"/>
      <enum name="GL_POINT_SPRITE_COORD_ORIGIN"/>
      <enum name="GL_LOWER_LEFT"/>
      <enum name="GL_UPPER_LEFT"/>
      <enum name="GL_STENCIL_BACK_REF"/>
      <enum name="GL_STENCIL_BACK_VALUE_MASK"/>
      <enum name="GL_STENCIL_BACK_WRITEMASK"/>
      <command name="glBlendEquationSeparate"/>
      <command name="glDrawBuffers"/>
      <command name="glStencilOpSeparate"/>
      <command name="glStencilFuncSeparate"/>
      <command name="glStencilMaskSeparate"/>
      <command name="glAttachShader"/>
      <command name="glBindAttribLocation"/>
      <command name="glCompileShader"/>
      <command name="glCreateProgram"/>
      <command name="glCreateShader"/>
      <command name="glDeleteProgram"/>
      <command name="glDeleteShader"/>
      <command name="glDetachShader"/>
      <command name="glDisableVertexAttribArray"/>
      <command name="glEnableVertexAttribArray"/>
      <command name="glGetActiveAttrib"/>
      <command name="glGetActiveUniform"/>
      <command name="glGetAttachedShaders"/>
      <command name="glGetAttribLocation"/>
      <command name="glGetProgramiv"/>
      <command name="glGetProgramInfoLog"/>
      <command name="glGetShaderiv"/>
      <command name="glGetShaderInfoLog"/>
      <command name="glGetShaderSource"/>
      <command name="glGetUniformLocation"/>
      <command name="glGetUniformfv"/>
      <command name="glGetUniformiv"/>
      <command name="glGetVertexAttribdv"/>
      <command name="glGetVertexAttribfv"/>
      <command name="glGetVertexAttribiv"/>
      <command name="glGetVertexAttribPointerv"/>
      <command name="glIsProgram"/>
      <command name="glIsShader"/>
      <command name="glLinkProgram"/>
      <command name="glShaderSource"/>
      <command name="glUseProgram"/>
      <command name="glUniform1f"/>
      <command name="glUniform2f"/>
      <command name="glUniform3f"/>
      <command name="glUniform4f"/>
      <command name="glUniform1i"/>
      <command name="glUniform2i"/>
      <command name="glUniform3i"/>
      <command name="glUniform4i"/>
      <command name="glUniform1fv"/>
      <command name="glUniform2fv"/>
      <command name="glUniform3fv"/>
      <command name="glUniform4fv"/>
      <command name="glUniform1iv"/>
      <command name="glUniform2iv"/>
      <command name="glUniform3iv"/>
      <command name="glUniform4iv"/>
      <command name="glUniformMatrix2fv"/>
      <command name="glUniformMatrix3fv"/>
      <command name="glUniformMatrix4fv"/>
      <command name="glValidateProgram"/>
      <command name="glVertexAttrib1d"/>
      <command name="glVertexAttrib1dv"/>
      <command name="glVertexAttrib1f"/>
      <command name="glVertexAttrib1fv"/>
      <command name="glVertexAttrib1s"/>
      <command name="glVertexAttrib1sv"/>
      <command name="glVertexAttrib2d"/>
      <command name="glVertexAttrib2dv"/>
      <command name="glVertexAttrib2f"/>
      <command name="glVertexAttrib2fv"/>
      <command name="glVertexAttrib2s"/>
      <command name="glVertexAttrib2sv"/>
      <command name="glVertexAttrib3d"/>
      <command name="glVertexAttrib3dv"/>
      <command name="glVertexAttrib3f"/>
      <command name="glVertexAttrib3fv"/>
      <command name="glVertexAttrib3s"/>
      <command name="glVertexAttrib3sv"/>
      <command name="glVertexAttrib4Nbv"/>
      <command name="glVertexAttrib4Niv"/>
      <command name="glVertexAttrib4Nsv"/>
      <command name="glVertexAttrib4Nub"/>
      <command name="glVertexAttrib4Nubv"/>
      <command name="glVertexAttrib4Nuiv"/>
      <command name="glVertexAttrib4Nusv"/>
      <command name="glVertexAttrib4bv"/>
      <command name="glVertexAttrib4d"/>
      <command name="glVertexAttrib4dv"/>
      <command name="glVertexAttrib4f"/>
      <command name="glVertexAttrib4fv"/>
      <command name="glVertexAttrib4iv"/>
      <command name="glVertexAttrib4s"/>
      <command name="glVertexAttrib4sv"/>
      <command name="glVertexAttrib4ubv"/>
      <command name="glVertexAttrib4uiv"/>
      <command name="glVertexAttrib4usv"/>
      <command name="glVertexAttribPointer"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_2_1" number="2.1">
    <require>
      <enum name="GL_PIXEL_PACK_BUFFER"/>
      <enum name="GL_PIXEL_UNPACK_BUFFER"/>
      <enum name="GL_PIXEL_PACK_BUFFER_BINDING"/>
      <enum name="GL_PIXEL_UNPACK_BUFFER_BINDING"/>
      <enum name="GL_FLOAT_MAT2x3"/>
      <enum name="GL_FLOAT_MAT2x4"/>
      <enum name="GL_FLOAT_MAT3x2"/>
      <enum name="GL_FLOAT_MAT3x4"/>
      <enum name="GL_FLOAT_MAT4x2"/>
      <enum name="GL_FLOAT_MAT4x3"/>
      <enum name="GL_SRGB"/>
      <enum name="GL_SRGB8"/>
      <enum name="GL_SRGB_ALPHA"/>
      <enum name="GL_SRGB8_ALPHA8"/>
      <enum name="GL_COMPRESSED_SRGB"/>
      <enum name="GL_COMPRESSED_SRGB_ALPHA"/>
      <command name="glUniformMatrix2x3fv"/>
      <command name="glUniformMatrix3x2fv"/>
      <command name="glUniformMatrix2x4fv"/>
      <command name="glUniformMatrix4x2fv"/>
      <command name="glUniformMatrix3x4fv"/>
      <command name="glUniformMatrix4x3fv"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_3_0" number="3.0">
    <require>
      <enum name="GL_COMPARE_REF_TO_TEXTURE"/>
      <enum name="GL_CLIP_DISTANCE0"/>
      <enum name="GL_CLIP_DISTANCE1"/>
      <enum name="GL_CLIP_DISTANCE2"/>
      <enum name="GL_CLIP_DISTANCE3"/>
      <enum name="GL_CLIP_DISTANCE4"/>
      <enum name="GL_CLIP_DISTANCE5"/>
      <enum name="GL_CLIP_DISTANCE6"/>
      <enum name="GL_CLIP_DISTANCE7"/>
      <enum name="GL_MAX_CLIP_DISTANCES"/>
      <enum name="GL_MAJOR_VERSION"/>
      <enum name="GL_MINOR_VERSION"/>
      <enum name="GL_NUM_EXTENSIONS"/>
      <enum name="GL_CONTEXT_FLAGS"/>
      <enum name="GL_COMPRESSED_RED"/>
      <enum name="GL_COMPRESSED_RG"/>
      <enum name="GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT"/>
      <enum name="GL_RGBA32F"/>
      <enum name="GL_RGB32F"/>
      <enum name="GL_RGBA16F"/>
      <enum name="GL_RGB16F"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_INTEGER"/>
      <enum name="GL_MAX_ARRAY_TEXTURE_LAYERS"/>
      <enum name="GL_MIN_PROGRAM_TEXEL_OFFSET"/>
      <enum name="GL_MAX_PROGRAM_TEXEL_OFFSET"/>
      <enum name="GL_CLAMP_READ_COLOR"/>
      <enum name="GL_FIXED_ONLY"/>
      <enum name="GL_MAX_VARYING_COMPONENTS"/>
      <enum name="GL_TEXTURE_1D_ARRAY"/>
      <enum name="GL_PROXY_TEXTURE_1D_ARRAY"/>
      <enum name="GL_TEXTURE_2D_ARRAY"/>
      <enum name="GL_PROXY_TEXTURE_2D_ARRAY"/>
      <enum name="GL_TEXTURE_BINDING_1D_ARRAY"/>
      <enum name="GL_TEXTURE_BINDING_2D_ARRAY"/>
      <enum name="GL_R11F_G11F_B10F"/>
      <enum name="GL_UNSIGNED_INT_10F_11F_11F_REV"/>
      <enum name="GL_RGB9_E5"/>
      <enum name="GL_UNSIGNED_INT_5_9_9_9_REV"/>
      <enum name="GL_TEXTURE_SHARED_SIZE"/>
      <enum name="GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_MODE"/>
      <enum name="GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS"/>
      <enum name="GL_TRANSFORM_FEEDBACK_VARYINGS"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_START"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_SIZE"/>
      <enum name="GL_PRIMITIVES_GENERATED"/>
      <enum name="GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN"/>
      <enum name="GL_RASTERIZER_DISCARD"/>
      <enum name="GL_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS"/>
      <enum name="GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS"/>
      <enum name="GL_INTERLEAVED_ATTRIBS"/>
      <enum name="GL_SEPARATE_ATTRIBS"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_BINDING"/>
      <enum name="GL_RGBA32UI"/>
      <enum name="GL_RGB32UI"/>
      <enum name="GL_RGBA16UI"/>
      <enum name="GL_RGB16UI"/>
      <enum name="GL_RGBA8UI"/>
      <enum name="GL_RGB8UI"/>
      <enum name="GL_RGBA32I"/>
      <enum name="GL_RGB32I"/>
      <enum name="GL_RGBA16I"/>
      <enum name="GL_RGB16I"/>
      <enum name="GL_RGBA8I"/>
      <enum name="GL_RGB8I"/>
      <enum name="GL_RED_INTEGER"/>
      <enum name="GL_GREEN_INTEGER"/>
      <enum name="GL_BLUE_INTEGER"/>
      <enum name="GL_RGB_INTEGER"/>
      <enum name="GL_RGBA_INTEGER"/>
      <enum name="GL_BGR_INTEGER"/>
      <enum name="GL_BGRA_INTEGER"/>
      <enum name="GL_SAMPLER_1D_ARRAY"/>
      <enum name="GL_SAMPLER_2D_ARRAY"/>
      <enum name="GL_SAMPLER_1D_ARRAY_SHADOW"/>
      <enum name="GL_SAMPLER_2D_ARRAY_SHADOW"/>
      <enum name="GL_SAMPLER_CUBE_SHADOW"/>
      <enum name="GL_UNSIGNED_INT_VEC2"/>
      <enum name="GL_UNSIGNED_INT_VEC3"/>
      <enum name="GL_UNSIGNED_INT_VEC4"/>
      <enum name="GL_INT_SAMPLER_1D"/>
      <enum name="GL_INT_SAMPLER_2D"/>
      <enum name="GL_INT_SAMPLER_3D"/>
      <enum name="GL_INT_SAMPLER_CUBE"/>
      <enum name="GL_INT_SAMPLER_1D_ARRAY"/>
      <enum name="GL_INT_SAMPLER_2D_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_1D"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_2D"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_3D"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_CUBE"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_1D_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_2D_ARRAY"/>
      <enum name="GL_QUERY_WAIT"/>
      <enum name="GL_QUERY_NO_WAIT"/>
      <enum name="GL_QUERY_BY_REGION_WAIT"/>
      <enum name="GL_QUERY_BY_REGION_NO_WAIT"/>
      <enum name="GL_BUFFER_ACCESS_FLAGS"/>
      <enum name="GL_BUFFER_MAP_LENGTH"/>
      <enum name="GL_BUFFER_MAP_OFFSET"/>
      <enum name="GL_DEPTH_COMPONENT32F"/>
      <enum name="GL_DEPTH32F_STENCIL8"/>
      <enum name="GL_FLOAT_32_UNSIGNED_INT_24_8_REV"/>
      <enum name="GL_INVALID_FRAMEBUFFER_OPERATION"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_GREEN_SIZE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_BLUE_SIZE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE"/>
      <enum name="GL_FRAMEBUFFER_DEFAULT"/>
      <enum name="GL_FRAMEBUFFER_UNDEFINED"/>
      <enum name="GL_DEPTH_STENCIL_ATTACHMENT"/>
      <enum name="GL_MAX_RENDERBUFFER_SIZE"/>
      <enum name="GL_DEPTH_STENCIL"/>
      <enum name="GL_UNSIGNED_INT_24_8"/>
      <enum name="GL_DEPTH24_STENCIL8"/>
      <enum name="GL_TEXTURE_STENCIL_SIZE"/>
      <enum name="GL_TEXTURE_RED_TYPE"/>
      <enum name="GL_TEXTURE_GREEN_TYPE"/>
      <enum name="GL_TEXTURE_BLUE_TYPE"/>
      <enum name="GL_TEXTURE_ALPHA_TYPE"/>
      <enum name="GL_TEXTURE_DEPTH_TYPE"/>
      <enum name="GL_UNSIGNED_NORMALIZED"/>
      <enum name="GL_FRAMEBUFFER_BINDING"/>
      <enum name="GL_DRAW_FRAMEBUFFER_BINDING"/>
      <enum name="GL_RENDERBUFFER_BINDING"/>
      <enum name="GL_READ_FRAMEBUFFER"/>
      <enum name="GL_DRAW_FRAMEBUFFER"/>
      <enum name="GL_READ_FRAMEBUFFER_BINDING"/>
      <enum name="GL_RENDERBUFFER_SAMPLES"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER"/>
      <enum name="GL_FRAMEBUFFER_COMPLETE"/>
      <enum name="GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT"/>
      <enum name="GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT"/>
      <enum name="GL_FRAMEBUFFER_INCOMPLETE_DRAW_BUFFER"/>
      <enum name="GL_FRAMEBUFFER_INCOMPLETE_READ_BUFFER"/>
      <enum name="GL_FRAMEBUFFER_UNSUPPORTED"/>
      <enum name="GL_MAX_COLOR_ATTACHMENTS"/>
      <enum name="GL_COLOR_ATTACHMENT0"/>
      <enum name="GL_COLOR_ATTACHMENT1"/>
      <enum name="GL_COLOR_ATTACHMENT2"/>
      <enum name="GL_COLOR_ATTACHMENT3"/>
      <enum name="GL_COLOR_ATTACHMENT4"/>
      <enum name="GL_COLOR_ATTACHMENT5"/>
      <enum name="GL_COLOR_ATTACHMENT6"/>
      <enum name="GL_COLOR_ATTACHMENT7"/>
      <enum name="GL_COLOR_ATTACHMENT8"/>
      <enum name="GL_COLOR_ATTACHMENT9"/>
      <enum name="GL_COLOR_ATTACHMENT10"/>
      <enum name="GL_COLOR_ATTACHMENT11"/>
      <enum name="GL_COLOR_ATTACHMENT12"/>
      <enum name="GL_COLOR_ATTACHMENT13"/>
      <enum name="GL_COLOR_ATTACHMENT14"/>
      <enum name="GL_COLOR_ATTACHMENT15"/>
      <enum name="GL_COLOR_ATTACHMENT16"/>
      <enum name="GL_COLOR_ATTACHMENT17"/>
      <enum name="GL_COLOR_ATTACHMENT18"/>
      <enum name="GL_COLOR_ATTACHMENT19"/>
      <enum name="GL_COLOR_ATTACHMENT20"/>
      <enum name="GL_COLOR_ATTACHMENT21"/>
      <enum name="GL_COLOR_ATTACHMENT22"/>
      <enum name="GL_COLOR_ATTACHMENT23"/>
      <enum name="GL_COLOR_ATTACHMENT24"/>
      <enum name="GL_COLOR_ATTACHMENT25"/>
      <enum name="GL_COLOR_ATTACHMENT26"/>
      <enum name="GL_COLOR_ATTACHMENT27"/>
      <enum name="GL_COLOR_ATTACHMENT28"/>
      <enum name="GL_COLOR_ATTACHMENT29"/>
      <enum name="GL_COLOR_ATTACHMENT30"/>
      <enum name="GL_COLOR_ATTACHMENT31"/>
      <enum name="GL_DEPTH_ATTACHMENT"/>
      <enum name="GL_STENCIL_ATTACHMENT"/>
      <enum name="GL_FRAMEBUFFER"/>
      <enum name="GL_RENDERBUFFER"/>
      <enum name="GL_RENDERBUFFER_WIDTH"/>
      <enum name="GL_RENDERBUFFER_HEIGHT"/>
      <enum name="GL_RENDERBUFFER_INTERNAL_FORMAT"/>
      <enum name="GL_STENCIL_INDEX1"/>
      <enum name="GL_STENCIL_INDEX4"/>
      <enum name="GL_STENCIL_INDEX8"/>
      <enum name="GL_STENCIL_INDEX16"/>
      <enum name="GL_RENDERBUFFER_RED_SIZE"/>
      <enum name="GL_RENDERBUFFER_GREEN_SIZE"/>
      <enum name="GL_RENDERBUFFER_BLUE_SIZE"/>
      <enum name="GL_RENDERBUFFER_ALPHA_SIZE"/>
      <enum name="GL_RENDERBUFFER_DEPTH_SIZE"/>
      <enum name="GL_RENDERBUFFER_STENCIL_SIZE"/>
      <enum name="GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE"/>
      <enum name="GL_MAX_SAMPLES"/>
      <enum name="GL_FRAMEBUFFER_SRGB"/>
      <enum name="GL_HALF_FLOAT"/>
      <enum name="GL_MAP_READ_BIT"/>
      <enum name="GL_MAP_WRITE_BIT"/>
      <enum name="GL_MAP_INVALIDATE_RANGE_BIT"/>
      <enum name="GL_MAP_INVALIDATE_BUFFER_BIT"/>
      <enum name="GL_MAP_FLUSH_EXPLICIT_BIT"/>
      <enum name="GL_MAP_UNSYNCHRONIZED_BIT"/>
      <enum name="GL_COMPRESSED_RED_RGTC1"/>
      <enum name="GL_COMPRESSED_SIGNED_RED_RGTC1"/>
      <enum name="GL_COMPRESSED_RG_RGTC2"/>
      <enum name="GL_COMPRESSED_SIGNED_RG_RGTC2"/>
      <enum name="GL_RG"/>
      <enum name="GL_RG_INTEGER"/>
      <enum name="GL_R8"/>
      <enum name="GL_R16"/>
      <enum name="GL_RG8"/>
      <enum name="GL_RG16"/>
      <enum name="GL_R16F"/>
      <enum name="GL_R32F"/>
      <enum name="GL_RG16F"/>
      <enum name="GL_RG32F"/>
      <enum name="GL_R8I"/>
      <enum name="GL_R8UI"/>
      <enum name="GL_R16I"/>
      <enum name="GL_R16UI"/>
      <enum name="GL_R32I"/>
      <enum name="GL_R32UI"/>
      <enum name="GL_RG8I"/>
      <enum name="GL_RG8UI"/>
      <enum name="GL_RG16I"/>
      <enum name="GL_RG16UI"/>
      <enum name="GL_RG32I"/>
      <enum name="GL_RG32UI"/>
      <enum name="GL_VERTEX_ARRAY_BINDING"/>
      <command name="glColorMaski"/>
      <command name="glGetBooleani_v"/>
      <command name="glGetIntegeri_v"/>
      <command name="glEnablei"/>
      <command name="glDisablei"/>
      <command name="glIsEnabledi"/>
      <command name="glBeginTransformFeedback"/>
      <command name="glEndTransformFeedback"/>
      <command name="glBindBufferRange"/>
      <command name="glBindBufferBase"/>
      <command name="glTransformFeedbackVaryings"/>
      <command name="glGetTransformFeedbackVarying"/>
      <command name="glClampColor"/>
      <command name="glBeginConditionalRender"/>
      <command name="glEndConditionalRender"/>
      <command name="glVertexAttribIPointer"/>
      <command name="glGetVertexAttribIiv"/>
      <command name="glGetVertexAttribIuiv"/>
      <command name="glVertexAttribI1i"/>
      <command name="glVertexAttribI2i"/>
      <command name="glVertexAttribI3i"/>
      <command name="glVertexAttribI4i"/>
      <command name="glVertexAttribI1ui"/>
      <command name="glVertexAttribI2ui"/>
      <command name="glVertexAttribI3ui"/>
      <command name="glVertexAttribI4ui"/>
      <command name="glVertexAttribI1iv"/>
      <command name="glVertexAttribI2iv"/>
      <command name="glVertexAttribI3iv"/>
      <command name="glVertexAttribI4iv"/>
      <command name="glVertexAttribI1uiv"/>
      <command name="glVertexAttribI2uiv"/>
      <command name="glVertexAttribI3uiv"/>
      <command name="glVertexAttribI4uiv"/>
      <command name="glVertexAttribI4bv"/>
      <command name="glVertexAttribI4sv"/>
      <command name="glVertexAttribI4ubv"/>
      <command name="glVertexAttribI4usv"/>
      <command name="glGetUniformuiv"/>
      <command name="glBindFragDataLocation"/>
      <command name="glGetFragDataLocation"/>
      <command name="glUniform1ui"/>
      <command name="glUniform2ui"/>
      <command name="glUniform3ui"/>
      <command name="glUniform4ui"/>
      <command name="glUniform1uiv"/>
      <command name="glUniform2uiv"/>
      <command name="glUniform3uiv"/>
      <command name="glUniform4uiv"/>
      <command name="glTexParameterIiv"/>
      <command name="glTexParameterIuiv"/>
      <command name="glGetTexParameterIiv"/>
      <command name="glGetTexParameterIuiv"/>
      <command name="glClearBufferiv"/>
      <command name="glClearBufferuiv"/>
      <command name="glClearBufferfv"/>
      <command name="glClearBufferfi"/>
      <command name="glGetStringi"/>
      <command name="glIsRenderbuffer"/>
      <command name="glBindRenderbuffer"/>
      <command name="glDeleteRenderbuffers"/>
      <command name="glGenRenderbuffers"/>
      <command name="glRenderbufferStorage"/>
      <command name="glGetRenderbufferParameteriv"/>
      <command name="glIsFramebuffer"/>
      <command name="glBindFramebuffer"/>
      <command name="glDeleteFramebuffers"/>
      <command name="glGenFramebuffers"/>
      <command name="glCheckFramebufferStatus"/>
      <command name="glFramebufferTexture1D"/>
      <command name="glFramebufferTexture2D"/>
      <command name="glFramebufferTexture3D"/>
      <command name="glFramebufferRenderbuffer"/>
      <command name="glGetFramebufferAttachmentParameteriv"/>
      <command name="glGenerateMipmap"/>
      <command name="glBlitFramebuffer"/>
      <command name="glRenderbufferStorageMultisample"/>
      <command name="glFramebufferTextureLayer"/>
      <command name="glMapBufferRange"/>
      <command name="glFlushMappedBufferRange"/>
      <command name="glBindVertexArray"/>
      <command name="glDeleteVertexArrays"/>
      <command name="glGenVertexArrays"/>
      <command name="glIsVertexArray"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_3_1" number="3.1">
    <require>
      <enum name="GL_SAMPLER_2D_RECT"/>
      <enum name="GL_SAMPLER_2D_RECT_SHADOW"/>
      <enum name="GL_SAMPLER_BUFFER"/>
      <enum name="GL_INT_SAMPLER_2D_RECT"/>
      <enum name="GL_INT_SAMPLER_BUFFER"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_2D_RECT"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_BUFFER"/>
      <enum name="GL_TEXTURE_BUFFER"/>
      <enum name="GL_MAX_TEXTURE_BUFFER_SIZE"/>
      <enum name="GL_TEXTURE_BINDING_BUFFER"/>
      <enum name="GL_TEXTURE_BUFFER_DATA_STORE_BINDING"/>
      <enum name="GL_TEXTURE_RECTANGLE"/>
      <enum name="GL_TEXTURE_BINDING_RECTANGLE"/>
      <enum name="GL_PROXY_TEXTURE_RECTANGLE"/>
      <enum name="GL_MAX_RECTANGLE_TEXTURE_SIZE"/>
      <enum name="GL_R8_SNORM"/>
      <enum name="GL_RG8_SNORM"/>
      <enum name="GL_RGB8_SNORM"/>
      <enum name="GL_RGBA8_SNORM"/>
      <enum name="GL_R16_SNORM"/>
      <enum name="GL_RG16_SNORM"/>
      <enum name="GL_RGB16_SNORM"/>
      <enum name="GL_RGBA16_SNORM"/>
      <enum name="GL_SIGNED_NORMALIZED"/>
      <enum name="GL_PRIMITIVE_RESTART"/>
      <enum name="GL_PRIMITIVE_RESTART_INDEX"/>
      <enum name="GL_COPY_READ_BUFFER"/>
      <enum name="GL_COPY_WRITE_BUFFER"/>
      <enum name="GL_UNIFORM_BUFFER"/>
      <enum name="GL_UNIFORM_BUFFER_BINDING"/>
      <enum name="GL_UNIFORM_BUFFER_START"/>
      <enum name="GL_UNIFORM_BUFFER_SIZE"/>
      <enum name="GL_MAX_VERTEX_UNIFORM_BLOCKS"/>
      <enum name="GL_MAX_GEOMETRY_UNIFORM_BLOCKS"/>
      <enum name="GL_MAX_FRAGMENT_UNIFORM_BLOCKS"/>
      <enum name="GL_MAX_COMBINED_UNIFORM_BLOCKS"/>
      <enum name="GL_MAX_UNIFORM_BUFFER_BINDINGS"/>
      <enum name="GL_MAX_UNIFORM_BLOCK_SIZE"/>
      <enum name="GL_MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_COMBINED_GEOMETRY_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS"/>
      <enum name="GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT"/>
      <enum name="GL_ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH"/>
      <enum name="GL_ACTIVE_UNIFORM_BLOCKS"/>
      <enum name="GL_UNIFORM_TYPE"/>
      <enum name="GL_UNIFORM_SIZE"/>
      <enum name="GL_UNIFORM_NAME_LENGTH"/>
      <enum name="GL_UNIFORM_BLOCK_INDEX"/>
      <enum name="GL_UNIFORM_OFFSET"/>
      <enum name="GL_UNIFORM_ARRAY_STRIDE"/>
      <enum name="GL_UNIFORM_MATRIX_STRIDE"/>
      <enum name="GL_UNIFORM_IS_ROW_MAJOR"/>
      <enum name="GL_UNIFORM_BLOCK_BINDING"/>
      <enum name="GL_UNIFORM_BLOCK_DATA_SIZE"/>
      <enum name="GL_UNIFORM_BLOCK_NAME_LENGTH"/>
      <enum name="GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS"/>
      <enum name="GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES"/>
      <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER"/>
      <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_GEOMETRY_SHADER"/>
      <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER"/>
      <enum name="GL_INVALID_INDEX"/>
      <command name="glDrawArraysInstanced"/>
      <command name="glDrawElementsInstanced"/>
      <command name="glTexBuffer"/>
      <command name="glPrimitiveRestartIndex"/>
      <command name="glCopyBufferSubData"/>
      <command name="glGetUniformIndices"/>
      <command name="glGetActiveUniformsiv"/>
      <command name="glGetActiveUniformName"/>
      <command name="glGetUniformBlockIndex"/>
      <command name="glGetActiveUniformBlockiv"/>
      <command name="glGetActiveUniformBlockName"/>
      <command name="glUniformBlockBinding"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_3_2" number="3.2">
    <require>
      <enum name="GL_CONTEXT_CORE_PROFILE_BIT"/>
      <enum name="GL_CONTEXT_COMPATIBILITY_PROFILE_BIT"/>
      <enum name="GL_LINES_ADJACENCY"/>
      <enum name="GL_LINE_STRIP_ADJACENCY"/>
      <enum name="GL_TRIANGLES_ADJACENCY"/>
      <enum name="GL_TRIANGLE_STRIP_ADJACENCY"/>
      <enum name="GL_PROGRAM_POINT_SIZE"/>
      <enum name="GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS"/>
      <enum name="GL_FRAMEBUFFER_ATTACHMENT_LAYERED"/>
      <enum name="GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS"/>
      <enum name="GL_GEOMETRY_SHADER"/>
      <enum name="GL_GEOMETRY_VERTICES_OUT"/>
      <enum name="GL_GEOMETRY_INPUT_TYPE"/>
      <enum name="GL_GEOMETRY_OUTPUT_TYPE"/>
      <enum name="GL_MAX_GEOMETRY_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_GEOMETRY_OUTPUT_VERTICES"/>
      <enum name="GL_MAX_GEOMETRY_TOTAL_OUTPUT_COMPONENTS"/>
      <enum name="GL_MAX_VERTEX_OUTPUT_COMPONENTS"/>
      <enum name="GL_MAX_GEOMETRY_INPUT_COMPONENTS"/>
      <enum name="GL_MAX_GEOMETRY_OUTPUT_COMPONENTS"/>
      <enum name="GL_MAX_FRAGMENT_INPUT_COMPONENTS"/>
      <enum name="GL_CONTEXT_PROFILE_MASK"/>
      <enum name="GL_DEPTH_CLAMP"/>
      <enum name="GL_QUADS_FOLLOW_PROVOKING_VERTEX_CONVENTION"/>
      <enum name="GL_FIRST_VERTEX_CONVENTION"/>
      <enum name="GL_LAST_VERTEX_CONVENTION"/>
      <enum name="GL_PROVOKING_VERTEX"/>
      <enum name="GL_TEXTURE_CUBE_MAP_SEAMLESS"/>
      <enum name="GL_MAX_SERVER_WAIT_TIMEOUT"/>
      <enum name="GL_OBJECT_TYPE"/>
      <enum name="GL_SYNC_CONDITION"/>
      <enum name="GL_SYNC_STATUS"/>
      <enum name="GL_SYNC_FLAGS"/>
      <enum name="GL_SYNC_FENCE"/>
      <enum name="GL_SYNC_GPU_COMMANDS_COMPLETE"/>
      <enum name="GL_UNSIGNALED"/>
      <enum name="GL_SIGNALED"/>
      <enum name="GL_ALREADY_SIGNALED"/>
      <enum name="GL_TIMEOUT_EXPIRED"/>
      <enum name="GL_CONDITION_SATISFIED"/>
      <enum name="GL_WAIT_FAILED"/>
      <enum name="GL_TIMEOUT_IGNORED"/>
      <enum name="GL_SYNC_FLUSH_COMMANDS_BIT"/>
      <enum name="GL_SAMPLE_POSITION"/>
      <enum name="GL_SAMPLE_MASK"/>
      <enum name="GL_SAMPLE_MASK_VALUE"/>
      <enum name="GL_MAX_SAMPLE_MASK_WORDS"/>
      <enum name="GL_TEXTURE_2D_MULTISAMPLE"/>
      <enum name="GL_PROXY_TEXTURE_2D_MULTISAMPLE"/>
      <enum name="GL_TEXTURE_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_PROXY_TEXTURE_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_TEXTURE_BINDING_2D_MULTISAMPLE"/>
      <enum name="GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_TEXTURE_SAMPLES"/>
      <enum name="GL_TEXTURE_FIXED_SAMPLE_LOCATIONS"/>
      <enum name="GL_SAMPLER_2D_MULTISAMPLE"/>
      <enum name="GL_INT_SAMPLER_2D_MULTISAMPLE"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE"/>
      <enum name="GL_SAMPLER_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_INT_SAMPLER_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_MAX_COLOR_TEXTURE_SAMPLES"/>
      <enum name="GL_MAX_DEPTH_TEXTURE_SAMPLES"/>
      <enum name="GL_MAX_INTEGER_SAMPLES"/>
      <command name="glDrawElementsBaseVertex"/>
      <command name="glDrawRangeElementsBaseVertex"/>
      <command name="glDrawElementsInstancedBaseVertex"/>
      <command name="glMultiDrawElementsBaseVertex"/>
      <command name="glProvokingVertex"/>
      <command name="glFenceSync"/>
      <command name="glIsSync"/>
      <command name="glDeleteSync"/>
      <command name="glClientWaitSync"/>
      <command name="glWaitSync"/>
      <command name="glGetInteger64v"/>
      <command name="glGetSynciv"/>
      <command name="glGetInteger64i_v"/>
      <command name="glGetBufferParameteri64v"/>
      <command name="glFramebufferTexture"/>
      <command name="glTexImage2DMultisample"/>
      <command name="glTexImage3DMultisample"/>
      <command name="glGetMultisamplefv"/>
      <command name="glSampleMaski"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_3_3" number="3.3">
    <require>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_DIVISOR"/>
      <enum name="GL_SRC1_COLOR"/>
      <enum name="GL_ONE_MINUS_SRC1_COLOR"/>
      <enum name="GL_ONE_MINUS_SRC1_ALPHA"/>
      <enum name="GL_MAX_DUAL_SOURCE_DRAW_BUFFERS"/>
      <enum name="GL_ANY_SAMPLES_PASSED"/>
      <enum name="GL_SAMPLER_BINDING"/>
      <enum name="GL_RGB10_A2UI"/>
      <enum name="GL_TEXTURE_SWIZZLE_R"/>
      <enum name="GL_TEXTURE_SWIZZLE_G"/>
      <enum name="GL_TEXTURE_SWIZZLE_B"/>
      <enum name="GL_TEXTURE_SWIZZLE_A"/>
      <enum name="GL_TEXTURE_SWIZZLE_RGBA"/>
      <enum name="GL_TIME_ELAPSED"/>
      <enum name="GL_TIMESTAMP"/>
      <enum name="GL_INT_2_10_10_10_REV"/>
      <command name="glBindFragDataLocationIndexed"/>
      <command name="glGetFragDataIndex"/>
      <command name="glGenSamplers"/>
      <command name="glDeleteSamplers"/>
      <command name="glIsSampler"/>
      <command name="glBindSampler"/>
      <command name="glSamplerParameteri"/>
      <command name="glSamplerParameteriv"/>
      <command name="glSamplerParameterf"/>
      <command name="glSamplerParameterfv"/>
      <command name="glSamplerParameterIiv"/>
      <command name="glSamplerParameterIuiv"/>
      <command name="glGetSamplerParameteriv"/>
      <command name="glGetSamplerParameterIiv"/>
      <command name="glGetSamplerParameterfv"/>
      <command name="glGetSamplerParameterIuiv"/>
      <command name="glQueryCounter"/>
      <command name="glGetQueryObjecti64v"/>
      <command name="glGetQueryObjectui64v"/>
      <command name="glVertexAttribDivisor"/>
      <command name="glVertexAttribP1ui"/>
      <command name="glVertexAttribP1uiv"/>
      <command name="glVertexAttribP2ui"/>
      <command name="glVertexAttribP2uiv"/>
      <command name="glVertexAttribP3ui"/>
      <command name="glVertexAttribP3uiv"/>
      <command name="glVertexAttribP4ui"/>
      <command name="glVertexAttribP4uiv"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_4_0" number="4.0">
    <require>
      <enum name="GL_SAMPLE_SHADING"/>
      <enum name="GL_MIN_SAMPLE_SHADING_VALUE"/>
      <enum name="GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET"/>
      <enum name="GL_MAX_PROGRAM_TEXTURE_GATHER_OFFSET"/>
      <enum name="GL_TEXTURE_CUBE_MAP_ARRAY"/>
      <enum name="GL_TEXTURE_BINDING_CUBE_MAP_ARRAY"/>
      <enum name="GL_PROXY_TEXTURE_CUBE_MAP_ARRAY"/>
      <enum name="GL_SAMPLER_CUBE_MAP_ARRAY"/>
      <enum name="GL_SAMPLER_CUBE_MAP_ARRAY_SHADOW"/>
      <enum name="GL_INT_SAMPLER_CUBE_MAP_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY"/>
      <enum name="GL_DRAW_INDIRECT_BUFFER"/>
      <enum name="GL_DRAW_INDIRECT_BUFFER_BINDING"/>
      <enum name="GL_GEOMETRY_SHADER_INVOCATIONS"/>
      <enum name="GL_MAX_GEOMETRY_SHADER_INVOCATIONS"/>
      <enum name="GL_MIN_FRAGMENT_INTERPOLATION_OFFSET"/>
      <enum name="GL_MAX_FRAGMENT_INTERPOLATION_OFFSET"/>
      <enum name="GL_FRAGMENT_INTERPOLATION_OFFSET_BITS"/>
      <enum name="GL_MAX_VERTEX_STREAMS"/>
      <enum name="GL_DOUBLE_VEC2"/>
      <enum name="GL_DOUBLE_VEC3"/>
      <enum name="GL_DOUBLE_VEC4"/>
      <enum name="GL_DOUBLE_MAT2"/>
      <enum name="GL_DOUBLE_MAT3"/>
      <enum name="GL_DOUBLE_MAT4"/>
      <enum name="GL_DOUBLE_MAT2x3"/>
      <enum name="GL_DOUBLE_MAT2x4"/>
      <enum name="GL_DOUBLE_MAT3x2"/>
      <enum name="GL_DOUBLE_MAT3x4"/>
      <enum name="GL_DOUBLE_MAT4x2"/>
      <enum name="GL_DOUBLE_MAT4x3"/>
      <enum name="GL_ACTIVE_SUBROUTINES"/>
      <enum name="GL_ACTIVE_SUBROUTINE_UNIFORMS"/>
      <enum name="GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS"/>
      <enum name="GL_ACTIVE_SUBROUTINE_MAX_LENGTH"/>
      <enum name="GL_ACTIVE_SUBROUTINE_UNIFORM_MAX_LENGTH"/>
      <enum name="GL_MAX_SUBROUTINES"/>
      <enum name="GL_MAX_SUBROUTINE_UNIFORM_LOCATIONS"/>
      <enum name="GL_NUM_COMPATIBLE_SUBROUTINES"/>
      <enum name="GL_COMPATIBLE_SUBROUTINES"/>
      <enum name="GL_PATCHES"/>
      <enum name="GL_PATCH_VERTICES"/>
      <enum name="GL_PATCH_DEFAULT_INNER_LEVEL"/>
      <enum name="GL_PATCH_DEFAULT_OUTER_LEVEL"/>
      <enum name="GL_TESS_CONTROL_OUTPUT_VERTICES"/>
      <enum name="GL_TESS_GEN_MODE"/>
      <enum name="GL_TESS_GEN_SPACING"/>
      <enum name="GL_TESS_GEN_VERTEX_ORDER"/>
      <enum name="GL_TESS_GEN_POINT_MODE"/>
      <enum name="GL_ISOLINES"/>
      <enum name="GL_QUADS"/>
      <enum name="GL_FRACTIONAL_ODD"/>
      <enum name="GL_FRACTIONAL_EVEN"/>
      <enum name="GL_MAX_PATCH_VERTICES"/>
      <enum name="GL_MAX_TESS_GEN_LEVEL"/>
      <enum name="GL_MAX_TESS_CONTROL_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_TESS_EVALUATION_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS"/>
      <enum name="GL_MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS"/>
      <enum name="GL_MAX_TESS_CONTROL_OUTPUT_COMPONENTS"/>
      <enum name="GL_MAX_TESS_PATCH_COMPONENTS"/>
      <enum name="GL_MAX_TESS_CONTROL_TOTAL_OUTPUT_COMPONENTS"/>
      <enum name="GL_MAX_TESS_EVALUATION_OUTPUT_COMPONENTS"/>
      <enum name="GL_MAX_TESS_CONTROL_UNIFORM_BLOCKS"/>
      <enum name="GL_MAX_TESS_EVALUATION_UNIFORM_BLOCKS"/>
      <enum name="GL_MAX_TESS_CONTROL_INPUT_COMPONENTS"/>
      <enum name="GL_MAX_TESS_EVALUATION_INPUT_COMPONENTS"/>
      <enum name="GL_MAX_COMBINED_TESS_CONTROL_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_COMBINED_TESS_EVALUATION_UNIFORM_COMPONENTS"/>
      <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_TESS_CONTROL_SHADER"/>
      <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_TESS_EVALUATION_SHADER"/>
      <enum name="GL_TESS_EVALUATION_SHADER"/>
      <enum name="GL_TESS_CONTROL_SHADER"/>
      <enum name="GL_TRANSFORM_FEEDBACK"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_PAUSED"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_ACTIVE"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BINDING"/>
      <enum name="GL_MAX_TRANSFORM_FEEDBACK_BUFFERS"/>
      <command name="glMinSampleShading"/>
      <command name="glBlendEquationi"/>
      <command name="glBlendEquationSeparatei"/>
      <command name="glBlendFunci"/>
      <command name="glBlendFuncSeparatei"/>
      <command name="glDrawArraysIndirect"/>
      <command name="glDrawElementsIndirect"/>
      <command name="glUniform1d"/>
      <command name="glUniform2d"/>
      <command name="glUniform3d"/>
      <command name="glUniform4d"/>
      <command name="glUniform1dv"/>
      <command name="glUniform2dv"/>
      <command name="glUniform3dv"/>
      <command name="glUniform4dv"/>
      <command name="glUniformMatrix2dv"/>
      <command name="glUniformMatrix3dv"/>
      <command name="glUniformMatrix4dv"/>
      <command name="glUniformMatrix2x3dv"/>
      <command name="glUniformMatrix2x4dv"/>
      <command name="glUniformMatrix3x2dv"/>
      <command name="glUniformMatrix3x4dv"/>
      <command name="glUniformMatrix4x2dv"/>
      <command name="glUniformMatrix4x3dv"/>
      <command name="glGetUniformdv"/>
      <command name="glGetSubroutineUniformLocation"/>
      <command name="glGetSubroutineIndex"/>
      <command name="glGetActiveSubroutineUniformiv"/>
      <command name="glGetActiveSubroutineUniformName"/>
      <command name="glGetActiveSubroutineName"/>
      <command name="glUniformSubroutinesuiv"/>
      <command name="glGetUniformSubroutineuiv"/>
      <command name="glGetProgramStageiv"/>
      <command name="glPatchParameteri"/>
      <command name="glPatchParameterfv"/>
      <command name="glBindTransformFeedback"/>
      <command name="glDeleteTransformFeedbacks"/>
      <command name="glGenTransformFeedbacks"/>
      <command name="glIsTransformFeedback"/>
      <command name="glPauseTransformFeedback"/>
      <command name="glResumeTransformFeedback"/>
      <command name="glDrawTransformFeedback"/>
      <command name="glDrawTransformFeedbackStream"/>
      <command name="glBeginQueryIndexed"/>
      <command name="glEndQueryIndexed"/>
      <command name="glGetQueryIndexediv"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_4_1" number="4.1">
    <require>
      <enum name="GL_FIXED"/>
      <enum name="GL_IMPLEMENTATION_COLOR_READ_TYPE"/>
      <enum name="GL_IMPLEMENTATION_COLOR_READ_FORMAT"/>
      <enum name="GL_LOW_FLOAT"/>
      <enum name="GL_MEDIUM_FLOAT"/>
      <enum name="GL_HIGH_FLOAT"/>
      <enum name="GL_LOW_INT"/>
      <enum name="GL_MEDIUM_INT"/>
      <enum name="GL_HIGH_INT"/>
      <enum name="GL_SHADER_COMPILER"/>
      <enum name="GL_SHADER_BINARY_FORMATS"/>
      <enum name="GL_NUM_SHADER_BINARY_FORMATS"/>
      <enum name="GL_MAX_VERTEX_UNIFORM_VECTORS"/>
      <enum name="GL_MAX_VARYING_VECTORS"/>
      <enum name="GL_MAX_FRAGMENT_UNIFORM_VECTORS"/>
      <enum name="GL_RGB565"/>
      <enum name="GL_PROGRAM_BINARY_RETRIEVABLE_HINT"/>
      <enum name="GL_PROGRAM_BINARY_LENGTH"/>
      <enum name="GL_NUM_PROGRAM_BINARY_FORMATS"/>
      <enum name="GL_PROGRAM_BINARY_FORMATS"/>
      <enum name="GL_VERTEX_SHADER_BIT"/>
      <enum name="GL_FRAGMENT_SHADER_BIT"/>
      <enum name="GL_GEOMETRY_SHADER_BIT"/>
      <enum name="GL_TESS_CONTROL_SHADER_BIT"/>
      <enum name="GL_TESS_EVALUATION_SHADER_BIT"/>
      <enum name="GL_ALL_SHADER_BITS"/>
      <enum name="GL_PROGRAM_SEPARABLE"/>
      <enum name="GL_ACTIVE_PROGRAM"/>
      <enum name="GL_PROGRAM_PIPELINE_BINDING"/>
      <enum name="GL_MAX_VIEWPORTS"/>
      <enum name="GL_VIEWPORT_SUBPIXEL_BITS"/>
      <enum name="GL_VIEWPORT_BOUNDS_RANGE"/>
      <enum name="GL_LAYER_PROVOKING_VERTEX"/>
      <enum name="GL_VIEWPORT_INDEX_PROVOKING_VERTEX"/>
      <enum name="GL_UNDEFINED_VERTEX"/>
      <command name="glReleaseShaderCompiler"/>
      <command name="glShaderBinary"/>
      <command name="glGetShaderPrecisionFormat"/>
      <command name="glDepthRangef"/>
      <command name="glClearDepthf"/>
      <command name="glGetProgramBinary"/>
      <command name="glProgramBinary"/>
      <command name="glProgramParameteri"/>
      <command name="glUseProgramStages"/>
      <command name="glActiveShaderProgram"/>
      <command name="glCreateShaderProgramv"/>
      <command name="glBindProgramPipeline"/>
      <command name="glDeleteProgramPipelines"/>
      <command name="glGenProgramPipelines"/>
      <command name="glIsProgramPipeline"/>
      <command name="glGetProgramPipelineiv"/>
      <command name="glProgramUniform1i"/>
      <command name="glProgramUniform1iv"/>
      <command name="glProgramUniform1f"/>
      <command name="glProgramUniform1fv"/>
      <command name="glProgramUniform1d"/>
      <command name="glProgramUniform1dv"/>
      <command name="glProgramUniform1ui"/>
      <command name="glProgramUniform1uiv"/>
      <command name="glProgramUniform2i"/>
      <command name="glProgramUniform2iv"/>
      <command name="glProgramUniform2f"/>
      <command name="glProgramUniform2fv"/>
      <command name="glProgramUniform2d"/>
      <command name="glProgramUniform2dv"/>
      <command name="glProgramUniform2ui"/>
      <command name="glProgramUniform2uiv"/>
      <command name="glProgramUniform3i"/>
      <command name="glProgramUniform3iv"/>
      <command name="glProgramUniform3f"/>
      <command name="glProgramUniform3fv"/>
      <command name="glProgramUniform3d"/>
      <command name="glProgramUniform3dv"/>
      <command name="glProgramUniform3ui"/>
      <command name="glProgramUniform3uiv"/>
      <command name="glProgramUniform4i"/>
      <command name="glProgramUniform4iv"/>
      <command name="glProgramUniform4f"/>
      <command name="glProgramUniform4fv"/>
      <command name="glProgramUniform4d"/>
      <command name="glProgramUniform4dv"/>
      <command name="glProgramUniform4ui"/>
      <command name="glProgramUniform4uiv"/>
      <command name="glProgramUniformMatrix2fv"/>
      <command name="glProgramUniformMatrix3fv"/>
      <command name="glProgramUniformMatrix4fv"/>
      <command name="glProgramUniformMatrix2dv"/>
      <command name="glProgramUniformMatrix3dv"/>
      <command name="glProgramUniformMatrix4dv"/>
      <command name="glProgramUniformMatrix2x3fv"/>
      <command name="glProgramUniformMatrix3x2fv"/>
      <command name="glProgramUniformMatrix2x4fv"/>
      <command name="glProgramUniformMatrix4x2fv"/>
      <command name="glProgramUniformMatrix3x4fv"/>
      <command name="glProgramUniformMatrix4x3fv"/>
      <command name="glProgramUniformMatrix2x3dv"/>
      <command name="glProgramUniformMatrix3x2dv"/>
      <command name="glProgramUniformMatrix2x4dv"/>
      <command name="glProgramUniformMatrix4x2dv"/>
      <command name="glProgramUniformMatrix3x4dv"/>
      <command name="glProgramUniformMatrix4x3dv"/>
      <command name="glValidateProgramPipeline"/>
      <command name="glGetProgramPipelineInfoLog"/>
      <command name="glVertexAttribL1d"/>
      <command name="glVertexAttribL2d"/>
      <command name="glVertexAttribL3d"/>
      <command name="glVertexAttribL4d"/>
      <command name="glVertexAttribL1dv"/>
      <command name="glVertexAttribL2dv"/>
      <command name="glVertexAttribL3dv"/>
      <command name="glVertexAttribL4dv"/>
      <command name="glVertexAttribLPointer"/>
      <command name="glGetVertexAttribLdv"/>
      <command name="glViewportArrayv"/>
      <command name="glViewportIndexedf"/>
      <command name="glViewportIndexedfv"/>
      <command name="glScissorArrayv"/>
      <command name="glScissorIndexed"/>
      <command name="glScissorIndexedv"/>
      <command name="glDepthRangeArrayv"/>
      <command name="glDepthRangeIndexed"/>
      <command name="glGetFloati_v"/>
      <command name="glGetDoublei_v"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_4_2" number="4.2">
    <require>
      <enum name="GL_COPY_READ_BUFFER_BINDING"/>
      <enum name="GL_COPY_WRITE_BUFFER_BINDING"/>
      <enum name="GL_TRANSFORM_FEEDBACK_ACTIVE"/>
      <enum name="GL_TRANSFORM_FEEDBACK_PAUSED"/>
      <enum name="GL_UNPACK_COMPRESSED_BLOCK_WIDTH"/>
      <enum name="GL_UNPACK_COMPRESSED_BLOCK_HEIGHT"/>
      <enum name="GL_UNPACK_COMPRESSED_BLOCK_DEPTH"/>
      <enum name="GL_UNPACK_COMPRESSED_BLOCK_SIZE"/>
      <enum name="GL_PACK_COMPRESSED_BLOCK_WIDTH"/>
      <enum name="GL_PACK_COMPRESSED_BLOCK_HEIGHT"/>
      <enum name="GL_PACK_COMPRESSED_BLOCK_DEPTH"/>
      <enum name="GL_PACK_COMPRESSED_BLOCK_SIZE"/>
      <enum name="GL_NUM_SAMPLE_COUNTS"/>
      <enum name="GL_MIN_MAP_BUFFER_ALIGNMENT"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_BINDING"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_START"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_SIZE"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_DATA_SIZE"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_ACTIVE_ATOMIC_COUNTERS"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_ACTIVE_ATOMIC_COUNTER_INDICES"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_VERTEX_SHADER"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_TESS_CONTROL_SHADER"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_TESS_EVALUATION_SHADER"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_GEOMETRY_SHADER"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_FRAGMENT_SHADER"/>
      <enum name="GL_MAX_VERTEX_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_MAX_TESS_CONTROL_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_MAX_TESS_EVALUATION_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_MAX_GEOMETRY_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_MAX_FRAGMENT_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_MAX_COMBINED_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_MAX_VERTEX_ATOMIC_COUNTERS"/>
      <enum name="GL_MAX_TESS_CONTROL_ATOMIC_COUNTERS"/>
      <enum name="GL_MAX_TESS_EVALUATION_ATOMIC_COUNTERS"/>
      <enum name="GL_MAX_GEOMETRY_ATOMIC_COUNTERS"/>
      <enum name="GL_MAX_FRAGMENT_ATOMIC_COUNTERS"/>
      <enum name="GL_MAX_COMBINED_ATOMIC_COUNTERS"/>
      <enum name="GL_MAX_ATOMIC_COUNTER_BUFFER_SIZE"/>
      <enum name="GL_MAX_ATOMIC_COUNTER_BUFFER_BINDINGS"/>
      <enum name="GL_ACTIVE_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_UNIFORM_ATOMIC_COUNTER_BUFFER_INDEX"/>
      <enum name="GL_UNSIGNED_INT_ATOMIC_COUNTER"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT"/>
      <enum name="GL_ELEMENT_ARRAY_BARRIER_BIT"/>
      <enum name="GL_UNIFORM_BARRIER_BIT"/>
      <enum name="GL_TEXTURE_FETCH_BARRIER_BIT"/>
      <enum name="GL_SHADER_IMAGE_ACCESS_BARRIER_BIT"/>
      <enum name="GL_COMMAND_BARRIER_BIT"/>
      <enum name="GL_PIXEL_BUFFER_BARRIER_BIT"/>
      <enum name="GL_TEXTURE_UPDATE_BARRIER_BIT"/>
      <enum name="GL_BUFFER_UPDATE_BARRIER_BIT"/>
      <enum name="GL_FRAMEBUFFER_BARRIER_BIT"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BARRIER_BIT"/>
      <enum name="GL_ATOMIC_COUNTER_BARRIER_BIT"/>
      <enum name="GL_ALL_BARRIER_BITS"/>
      <enum name="GL_MAX_IMAGE_UNITS"/>
      <enum name="GL_MAX_COMBINED_IMAGE_UNITS_AND_FRAGMENT_OUTPUTS"/>
      <enum name="GL_IMAGE_BINDING_NAME"/>
      <enum name="GL_IMAGE_BINDING_LEVEL"/>
      <enum name="GL_IMAGE_BINDING_LAYERED"/>
      <enum name="GL_IMAGE_BINDING_LAYER"/>
      <enum name="GL_IMAGE_BINDING_ACCESS"/>
      <enum name="GL_IMAGE_1D"/>
      <enum name="GL_IMAGE_2D"/>
      <enum name="GL_IMAGE_3D"/>
      <enum name="GL_IMAGE_2D_RECT"/>
      <enum name="GL_IMAGE_CUBE"/>
      <enum name="GL_IMAGE_BUFFER"/>
      <enum name="GL_IMAGE_1D_ARRAY"/>
      <enum name="GL_IMAGE_2D_ARRAY"/>
      <enum name="GL_IMAGE_CUBE_MAP_ARRAY"/>
      <enum name="GL_IMAGE_2D_MULTISAMPLE"/>
      <enum name="GL_IMAGE_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_INT_IMAGE_1D"/>
      <enum name="GL_INT_IMAGE_2D"/>
      <enum name="GL_INT_IMAGE_3D"/>
      <enum name="GL_INT_IMAGE_2D_RECT"/>
      <enum name="GL_INT_IMAGE_CUBE"/>
      <enum name="GL_INT_IMAGE_BUFFER"/>
      <enum name="GL_INT_IMAGE_1D_ARRAY"/>
      <enum name="GL_INT_IMAGE_2D_ARRAY"/>
      <enum name="GL_INT_IMAGE_CUBE_MAP_ARRAY"/>
      <enum name="GL_INT_IMAGE_2D_MULTISAMPLE"/>
      <enum name="GL_INT_IMAGE_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_1D"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_2D"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_3D"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_2D_RECT"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_CUBE"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_BUFFER"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_1D_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_2D_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_CUBE_MAP_ARRAY"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE"/>
      <enum name="GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY"/>
      <enum name="GL_MAX_IMAGE_SAMPLES"/>
      <enum name="GL_IMAGE_BINDING_FORMAT"/>
      <enum name="GL_IMAGE_FORMAT_COMPATIBILITY_TYPE"/>
      <enum name="GL_IMAGE_FORMAT_COMPATIBILITY_BY_SIZE"/>
      <enum name="GL_IMAGE_FORMAT_COMPATIBILITY_BY_CLASS"/>
      <enum name="GL_MAX_VERTEX_IMAGE_UNIFORMS"/>
      <enum name="GL_MAX_TESS_CONTROL_IMAGE_UNIFORMS"/>
      <enum name="GL_MAX_TESS_EVALUATION_IMAGE_UNIFORMS"/>
      <enum name="GL_MAX_GEOMETRY_IMAGE_UNIFORMS"/>
      <enum name="GL_MAX_FRAGMENT_IMAGE_UNIFORMS"/>
      <enum name="GL_MAX_COMBINED_IMAGE_UNIFORMS"/>
      <enum name="GL_COMPRESSED_RGBA_BPTC_UNORM"/>
      <enum name="GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM"/>
      <enum name="GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT"/>
      <enum name="GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT"/>
      <enum name="GL_TEXTURE_IMMUTABLE_FORMAT"/>
      <command name="glDrawArraysInstancedBaseInstance"/>
      <command name="glDrawElementsInstancedBaseInstance"/>
      <command name="glDrawElementsInstancedBaseVertexBaseInstance"/>
      <command name="glGetInternalformativ"/>
      <command name="glGetActiveAtomicCounterBufferiv"/>
      <command name="glBindImageTexture"/>
      <command name="glMemoryBarrier"/>
      <command name="glTexStorage1D"/>
      <command name="glTexStorage2D"/>
      <command name="glTexStorage3D"/>
      <command name="glDrawTransformFeedbackInstanced"/>
      <command name="glDrawTransformFeedbackStreamInstanced"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_4_3" number="4.3">
    <require>
      <enum name="GL_NUM_SHADING_LANGUAGE_VERSIONS"/>
      <enum name="GL_VERTEX_ATTRIB_ARRAY_LONG"/>
      <enum name="GL_COMPRESSED_RGB8_ETC2"/>
      <enum name="GL_COMPRESSED_SRGB8_ETC2"/>
      <enum name="GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2"/>
      <enum name="GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2"/>
      <enum name="GL_COMPRESSED_RGBA8_ETC2_EAC"/>
      <enum name="GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC"/>
      <enum name="GL_COMPRESSED_R11_EAC"/>
      <enum name="GL_COMPRESSED_SIGNED_R11_EAC"/>
      <enum name="GL_COMPRESSED_RG11_EAC"/>
      <enum name="GL_COMPRESSED_SIGNED_RG11_EAC"/>
      <enum name="GL_PRIMITIVE_RESTART_FIXED_INDEX"/>
      <enum name="GL_ANY_SAMPLES_PASSED_CONSERVATIVE"/>
      <enum name="GL_MAX_ELEMENT_INDEX"/>
      <enum name="GL_COMPUTE_SHADER"/>
      <enum name="GL_MAX_COMPUTE_UNIFORM_BLOCKS"/>
      <enum name="GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS"/>
      <enum name="GL_MAX_COMPUTE_IMAGE_UNIFORMS"/>
      <enum name="GL_MAX_COMPUTE_SHARED_MEMORY_SIZE"/>
      <enum name="GL_MAX_COMPUTE_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_COMPUTE_ATOMIC_COUNTER_BUFFERS"/>
      <enum name="GL_MAX_COMPUTE_ATOMIC_COUNTERS"/>
      <enum name="GL_MAX_COMBINED_COMPUTE_UNIFORM_COMPONENTS"/>
      <enum name="GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS"/>
      <enum name="GL_MAX_COMPUTE_WORK_GROUP_COUNT"/>
      <enum name="GL_MAX_COMPUTE_WORK_GROUP_SIZE"/>
      <enum name="GL_COMPUTE_WORK_GROUP_SIZE"/>
      <enum name="GL_UNIFORM_BLOCK_REFERENCED_BY_COMPUTE_SHADER"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_REFERENCED_BY_COMPUTE_SHADER"/>
      <enum name="GL_DISPATCH_INDIRECT_BUFFER"/>
      <enum name="GL_DISPATCH_INDIRECT_BUFFER_BINDING"/>
      <enum name="GL_COMPUTE_SHADER_BIT"/>
      <enum name="GL_DEBUG_OUTPUT_SYNCHRONOUS"/>
      <enum name="GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH"/>
      <enum name="GL_DEBUG_CALLBACK_FUNCTION"/>
      <enum name="GL_DEBUG_CALLBACK_USER_PARAM"/>
      <enum name="GL_DEBUG_SOURCE_API"/>
      <enum name="GL_DEBUG_SOURCE_WINDOW_SYSTEM"/>
      <enum name="GL_DEBUG_SOURCE_SHADER_COMPILER"/>
      <enum name="GL_DEBUG_SOURCE_THIRD_PARTY"/>
      <enum name="GL_DEBUG_SOURCE_APPLICATION"/>
      <enum name="GL_DEBUG_SOURCE_OTHER"/>
      <enum name="GL_DEBUG_TYPE_ERROR"/>
      <enum name="GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR"/>
      <enum name="GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR"/>
      <enum name="GL_DEBUG_TYPE_PORTABILITY"/>
      <enum name="GL_DEBUG_TYPE_PERFORMANCE"/>
      <enum name="GL_DEBUG_TYPE_OTHER"/>
      <enum name="GL_MAX_DEBUG_MESSAGE_LENGTH"/>
      <enum name="GL_MAX_DEBUG_LOGGED_MESSAGES"/>
      <enum name="GL_DEBUG_LOGGED_MESSAGES"/>
      <enum name="GL_DEBUG_SEVERITY_HIGH"/>
      <enum name="GL_DEBUG_SEVERITY_MEDIUM"/>
      <enum name="GL_DEBUG_SEVERITY_LOW"/>
      <enum name="GL_DEBUG_TYPE_MARKER"/>
      <enum name="GL_DEBUG_TYPE_PUSH_GROUP"/>
      <enum name="GL_DEBUG_TYPE_POP_GROUP"/>
      <enum name="GL_DEBUG_SEVERITY_NOTIFICATION"/>
      <enum name="GL_MAX_DEBUG_GROUP_STACK_DEPTH"/>
      <enum name="GL_DEBUG_GROUP_STACK_DEPTH"/>
      <enum name="GL_BUFFER"/>
      <enum name="GL_SHADER"/>
      <enum name="GL_PROGRAM"/>
      <enum name="GL_VERTEX_ARRAY"/>
      <enum name="GL_QUERY"/>
      <enum name="GL_PROGRAM_PIPELINE"/>
      <enum name="GL_SAMPLER"/>
      <enum name="GL_MAX_LABEL_LENGTH"/>
      <enum name="GL_DEBUG_OUTPUT"/>
      <enum name="GL_CONTEXT_FLAG_DEBUG_BIT"/>
      <enum name="GL_MAX_UNIFORM_LOCATIONS"/>
      <enum name="GL_FRAMEBUFFER_DEFAULT_WIDTH"/>
      <enum name="GL_FRAMEBUFFER_DEFAULT_HEIGHT"/>
      <enum name="GL_FRAMEBUFFER_DEFAULT_LAYERS"/>
      <enum name="GL_FRAMEBUFFER_DEFAULT_SAMPLES"/>
      <enum name="GL_FRAMEBUFFER_DEFAULT_FIXED_SAMPLE_LOCATIONS"/>
      <enum name="GL_MAX_FRAMEBUFFER_WIDTH"/>
      <enum name="GL_MAX_FRAMEBUFFER_HEIGHT"/>
      <enum name="GL_MAX_FRAMEBUFFER_LAYERS"/>
      <enum name="GL_MAX_FRAMEBUFFER_SAMPLES"/>
      <enum name="GL_INTERNALFORMAT_SUPPORTED"/>
      <enum name="GL_INTERNALFORMAT_PREFERRED"/>
      <enum name="GL_INTERNALFORMAT_RED_SIZE"/>
      <enum name="GL_INTERNALFORMAT_GREEN_SIZE"/>
      <enum name="GL_INTERNALFORMAT_BLUE_SIZE"/>
      <enum name="GL_INTERNALFORMAT_ALPHA_SIZE"/>
      <enum name="GL_INTERNALFORMAT_DEPTH_SIZE"/>
      <enum name="GL_INTERNALFORMAT_STENCIL_SIZE"/>
      <enum name="GL_INTERNALFORMAT_SHARED_SIZE"/>
      <enum name="GL_INTERNALFORMAT_RED_TYPE"/>
      <enum name="GL_INTERNALFORMAT_GREEN_TYPE"/>
      <enum name="GL_INTERNALFORMAT_BLUE_TYPE"/>
      <enum name="GL_INTERNALFORMAT_ALPHA_TYPE"/>
      <enum name="GL_INTERNALFORMAT_DEPTH_TYPE"/>
      <enum name="GL_INTERNALFORMAT_STENCIL_TYPE"/>
      <enum name="GL_MAX_WIDTH"/>
      <enum name="GL_MAX_HEIGHT"/>
      <enum name="GL_MAX_DEPTH"/>
      <enum name="GL_MAX_LAYERS"/>
      <enum name="GL_MAX_COMBINED_DIMENSIONS"/>
      <enum name="GL_COLOR_COMPONENTS"/>
      <enum name="GL_DEPTH_COMPONENTS"/>
      <enum name="GL_STENCIL_COMPONENTS"/>
      <enum name="GL_COLOR_RENDERABLE"/>
      <enum name="GL_DEPTH_RENDERABLE"/>
      <enum name="GL_STENCIL_RENDERABLE"/>
      <enum name="GL_FRAMEBUFFER_RENDERABLE"/>
      <enum name="GL_FRAMEBUFFER_RENDERABLE_LAYERED"/>
      <enum name="GL_FRAMEBUFFER_BLEND"/>
      <enum name="GL_READ_PIXELS"/>
      <enum name="GL_READ_PIXELS_FORMAT"/>
      <enum name="GL_READ_PIXELS_TYPE"/>
      <enum name="GL_TEXTURE_IMAGE_FORMAT"/>
      <enum name="GL_TEXTURE_IMAGE_TYPE"/>
      <enum name="GL_GET_TEXTURE_IMAGE_FORMAT"/>
      <enum name="GL_GET_TEXTURE_IMAGE_TYPE"/>
      <enum name="GL_MIPMAP"/>
      <enum name="GL_MANUAL_GENERATE_MIPMAP"/>
      <enum name="GL_AUTO_GENERATE_MIPMAP"/>
      <enum name="GL_COLOR_ENCODING"/>
      <enum name="GL_SRGB_READ"/>
      <enum name="GL_SRGB_WRITE"/>
      <enum name="GL_FILTER"/>
      <enum name="GL_VERTEX_TEXTURE"/>
      <enum name="GL_TESS_CONTROL_TEXTURE"/>
      <enum name="GL_TESS_EVALUATION_TEXTURE"/>
      <enum name="GL_GEOMETRY_TEXTURE"/>
      <enum name="GL_FRAGMENT_TEXTURE"/>
      <enum name="GL_COMPUTE_TEXTURE"/>
      <enum name="GL_TEXTURE_SHADOW"/>
      <enum name="GL_TEXTURE_GATHER"/>
      <enum name="GL_TEXTURE_GATHER_SHADOW"/>
      <enum name="GL_SHADER_IMAGE_LOAD"/>
      <enum name="GL_SHADER_IMAGE_STORE"/>
      <enum name="GL_SHADER_IMAGE_ATOMIC"/>
      <enum name="GL_IMAGE_TEXEL_SIZE"/>
      <enum name="GL_IMAGE_COMPATIBILITY_CLASS"/>
      <enum name="GL_IMAGE_PIXEL_FORMAT"/>
      <enum name="GL_IMAGE_PIXEL_TYPE"/>
      <enum name="GL_SIMULTANEOUS_TEXTURE_AND_DEPTH_TEST"/>
      <enum name="GL_SIMULTANEOUS_TEXTURE_AND_STENCIL_TEST"/>
      <enum name="GL_SIMULTANEOUS_TEXTURE_AND_DEPTH_WRITE"/>
      <enum name="GL_SIMULTANEOUS_TEXTURE_AND_STENCIL_WRITE"/>
      <enum name="GL_TEXTURE_COMPRESSED_BLOCK_WIDTH"/>
      <enum name="GL_TEXTURE_COMPRESSED_BLOCK_HEIGHT"/>
      <enum name="GL_TEXTURE_COMPRESSED_BLOCK_SIZE"/>
      <enum name="GL_CLEAR_BUFFER"/>
      <enum name="GL_TEXTURE_VIEW"/>
      <enum name="GL_VIEW_COMPATIBILITY_CLASS"/>
      <enum name="GL_FULL_SUPPORT"/>
      <enum name="GL_CAVEAT_SUPPORT"/>
      <enum name="GL_IMAGE_CLASS_4_X_32"/>
      <enum name="GL_IMAGE_CLASS_2_X_32"/>
      <enum name="GL_IMAGE_CLASS_1_X_32"/>
      <enum name="GL_IMAGE_CLASS_4_X_16"/>
      <enum name="GL_IMAGE_CLASS_2_X_16"/>
      <enum name="GL_IMAGE_CLASS_1_X_16"/>
      <enum name="GL_IMAGE_CLASS_4_X_8"/>
      <enum name="GL_IMAGE_CLASS_2_X_8"/>
      <enum name="GL_IMAGE_CLASS_1_X_8"/>
      <enum name="GL_IMAGE_CLASS_11_11_10"/>
      <enum name="GL_IMAGE_CLASS_10_10_10_2"/>
      <enum name="GL_VIEW_CLASS_128_BITS"/>
      <enum name="GL_VIEW_CLASS_96_BITS"/>
      <enum name="GL_VIEW_CLASS_64_BITS"/>
      <enum name="GL_VIEW_CLASS_48_BITS"/>
      <enum name="GL_VIEW_CLASS_32_BITS"/>
      <enum name="GL_VIEW_CLASS_24_BITS"/>
      <enum name="GL_VIEW_CLASS_16_BITS"/>
      <enum name="GL_VIEW_CLASS_8_BITS"/>
      <enum name="GL_VIEW_CLASS_S3TC_DXT1_RGB"/>
      <enum name="GL_VIEW_CLASS_S3TC_DXT1_RGBA"/>
      <enum name="GL_VIEW_CLASS_S3TC_DXT3_RGBA"/>
      <enum name="GL_VIEW_CLASS_S3TC_DXT5_RGBA"/>
      <enum name="GL_VIEW_CLASS_RGTC1_RED"/>
      <enum name="GL_VIEW_CLASS_RGTC2_RG"/>
      <enum name="GL_VIEW_CLASS_BPTC_UNORM"/>
      <enum name="GL_VIEW_CLASS_BPTC_FLOAT"/>
      <enum name="GL_UNIFORM"/>
      <enum name="GL_UNIFORM_BLOCK"/>
      <enum name="GL_PROGRAM_INPUT"/>
      <enum name="GL_PROGRAM_OUTPUT"/>
      <enum name="GL_BUFFER_VARIABLE"/>
      <enum name="GL_SHADER_STORAGE_BLOCK"/>
      <enum name="GL_VERTEX_SUBROUTINE"/>
      <enum name="GL_TESS_CONTROL_SUBROUTINE"/>
      <enum name="GL_TESS_EVALUATION_SUBROUTINE"/>
      <enum name="GL_GEOMETRY_SUBROUTINE"/>
      <enum name="GL_FRAGMENT_SUBROUTINE"/>
      <enum name="GL_COMPUTE_SUBROUTINE"/>
      <enum name="GL_VERTEX_SUBROUTINE_UNIFORM"/>
      <enum name="GL_TESS_CONTROL_SUBROUTINE_UNIFORM"/>
      <enum name="GL_TESS_EVALUATION_SUBROUTINE_UNIFORM"/>
      <enum name="GL_GEOMETRY_SUBROUTINE_UNIFORM"/>
      <enum name="GL_FRAGMENT_SUBROUTINE_UNIFORM"/>
      <enum name="GL_COMPUTE_SUBROUTINE_UNIFORM"/>
      <enum name="GL_TRANSFORM_FEEDBACK_VARYING"/>
      <enum name="GL_ACTIVE_RESOURCES"/>
      <enum name="GL_MAX_NAME_LENGTH"/>
      <enum name="GL_MAX_NUM_ACTIVE_VARIABLES"/>
      <enum name="GL_MAX_NUM_COMPATIBLE_SUBROUTINES"/>
      <enum name="GL_NAME_LENGTH"/>
      <enum name="GL_TYPE"/>
      <enum name="GL_ARRAY_SIZE"/>
      <enum name="GL_OFFSET"/>
      <enum name="GL_BLOCK_INDEX"/>
      <enum name="GL_ARRAY_STRIDE"/>
      <enum name="GL_MATRIX_STRIDE"/>
      <enum name="GL_IS_ROW_MAJOR"/>
      <enum name="GL_ATOMIC_COUNTER_BUFFER_INDEX"/>
      <enum name="GL_BUFFER_BINDING"/>
      <enum name="GL_BUFFER_DATA_SIZE"/>
      <enum name="GL_NUM_ACTIVE_VARIABLES"/>
      <enum name="GL_ACTIVE_VARIABLES"/>
      <enum name="GL_REFERENCED_BY_VERTEX_SHADER"/>
      <enum name="GL_REFERENCED_BY_TESS_CONTROL_SHADER"/>
      <enum name="GL_REFERENCED_BY_TESS_EVALUATION_SHADER"/>
      <enum name="GL_REFERENCED_BY_GEOMETRY_SHADER"/>
      <enum name="GL_REFERENCED_BY_FRAGMENT_SHADER"/>
      <enum name="GL_REFERENCED_BY_COMPUTE_SHADER"/>
      <enum name="GL_TOP_LEVEL_ARRAY_SIZE"/>
      <enum name="GL_TOP_LEVEL_ARRAY_STRIDE"/>
      <enum name="GL_LOCATION"/>
      <enum name="GL_LOCATION_INDEX"/>
      <enum name="GL_IS_PER_PATCH"/>
      <enum name="GL_SHADER_STORAGE_BUFFER"/>
      <enum name="GL_SHADER_STORAGE_BUFFER_BINDING"/>
      <enum name="GL_SHADER_STORAGE_BUFFER_START"/>
      <enum name="GL_SHADER_STORAGE_BUFFER_SIZE"/>
      <enum name="GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS"/>
      <enum name="GL_MAX_GEOMETRY_SHADER_STORAGE_BLOCKS"/>
      <enum name="GL_MAX_TESS_CONTROL_SHADER_STORAGE_BLOCKS"/>
      <enum name="GL_MAX_TESS_EVALUATION_SHADER_STORAGE_BLOCKS"/>
      <enum name="GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS"/>
      <enum name="GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS"/>
      <enum name="GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS"/>
      <enum name="GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS"/>
      <enum name="GL_MAX_SHADER_STORAGE_BLOCK_SIZE"/>
      <enum name="GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT"/>
      <enum name="GL_SHADER_STORAGE_BARRIER_BIT"/>
      <enum name="GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES"/>
      <enum name="GL_DEPTH_STENCIL_TEXTURE_MODE"/>
      <enum name="GL_TEXTURE_BUFFER_OFFSET"/>
      <enum name="GL_TEXTURE_BUFFER_SIZE"/>
      <enum name="GL_TEXTURE_BUFFER_OFFSET_ALIGNMENT"/>
      <enum name="GL_TEXTURE_VIEW_MIN_LEVEL"/>
      <enum name="GL_TEXTURE_VIEW_NUM_LEVELS"/>
      <enum name="GL_TEXTURE_VIEW_MIN_LAYER"/>
      <enum name="GL_TEXTURE_VIEW_NUM_LAYERS"/>
      <enum name="GL_TEXTURE_IMMUTABLE_LEVELS"/>
      <enum name="GL_VERTEX_ATTRIB_BINDING"/>
      <enum name="GL_VERTEX_ATTRIB_RELATIVE_OFFSET"/>
      <enum name="GL_VERTEX_BINDING_DIVISOR"/>
      <enum name="GL_VERTEX_BINDING_OFFSET"/>
      <enum name="GL_VERTEX_BINDING_STRIDE"/>
      <enum name="GL_MAX_VERTEX_ATTRIB_RELATIVE_OFFSET"/>
      <enum name="GL_MAX_VERTEX_ATTRIB_BINDINGS"/>
      <enum name="GL_VERTEX_BINDING_BUFFER"/>
      <enum name="GL_STACK_UNDERFLOW"/>
      <enum name="GL_STACK_OVERFLOW"/>
      <command name="glClearBufferData"/>
      <command name="glClearBufferSubData"/>
      <command name="glDispatchCompute"/>
      <command name="glDispatchComputeIndirect"/>
      <command name="glCopyImageSubData"/>
      <command name="glFramebufferParameteri"/>
      <command name="glGetFramebufferParameteriv"/>
      <command name="glGetInternalformati64v"/>
      <command name="glInvalidateTexSubImage"/>
      <command name="glInvalidateTexImage"/>
      <command name="glInvalidateBufferSubData"/>
      <command name="glInvalidateBufferData"/>
      <command name="glInvalidateFramebuffer"/>
      <command name="glInvalidateSubFramebuffer"/>
      <command name="glMultiDrawArraysIndirect"/>
      <command name="glMultiDrawElementsIndirect"/>
      <command name="glGetProgramInterfaceiv"/>
      <command name="glGetProgramResourceIndex"/>
      <command name="glGetProgramResourceName"/>
      <command name="glGetProgramResourceiv"/>
      <command name="glGetProgramResourceLocation"/>
      <command name="glGetProgramResourceLocationIndex"/>
      <command name="glShaderStorageBlockBinding"/>
      <command name="glTexBufferRange"/>
      <command name="glTexStorage2DMultisample"/>
      <command name="glTexStorage3DMultisample"/>
      <command name="glTextureView"/>
      <command name="glBindVertexBuffer"/>
      <command name="glVertexAttribFormat"/>
      <command name="glVertexAttribIFormat"/>
      <command name="glVertexAttribLFormat"/>
      <command name="glVertexAttribBinding"/>
      <command name="glVertexBindingDivisor"/>
      <command name="glDebugMessageControl"/>
      <command name="glDebugMessageInsert"/>
      <command name="glDebugMessageCallback"/>
      <command name="glGetDebugMessageLog"/>
      <command name="glPushDebugGroup"/>
      <command name="glPopDebugGroup"/>
      <command name="glObjectLabel"/>
      <command name="glGetObjectLabel"/>
      <command name="glObjectPtrLabel"/>
      <command name="glGetObjectPtrLabel"/>
      <command name="glGetPointerv"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_4_4" number="4.4">
    <require>
      <enum name="GL_MAX_VERTEX_ATTRIB_STRIDE"/>
      <enum name="GL_PRIMITIVE_RESTART_FOR_PATCHES_SUPPORTED"/>
      <enum name="GL_TEXTURE_BUFFER_BINDING"/>
      <enum name="GL_MAP_PERSISTENT_BIT"/>
      <enum name="GL_MAP_COHERENT_BIT"/>
      <enum name="GL_DYNAMIC_STORAGE_BIT"/>
      <enum name="GL_CLIENT_STORAGE_BIT"/>
      <enum name="GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT"/>
      <enum name="GL_BUFFER_IMMUTABLE_STORAGE"/>
      <enum name="GL_BUFFER_STORAGE_FLAGS"/>
      <enum name="GL_CLEAR_TEXTURE"/>
      <enum name="GL_LOCATION_COMPONENT"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_INDEX"/>
      <enum name="GL_TRANSFORM_FEEDBACK_BUFFER_STRIDE"/>
      <enum name="GL_QUERY_BUFFER"/>
      <enum name="GL_QUERY_BUFFER_BARRIER_BIT"/>
      <enum name="GL_QUERY_BUFFER_BINDING"/>
      <enum name="GL_QUERY_RESULT_NO_WAIT"/>
      <enum name="GL_MIRROR_CLAMP_TO_EDGE"/>
      <command name="glBufferStorage"/>
      <command name="glClearTexImage"/>
      <command name="glClearTexSubImage"/>
      <command name="glBindBuffersBase"/>
      <command name="glBindBuffersRange"/>
      <command name="glBindTextures"/>
      <command name="glBindSamplers"/>
      <command name="glBindImageTextures"/>
      <command name="glBindVertexBuffers"/>
    </require>
  </feature>
  <feature api="gl" name="GL_VERSION_4_5" number="4.5">
    <require>
      <enum name="GL_CONTEXT_LOST"/>
      <enum name="GL_NEGATIVE_ONE_TO_ONE"/>
      <enum name="GL_ZERO_TO_ONE"/>
      <enum name="GL_CLIP_ORIGIN"/>
      <enum name="GL_CLIP_DEPTH_MODE"/>
      <enum name="GL_QUERY_WAIT_INVERTED"/>
      <enum name="GL_QUERY_NO_WAIT_INVERTED"/>
      <enum name="GL_QUERY_BY_REGION_WAIT_INVERTED"/>
      <enum name="GL_QUERY_BY_REGION_NO_WAIT_INVERTED"/>
      <enum name="GL_MAX_CULL_DISTANCES"/>
      <enum name="GL_MAX_COMBINED_CLIP_AND_CULL_DISTANCES"/>
      <enum name="GL_TEXTURE_TARGET"/>
      <enum name="GL_QUERY_TARGET"/>
      <enum name="GL_GUILTY_CONTEXT_RESET"/>
      <enum name="GL_INNOCENT_CONTEXT_RESET"/>
      <enum name="GL_UNKNOWN_CONTEXT_RESET"/>
      <enum name="GL_RESET_NOTIFICATION_STRATEGY"/>
      <enum name="GL_LOSE_CONTEXT_ON_RESET"/>
      <enum name="GL_NO_RESET_NOTIFICATION"/>
      <enum name="GL_CONTEXT_FLAG_ROBUST_ACCESS_BIT"/>
      <enum name="GL_CONTEXT_RELEASE_BEHAVIOR"/>
      <enum name="GL_CONTEXT_RELEASE_BEHAVIOR_FLUSH"/>
      <command name="glClipControl"/>
      <command name="glCreateTransformFeedbacks"/>
      <command name="glTransformFeedbackBufferBase"/>
      <command name="glTransformFeedbackBufferRange"/>
      <command name="glGetTransformFeedbackiv"/>
      <command name="glGetTransformFeedbacki_v"/>
      <command name="glGetTransformFeedbacki64_v"/>
      <command name="glCreateBuffers"/>
      <command name="glNamedBufferStorage"/>
      <command name="glNamedBufferData"/>
      <command name="glNamedBufferSubData"/>
      <command name="glCopyNamedBufferSubData"/>
      <command name="glClearNamedBufferData"/>
      <command name="glClearNamedBufferSubData"/>
      <command name="glMapNamedBuffer"/>
      <command name="glMapNamedBufferRange"/>
      <command name="glUnmapNamedBuffer"/>
      <command name="glFlushMappedNamedBufferRange"/>
      <command name="glGetNamedBufferParameteriv"/>
      <command name="glGetNamedBufferParameteri64v"/>
      <command name="glGetNamedBufferPointerv"/>
      <command name="glGetNamedBufferSubData"/>
      <command name="glCreateFramebuffers"/>
      <command name="glNamedFramebufferRenderbuffer"/>
      <command name="glNamedFramebufferParameteri"/>
      <command name="glNamedFramebufferTexture"/>
      <command name="glNamedFramebufferTextureLayer"/>
      <command name="glNamedFramebufferDrawBuffer"/>
      <command name="glNamedFramebufferDrawBuffers"/>
      <command name="glNamedFramebufferReadBuffer"/>
      <command name="glInvalidateNamedFramebufferData"/>
      <command name="glInvalidateNamedFramebufferSubData"/>
      <command name="glClearNamedFramebufferiv"/>
      <command name="glClearNamedFramebufferuiv"/>
      <command name="glClearNamedFramebufferfv"/>
      <command name="glClearNamedFramebufferfi"/>
      <command name="glBlitNamedFramebuffer"/>
      <command name="glCheckNamedFramebufferStatus"/>
      <command name="glGetNamedFramebufferParameteriv"/>
      <command name="glGetNamedFramebufferAttachmentParameteriv"/>
      <command name="glCreateRenderbuffers"/>
      <command name="glNamedRenderbufferStorage"/>
      <command name="glNamedRenderbufferStorageMultisample"/>
      <command name="glGetNamedRenderbufferParameteriv"/>
      <command name="glCreateTextures"/>
      <command name="glTextureBuffer"/>
      <command name="glTextureBufferRange"/>
      <command name="glTextureStorage1D"/>
      <command name="glTextureStorage2D"/>
      <command name="glTextureStorage3D"/>
      <command name="glTextureStorage2DMultisample"/>
      <command name="glTextureStorage3DMultisample"/>
      <command name="glTextureSubImage1D"/>
      <command name="glTextureSubImage2D"/>
      <command name="glTextureSubImage3D"/>
      <command name="glCompressedTextureSubImage1D"/>
      <command name="glCompressedTextureSubImage2D"/>
      <command name="glCompressedTextureSubImage3D"/>
      <command name="glCopyTextureSubImage1D"/>
      <command name="glCopyTextureSubImage2D"/>
      <command name="glCopyTextureSubImage3D"/>
      <command name="glTextureParameterf"/>
      <command name="glTextureParameterfv"/>
      <command name="glTextureParameteri"/>
      <command name="glTextureParameterIiv"/>
      <command name="glTextureParameterIuiv"/>
      <command name="glTextureParameteriv"/>
      <command name="glGenerateTextureMipmap"/>
      <command name="glBindTextureUnit"/>
      <command name="glGetTextureImage"/>
      <command name="glGetCompressedTextureImage"/>
      <command name="glGetTextureLevelParameterfv"/>
      <command name="glGetTextureLevelParameteriv"/>
      <command name="glGetTextureParameterfv"/>
      <command name="glGetTextureParameterIiv"/>
      <command name="glGetTextureParameterIuiv"/>
      <command name="glGetTextureParameteriv"/>
      <command name="glCreateVertexArrays"/>
      <command name="glDisableVertexArrayAttrib"/>
      <command name="glEnableVertexArrayAttrib"/>
      <command name="glVertexArrayElementBuffer"/>
      <command name="glVertexArrayVertexBuffer"/>
      <command name="glVertexArrayVertexBuffers"/>
      <command name="glVertexArrayAttribBinding"/>
      <command name="glVertexArrayAttribFormat"/>
      <command name="glVertexArrayAttribIFormat"/>
      <command name="glVertexArrayAttribLFormat"/>
      <command name="glVertexArrayBindingDivisor"/>
      <command name="glGetVertexArrayiv"/>
      <command name="glGetVertexArrayIndexediv"/>
      <command name="glGetVertexArrayIndexed64iv"/>
      <command name="glCreateSamplers"/>
      <command name="glCreateProgramPipelines"/>
      <command name="glCreateQueries"/>
      <command name="glGetQueryBufferObjecti64v"/>
      <command name="glGetQueryBufferObjectiv"/>
      <command name="glGetQueryBufferObjectui64v"/>
      <command name="glGetQueryBufferObjectuiv"/>
      <command name="glMemoryBarrierByRegion"/>
      <command name="glGetTextureSubImage"/>
      <command name="glGetCompressedTextureSubImage"/>
      <command name="glGetGraphicsResetStatus"/>
      <command name="glGetnCompressedTexImage"/>
      <command name="glGetnTexImage"/>
      <command name="glGetnUniformdv"/>
      <command name="glGetnUniformfv"/>
      <command name="glGetnUniformiv"/>
      <command name="glGetnUniformuiv"/>
      <command name="glReadnPixels"/>
      <command name="glTextureBarrier"/>
    </require>
  </feature>
</registry>
