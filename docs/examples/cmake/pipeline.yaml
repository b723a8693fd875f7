version: 1
stages:
  Build:
    type: exec
    with:
      run: cmake -S . -B build && cmake --build build
      inputs: [CMakeLists.txt, "*.c"]
      outputs: [build/]
  Test:
    type: opencl-test
    needs: [Build]
    with: {ctest: build, timeout: 60s}
