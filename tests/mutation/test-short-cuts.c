#include "columns.h"
#include "programs.h"
#include "server.h"
#include "warnings.h"

#define SOURCE "project/src/main/java/A.java"
#define SCORE "score --source project --tests project --per-mutant"
#define RESULTS "mutant line outcome rscore rank lines ef ep nf np"
#define JUNIT4 "import org.junit.*; import static org.junit.Assert.*; public class "

static void
write_test (const char *name, const char *head, const char *body)
{
  write_file (text_printf ("project/src/test/java/%s.java", name),
              text_printf ("%s%s %s", head, name, body));
}

/* Returns what both ways give. */
static const char *
compare_ways (const char *warning)
{
  Outcome fast = cli (SCORE " --format csv --keep kept --timeout 3");

  if (warning != NULL)
    assert_contains (fast.err, warning);
  else
    g_assert_cmpstr (without_sandbox_warning (fast.err), ==, "");
  g_assert_cmpstr (columns (fast.out, RESULTS), ==,
                   columns (csv (SCORE " --plain --timeout 3"), RESULTS));

  return fast.out;
}

/* Whoever comes first fills the cache. A wrong limit shows only after the initialiser has run. */
static void
test_initializers (void)
{
  write_file (SOURCE, "class A { static final int LIMIT = twice(2);\n"
                      "static java.util.Map<Integer, Integer> cache = new java.util.HashMap<>();\n"
                      "static int twice(int n) { return n + n; }\n"
                      "static int get(int n) { if (!cache.containsKey(n)) {\n"
                      "  cache.put(n, n * 3);\n"
                      "  n = n + 0; }\n"
                      "  return cache.get(n); }\n"
                      "static boolean small(int n) { return n < LIMIT; }\n"
                      "static void touch() { } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { A.touch(); } @Test public void b() { A.get(1); } "
              "@Test public void c() { assertEquals(3, A.get(1)); } @Test public void d() { "
              "assertTrue(A.small(3)); } "
              "@Test public void e() { assertFalse(A.small(4)); } }");

  assert_contains (columns (compare_ways (NULL), "after outcome ef nf"), "n - n killed 1 0\n");
}

/* Test b never reaches the call that is taken out, and fails for what test a leaves behind. */
static void
test_leaked_state (void)
{
  write_file (SOURCE, "class A { static String name;\n"
                      "static void reset() { name = null; }\n"
                      "static String make(String given) { name = given;\n"
                      "  reset();\n"
                      "  return given; }\n"
                      "static String peek() { return name; } }\n");
  write_test ("T", "public class ",
              "extends junit.framework.TestCase { public void testA() { A.make(\"x\"); } public "
              "void testB() { assertNull(A.peek()); } }");

  g_assert_cmpstr (columns (compare_ways (NULL), "line outcome ef nf"), ==, "4 killed 0 1\n");
}

/* No digest sees into a ThreadLocal, and test b reads it without reaching the mutant. */
static void
test_hidden_state (void)
{
  write_file (SOURCE, "class A { static final ThreadLocal<Object> LAST = new ThreadLocal<>();\n"
                      "static Object next(int n) { return n + n; }\n"
                      "static void idle() { } }\n");
  write_test (
      "T", JUNIT4,
      "{ @Test public void a() { A.idle(); } @Test public void b() { A.LAST.set(A.next(1)); } "
      "@Test public void c() { assertEquals(2, A.LAST.get()); } }");

  g_assert_cmpstr (columns (compare_ways (NULL), "outcome ef nf"), ==, "killed 0 1\n");
}

/* The second test of each class needs what the first has done to their one object. */
static void
test_shared_objects (void)
{
  write_file (SOURCE, "public class A { int n;\n"
                      "void add(int more) { n = n + more; }\n"
                      "Object twice() { return n + n; } }\n");
  write_test (
      "T", "import org.junit.jupiter.api.*; @TestInstance(TestInstance.Lifecycle.PER_CLASS) class ",
      "{ A a = new A(); @Test void a() { a.add(1); } "
      "@Test void b() { Assertions.assertEquals(2, a.twice()); } }");
  write_test (
      "U",
      "import org.junit.*; import org.junit.runners.Parameterized; "
      "@org.junit.runner.RunWith(Parameterized.class) public class ",
      "{ @Parameterized.Parameters public static Object[] all() { return new A[] { new A() }; } "
      "@Parameterized.Parameter public A a; @Test public void a() { a.add(1); } "
      "@Test public void b() { Assert.assertEquals(2, a.twice()); } }");

  g_assert_cmpstr (columns (compare_ways (NULL), "line outcome ef nf"), ==,
                   "2 killed 0 2\n3 killed 2 0\n");
}

