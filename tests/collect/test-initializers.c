/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "java-project.h"

/* Writes a class of JUnit 4 tests from pairs of a name and a body, which end with NULL. */
static void
write_tests (const char *name, const char *members, const char *const *pairs)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, JUNIT4 "public class %s { %s", name, members);
  for (gsize i = 0; pairs[i] != NULL; i += 2)
    g_string_append_printf (text, " @Test public void %s() throws Exception { %s }", pairs[i],
                            pairs[i + 1]);
  write_test (name, text_printf ("%s }", text->str));
}

static void
write_formats (void)
{
  write_source ("A", "public class A {\n"
                     "static final int CONSTANT = 1;\n"
                     "public static int size = B.twice(2);\n"
                     "static void idle() { }\n"
                     "void touch() { } }\n");
  write_source ("B", "class B {\n"
                     "static int factor = 2;\n"
                     "static int twice(int n) { return n * factor; } }\n");
  write_source ("C", "class C extends A {\n"
                     "static Object own = new Object();\n"
                     "static void rest() { } }\n");
  write_source ("D", "class D {\n"
                     "static int peek() { return A.size; } }\n");
}

static void
test_uses (void)
{
  static const char *const uses[][3] = {
    { "a", "B.twice(1);", " B:2 B:3" },
    { "b", "int n = A.size;", " A:3 B:2 B:3" },
    { "c", "A.size = 4;", " A:3 B:2 B:3" },
    { "d", "int n = A.CONSTANT; Object type = A.class;", "" },
    { "e", "C.rest();", " A:3 B:2 B:3 C:2 C:3" },
    { "f", "int n = C.size;", " A:3 B:2 B:3" },
    { "g", "new A().touch();", " A:1 A:3 A:5 B:2 B:3" },
    { "h", "D.peek();", " A:3 B:2 B:3 D:2" },
    { "i", "Class.forName(\"A\");", " A:3 B:2 B:3" },
    { "j", "A.class.getField(\"size\").get(null);", " A:3 B:2 B:3" },
    { "k", "Runnable idle = A::idle; idle.run();", " A:3 A:4 B:2 B:3" },
  };
  g_autoptr (GString) expected = g_string_new (NULL);

  write_formats ();
  for (gsize i = 0; i < G_N_ELEMENTS (uses); i++)
    {
      write_tests (text_printf ("T%s", uses[i][0]), "", (const char *[]){ "t", uses[i][1], NULL });
      g_string_append_printf (expected, "T%s#t pass%s\n", uses[i][0], uses[i][2]);
    }

  g_assert_cmpstr (run_project (""), ==, expected->str);

  /* Now each test runs alone. */
  g_assert_cmpstr (run_project ("--set fork=true"), ==, expected->str);
}

static void
test_unmeasured_classes (void)
{
  write_formats ();
  write_tests ("T", "static int n = D.peek();",
               (const char *[]){ "a", "", "b", "System.exit(0);", "c", "", NULL });
  write_tests ("U", "", (const char *[]){ "a", "int n = T.n;", "b", "", NULL });

  g_assert_cmpstr (run_project ("--set exclude=A"), ==,
                   "T#a pass B:2 B:3 D:2\nT#b crash B:2 B:3 D:2\nT#c pass B:2 B:3 D:2\n"
                   "U#a pass B:2 B:3 D:2\nU#b pass\n");
}

/* A class initialises an interface only if that has a default method. */
static void
test_interfaces (void)
{
  write_source ("I", "interface I {\nObject FIRST = new Object(); }\n");
  write_source ("J", "interface J {\nObject SECOND = new Object();\ndefault void f() { } }\n");
  write_source ("A", "class A implements I, J { A(int n) { } }\n");
  write_tests ("T", "boolean b;",
               (const char *[]){ "a", "Object o = A.FIRST;", "b", "new A(b ? 1 : 2);", "c",
                                 "Object o = A.FIRST;", "d", "new A(1);", NULL });

  g_assert_cmpstr (run_project (""), ==,
                   "T#a pass I:2\nT#b pass A:1 J:2\nT#c pass I:2\nT#d pass A:1 J:2\n");
}

