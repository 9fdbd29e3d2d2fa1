/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "formats/fl-packed.h"
#include "programs.h"
#include "server.h"
#include "warnings.h"

#define SOURCE "project/src/main/java/A.java"
#define SCORE "score --source project --tests project --per-mutant"
#define RESULTS "mutant line outcome rscore rank lines ef ep nf np timed_out"
#define JUNIT4 "import org.junit.*; import static org.junit.Assert.*; public class "

static void
write_test (const char *name, const char *head, const char *body)
{
  write_file (text_printf ("project/src/test/java/%s.java", name),
              text_printf ("%s%s %s", head, name, body));
}

/* Returns what both ways give. */
static const char *
compare_ways_with (const char *options)
{
  Outcome fast = cli (SCORE " --format csv --keep kept %s", options);

  g_assert_cmpstr (without_sandbox_warning (fast.err), ==, "");
  g_assert_cmpstr (columns (fast.out, RESULTS), ==,
                   columns (csv (SCORE " --plain %s", options), RESULTS));

  return fast.out;
}

static const char *
compare_ways (void)
{
  return compare_ways_with ("");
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

  assert_contains (columns (compare_ways (), "after outcome ef nf"), "n - n killed 1 0\n");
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

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==, "4 killed 0 1\n");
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

  g_assert_cmpstr (columns (compare_ways (), "outcome ef nf"), ==, "killed 0 1\n");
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

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==,
                   "2 killed 0 2\n3 killed 2 0\n");
}

