package pack.stages.bindings.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;

class JavaApiTest {
  @TempDir Path folder;

  /** Compiles one public class or interface named A, with whatever follows it in its file. */
  private void jar(String name, String source) throws IOException {
    new Project(folder).write(name + "/A.java", "package p; " + source);
    String classes = folder.resolve(name + "/classes").toString();
    tool("javac", "-d", classes, folder.resolve(name + "/A.java").toString());
    tool("jar", "cf", folder.resolve(name + ".jar").toString(), "-C", classes, ".");
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public class A { public void f(int x) {} } | public class A {} | 1 | removed p.A.f(int)  [BREAKING]
          public class A {} | public class A { protected A(int x) {} public A() {} } | 0 | added   p.A(int)
          public class A { public int f() { return 0; } } | public class A { public long f() { return 0; } } | 1 | ! result: int -> long
          public interface A { int X = 1; } | public interface A { int X = 2; } | 1 | ! value: 1 -> 2
          public interface A {} | public interface A { void f(); } | 1 | added   p.A.f()  [BREAKING]
          public interface A {} | public interface A { int X = 1; } | 0 | added   p.A.X
          public class A { public void f() {} } | public class A { void f() {} } | 1 | ! method less accessible
          public class A { public void f() {} } | public class A { public void f() throws Exception {} } | 1 | checked exception
          public class A {} | public final class A {} | 1 | ! class now not extendable
          public class A {} | class A {} | 1 | p.A  [BREAKING]
          public interface A { java.util.List<A> f(); } | public interface A { java.util.List<String> f(); } | 1 | generics changed
          public class A extends B {} class B { public void f() {} } | public class A extends B {} class B {} | 1 | ! method removed in superclass
          public class A extends B {} class B { public static int X; } | public class A extends B {} class B {} | 1 | ! field removed in superclass
          public class A extends B { public void f() {} } class B {} | public class A extends B {} class B { public void f() {} } | 0 | ''
          public interface A { void f(java.util.List<A> a); } | public interface A { void f(java.util.List<String> a); } | 1 | generics changed
          public class A { void f() {} } | public class A { public void f() {} } | 0 | added   p.A.f()
          @Deprecated(since = "1") public class A {} | @Deprecated(since = "2") public class A {} | 0 | annotation modified
          public class A { private int x; void f() {} } class B {} | public class A { static void g() {} } | 0 | No changes
          """)
  void aChangeIsBreakingIfACallerCanSufferFromIt(String before, String after, int exit, String text)
      throws IOException {
    jar("old", before);
    jar("new", after);

    new Project(folder)
        .pack("api-diff", "--fail-on-break", "old.jar", "new.jar")
        .exits(exit)
        .prints(text);
  }

  @Test
  void whatIsNoJarIsRefused() throws IOException {
    jar("old", "public class A {}");
    var project = new Project(folder).write("text.jar", "text").write("a.xml", "<registry/>");

    project
        .pack("api-diff", "old.jar", "text.jar")
        .exits(2)
        .prints("text.jar: this is not a readable jar");
    project
        .pack("api-diff", "old.jar", "a.xml")
        .exits(2)
        .prints("old.jar is a jar, and a.xml is a registry");
    project.pack("api-diff", "old", "old").exits(2).prints("old: this folder is no release");
  }
}
