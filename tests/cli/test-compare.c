/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"
#include "scenario.h"

#define N_LINES 16

/* One method for each four lines. The failing test runs them all and the passing one all from
 * @first_shared on, so the fault on line 1 ties with the lines before that. */
static void
write_version (guint bug, const char *version, guint first_shared, char sign)
{
  const char *folder = text_printf ("in/P-%u/%s", bug, version);
  g_autoptr (GString) elements = g_string_new (NULL);
  char shared[N_LINES + 1] = { 0 };

  for (guint line = 1; line <= N_LINES; line++)
    {
      g_string_append_printf (elements, "p$A#m%u():%u\n", (line - 1) / 4, line);
      shared[line - 1] = line >= first_shared ? '1' : '0';
    }

  write_spectrum (folder, elements->str,
                  text_printf ("T#a 1111111111111111 %c\nT#b %s +\n", sign, shared));
  write_file (text_printf ("%s/faults.csv", folder), "file,line\np/A.java,1\n");
}

/* Bugs 1 to 10 rank 1 in vD4J, and 1 + bug / 2 in vBuggy. Nothing fails in bug 11's vBuggy, and bug
 * 12 has none. */
static void
make_study (void)
{
  for (guint bug = 1; bug <= 12; bug++)
    {
      write_version (bug, "vd4j", 2, '-');
      if (bug < 12)
        write_version (bug, "vbuggy", bug + 2, bug < 11 ? '-' : '+');
    }
  cli_ok ("attach study --from 'in/{bug}/{version}'");
}

static void
test_same_bugs (void)
{
  make_study ();

  assert_contains (csv ("compare study --formula ochiai"),
                   "\nall,ochiai,vd4j,10,10,10,10,1,1,1,1,0.0625,0,2,12,average,");
  assert_contains (csv ("compare study --formula ochiai"),
                   "\nall,ochiai,vbuggy,10,0,4,8,3.75,3.75,3.75,3.75,0.234375,0,2,10,average,");
  assert_contains (csv ("compare study --formula ochiai --ties worst"), ",vbuggy,10,0,2,4,6.5,");
  assert_contains (csv ("compare study --formula ochiai --version vd4j"), ",vd4j,12,12,");
  assert_contains (csv ("compare study --formula ochiai --left-out"),
                   "\nP-11,ochiai,vbuggy,no-failing-test\nP-12,ochiai,vbuggy,not-collected\n");
  assert_contains (cli_ok ("compare study"), "vBuggy detect 10 of the 11 bugs measured");
  assert_contains (csv ("compare study --by-project"), "\nP,all,vbuggy,12,11,1,10,,10\n");
}

static void
test_evidence (void)
{
  make_study ();
  write_spectrum ("in/P-1/vbuggy", "p$A#m():1\np$A#m():2\n", "T#a 01 -\nT#b 10 +\n");
  cli_ok ("attach study --bug P-1 --version vbuggy in/P-1/vbuggy");

  assert_contains (csv ("compare study --formula ochiai"), ",vbuggy,10,");
  assert_contains (csv ("compare study --formula ochiai --require evidence"), ",vbuggy,9,");
  assert_contains (csv ("compare study --formula ochiai --require evidence --left-out"),
                   "\nP-1,ochiai,vbuggy,fault-not-reached\n");
}

/* All ten differences have one sign, which chance gives twice in 1,024 times. */
static void
test_significance (void)
{
  make_study ();

  assert_contains (csv ("compare study --formula ochiai --formula dstar --significance versions"),
                   "\nall,ochiai,vd4j,vbuggy,10,10,1,3.75,55,0.001953125,0.00390625,1,exact,");
  assert_contains (
      csv ("compare study --formula ochiai --formula ep --significance formulas --version vbuggy"),
      "\nall,vbuggy,ochiai,ep,10,10,3.75,13.25,55,0.001953125,");
  assert_contains (
      csv ("compare study --formula ochiai --significance versions --bug P-1 --bug P-2"),
      ",2,2,1,1.75,,,,,,average,\"P-1 (1, 1.5); P-2 (1, 2)\",\n");
  assert_contains (csv ("compare study --formula ochiai --intervals"),
                   "\nall,ochiai,vd4j,10,1,1,1,");
  g_assert_cmpstr (csv ("compare study --intervals --jobs 1"), ==,
                   csv ("compare study --intervals"));
  g_assert_cmpstr (csv ("compare study --intervals --resamples 50 --seed 2"), !=,
                   csv ("compare study --intervals --resamples 50"));
  g_assert_cmpint (cli ("compare study --per-bug --intervals").status, ==, 2);
}