/* Test b reads the property that test a has set, and never reaches the sum. */
static void
test_properties (void)
{
  write_file (SOURCE, "class A {\n"
                      "static void store(int n) { System.setProperty(\"n\", \"\" + (n + 1)); }\n"
                      "static Object load() { return Integer.getInteger(\"n\"); } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { A.store(2); }\n"
              "@Test public void b() { assertEquals(3, A.load()); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==, "2 killed 0 1\n");
}

/* Tests c and d depend on the defaults that tests a and b have set. */
static void
test_defaults (void)
{
  write_file (SOURCE,
              "import java.util.*; class A {\n"
              "static Locale locale(Object o) { return o != null ? Locale.GERMANY : Locale.US; }\n"
              "static String zone(int n) { return \"GMT+\" + (n + 1); } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { java.util.Locale.setDefault(A.locale(1)); }\n"
              "@Test public void b() {\n"
              "  java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone(A.zone(2))); }\n"
              "@Test public void c() { assertEquals(\"0,5\", String.format(\"%.1f\", 0.5)); }\n"
              "@Test public void d() { assertEquals(3, new java.util.Date(0).getHours()); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==,
                   "2 killed 0 1\n3 killed 0 1\n");
}

/* A file that an earlier run has left would hide that the call on line 3 is gone. One that a
 * mutant has spoiled would kill the last mutant, which no test notices. */
static void
test_files (void)
{
  write_file ("project/old", "x");
  write_file (SOURCE, "import java.nio.file.*; class A {\n"
                      "static void store(String name, int n) throws Exception { int next = n + 1;\n"
                      "  write(name, next); }\n"
                      "static void write(String name, int n) throws Exception {\n"
                      "  Files.write(Paths.get(name), new byte[n], StandardOpenOption.CREATE,\n"
                      "    StandardOpenOption.APPEND); }\n"
                      "static Object twice(int n) { return n + n; } }\n");
  write_test (
      "T", JUNIT4,
      "{ @Test public void a() throws Exception { A.store(\"new\", 2); A.store(\"old\", 2); }\n"
      "@Test public void b() { assertEquals(3, new java.io.File(\"new\").length()); }\n"
      "@Test public void c() { assertEquals(4, new java.io.File(\"old\").length()); A.twice(1); } "
      "}\n");

  g_assert_cmpstr (columns (compare_ways_with ("-j 1"), "line outcome ef nf"), ==,
                   "2 killed 0 2\n3 killed 0 2\n7 survived 0 0\n");
}

/* The library keeps a sum, and the JDK a logger's level. A JVM that had kept the sum would fail
 * test b on the last mutant too. */
static void
test_library_state (void)
{
  write_file ("Library.java", "public class Library { static int sum; "
                              "public static int add(int n) { return sum += n; } }");
  g_assert_cmpint (run ("javac -d library Library.java").status, ==, 0);
  write_file (SOURCE,
              "import java.util.logging.*; class A {\n"
              "static void add(int n) { int sum = Library.add(n + 1); }\n"
              "static Level level(Object o) { return o != null ? Level.FINE : Level.OFF; }\n"
              "static Object twice(int n) { return n + n; } }\n");
  write_test (
      "T", JUNIT4,
      "{ @Test public void a() { A.add(2); }\n"
      "@Test public void b() { assertEquals(3, Library.add(0)); A.twice(1); }\n"
      "@Test public void c() { java.util.logging.Logger.getGlobal().setLevel(A.level(1)); }\n"
      "@Test public void d() {\n"
      "  assertEquals(\"FINE\", java.util.logging.Logger.getGlobal().getLevel().getName()); }\n"
      "@Test public void e() { } }\n");

  g_assert_cmpstr (columns (compare_ways_with ("--class-path library"), "line outcome ef nf"), ==,
                   "2 killed 0 1\n3 killed 0 1\n4 survived 0 0\n");
}

/* Test b looks for the thread that test a has left running. */
static void
test_threads (void)
{
  write_file (SOURCE, "class A {\n"
                      "static Thread make(int n) { return new "
                      "Thread(java.util.concurrent.locks.LockSupport::park,\n"
                      "  \"worker\" + (n + 1)); } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { A.make(2).start(); }\n"
              "@Test public void b() { assertTrue(Thread.getAllStackTraces().keySet().stream()\n"
              "  .anyMatch(thread -> thread.getName().equals(\"worker3\"))); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==, "3 killed 0 1\n");
}

/* In a table of 16 buckets 17 comes before 2, and in a larger one after it. Test a enlarges the
 * first table, and on the first mutant the second too, but leaves nothing in either. */
static void
test_hash_tables (void)
{
  write_file (SOURCE, "class A { static Integer count(Object o) { return o == null ? 20 : 1; }\n"
                      "static Object twice(int n) { return n + n; } }\n");
  write_test ("T", "import java.util.*; " JUNIT4,
              "{ static final Set<Integer> ONE = new HashSet<>(), OTHER = new HashSet<>(); "
              "void fill(Set<Integer> set, int n) { while (n > 0) set.add(n--); set.clear(); } "
              "String order(Set<Integer> set) { set.add(17); set.add(2); "
              "try { return set.toString(); } finally { set.clear(); } } "
              "@Test public void a() { fill(ONE, 20); fill(OTHER, A.count(1)); } "
              "@Test public void b() { A.twice(1); assertEquals(\"[2, 17]\", order(ONE)); } "
              "@Test public void c() { assertEquals(\"[17, 2]\", order(OTHER)); } "
              "@Test public void d() { } }");

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==,
                   "1 killed 0 1\n2 survived 0 0\n");
}

/* Test b reads the name that test a has given their thread. */
static void
test_thread_settings (void)
{
  write_file (SOURCE, "class A { static String name(int n) { return \"n\" + (n + 1); }\n"
                      "static Object twice(int n) { return n + n; } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { Thread.currentThread().setName(A.name(1)); } "
              "@Test public void b() { A.twice(1); "
              "assertEquals(\"n2\", Thread.currentThread().getName()); } "
              "@Test public void c() { } }");

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==,
                   "1 killed 0 1\n2 survived 0 0\n");
}

/* Each field gets another object of the same class. */
static void
test_values_in_static_fields (void)
{
  write_file (SOURCE, "class A { static java.time.LocalDate day; static Runnable task;\n"
                      "static void plan(int n) { day = java.time.LocalDate.ofEpochDay(n + 1); }\n"
                      "static void prepare(int n) { int m = n + 1; task = () -> { assert "
                      "\"3\".equals(\"\" + m); }; } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { A.plan(2); } @Test public void b() { A.prepare(2); }\n"
              "@Test public void c() { assertEquals(3, A.day.toEpochDay()); }\n"
              "@Test public void d() { A.task.run(); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==,
                   "2 killed 0 1\n3 killed 1 0\n");
}

/* B keeps what A has when it is first used. On the first mutant that is in test c, and too late.
 * The second is reached by test d alone, which must not be the one to initialise B. */
static void
test_late_initializer (void)
{
  write_file (SOURCE,
              "class A { static int n = 1; static class B { static int first = n; }\n"
              "static Object peek(Object o) { return o != null ? (Object) B.first : null; }\n"
              "static Object twice(int n) { return n + n; } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { A.peek(1); } @Test public void b() { A.n = 2; }\n"
              "@Test public void c() { assertEquals(1, A.B.first); }\n"
              "@Test public void d() { A.twice(1); assertEquals(1, A.B.first); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "line outcome ef nf"), ==,
                   "2 killed 0 2\n3 survived 0 0\n");
}

