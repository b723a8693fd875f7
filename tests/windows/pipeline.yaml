version: 1
vars: {wgl: ""}
modules: {Longs: {}, OpenCL: {}, OpenGL: {}}
stages:
  ScrapXML:
    type: khronos-xml
    each:
      Longs: {registries: longs.xml}
      OpenCL: {registries: modules/OpenCL/baseline.xml}
      OpenGL: {registries: [modules/OpenGL/baseline-gl.xml, "${wgl}"]}
  Template: {type: template, needs: [ScrapXML], each: modules}
  Compile:
    type: javac
    needs: [Template]
    with:
      release: 24
      sources: [out/generated/Longs, out/generated/OpenCL, out/generated/OpenGL, programs]
      jar: all.jar
