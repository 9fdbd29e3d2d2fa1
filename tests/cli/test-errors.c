/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "scenario.h"

#define ATTACH "attach %s --bug Calc-1 --version vd4j vd4j"
#define ADD "add %s --bug Calc-2 --repo repo --reported 2020-03-01 "
#define D4J "defects4j/framework/projects/Calc/"

typedef struct
{
  const char *path;     /* a file to spoil, or NULL */
  const char *contents; /* NULL removes it */
  const char *command;  /* %s is the study */
  const char *place;
  const char *cause;
} BadInput;

static const BadInput bad_inputs[] = {
  { "vd4j/matrix.txt", NULL, ATTACH, "matrix.txt", "" },
  { "vd4j/matrix.txt", "1 1 0 1 0 0 -\n1 0 1", ATTACH, "matrix.txt:2: ", "cut off" },
  { "vd4j/matrix.txt", "1 1 0 1 0 0 -\n1 0 1 1 1 +\n", ATTACH, "matrix.txt:2: ", "5 columns" },
  { "vd4j/faults.csv", "file,line\nCalc.java,five\n", ATTACH, "faults.csv:2: ", "five" },
  { "vd4j/commit.txt", "\n0123456789abcdef\n", ATTACH,
    "commit.txt:2: ", "no commit “0123456789abcdef”" },
  { NULL, NULL, ATTACH " --commit nonesuch", "repo", "no commit “nonesuch”" },
  { NULL, NULL, ATTACH " --faults nonesuch.csv", "nonesuch.csv", "No such file" },
  { NULL, NULL, ADD "--fix nonesuch --test CalcTest::testMax", "repo", "no commit “nonesuch”" },
  { NULL, NULL, ADD "--fix HEAD --test CalcTest::testMux",
    "CalcTest.java:2: ", "Did you mean testMax?" },
  { NULL, NULL, ADD "--fix HEAD --test testMax", "testMax", "Class::method" },
  { NULL, NULL, ADD "--fix HEAD --test CalcTest::testMax --resolved 2019-01-01", "2019-01-01",
    "before it was reported" },
  { NULL, NULL, ADD "--fix HEAD --test CalcTest::testMax --repo vd4j", "vd4j",
    "not a git repository" },
  { "replication/timeline/bug_fix.csv", "id,bug_fix,commit,proj\n1,someday,abc,Calc\n",
    "import replication %s --from replication", "bug_fix.csv:2: ", "someday" },
  { "replication/timeline/bug_report.csv", NULL, "import replication %s --from replication",
    "bug_report.csv", "No such file" },
  { D4J "patches/1.src.patch", "--- a/f\n+++ b/f\n@@ -1,3 +1,3 @@\n a\n",
    "import defects4j %s --from defects4j", "1.src.patch:4: ", "cut off" },
  { D4J "trigger_tests/1", "", "import defects4j %s --from defects4j",
    "trigger_tests/1:1: ", "no test" },
  { NULL, NULL, "import defects4j %s --from defects4j --project Lang", "defects4j",
    "no project Lang" },
};

static void
test_bad_input (void)
{
  const char *before;

  make_scenario_study ();
  before = fingerprint ("study");

  for (const BadInput *input = bad_inputs; input < bad_inputs + G_N_ELEMENTS (bad_inputs); input++)
    {
      const char *good = input->path != NULL ? read_file (input->path) : NULL;
      Outcome outcome;

      if (input->contents != NULL)
        write_file (input->path, input->contents);
      else if (input->path != NULL)
        g_assert_no_errno (g_remove (input->path));

      outcome = cli (input->command, "study");
      assert_contains (outcome.err, input->place);
      assert_contains (outcome.err, input->cause);
      g_assert_cmpint (outcome.status, ==, 1);
      g_assert_cmpstr (outcome.out, ==, "");
      g_assert_cmpstr (fingerprint ("study"), ==, before);

      /* A study that has no repository cannot tell that an id is wrong. */
      if (g_strcmp0 (input->path, "vd4j/commit.txt") != 0)
        g_assert_cmpint (cli (input->command, "new").status, ==, 1);
      g_assert_false (g_file_test ("new", G_FILE_TEST_EXISTS));

      if (good != NULL)
        write_file (input->path, good);
    }
}