/* No test reaches the mutant, but the class fails after them. */
static void
test_tear_down (void)
{
  write_file (SOURCE, "class A { static Object twice(int n) { return n + n; } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { }\n"
              "@AfterClass public static void end() { assertEquals(2, A.twice(1)); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "outcome"), ==, "killed\n");
}

/* Without its memo, the function takes millions of calls in place of 59, and is still right. */
static void
test_slow_mutant (void)
{
  write_file (
      SOURCE,
      "import java.util.*; class A { Map<Integer, Long> memo = new HashMap<>();\n"
      "void remember(int n, long value) { memo.put(n, value); }\n"
      "Long of(int n) { Long known = memo.getOrDefault(n, Arrays.asList(0, 1).contains(n) ? "
      "Long.valueOf(n) : null);\n"
      "  if (Objects.nonNull(known)) return known;\n"
      "  long value = Long.sum(of(Math.subtractExact(n, 1)), of(Math.subtractExact(n, 2)));\n"
      "  remember(n, value);\n"
      "  return value; } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() { assertEquals(832040, (long) new A().of(30)); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "line outcome timed_out"), ==, "6 survived 0\n");
}

/* The mutant makes each loop long, and each ends: by a count that is compared, by one that is
 * divided or passed on, by an overflow, by running out of equal elements, and by another thread. */
static void
test_long_loops (void)
{
  write_file (SOURCE,
              "class A { static Integer size(Object o) { return o == null ? 300000 : 3; } }\n");
  write_test (
      "T", JUNIT4,
      "{ int n = A.size(1); volatile boolean done; static class Node { Node next; }\n"
      "@Test public void a() { StringBuilder s = new StringBuilder();\n"
      "  while (s.length() < n) s.append('x'); }\n"
      "@Test public void b() { int i = 0; while (i / n == 0) i++; }\n"
      "@Test public void c() { int i = 0; while (Integer.compare(i, n) < 0) i++; }\n"
      "@Test public void d() { for (int i = 0; i < 1 && n > 3; i -= 1000) { } }\n"
      "@Test public void e() { for (Object same : java.util.Collections.nCopies(n, 1)) { } }\n"
      "@Test public void f() throws Exception {\n"
      "  java.io.Reader in = new java.io.StringReader(new String(new char[n]));\n"
      "  while (in.read() != -1) { } }\n"
      "@Test public void g() { Node list = null;\n"
      "  for (int i = 0; i < n; i++) { Node first = new Node(); first.next = list; list = first; "
      "}\n"
      "  while (list != null) list = list.next; }\n"
      "@Test public void h() { long end = System.currentTimeMillis() + n / 3000;\n"
      "  while (System.currentTimeMillis() < end) { } }\n"
      "@Test public void i() throws Exception { Thread other = new Thread(() -> {\n"
      "  java.util.concurrent.locks.LockSupport.parkNanos(n * 300L); done = true; });\n"
      "  other.start(); while (!done) { } other.join(); }\n"
      "@Test public void j() { java.util.stream.IntStream.range(0, 3).forEach(i -> {\n"
      "  for (int j = 0; j < n; j++) { } }); } }\n");

  g_assert_cmpstr (columns (compare_ways (), "outcome ep timed_out"), ==, "survived 10 0\n");
}

static guint
count_traces_with (const char *path, const char *text)
{
  g_autoptr (FlMeasurement) measurement = fl_packed_read (path, NULL, NULL);
  guint count = 0;

  for (guint i = 0; i < fl_spectrum_get_n_tests (measurement->spectrum); i++)
    count += strstr (fl_spectrum_get_test (measurement->spectrum, i)->trace, text) != NULL;

  return count;
}

/* The mutant makes each loop endless, and each is stopped without waiting for the time limit. */
static void
test_endless_loops (void)
{
  write_file (SOURCE, "class A { static Boolean stays(Object o) { return o == null; } }\n");
  write_test ("T", JUNIT4,
              "{ boolean stays = A.stays(1); long count; Object last;\n"
              "@Test public void a() { while (stays) count++; }\n"
              "@Test public void b() { StringBuilder s = new StringBuilder();\n"
              "  for (int i = 0; stays && i < 5; i--) s.append('x'); }\n"
              "@Test public void c() { java.util.List<Object> all = new java.util.ArrayList<>();\n"
              "  while (stays && all.size() != -1) { last = new Object(); all.add(last); } }\n"
              "@Test public void d() throws Exception { java.io.Reader in = new "
              "java.io.StringReader(\"ab\");\n"
              "  while (stays && in.read() != 'c') { } }\n"
              "@Test public void e() { java.util.List<String> all = java.util.Arrays.asList(\"a\", "
              "\"b\");\n"
              "  while (stays) for (String s : all) last = s + s; } }\n");

  g_assert_cmpstr (columns (compare_ways (), "outcome ef timed_out"), ==, "killed 5 5\n");
  g_assert_cmpuint (count_traces_with ("kept/1/suite-1.flspec", "cannot end"), ==, 5);
}

/* No trace shows that a wait is endless. */
static void
test_time_limit (void)
{
  write_file (SOURCE,
              "class A { static Integer pause(Object o) { return o == null ? 1000000 : 1; } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() throws Exception { Thread.sleep(A.pause(1)); }\n"
              "@Test public void b() { } }\n");

  g_assert_cmpstr (columns (compare_ways_with ("--timeout 3"), "outcome ef np timed_out"), ==,
                   "killed 1 1 1\n");
}

/* Nobody writes to the pipe or opens the latch on the mutant. Test c only waits for a while. */
static void
test_deadlocks (void)
{
  write_file (SOURCE, "class A { static Integer count(Object o) { return o == null ? 2 : 1; } }\n");
  write_test ("T", JUNIT4,
              "{ @Test public void a() throws Exception { "
              "java.io.PipedWriter out = new java.io.PipedWriter(); "
              "java.io.Reader in = new java.io.PipedReader(out); out.write('x'); "
              "for (int n = A.count(1); n > 0; n--) in.read(); } "
              "@Test public void b() throws Exception { "
              "new java.util.concurrent.CountDownLatch(A.count(1) - 1).await(); } "
              "@Test public void c() throws Exception { Thread.sleep(800 * (A.count(1) - 1)); } }");

  g_assert_cmpstr (columns (compare_ways_with ("--timeout 3"), "ef ep timed_out"), ==, "2 1 2\n");
  g_assert_cmpuint (count_traces_with ("kept/1/suite-1.flspec", "Interrupted"), ==, 2);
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

  g_assert_cmpstr (columns (compare_ways (), "line ef timed_out"), ==, "3 2 2\n6 2 0\n7 0 0\n");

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

  g_assert_cmpstr (columns (compare_ways (), "line ef np"), ==, "2 2 2\n3 2 3\n");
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

  g_assert_cmpstr (columns (compare_ways (), "outcome"), ==, "killed\n");
}

/* Each test tells a server its name and when its JVM started. The source as it is takes two runs,
 * of which the second is warm. Neither reading files nor the system's loader makes a test escape.
 */
static void
test_are_taken (void)
{
  g_autoptr (Server) server = server_new ();
  g_auto (GStrv) lines = NULL;

  write_file (SOURCE, "class A {\nstatic boolean a(int n) { return n > 0; }\n"
                      "static void b(Object o) { while (o == null) { } } }\n");
  write_test (
      "T", JUNIT4,
      text_printf ("{ void note(String s) throws Exception { "
                   "assertNotNull(ClassLoader.getSystemResource(\"T.class\")); String start = new "
                   "java.util.Scanner(new "
                   "java.io.File(\"/proc/self/stat\")).nextLine().split(\" \")[21]; "
                   "try { new java.net.URL(\"%s/\" + s + start).openStream().close(); } "
                   "catch (java.io.FileNotFoundException noPage) { } } "
                   "@Test public void a() throws Exception { note(\"a\"); A.a(1); } @Test public "
                   "void b() throws Exception { note(\"b\"); A.b(1); } }",
                   server_url (server)));

  g_assert_cmpstr (columns (csv (SCORE " -j 1 --set network=true"), "line timed_out"), ==,
                   "2 0\n2 0\n3 1\n");
  lines = g_strsplit (server_log (server), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 8);
  for (guint i = 2; i < 7; i++)
    g_assert_cmpstr (lines[i], ==, text_printf ("/%c%s", "ababaab"[i], lines[2] + 2));
}

/* Test a escapes, and tells a server of each of its runs. Every mutant leaves another value in the
 * field, so running a alone is wasted. Each time costs 70% of a run of the suite, so that is given
 * up after three of the seven mutants. The source as it is takes two runs. */
static void
test_wasted_choices (void)
{
  g_autoptr (Server) server = server_new ();

  write_file (SOURCE, "class A { static int last;\n"
                      "static void store(int n) { last = n + n + n + n + n + n + n + n; } }\n");
  write_test (
      "T", JUNIT4,
      text_printf ("{ @Test public void a() throws Exception { System.clearProperty(\"n\"); "
                   "A.store(1); try { new java.net.URL(\"%s/\").openStream().close(); } "
                   "catch (java.io.FileNotFoundException noPage) { } } "
                   "@Test public void b() { } }",
                   server_url (server)));

  cli_ok (SCORE " -j 1 --set network=true");
  g_assert_cmpuint (server_count (server), ==, 2 + 7 + 3);
}

/* On the mutant, the test misses its own limit in any JVM that does not optimise. */
static void
test_own_time_limit (void)
{
  write_file (SOURCE, "class A { static Boolean isSlow(Object o) { return o == null; } }\n");
  write_test ("T", JUNIT4,
              "{ String options = \"\" + "
              "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments(); "
              "@Test(timeout = 1500) public void a() throws Exception { "
              "if (A.isSlow(1) && options.contains(\"TieredStop\")) Thread.sleep(60000); } }");

  g_assert_cmpstr (columns (compare_ways (), "outcome"), ==, "survived\n");
}

/* On the mutant the test waits with no other thread of its own, but a finalizer wakes it. */
static void
test_finalizer (void)
{
  write_file (SOURCE, "class A { static Boolean waits(Object o) { return o == null; } }\n");
  write_test ("T", JUNIT4,
              "{ java.util.concurrent.Semaphore done = new java.util.concurrent.Semaphore(0); "
              "void litter() { new Object() { protected void finalize() throws Exception { "
              "Thread.sleep(100); done.release(); } }; } "
              "@Test public void a() throws Exception { "
              "if (A.waits(1)) { litter(); System.gc(); done.acquire(); } } }");

  g_assert_cmpstr (columns (compare_ways (), "outcome"), ==, "survived\n");
}

/* The test fails if an earlier run's folder is still beside the mutated class. */
static void
test_files_among_classes (void)
{
  write_file (
      "project/src/main/java/p/A.java",
      "package p; public class A { public static Object sum(int n) { return n + n + n; } }");
  write_test ("T", JUNIT4,
              "{ @Test public void a() throws Exception { p.A.sum(1); "
              "java.io.File own = new java.io.File(p.A.class.getResource(\"A.class\").toURI()); "
              "assertTrue(new java.io.File(own.getParent(), \"made\").mkdir()); } }");

  g_assert_cmpstr (columns (compare_ways_with ("-j 1"), "outcome"), ==, "survived\nsurvived\n");
}

/* Each mutant breaks the one test of its line, and would break more if it had another's change too.
 * Those on lines 3 and 4 are in one compiled method, those on line 7 share a line, and on Java 8
 * the one on line 9 needs another accessor. The first change on line 11 does not compile. */
static void
test_batches (void)
{
  static const char *const calls[] = {
    "new A().field", "new A().own", "A.lambda().call()",      "A.inner().call()", "A.left(3)",
    "A.right(3)",    "A.plain(3)",  "new A().new B().next()", "A.constant()",     "A.afterBroken(3)"
  };
  g_autoptr (GString) tests = g_string_new ("{");

  write_file (SOURCE, "import java.util.concurrent.Callable;\n"
                      "class A { static int three = 3; int own; private int hidden = 5;\n"
                      "int field = three + three;\n"
                      "A() { own = three + three; }\n"
                      "static Callable<Object> lambda() { return () -> three + three; }\n"
                      "static Callable<Object> inner() { return new Callable<Object>() { "
                      "public Object call() { return three + three; } }; }\n"
                      "static Object left(int n) { return n + n; } "
                      "static Object right(int n) { return n + n; }\n"
                      "static Object plain(int n) { return n + n; }\n"
                      "class B { Object next() { return ++hidden; } }\n"
                      "static Object constant() { return 3 + 3; }\n"
                      "static Object broken() { byte b = 100 - 90; return b; }\n"
                      "static Object afterBroken(int n) { return n + n; } }\n");
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    g_string_append_printf (
        tests, "@Test public void t%zu() throws Exception { assertEquals(6, %s); }", i, calls[i]);
  write_test ("T", JUNIT4, g_string_append (tests, "}")->str);

  g_assert_cmpstr (columns (cli (SCORE " --format csv -j 1").out, "line ef nf"), ==,
                   "3 1 0\n4 1 0\n5 1 0\n6 1 0\n7 1 0\n7 1 0\n8 1 0\n9 1 0\n10 1 0\n12 1 0\n");
}

/* An annotation processor notes each run of the compiler. */
static void
test_batches_are_taken (void)
{
  g_autoptr (GString) source = g_string_new ("class A {\n");
  g_autofree char *notes = g_canonicalize_filename ("notes", NULL);

  write_file (
      "Noter.java",
      text_printf ("public class Noter extends javax.annotation.processing.AbstractProcessor"
                   " { public Noter() throws Exception { "
                   "new java.io.FileWriter(\"%s\", true).append('x').close(); } "
                   "public boolean process(java.util.Set<? extends "
                   "javax.lang.model.element.TypeElement> all, "
                   "javax.annotation.processing.RoundEnvironment round) { return false; } }",
                   notes));
  g_assert_cmpint (run ("javac -d library Noter.java").status, ==, 0);
  for (guint i = 0; i < 20; i++)
    g_string_append_printf (source, "static Object m%u(int n) { return n + n; }\n", i);
  write_file (SOURCE, g_string_append (source, "}")->str);
  write_test ("T", JUNIT4, "{ @Test public void a() { } }");

  cli_ok (SCORE " -j 1 --class-path library --set javac-options=-processor "
                "--set javac-options=Noter");
  g_assert_cmpuint (strlen (read_file ("notes")), <, 20);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/short-cuts/are-taken", test_are_taken);
  test_add ("/short-cuts/are-given-up-where-they-are-wasted", test_wasted_choices);
  test_add ("/short-cuts/compile-mutants-together", test_batches_are_taken);
  test_add ("/short-cuts/change-nothing/with-mutants-compiled-together", test_batches);
  test_add ("/short-cuts/change-nothing/with-files-among-the-classes", test_files_among_classes);
  test_add ("/short-cuts/change-nothing/with-a-time-limit-of-the-test", test_own_time_limit);
  test_add ("/short-cuts/change-nothing/with-a-finalizer", test_finalizer);
  test_add ("/short-cuts/change-nothing/with-initializers-and-caches", test_initializers);
  test_add ("/short-cuts/change-nothing/with-state-that-leaks", test_leaked_state);
  test_add ("/short-cuts/change-nothing/with-state-that-is-hidden", test_hidden_state);
  test_add ("/short-cuts/change-nothing/with-objects-that-tests-share", test_shared_objects);
  test_add ("/short-cuts/change-nothing/with-system-properties", test_properties);
  test_add ("/short-cuts/change-nothing/with-the-default-locale-and-zone", test_defaults);
  test_add ("/short-cuts/change-nothing/with-files", test_files);
  test_add ("/short-cuts/change-nothing/with-the-state-of-libraries", test_library_state);
  test_add ("/short-cuts/change-nothing/with-threads-left-running", test_threads);
  test_add ("/short-cuts/change-nothing/with-hash-tables", test_hash_tables);
  test_add ("/short-cuts/change-nothing/with-the-settings-of-a-thread", test_thread_settings);
  test_add ("/short-cuts/change-nothing/with-values-in-static-fields",
            test_values_in_static_fields);
  test_add ("/short-cuts/change-nothing/with-a-late-initializer", test_late_initializer);
  test_add ("/short-cuts/change-nothing/with-a-tear-down-that-fails", test_tear_down);
  test_add ("/short-cuts/change-nothing/with-a-slow-mutant", test_slow_mutant);
  test_add ("/short-cuts/change-nothing/with-long-loops", test_long_loops);
  test_add ("/short-cuts/change-nothing/with-endless-loops", test_endless_loops);
  test_add ("/short-cuts/change-nothing/with-a-wait", test_time_limit);
  test_add ("/short-cuts/change-nothing/with-deadlocks", test_deadlocks);
  test_add ("/short-cuts/change-nothing/with-loops-and-exits", test_loops_and_exits);
  test_add ("/short-cuts/change-nothing/with-set-up-that-fails", test_set_up);
  test_add ("/short-cuts/change-nothing/with-a-test-that-has-its-own-loader", test_own_loader);

  return g_test_run ();
}
