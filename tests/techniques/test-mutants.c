/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A has two mutants: line 4 with + for -, which is the fix, and line 6 with / for *.
 *
 *   test       result   mutant of line 4   mutant of line 6
 *   both       fails    passes             fails with another message
 *   adds       fails    passes
 *   low        passes   fails
 *   doubles    passes                      fails
 *   negative   passes                      fails
 *   zero       passes */

#include <math.h>

#include "columns.h"
#include "programs.h"
#include "server.h"

#define SOURCE(sign)                                                                               \
  "class A {\n  int v;\n  void add(int n) {\n    v = v " sign " n; }\n"                            \
  "  void twice() {\n    v = v * 2; }\n}\n"

#define TESTS                                                                                      \
  "import org.junit.*; import static org.junit.Assert.*; public class T { A a = new A();\n"        \
  "@Test public void both() { a.add(3); a.twice(); assertEquals(6, a.v); }\n"                      \
  "@Test public void adds() { a.add(1); assertEquals(1, a.v); }\n"                                 \
  "@Test public void low() { a.add(2); assertTrue(a.v < 1); }\n"                                   \
  "@Test public void doubles() { a.v = 4; a.twice(); assertEquals(8, a.v); }\n"                    \
  "@Test public void negative() { a.v = -2; a.twice(); assertEquals(-4, a.v); }\n"                 \
  "@Test public void zero() { a.add(0); a.twice(); assertEquals(0, a.v); } }\n"

static void
collect_bug (void)
{
  commit ("2020-01-01", "Add", "src/main/java/A.java", SOURCE ("-"), "src/test/java/T.java", TESTS,
          NULL);
  commit ("2020-02-01", "Mend", "src/main/java/A.java", SOURCE ("+"), NULL);
  import_bug ("A-1", "2020-01-15", "T::both; T::adds");
  cli_ok ("collect study --version vd4j");
}

static const char *
rank (const char *technique, const char *names)
{
  return columns (csv ("rank study --bug A-1 --version vd4j --formula %s", technique), names);
}

static void
assert_scores (const char *technique, double of_line_4, double of_line_6)
{
  char *rest = (char *) rank (technique, "line score");

  g_assert_cmpfloat (g_ascii_strtod (rest, &rest), ==, 4);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (rest, &rest), of_line_4, 1e-9);
  g_assert_cmpfloat (g_ascii_strtod (rest, &rest), ==, 6);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (rest, &rest), of_line_6, 1e-9);
}

/* Metallaxis is Ochiai over the changed tests: 2 failing and 1 passing for line 4, and 1 and 2 for
 * line 6. MUSE weighs a broken test by (2 mended / 2 failing) * (4 passing / 3 broken). */
static void
assert_example (void)
{
  double weight = 2.0 / 2 * 4 / 3;

  assert_scores ("metallaxis", 2 / sqrt (2 * (2 + 1)), 1 / sqrt (2 * (1 + 2)));
  assert_scores ("muse", 2.0 / 2 - weight * 1 / 4, 0.0 / 2 - weight * 2 / 4);
}

static void
test_example (void)
{
  collect_bug ();
  assert_contains (cli_refused ("rank study --bug A-1 --version vd4j --formula muse"), "mutate");

  assert_contains (cli_refused ("mutate study --version vbuggy"), "no bug has a failing test");

  cli_ok ("mutate study");
  assert_example ();
  assert_contains (rank ("metallaxis", "reason"), "2 of 2 failing tests and 1 of 4 passing");

  cli_ok ("mutate study --plain --force");
  assert_example ();
}

static void
test_results_are_kept (void)
{
  collect_bug ();
  cli_ok ("mutate study");

  g_setenv ("JAVA_HOME", "/nowhere", TRUE);
  cli_ok ("mutate study");
  g_assert_cmpint (cli ("mutate study --force").status, ==, 1);
  g_unsetenv ("JAVA_HOME");

  cli_ok ("remove study --bug A-1");
  cli_ok ("remove study --bug A-1 --undo");
  assert_example ();
}

/* One mutant counts down for ever, and another sleeps for half an hour. */
static void
test_hanging_mutants (void)
{
  const char *source = "class A {\n  static int f(int n) throws Exception {\n    long v = 0;\n"
                       "    for (; v != 3;\n      v = v + 1)\n"
                       "      Thread.sleep(n - n);\n    return n %s 1;\n  }\n}\n";

  commit ("2020-01-01", "Add", "src/main/java/A.java", text_printf (source, "-"),
          "src/test/java/T.java",
          "import org.junit.*; public class T {"
          "@Test public void a() throws Exception { Assert.assertEquals(900001, A.f(900000)); }"
          "@Test public void b() throws Exception { A.f(900000); } }",
          NULL);
  commit ("2020-02-01", "Mend", "src/main/java/A.java", text_printf (source, "+"), NULL);
  import_bug ("A-1", "2020-01-15", "T::a");
  cli_ok ("collect study --version vd4j");
  cli_ok ("mutate study --timeout 2");

  /* Those that stay negate the loop's condition, take out the call, and change the result twice. */
  g_assert_cmpstr (columns (csv ("mutate study"), "mutants"), ==, "4\n");
}

/* The one mutant makes the loop of test a endless. Test b tells a server of each of its runs, and
 * must do so only in the two runs without a mutant. */
static void
test_no_test_after_a_hang (void)
{
  g_autoptr (Server) server = server_new ();
  const char *source = "class A {\n  static String f(Object o) {\n    while (o == null) { }\n"
                       "    return \"%s\";\n  }\n}\n";
  guint before;

  commit ("2020-01-01", "Add", "src/main/java/A.java", text_printf (source, "wrong"),
          "src/test/java/T.java",
          text_printf ("import org.junit.*; public class T {"
                       "@Test public void a() { Assert.assertEquals(\"right\", A.f(1)); }"
                       "@Test public void b() { try { new java.net.URL(\"%s/\").openStream(); } "
                       "catch (java.io.IOException noPage) { } A.f(1); } }",
                       server_url (server)),
          NULL);
  commit ("2020-02-01", "Mend", "src/main/java/A.java", text_printf (source, "right"), NULL);
  import_bug ("A-1", "2020-01-15", "T::a");
  cli_ok ("settings study --project A --set network=true");
  cli_ok ("collect study --version vd4j");

  before = server_count (server);
  g_assert_cmpstr (columns (csv ("mutate study"), "mutants"), ==, "0\n");
  g_assert_cmpuint (server_count (server) - before, ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/mutants/example", test_example);
  test_add ("/mutants/results-are-kept", test_results_are_kept);
  test_add ("/mutants/hanging-ones-are-left-out", test_hanging_mutants);
  test_add ("/mutants/no-test-runs-after-one-hangs", test_no_test_after_a_hang);

  return g_test_run ();
}
