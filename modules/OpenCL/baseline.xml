<?xml version="1.0" encoding="UTF-8"?>
<registry>
  <comment>
    Names, values and signatures of OpenCL 3.0 and of the extensions that pack's tests use, as the
    Khronos Group's C headers of 2023-02-06 (Apache-2.0) declare them. ScrapXML reads this file while
    subreps/OpenCL-Docs is empty.
  </comment>
  <types>
    <type category="basetype" name="void"/>
    <type category="basetype" name="char"/>
    <type category="basetype" name="unsigned char"/>
    <type category="basetype" name="int"/>
    <type category="basetype" name="unsigned int"/>
    <type category="basetype" name="float"/>
    <type category="basetype" name="double"/>
    <type category="basetype" name="size_t"/>
    <type category="basetype" name="intptr_t"/>
    <type category="basetype" name="int8_t"/>
    <type category="basetype" name="uint8_t"/>
    <type category="basetype" name="int16_t"/>
    <type category="basetype" name="uint16_t"/>
    <type category="basetype" name="int32_t"/>
    <type category="basetype" name="uint32_t"/>
    <type category="basetype" name="int64_t"/>
    <type category="basetype" name="uint64_t"/>
    <type category="define">typedef <type>int8_t</type> <name>cl_char</name>;</type>
    <type category="define">typedef <type>uint8_t</type> <name>cl_uchar</name>;</type>
    <type category="define">typedef <type>int16_t</type> <name>cl_short</name>;</type>
    <type category="define">typedef <type>uint16_t</type> <name>cl_ushort</name>;</type>
    <type category="define">typedef <type>int32_t</type> <name>cl_int</name>;</type>
    <type category="define">typedef <type>uint32_t</type> <name>cl_uint</name>;</type>
    <type category="define">typedef <type>int64_t</type> <name>cl_long</name>;</type>
    <type category="define">typedef <type>uint64_t</type> <name>cl_ulong</name>;</type>
    <type category="define">typedef <type>uint16_t</type> <name>cl_half</name>;</type>
    <type category="define">typedef <type>float</type> <name>cl_float</name>;</type>
    <type category="define">typedef <type>double</type> <name>cl_double</name>;</type>
    <type category="define">typedef struct _cl_platform_id* <name>cl_platform_id</name>;</type>
    <type category="define">typedef struct _cl_device_id* <name>cl_device_id</name>;</type>
    <type category="define">typedef struct _cl_context* <name>cl_context</name>;</type>
    <type category="define">typedef struct _cl_command_queue* <name>cl_command_queue</name>;</type>
    <type category="define">typedef struct _cl_mem* <name>cl_mem</name>;</type>
    <type category="define">typedef struct _cl_program* <name>cl_program</name>;</type>
    <type category="define">typedef struct _cl_kernel* <name>cl_kernel</name>;</type>
    <type category="define">typedef struct _cl_event* <name>cl_event</name>;</type>
    <type category="define">typedef struct _cl_sampler* <name>cl_sampler</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_bool</name>;</type>
    <type category="define">typedef <type>cl_ulong</type> <name>cl_bitfield</name>;</type>
    <type category="define">typedef <type>cl_ulong</type> <name>cl_properties</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_type</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_platform_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_device_info</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_fp_config</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_device_mem_cache_type</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_device_local_mem_type</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_exec_capabilities</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_svm_capabilities</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_command_queue_properties</name>;</type>
    <type category="define">typedef <type>intptr_t</type> <name>cl_device_partition_property</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_affinity_domain</name>;</type>
    <type category="define">typedef <type>intptr_t</type> <name>cl_context_properties</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_context_info</name>;</type>
    <type category="define">typedef <type>cl_properties</type> <name>cl_queue_properties</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_command_queue_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_channel_order</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_channel_type</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_mem_flags</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_svm_mem_flags</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_mem_object_type</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_mem_info</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_mem_migration_flags</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_image_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_buffer_create_type</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_addressing_mode</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_filter_mode</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_sampler_info</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_map_flags</name>;</type>
    <type category="define">typedef <type>intptr_t</type> <name>cl_pipe_properties</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_pipe_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_program_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_program_build_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_program_binary_type</name>;</type>
    <type category="define">typedef <type>cl_int</type> <name>cl_build_status</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_kernel_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_kernel_arg_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_kernel_arg_address_qualifier</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_kernel_arg_access_qualifier</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_kernel_arg_type_qualifier</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_kernel_work_group_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_kernel_sub_group_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_event_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_command_type</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_profiling_info</name>;</type>
    <type category="define">typedef <type>cl_properties</type> <name>cl_sampler_properties</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_kernel_exec_info</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_atomic_capabilities</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_device_enqueue_capabilities</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_khronos_vendor_id</name>;</type>
    <type category="define">typedef <type>cl_properties</type> <name>cl_mem_properties</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_version</name>;</type>
    <type category="struct" name="cl_image_format">
      <member><type>cl_channel_order</type> <name>image_channel_order</name></member>
      <member><type>cl_channel_type</type> <name>image_channel_data_type</name></member></type>
    <type category="struct" name="cl_image_desc">
      <member><type>cl_mem_object_type</type> <name>image_type</name></member>
      <member><type>size_t</type> <name>image_width</name></member>
      <member><type>size_t</type> <name>image_height</name></member>
      <member><type>size_t</type> <name>image_depth</name></member>
      <member><type>size_t</type> <name>image_array_size</name></member>
      <member><type>size_t</type> <name>image_row_pitch</name></member>
      <member><type>size_t</type> <name>image_slice_pitch</name></member>
      <member><type>cl_uint</type> <name>num_mip_levels</name></member>
      <member><type>cl_uint</type> <name>num_samples</name></member>
      <member>union { <type>cl_mem</type> <name>buffer</name>; <type>cl_mem</type> <name>mem_object</name>; }</member></type>
    <type category="struct" name="cl_buffer_region">
      <member><type>size_t</type> <name>origin</name></member>
      <member><type>size_t</type> <name>size</name></member></type>
    <type category="struct" name="cl_name_version">
      <member><type>cl_version</type> <name>version</name></member>
      <member><type>char</type> <name>name</name>[<enum>64</enum>]</member></type>
    <type category="define">typedef <type>cl_properties</type> <name>cl_queue_properties_khr</name>;</type>
    <type category="define">typedef <type>cl_ulong</type> <name>cl_device_partition_property_ext</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_version_khr</name>;</type>
    <type category="struct" name="cl_name_version_khr">
      <member><type>cl_version_khr</type> <name>version</name></member>
      <member><type>char</type> <name>name</name>[<enum>64</enum>]</member></type>
    <type category="struct" name="cl_device_pci_bus_info_khr">
      <member><type>cl_uint</type> <name>pci_domain</name></member>
      <member><type>cl_uint</type> <name>pci_bus</name></member>
      <member><type>cl_uint</type> <name>pci_device</name></member>
      <member><type>cl_uint</type> <name>pci_function</name></member></type>
    <type category="define">typedef <type>cl_properties</type> <name>cl_semaphore_properties_khr</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_semaphore_info_khr</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_semaphore_type_khr</name>;</type>
    <type category="define">typedef <type>cl_ulong</type> <name>cl_semaphore_payload_khr</name>;</type>
    <type category="define">typedef struct _cl_semaphore_khr* <name>cl_semaphore_khr</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_external_semaphore_handle_type_khr</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_external_memory_handle_type_khr</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_image_requirements_info_ext</name>;</type>
    <type category="define">typedef <type>int</type> <name>cl_GLint</name>;</type>
    <type category="define">typedef <type>unsigned int</type> <name>cl_GLuint</name>;</type>
    <type category="define">typedef <type>unsigned int</type> <name>cl_GLenum</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_gl_object_type</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_gl_texture_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_gl_platform_info</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_gl_context_info</name>;</type>
  </types>
  <enums name="constants">
    <enum name="CL_NAME_VERSION_MAX_NAME_SIZE" value="64"/>
  </enums>
  <enums name="error_codes">
    <enum name="CL_SUCCESS" value="0"/>
    <enum name="CL_DEVICE_NOT_FOUND" value="-1"/>
    <enum name="CL_DEVICE_NOT_AVAILABLE" value="-2"/>
    <enum name="CL_COMPILER_NOT_AVAILABLE" value="-3"/>
    <enum name="CL_MEM_OBJECT_ALLOCATION_FAILURE" value="-4"/>
    <enum name="CL_OUT_OF_RESOURCES" value="-5"/>
    <enum name="CL_OUT_OF_HOST_MEMORY" value="-6"/>
    <enum name="CL_PROFILING_INFO_NOT_AVAILABLE" value="-7"/>
    <enum name="CL_MEM_COPY_OVERLAP" value="-8"/>
    <enum name="CL_IMAGE_FORMAT_MISMATCH" value="-9"/>
    <enum name="CL_IMAGE_FORMAT_NOT_SUPPORTED" value="-10"/>
    <enum name="CL_BUILD_PROGRAM_FAILURE" value="-11"/>
    <enum name="CL_MAP_FAILURE" value="-12"/>
    <enum name="CL_MISALIGNED_SUB_BUFFER_OFFSET" value="-13"/>
    <enum name="CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST" value="-14"/>
    <enum name="CL_COMPILE_PROGRAM_FAILURE" value="-15"/>
    <enum name="CL_LINKER_NOT_AVAILABLE" value="-16"/>
    <enum name="CL_LINK_PROGRAM_FAILURE" value="-17"/>
    <enum name="CL_DEVICE_PARTITION_FAILED" value="-18"/>
    <enum name="CL_KERNEL_ARG_INFO_NOT_AVAILABLE" value="-19"/>
    <enum name="CL_INVALID_VALUE" value="-30"/>
    <enum name="CL_INVALID_DEVICE_TYPE" value="-31"/>
    <enum name="CL_INVALID_PLATFORM" value="-32"/>
    <enum name="CL_INVALID_DEVICE" value="-33"/>
    <enum name="CL_INVALID_CONTEXT" value="-34"/>
    <enum name="CL_INVALID_QUEUE_PROPERTIES" value="-35"/>
    <enum name="CL_INVALID_COMMAND_QUEUE" value="-36"/>
    <enum name="CL_INVALID_HOST_PTR" value="-37"/>
    <enum name="CL_INVALID_MEM_OBJECT" value="-38"/>
    <enum name="CL_INVALID_IMAGE_FORMAT_DESCRIPTOR" value="-39"/>
    <enum name="CL_INVALID_IMAGE_SIZE" value="-40"/>
    <enum name="CL_INVALID_SAMPLER" value="-41"/>
    <enum name="CL_INVALID_BINARY" value="-42"/>
    <enum name="CL_INVALID_BUILD_OPTIONS" value="-43"/>
    <enum name="CL_INVALID_PROGRAM" value="-44"/>
    <enum name="CL_INVALID_PROGRAM_EXECUTABLE" value="-45"/>
    <enum name="CL_INVALID_KERNEL_NAME" value="-46"/>
    <enum name="CL_INVALID_KERNEL_DEFINITION" value="-47"/>
    <enum name="CL_INVALID_KERNEL" value="-48"/>
    <enum name="CL_INVALID_ARG_INDEX" value="-49"/>
    <enum name="CL_INVALID_ARG_VALUE" value="-50"/>
    <enum name="CL_INVALID_ARG_SIZE" value="-51"/>
    <enum name="CL_INVALID_KERNEL_ARGS" value="-52"/>
    <enum name="CL_INVALID_WORK_DIMENSION" value="-53"/>
    <enum name="CL_INVALID_WORK_GROUP_SIZE" value="-54"/>
    <enum name="CL_INVALID_WORK_ITEM_SIZE" value="-55"/>
    <enum name="CL_INVALID_GLOBAL_OFFSET" value="-56"/>
    <enum name="CL_INVALID_EVENT_WAIT_LIST" value="-57"/>
    <enum name="CL_INVALID_EVENT" value="-58"/>
    <enum name="CL_INVALID_OPERATION" value="-59"/>
    <enum name="CL_INVALID_GL_OBJECT" value="-60"/>
    <enum name="CL_INVALID_BUFFER_SIZE" value="-61"/>
    <enum name="CL_INVALID_MIP_LEVEL" value="-62"/>
    <enum name="CL_INVALID_GLOBAL_WORK_SIZE" value="-63"/>
    <enum name="CL_INVALID_PROPERTY" value="-64"/>
    <enum name="CL_INVALID_IMAGE_DESCRIPTOR" value="-65"/>
    <enum name="CL_INVALID_COMPILER_OPTIONS" value="-66"/>
    <enum name="CL_INVALID_LINKER_OPTIONS" value="-67"/>
    <enum name="CL_INVALID_DEVICE_PARTITION_COUNT" value="-68"/>
    <enum name="CL_INVALID_PIPE_SIZE" value="-69"/>
    <enum name="CL_INVALID_DEVICE_QUEUE" value="-70"/>
    <enum name="CL_INVALID_SPEC_ID" value="-71"/>
    <enum name="CL_MAX_SIZE_RESTRICTION_EXCEEDED" value="-72"/>
  </enums>
  <enums name="cl_bool">
    <enum name="CL_FALSE" value="0"/>
    <enum name="CL_TRUE" value="1"/>
    <enum name="CL_BLOCKING" value="CL_TRUE"/>
    <enum name="CL_NON_BLOCKING" value="CL_FALSE"/>
  </enums>
  <enums name="cl_platform_info">
    <enum name="CL_PLATFORM_PROFILE" value="0x0900"/>
    <enum name="CL_PLATFORM_VERSION" value="0x0901"/>
    <enum name="CL_PLATFORM_NAME" value="0x0902"/>
    <enum name="CL_PLATFORM_VENDOR" value="0x0903"/>
    <enum name="CL_PLATFORM_EXTENSIONS" value="0x0904"/>
    <enum name="CL_PLATFORM_HOST_TIMER_RESOLUTION" value="0x0905"/>
    <enum name="CL_PLATFORM_NUMERIC_VERSION" value="0x0906"/>
    <enum name="CL_PLATFORM_EXTENSIONS_WITH_VERSION" value="0x0907"/>
  </enums>
  <enums name="cl_device_type" type="bitmask">
    <enum name="CL_DEVICE_TYPE_DEFAULT" bitpos="0"/>
    <enum name="CL_DEVICE_TYPE_CPU" bitpos="1"/>
    <enum name="CL_DEVICE_TYPE_GPU" bitpos="2"/>
    <enum name="CL_DEVICE_TYPE_ACCELERATOR" bitpos="3"/>
    <enum name="CL_DEVICE_TYPE_CUSTOM" bitpos="4"/>
    <enum name="CL_DEVICE_TYPE_ALL" value="0xFFFFFFFF"/>
  </enums>
  <enums name="cl_device_info">
    <enum name="CL_DEVICE_TYPE" value="0x1000"/>
    <enum name="CL_DEVICE_VENDOR_ID" value="0x1001"/>
    <enum name="CL_DEVICE_MAX_COMPUTE_UNITS" value="0x1002"/>
    <enum name="CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS" value="0x1003"/>
    <enum name="CL_DEVICE_MAX_WORK_GROUP_SIZE" value="0x1004"/>
    <enum name="CL_DEVICE_MAX_WORK_ITEM_SIZES" value="0x1005"/>
    <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR" value="0x1006"/>
    <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT" value="0x1007"/>
    <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT" value="0x1008"/>
    <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG" value="0x1009"/>
    <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT" value="0x100A"/>
    <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE" value="0x100B"/>
    <enum name="CL_DEVICE_MAX_CLOCK_FREQUENCY" value="0x100C"/>
    <enum name="CL_DEVICE_ADDRESS_BITS" value="0x100D"/>
    <enum name="CL_DEVICE_MAX_READ_IMAGE_ARGS" value="0x100E"/>
    <enum name="CL_DEVICE_MAX_WRITE_IMAGE_ARGS" value="0x100F"/>
    <enum name="CL_DEVICE_MAX_MEM_ALLOC_SIZE" value="0x1010"/>
    <enum name="CL_DEVICE_IMAGE2D_MAX_WIDTH" value="0x1011"/>
    <enum name="CL_DEVICE_IMAGE2D_MAX_HEIGHT" value="0x1012"/>
    <enum name="CL_DEVICE_IMAGE3D_MAX_WIDTH" value="0x1013"/>
    <enum name="CL_DEVICE_IMAGE3D_MAX_HEIGHT" value="0x1014"/>
    <enum name="CL_DEVICE_IMAGE3D_MAX_DEPTH" value="0x1015"/>
    <enum name="CL_DEVICE_IMAGE_SUPPORT" value="0x1016"/>
    <enum name="CL_DEVICE_MAX_PARAMETER_SIZE" value="0x1017"/>
    <enum name="CL_DEVICE_MAX_SAMPLERS" value="0x1018"/>
    <enum name="CL_DEVICE_MEM_BASE_ADDR_ALIGN" value="0x1019"/>
    <enum name="CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE" value="0x101A"/>
    <enum name="CL_DEVICE_SINGLE_FP_CONFIG" value="0x101B"/>
    <enum name="CL_DEVICE_GLOBAL_MEM_CACHE_TYPE" value="0x101C"/>
    <enum name="CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE" value="0x101D"/>
    <enum name="CL_DEVICE_GLOBAL_MEM_CACHE_SIZE" value="0x101E"/>
    <enum name="CL_DEVICE_GLOBAL_MEM_SIZE" value="0x101F"/>
    <enum name="CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE" value="0x1020"/>
    <enum name="CL_DEVICE_MAX_CONSTANT_ARGS" value="0x1021"/>
    <enum name="CL_DEVICE_LOCAL_MEM_TYPE" value="0x1022"/>
    <enum name="CL_DEVICE_LOCAL_MEM_SIZE" value="0x1023"/>
    <enum name="CL_DEVICE_ERROR_CORRECTION_SUPPORT" value="0x1024"/>
    <enum name="CL_DEVICE_PROFILING_TIMER_RESOLUTION" value="0x1025"/>
    <enum name="CL_DEVICE_ENDIAN_LITTLE" value="0x1026"/>
    <enum name="CL_DEVICE_AVAILABLE" value="0x1027"/>
    <enum name="CL_DEVICE_COMPILER_AVAILABLE" value="0x1028"/>
    <enum name="CL_DEVICE_EXECUTION_CAPABILITIES" value="0x1029"/>
    <enum name="CL_DEVICE_QUEUE_PROPERTIES" value="0x102A"/>
    <enum name="CL_DEVICE_QUEUE_ON_HOST_PROPERTIES" value="0x102A"/>
    <enum name="CL_DEVICE_NAME" value="0x102B"/>
    <enum name="CL_DEVICE_VENDOR" value="0x102C"/>
    <enum name="CL_DRIVER_VERSION" value="0x102D"/>
    <enum name="CL_DEVICE_PROFILE" value="0x102E"/>
    <enum name="CL_DEVICE_VERSION" value="0x102F"/>
    <enum name="CL_DEVICE_EXTENSIONS" value="0x1030"/>
    <enum name="CL_DEVICE_PLATFORM" value="0x1031"/>
    <enum name="CL_DEVICE_DOUBLE_FP_CONFIG" value="0x1032"/>
    <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF" value="0x1034"/>
    <enum name="CL_DEVICE_HOST_UNIFIED_MEMORY" value="0x1035"/>
    <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR" value="0x1036"/>
    <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT" value="0x1037"/>
    <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_INT" value="0x1038"/>
    <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG" value="0x1039"/>
    <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT" value="0x103A"/>
    <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE" value="0x103B"/>
    <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF" value="0x103C"/>
    <enum name="CL_DEVICE_OPENCL_C_VERSION" value="0x103D"/>
    <enum name="CL_DEVICE_LINKER_AVAILABLE" value="0x103E"/>
    <enum name="CL_DEVICE_BUILT_IN_KERNELS" value="0x103F"/>
    <enum name="CL_DEVICE_IMAGE_MAX_BUFFER_SIZE" value="0x1040"/>
    <enum name="CL_DEVICE_IMAGE_MAX_ARRAY_SIZE" value="0x1041"/>
    <enum name="CL_DEVICE_PARENT_DEVICE" value="0x1042"/>
    <enum name="CL_DEVICE_PARTITION_MAX_SUB_DEVICES" value="0x1043"/>
    <enum name="CL_DEVICE_PARTITION_PROPERTIES" value="0x1044"/>
    <enum name="CL_DEVICE_PARTITION_AFFINITY_DOMAIN" value="0x1045"/>
    <enum name="CL_DEVICE_PARTITION_TYPE" value="0x1046"/>
    <enum name="CL_DEVICE_REFERENCE_COUNT" value="0x1047"/>
    <enum name="CL_DEVICE_PREFERRED_INTEROP_USER_SYNC" value="0x1048"/>
    <enum name="CL_DEVICE_PRINTF_BUFFER_SIZE" value="0x1049"/>
    <enum name="CL_DEVICE_IMAGE_PITCH_ALIGNMENT" value="0x104A"/>
    <enum name="CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT" value="0x104B"/>
    <enum name="CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS" value="0x104C"/>
    <enum name="CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE" value="0x104D"/>
    <enum name="CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES" value="0x104E"/>
    <enum name="CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE" value="0x104F"/>
    <enum name="CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE" value="0x1050"/>
    <enum name="CL_DEVICE_MAX_ON_DEVICE_QUEUES" value="0x1051"/>
    <enum name="CL_DEVICE_MAX_ON_DEVICE_EVENTS" value="0x1052"/>
    <enum name="CL_DEVICE_SVM_CAPABILITIES" value="0x1053"/>
    <enum name="CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE" value="0x1054"/>
    <enum name="CL_DEVICE_MAX_PIPE_ARGS" value="0x1055"/>
    <enum name="CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS" value="0x1056"/>
    <enum name="CL_DEVICE_PIPE_MAX_PACKET_SIZE" value="0x1057"/>
    <enum name="CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT" value="0x1058"/>
    <enum name="CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT" value="0x1059"/>
    <enum name="CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT" value="0x105A"/>
    <enum name="CL_DEVICE_IL_VERSION" value="0x105B"/>
    <enum name="CL_DEVICE_MAX_NUM_SUB_GROUPS" value="0x105C"/>
    <enum name="CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS" value="0x105D"/>
    <enum name="CL_DEVICE_NUMERIC_VERSION" value="0x105E"/>
    <enum name="CL_DEVICE_EXTENSIONS_WITH_VERSION" value="0x1060"/>
    <enum name="CL_DEVICE_ILS_WITH_VERSION" value="0x1061"/>
    <enum name="CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION" value="0x1062"/>
    <enum name="CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES" value="0x1063"/>
    <enum name="CL_DEVICE_ATOMIC_FENCE_CAPABILITIES" value="0x1064"/>
    <enum name="CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT" value="0x1065"/>
    <enum name="CL_DEVICE_OPENCL_C_ALL_VERSIONS" value="0x1066"/>
    <enum name="CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE" value="0x1067"/>
    <enum name="CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT" value="0x1068"/>
    <enum name="CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT" value="0x1069"/>
    <enum name="CL_DEVICE_OPENCL_C_FEATURES" value="0x106F"/>
    <enum name="CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES" value="0x1070"/>
    <enum name="CL_DEVICE_PIPE_SUPPORT" value="0x1071"/>
    <enum name="CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED" value="0x1072"/>
  </enums>
  <enums name="cl_device_fp_config" type="bitmask">
    <enum name="CL_FP_DENORM" bitpos="0"/>
    <enum name="CL_FP_INF_NAN" bitpos="1"/>
    <enum name="CL_FP_ROUND_TO_NEAREST" bitpos="2"/>
    <enum name="CL_FP_ROUND_TO_ZERO" bitpos="3"/>
    <enum name="CL_FP_ROUND_TO_INF" bitpos="4"/>
    <enum name="CL_FP_FMA" bitpos="5"/>
    <enum name="CL_FP_SOFT_FLOAT" bitpos="6"/>
    <enum name="CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT" bitpos="7"/>
  </enums>
  <enums name="cl_device_mem_cache_type">
    <enum name="CL_NONE" value="0x0"/>
    <enum name="CL_READ_ONLY_CACHE" value="0x1"/>
    <enum name="CL_READ_WRITE_CACHE" value="0x2"/>
  </enums>
  <enums name="cl_device_local_mem_type">
    <enum name="CL_LOCAL" value="0x1"/>
    <enum name="CL_GLOBAL" value="0x2"/>
  </enums>
  <enums name="cl_device_exec_capabilities" type="bitmask">
    <enum name="CL_EXEC_KERNEL" bitpos="0"/>
    <enum name="CL_EXEC_NATIVE_KERNEL" bitpos="1"/>
  </enums>
  <enums name="cl_command_queue_properties" type="bitmask">
    <enum name="CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE" bitpos="0"/>
    <enum name="CL_QUEUE_PROFILING_ENABLE" bitpos="1"/>
    <enum name="CL_QUEUE_ON_DEVICE" bitpos="2"/>
    <enum name="CL_QUEUE_ON_DEVICE_DEFAULT" bitpos="3"/>
  </enums>
  <enums name="cl_context_info">
    <enum name="CL_CONTEXT_REFERENCE_COUNT" value="0x1080"/>
    <enum name="CL_CONTEXT_DEVICES" value="0x1081"/>
    <enum name="CL_CONTEXT_PROPERTIES" value="0x1082"/>
    <enum name="CL_CONTEXT_NUM_DEVICES" value="0x1083"/>
  </enums>
  <enums name="cl_context_properties">
    <enum name="CL_CONTEXT_PLATFORM" value="0x1084"/>
    <enum name="CL_CONTEXT_INTEROP_USER_SYNC" value="0x1085"/>
  </enums>
  <enums name="cl_device_partition_property">
    <enum name="CL_DEVICE_PARTITION_EQUALLY" value="0x1086"/>
    <enum name="CL_DEVICE_PARTITION_BY_COUNTS" value="0x1087"/>
    <enum name="CL_DEVICE_PARTITION_BY_COUNTS_LIST_END" value="0x0"/>
    <enum name="CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN" value="0x1088"/>
  </enums>
  <enums name="cl_device_affinity_domain" type="bitmask">
    <enum name="CL_DEVICE_AFFINITY_DOMAIN_NUMA" bitpos="0"/>
    <enum name="CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE" bitpos="1"/>
    <enum name="CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE" bitpos="2"/>
    <enum name="CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE" bitpos="3"/>
    <enum name="CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE" bitpos="4"/>
    <enum name="CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE" bitpos="5"/>
  </enums>
  <enums name="cl_device_svm_capabilities" type="bitmask">
    <enum name="CL_DEVICE_SVM_COARSE_GRAIN_BUFFER" bitpos="0"/>
    <enum name="CL_DEVICE_SVM_FINE_GRAIN_BUFFER" bitpos="1"/>
    <enum name="CL_DEVICE_SVM_FINE_GRAIN_SYSTEM" bitpos="2"/>
    <enum name="CL_DEVICE_SVM_ATOMICS" bitpos="3"/>
  </enums>
  <enums name="cl_command_queue_info">
    <enum name="CL_QUEUE_CONTEXT" value="0x1090"/>
    <enum name="CL_QUEUE_DEVICE" value="0x1091"/>
    <enum name="CL_QUEUE_REFERENCE_COUNT" value="0x1092"/>
    <enum name="CL_QUEUE_PROPERTIES" value="0x1093"/>
    <enum name="CL_QUEUE_SIZE" value="0x1094"/>
    <enum name="CL_QUEUE_DEVICE_DEFAULT" value="0x1095"/>
    <enum name="CL_QUEUE_PROPERTIES_ARRAY" value="0x1098"/>
  </enums>
  <enums name="cl_mem_flags" type="bitmask">
    <enum name="CL_MEM_READ_WRITE" bitpos="0"/>
    <enum name="CL_MEM_WRITE_ONLY" bitpos="1"/>
    <enum name="CL_MEM_READ_ONLY" bitpos="2"/>
    <enum name="CL_MEM_USE_HOST_PTR" bitpos="3"/>
    <enum name="CL_MEM_ALLOC_HOST_PTR" bitpos="4"/>
    <enum name="CL_MEM_COPY_HOST_PTR" bitpos="5"/>
    <enum name="CL_MEM_HOST_WRITE_ONLY" bitpos="7"/>
    <enum name="CL_MEM_HOST_READ_ONLY" bitpos="8"/>
    <enum name="CL_MEM_HOST_NO_ACCESS" bitpos="9"/>
    <enum name="CL_MEM_SVM_FINE_GRAIN_BUFFER" bitpos="10"/>
    <enum name="CL_MEM_SVM_ATOMICS" bitpos="11"/>
    <enum name="CL_MEM_KERNEL_READ_AND_WRITE" bitpos="12"/>
  </enums>
  <enums name="cl_mem_migration_flags" type="bitmask">
    <enum name="CL_MIGRATE_MEM_OBJECT_HOST" bitpos="0"/>
    <enum name="CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED" bitpos="1"/>
  </enums>
  <enums name="cl_channel_order">
    <enum name="CL_R" value="0x10B0"/>
    <enum name="CL_A" value="0x10B1"/>
    <enum name="CL_RG" value="0x10B2"/>
    <enum name="CL_RA" value="0x10B3"/>
    <enum name="CL_RGB" value="0x10B4"/>
    <enum name="CL_RGBA" value="0x10B5"/>
    <enum name="CL_BGRA" value="0x10B6"/>
    <enum name="CL_ARGB" value="0x10B7"/>
    <enum name="CL_INTENSITY" value="0x10B8"/>
    <enum name="CL_LUMINANCE" value="0x10B9"/>
    <enum name="CL_Rx" value="0x10BA"/>
    <enum name="CL_RGx" value="0x10BB"/>
    <enum name="CL_RGBx" value="0x10BC"/>
    <enum name="CL_DEPTH" value="0x10BD"/>
    <enum name="CL_DEPTH_STENCIL" value="0x10BE"/>
    <enum name="CL_sRGB" value="0x10BF"/>
    <enum name="CL_sRGBx" value="0x10C0"/>
    <enum name="CL_sRGBA" value="0x10C1"/>
    <enum name="CL_sBGRA" value="0x10C2"/>
    <enum name="CL_ABGR" value="0x10C3"/>
  </enums>
  <enums name="cl_channel_type">
    <enum name="CL_SNORM_INT8" value="0x10D0"/>
    <enum name="CL_SNORM_INT16" value="0x10D1"/>
    <enum name="CL_UNORM_INT8" value="0x10D2"/>
    <enum name="CL_UNORM_INT16" value="0x10D3"/>
    <enum name="CL_UNORM_SHORT_565" value="0x10D4"/>
    <enum name="CL_UNORM_SHORT_555" value="0x10D5"/>
    <enum name="CL_UNORM_INT_101010" value="0x10D6"/>
    <enum name="CL_SIGNED_INT8" value="0x10D7"/>
    <enum name="CL_SIGNED_INT16" value="0x10D8"/>
    <enum name="CL_SIGNED_INT32" value="0x10D9"/>
    <enum name="CL_UNSIGNED_INT8" value="0x10DA"/>
    <enum name="CL_UNSIGNED_INT16" value="0x10DB"/>
    <enum name="CL_UNSIGNED_INT32" value="0x10DC"/>
    <enum name="CL_HALF_FLOAT" value="0x10DD"/>
    <enum name="CL_FLOAT" value="0x10DE"/>
    <enum name="CL_UNORM_INT24" value="0x10DF"/>
    <enum name="CL_UNORM_INT_101010_2" value="0x10E0"/>
  </enums>
  <enums name="cl_mem_object_type">
    <enum name="CL_MEM_OBJECT_BUFFER" value="0x10F0"/>
    <enum name="CL_MEM_OBJECT_IMAGE2D" value="0x10F1"/>
    <enum name="CL_MEM_OBJECT_IMAGE3D" value="0x10F2"/>
    <enum name="CL_MEM_OBJECT_IMAGE2D_ARRAY" value="0x10F3"/>
    <enum name="CL_MEM_OBJECT_IMAGE1D" value="0x10F4"/>
    <enum name="CL_MEM_OBJECT_IMAGE1D_ARRAY" value="0x10F5"/>
    <enum name="CL_MEM_OBJECT_IMAGE1D_BUFFER" value="0x10F6"/>
    <enum name="CL_MEM_OBJECT_PIPE" value="0x10F7"/>
  </enums>
  <enums name="cl_mem_info">
    <enum name="CL_MEM_TYPE" value="0x1100"/>
    <enum name="CL_MEM_FLAGS" value="0x1101"/>
    <enum name="CL_MEM_SIZE" value="0x1102"/>
    <enum name="CL_MEM_HOST_PTR" value="0x1103"/>
    <enum name="CL_MEM_MAP_COUNT" value="0x1104"/>
    <enum name="CL_MEM_REFERENCE_COUNT" value="0x1105"/>
    <enum name="CL_MEM_CONTEXT" value="0x1106"/>
    <enum name="CL_MEM_ASSOCIATED_MEMOBJECT" value="0x1107"/>
    <enum name="CL_MEM_OFFSET" value="0x1108"/>
    <enum name="CL_MEM_USES_SVM_POINTER" value="0x1109"/>
    <enum name="CL_MEM_PROPERTIES" value="0x110A"/>
  </enums>
  <enums name="cl_image_info">
    <enum name="CL_IMAGE_FORMAT" value="0x1110"/>
    <enum name="CL_IMAGE_ELEMENT_SIZE" value="0x1111"/>
    <enum name="CL_IMAGE_ROW_PITCH" value="0x1112"/>
    <enum name="CL_IMAGE_SLICE_PITCH" value="0x1113"/>
    <enum name="CL_IMAGE_WIDTH" value="0x1114"/>
    <enum name="CL_IMAGE_HEIGHT" value="0x1115"/>
    <enum name="CL_IMAGE_DEPTH" value="0x1116"/>
    <enum name="CL_IMAGE_ARRAY_SIZE" value="0x1117"/>
    <enum name="CL_IMAGE_BUFFER" value="0x1118"/>
    <enum name="CL_IMAGE_NUM_MIP_LEVELS" value="0x1119"/>
    <enum name="CL_IMAGE_NUM_SAMPLES" value="0x111A"/>
  </enums>
  <enums name="cl_pipe_info">
    <enum name="CL_PIPE_PACKET_SIZE" value="0x1120"/>
    <enum name="CL_PIPE_MAX_PACKETS" value="0x1121"/>
    <enum name="CL_PIPE_PROPERTIES" value="0x1122"/>
  </enums>
  <enums name="cl_addressing_mode">
    <enum name="CL_ADDRESS_NONE" value="0x1130"/>
    <enum name="CL_ADDRESS_CLAMP_TO_EDGE" value="0x1131"/>
    <enum name="CL_ADDRESS_CLAMP" value="0x1132"/>
    <enum name="CL_ADDRESS_REPEAT" value="0x1133"/>
    <enum name="CL_ADDRESS_MIRRORED_REPEAT" value="0x1134"/>
  </enums>
  <enums name="cl_filter_mode">
    <enum name="CL_FILTER_NEAREST" value="0x1140"/>
    <enum name="CL_FILTER_LINEAR" value="0x1141"/>
  </enums>
  <enums name="cl_sampler_info">
    <enum name="CL_SAMPLER_REFERENCE_COUNT" value="0x1150"/>
    <enum name="CL_SAMPLER_CONTEXT" value="0x1151"/>
    <enum name="CL_SAMPLER_NORMALIZED_COORDS" value="0x1152"/>
    <enum name="CL_SAMPLER_ADDRESSING_MODE" value="0x1153"/>
    <enum name="CL_SAMPLER_FILTER_MODE" value="0x1154"/>
    <enum name="CL_SAMPLER_MIP_FILTER_MODE" value="0x1155"/>
    <enum name="CL_SAMPLER_LOD_MIN" value="0x1156"/>
    <enum name="CL_SAMPLER_LOD_MAX" value="0x1157"/>
    <enum name="CL_SAMPLER_PROPERTIES" value="0x1158"/>
  </enums>
  <enums name="cl_map_flags" type="bitmask">
    <enum name="CL_MAP_READ" bitpos="0"/>
    <enum name="CL_MAP_WRITE" bitpos="1"/>
    <enum name="CL_MAP_WRITE_INVALIDATE_REGION" bitpos="2"/>
  </enums>
  <enums name="cl_program_info">
    <enum name="CL_PROGRAM_REFERENCE_COUNT" value="0x1160"/>
    <enum name="CL_PROGRAM_CONTEXT" value="0x1161"/>
    <enum name="CL_PROGRAM_NUM_DEVICES" value="0x1162"/>
    <enum name="CL_PROGRAM_DEVICES" value="0x1163"/>
    <enum name="CL_PROGRAM_SOURCE" value="0x1164"/>
    <enum name="CL_PROGRAM_BINARY_SIZES" value="0x1165"/>
    <enum name="CL_PROGRAM_BINARIES" value="0x1166"/>
    <enum name="CL_PROGRAM_NUM_KERNELS" value="0x1167"/>
    <enum name="CL_PROGRAM_KERNEL_NAMES" value="0x1168"/>
    <enum name="CL_PROGRAM_IL" value="0x1169"/>
    <enum name="CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT" value="0x116A"/>
    <enum name="CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT" value="0x116B"/>
  </enums>
  <enums name="cl_program_build_info">
    <enum name="CL_PROGRAM_BUILD_STATUS" value="0x1181"/>
    <enum name="CL_PROGRAM_BUILD_OPTIONS" value="0x1182"/>
    <enum name="CL_PROGRAM_BUILD_LOG" value="0x1183"/>
    <enum name="CL_PROGRAM_BINARY_TYPE" value="0x1184"/>
    <enum name="CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE" value="0x1185"/>
  </enums>
  <enums name="cl_program_binary_type">
    <enum name="CL_PROGRAM_BINARY_TYPE_NONE" value="0x0"/>
    <enum name="CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT" value="0x1"/>
    <enum name="CL_PROGRAM_BINARY_TYPE_LIBRARY" value="0x2"/>
    <enum name="CL_PROGRAM_BINARY_TYPE_EXECUTABLE" value="0x4"/>
  </enums>
  <enums name="cl_build_status">
    <enum name="CL_BUILD_SUCCESS" value="0"/>
    <enum name="CL_BUILD_NONE" value="-1"/>
    <enum name="CL_BUILD_ERROR" value="-2"/>
    <enum name="CL_BUILD_IN_PROGRESS" value="-3"/>
  </enums>
  <enums name="cl_kernel_info">
    <enum name="CL_KERNEL_FUNCTION_NAME" value="0x1190"/>
    <enum name="CL_KERNEL_NUM_ARGS" value="0x1191"/>
    <enum name="CL_KERNEL_REFERENCE_COUNT" value="0x1192"/>
    <enum name="CL_KERNEL_CONTEXT" value="0x1193"/>
    <enum name="CL_KERNEL_PROGRAM" value="0x1194"/>
    <enum name="CL_KERNEL_ATTRIBUTES" value="0x1195"/>
  </enums>
  <enums name="cl_kernel_arg_info">
    <enum name="CL_KERNEL_ARG_ADDRESS_QUALIFIER" value="0x1196"/>
    <enum name="CL_KERNEL_ARG_ACCESS_QUALIFIER" value="0x1197"/>
    <enum name="CL_KERNEL_ARG_TYPE_NAME" value="0x1198"/>
    <enum name="CL_KERNEL_ARG_TYPE_QUALIFIER" value="0x1199"/>
    <enum name="CL_KERNEL_ARG_NAME" value="0x119A"/>
  </enums>
  <enums name="cl_kernel_arg_address_qualifier">
    <enum name="CL_KERNEL_ARG_ADDRESS_GLOBAL" value="0x119B"/>
    <enum name="CL_KERNEL_ARG_ADDRESS_LOCAL" value="0x119C"/>
    <enum name="CL_KERNEL_ARG_ADDRESS_CONSTANT" value="0x119D"/>
    <enum name="CL_KERNEL_ARG_ADDRESS_PRIVATE" value="0x119E"/>
  </enums>
  <enums name="cl_kernel_arg_access_qualifier">
    <enum name="CL_KERNEL_ARG_ACCESS_READ_ONLY" value="0x11A0"/>
    <enum name="CL_KERNEL_ARG_ACCESS_WRITE_ONLY" value="0x11A1"/>
    <enum name="CL_KERNEL_ARG_ACCESS_READ_WRITE" value="0x11A2"/>
    <enum name="CL_KERNEL_ARG_ACCESS_NONE" value="0x11A3"/>
  </enums>
  <enums name="cl_kernel_arg_type_qualifier" type="bitmask">
    <enum name="CL_KERNEL_ARG_TYPE_NONE" value="0"/>
    <enum name="CL_KERNEL_ARG_TYPE_CONST" bitpos="0"/>
    <enum name="CL_KERNEL_ARG_TYPE_RESTRICT" bitpos="1"/>
    <enum name="CL_KERNEL_ARG_TYPE_VOLATILE" bitpos="2"/>
    <enum name="CL_KERNEL_ARG_TYPE_PIPE" bitpos="3"/>
  </enums>
  <enums name="cl_kernel_work_group_info">
    <enum name="CL_KERNEL_WORK_GROUP_SIZE" value="0x11B0"/>
    <enum name="CL_KERNEL_COMPILE_WORK_GROUP_SIZE" value="0x11B1"/>
    <enum name="CL_KERNEL_LOCAL_MEM_SIZE" value="0x11B2"/>
    <enum name="CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE" value="0x11B3"/>
    <enum name="CL_KERNEL_PRIVATE_MEM_SIZE" value="0x11B4"/>
    <enum name="CL_KERNEL_GLOBAL_WORK_SIZE" value="0x11B5"/>
  </enums>
  <enums name="cl_kernel_sub_group_info">
    <enum name="CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE" value="0x2033"/>
    <enum name="CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE" value="0x2034"/>
    <enum name="CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT" value="0x11B8"/>
    <enum name="CL_KERNEL_MAX_NUM_SUB_GROUPS" value="0x11B9"/>
    <enum name="CL_KERNEL_COMPILE_NUM_SUB_GROUPS" value="0x11BA"/>
  </enums>
  <enums name="cl_kernel_exec_info">
    <enum name="CL_KERNEL_EXEC_INFO_SVM_PTRS" value="0x11B6"/>
    <enum name="CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM" value="0x11B7"/>
  </enums>
  <enums name="cl_event_info">
    <enum name="CL_EVENT_COMMAND_QUEUE" value="0x11D0"/>
    <enum name="CL_EVENT_COMMAND_TYPE" value="0x11D1"/>
    <enum name="CL_EVENT_REFERENCE_COUNT" value="0x11D2"/>
    <enum name="CL_EVENT_COMMAND_EXECUTION_STATUS" value="0x11D3"/>
    <enum name="CL_EVENT_CONTEXT" value="0x11D4"/>
  </enums>
  <enums name="cl_command_type">
    <enum name="CL_COMMAND_NDRANGE_KERNEL" value="0x11F0"/>
    <enum name="CL_COMMAND_TASK" value="0x11F1"/>
    <enum name="CL_COMMAND_NATIVE_KERNEL" value="0x11F2"/>
    <enum name="CL_COMMAND_READ_BUFFER" value="0x11F3"/>
    <enum name="CL_COMMAND_WRITE_BUFFER" value="0x11F4"/>
    <enum name="CL_COMMAND_COPY_BUFFER" value="0x11F5"/>
    <enum name="CL_COMMAND_READ_IMAGE" value="0x11F6"/>
    <enum name="CL_COMMAND_WRITE_IMAGE" value="0x11F7"/>
    <enum name="CL_COMMAND_COPY_IMAGE" value="0x11F8"/>
    <enum name="CL_COMMAND_COPY_IMAGE_TO_BUFFER" value="0x11F9"/>
    <enum name="CL_COMMAND_COPY_BUFFER_TO_IMAGE" value="0x11FA"/>
    <enum name="CL_COMMAND_MAP_BUFFER" value="0x11FB"/>
    <enum name="CL_COMMAND_MAP_IMAGE" value="0x11FC"/>
    <enum name="CL_COMMAND_UNMAP_MEM_OBJECT" value="0x11FD"/>
    <enum name="CL_COMMAND_MARKER" value="0x11FE"/>
    <enum name="CL_COMMAND_ACQUIRE_GL_OBJECTS" value="0x11FF"/>
    <enum name="CL_COMMAND_RELEASE_GL_OBJECTS" value="0x1200"/>
    <enum name="CL_COMMAND_READ_BUFFER_RECT" value="0x1201"/>
    <enum name="CL_COMMAND_WRITE_BUFFER_RECT" value="0x1202"/>
    <enum name="CL_COMMAND_COPY_BUFFER_RECT" value="0x1203"/>
    <enum name="CL_COMMAND_USER" value="0x1204"/>
    <enum name="CL_COMMAND_BARRIER" value="0x1205"/>
    <enum name="CL_COMMAND_MIGRATE_MEM_OBJECTS" value="0x1206"/>
    <enum name="CL_COMMAND_FILL_BUFFER" value="0x1207"/>
    <enum name="CL_COMMAND_FILL_IMAGE" value="0x1208"/>
    <enum name="CL_COMMAND_SVM_FREE" value="0x1209"/>
    <enum name="CL_COMMAND_SVM_MEMCPY" value="0x120A"/>
    <enum name="CL_COMMAND_SVM_MEMFILL" value="0x120B"/>
    <enum name="CL_COMMAND_SVM_MAP" value="0x120C"/>
    <enum name="CL_COMMAND_SVM_UNMAP" value="0x120D"/>
    <enum name="CL_COMMAND_SVM_MIGRATE_MEM" value="0x120E"/>
  </enums>
  <enums name="command_execution_status">
    <enum name="CL_COMPLETE" value="0x0"/>
    <enum name="CL_RUNNING" value="0x1"/>
    <enum name="CL_SUBMITTED" value="0x2"/>
    <enum name="CL_QUEUED" value="0x3"/>
  </enums>
  <enums name="cl_buffer_create_type">
    <enum name="CL_BUFFER_CREATE_TYPE_REGION" value="0x1220"/>
  </enums>
  <enums name="cl_profiling_info">
    <enum name="CL_PROFILING_COMMAND_QUEUED" value="0x1280"/>
    <enum name="CL_PROFILING_COMMAND_SUBMIT" value="0x1281"/>
    <enum name="CL_PROFILING_COMMAND_START" value="0x1282"/>
    <enum name="CL_PROFILING_COMMAND_END" value="0x1283"/>
    <enum name="CL_PROFILING_COMMAND_COMPLETE" value="0x1284"/>
  </enums>
  <enums name="cl_device_atomic_capabilities" type="bitmask">
    <enum name="CL_DEVICE_ATOMIC_ORDER_RELAXED" bitpos="0"/>
    <enum name="CL_DEVICE_ATOMIC_ORDER_ACQ_REL" bitpos="1"/>
    <enum name="CL_DEVICE_ATOMIC_ORDER_SEQ_CST" bitpos="2"/>
    <enum name="CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM" bitpos="3"/>
    <enum name="CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP" bitpos="4"/>
    <enum name="CL_DEVICE_ATOMIC_SCOPE_DEVICE" bitpos="5"/>
    <enum name="CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES" bitpos="6"/>
  </enums>
  <enums name="cl_device_device_enqueue_capabilities" type="bitmask">
    <enum name="CL_DEVICE_QUEUE_SUPPORTED" bitpos="0"/>
    <enum name="CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT" bitpos="1"/>
  </enums>
  <enums name="cl_khronos_vendor_id">
    <enum name="CL_KHRONOS_VENDOR_ID_CODEPLAY" value="0x10004"/>
  </enums>
  <enums name="cl_version">
    <enum name="CL_VERSION_MAJOR_BITS" value="(10)"/>
    <enum name="CL_VERSION_MINOR_BITS" value="(10)"/>
    <enum name="CL_VERSION_PATCH_BITS" value="(12)"/>
  </enums>
  <enums name="cl_khr_icd">
    <enum name="CL_PLATFORM_ICD_SUFFIX_KHR" value="0x0920"/>
    <enum name="CL_PLATFORM_NOT_FOUND_KHR" value="-1001"/>
  </enums>
  <enums name="cl_khr_il_program">
    <enum name="CL_DEVICE_IL_VERSION_KHR" value="0x105B"/>
    <enum name="CL_PROGRAM_IL_KHR" value="0x1169"/>
    <enum name="CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR" value="0x104A"/>
    <enum name="CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR" value="0x104B"/>
  </enums>
  <enums name="cl_ext_device_fission">
    <enum name="CL_DEVICE_PARTITION_EQUALLY_EXT" value="0x4050"/>
    <enum name="CL_DEVICE_PARTITION_BY_COUNTS_EXT" value="0x4051"/>
    <enum name="CL_DEVICE_PARTITION_BY_NAMES_EXT" value="0x4052"/>
    <enum name="CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT" value="0x4053"/>
    <enum name="CL_DEVICE_PARENT_DEVICE_EXT" value="0x4054"/>
    <enum name="CL_DEVICE_PARTITION_TYPES_EXT" value="0x4055"/>
    <enum name="CL_DEVICE_AFFINITY_DOMAINS_EXT" value="0x4056"/>
    <enum name="CL_DEVICE_REFERENCE_COUNT_EXT" value="0x4057"/>
    <enum name="CL_DEVICE_PARTITION_STYLE_EXT" value="0x4058"/>
    <enum name="CL_DEVICE_PARTITION_FAILED_EXT" value="-1057"/>
    <enum name="CL_INVALID_PARTITION_COUNT_EXT" value="-1058"/>
    <enum name="CL_INVALID_PARTITION_NAME_EXT" value="-1059"/>
    <enum name="CL_AFFINITY_DOMAIN_L1_CACHE_EXT" value="0x1"/>
    <enum name="CL_AFFINITY_DOMAIN_L2_CACHE_EXT" value="0x2"/>
    <enum name="CL_AFFINITY_DOMAIN_L3_CACHE_EXT" value="0x3"/>
    <enum name="CL_AFFINITY_DOMAIN_L4_CACHE_EXT" value="0x4"/>
    <enum name="CL_AFFINITY_DOMAIN_NUMA_EXT" value="0x10"/>
    <enum name="CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT" value="0x100"/>
    <enum name="CL_PROPERTIES_LIST_END_EXT" value="((cl_device_partition_property_ext) 0)"/>
    <enum name="CL_PARTITION_BY_COUNTS_LIST_END_EXT" value="((cl_device_partition_property_ext) 0)"/>
    <enum name="CL_PARTITION_BY_NAMES_LIST_END_EXT" value="((cl_device_partition_property_ext) 0 - 1)"/>
  </enums>
  <enums name="cl_khr_subgroups">
    <enum name="CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR" value="0x2033"/>
    <enum name="CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR" value="0x2034"/>
  </enums>
  <enums name="cl_khr_extended_versioning">
    <enum name="CL_VERSION_MAJOR_BITS_KHR" value="(10)"/>
    <enum name="CL_VERSION_MINOR_BITS_KHR" value="(10)"/>
    <enum name="CL_VERSION_PATCH_BITS_KHR" value="(12)"/>
    <enum name="CL_NAME_VERSION_MAX_NAME_SIZE_KHR" value="64"/>
    <enum name="CL_PLATFORM_NUMERIC_VERSION_KHR" value="0x0906"/>
    <enum name="CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR" value="0x0907"/>
    <enum name="CL_DEVICE_NUMERIC_VERSION_KHR" value="0x105E"/>
    <enum name="CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR" value="0x105F"/>
    <enum name="CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR" value="0x1060"/>
    <enum name="CL_DEVICE_ILS_WITH_VERSION_KHR" value="0x1061"/>
    <enum name="CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR" value="0x1062"/>
  </enums>
  <enums name="cl_khr_device_uuid">
    <enum name="CL_UUID_SIZE_KHR" value="16"/>
    <enum name="CL_LUID_SIZE_KHR" value="8"/>
    <enum name="CL_DEVICE_UUID_KHR" value="0x106A"/>
    <enum name="CL_DRIVER_UUID_KHR" value="0x106B"/>
    <enum name="CL_DEVICE_LUID_VALID_KHR" value="0x106C"/>
    <enum name="CL_DEVICE_LUID_KHR" value="0x106D"/>
    <enum name="CL_DEVICE_NODE_MASK_KHR" value="0x106E"/>
  </enums>
  <enums name="cl_khr_pci_bus_info">
    <enum name="CL_DEVICE_PCI_BUS_INFO_KHR" value="0x410F"/>
  </enums>
  <enums name="cl_khr_semaphore">
    <enum name="CL_SEMAPHORE_TYPE_BINARY_KHR" value="1"/>
    <enum name="CL_PLATFORM_SEMAPHORE_TYPES_KHR" value="0x2036"/>
    <enum name="CL_DEVICE_SEMAPHORE_TYPES_KHR" value="0x204C"/>
    <enum name="CL_SEMAPHORE_CONTEXT_KHR" value="0x2039"/>
    <enum name="CL_SEMAPHORE_REFERENCE_COUNT_KHR" value="0x203A"/>
    <enum name="CL_SEMAPHORE_PROPERTIES_KHR" value="0x203B"/>
    <enum name="CL_SEMAPHORE_PAYLOAD_KHR" value="0x203C"/>
    <enum name="CL_SEMAPHORE_TYPE_KHR" value="0x203D"/>
    <enum name="CL_COMMAND_SEMAPHORE_WAIT_KHR" value="0x2042"/>
    <enum name="CL_COMMAND_SEMAPHORE_SIGNAL_KHR" value="0x2043"/>
    <enum name="CL_INVALID_SEMAPHORE_KHR" value="-1142"/>
  </enums>
  <enums name="cl_khr_external_semaphore">
    <enum name="CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR" value="0x2037"/>
    <enum name="CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR" value="0x2038"/>
    <enum name="CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR" value="0x204D"/>
    <enum name="CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR" value="0x204E"/>
    <enum name="CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR" value="0x203F"/>
    <enum name="CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR" value="0"/>
  </enums>
  <enums name="cl_khr_external_semaphore_opaque_fd">
    <enum name="CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR" value="0x2055"/>
  </enums>
  <enums name="cl_khr_external_semaphore_sync_fd">
    <enum name="CL_SEMAPHORE_HANDLE_SYNC_FD_KHR" value="0x2058"/>
  </enums>
  <enums name="cl_khr_external_memory">
    <enum name="CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR" value="0x2044"/>
    <enum name="CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR" value="0x204F"/>
    <enum name="CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR" value="0x2047"/>
    <enum name="CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR" value="0x2048"/>
  </enums>
  <enums name="cl_khr_external_memory_dma_buf">
    <enum name="CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR" value="0x2067"/>
  </enums>
  <enums name="cl_khr_external_memory_opaque_fd">
    <enum name="CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR" value="0x2060"/>
  </enums>
  <enums name="cl_ext_image_requirements_info">
    <enum name="CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT" value="0x1290"/>
    <enum name="CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT" value="0x1292"/>
    <enum name="CL_IMAGE_REQUIREMENTS_SIZE_EXT" value="0x12B2"/>
    <enum name="CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT" value="0x12B3"/>
    <enum name="CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT" value="0x12B4"/>
    <enum name="CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT" value="0x12B5"/>
    <enum name="CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT" value="0x12B6"/>
  </enums>
  <enums name="cl_khr_gl_sharing">
    <enum name="CL_GL_OBJECT_BUFFER" value="0x2000"/>
    <enum name="CL_GL_OBJECT_TEXTURE2D" value="0x2001"/>
    <enum name="CL_GL_OBJECT_TEXTURE3D" value="0x2002"/>
    <enum name="CL_GL_OBJECT_RENDERBUFFER" value="0x2003"/>
    <enum name="CL_GL_OBJECT_TEXTURE2D_ARRAY" value="0x200E"/>
    <enum name="CL_GL_OBJECT_TEXTURE1D" value="0x200F"/>
    <enum name="CL_GL_OBJECT_TEXTURE1D_ARRAY" value="0x2010"/>
    <enum name="CL_GL_OBJECT_TEXTURE_BUFFER" value="0x2011"/>
    <enum name="CL_GL_TEXTURE_TARGET" value="0x2004"/>
    <enum name="CL_GL_MIPMAP_LEVEL" value="0x2005"/>
    <enum name="CL_GL_NUM_SAMPLES" value="0x2012"/>
    <enum name="CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR" value="-1000"/>
    <enum name="CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR" value="0x2006"/>
    <enum name="CL_DEVICES_FOR_GL_CONTEXT_KHR" value="0x2007"/>
    <enum name="CL_GL_CONTEXT_KHR" value="0x2008"/>
    <enum name="CL_EGL_DISPLAY_KHR" value="0x2009"/>
    <enum name="CL_GLX_DISPLAY_KHR" value="0x200A"/>
    <enum name="CL_WGL_HDC_KHR" value="0x200B"/>
    <enum name="CL_CGL_SHAREGROUP_KHR" value="0x200C"/>
  </enums>
  <enums name="cl_khr_fp16">
    <enum name="CL_DEVICE_HALF_FP_CONFIG" value="0x1033"/>
  </enums>
  <commands>
    <command><proto><type>cl_int</type> <name>clGetPlatformIDs</name></proto>
      <param><type>cl_uint</type> <name>num_entries</name></param>
      <param><type>cl_platform_id</type>* <name>platforms</name></param>
      <param><type>cl_uint</type>* <name>num_platforms</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetPlatformInfo</name></proto>
      <param><type>cl_platform_id</type> <name>platform</name></param>
      <param><type>cl_platform_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetDeviceIDs</name></proto>
      <param><type>cl_platform_id</type> <name>platform</name></param>
      <param><type>cl_device_type</type> <name>device_type</name></param>
      <param><type>cl_uint</type> <name>num_entries</name></param>
      <param><type>cl_device_id</type>* <name>devices</name></param>
      <param><type>cl_uint</type>* <name>num_devices</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetDeviceInfo</name></proto>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_device_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clCreateSubDevices</name></proto>
      <param><type>cl_device_id</type> <name>in_device</name></param>
      <param>const <type>cl_device_partition_property</type>* <name>properties</name></param>
      <param><type>cl_uint</type> <name>num_devices</name></param>
      <param><type>cl_device_id</type>* <name>out_devices</name></param>
      <param><type>cl_uint</type>* <name>num_devices_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainDevice</name></proto>
      <param><type>cl_device_id</type> <name>device</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseDevice</name></proto>
      <param><type>cl_device_id</type> <name>device</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetDefaultDeviceCommandQueue</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_command_queue</type> <name>command_queue</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetDeviceAndHostTimer</name></proto>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_ulong</type>* <name>device_timestamp</name></param>
      <param><type>cl_ulong</type>* <name>host_timestamp</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetHostTimer</name></proto>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_ulong</type>* <name>host_timestamp</name></param></command>
    <command><proto><type>cl_context</type> <name>clCreateContext</name></proto>
      <param>const <type>cl_context_properties</type>* <name>properties</name></param>
      <param><type>cl_uint</type> <name>num_devices</name></param>
      <param>const <type>cl_device_id</type>* <name>devices</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(const char* errinfo, const void* private_info, size_t cb, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_context</type> <name>clCreateContextFromType</name></proto>
      <param>const <type>cl_context_properties</type>* <name>properties</name></param>
      <param><type>cl_device_type</type> <name>device_type</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(const char* errinfo, const void* private_info, size_t cb, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainContext</name></proto>
      <param><type>cl_context</type> <name>context</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseContext</name></proto>
      <param><type>cl_context</type> <name>context</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetContextInfo</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_context_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetContextDestructorCallback</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(cl_context context, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param></command>
    <command><proto><type>cl_command_queue</type> <name>clCreateCommandQueueWithProperties</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param>const <type>cl_queue_properties</type>* <name>properties</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainCommandQueue</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseCommandQueue</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetCommandQueueInfo</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_command_queue_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateBuffer</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>void</type>* <name>host_ptr</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateSubBuffer</name></proto>
      <param><type>cl_mem</type> <name>buffer</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_buffer_create_type</type> <name>buffer_create_type</name></param>
      <param>const <type>void</type>* <name>buffer_create_info</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateImage</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param>const <type>cl_image_format</type>* <name>image_format</name></param>
      <param>const <type>cl_image_desc</type>* <name>image_desc</name></param>
      <param><type>void</type>* <name>host_ptr</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreatePipe</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_uint</type> <name>pipe_packet_size</name></param>
      <param><type>cl_uint</type> <name>pipe_max_packets</name></param>
      <param>const <type>cl_pipe_properties</type>* <name>properties</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateBufferWithProperties</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>const <type>cl_mem_properties</type>* <name>properties</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>void</type>* <name>host_ptr</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateImageWithProperties</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>const <type>cl_mem_properties</type>* <name>properties</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param>const <type>cl_image_format</type>* <name>image_format</name></param>
      <param>const <type>cl_image_desc</type>* <name>image_desc</name></param>
      <param><type>void</type>* <name>host_ptr</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainMemObject</name></proto>
      <param><type>cl_mem</type> <name>memobj</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseMemObject</name></proto>
      <param><type>cl_mem</type> <name>memobj</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetSupportedImageFormats</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_mem_object_type</type> <name>image_type</name></param>
      <param><type>cl_uint</type> <name>num_entries</name></param>
      <param><type>cl_image_format</type>* <name>image_formats</name></param>
      <param><type>cl_uint</type>* <name>num_image_formats</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetMemObjectInfo</name></proto>
      <param><type>cl_mem</type> <name>memobj</name></param>
      <param><type>cl_mem_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetImageInfo</name></proto>
      <param><type>cl_mem</type> <name>image</name></param>
      <param><type>cl_image_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetPipeInfo</name></proto>
      <param><type>cl_mem</type> <name>pipe</name></param>
      <param><type>cl_pipe_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetMemObjectDestructorCallback</name></proto>
      <param><type>cl_mem</type> <name>memobj</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(cl_mem memobj, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param></command>
    <command><proto><type>void</type>* <name>clSVMAlloc</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_svm_mem_flags</type> <name>flags</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>cl_uint</type> <name>alignment</name></param></command>
    <command><proto><type>void</type> <name>clSVMFree</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>void</type>* <name>svm_pointer</name></param></command>
    <command><proto><type>cl_sampler</type> <name>clCreateSamplerWithProperties</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>const <type>cl_sampler_properties</type>* <name>sampler_properties</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainSampler</name></proto>
      <param><type>cl_sampler</type> <name>sampler</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseSampler</name></proto>
      <param><type>cl_sampler</type> <name>sampler</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetSamplerInfo</name></proto>
      <param><type>cl_sampler</type> <name>sampler</name></param>
      <param><type>cl_sampler_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_program</type> <name>clCreateProgramWithSource</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_uint</type> <name>count</name></param>
      <param>const <type>char</type>** <name>strings</name></param>
      <param>const <type>size_t</type>* <name>lengths</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_program</type> <name>clCreateProgramWithBinary</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_uint</type> <name>num_devices</name></param>
      <param>const <type>cl_device_id</type>* <name>device_list</name></param>
      <param>const <type>size_t</type>* <name>lengths</name></param>
      <param>const <type>unsigned char</type>** <name>binaries</name></param>
      <param><type>cl_int</type>* <name>binary_status</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_program</type> <name>clCreateProgramWithBuiltInKernels</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_uint</type> <name>num_devices</name></param>
      <param>const <type>cl_device_id</type>* <name>device_list</name></param>
      <param>const <type>char</type>* <name>kernel_names</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_program</type> <name>clCreateProgramWithIL</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>const <type>void</type>* <name>il</name></param>
      <param><type>size_t</type> <name>length</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainProgram</name></proto>
      <param><type>cl_program</type> <name>program</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseProgram</name></proto>
      <param><type>cl_program</type> <name>program</name></param></command>
    <command><proto><type>cl_int</type> <name>clBuildProgram</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param><type>cl_uint</type> <name>num_devices</name></param>
      <param>const <type>cl_device_id</type>* <name>device_list</name></param>
      <param>const <type>char</type>* <name>options</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(cl_program program, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param></command>
    <command><proto><type>cl_int</type> <name>clCompileProgram</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param><type>cl_uint</type> <name>num_devices</name></param>
      <param>const <type>cl_device_id</type>* <name>device_list</name></param>
      <param>const <type>char</type>* <name>options</name></param>
      <param><type>cl_uint</type> <name>num_input_headers</name></param>
      <param>const <type>cl_program</type>* <name>input_headers</name></param>
      <param>const <type>char</type>** <name>header_include_names</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(cl_program program, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param></command>
    <command><proto><type>cl_program</type> <name>clLinkProgram</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_uint</type> <name>num_devices</name></param>
      <param>const <type>cl_device_id</type>* <name>device_list</name></param>
      <param>const <type>char</type>* <name>options</name></param>
      <param><type>cl_uint</type> <name>num_input_programs</name></param>
      <param>const <type>cl_program</type>* <name>input_programs</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(cl_program program, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetProgramReleaseCallback</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(cl_program program, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetProgramSpecializationConstant</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param><type>cl_uint</type> <name>spec_id</name></param>
      <param><type>size_t</type> <name>spec_size</name></param>
      <param>const <type>void</type>* <name>spec_value</name></param></command>
    <command><proto><type>cl_int</type> <name>clUnloadPlatformCompiler</name></proto>
      <param><type>cl_platform_id</type> <name>platform</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetProgramInfo</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param><type>cl_program_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetProgramBuildInfo</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_program_build_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_kernel</type> <name>clCreateKernel</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param>const <type>char</type>* <name>kernel_name</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clCreateKernelsInProgram</name></proto>
      <param><type>cl_program</type> <name>program</name></param>
      <param><type>cl_uint</type> <name>num_kernels</name></param>
      <param><type>cl_kernel</type>* <name>kernels</name></param>
      <param><type>cl_uint</type>* <name>num_kernels_ret</name></param></command>
    <command><proto><type>cl_kernel</type> <name>clCloneKernel</name></proto>
      <param><type>cl_kernel</type> <name>source_kernel</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainKernel</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseKernel</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetKernelArg</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_uint</type> <name>arg_index</name></param>
      <param><type>size_t</type> <name>arg_size</name></param>
      <param>const <type>void</type>* <name>arg_value</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetKernelArgSVMPointer</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_uint</type> <name>arg_index</name></param>
      <param>const <type>void</type>* <name>arg_value</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetKernelExecInfo</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_kernel_exec_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param>const <type>void</type>* <name>param_value</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetKernelInfo</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_kernel_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetKernelArgInfo</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_uint</type> <name>arg_index</name></param>
      <param><type>cl_kernel_arg_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetKernelWorkGroupInfo</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_kernel_work_group_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetKernelSubGroupInfo</name></proto>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_kernel_sub_group_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>input_value_size</name></param>
      <param>const <type>void</type>* <name>input_value</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clWaitForEvents</name></proto>
      <param><type>cl_uint</type> <name>num_events</name></param>
      <param>const <type>cl_event</type>* <name>event_list</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetEventInfo</name></proto>
      <param><type>cl_event</type> <name>event</name></param>
      <param><type>cl_event_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_event</type> <name>clCreateUserEvent</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainEvent</name></proto>
      <param><type>cl_event</type> <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseEvent</name></proto>
      <param><type>cl_event</type> <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetUserEventStatus</name></proto>
      <param><type>cl_event</type> <name>event</name></param>
      <param><type>cl_int</type> <name>execution_status</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetEventCallback</name></proto>
      <param><type>cl_event</type> <name>event</name></param>
      <param><type>cl_int</type> <name>command_exec_callback_type</name></param>
      <param>void (CL_CALLBACK* <name>pfn_notify</name>)(cl_event event, cl_int event_command_status, void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetEventProfilingInfo</name></proto>
      <param><type>cl_event</type> <name>event</name></param>
      <param><type>cl_profiling_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clFlush</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param></command>
    <command><proto><type>cl_int</type> <name>clFinish</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueReadBuffer</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>buffer</name></param>
      <param><type>cl_bool</type> <name>blocking_read</name></param>
      <param><type>size_t</type> <name>offset</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>void</type>* <name>ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueReadBufferRect</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>buffer</name></param>
      <param><type>cl_bool</type> <name>blocking_read</name></param>
      <param>const <type>size_t</type>* <name>buffer_origin</name></param>
      <param>const <type>size_t</type>* <name>host_origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>size_t</type> <name>buffer_row_pitch</name></param>
      <param><type>size_t</type> <name>buffer_slice_pitch</name></param>
      <param><type>size_t</type> <name>host_row_pitch</name></param>
      <param><type>size_t</type> <name>host_slice_pitch</name></param>
      <param><type>void</type>* <name>ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueWriteBuffer</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>buffer</name></param>
      <param><type>cl_bool</type> <name>blocking_write</name></param>
      <param><type>size_t</type> <name>offset</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param>const <type>void</type>* <name>ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueWriteBufferRect</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>buffer</name></param>
      <param><type>cl_bool</type> <name>blocking_write</name></param>
      <param>const <type>size_t</type>* <name>buffer_origin</name></param>
      <param>const <type>size_t</type>* <name>host_origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>size_t</type> <name>buffer_row_pitch</name></param>
      <param><type>size_t</type> <name>buffer_slice_pitch</name></param>
      <param><type>size_t</type> <name>host_row_pitch</name></param>
      <param><type>size_t</type> <name>host_slice_pitch</name></param>
      <param>const <type>void</type>* <name>ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueFillBuffer</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>buffer</name></param>
      <param>const <type>void</type>* <name>pattern</name></param>
      <param><type>size_t</type> <name>pattern_size</name></param>
      <param><type>size_t</type> <name>offset</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueCopyBuffer</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>src_buffer</name></param>
      <param><type>cl_mem</type> <name>dst_buffer</name></param>
      <param><type>size_t</type> <name>src_offset</name></param>
      <param><type>size_t</type> <name>dst_offset</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueCopyBufferRect</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>src_buffer</name></param>
      <param><type>cl_mem</type> <name>dst_buffer</name></param>
      <param>const <type>size_t</type>* <name>src_origin</name></param>
      <param>const <type>size_t</type>* <name>dst_origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>size_t</type> <name>src_row_pitch</name></param>
      <param><type>size_t</type> <name>src_slice_pitch</name></param>
      <param><type>size_t</type> <name>dst_row_pitch</name></param>
      <param><type>size_t</type> <name>dst_slice_pitch</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueReadImage</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>image</name></param>
      <param><type>cl_bool</type> <name>blocking_read</name></param>
      <param>const <type>size_t</type>* <name>origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>size_t</type> <name>row_pitch</name></param>
      <param><type>size_t</type> <name>slice_pitch</name></param>
      <param><type>void</type>* <name>ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueWriteImage</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>image</name></param>
      <param><type>cl_bool</type> <name>blocking_write</name></param>
      <param>const <type>size_t</type>* <name>origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>size_t</type> <name>input_row_pitch</name></param>
      <param><type>size_t</type> <name>input_slice_pitch</name></param>
      <param>const <type>void</type>* <name>ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueFillImage</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>image</name></param>
      <param>const <type>void</type>* <name>fill_color</name></param>
      <param>const <type>size_t</type>* <name>origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueCopyImage</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>src_image</name></param>
      <param><type>cl_mem</type> <name>dst_image</name></param>
      <param>const <type>size_t</type>* <name>src_origin</name></param>
      <param>const <type>size_t</type>* <name>dst_origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueCopyImageToBuffer</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>src_image</name></param>
      <param><type>cl_mem</type> <name>dst_buffer</name></param>
      <param>const <type>size_t</type>* <name>src_origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>size_t</type> <name>dst_offset</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueCopyBufferToImage</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>src_buffer</name></param>
      <param><type>cl_mem</type> <name>dst_image</name></param>
      <param><type>size_t</type> <name>src_offset</name></param>
      <param>const <type>size_t</type>* <name>dst_origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>void</type>* <name>clEnqueueMapBuffer</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>buffer</name></param>
      <param><type>cl_bool</type> <name>blocking_map</name></param>
      <param><type>cl_map_flags</type> <name>map_flags</name></param>
      <param><type>size_t</type> <name>offset</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>void</type>* <name>clEnqueueMapImage</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>image</name></param>
      <param><type>cl_bool</type> <name>blocking_map</name></param>
      <param><type>cl_map_flags</type> <name>map_flags</name></param>
      <param>const <type>size_t</type>* <name>origin</name></param>
      <param>const <type>size_t</type>* <name>region</name></param>
      <param><type>size_t</type>* <name>image_row_pitch</name></param>
      <param><type>size_t</type>* <name>image_slice_pitch</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueUnmapMemObject</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_mem</type> <name>memobj</name></param>
      <param><type>void</type>* <name>mapped_ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueMigrateMemObjects</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_mem_objects</name></param>
      <param>const <type>cl_mem</type>* <name>mem_objects</name></param>
      <param><type>cl_mem_migration_flags</type> <name>flags</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueNDRangeKernel</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_uint</type> <name>work_dim</name></param>
      <param>const <type>size_t</type>* <name>global_work_offset</name></param>
      <param>const <type>size_t</type>* <name>global_work_size</name></param>
      <param>const <type>size_t</type>* <name>local_work_size</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueNativeKernel</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param>void (CL_CALLBACK* <name>user_func</name>)(void*)</param>
      <param><type>void</type>* <name>args</name></param>
      <param><type>size_t</type> <name>cb_args</name></param>
      <param><type>cl_uint</type> <name>num_mem_objects</name></param>
      <param>const <type>cl_mem</type>* <name>mem_list</name></param>
      <param>const <type>void</type>** <name>args_mem_loc</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueMarkerWithWaitList</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueBarrierWithWaitList</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueSVMFree</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_svm_pointers</name></param>
      <param><type>void</type>* <name>svm_pointers</name>[]</param>
      <param>void (CL_CALLBACK* <name>pfn_free_func</name>)(cl_command_queue queue, cl_uint num_svm_pointers, void* svm_pointers[], void* user_data)</param>
      <param><type>void</type>* <name>user_data</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueSVMMemcpy</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_bool</type> <name>blocking_copy</name></param>
      <param><type>void</type>* <name>dst_ptr</name></param>
      <param>const <type>void</type>* <name>src_ptr</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueSVMMemFill</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>void</type>* <name>svm_ptr</name></param>
      <param>const <type>void</type>* <name>pattern</name></param>
      <param><type>size_t</type> <name>pattern_size</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueSVMMap</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_bool</type> <name>blocking_map</name></param>
      <param><type>cl_map_flags</type> <name>flags</name></param>
      <param><type>void</type>* <name>svm_ptr</name></param>
      <param><type>size_t</type> <name>size</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueSVMUnmap</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>void</type>* <name>svm_ptr</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueSVMMigrateMem</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_svm_pointers</name></param>
      <param>const <type>void</type>** <name>svm_pointers</name></param>
      <param>const <type>size_t</type>* <name>sizes</name></param>
      <param><type>cl_mem_migration_flags</type> <name>flags</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>void</type>* <name>clGetExtensionFunctionAddressForPlatform</name></proto>
      <param><type>cl_platform_id</type> <name>platform</name></param>
      <param>const <type>char</type>* <name>func_name</name></param></command>
    <command><proto><type>cl_int</type> <name>clSetCommandQueueProperty</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_command_queue_properties</type> <name>properties</name></param>
      <param><type>cl_bool</type> <name>enable</name></param>
      <param><type>cl_command_queue_properties</type>* <name>old_properties</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateImage2D</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param>const <type>cl_image_format</type>* <name>image_format</name></param>
      <param><type>size_t</type> <name>image_width</name></param>
      <param><type>size_t</type> <name>image_height</name></param>
      <param><type>size_t</type> <name>image_row_pitch</name></param>
      <param><type>void</type>* <name>host_ptr</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateImage3D</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param>const <type>cl_image_format</type>* <name>image_format</name></param>
      <param><type>size_t</type> <name>image_width</name></param>
      <param><type>size_t</type> <name>image_height</name></param>
      <param><type>size_t</type> <name>image_depth</name></param>
      <param><type>size_t</type> <name>image_row_pitch</name></param>
      <param><type>size_t</type> <name>image_slice_pitch</name></param>
      <param><type>void</type>* <name>host_ptr</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueMarker</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueWaitForEvents</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_events</name></param>
      <param>const <type>cl_event</type>* <name>event_list</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueBarrier</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param></command>
    <command><proto><type>cl_int</type> <name>clUnloadCompiler</name></proto></command>
    <command><proto><type>void</type>* <name>clGetExtensionFunctionAddress</name></proto>
      <param>const <type>char</type>* <name>func_name</name></param></command>
    <command><proto><type>cl_command_queue</type> <name>clCreateCommandQueue</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_command_queue_properties</type> <name>properties</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_sampler</type> <name>clCreateSampler</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_bool</type> <name>normalized_coords</name></param>
      <param><type>cl_addressing_mode</type> <name>addressing_mode</name></param>
      <param><type>cl_filter_mode</type> <name>filter_mode</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueTask</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_kernel</type> <name>kernel</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clIcdGetPlatformIDsKHR</name></proto>
      <param><type>cl_uint</type> <name>num_entries</name></param>
      <param><type>cl_platform_id</type>* <name>platforms</name></param>
      <param><type>cl_uint</type>* <name>num_platforms</name></param></command>
    <command><proto><type>cl_program</type> <name>clCreateProgramWithILKHR</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>const <type>void</type>* <name>il</name></param>
      <param><type>size_t</type> <name>length</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_command_queue</type> <name>clCreateCommandQueueWithPropertiesKHR</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param>const <type>cl_queue_properties_khr</type>* <name>properties</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseDeviceEXT</name></proto>
      <param><type>cl_device_id</type> <name>device</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainDeviceEXT</name></proto>
      <param><type>cl_device_id</type> <name>device</name></param></command>
    <command><proto><type>cl_int</type> <name>clCreateSubDevicesEXT</name></proto>
      <param><type>cl_device_id</type> <name>in_device</name></param>
      <param>const <type>cl_device_partition_property_ext</type>* <name>properties</name></param>
      <param><type>cl_uint</type> <name>num_entries</name></param>
      <param><type>cl_device_id</type>* <name>out_devices</name></param>
      <param><type>cl_uint</type>* <name>num_devices</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetKernelSubGroupInfoKHR</name></proto>
      <param><type>cl_kernel</type> <name>in_kernel</name></param>
      <param><type>cl_device_id</type> <name>in_device</name></param>
      <param><type>cl_kernel_sub_group_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>input_value_size</name></param>
      <param>const <type>void</type>* <name>input_value</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_semaphore_khr</type> <name>clCreateSemaphoreWithPropertiesKHR</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>const <type>cl_semaphore_properties_khr</type>* <name>sema_props</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueWaitSemaphoresKHR</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_sema_objects</name></param>
      <param>const <type>cl_semaphore_khr</type>* <name>sema_objects</name></param>
      <param>const <type>cl_semaphore_payload_khr</type>* <name>sema_payload_list</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueSignalSemaphoresKHR</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_sema_objects</name></param>
      <param>const <type>cl_semaphore_khr</type>* <name>sema_objects</name></param>
      <param>const <type>cl_semaphore_payload_khr</type>* <name>sema_payload_list</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetSemaphoreInfoKHR</name></proto>
      <param><type>cl_semaphore_khr</type> <name>sema_object</name></param>
      <param><type>cl_semaphore_info_khr</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clReleaseSemaphoreKHR</name></proto>
      <param><type>cl_semaphore_khr</type> <name>sema_object</name></param></command>
    <command><proto><type>cl_int</type> <name>clRetainSemaphoreKHR</name></proto>
      <param><type>cl_semaphore_khr</type> <name>sema_object</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetSemaphoreHandleForTypeKHR</name></proto>
      <param><type>cl_semaphore_khr</type> <name>sema_object</name></param>
      <param><type>cl_device_id</type> <name>device</name></param>
      <param><type>cl_external_semaphore_handle_type_khr</type> <name>handle_type</name></param>
      <param><type>size_t</type> <name>handle_size</name></param>
      <param><type>void</type>* <name>handle_ptr</name></param>
      <param><type>size_t</type>* <name>handle_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueAcquireExternalMemObjectsKHR</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_mem_objects</name></param>
      <param>const <type>cl_mem</type>* <name>mem_objects</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueReleaseExternalMemObjectsKHR</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_mem_objects</name></param>
      <param>const <type>cl_mem</type>* <name>mem_objects</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetImageRequirementsInfoEXT</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param>const <type>cl_mem_properties</type>* <name>properties</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param>const <type>cl_image_format</type>* <name>image_format</name></param>
      <param>const <type>cl_image_desc</type>* <name>image_desc</name></param>
      <param><type>cl_image_requirements_info_ext</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateFromGLBuffer</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_GLuint</type> <name>bufobj</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateFromGLTexture</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_GLenum</type> <name>target</name></param>
      <param><type>cl_GLint</type> <name>miplevel</name></param>
      <param><type>cl_GLuint</type> <name>texture</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateFromGLRenderbuffer</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_GLuint</type> <name>renderbuffer</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetGLObjectInfo</name></proto>
      <param><type>cl_mem</type> <name>memobj</name></param>
      <param><type>cl_gl_object_type</type>* <name>gl_object_type</name></param>
      <param><type>cl_GLuint</type>* <name>gl_object_name</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetGLTextureInfo</name></proto>
      <param><type>cl_mem</type> <name>memobj</name></param>
      <param><type>cl_gl_texture_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueAcquireGLObjects</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_objects</name></param>
      <param>const <type>cl_mem</type>* <name>mem_objects</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_int</type> <name>clEnqueueReleaseGLObjects</name></proto>
      <param><type>cl_command_queue</type> <name>command_queue</name></param>
      <param><type>cl_uint</type> <name>num_objects</name></param>
      <param>const <type>cl_mem</type>* <name>mem_objects</name></param>
      <param><type>cl_uint</type> <name>num_events_in_wait_list</name></param>
      <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
      <param><type>cl_event</type>* <name>event</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateFromGLTexture2D</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_GLenum</type> <name>target</name></param>
      <param><type>cl_GLint</type> <name>miplevel</name></param>
      <param><type>cl_GLuint</type> <name>texture</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_mem</type> <name>clCreateFromGLTexture3D</name></proto>
      <param><type>cl_context</type> <name>context</name></param>
      <param><type>cl_mem_flags</type> <name>flags</name></param>
      <param><type>cl_GLenum</type> <name>target</name></param>
      <param><type>cl_GLint</type> <name>miplevel</name></param>
      <param><type>cl_GLuint</type> <name>texture</name></param>
      <param><type>cl_int</type>* <name>errcode_ret</name></param></command>
    <command><proto><type>cl_int</type> <name>clGetGLContextInfoKHR</name></proto>
      <param>const <type>cl_context_properties</type>* <name>properties</name></param>
      <param><type>cl_gl_context_info</type> <name>param_name</name></param>
      <param><type>size_t</type> <name>param_value_size</name></param>
      <param><type>void</type>* <name>param_value</name></param>
      <param><type>size_t</type>* <name>param_value_size_ret</name></param></command>
  </commands>
  <feature api="opencl" name="CL_VERSION_1_0" number="1.0">
    <require>
      <type name="cl_char"/>
      <type name="cl_uchar"/>
      <type name="cl_short"/>
      <type name="cl_ushort"/>
      <type name="cl_int"/>
      <type name="cl_uint"/>
      <type name="cl_long"/>
      <type name="cl_ulong"/>
      <type name="cl_half"/>
      <type name="cl_float"/>
      <type name="cl_double"/>
      <type name="cl_platform_id"/>
      <type name="cl_device_id"/>
      <type name="cl_context"/>
      <type name="cl_command_queue"/>
      <type name="cl_mem"/>
      <type name="cl_program"/>
      <type name="cl_kernel"/>
      <type name="cl_event"/>
      <type name="cl_sampler"/>
      <type name="cl_bool"/>
      <type name="cl_bitfield"/>
      <type name="cl_properties"/>
      <type name="cl_device_type"/>
      <type name="cl_platform_info"/>
      <type name="cl_device_info"/>
      <type name="cl_device_fp_config"/>
      <type name="cl_device_mem_cache_type"/>
      <type name="cl_device_local_mem_type"/>
      <type name="cl_device_exec_capabilities"/>
      <type name="cl_command_queue_properties"/>
      <type name="cl_context_properties"/>
      <type name="cl_context_info"/>
      <type name="cl_command_queue_info"/>
      <type name="cl_channel_order"/>
      <type name="cl_channel_type"/>
      <type name="cl_mem_flags"/>
      <type name="cl_mem_object_type"/>
      <type name="cl_mem_info"/>
      <type name="cl_image_info"/>
      <type name="cl_addressing_mode"/>
      <type name="cl_filter_mode"/>
      <type name="cl_sampler_info"/>
      <type name="cl_map_flags"/>
      <type name="cl_program_info"/>
      <type name="cl_program_build_info"/>
      <type name="cl_build_status"/>
      <type name="cl_kernel_info"/>
      <type name="cl_kernel_work_group_info"/>
      <type name="cl_event_info"/>
      <type name="cl_command_type"/>
      <type name="cl_profiling_info"/>
      <type name="cl_image_format"/>
      <enum name="CL_SUCCESS"/>
      <enum name="CL_DEVICE_NOT_FOUND"/>
      <enum name="CL_DEVICE_NOT_AVAILABLE"/>
      <enum name="CL_COMPILER_NOT_AVAILABLE"/>
      <enum name="CL_MEM_OBJECT_ALLOCATION_FAILURE"/>
      <enum name="CL_OUT_OF_RESOURCES"/>
      <enum name="CL_OUT_OF_HOST_MEMORY"/>
      <enum name="CL_PROFILING_INFO_NOT_AVAILABLE"/>
      <enum name="CL_MEM_COPY_OVERLAP"/>
      <enum name="CL_IMAGE_FORMAT_MISMATCH"/>
      <enum name="CL_IMAGE_FORMAT_NOT_SUPPORTED"/>
      <enum name="CL_BUILD_PROGRAM_FAILURE"/>
      <enum name="CL_MAP_FAILURE"/>
      <enum name="CL_INVALID_VALUE"/>
      <enum name="CL_INVALID_DEVICE_TYPE"/>
      <enum name="CL_INVALID_PLATFORM"/>
      <enum name="CL_INVALID_DEVICE"/>
      <enum name="CL_INVALID_CONTEXT"/>
      <enum name="CL_INVALID_QUEUE_PROPERTIES"/>
      <enum name="CL_INVALID_COMMAND_QUEUE"/>
      <enum name="CL_INVALID_HOST_PTR"/>
      <enum name="CL_INVALID_MEM_OBJECT"/>
      <enum name="CL_INVALID_IMAGE_FORMAT_DESCRIPTOR"/>
      <enum name="CL_INVALID_IMAGE_SIZE"/>
      <enum name="CL_INVALID_SAMPLER"/>
      <enum name="CL_INVALID_BINARY"/>
      <enum name="CL_INVALID_BUILD_OPTIONS"/>
      <enum name="CL_INVALID_PROGRAM"/>
      <enum name="CL_INVALID_PROGRAM_EXECUTABLE"/>
      <enum name="CL_INVALID_KERNEL_NAME"/>
      <enum name="CL_INVALID_KERNEL_DEFINITION"/>
      <enum name="CL_INVALID_KERNEL"/>
      <enum name="CL_INVALID_ARG_INDEX"/>
      <enum name="CL_INVALID_ARG_VALUE"/>
      <enum name="CL_INVALID_ARG_SIZE"/>
      <enum name="CL_INVALID_KERNEL_ARGS"/>
      <enum name="CL_INVALID_WORK_DIMENSION"/>
      <enum name="CL_INVALID_WORK_GROUP_SIZE"/>
      <enum name="CL_INVALID_WORK_ITEM_SIZE"/>
      <enum name="CL_INVALID_GLOBAL_OFFSET"/>
      <enum name="CL_INVALID_EVENT_WAIT_LIST"/>
      <enum name="CL_INVALID_EVENT"/>
      <enum name="CL_INVALID_OPERATION"/>
      <enum name="CL_INVALID_GL_OBJECT"/>
      <enum name="CL_INVALID_BUFFER_SIZE"/>
      <enum name="CL_INVALID_MIP_LEVEL"/>
      <enum name="CL_INVALID_GLOBAL_WORK_SIZE"/>
      <enum name="CL_FALSE"/>
      <enum name="CL_TRUE"/>
      <enum name="CL_PLATFORM_PROFILE"/>
      <enum name="CL_PLATFORM_VERSION"/>
      <enum name="CL_PLATFORM_NAME"/>
      <enum name="CL_PLATFORM_VENDOR"/>
      <enum name="CL_PLATFORM_EXTENSIONS"/>
      <enum name="CL_DEVICE_TYPE_DEFAULT"/>
      <enum name="CL_DEVICE_TYPE_CPU"/>
      <enum name="CL_DEVICE_TYPE_GPU"/>
      <enum name="CL_DEVICE_TYPE_ACCELERATOR"/>
      <enum name="CL_DEVICE_TYPE_ALL"/>
      <enum name="CL_DEVICE_TYPE"/>
      <enum name="CL_DEVICE_VENDOR_ID"/>
      <enum name="CL_DEVICE_MAX_COMPUTE_UNITS"/>
      <enum name="CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"/>
      <enum name="CL_DEVICE_MAX_WORK_GROUP_SIZE"/>
      <enum name="CL_DEVICE_MAX_WORK_ITEM_SIZES"/>
      <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR"/>
      <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT"/>
      <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT"/>
      <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG"/>
      <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT"/>
      <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE"/>
      <enum name="CL_DEVICE_MAX_CLOCK_FREQUENCY"/>
      <enum name="CL_DEVICE_ADDRESS_BITS"/>
      <enum name="CL_DEVICE_MAX_READ_IMAGE_ARGS"/>
      <enum name="CL_DEVICE_MAX_WRITE_IMAGE_ARGS"/>
      <enum name="CL_DEVICE_MAX_MEM_ALLOC_SIZE"/>
      <enum name="CL_DEVICE_IMAGE2D_MAX_WIDTH"/>
      <enum name="CL_DEVICE_IMAGE2D_MAX_HEIGHT"/>
      <enum name="CL_DEVICE_IMAGE3D_MAX_WIDTH"/>
      <enum name="CL_DEVICE_IMAGE3D_MAX_HEIGHT"/>
      <enum name="CL_DEVICE_IMAGE3D_MAX_DEPTH"/>
      <enum name="CL_DEVICE_IMAGE_SUPPORT"/>
      <enum name="CL_DEVICE_MAX_PARAMETER_SIZE"/>
      <enum name="CL_DEVICE_MAX_SAMPLERS"/>
      <enum name="CL_DEVICE_MEM_BASE_ADDR_ALIGN"/>
      <enum name="CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE"/>
      <enum name="CL_DEVICE_SINGLE_FP_CONFIG"/>
      <enum name="CL_DEVICE_GLOBAL_MEM_CACHE_TYPE"/>
      <enum name="CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE"/>
      <enum name="CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"/>
      <enum name="CL_DEVICE_GLOBAL_MEM_SIZE"/>
      <enum name="CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"/>
      <enum name="CL_DEVICE_MAX_CONSTANT_ARGS"/>
      <enum name="CL_DEVICE_LOCAL_MEM_TYPE"/>
      <enum name="CL_DEVICE_LOCAL_MEM_SIZE"/>
      <enum name="CL_DEVICE_ERROR_CORRECTION_SUPPORT"/>
      <enum name="CL_DEVICE_PROFILING_TIMER_RESOLUTION"/>
      <enum name="CL_DEVICE_ENDIAN_LITTLE"/>
      <enum name="CL_DEVICE_AVAILABLE"/>
      <enum name="CL_DEVICE_COMPILER_AVAILABLE"/>
      <enum name="CL_DEVICE_EXECUTION_CAPABILITIES"/>
      <enum name="CL_DEVICE_QUEUE_PROPERTIES"/>
      <enum name="CL_DEVICE_NAME"/>
      <enum name="CL_DEVICE_VENDOR"/>
      <enum name="CL_DRIVER_VERSION"/>
      <enum name="CL_DEVICE_PROFILE"/>
      <enum name="CL_DEVICE_VERSION"/>
      <enum name="CL_DEVICE_EXTENSIONS"/>
      <enum name="CL_DEVICE_PLATFORM"/>
      <enum name="CL_FP_DENORM"/>
      <enum name="CL_FP_INF_NAN"/>
      <enum name="CL_FP_ROUND_TO_NEAREST"/>
      <enum name="CL_FP_ROUND_TO_ZERO"/>
      <enum name="CL_FP_ROUND_TO_INF"/>
      <enum name="CL_FP_FMA"/>
      <enum name="CL_NONE"/>
      <enum name="CL_READ_ONLY_CACHE"/>
      <enum name="CL_READ_WRITE_CACHE"/>
      <enum name="CL_LOCAL"/>
      <enum name="CL_GLOBAL"/>
      <enum name="CL_EXEC_KERNEL"/>
      <enum name="CL_EXEC_NATIVE_KERNEL"/>
      <enum name="CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"/>
      <enum name="CL_QUEUE_PROFILING_ENABLE"/>
      <enum name="CL_CONTEXT_REFERENCE_COUNT"/>
      <enum name="CL_CONTEXT_DEVICES"/>
      <enum name="CL_CONTEXT_PROPERTIES"/>
      <enum name="CL_CONTEXT_PLATFORM"/>
      <enum name="CL_QUEUE_CONTEXT"/>
      <enum name="CL_QUEUE_DEVICE"/>
      <enum name="CL_QUEUE_REFERENCE_COUNT"/>
      <enum name="CL_QUEUE_PROPERTIES"/>
      <enum name="CL_MEM_READ_WRITE"/>
      <enum name="CL_MEM_WRITE_ONLY"/>
      <enum name="CL_MEM_READ_ONLY"/>
      <enum name="CL_MEM_USE_HOST_PTR"/>
      <enum name="CL_MEM_ALLOC_HOST_PTR"/>
      <enum name="CL_MEM_COPY_HOST_PTR"/>
      <enum name="CL_R"/>
      <enum name="CL_A"/>
      <enum name="CL_RG"/>
      <enum name="CL_RA"/>
      <enum name="CL_RGB"/>
      <enum name="CL_RGBA"/>
      <enum name="CL_BGRA"/>
      <enum name="CL_ARGB"/>
      <enum name="CL_INTENSITY"/>
      <enum name="CL_LUMINANCE"/>
      <enum name="CL_SNORM_INT8"/>
      <enum name="CL_SNORM_INT16"/>
      <enum name="CL_UNORM_INT8"/>
      <enum name="CL_UNORM_INT16"/>
      <enum name="CL_UNORM_SHORT_565"/>
      <enum name="CL_UNORM_SHORT_555"/>
      <enum name="CL_UNORM_INT_101010"/>
      <enum name="CL_SIGNED_INT8"/>
      <enum name="CL_SIGNED_INT16"/>
      <enum name="CL_SIGNED_INT32"/>
      <enum name="CL_UNSIGNED_INT8"/>
      <enum name="CL_UNSIGNED_INT16"/>
      <enum name="CL_UNSIGNED_INT32"/>
      <enum name="CL_HALF_FLOAT"/>
      <enum name="CL_FLOAT"/>
      <enum name="CL_MEM_OBJECT_BUFFER"/>
      <enum name="CL_MEM_OBJECT_IMAGE2D"/>
      <enum name="CL_MEM_OBJECT_IMAGE3D"/>
      <enum name="CL_MEM_TYPE"/>
      <enum name="CL_MEM_FLAGS"/>
      <enum name="CL_MEM_SIZE"/>
      <enum name="CL_MEM_HOST_PTR"/>
      <enum name="CL_MEM_MAP_COUNT"/>
      <enum name="CL_MEM_REFERENCE_COUNT"/>
      <enum name="CL_MEM_CONTEXT"/>
      <enum name="CL_IMAGE_FORMAT"/>
      <enum name="CL_IMAGE_ELEMENT_SIZE"/>
      <enum name="CL_IMAGE_ROW_PITCH"/>
      <enum name="CL_IMAGE_SLICE_PITCH"/>
      <enum name="CL_IMAGE_WIDTH"/>
      <enum name="CL_IMAGE_HEIGHT"/>
      <enum name="CL_IMAGE_DEPTH"/>
      <enum name="CL_ADDRESS_NONE"/>
      <enum name="CL_ADDRESS_CLAMP_TO_EDGE"/>
      <enum name="CL_ADDRESS_CLAMP"/>
      <enum name="CL_ADDRESS_REPEAT"/>
      <enum name="CL_FILTER_NEAREST"/>
      <enum name="CL_FILTER_LINEAR"/>
      <enum name="CL_SAMPLER_REFERENCE_COUNT"/>
      <enum name="CL_SAMPLER_CONTEXT"/>
      <enum name="CL_SAMPLER_NORMALIZED_COORDS"/>
      <enum name="CL_SAMPLER_ADDRESSING_MODE"/>
      <enum name="CL_SAMPLER_FILTER_MODE"/>
      <enum name="CL_MAP_READ"/>
      <enum name="CL_MAP_WRITE"/>
      <enum name="CL_PROGRAM_REFERENCE_COUNT"/>
      <enum name="CL_PROGRAM_CONTEXT"/>
      <enum name="CL_PROGRAM_NUM_DEVICES"/>
      <enum name="CL_PROGRAM_DEVICES"/>
      <enum name="CL_PROGRAM_SOURCE"/>
      <enum name="CL_PROGRAM_BINARY_SIZES"/>
      <enum name="CL_PROGRAM_BINARIES"/>
      <enum name="CL_PROGRAM_BUILD_STATUS"/>
      <enum name="CL_PROGRAM_BUILD_OPTIONS"/>
      <enum name="CL_PROGRAM_BUILD_LOG"/>
      <enum name="CL_BUILD_SUCCESS"/>
      <enum name="CL_BUILD_NONE"/>
      <enum name="CL_BUILD_ERROR"/>
      <enum name="CL_BUILD_IN_PROGRESS"/>
      <enum name="CL_KERNEL_FUNCTION_NAME"/>
      <enum name="CL_KERNEL_NUM_ARGS"/>
      <enum name="CL_KERNEL_REFERENCE_COUNT"/>
      <enum name="CL_KERNEL_CONTEXT"/>
      <enum name="CL_KERNEL_PROGRAM"/>
      <enum name="CL_KERNEL_WORK_GROUP_SIZE"/>
      <enum name="CL_KERNEL_COMPILE_WORK_GROUP_SIZE"/>
      <enum name="CL_KERNEL_LOCAL_MEM_SIZE"/>
      <enum name="CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE"/>
      <enum name="CL_KERNEL_PRIVATE_MEM_SIZE"/>
      <enum name="CL_EVENT_COMMAND_QUEUE"/>
      <enum name="CL_EVENT_COMMAND_TYPE"/>
      <enum name="CL_EVENT_REFERENCE_COUNT"/>
      <enum name="CL_EVENT_COMMAND_EXECUTION_STATUS"/>
      <enum name="CL_COMMAND_NDRANGE_KERNEL"/>
      <enum name="CL_COMMAND_TASK"/>
      <enum name="CL_COMMAND_NATIVE_KERNEL"/>
      <enum name="CL_COMMAND_READ_BUFFER"/>
      <enum name="CL_COMMAND_WRITE_BUFFER"/>
      <enum name="CL_COMMAND_COPY_BUFFER"/>
      <enum name="CL_COMMAND_READ_IMAGE"/>
      <enum name="CL_COMMAND_WRITE_IMAGE"/>
      <enum name="CL_COMMAND_COPY_IMAGE"/>
      <enum name="CL_COMMAND_COPY_IMAGE_TO_BUFFER"/>
      <enum name="CL_COMMAND_COPY_BUFFER_TO_IMAGE"/>
      <enum name="CL_COMMAND_MAP_BUFFER"/>
      <enum name="CL_COMMAND_MAP_IMAGE"/>
      <enum name="CL_COMMAND_UNMAP_MEM_OBJECT"/>
      <enum name="CL_COMMAND_MARKER"/>
      <enum name="CL_COMMAND_ACQUIRE_GL_OBJECTS"/>
      <enum name="CL_COMMAND_RELEASE_GL_OBJECTS"/>
      <enum name="CL_COMPLETE"/>
      <enum name="CL_RUNNING"/>
      <enum name="CL_SUBMITTED"/>
      <enum name="CL_QUEUED"/>
      <enum name="CL_PROFILING_COMMAND_QUEUED"/>
      <enum name="CL_PROFILING_COMMAND_SUBMIT"/>
      <enum name="CL_PROFILING_COMMAND_START"/>
      <enum name="CL_PROFILING_COMMAND_END"/>
      <enum name="CL_KHRONOS_VENDOR_ID_CODEPLAY"/>
      <command name="clGetPlatformIDs"/>
      <command name="clGetPlatformInfo"/>
      <command name="clGetDeviceIDs"/>
      <command name="clGetDeviceInfo"/>
      <command name="clCreateContext"/>
      <command name="clCreateContextFromType"/>
      <command name="clRetainContext"/>
      <command name="clReleaseContext"/>
      <command name="clGetContextInfo"/>
      <command name="clRetainCommandQueue"/>
      <command name="clReleaseCommandQueue"/>
      <command name="clGetCommandQueueInfo"/>
      <command name="clCreateBuffer"/>
      <command name="clRetainMemObject"/>
      <command name="clReleaseMemObject"/>
      <command name="clGetSupportedImageFormats"/>
      <command name="clGetMemObjectInfo"/>
      <command name="clGetImageInfo"/>
      <command name="clRetainSampler"/>
      <command name="clReleaseSampler"/>
      <command name="clGetSamplerInfo"/>
      <command name="clCreateProgramWithSource"/>
      <command name="clCreateProgramWithBinary"/>
      <command name="clRetainProgram"/>
      <command name="clReleaseProgram"/>
      <command name="clBuildProgram"/>
      <command name="clGetProgramInfo"/>
      <command name="clGetProgramBuildInfo"/>
      <command name="clCreateKernel"/>
      <command name="clCreateKernelsInProgram"/>
      <command name="clRetainKernel"/>
      <command name="clReleaseKernel"/>
      <command name="clSetKernelArg"/>
      <command name="clGetKernelInfo"/>
      <command name="clGetKernelWorkGroupInfo"/>
      <command name="clWaitForEvents"/>
      <command name="clGetEventInfo"/>
      <command name="clRetainEvent"/>
      <command name="clReleaseEvent"/>
      <command name="clGetEventProfilingInfo"/>
      <command name="clFlush"/>
      <command name="clFinish"/>
      <command name="clEnqueueReadBuffer"/>
      <command name="clEnqueueWriteBuffer"/>
      <command name="clEnqueueCopyBuffer"/>
      <command name="clEnqueueReadImage"/>
      <command name="clEnqueueWriteImage"/>
      <command name="clEnqueueCopyImage"/>
      <command name="clEnqueueCopyImageToBuffer"/>
      <command name="clEnqueueCopyBufferToImage"/>
      <command name="clEnqueueMapBuffer"/>
      <command name="clEnqueueMapImage"/>
      <command name="clEnqueueUnmapMemObject"/>
      <command name="clEnqueueNDRangeKernel"/>
      <command name="clEnqueueNativeKernel"/>
      <command name="clSetCommandQueueProperty"/>
      <command name="clCreateImage2D"/>
      <command name="clCreateImage3D"/>
      <command name="clEnqueueMarker"/>
      <command name="clEnqueueWaitForEvents"/>
      <command name="clEnqueueBarrier"/>
      <command name="clUnloadCompiler"/>
      <command name="clGetExtensionFunctionAddress"/>
      <command name="clCreateCommandQueue"/>
      <command name="clCreateSampler"/>
      <command name="clEnqueueTask"/>
    </require>
  </feature>
  <feature api="opencl" name="CL_VERSION_1_1" number="1.1">
    <require>
      <type name="cl_buffer_create_type"/>
      <type name="cl_buffer_region"/>
      <enum name="CL_MISALIGNED_SUB_BUFFER_OFFSET"/>
      <enum name="CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST"/>
      <enum name="CL_INVALID_PROPERTY"/>
      <enum name="CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF"/>
      <enum name="CL_DEVICE_HOST_UNIFIED_MEMORY"/>
      <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR"/>
      <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT"/>
      <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_INT"/>
      <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG"/>
      <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT"/>
      <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE"/>
      <enum name="CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF"/>
      <enum name="CL_DEVICE_OPENCL_C_VERSION"/>
      <enum name="CL_FP_SOFT_FLOAT"/>
      <enum name="CL_CONTEXT_NUM_DEVICES"/>
      <enum name="CL_Rx"/>
      <enum name="CL_RGx"/>
      <enum name="CL_RGBx"/>
      <enum name="CL_MEM_ASSOCIATED_MEMOBJECT"/>
      <enum name="CL_MEM_OFFSET"/>
      <enum name="CL_ADDRESS_MIRRORED_REPEAT"/>
      <enum name="CL_EVENT_CONTEXT"/>
      <enum name="CL_COMMAND_READ_BUFFER_RECT"/>
      <enum name="CL_COMMAND_WRITE_BUFFER_RECT"/>
      <enum name="CL_COMMAND_COPY_BUFFER_RECT"/>
      <enum name="CL_COMMAND_USER"/>
      <enum name="CL_BUFFER_CREATE_TYPE_REGION"/>
      <command name="clCreateSubBuffer"/>
      <command name="clSetMemObjectDestructorCallback"/>
      <command name="clCreateUserEvent"/>
      <command name="clSetUserEventStatus"/>
      <command name="clSetEventCallback"/>
      <command name="clEnqueueReadBufferRect"/>
      <command name="clEnqueueWriteBufferRect"/>
      <command name="clEnqueueCopyBufferRect"/>
    </require>
  </feature>
  <feature api="opencl" name="CL_VERSION_1_2" number="1.2">
    <require>
      <type name="cl_device_partition_property"/>
      <type name="cl_device_affinity_domain"/>
      <type name="cl_mem_migration_flags"/>
      <type name="cl_program_binary_type"/>
      <type name="cl_kernel_arg_info"/>
      <type name="cl_kernel_arg_address_qualifier"/>
      <type name="cl_kernel_arg_access_qualifier"/>
      <type name="cl_kernel_arg_type_qualifier"/>
      <type name="cl_image_desc"/>
      <enum name="CL_COMPILE_PROGRAM_FAILURE"/>
      <enum name="CL_LINKER_NOT_AVAILABLE"/>
      <enum name="CL_LINK_PROGRAM_FAILURE"/>
      <enum name="CL_DEVICE_PARTITION_FAILED"/>
      <enum name="CL_KERNEL_ARG_INFO_NOT_AVAILABLE"/>
      <enum name="CL_INVALID_IMAGE_DESCRIPTOR"/>
      <enum name="CL_INVALID_COMPILER_OPTIONS"/>
      <enum name="CL_INVALID_LINKER_OPTIONS"/>
      <enum name="CL_INVALID_DEVICE_PARTITION_COUNT"/>
      <enum name="CL_BLOCKING"/>
      <enum name="CL_NON_BLOCKING"/>
      <enum name="CL_DEVICE_TYPE_CUSTOM"/>
      <enum name="CL_DEVICE_DOUBLE_FP_CONFIG"/>
      <enum name="CL_DEVICE_LINKER_AVAILABLE"/>
      <enum name="CL_DEVICE_BUILT_IN_KERNELS"/>
      <enum name="CL_DEVICE_IMAGE_MAX_BUFFER_SIZE"/>
      <enum name="CL_DEVICE_IMAGE_MAX_ARRAY_SIZE"/>
      <enum name="CL_DEVICE_PARENT_DEVICE"/>
      <enum name="CL_DEVICE_PARTITION_MAX_SUB_DEVICES"/>
      <enum name="CL_DEVICE_PARTITION_PROPERTIES"/>
      <enum name="CL_DEVICE_PARTITION_AFFINITY_DOMAIN"/>
      <enum name="CL_DEVICE_PARTITION_TYPE"/>
      <enum name="CL_DEVICE_REFERENCE_COUNT"/>
      <enum name="CL_DEVICE_PREFERRED_INTEROP_USER_SYNC"/>
      <enum name="CL_DEVICE_PRINTF_BUFFER_SIZE"/>
      <enum name="CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT"/>
      <enum name="CL_CONTEXT_INTEROP_USER_SYNC"/>
      <enum name="CL_DEVICE_PARTITION_EQUALLY"/>
      <enum name="CL_DEVICE_PARTITION_BY_COUNTS"/>
      <enum name="CL_DEVICE_PARTITION_BY_COUNTS_LIST_END"/>
      <enum name="CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN"/>
      <enum name="CL_DEVICE_AFFINITY_DOMAIN_NUMA"/>
      <enum name="CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE"/>
      <enum name="CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE"/>
      <enum name="CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE"/>
      <enum name="CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE"/>
      <enum name="CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE"/>
      <enum name="CL_MEM_HOST_WRITE_ONLY"/>
      <enum name="CL_MEM_HOST_READ_ONLY"/>
      <enum name="CL_MEM_HOST_NO_ACCESS"/>
      <enum name="CL_MIGRATE_MEM_OBJECT_HOST"/>
      <enum name="CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED"/>
      <enum name="CL_DEPTH"/>
      <enum name="CL_DEPTH_STENCIL"/>
      <enum name="CL_UNORM_INT24"/>
      <enum name="CL_MEM_OBJECT_IMAGE2D_ARRAY"/>
      <enum name="CL_MEM_OBJECT_IMAGE1D"/>
      <enum name="CL_MEM_OBJECT_IMAGE1D_ARRAY"/>
      <enum name="CL_MEM_OBJECT_IMAGE1D_BUFFER"/>
      <enum name="CL_IMAGE_ARRAY_SIZE"/>
      <enum name="CL_IMAGE_BUFFER"/>
      <enum name="CL_IMAGE_NUM_MIP_LEVELS"/>
      <enum name="CL_IMAGE_NUM_SAMPLES"/>
      <enum name="CL_MAP_WRITE_INVALIDATE_REGION"/>
      <enum name="CL_PROGRAM_NUM_KERNELS"/>
      <enum name="CL_PROGRAM_KERNEL_NAMES"/>
      <enum name="CL_PROGRAM_BINARY_TYPE"/>
      <enum name="CL_PROGRAM_BINARY_TYPE_NONE"/>
      <enum name="CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT"/>
      <enum name="CL_PROGRAM_BINARY_TYPE_LIBRARY"/>
      <enum name="CL_PROGRAM_BINARY_TYPE_EXECUTABLE"/>
      <enum name="CL_KERNEL_ATTRIBUTES"/>
      <enum name="CL_KERNEL_ARG_ADDRESS_QUALIFIER"/>
      <enum name="CL_KERNEL_ARG_ACCESS_QUALIFIER"/>
      <enum name="CL_KERNEL_ARG_TYPE_NAME"/>
      <enum name="CL_KERNEL_ARG_TYPE_QUALIFIER"/>
      <enum name="CL_KERNEL_ARG_NAME"/>
      <enum name="CL_KERNEL_ARG_ADDRESS_GLOBAL"/>
      <enum name="CL_KERNEL_ARG_ADDRESS_LOCAL"/>
      <enum name="CL_KERNEL_ARG_ADDRESS_CONSTANT"/>
      <enum name="CL_KERNEL_ARG_ADDRESS_PRIVATE"/>
      <enum name="CL_KERNEL_ARG_ACCESS_READ_ONLY"/>
      <enum name="CL_KERNEL_ARG_ACCESS_WRITE_ONLY"/>
      <enum name="CL_KERNEL_ARG_ACCESS_READ_WRITE"/>
      <enum name="CL_KERNEL_ARG_ACCESS_NONE"/>
      <enum name="CL_KERNEL_ARG_TYPE_NONE"/>
      <enum name="CL_KERNEL_ARG_TYPE_CONST"/>
      <enum name="CL_KERNEL_ARG_TYPE_RESTRICT"/>
      <enum name="CL_KERNEL_ARG_TYPE_VOLATILE"/>
      <enum name="CL_KERNEL_GLOBAL_WORK_SIZE"/>
      <enum name="CL_COMMAND_BARRIER"/>
      <enum name="CL_COMMAND_MIGRATE_MEM_OBJECTS"/>
      <enum name="CL_COMMAND_FILL_BUFFER"/>
      <enum name="CL_COMMAND_FILL_IMAGE"/>
      <command name="clCreateSubDevices"/>
      <command name="clRetainDevice"/>
      <command name="clReleaseDevice"/>
      <command name="clCreateImage"/>
      <command name="clCreateProgramWithBuiltInKernels"/>
      <command name="clCompileProgram"/>
      <command name="clLinkProgram"/>
      <command name="clUnloadPlatformCompiler"/>
      <command name="clGetKernelArgInfo"/>
      <command name="clEnqueueFillBuffer"/>
      <command name="clEnqueueFillImage"/>
      <command name="clEnqueueMigrateMemObjects"/>
      <command name="clEnqueueMarkerWithWaitList"/>
      <command name="clEnqueueBarrierWithWaitList"/>
      <command name="clGetExtensionFunctionAddressForPlatform"/>
    </require>
  </feature>
  <feature api="opencl" name="CL_VERSION_2_0" number="2.0">
    <require>
      <type name="cl_device_svm_capabilities"/>
      <type name="cl_queue_properties"/>
      <type name="cl_svm_mem_flags"/>
      <type name="cl_pipe_properties"/>
      <type name="cl_pipe_info"/>
      <type name="cl_sampler_properties"/>
      <type name="cl_kernel_exec_info"/>
      <enum name="CL_INVALID_PIPE_SIZE"/>
      <enum name="CL_INVALID_DEVICE_QUEUE"/>
      <enum name="CL_DEVICE_QUEUE_ON_HOST_PROPERTIES"/>
      <enum name="CL_DEVICE_IMAGE_PITCH_ALIGNMENT"/>
      <enum name="CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT"/>
      <enum name="CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS"/>
      <enum name="CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE"/>
      <enum name="CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES"/>
      <enum name="CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE"/>
      <enum name="CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE"/>
      <enum name="CL_DEVICE_MAX_ON_DEVICE_QUEUES"/>
      <enum name="CL_DEVICE_MAX_ON_DEVICE_EVENTS"/>
      <enum name="CL_DEVICE_SVM_CAPABILITIES"/>
      <enum name="CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE"/>
      <enum name="CL_DEVICE_MAX_PIPE_ARGS"/>
      <enum name="CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS"/>
      <enum name="CL_DEVICE_PIPE_MAX_PACKET_SIZE"/>
      <enum name="CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT"/>
      <enum name="CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT"/>
      <enum name="CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT"/>
      <enum name="CL_QUEUE_ON_DEVICE"/>
      <enum name="CL_QUEUE_ON_DEVICE_DEFAULT"/>
      <enum name="CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"/>
      <enum name="CL_DEVICE_SVM_FINE_GRAIN_BUFFER"/>
      <enum name="CL_DEVICE_SVM_FINE_GRAIN_SYSTEM"/>
      <enum name="CL_DEVICE_SVM_ATOMICS"/>
      <enum name="CL_QUEUE_SIZE"/>
      <enum name="CL_MEM_SVM_FINE_GRAIN_BUFFER"/>
      <enum name="CL_MEM_SVM_ATOMICS"/>
      <enum name="CL_MEM_KERNEL_READ_AND_WRITE"/>
      <enum name="CL_sRGB"/>
      <enum name="CL_sRGBx"/>
      <enum name="CL_sRGBA"/>
      <enum name="CL_sBGRA"/>
      <enum name="CL_ABGR"/>
      <enum name="CL_MEM_OBJECT_PIPE"/>
      <enum name="CL_MEM_USES_SVM_POINTER"/>
      <enum name="CL_PIPE_PACKET_SIZE"/>
      <enum name="CL_PIPE_MAX_PACKETS"/>
      <enum name="CL_SAMPLER_MIP_FILTER_MODE"/>
      <enum name="CL_SAMPLER_LOD_MIN"/>
      <enum name="CL_SAMPLER_LOD_MAX"/>
      <enum name="CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE"/>
      <enum name="CL_KERNEL_ARG_TYPE_PIPE"/>
      <enum name="CL_KERNEL_EXEC_INFO_SVM_PTRS"/>
      <enum name="CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM"/>
      <enum name="CL_COMMAND_SVM_FREE"/>
      <enum name="CL_COMMAND_SVM_MEMCPY"/>
      <enum name="CL_COMMAND_SVM_MEMFILL"/>
      <enum name="CL_COMMAND_SVM_MAP"/>
      <enum name="CL_COMMAND_SVM_UNMAP"/>
      <enum name="CL_PROFILING_COMMAND_COMPLETE"/>
      <command name="clCreateCommandQueueWithProperties"/>
      <command name="clCreatePipe"/>
      <command name="clGetPipeInfo"/>
      <command name="clSVMAlloc"/>
      <command name="clSVMFree"/>
      <command name="clCreateSamplerWithProperties"/>
      <command name="clSetKernelArgSVMPointer"/>
      <command name="clSetKernelExecInfo"/>
      <command name="clEnqueueSVMFree"/>
      <command name="clEnqueueSVMMemcpy"/>
      <command name="clEnqueueSVMMemFill"/>
      <command name="clEnqueueSVMMap"/>
      <command name="clEnqueueSVMUnmap"/>
    </require>
  </feature>
  <feature api="opencl" name="CL_VERSION_2_1" number="2.1">
    <require>
      <type name="cl_kernel_sub_group_info"/>
      <enum name="CL_PLATFORM_HOST_TIMER_RESOLUTION"/>
      <enum name="CL_DEVICE_IL_VERSION"/>
      <enum name="CL_DEVICE_MAX_NUM_SUB_GROUPS"/>
      <enum name="CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS"/>
      <enum name="CL_QUEUE_DEVICE_DEFAULT"/>
      <enum name="CL_UNORM_INT_101010_2"/>
      <enum name="CL_PROGRAM_IL"/>
      <enum name="CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE"/>
      <enum name="CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE"/>
      <enum name="CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT"/>
      <enum name="CL_KERNEL_MAX_NUM_SUB_GROUPS"/>
      <enum name="CL_KERNEL_COMPILE_NUM_SUB_GROUPS"/>
      <command name="clSetDefaultDeviceCommandQueue"/>
      <command name="clGetDeviceAndHostTimer"/>
      <command name="clGetHostTimer"/>
      <command name="clCreateProgramWithIL"/>
      <command name="clCloneKernel"/>
      <command name="clGetKernelSubGroupInfo"/>
      <command name="clEnqueueSVMMigrateMem"/>
    </require>
  </feature>
  <feature api="opencl" name="CL_VERSION_2_2" number="2.2">
    <require>
      <enum name="CL_INVALID_SPEC_ID"/>
      <enum name="CL_MAX_SIZE_RESTRICTION_EXCEEDED"/>
      <enum name="CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT"/>
      <enum name="CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT"/>
      <command name="clSetProgramReleaseCallback"/>
      <command name="clSetProgramSpecializationConstant"/>
    </require>
  </feature>
  <feature api="opencl" name="CL_VERSION_3_0" number="3.0">
    <require>
      <type name="cl_device_atomic_capabilities"/>
      <type name="cl_device_device_enqueue_capabilities"/>
      <type name="cl_khronos_vendor_id"/>
      <type name="cl_mem_properties"/>
      <type name="cl_version"/>
      <type name="cl_name_version"/>
      <enum name="CL_NAME_VERSION_MAX_NAME_SIZE"/>
      <enum name="CL_PLATFORM_NUMERIC_VERSION"/>
      <enum name="CL_PLATFORM_EXTENSIONS_WITH_VERSION"/>
      <enum name="CL_DEVICE_NUMERIC_VERSION"/>
      <enum name="CL_DEVICE_EXTENSIONS_WITH_VERSION"/>
      <enum name="CL_DEVICE_ILS_WITH_VERSION"/>
      <enum name="CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION"/>
      <enum name="CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES"/>
      <enum name="CL_DEVICE_ATOMIC_FENCE_CAPABILITIES"/>
      <enum name="CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT"/>
      <enum name="CL_DEVICE_OPENCL_C_ALL_VERSIONS"/>
      <enum name="CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE"/>
      <enum name="CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT"/>
      <enum name="CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT"/>
      <enum name="CL_DEVICE_OPENCL_C_FEATURES"/>
      <enum name="CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES"/>
      <enum name="CL_DEVICE_PIPE_SUPPORT"/>
      <enum name="CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED"/>
      <enum name="CL_QUEUE_PROPERTIES_ARRAY"/>
      <enum name="CL_MEM_PROPERTIES"/>
      <enum name="CL_PIPE_PROPERTIES"/>
      <enum name="CL_SAMPLER_PROPERTIES"/>
      <enum name="CL_COMMAND_SVM_MIGRATE_MEM"/>
      <enum name="CL_DEVICE_ATOMIC_ORDER_RELAXED"/>
      <enum name="CL_DEVICE_ATOMIC_ORDER_ACQ_REL"/>
      <enum name="CL_DEVICE_ATOMIC_ORDER_SEQ_CST"/>
      <enum name="CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM"/>
      <enum name="CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP"/>
      <enum name="CL_DEVICE_ATOMIC_SCOPE_DEVICE"/>
      <enum name="CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES"/>
      <enum name="CL_DEVICE_QUEUE_SUPPORTED"/>
      <enum name="CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT"/>
      <enum name="CL_VERSION_MAJOR_BITS"/>
      <enum name="CL_VERSION_MINOR_BITS"/>
      <enum name="CL_VERSION_PATCH_BITS"/>
      <command name="clSetContextDestructorCallback"/>
      <command name="clCreateBufferWithProperties"/>
      <command name="clCreateImageWithProperties"/>
    </require>
  </feature>
  <extensions>
  <extension name="cl_khr_icd" supported="opencl">
    <require>
      <enum name="CL_PLATFORM_ICD_SUFFIX_KHR"/>
      <enum name="CL_PLATFORM_NOT_FOUND_KHR"/>
      <command name="clIcdGetPlatformIDsKHR"/>
    </require>
  </extension>
  <extension name="cl_khr_il_program" supported="opencl">
    <require>
      <enum name="CL_DEVICE_IL_VERSION_KHR"/>
      <enum name="CL_PROGRAM_IL_KHR"/>
      <enum name="CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR"/>
      <enum name="CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR"/>
      <command name="clCreateProgramWithILKHR"/>
    </require>
  </extension>
  <extension name="cl_khr_create_command_queue" supported="opencl">
    <require>
      <type name="cl_queue_properties_khr"/>
      <command name="clCreateCommandQueueWithPropertiesKHR"/>
    </require>
  </extension>
  <extension name="cl_ext_device_fission" supported="opencl">
    <require>
      <type name="cl_device_partition_property_ext"/>
      <enum name="CL_DEVICE_PARTITION_EQUALLY_EXT"/>
      <enum name="CL_DEVICE_PARTITION_BY_COUNTS_EXT"/>
      <enum name="CL_DEVICE_PARTITION_BY_NAMES_EXT"/>
      <enum name="CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT"/>
      <enum name="CL_DEVICE_PARENT_DEVICE_EXT"/>
      <enum name="CL_DEVICE_PARTITION_TYPES_EXT"/>
      <enum name="CL_DEVICE_AFFINITY_DOMAINS_EXT"/>
      <enum name="CL_DEVICE_REFERENCE_COUNT_EXT"/>
      <enum name="CL_DEVICE_PARTITION_STYLE_EXT"/>
      <enum name="CL_DEVICE_PARTITION_FAILED_EXT"/>
      <enum name="CL_INVALID_PARTITION_COUNT_EXT"/>
      <enum name="CL_INVALID_PARTITION_NAME_EXT"/>
      <enum name="CL_AFFINITY_DOMAIN_L1_CACHE_EXT"/>
      <enum name="CL_AFFINITY_DOMAIN_L2_CACHE_EXT"/>
      <enum name="CL_AFFINITY_DOMAIN_L3_CACHE_EXT"/>
      <enum name="CL_AFFINITY_DOMAIN_L4_CACHE_EXT"/>
      <enum name="CL_AFFINITY_DOMAIN_NUMA_EXT"/>
      <enum name="CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT"/>
      <enum name="CL_PROPERTIES_LIST_END_EXT"/>
      <enum name="CL_PARTITION_BY_COUNTS_LIST_END_EXT"/>
      <enum name="CL_PARTITION_BY_NAMES_LIST_END_EXT"/>
      <command name="clReleaseDeviceEXT"/>
      <command name="clRetainDeviceEXT"/>
      <command name="clCreateSubDevicesEXT"/>
    </require>
  </extension>
  <extension name="cl_khr_subgroups" supported="opencl">
    <require>
      <enum name="CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR"/>
      <enum name="CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR"/>
      <command name="clGetKernelSubGroupInfoKHR"/>
    </require>
  </extension>
  <extension name="cl_khr_extended_versioning" supported="opencl">
    <require>
      <type name="cl_version_khr"/>
      <type name="cl_name_version_khr"/>
      <enum name="CL_VERSION_MAJOR_BITS_KHR"/>
      <enum name="CL_VERSION_MINOR_BITS_KHR"/>
      <enum name="CL_VERSION_PATCH_BITS_KHR"/>
      <enum name="CL_NAME_VERSION_MAX_NAME_SIZE_KHR"/>
      <enum name="CL_PLATFORM_NUMERIC_VERSION_KHR"/>
      <enum name="CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR"/>
      <enum name="CL_DEVICE_NUMERIC_VERSION_KHR"/>
      <enum name="CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR"/>
      <enum name="CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR"/>
      <enum name="CL_DEVICE_ILS_WITH_VERSION_KHR"/>
      <enum name="CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR"/>
    </require>
  </extension>
  <extension name="cl_khr_device_uuid" supported="opencl">
    <require>
      <enum name="CL_UUID_SIZE_KHR"/>
      <enum name="CL_LUID_SIZE_KHR"/>
      <enum name="CL_DEVICE_UUID_KHR"/>
      <enum name="CL_DRIVER_UUID_KHR"/>
      <enum name="CL_DEVICE_LUID_VALID_KHR"/>
      <enum name="CL_DEVICE_LUID_KHR"/>
      <enum name="CL_DEVICE_NODE_MASK_KHR"/>
    </require>
  </extension>
  <extension name="cl_khr_pci_bus_info" supported="opencl">
    <require>
      <type name="cl_device_pci_bus_info_khr"/>
      <enum name="CL_DEVICE_PCI_BUS_INFO_KHR"/>
    </require>
  </extension>
  <extension name="cl_khr_semaphore" supported="opencl">
    <require>
      <type name="cl_semaphore_properties_khr"/>
      <type name="cl_semaphore_info_khr"/>
      <type name="cl_semaphore_type_khr"/>
      <type name="cl_semaphore_payload_khr"/>
      <type name="cl_semaphore_khr"/>
      <enum name="CL_SEMAPHORE_TYPE_BINARY_KHR"/>
      <enum name="CL_PLATFORM_SEMAPHORE_TYPES_KHR"/>
      <enum name="CL_DEVICE_SEMAPHORE_TYPES_KHR"/>
      <enum name="CL_SEMAPHORE_CONTEXT_KHR"/>
      <enum name="CL_SEMAPHORE_REFERENCE_COUNT_KHR"/>
      <enum name="CL_SEMAPHORE_PROPERTIES_KHR"/>
      <enum name="CL_SEMAPHORE_PAYLOAD_KHR"/>
      <enum name="CL_SEMAPHORE_TYPE_KHR"/>
      <enum name="CL_COMMAND_SEMAPHORE_WAIT_KHR"/>
      <enum name="CL_COMMAND_SEMAPHORE_SIGNAL_KHR"/>
      <enum name="CL_INVALID_SEMAPHORE_KHR"/>
      <command name="clCreateSemaphoreWithPropertiesKHR"/>
      <command name="clEnqueueWaitSemaphoresKHR"/>
      <command name="clEnqueueSignalSemaphoresKHR"/>
      <command name="clGetSemaphoreInfoKHR"/>
      <command name="clReleaseSemaphoreKHR"/>
      <command name="clRetainSemaphoreKHR"/>
    </require>
  </extension>
  <extension name="cl_khr_external_semaphore" supported="opencl">
    <require>
      <type name="cl_semaphore_khr"/>
      <type name="cl_external_semaphore_handle_type_khr"/>
      <enum name="CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR"/>
      <enum name="CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"/>
      <enum name="CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR"/>
      <enum name="CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"/>
      <enum name="CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"/>
      <enum name="CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR"/>
      <command name="clGetSemaphoreHandleForTypeKHR"/>
    </require>
  </extension>
  <extension name="cl_khr_external_semaphore_opaque_fd" supported="opencl">
    <require>
      <enum name="CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR"/>
    </require>
  </extension>
  <extension name="cl_khr_external_semaphore_sync_fd" supported="opencl">
    <require>
      <enum name="CL_SEMAPHORE_HANDLE_SYNC_FD_KHR"/>
    </require>
  </extension>
  <extension name="cl_khr_external_memory" supported="opencl">
    <require>
      <type name="cl_external_memory_handle_type_khr"/>
      <enum name="CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR"/>
      <enum name="CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR"/>
      <enum name="CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR"/>
      <enum name="CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR"/>
      <command name="clEnqueueAcquireExternalMemObjectsKHR"/>
      <command name="clEnqueueReleaseExternalMemObjectsKHR"/>
    </require>
  </extension>
  <extension name="cl_khr_external_memory_dma_buf" supported="opencl">
    <require>
      <enum name="CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR"/>
    </require>
  </extension>
  <extension name="cl_khr_external_memory_opaque_fd" supported="opencl">
    <require>
      <enum name="CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR"/>
    </require>
  </extension>
  <extension name="cl_ext_image_requirements_info" supported="opencl">
    <require>
      <type name="cl_image_requirements_info_ext"/>
      <enum name="CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT"/>
      <enum name="CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT"/>
      <enum name="CL_IMAGE_REQUIREMENTS_SIZE_EXT"/>
      <enum name="CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT"/>
      <enum name="CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT"/>
      <enum name="CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT"/>
      <enum name="CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT"/>
      <command name="clGetImageRequirementsInfoEXT"/>
    </require>
  </extension>
  <extension name="cl_khr_gl_sharing" supported="opencl">
    <require>
      <type name="cl_GLint"/>
      <type name="cl_GLuint"/>
      <type name="cl_GLenum"/>
      <type name="cl_gl_object_type"/>
      <type name="cl_gl_texture_info"/>
      <type name="cl_gl_platform_info"/>
      <type name="cl_gl_context_info"/>
      <enum name="CL_GL_OBJECT_BUFFER"/>
      <enum name="CL_GL_OBJECT_TEXTURE2D"/>
      <enum name="CL_GL_OBJECT_TEXTURE3D"/>
      <enum name="CL_GL_OBJECT_RENDERBUFFER"/>
      <enum name="CL_GL_OBJECT_TEXTURE2D_ARRAY"/>
      <enum name="CL_GL_OBJECT_TEXTURE1D"/>
      <enum name="CL_GL_OBJECT_TEXTURE1D_ARRAY"/>
      <enum name="CL_GL_OBJECT_TEXTURE_BUFFER"/>
      <enum name="CL_GL_TEXTURE_TARGET"/>
      <enum name="CL_GL_MIPMAP_LEVEL"/>
      <enum name="CL_GL_NUM_SAMPLES"/>
      <enum name="CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR"/>
      <enum name="CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR"/>
      <enum name="CL_DEVICES_FOR_GL_CONTEXT_KHR"/>
      <enum name="CL_GL_CONTEXT_KHR"/>
      <enum name="CL_EGL_DISPLAY_KHR"/>
      <enum name="CL_GLX_DISPLAY_KHR"/>
      <enum name="CL_WGL_HDC_KHR"/>
      <enum name="CL_CGL_SHAREGROUP_KHR"/>
      <command name="clCreateFromGLBuffer"/>
      <command name="clCreateFromGLTexture"/>
      <command name="clCreateFromGLRenderbuffer"/>
      <command name="clGetGLObjectInfo"/>
      <command name="clGetGLTextureInfo"/>
      <command name="clEnqueueAcquireGLObjects"/>
      <command name="clEnqueueReleaseGLObjects"/>
      <command name="clCreateFromGLTexture2D"/>
      <command name="clCreateFromGLTexture3D"/>
      <command name="clGetGLContextInfoKHR"/>
    </require>
  </extension>
  <extension name="cl_khr_fp16" supported="opencl">
    <require>
      <enum name="CL_DEVICE_HALF_FP_CONFIG"/>
    </require>
  </extension>
  <extension name="cl_khr_fp64" supported="opencl">
    <require>
      <enum name="CL_DEVICE_DOUBLE_FP_CONFIG"/>
    </require>
  </extension>
  </extensions>
</registry>
