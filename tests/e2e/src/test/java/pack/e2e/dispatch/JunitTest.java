package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

/** JUnit classes, of which some take their JVM down. */
@Tag("slow")
class JunitTest {
  private static final String CLASSES =
      """
      import java.util.stream.Stream;
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.params.*;
      import org.junit.jupiter.params.provider.*;

      @TestMethodOrder(MethodOrderer.MethodName.class)
      class A {
        @Test void a() { Assertions.assertEquals("v12", System.getenv("PACK_PLATFORM")); }
        @Test void b() { System.out.println("said"); Assertions.assertEquals(1, 2); }
        @ParameterizedTest @ValueSource(ints = {1, 2, 3}) void c(int n) { if (n == 2) System.exit(0); }
        @TestFactory Stream<DynamicTest> d() {
          return Stream.of(1, 2, 3).map(n -> DynamicTest.dynamicTest("" + n, () -> { if (n == 2) System.exit(9); }));
        }
        @Test void e() throws Exception { Thread.sleep(600_000); }
        @Test void f() { Assumptions.abort("not today"); }
        @Test void g() { Assertions.fail(); }
        @Test void h() { Assertions.fail(); }
        @Nested class In { @Test void i() {} }
      }

      class B {
        @BeforeAll static void start() { throw new IllegalStateException("no start"); }
        @Test void a() {}
      }

      class C {
        @Test void a() {}
        @AfterAll static void end() { throw new IllegalStateException("no end"); }
      }

      @Disabled("later") class D { @Test void a() {} }
      """;

  @Test
  void theRunningTestIsBlamedAndTheRestGoOn(@TempDir Path folder) throws Exception {
    Project project = Stubs.project(folder, "v12").write("junit/Tests.java", CLASSES);
    project.pipeline(
        Stubs.pipeline(
            """
            junit: junit
            javaOptions: [-XX:TieredStopAtLevel=1]
            expect:
              A.e: {timeout: 200ms}
              A.g: {xfail: {v12: bug 1}}
              A.h: {needs: {version: 3.0}}
            """));

    project.pack().exits(1);
    assertThat(project.log()).contains("said\n", "at A.b(Tests.java:9)");

    assertThat(Stubs.results(project))
        .map(result -> result.replace(" on v12", ""))
        .containsExactly(
            "A.a: passed",
            "A.b: failed",
            "A.c[1]: passed",
            "A.c[2]: crashed",
            "A.c[3]: passed",
            "A.d[1]: passed",
            "A.d[2]: crashed",
            "A.d[3]: passed",
            "A.e: timed-out",
            "A.f: skipped",
            "A.g: passed",
            "A.h: skipped",
            "A.In.i: passed",
            "B.a: failed",
            "C.a: passed",
            "C.*: failed",
            "D.a: skipped");

    project.pack("--tests", "A.a").succeeds();
    assertThat(Stubs.results(project)).containsExactly("A.a on v12: passed");
    String cold = project.log();
    project.pack("--tests", "A.a").succeeds();
    assertThat(project.tasks("ran")).isEmpty();
    assertThat(project.log()).isEqualTo(cold);
  }
}