static void
test_throwing (void)
{
  write_source ("A", "class A {\n"
                     "static int n = 1 / B.zero();\n"
                     "static int never = 1;\n"
                     "static void f() { } }\n");
  write_source ("B", "class B {\n"
                     "static int zero() { return 0; }\n"
                     "static void other() { } }\n");
  write_tests ("T", "",
               (const char *[]){ "a", "try { A.f(); } catch (Error e) { B.other(); }", "b",
                                 "A.f();", "c", "new A();", "d", "B.other();", NULL });

  g_assert_cmpstr (run_project (""), ==,
                   "T#a pass A:2 B:2 B:3\nT#b fail A:2 B:2\nT#c fail A:2 B:2\nT#d pass B:3\n");
}

/* Test a runs B while another thread is in the middle of A's initializer. */
static void
test_other_thread (void)
{
  const char *meet = "Thread t = new Thread(() -> A.f()); t.start(); "
                     "B.MEETING.arriveAndAwaitAdvance(); B.other(); "
                     "B.MEETING.arriveAndAwaitAdvance(); t.join();";

  write_source ("A", "class A {\n"
                     "static { B.MEETING.arriveAndAwaitAdvance(); }\n"
                     "static { B.MEETING.arriveAndAwaitAdvance(); }\n"
                     "static void f() { } }\n");
  write_source ("B", "class B {\n"
                     "static java.util.concurrent.Phaser MEETING = new "
                     "java.util.concurrent.Phaser(2);\n"
                     "static void other() { } }\n");
  write_tests ("T", "", (const char *[]){ "a", meet, "b", "A.f();", NULL });

  g_assert_cmpstr (run_project (""), ==,
                   "T#a pass A:2 A:3 A:4 B:2 B:3\nT#b pass A:2 A:3 A:4 B:2\n");
}

static void
test_raw (void)
{
  write_formats ();
  write_tests ("T", "", (const char *[]){ "a", "B.twice(1);", "b", "B.twice(1);", NULL });

  g_assert_cmpstr (run_project ("--raw-coverage"), ==, "T#a pass B:2 B:3\nT#b pass B:3\n");
}

/* As PowerMock's does, the test's loader defines every class but the JDK's anew. */
static void
test_greedy_loader (void)
{
  write_source ("A", "public class A {\n  static int n = Integer.parseInt(\"1\");\n"
                     "  public static int get() { return n; }\n}\n");
  write_test (
      "T", JUNIT4
      "public class T { static class Greedy extends ClassLoader {"
      "  protected Class<?> loadClass(String name, boolean r) throws ClassNotFoundException {"
      "    Class<?> known = findLoadedClass(name);"
      "    if (known != null) return known;"
      "    if (!name.equals(\"A\") && !name.startsWith(\"faultline.\"))"
      "      return super.loadClass(name, r);"
      "    try (java.io.InputStream in = getSystemResourceAsStream(name.replace('.', '/')"
      "        + \".class\")) {"
      "      byte[] b = new byte[1 << 16];"
      "      return defineClass(name, b, 0, in.read(b));"
      "    } catch (java.io.IOException e) { throw new ClassNotFoundException(name); } } }"
      "  @Test public void t() throws Exception {"
      "    assertEquals(1, new Greedy().loadClass(\"A\").getMethod(\"get\").invoke(null)); } }");

  g_assert_cmpstr (run_project (""), ==, "T#t pass A:2 A:3\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/initializers/a-loader-that-defines-every-class-loses-no-line", test_greedy_loader);
  test_add ("/initializers/count-for-each-test-that-would-start-them-alone", test_uses);
  test_add ("/initializers/count-for-tests-and-excluded-classes-too", test_unmeasured_classes);
  test_add ("/initializers/of-interfaces-follow-the-rules-of-the-jvm", test_interfaces);
  test_add ("/initializers/that-throw-count-for-each-test-that-they-fail", test_throwing);
  test_add ("/initializers/take-no-lines-from-another-thread", test_other_thread);
  test_add ("/initializers/count-only-once-in-raw-coverage", test_raw);

  return g_test_run ();
}
