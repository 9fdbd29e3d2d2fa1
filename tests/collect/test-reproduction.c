/* SPDX-License-Identifier: GPL-3.0-or-later */

/* On a collected vD4J the triggering tests must fail, and no other failure counts. */

#include "columns.h"
#include "programs.h"

#define VD4J "study --bug Calc-1 --version vd4j"

/* Line 2 has the fault. The test "good" runs line 1 and passes, "bad" runs line 2 and fails until
 * the fix, and "broken" runs line 3 and always fails. */
static void
make_study (const char *trigger)
{
  commit (
      "2020-01-01", "a", "src/a.c", "int a = 1;\nint b = 1;\nint c = 1;\n", "tests/run",
      "printf 'TN:%s\\nSF:src/a.c\\nDA:%s,1\\nend_of_record\\n' good 1 bad 2 broken 3 >all.info\n"
      "grep -q 'b = 2' src/a.c || failure='<failure/>'\n"
      "t() { echo \"<testcase classname='T' name='$1'>$2</testcase>\"; }\n"
      "echo \"<testsuite>$(t good; t bad $failure; t broken '<failure/>')</testsuite>\" "
      ">results.xml\n",
      NULL);
  commit ("2020-03-01", "fix", "src/a.c", "int a = 1;\nint b = 2;\nint c = 1;\n", NULL);
  import_bug ("Calc-1", "2020-01-15", trigger);
  cli_ok ("settings study --set 'test-command=sh tests/run' --set coverage=all.info "
          "--set results=results.xml");
}

static const char *
results (void)
{
  return columns (csv ("compare study --per-bug --formula ochiai"), "version evidence");
}

static const char *
methods (void)
{
  cli_ok ("report study --figures svg --formula ochiai -o paper");

  return run ("sh -c 'cat $(find paper -name methods.tex) | tr \"\\n\" \" \"'").out;
}

/* With "broken", lines 2 and 3 would tie at rank 1.5. */
static void
test_other_failures (void)
{
  make_study ("T::bad");
  assert_contains (cli ("collect study").err, "1 test that fails on vD4J is not a triggering test");

  g_assert_cmpstr (columns (csv ("evaluate " VD4J " --formula ochiai"), "first_rank"), ==, "1\n");
  g_assert_cmpstr (
      columns (
          csv ("evaluate study --bug Calc-1 --version vbuggy --formula ochiai --unrelated keep"),
          "first_rank"),
      ==, "1.5\n");
  assert_contains (methods (), "1 test that fails on vD4J is not a triggering test");

  cli_ok ("convert " VD4J " --to packed -o copy.flspec");
  g_assert_cmpstr (columns (csv ("evaluate copy.flspec --formula ochiai"), "first_rank"), ==,
                   "1\n");
}

static void
assert_not_reproduced (const char *cause)
{
  Outcome outcome = cli ("collect study --format csv");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, cause);
  assert_contains (outcome.out, "Calc-1,vd4j,not-reproduced,");
  g_assert_cmpstr (results (), ==, "vd4j not-reproduced\nvbuggy not-reproduced\n");
  assert_contains (csv ("status study"), cause);
}

static void
test_not_reproduced (void)
{
  make_study ("T::good");
  assert_not_reproduced ("T::good passes on vD4J");
  assert_contains (cli_refused ("evaluate " VD4J), "is not reproduced");
  assert_contains (cli_refused ("export study heatmap --bug Calc-1 -o a.svg"), "is not reproduced");
  assert_contains (cli_ok ("tests " VD4J), "broken");
  assert_contains (methods (), "1 bug was not reproduced");
  assert_contains (methods (), "1 not reproduced");
}

static void
test_trigger_fails_on_fix (void)
{
  make_study ("T::broken");
  assert_not_reproduced ("T::broken fails on the fix too");
}

static void
test_judged_on_reading (void)
{
  make_study ("T::bad");
  cli_ok ("collect study");
  import_bug ("Calc-1", "2020-01-15", "T::missing");

  g_assert_cmpstr (cli_ok ("jobs " VD4J), ==, "");
  g_assert_cmpstr (results (), ==, "vd4j not-reproduced\nvbuggy not-reproduced\n");
  assert_not_reproduced ("T::missing did not run on vD4J");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/reproduction/leaves-out-other-failures", test_other_failures);
  test_add ("/reproduction/a-trigger-must-fail", test_not_reproduced);
  test_add ("/reproduction/a-trigger-must-pass-on-the-fix", test_trigger_fails_on_fix);
  test_add ("/reproduction/is-judged-on-reading", test_judged_on_reading);

  return g_test_run ();
}
