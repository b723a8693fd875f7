# The shipped pipeline: Khronos registries in, documented and tested Java bindings out.
# docs/pipeline.md describes this file.
version: 1

vars:
  subreps: subreps
  version: ""
  previous: ""
  notify: ""

modules:
  Dummy: {}
  OpenCL: {}
  OpenCLABC: {uses: [OpenCL], libraries: [jspecify]}
  OpenGL: {}
  OpenGLABC: {uses: [OpenGL], libraries: [joml, jspecify]}

stages:
  PullUpstream:
    description: Bring the submodules to their pinned commits
    type: git-submodules
    default: false

  ScrapXML:
    description: Read the registries into out/model
    type: khronos-xml
    after: [PullUpstream]
    each:
      Dummy:
        registries: [modules/Dummy/dummy.xml]
      OpenCL:
        registries: ["${subreps}/OpenCL-Docs/xml/cl.xml"]
        baseline: {use: modules/OpenCL/baseline.xml, whenEmpty: "${subreps}/OpenCL-Docs"}
      OpenGL:
        registries:
          - ${subreps}/OpenGL-Registry/xml/gl.xml
          - ${subreps}/OpenGL-Registry/xml/glx.xml
          - ${subreps}/OpenGL-Registry/xml/wgl.xml
          - ${subreps}/EGL-Registry/api/egl.xml
        baseline:
          use: [modules/OpenGL/baseline-gl.xml, modules/OpenGL/baseline-egl.xml]
          whenEmpty: ["${subreps}/OpenGL-Registry", "${subreps}/EGL-Registry"]

  Template:
    description: Generate each module's Java sources
    type: template
    needs: [ScrapXML]
    each: modules

  Descriptions:
    description: Add Javadoc from the specifications
    type: descriptions
    needs: [Template]
    after: [PullUpstream]
    each:
      OpenCL: {specification: "${subreps}/OpenCL-Docs/api"}
      OpenGL: {refpages: "${subreps}/OpenGL-Refpages/gl4"}
      "*": {}

  Compile:
    description: Build out/lib/<Module>.jar
    type: javac
    needs: [Descriptions]
    each: modules

  Test:
    description: Run the tests and samples on every OpenCL platform
    type: opencl-test
    needs: [Compile]
    with:
      timeout: 60s
    # A module's tests are those in tests/exec/<Module>, tests/junit/<Module> and modules/<Module>/samples.
    each:
      "*": {}
      Dummy: {device: false}
      # Without libjsig, as users start their programs, so that the tests see what a driver does to signals.
      OpenCL: {env: {LD_PRELOAD: ""}}
      OpenGL: {device: false}
      OpenGLABC: {device: false}

  Reference:
    description: Build the guides and Javadoc into out/site
    type: site
    default: false
    needs: [Compile]
    with:
      modules: [OpenCL, OpenCLABC, OpenGL, OpenGLABC]

  Release:
    description: Assemble out/release from jars that passed their tests
    type: release
    default: false
    needs: [Test, Reference]
    with:
      modules: [OpenCL, OpenCLABC, OpenGL, OpenGLABC]
      version: ${version}
      previous: ${previous}
      license: Apache-2.0

  Notify:
    description: Run the var notify, whether the release passed or failed
    type: exec
    default: false
    always: true
    after: [Release]
    with:
      # To cmd on Windows this line is a label, which does nothing.
      run: ': ; eval "$notify"'
