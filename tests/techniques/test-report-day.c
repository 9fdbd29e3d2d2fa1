/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What can be done with only the things that existed on the day of the report. */

#include <math.h>

#include "columns.h"
#include "scenario.h"

#define ABS_NAME "org.demo.Calc#abs(int)"
#define MAX_NAME "org.demo.Calc#max(int,int)"
#define TRACE                                                                                      \
  "java.lang.Error\\n\\tat org.demo.Calc.abs(Calc.java:10)\\n\\tat org.demo.Calc.max(Calc.java:5)"

static void
import_report (const char *title, const char *text)
{
  write_file ("reports/Calc-1.json",
              text_printf ("{\"title\": \"%s\", \"description\": \"%s\"}", title, text));
  cli_ok ("import reports study --from reports");
}

static const char *
rank (const char *technique, const char *names)
{
  return columns (
      csv ("rank study --bug Calc-1 --version vbuggy --level method --formula '%s'", technique),
      names);
}

static const char *
judge (const char *technique)
{
  return columns (
      csv ("compare study --per-bug --version vbuggy --level method --formula %s", technique),
      "evidence first_rank_best");
}

static void
test_stack_trace (void)
{
  make_scenario_study ();
  import_report ("Crash", TRACE);
  g_assert_cmpstr (rank ("stack-trace", "name score"), ==, ABS_NAME " 1\n" MAX_NAME " 0.5\n");
  assert_contains (rank ("stack-trace", "reason"), "depth 2 in a stack trace of the report");
  g_assert_cmpstr (judge ("stack-trace"), ==, "no-test-needed 2\n");

  import_report ("Crash", "It has no trace.");
  g_assert_cmpstr (judge ("stack-trace"), ==, "no-ranking -\n");
}

/* Only testAbs covers the trace, and so counts as failing. It alone executes abs(), which has an
 * Ochiai score of 1, and gains 1 for its depth. */
static void
test_sbest (void)
{
  make_scenario_study ();
  import_report ("Crash", "java.lang.Error\\n\\tat org.demo.Calc.abs(Calc.java:10)");
  g_assert_cmpstr (rank ("sbest", "name score"), ==, ABS_NAME " 2\n" MAX_NAME " 0\n");

  /* Now both tests count, and each method has 1 / sqrt (2 * 1). */
  import_report ("Crash", TRACE);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (rank ("sbest", "score"), NULL), 1 + sqrt (0.5),
                                  1e-9);
}

static void
test_report_text (void)
{
  make_scenario ();
  cli_ok ("import replication study --from replication");
  cli_ok ("import defects4j study --from defects4j --project Calc --repo repo");
  g_assert_cmpstr (judge ("report-text"), ==, "no-ranking -\n");

  import_report ("The max of two numbers is the smaller one", "Try Calc.max(1, 2).");
  g_assert_cmpstr (judge ("report-text"), ==, "no-test-needed 1\n");
  assert_contains (rank ("report-text", "reason"), "The report names max.");

  import_report ("Wrong sign", "Try Calc.abs(-1).");
  g_assert_cmpstr (judge ("report-text"), ==, "no-test-needed 2\n");
}

/* Both techniques have abs() first and max() second, and a rank adds 1 / (2 + rank). */
static void
test_combined (void)
{
  make_scenario_study ();
  import_report ("Crash", TRACE);
  g_assert_true (g_regex_match_simple ("abs.* 0\\.6666\\d*\n.*max.* 0\\.5\n$",
                                       rank ("combined(sbest,stack-trace)", "name score"), 0, 0));
  assert_contains (rank ("combined(sbest,stack-trace)", "reason"), "SBEST 2, Stack Trace 2");
  write_file ("list.txt", "org.demo.Calc.max\n");
  cli_ok ("import rankings study --technique Mine --bug Calc-1 --version vd4j --from list.txt");
  assert_contains (
      csv ("compare study --per-bug --version vbuggy --formula 'combined(sbest,Mine)'"),
      ",no-ranking,");
  assert_contains (cli ("rank vd4j --formula 'combined(ochiai)'").err, "at least two techniques");
}

static const char *
list_files (const char *folder)
{
  return run ("sh -c 'cd %s && find . ! -type d | sort'", folder).out;
}

/* Each thing that came after the report has the word HINDSIGHT: a commit on the main line, one that
 * was written before the report and merged after it, a tag, the fix and its test. */
static void
test_tasks_leak_nothing (void)
{
  const char *first = commit ("2020-01-01", "Add", "src/main/java/A.java",
                              "class A {\n  int f() {\n    return 1;\n  }\n}\n",
                              "src/test/java/T.java", "class T {\n}\n", NULL);
  const char *fix;

  git ("checkout -q -b side");
  commit ("2020-01-05", "HINDSIGHT", "side.txt", "HINDSIGHT\n", NULL);
  git ("checkout -q -");
  set_git_time ("2020-02-05");
  git ("merge -q --no-ff -m HINDSIGHT side");
  commit ("2020-02-10", "HINDSIGHT", "later.txt", "HINDSIGHT\n", NULL);
  fix = commit ("2020-03-01", "HINDSIGHT", "src/main/java/A.java",
                "class A {\n  int f() {\n    return HINDSIGHT;\n  }\n}\n", "src/test/java/T.java",
                "class T {\n  void testHINDSIGHT() { }\n}\n", NULL);
  git ("tag HINDSIGHT");
  import_bug ("Calc-1", "2020-02-01", "T::testHINDSIGHT");
  import_report ("It is 1", "Why?");

  cli_ok ("tasks study -o out");
  g_assert_cmpstr (
      list_files ("out/tasks"), ==,
      "./Calc-1/vbuggy/report.txt\n./Calc-1/vbuggy/source/src/main/java/A.java\n"
      "./Calc-1/vbuggy/source/src/test/java/T.java\n./Calc-1/vbuggy/task.json\n./tasks.jsonl\n");
  g_assert_cmpstr (run ("find out -name .git").out, ==, "");
  g_assert_cmpint (run ("grep -r -e HINDSIGHT -e %.7s -e %.7s out/tasks", fix, first).status, ==,
                   1);
  assert_contains (read_file ("out/tasks/tasks.jsonl"), "\"source\":\"Calc-1/vbuggy/source\"");
  assert_contains (
      read_file ("out/answers/answers.jsonl"),
      "\"file\":\"src/main/java/A.java\",\"line\":3,\"class\":\"A\",\"method\":\"f()\"");

  /* The same search does find what vD4J knows. */
  cli_ok ("tasks study --version vd4j -o both");
  g_assert_cmpint (run ("grep -r HINDSIGHT both/tasks").status, ==, 0);
}

static void
test_tasks_refused (void)
{
  const char *before;

  make_scenario_study ();
  assert_contains (cli_refused ("tasks study -o out"), "lacks the text of its report");
  g_assert_false (g_file_test ("out/tasks", G_FILE_TEST_EXISTS));

  import_report ("Wrong", "");
  write_file ("mine/notes.txt", "Mine");
  before = fingerprint ("mine");
  assert_contains (cli_refused ("tasks study -o mine"), "empty");
  g_assert_cmpstr (fingerprint ("mine"), ==, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/report-day/stack-trace", test_stack_trace);
  test_add ("/report-day/sbest", test_sbest);
  test_add ("/report-day/report-text", test_report_text);
  test_add ("/report-day/combined", test_combined);
  test_add ("/report-day/tasks-leak-nothing", test_tasks_leak_nothing);
  test_add ("/report-day/tasks-refused", test_tasks_refused);

  return g_test_run ();
}