static void
test_wrong_repository (void)
{
  const char *before;

  make_scenario_study ();
  before = fingerprint ("study");
  git ("init -q ../other");

  assert_contains (cli ("mine study --repo other").err, "fix of none of Calc’s bugs");
  assert_contains (cli ("import defects4j study --from defects4j --project Calc --repo other").err,
                   "fix of none of Calc’s bugs");
  g_assert_cmpstr (fingerprint ("study"), ==, before);
}

static void
test_wrong_spectrum (void)
{
  Scenario scenario = make_scenario_study ();

  assert_contains (cli ("attach study --bug Calc-1 --version vd4j vbuggy").err,
                   "None of the bug’s triggering tests fails");
  assert_contains (cli ("attach study --bug Calc-1 --version vbuggy vd4j").err,
                   text_printf ("this version’s commit is %.8s", scenario.first));
  assert_contains (cli ("compare study --per-bug").err, "Calc-1 vbuggy: It was measured at");

  g_assert_cmpstr (cli ("attach study --bug Calc-1 --version vbuggy vbuggy --commit HEAD^").err, ==,
                   "");
  assert_contains (cli ("add study --bug Calc-1 --reported 2020-03-15").err, "no such version");
}

static void
test_ambiguous_fault (void)
{
  write_spectrum ("s", "a$Same#m():1\nb$Same#m():1\n", "T#t 11 -\n");
  write_file ("s/faults.csv", "file,line\nSame.java,1\n");

  assert_contains (cli ("evaluate s").err, "a/Same.java, b/Same.java");
}

static void
test_unknown_names (void)
{
  static const char *const cases[][2] = {
    { "bugs nowhere", "nowhere: there is no such study" },
    { "bugs study --bug Calc-9", "no bug Calc-9" },
    { "bugs study --project Lang", "no project Lang" },
    { "rank study --bug Calc-1 --version fixed", "no spectrum for fixed" },
    { "evaluate vd4j --test CalcTest::testMux", "no test CalcTest::testMux" },
    { "export study timeline --bug Calc-1 -o nowhere/a.pdf", "nowhere/a.pdf" },
  };

  make_scenario_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = cli ("%s", cases[i][0]);

      assert_contains (outcome.err, cases[i][1]);
      g_assert_cmpint (outcome.status, ==, 1);
    }
}

static void
test_wrong_usage (void)
{
  static const char *const cases[][2] = {
    { " ", "Usage" },
    { "rnak x", "Did you mean “rank”?" },
    { "rank", "SPECTRUM is missing" },
    { "rank a b", "too many" },
    { "rank a --frobnicate", "--frobnicate" },
    { "rank a --top none", "--top" },
    { "rank a --ties middle", "best, average, worst, expected" },
    { "rank a --formula ochai", "ochiai" },
    { "timeline study", "--bug" },
    { "add study --bug P-1 --reported yesterday", "--reported" },
    { "add study --bug P-1 --repo r --reported 2020-01-01", "--fix" },
    { "export study timeline --bug P-1 -o a.doc", ".pdf" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = cli ("%s", cases[i][0]);

      assert_contains (outcome.err, cases[i][1]);
      g_assert_cmpint (outcome.status, ==, 2);
    }
}

static void
test_full_output (void)
{
  Outcome outcome = run ("sh -c '\"$FAULTLINE_CLI\" formulas >/dev/full'");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "No space left");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/errors/bad-input-names-place-and-cause-and-changes-nothing", test_bad_input);
  test_add ("/errors/another-projects-repository-is-refused", test_wrong_repository);
  test_add ("/errors/another-versions-spectrum-is-doubted", test_wrong_spectrum);
  test_add ("/errors/a-fault-in-one-of-several-files-is-explained", test_ambiguous_fault);
  test_add ("/errors/an-unknown-name-exits-1", test_unknown_names);
  test_add ("/errors/wrong-usage-exits-2", test_wrong_usage);
  test_add ("/errors/output-that-cannot-be-written-exits-1", test_full_output);

  return g_test_run ();
}
