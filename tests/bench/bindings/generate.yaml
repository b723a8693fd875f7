# What glad generates for gl:compatibility=4.6,glx,wgl. Template writes the typed layer besides.
version: 1
modules:
  OpenGL: {}
stages:
  ScrapXML:
    type: khronos-xml
    each:
      OpenGL: {registries: [gl.xml, glx.xml, wgl.xml]}
  Template:
    type: template
    needs: [ScrapXML]
    each:
      OpenGL:
        select: [{api: gl, profile: compatibility, version: "4.6"}, {api: glx}, {api: wgl}]
