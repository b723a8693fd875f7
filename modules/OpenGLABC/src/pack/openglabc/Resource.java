package pack.openglabc;

import java.util.List;
import java.util.stream.IntStream;
import pack.opengl.typed.Gl;
import pack.opengl.typed.Program;
import pack.opengl.typed.ProgramInterface;
import pack.opengl.typed.ProgramInterfacePName;
import pack.opengl.typed.ProgramResourceProperty;

/** A uniform or a block of a linked program. */
record Resource(Program program, ProgramInterface kind, int index) {
  static List<Resource> all(Program program, ProgramInterface kind) {
    int count = Gl.getProgramInterfacei(program, kind, ProgramInterfacePName.ACTIVE_RESOURCES);
    return IntStream.range(0, count).mapToObj(i -> new Resource(program, kind, i)).toList();
  }

  String name() {
    return Gl.getProgramResourceName(program, kind, index);
  }

  int get(ProgramResourceProperty property) {
    return Gl.getProgramResourcei(program, kind, index, property);
  }
}