/* No passing test runs line 1, but one runs the rest of its method. */
static void
test_methods (void)
{
  make_study ();

  assert_contains (csv ("compare study --formula ochiai --version vd4j --level method"),
                   ",12,0,12,12,2.5,");
  assert_contains (
      csv ("compare study --formula ochiai --version vd4j --level method --aggregate best-line"),
      ",12,12,12,12,1,");
}

static void
test_unrelated (void)
{
  static const char elements[] = "p$A#m():1\np$A#m():2\n";

  write_spectrum ("in/P-1/vd4j", elements, "T#a 10 -\nT#x 01 -\nT#y 01 -\n");
  write_spectrum ("in/P-1/fixed", elements, "T#a 10 +\nT#x 01 -\nT#y 01 -\n");
  write_file ("in/P-1/vd4j/faults.csv", "file,line\np/A.java,1\n");
  cli_ok ("attach study --from 'in/{bug}/{version}'");

  assert_contains (csv ("compare study --formula ochiai"), ",vd4j,1,1,1,1,1,");
  assert_contains (cli_ok ("compare study"), "2 unrelated failures are left out");
  assert_contains (csv ("compare study --formula ochiai --unrelated keep"), ",vd4j,1,0,1,1,2,");
  assert_contains (cli ("compare study --unrelated keep").err, "2 unrelated failures are kept");
}

static void
test_detection_comes_first (void)
{
  static const char *const tables[] = { "", "--per-bug", "--left-out", "--intervals",
                                        "--by-project --version vd4j" };
  static const char sentence[] = "The tests of vD4J detect 1 of the 2 bugs measured in it.";

  write_spectrum ("in/P-1/vd4j", "p$A#m():1\np$A#m():2\n", "T#a 10 -\n");
  write_spectrum ("in/P-2/vd4j", "p$A#m():1\np$A#m():2\n", "T#a 01 -\n");
  write_file ("in/P-1/vd4j/faults.csv", "file,line\np/A.java,1\n");
  write_file ("in/P-2/vd4j/faults.csv", "file,line\np/A.java,1\n");
  cli_ok ("attach study --from 'in/{bug}/{version}'");

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      Outcome data = cli ("compare study --format csv %s", tables[i]);

      g_assert_true (g_str_has_prefix (cli_ok ("compare study %s", tables[i]), sentence));
      assert_contains (data.err, sentence);
      g_assert_null (strstr (data.out, sentence));
    }
}

static void
test_newcomers (void)
{
  Outcome outcome;

  write_version (1, "vd4j", 2, '-');
  write_version (1, "vbuggy", 2, '-');
  write_version (2, "vd4j", 2, '-');
  write_file ("in/P-2/vd4j/matrix.txt", "1 1");
  outcome = cli ("attach study --from 'in/{bug}/{version}'");
  assert_contains (outcome.err, "1 of 3 failed: P-2 vd4j");
  assert_contains (outcome.err, "P-1 is new");
  g_assert_true (strstr (outcome.err, "is new") == g_strrstr (outcome.err, "is new"));

  write_file ("mine/P-3/vd4j.csv", "file,line,score\np/A.java,2,0.9\n");
  write_file ("mine/P-4/vd4j.csv", "file,line,score\np/A.java,2,much\n");
  outcome = cli ("import rankings study --technique Mine --from 'mine/{bug}/{version}.csv'");
  assert_contains (outcome.err, "1 of 2 failed: P-4 vd4j");

  for (guint bug = 1; bug <= 4; bug++)
    g_assert_cmpint (strstr (csv ("bugs study"), text_printf ("P-%u,", bug)) != NULL, ==, bug % 2);
}

static void
test_techniques (void)
{
  const char *before;

  make_study ();
  write_file ("mine/P-1/vd4j.csv",
              "file,line,score\np/A.java,2,0.9\np/A.java,1,0.5\np/B.java,1,7\n");
  write_file ("mine/P-1/vbuggy.csv", "name;suspiciousness_value\np$A#m1():5;0,5\n");
  write_file ("mine/P-2/vd4j.csv", "rank,name\n1,p.A#m0\n");
  cli_ok ("import rankings study --technique Mine --from 'mine/{bug}/{version}.csv'");

  /* B.java is not in the program, and keeps the first place. */
  assert_contains (csv ("compare study --formula mine"), "\nall,Mine,vd4j,1,0,1,1,3,3,1,1,");
  assert_contains (csv ("compare study --formula mine"), "\nall,Mine,vbuggy,1,0,0,0,9,");
  assert_contains (csv ("compare study --formula mine --left-out"),
                   "\nP-2,Mine,vbuggy,no-ranking\n");
  assert_contains (csv ("evaluate study --bug P-2 --version vd4j --formula mine"),
                   "\nMine,2,1,16,1,2.5,4,");
  assert_contains (csv ("rank study --bug P-1 --version vd4j --formula mine --top 1"),
                   "\n2,p/A.java,2,");
  assert_contains (cli ("rank study --bug P-1 --version vd4j --formula mine").err,
                   "1 name matches nothing");
  assert_contains (csv ("formulas study"), "\nMine,");

  before = fingerprint ("study");
  write_file ("mine/P-1/vd4j.csv", "file,line,score\np/A.java,2,high\n");
  assert_contains (
      cli ("import rankings study --technique Mine --from 'mine/{bug}/{version}.csv'").err,
      "vd4j.csv:2: “high” is not a number");
  g_assert_cmpint (
      cli ("import rankings study --technique ochiai --from 'mine/{bug}/{version}.csv'").status, !=,
      0);
  g_assert_cmpint (
      cli ("import rankings study --technique ../up --from 'mine/{bug}/{version}.csv'").status, !=,
      0);
  g_assert_cmpstr (fingerprint ("study"), ==, before);
}