/* After a loop, the next test starts afresh, as in a new JVM. */
static void
test_loops_and_exits (void)
{
  write_file (SOURCE, "class A { static final Object LOCK = new Object();\n"
                      "static String spin(Boolean go) { boolean done = false;\n"
                      "  try { while (!done) { done = go != null; } }\n"
                      "  catch (Throwable any) { return \"caught\"; }\n"
                      "  return \"done\"; }\n"
                      "static void leave(Object o) { if (o == null)\n"
                      "  Runtime.getRuntime().exit(1); } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { A.spin(true); } @Test public void b() { A.leave(1); } }");
  write_test ("U", "class ",
              "{ @org.junit.jupiter.api.Test void a() { A.spin(true); } "
              "@org.junit.jupiter.api.Test void b() { A.leave(1); } }");

  g_assert_cmpstr (columns (compare_ways (NULL), "line ef timed_out"), ==, "3 2 2\n6 2 0\n7 0 0\n");

  /* The plain way is in turn what "run" gives for the mutant's source. */
  write_file (SOURCE, read_file ("kept/1/A.java"));
  g_assert_cmpstr (columns (csv ("run project --timeout 1"), "line rank ef ep"), ==,
                   columns (csv ("rank kept/1/suite-1.flspec"), "line rank ef ep"));
}

static void
test_set_up (void)
{
  write_file (SOURCE, "class A {\n"
                      "static Object check(int n) { if (n == 0) throw new Error(); return n; }\n"
                      "static boolean big(int n) { return n != 1; } }\n");
  write_test ("T", JUNIT4,
              "{ @BeforeClass public static void all() { A.check(1); } @Test public void a() { } "
              "@Test public void b() { } }");
  write_test (
      "U", "public class ",
      "extends junit.framework.TestCase { Object made = A.check(1); public void testA() { } }");
  write_test ("V", "class ",
              "{ @org.junit.jupiter.params.ParameterizedTest "
              "@org.junit.jupiter.params.provider.ValueSource(ints = {2, 3}) void a(int n) { "
              "assert A.big(n); } }");

  g_assert_cmpstr (columns (compare_ways (NULL), "line ef np"), ==, "2 2 2\n3 2 3\n");
}

/* EvoSuite's runner is one that loads the project again from the class path. */
static void
test_own_loader (void)
{
  write_file (SOURCE, "public class A { public static int one() { return 1; } }\n");
  write_test (
      "T", JUNIT4,
      "{ @Test public void a() throws Exception { "
      "assertEquals(1, "
      "ClassLoader.getSystemClassLoader().loadClass(\"A\").getMethod(\"one\").invoke(null)); } }");

  g_assert_cmpstr (
      columns (compare_ways ("T#a behaves otherwise in a JVM that is kept warm"), "outcome"), ==,
      "killed\n");
}

/* Each test tells a server its name and when its JVM started. The source as it is takes two runs,
 * of which the second is warm, and the endless mutant would hold a JVM for a minute if it were not
 * stopped. */
static void
test_are_taken (void)
{
  g_autoptr (Server) server = server_new ();
  g_auto (GStrv) lines = NULL;

  write_file (SOURCE, "class A {\nstatic boolean a(int n) { return n > 0; }\n"
                      "static void b(Object o) { while (o == null) { } } }\n");
  write_test (
      "T", JUNIT4,
      text_printf (
          "{ void note(String s) throws Exception { try (java.net.Socket server = new "
          "java.net.Socket(\"127.0.0.1\", %s)) { server.getOutputStream().write((\"GET /\" + s + "
          "java.lang.management.ManagementFactory.getRuntimeMXBean().getStartTime() "
          "+ \" HTTP/1.0\\r\\n\\r\\n\").getBytes()); server.getInputStream().read(); } } "
          "@Test public void a() throws Exception { note(\"a\"); A.a(1); } @Test public "
          "void b() throws Exception { note(\"b\"); A.b(1); } }",
          strrchr (server_url (server), ':') + 1));

  g_assert_cmpstr (columns (csv (SCORE " -j 1 --set network=true"), "line timed_out"), ==,
                   "2 0\n2 0\n3 1\n");
  lines = g_strsplit (server_log (server), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 8);
  for (guint i = 2; i < 7; i++)
    g_assert_cmpstr (lines[i], ==, text_printf ("/%c%s", "ababaab"[i], lines[2] + 2));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/short-cuts/are-taken", test_are_taken);
  test_add ("/short-cuts/change-nothing/with-initializers-and-caches", test_initializers);
  test_add ("/short-cuts/change-nothing/with-state-that-leaks", test_leaked_state);
  test_add ("/short-cuts/change-nothing/with-state-that-is-hidden", test_hidden_state);
  test_add ("/short-cuts/change-nothing/with-objects-that-tests-share", test_shared_objects);
  test_add ("/short-cuts/change-nothing/with-loops-and-exits", test_loops_and_exits);
  test_add ("/short-cuts/change-nothing/with-set-up-that-fails", test_set_up);
  test_add ("/short-cuts/change-nothing/with-a-test-that-has-its-own-loader", test_own_loader);

  return g_test_run ();
}
