package pack.stages.opencl.child;

/**
 * The queries of OpenCL 1.0 to 3.0, and of the extensions that identify a device. Looking up a
 * resource instead would cost each probe a tenth of its time.
 *
 * <pre>
 * platform|device NAME CODE TYPE[:GROUP] SINCE [EXTENSION]
 * constant NAME VALUE GROUP
 * </pre>
 */
final class QueryTable {
  static final String TEXT =
      """
      platform CL_PLATFORM_PROFILE 0x0900 string 1.0
      platform CL_PLATFORM_VERSION 0x0901 string 1.0
      platform CL_PLATFORM_NAME 0x0902 string 1.0
      platform CL_PLATFORM_VENDOR 0x0903 string 1.0
      platform CL_PLATFORM_EXTENSIONS 0x0904 string 1.0
      platform CL_PLATFORM_HOST_TIMER_RESOLUTION 0x0905 ulong 2.1
      platform CL_PLATFORM_NUMERIC_VERSION 0x0906 version 3.0 cl_khr_extended_versioning
      platform CL_PLATFORM_EXTENSIONS_WITH_VERSION 0x0907 named[] 3.0 cl_khr_extended_versioning
      platform CL_PLATFORM_ICD_SUFFIX_KHR 0x0920 string - cl_khr_icd
      device CL_DEVICE_TYPE 0x1000 bits:type 1.0
      device CL_DEVICE_VENDOR_ID 0x1001 uint 1.0
      device CL_DEVICE_MAX_COMPUTE_UNITS 0x1002 uint 1.0
      device CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS 0x1003 uint 1.0
      device CL_DEVICE_MAX_WORK_GROUP_SIZE 0x1004 size 1.0
      device CL_DEVICE_MAX_WORK_ITEM_SIZES 0x1005 size[] 1.0
      device CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR 0x1006 uint 1.0
      device CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT 0x1007 uint 1.0
      device CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT 0x1008 uint 1.0
      device CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG 0x1009 uint 1.0
      device CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT 0x100A uint 1.0
      device CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE 0x100B uint 1.0
      device CL_DEVICE_MAX_CLOCK_FREQUENCY 0x100C uint 1.0
      device CL_DEVICE_ADDRESS_BITS 0x100D uint 1.0
      device CL_DEVICE_MAX_READ_IMAGE_ARGS 0x100E uint 1.0
      device CL_DEVICE_MAX_WRITE_IMAGE_ARGS 0x100F uint 1.0
      device CL_DEVICE_MAX_MEM_ALLOC_SIZE 0x1010 ulong 1.0
      device CL_DEVICE_IMAGE2D_MAX_WIDTH 0x1011 size 1.0
      device CL_DEVICE_IMAGE2D_MAX_HEIGHT 0x1012 size 1.0
      device CL_DEVICE_IMAGE3D_MAX_WIDTH 0x1013 size 1.0
      device CL_DEVICE_IMAGE3D_MAX_HEIGHT 0x1014 size 1.0
      device CL_DEVICE_IMAGE3D_MAX_DEPTH 0x1015 size 1.0
      device CL_DEVICE_IMAGE_SUPPORT 0x1016 bool 1.0
      device CL_DEVICE_MAX_PARAMETER_SIZE 0x1017 size 1.0
      device CL_DEVICE_MAX_SAMPLERS 0x1018 uint 1.0
      device CL_DEVICE_MEM_BASE_ADDR_ALIGN 0x1019 uint 1.0
      device CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE 0x101A uint 1.0
      device CL_DEVICE_SINGLE_FP_CONFIG 0x101B bits:fp 1.0
      device CL_DEVICE_GLOBAL_MEM_CACHE_TYPE 0x101C enum:cache 1.0
      device CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE 0x101D uint 1.0
      device CL_DEVICE_GLOBAL_MEM_CACHE_SIZE 0x101E ulong 1.0
      device CL_DEVICE_GLOBAL_MEM_SIZE 0x101F ulong 1.0
      device CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE 0x1020 ulong 1.0
      device CL_DEVICE_MAX_CONSTANT_ARGS 0x1021 uint 1.0
      device CL_DEVICE_LOCAL_MEM_TYPE 0x1022 enum:local 1.0
      device CL_DEVICE_LOCAL_MEM_SIZE 0x1023 ulong 1.0
      device CL_DEVICE_ERROR_CORRECTION_SUPPORT 0x1024 bool 1.0
      device CL_DEVICE_PROFILING_TIMER_RESOLUTION 0x1025 size 1.0
      device CL_DEVICE_ENDIAN_LITTLE 0x1026 bool 1.0
      device CL_DEVICE_AVAILABLE 0x1027 bool 1.0
      device CL_DEVICE_COMPILER_AVAILABLE 0x1028 bool 1.0
      device CL_DEVICE_EXECUTION_CAPABILITIES 0x1029 bits:exec 1.0
      device CL_DEVICE_QUEUE_PROPERTIES 0x102A bits:queue 1.0
      device CL_DEVICE_QUEUE_ON_HOST_PROPERTIES 0x102A bits:queue 2.0
      device CL_DEVICE_NAME 0x102B string 1.0
      device CL_DEVICE_VENDOR 0x102C string 1.0
      device CL_DRIVER_VERSION 0x102D string 1.0
      device CL_DEVICE_PROFILE 0x102E string 1.0
      device CL_DEVICE_VERSION 0x102F string 1.0
      device CL_DEVICE_EXTENSIONS 0x1030 string 1.0
      device CL_DEVICE_PLATFORM 0x1031 handle 1.0
      device CL_DEVICE_DOUBLE_FP_CONFIG 0x1032 bits:fp 1.2 cl_khr_fp64
      device CL_DEVICE_HALF_FP_CONFIG 0x1033 bits:fp - cl_khr_fp16
      device CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF 0x1034 uint 1.1
      device CL_DEVICE_HOST_UNIFIED_MEMORY 0x1035 bool 1.1
      device CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR 0x1036 uint 1.1
      device CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT 0x1037 uint 1.1
      device CL_DEVICE_NATIVE_VECTOR_WIDTH_INT 0x1038 uint 1.1
      device CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG 0x1039 uint 1.1
      device CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT 0x103A uint 1.1
      device CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE 0x103B uint 1.1
      device CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF 0x103C uint 1.1
      device CL_DEVICE_OPENCL_C_VERSION 0x103D string 1.1
      device CL_DEVICE_LINKER_AVAILABLE 0x103E bool 1.2
      device CL_DEVICE_BUILT_IN_KERNELS 0x103F string 1.2
      device CL_DEVICE_IMAGE_MAX_BUFFER_SIZE 0x1040 size 1.2
      device CL_DEVICE_IMAGE_MAX_ARRAY_SIZE 0x1041 size 1.2
      device CL_DEVICE_PARENT_DEVICE 0x1042 handle 1.2
      device CL_DEVICE_PARTITION_MAX_SUB_DEVICES 0x1043 uint 1.2
      device CL_DEVICE_PARTITION_PROPERTIES 0x1044 property[]:partition 1.2
      device CL_DEVICE_PARTITION_AFFINITY_DOMAIN 0x1045 bits:affinity 1.2
      device CL_DEVICE_PARTITION_TYPE 0x1046 property[]:partition 1.2
      device CL_DEVICE_REFERENCE_COUNT 0x1047 uint 1.2
      device CL_DEVICE_PREFERRED_INTEROP_USER_SYNC 0x1048 bool 1.2
      device CL_DEVICE_PRINTF_BUFFER_SIZE 0x1049 size 1.2
      device CL_DEVICE_IMAGE_PITCH_ALIGNMENT 0x104A uint 2.0 cl_khr_image2d_from_buffer
      device CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT 0x104B uint 2.0 cl_khr_image2d_from_buffer
      device CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS 0x104C uint 2.0
      device CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE 0x104D size 2.0
      device CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES 0x104E bits:queue 2.0
      device CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE 0x104F uint 2.0
      device CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE 0x1050 uint 2.0
      device CL_DEVICE_MAX_ON_DEVICE_QUEUES 0x1051 uint 2.0
      device CL_DEVICE_MAX_ON_DEVICE_EVENTS 0x1052 uint 2.0
      device CL_DEVICE_SVM_CAPABILITIES 0x1053 bits:svm 2.0
      device CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE 0x1054 size 2.0
      device CL_DEVICE_MAX_PIPE_ARGS 0x1055 uint 2.0
      device CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS 0x1056 uint 2.0
      device CL_DEVICE_PIPE_MAX_PACKET_SIZE 0x1057 uint 2.0
      device CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT 0x1058 uint 2.0
      device CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT 0x1059 uint 2.0
      device CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT 0x105A uint 2.0
      device CL_DEVICE_IL_VERSION 0x105B string 2.1 cl_khr_il_program
      device CL_DEVICE_MAX_NUM_SUB_GROUPS 0x105C uint 2.1
      device CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS 0x105D bool 2.1
      device CL_DEVICE_NUMERIC_VERSION 0x105E version 3.0 cl_khr_extended_versioning
      device CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR 0x105F version - cl_khr_extended_versioning
      device CL_DEVICE_EXTENSIONS_WITH_VERSION 0x1060 named[] 3.0 cl_khr_extended_versioning
      device CL_DEVICE_ILS_WITH_VERSION 0x1061 named[] 3.0 cl_khr_extended_versioning
      device CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION 0x1062 named[] 3.0 cl_khr_extended_versioning
      device CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES 0x1063 bits:atomic 3.0
      device CL_DEVICE_ATOMIC_FENCE_CAPABILITIES 0x1064 bits:atomic 3.0
      device CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT 0x1065 bool 3.0
      device CL_DEVICE_OPENCL_C_ALL_VERSIONS 0x1066 named[] 3.0
      device CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE 0x1067 size 3.0
      device CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT 0x1068 bool 3.0
      device CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT 0x1069 bool 3.0
      device CL_DEVICE_UUID_KHR 0x106A uuid - cl_khr_device_uuid
      device CL_DRIVER_UUID_KHR 0x106B uuid - cl_khr_device_uuid
      device CL_DEVICE_LUID_VALID_KHR 0x106C bool - cl_khr_device_uuid
      device CL_DEVICE_LUID_KHR 0x106D luid - cl_khr_device_uuid
      device CL_DEVICE_NODE_MASK_KHR 0x106E uint - cl_khr_device_uuid
      device CL_DEVICE_OPENCL_C_FEATURES 0x106F named[] 3.0
      device CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES 0x1070 bits:enqueue 3.0
      device CL_DEVICE_PIPE_SUPPORT 0x1071 bool 3.0
      device CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED 0x1072 string 3.0
      device CL_DEVICE_PCI_BUS_INFO_KHR 0x410F pci - cl_khr_pci_bus_info
      constant CL_DEVICE_TYPE_DEFAULT 0x1 type
      constant CL_DEVICE_TYPE_CPU 0x2 type
      constant CL_DEVICE_TYPE_GPU 0x4 type
      constant CL_DEVICE_TYPE_ACCELERATOR 0x8 type
      constant CL_DEVICE_TYPE_CUSTOM 0x10 type
      constant CL_FP_DENORM 0x1 fp
      constant CL_FP_INF_NAN 0x2 fp
      constant CL_FP_ROUND_TO_NEAREST 0x4 fp
      constant CL_FP_ROUND_TO_ZERO 0x8 fp
      constant CL_FP_ROUND_TO_INF 0x10 fp
      constant CL_FP_FMA 0x20 fp
      constant CL_FP_SOFT_FLOAT 0x40 fp
      constant CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT 0x80 fp
      constant CL_NONE 0x0 cache
      constant CL_READ_ONLY_CACHE 0x1 cache
      constant CL_READ_WRITE_CACHE 0x2 cache
      constant CL_NONE 0x0 local
      constant CL_LOCAL 0x1 local
      constant CL_GLOBAL 0x2 local
      constant CL_EXEC_KERNEL 0x1 exec
      constant CL_EXEC_NATIVE_KERNEL 0x2 exec
      constant CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE 0x1 queue
      constant CL_QUEUE_PROFILING_ENABLE 0x2 queue
      constant CL_QUEUE_ON_DEVICE 0x4 queue
      constant CL_QUEUE_ON_DEVICE_DEFAULT 0x8 queue
      constant CL_DEVICE_PARTITION_EQUALLY 0x1086 partition
      constant CL_DEVICE_PARTITION_BY_COUNTS 0x1087 partition
      constant CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN 0x1088 partition
      constant CL_DEVICE_AFFINITY_DOMAIN_NUMA 0x1 affinity
      constant CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE 0x2 affinity
      constant CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE 0x4 affinity
      constant CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE 0x8 affinity
      constant CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE 0x10 affinity
      constant CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE 0x20 affinity
      constant CL_DEVICE_SVM_COARSE_GRAIN_BUFFER 0x1 svm
      constant CL_DEVICE_SVM_FINE_GRAIN_BUFFER 0x2 svm
      constant CL_DEVICE_SVM_FINE_GRAIN_SYSTEM 0x4 svm
      constant CL_DEVICE_SVM_ATOMICS 0x8 svm
      constant CL_DEVICE_ATOMIC_ORDER_RELAXED 0x1 atomic
      constant CL_DEVICE_ATOMIC_ORDER_ACQ_REL 0x2 atomic
      constant CL_DEVICE_ATOMIC_ORDER_SEQ_CST 0x4 atomic
      constant CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM 0x8 atomic
      constant CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP 0x10 atomic
      constant CL_DEVICE_ATOMIC_SCOPE_DEVICE 0x20 atomic
      constant CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES 0x40 atomic
      constant CL_DEVICE_QUEUE_SUPPORTED 0x1 enqueue
      constant CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT 0x2 enqueue
      """;

  private QueryTable() {}
}