static const char *
import_ranking (const char *contents)
{
  write_file ("one.csv", contents);

  return cli ("import rankings study --technique T --bug P-1 --version vd4j --from one.csv").err;
}

static void
test_ranking_forms (void)
{
  static const char *const evaluate = "evaluate study --bug P-1 --version vd4j --formula T";

  write_spectrum ("s", "p$A#A(int):1\np$A#A(int):2\np$A#m():5\n", "T#a 111 -\nT#b 001 +\n");
  write_file ("s/faults.csv", "file,line\np/A.java,2\n");
  cli_ok ("attach study --bug P-1 --version vd4j s");

  import_ranking (csv ("rank s --level method"));
  assert_contains (csv ("%s", evaluate), "\nT,2,1,3,1,1.5,2,");
  import_ranking ("method,score\np.A#<init>(int),1\np.A#m,2\n");
  assert_contains (csv ("%s", evaluate), "\nT,2,1,3,2,2.5,3,");
  assert_contains (cli_ok ("%s --formula ochiai --level method", evaluate), "best rows’ scores");

  assert_contains (import_ranking ("file,where,score\nA.java,1,1\nA.java,2,2\n"),
                   "one.csv:3: this is the second row for all of A.java");
  assert_contains (import_ranking ("file,line,score\nA.java,1,1\nA.java,,2\n"),
                   "one.csv:3: this row has no line");
  assert_contains (import_ranking ("name,score\np.A#m,1\np.A#gone,2\n"),
                   "keeps its place: p.A#gone.");
  assert_contains (import_ranking ("name,score\n"), "it lists nothing");
}

static void
test_faults (void)
{
  const char *expected = "\nCalc-1,vd4j," SCENARIO_SOURCE
                         ",5,changed,1,method,org.demo.Calc,\"max(int,int)\",3,7,";

  make_scenario ();
  cli_ok ("import defects4j bare --from defects4j --project Calc --repo repo");
  assert_contains (csv ("faults bare"), expected);

  write_file ("faults.csv", "file,line\n" SCENARIO_SOURCE ",5\n" SCENARIO_SOURCE ",2\n");
  cli_ok ("attach bare --bug Calc-1 --version vd4j vd4j --faults faults.csv");
  assert_contains (csv ("faults bare"), ",2,changed,2,outside,org.demo.Calc,,,,no,\n");
}

static void
test_corpus_comparison (void)
{
  const char *spectra = corpus_path ("cli-spectra");
  const char *table;

  if (spectra == NULL)
    return;

  cli_ok ("import replication study --project Cli --from '%s'", corpus_path ("replication"));
  cli_ok ("attach study --from '%s/{bug}/{version}'", spectra);
  table = cli_ok ("compare study --formula ochiai --group all");

  assert_contains (table, "vd4j       11     2     3     4  112.59  236.93");
  assert_contains (table, "vbuggy     11     0     0     0  648.14  688.20");
  assert_contains (cli_ok ("compare study --require evidence"), "The only bug compared is Cli-7.");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/compare/versions-are-compared-on-the-same-bugs", test_same_bugs);
  test_add ("/compare/can-require-evidence", test_evidence);
  test_add ("/compare/tests-differences-and-lists-small-samples", test_significance);
  test_add ("/compare/ranks-methods-by-coverage-or-best-line", test_methods);
  test_add ("/compare/begins-with-the-bugs-detected", test_detection_comes_first);
  test_add ("/compare/keeps-or-drops-unrelated-failures", test_unrelated);
  test_add ("/compare/a-new-bug-is-added-only-with-a-sound-file", test_newcomers);
  test_add ("/compare/an-imported-ranking-works-as-a-formula", test_techniques);
  test_add ("/compare/a-ranking-is-read-at-its-level-or-refused", test_ranking_forms);
  test_add ("/compare/faults-lists-lines-and-methods", test_faults);
  test_add ("/compare/gives-the-figures-of-the-corpus", test_corpus_comparison);

  return g_test_run ();
}
