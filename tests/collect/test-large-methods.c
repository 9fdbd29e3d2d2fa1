/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../mutation/warnings.h"
#include "columns.h"
#include "java-project.h"

/* The fault is in line 4, and the repeated lines of fill() begin at line 7. */
static void
write_table (const char *line, guint count, const char *end)
{
  g_autoptr (GString) text = g_string_new ("public class Table {\n"
                                           "static int postage(int grams) {\n"
                                           "  if (grams > 500)\n"
                                           "    return 7;\n"
                                           "  return 4; }\n"
                                           "static int fill(int n) {\n");

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s\n", line);
  write_source ("Table", text_printf ("%s%s return n; } }\n", text->str, end));
  write_test ("T", JUNIT4 "public class T { "
                          "@Test public void a() { assertEquals(4, Table.postage(100)); } "
                          "@Test public void b() { assertEquals(9, Table.postage(900)); } "
                          "@Test public void c() { Table.fill(0); } }");
}

/* Checks the fault's rank and how many lines each test has executed, and returns the warnings. */
static const char *
run_table (const char *options, const char *expected)
{
  Outcome outcome = cli ("run project -o out.flspec --top 1 --format csv %s", options);

  g_assert_cmpstr (columns (outcome.out, "rank line"), ==, "1 4\n");
  g_assert_cmpstr (columns (csv ("tests out.flspec"), "elements"), ==, expected);

  return without_sandbox_warning (outcome.err);
}

/* Each line takes 7 bytes, which leaves 2 for its probe. One line near the end is not executed. */
static void
test_shared_probes (void)
{
  write_table ("if (n > 0) n--;", 7000, "if (n > 0)\n  n = 5;\n");

  g_assert_null (strstr (run_table ("", "2\n2\n7002\n"), "warning"));
}

static void
test_raw (void)
{
  write_table ("if (n > 0) n--;", 7000, "");

  assert_contains (run_table ("--raw-coverage", "2\n2\n0\n"),
                   "warning: Table#fill(int) is so close to the JVM’s limit on size");
}

/* Each line can be the last, so that none can share a probe. */
static void
test_no_room (void)
{
  write_table ("if (n > 0) return n;", 9000, "");

  assert_contains (run_table ("", "2\n2\n0\n"),
                   "warning: Table#fill(int) is so close to the JVM’s limit on size");
}

/* Each element takes 11 bytes, and the report that it uses the class Part would take 6 more. */
static void
test_initializer (void)
{
  g_autoptr (GString) text = g_string_new ("class Table { static Object[] all = {\n");

  for (guint i = 0; i < 4500; i++)
    g_string_append (text, "Part.of(1000),\n");
  write_source ("Table",
                text_printf ("%s};\nstatic int count() { return all.length; } }", text->str));
  write_source ("Part", "class Part { static Object one = new Object();\n"
                        "static Object of(int n) { return one; } }");
  write_test ("T", JUNIT4 "public class T { @Test public void a() { Table.count(); } "
                          "@Test public void b() { assertEquals(4500, Table.count()); } }");

  cli_ok ("run project -o out.flspec");
  g_assert_cmpstr (columns (csv ("tests out.flspec"), "elements"), ==, "4504\n4504\n");
  g_assert_cmpstr (
      columns (csv ("score --source project --tests project --per-mutant"), "line outcome ef ep"),
      ==, "4503 killed 1 1\n");
}

/* Interpreted, a numeric method with probes runs so slowly that its test times out. */
static void
test_compiled (void)
{
  write_source ("Table", "class Table { static int one() { return 1; } }");
  write_test ("T", JUNIT4 "public class T { @Test public void a() { Table.one(); "
                          "assertEquals(\"false\", java.lang.management.ManagementFactory"
                          ".getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class)"
                          ".getVMOption(\"DontCompileHugeMethods\").getValue()); } }");

  cli_ok ("run project -o out.flspec");
  g_assert_cmpstr (columns (csv ("tests out.flspec"), "outcome"), ==, "pass\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/large-methods/share-probes-and-lose-no-line", test_shared_probes);
  test_add ("/large-methods/cost-raw-coverage-only-their-own-lines", test_raw);
  test_add ("/large-methods/are-named-if-no-probe-fits", test_no_room);
  test_add ("/large-methods/can-be-initializers", test_initializer);
  test_add ("/large-methods/are-compiled-by-the-jvm", test_compiled);

  return g_test_run ();
}
