package pack.e2e.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

@Tag("slow")
class ArchiveTest {
  @TempDir Path folder;

  @Test
  void unpackedReadOnlyItRunsTheShippedPipelineWithNoCheckout() throws Exception {
    var project = new Project(folder).env("LC_ALL", "C").env("PACK_AOT", "off");
    project
        .run(
            "sh",
            "-ec",
            """
            mkdir 'опт #[1]' work
            tar -xzf "$0"/pack-*.tar.gz -C опт* --strip-components=1
            chmod -R a-w опт*
            """,
            Project.HOME.getParent().toString())
        .succeeds();
    String pack = project.path("опт #[1]/bin/pack").toString();
    String[] listing = {"find", "опт #[1]", "-printf", "%p %T@\\n"};
    String before = project.run(listing).succeeds().out();

    project.run(pack, "-C", "work", "init", "--khronos").succeeds();
    project.run(pack, "-C", "work", "--stages", "Dummy + Test + ScrapXML[OpenGL]").succeeds();
    assertThat(project.read("work/logs/LastPack.log"))
        .contains("baseline-gl.xml", "Test[Dummy]: Executing")
        .endsWith("Done packing\n");
    assertThat(Files.getPosixFilePermissions(project.path("work/pipeline.yaml")))
        .contains(PosixFilePermission.OWNER_WRITE);
    assertThat(project.run(listing).out()).isEqualTo(before);
    project.run("chmod", "-R", "u+w", "опт #[1]").succeeds();
  }
}
