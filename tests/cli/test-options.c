/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "programs.h"

static void
assert_wrong_usage (const char *const cases[][2], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      Outcome outcome = cli ("%s", cases[i][0]);

      assert_contains (outcome.err, cases[i][1]);
      g_assert_cmpint (outcome.status, ==, 2);
    }
}

static void
test_modes (void)
{
  static const char *const cases[][2] = {
    { "add s -b P-1 --version vd4j --unset vbuggy", "--version has no effect here without one of" },
    { "attach s x -b P-1 --version vd4j -p P", "--project has no effect here without --from." },
    { "bugs s --excluded --group ALL", "--excluded does not go with --group=ALL." },
    { "check s --force", "without --reproduce" },
    { "compare s --seed 2", "--seed has no effect here without --intervals." },
    { "compare s --significance=versions --against clean", "without --significance=groups" },
    { "compare s --per-bug --intervals", "--per-bug does not go with --intervals." },
    { "compare s --by-project --formula dstar", "--formula does not go with --by-project." },
    { "compare s --per-bug --rule strict", "without --group" },
    { "convert x --to tcm -o y --aggregate best-line", "--aggregate" },
    { "dates s --forget --refresh", "--refresh does not go with --forget." },
    { "knowledge s --rule strict", "without --group" },
    { "rank x --aggregate best-line", "one of these: --level, --convention=bugsjs." },
    { "rank s -b P-1 --version vd4j --root /", "--root does not go with --bug." },
    { "regressions s --budget 9", "one of these: --repo, --range." },
    { "report s -o r --dpi 90 --figures pdf", "without --figures=png" },
    { "restore s -b P-1 --version vd4j --list --number 1", "--number does not go with --list." },
    { "run . --unrelated keep", "--unrelated" },
    { "sample s --size 9 --margin 2", "--margin does not go with --size." },
    { "score --source . --tests . --mutant 1 --name x", "--name does not go with --mutant." },
    { "score s -b P-1 --mutant 1 --by depth", "--by does not go with --mutant." },
    { "settings s --set release=8 -fcsv", "--format does not go with --set." },
    { "soften s --lines --ties best", "--ties does not go with --lines." },
    { "evaluate x --faults a --faults=b", "--faults takes one value, but has both “a” and “b”." },
  };

  assert_wrong_usage (cases, G_N_ELEMENTS (cases));
}

static void
test_exports (void)
{
  static const char *const cases[][2] = {
    { "export s soft-ranks --group clean -o a.pdf", "--group does not apply to “soft-ranks”." },
    { "export s table-3 --by nonsense --pair 9 -o a.md", "--by does not apply to “table-3”." },
    { "export s table-3 --rule strict -o a.md", "--rule" },
    { "export s table-5 --preset slide -o a.tex", "--preset does not apply to “table-5”." },
    { "export s table-7 --formula dstar -o a.md", "--formula" },
    { "export s faults --version vbuggy -o a.csv", "--version" },
    { "export s timeline -b P-1 --ties best -o a.pdf", "--ties" },
    { "export s treemap -b P-1 --file A.java -o a.pdf", "--file" },
    { "export s coverage --killed -o a.pdf", "--killed" },
    { "export s patterns --dpi 90 -o a.pdf", "--dpi does not apply to “a.pdf”." },
    { "export s patterns --grey -o a.csv", "--grey does not apply to “a.csv”." },
    { "export s fault-ranks --version vd4j --version vbuggy -o a.csv", "name one version" },
  };

  cli_ok ("example s");
  assert_wrong_usage (cases, G_N_ELEMENTS (cases));
  cli_ok ("export s table-3 --group pattern-3 --rule strict -p Pantry -o a.md");
  cli_ok ("export s scores --by operator --killed --no-notes --dpi 40 -o a.png");
  cli_ok ("export s soft-ranks --formula dstar --ties worst --unrelated keep -o a.csv");
}

static void
test_joined_values (void)
{
  cli_ok ("example s");
  g_assert_cmpstr (cli_ok ("compare s -j4 -bPantry-3 -fcsv"), ==,
                   cli_ok ("compare s --jobs 4 --bug Pantry-3 --format csv"));

  /* A value and an argument may look like an option. */
  write_spectrum ("-n2", "a$B#m():3\na$B#m():4\n", "T#a 10 -\n");
  g_assert_cmpstr (columns (cli_ok ("rank -fcsv -n1 -- -n2"), "line"), ==, "3\n");
  assert_contains (cli ("rank x --top -n1").err, "“-n1” is not a whole number");
}

/* With the two clocks, line 4 has Ochiai's score 2/√6 and line 6 has 1/√3. */
static void
test_extra_failures (void)
{
  const char *warning;

  write_spectrum ("s", "a$Price#total():5\na$Price#total():6\na$Clock#today():4\n",
                  "a.PriceTest#few 100 +\na.PriceTest#many 110 -\n"
                  "a.ClockTest#summer 001 -\na.ClockTest#winter 001 -\n");
  write_file ("s/faults.csv", "file,line\na/Price.java,6\n");

  g_assert_cmpstr (columns (csv ("rank s -n1"), "line ef nf"), ==, "4 2 1\n");
  g_assert_cmpstr (columns (csv ("rank s -n1 --test PriceTest::many"), "line score ef nf"), ==,
                   "6 1 1 0\n");
  g_assert_cmpstr (columns (csv ("tests s --test PriceTest::many"), "relation"), ==,
                   "-\n-\nunrelated\nunrelated\n");
  g_assert_cmpstr (
      columns (csv ("evaluate s --formula ochiai --test PriceTest::many --unrelated drop"),
               "failing first_rank"),
      ==, "1 1\n");
  g_assert_cmpstr (
      columns (csv ("evaluate s --formula ochiai --test PriceTest::many --unrelated keep"),
               "failing first_rank"),
      ==, "3 2\n");

  warning = cli ("rank s --test PriceTest::many").err;
  assert_contains (warning, "a.ClockTest#summer");
  assert_contains (warning, "a.ClockTest#winter");
  assert_contains (warning, "2 unrelated failures are left out");
  assert_contains (cli_refused ("rank s --test PriceTest::more"), "has no test PriceTest::more");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/options/one-that-has-no-effect-is-refused", test_modes);
  test_add ("/options/each-export-takes-only-its-own", test_exports);
  test_add ("/options/a-short-one-may-be-joined-to-its-value", test_joined_values);
  test_add ("/options/test-makes-other-failures-unrelated", test_extra_failures);

  return g_test_run ();
}
