/* SPDX-License-Identifier: GPL-3.0-or-later */

/* check --reproduce runs only the triggering tests, before and after the fix. */

#include "columns.h"
#include "programs.h"

#define SOURCE "src/main/java/p/Calc.java"
#define CALC(value) "package p;\npublic class Calc { static int two() { return " value "; } }\n"

/* "late" shows the bug only after "early" has run. */
static void
make_history (const char *faulty_value, const char *fixed_source)
{
  commit ("2020-01-01", "a", SOURCE, text_printf (CALC ("%s"), faulty_value),
          "src/test/java/p/CalcTest.java",
          "package p; import org.junit.*;\n"
          "@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)\n"
          "public class CalcTest {\n"
          "  static int seen = 2;\n"
          "  @Test public void broken() { Assert.fail(\"always wrong\"); }\n"
          "  @Test public void early() { seen = Calc.two(); System.out.println(\"early ran\"); }\n"
          "  @Test public void late() { Assert.assertEquals(2, seen); }\n"
          "  @Test public void two() { Assert.assertEquals(2, Calc.two()); }\n"
          "}\n",
          NULL);
  commit ("2020-03-01", "fix", SOURCE, fixed_source, NULL);
}

static void
add_bug (const char *name, const char *test)
{
  cli_ok ("add study --bug %s --repo repo --fix HEAD --reported 2020-01-15 --test %s", name, test);
}

static void
test_causes (void)
{
  Outcome outcome;

  make_history ("3", CALC ("2"));
  add_bug ("Calc-1", "CalcTest::two");
  add_bug ("Calc-2", "CalcTest::late");
  add_bug ("Calc-3", "CalcTest::early");
  add_bug ("Other-1", "CalcTest::broken");
  import_bug ("Other-2", "2020-01-15", "Lost::t");
  outcome = cli ("check study --reproduce --jobs 1");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.out, "2 of 5 bugs are reproduced. Calc: 2 of 3. Other: 0 of 2.\n");
  assert_contains (outcome.out, "CalcTest::early passes on vD4J");
  assert_contains (outcome.out, "fails on the fix too: java.lang.AssertionError: always wrong");
  assert_contains (outcome.out, "Lost::t did not run on vD4J");
  g_assert_cmpstr (
      columns (csv ("check study --reproduce --bug Calc-1 --bug Calc-2"), "status needs_class"), ==,
      "reproduced false\nreproduced true\n");
  g_assert_null (strstr (read_file ("study/spectra/Calc-1/reproduction.log"), "early ran"));
  assert_contains (read_file ("study/spectra/Calc-2/reproduction.log"), "early ran");
}

static void
test_failed_builds (void)
{
  make_history ("three", CALC ("2"));
  add_bug ("Calc-1", "CalcTest::two");
  make_history ("3", CALC ("deux"));
  add_bug ("Calc-2", "CalcTest::two");

  g_assert_true (g_regex_match_simple ("Calc-1,.*build of vD4J failed: .*Calc.java:2.*\n"
                                       "Calc-2,.*build of the fix failed: .*Calc.java:2",
                                       cli ("check study --reproduce --jobs 1 -f csv").out, 0, 0));
}

static void
test_trigger_does_not_compile (void)
{
  make_history ("3", "package p; public class Calc {}");
  add_bug ("Calc-1", "CalcTest::two");

  assert_contains (cli ("check study --reproduce").out,
                   "CalcTest::two does not compile on the fix");
}

static guint
count_builds (void)
{
  return strlen (read_file ("builds"));
}

/* Each build adds a character to the file "builds". */
static void
test_resumes (void)
{
  commit ("2020-01-01", "a", "src/a.c", "int b = 1;\n", "tests/run",
          "printf 'TN:%s\\nSF:src/a.c\\nDA:1,1\\nend_of_record\\n' good bad >all.info\n"
          "grep -q 'b = 2' src/a.c || failure='<failure/>'\n"
          "t() { echo \"<testcase classname='T' name='$1'>$2</testcase>\"; }\n"
          "echo \"<testsuite>$(t good; t bad $failure)</testsuite>\" >results.xml\n",
          NULL);
  commit ("2020-03-01", "fix", "src/a.c", "int b = 2;\n", NULL);
  import_bug ("Calc-1", "2020-01-15", "T::bad");
  cli_ok ("settings study --set 'test-command=sh tests/run' --set coverage=all.info "
          "--set results=results.xml --set 'build=printf x >>%s/builds'",
          keep (g_get_current_dir ()));

  assert_contains (cli_ok ("check study --reproduce"), "1 of 1 bug is reproduced.");
  g_assert_cmpuint (count_builds (), ==, 2);
  assert_contains (cli_ok ("check study --reproduce --timeout 5"), "1 of 1 bug is reproduced.");
  g_assert_cmpuint (count_builds (), ==, 2);
  cli_ok ("check study --reproduce --force");
  g_assert_cmpuint (count_builds (), ==, 4);

  write_file ("study/spectra/Calc-1/reproduction.json", "{");
  cli_ok ("check study --reproduce");
  g_assert_cmpuint (count_builds (), ==, 6);

  /* The fix is not built for a test that passes on vD4J, and a miss is always tried again. */
  import_bug ("Calc-1", "2020-01-15", "T::good");
  g_assert_cmpint (cli ("check study --reproduce").status, ==, 1);
  g_assert_cmpint (cli ("check study --reproduce").status, ==, 1);
  g_assert_cmpuint (count_builds (), ==, 8);

  write_file ("study/spectra/Calc-1/reproduction.json", "{\"format\": 99}");
  assert_contains (cli ("check study --reproduce").out, "not-run");
  g_assert_cmpstr (read_file ("study/spectra/Calc-1/reproduction.json"), ==, "{\"format\": 99}");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/reproduce/gives-the-cause-of-each-miss", test_causes);
  test_add ("/reproduce/names-the-build-that-failed", test_failed_builds);
  test_add ("/reproduce/names-a-trigger-that-does-not-compile", test_trigger_does_not_compile);
  test_add ("/reproduce/runs-only-what-has-not-held", test_resumes);

  return g_test_run ();
}
