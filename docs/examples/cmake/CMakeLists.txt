cmake_minimum_required(VERSION 3.16)
project(saxpy C)
find_package(OpenCL REQUIRED)

add_executable(saxpy saxpy.c)
target_link_libraries(saxpy OpenCL::OpenCL)

enable_testing()
add_test(NAME whole-groups COMMAND saxpy 64)
add_test(NAME partial-group COMMAND saxpy 61)
