/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Other tools' lists are judged as they are, with nothing built or run. */

#include "columns.h"
#include "scenario.h"

#define RANKS "first_rank_best first_rank_worst unmatched"

/* Calc-1 with its repository, and without a spectrum. Line 5, in max(), is faulty. */
static void
make_bare_study (void)
{
  make_scenario ();
  cli_ok ("import replication study --from replication");
  cli_ok ("import defects4j study --from defects4j --project Calc --repo repo");
  cli_ok ("mine study");
}

static const char *
judge (const char *bug, const char *list, const char *options, const char *names)
{
  write_file (text_printf ("lists/%s.out", bug), list);
  cli_ok ("import rankings study --technique Other --version vd4j --from 'lists/{bug}.out'");

  return columns (csv ("compare study --per-bug --formula Other --version vd4j %s", options),
                  names);
}

/* Each list has abs(), then a name that matches nothing, and then the fault. */
static void
test_tools (void)
{
  static const struct
  {
    const char *tool;
    const char *level;
    const char *list;
  } cases[] = {
    { "TBar", "line", "org.demo.Calc@9\norg.demo.Gone@1\norg.demo.Calc@5\n" },
    { "flacoco", "line", "org.demo.Calc,9,0.9\r\norg.demo.Gone,1,0.8\r\norg.demo.Calc,5,0.7\r\n" },
    { "older flacoco", "line",
      "org.demo.Calc@-@9,0.9\norg.demo.Gone@-@1,0.8\norg.demo.Calc@-@5,0.7\n" },
    { "numbered", "line", "1. org.demo.Calc@9\n2. org.demo.Gone@1\n3. org.demo.Calc@5\n" },
    { "with spaces", "line", "Calc.java:5 0.1\nGone.java:1 0.2\nCalc.java:9 0.3\n" },
    { "with a skipped rank", "line", "name,rank\norg.demo.Calc@9,1\norg.demo.Calc@5,3\n" },
    { "FauxPy", "line",
      "Entity,Score\n/p/" SCENARIO_SOURCE "::9,0.9\n/p/gone.py::1,0.8\n/p/" SCENARIO_SOURCE
      "::5,0.7\n" },
    { "names without parameters", "method",
      "name,rank\norg.demo.Calc.abs,1\norg.demo.Calc.gone,2\norg.demo.Calc.max,3\n" },
    { "the same in a column of methods", "method",
      "method,score\norg.demo.Calc.abs,3\norg.demo.Calc.gone,2\norg.demo.Calc.max,1\n" },
    { "FlexFL", "method",
      "org.demo.Calc.abs(int)\norg.demo.Calc.gone()\norg.demo.Calc.max(int,int)\n" },
    { "FlexFL's results", "method",
      "{\"fl_results\": [\"org.demo.Calc.abs(int)\", \"org.demo.Calc.gone()\", "
      "\"org.demo.Calc.max(int,int)\"]}" },
    { "BoostN and SBIR", "method",
      "File,Signature,StartLine,EndLine\norg.demo.Calc,abs(int),8,12\norg.demo.Calc,gone(),1,2\n"
      "org.demo.Calc,\"max(int,int)\",3,7\n" },
    { "AutoFL", "method",
      "{\"messages\": [{\"role\": \"user\", \"content\": \"org.demo.Calc.max(int, int)\"}, "
      "{\"role\": \"assistant\", \"content\": \"These are likely:\\norg.demo.Calc.abs(int)\\n"
      "org.demo.Calc.gone()\\n`org.demo.Calc.max(int, int)`\"}]}" },
  };

  make_bare_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].tool);
      g_assert_cmpstr (
          judge ("Calc-1", cases[i].list, text_printf ("--level %s", cases[i].level), RANKS), ==,
          "3 3 1\n");
    }
}

static void
test_skipped_rank (void)
{
  make_bare_study ();
  write_file ("lists/Calc-1.csv", "name,rank\norg.demo.Calc@5,3\n");
  g_assert_null (strstr (
      cli ("import rankings study --technique Other --version vd4j --from 'lists/{bug}.csv'").err,
      "nothing"));
  g_assert_cmpstr (
      columns (csv ("compare study --per-bug --formula Other --version vd4j --include '*.java'"),
               "first_rank_best"),
      ==, "3\n");
}

static void
test_levels (void)
{
  const char *list = "org.demo.Gone@1\norg.demo.Calc@9\norg.demo.Calc@10\norg.demo.Calc@5\n";

  make_bare_study ();
  g_assert_cmpstr (judge ("Calc-1", list, "--level line", "first_rank_best"), ==, "4\n");
  g_assert_cmpstr (judge ("Calc-1", list, "--level method", "first_rank_best"), ==, "3\n");
  g_assert_cmpstr (judge ("Calc-1", list, "--level class", "first_rank_best"), ==, "2\n");
  g_assert_cmpstr (judge ("Calc-1", list, "--level file", "first_rank_best"), ==, "2\n");
}

/* Calc has two methods, so even the unlisted one has a rank within five. */
static void
test_unlisted_fault (void)
{
  make_bare_study ();
  g_assert_cmpstr (judge ("Calc-1", "org.demo.Calc.abs(int)\n", "--level method",
                          "reciprocal_rank average_precision recall"),
                   ==, "0 0 0\n");
  g_assert_cmpstr (
      columns (csv ("compare study --level method --group all"), "bugs top5 top10 mrr"), ==,
      "1 0 0 0\n");

  cli_ok ("export study top-k --level method -o curve.csv");
  assert_contains (read_file ("curve.csv"), "Other,vd4j,3,0,1,0");
}

static void
attach_to_shop (void)
{
  write_file ("bugs.csv", "bug,fix\nShop-1,aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1\n");
  cli_ok ("import csv study --from bugs.csv");
  cli_ok ("attach study --bug Shop-1 --version vd4j spectrum");
}

static void
test_python_spectrum (void)
{
  write_file ("spectrum/few.info", "SF:shop/price.py\nDA:2,1\nDA:3,0\nDA:4,1\nend_of_record\n");
  write_file ("spectrum/many.info", "SF:shop/price.py\nDA:2,1\nDA:3,1\nDA:4,0\nend_of_record\n");
  write_file ("spectrum/results.xml", "<testsuite><testcase name=\"few\"/><testcase name=\"many\">"
                                      "<failure/></testcase></testsuite>");
  write_file ("spectrum/faults.csv", "file,line\nshop/price.py,3\n");
  attach_to_shop ();

  g_assert_cmpstr (judge ("Shop-1",
                          "Entity,Score\n/project/shop/price.py::2,0.9\n"
                          "/project/shop/price.py::3,0.7\n/project/shop/price.py::4,0.1\n",
                          "", RANKS),
                   ==, "2 2 0\n");
}

/* The faults are in places 2 and 4, and the third is not listed. So the average precision is
 * (1/2 + 2/4 + 0) / 3. */
static void
test_metrics (void)
{
  const char *list = "p.A@1\np.A@2\np.A@3\np.A@4\n";

  write_spectrum ("spectrum", "p$A#f():1\np$A#f():2\np$A#f():3\np$A#f():4\np$A#f():5\np$A#f():6\n",
                  "T#a 111111 -\n");
  write_file ("spectrum/faults.csv", "file,line,fault\np/A.java,2,1\np/A.java,4,2\np/A.java,6,3\n");
  attach_to_shop ();

  g_assert_cmpstr (judge ("Shop-1", list, "--at 4", "reciprocal_rank wasted_effort precision"), ==,
                   "0.5 1 0.5\n");
  g_assert_cmpfloat_with_epsilon (
      g_ascii_strtod (judge ("Shop-1", list, "", "average_precision"), NULL), 1.0 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (judge ("Shop-1", list, "--at 2", "recall"), NULL),
                                  1.0 / 3, 1e-9);
  g_assert_cmpstr (columns (csv ("compare study --formula Other --version vd4j --group all"),
                            "top1 top3 top10 mrr precision"),
                   ==, "0 1 1 0.5 0.4\n");
}

static void
test_bad_lists (void)
{
  static const char *const cases[][2] = {
    { "org.demo.Calc@9,0.5\norg.demo.Calc@5\n", "Calc-1.out:2: " },
    { "org.demo.Calc,9\norg.demo.Calc,5\n", "lines, ranks or scores" },
    { "{\"answer\": 1}", "this JSON is no ranking" },
    { "[{\"name\": \"org.demo.Calc@5\", \"score\": 1}]", "this JSON is no ranking" },
    { "name,rank\norg.demo.Calc@5,1e9\n", "skips more than" },
  };

  make_bare_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome;

      write_file ("lists/Calc-1.out", cases[i][0]);
      outcome = cli ("import rankings study --technique Other --version vd4j --from "
                     "'lists/{bug}.out'");
      g_assert_cmpint (outcome.status, ==, 1);
      assert_contains (outcome.err, cases[i][1]);
    }
}

/* Each bug has the same fault. Only the fixes of the first two change the test. */
static void
add_numbered_bug (guint number, gboolean changes_test, const char *list)
{
  const char *source =
      "class A {\n  int f() {\n    return %d;\n  }\n  int g() {\n    return 0;\n  }\n}\n";
  g_auto (GStrv) halves = g_strsplit (source, "%d", 2);
  const char *test = "class T extends TestCase {\n  void testF() {\n    check(";

  commit (text_printf ("2020-0%u-01", number), "Break", "src/main/java/A.java",
          text_printf ("%s-1%s", halves[0], halves[1]), "src/test/java/T.java",
          text_printf ("%s0);\n  }\n}\n", test), NULL);
  commit (text_printf ("2020-0%u-20", number), "Mend", "src/main/java/A.java",
          text_printf ("%s1%s", halves[0], halves[1]), "src/test/java/T.java",
          text_printf ("%s%d);\n  }\n}\n", test, changes_test), NULL);
  import_bug (text_printf ("A-%u", number), text_printf ("2020-0%u-10", number), "T::testF");
  write_file (text_printf ("lists/A-%u.txt", number), list);
}

/* Wilson's interval is 34.2% to 100% for 2 of 2, and 9.5% to 90.5% for 1 of 2. */
static void
test_hindsight (void)
{
  const char *table;

  add_numbered_bug (1, TRUE, "A.f()\nA.g()\n");
  add_numbered_bug (2, TRUE, "A.f()\nA.g()\n");
  add_numbered_bug (3, FALSE, "A.f()\nA.g()\n");
  add_numbered_bug (4, FALSE, "A.g()\nA.f()\n");
  cli_ok ("mine study");
  cli_ok ("import rankings study --technique Other --version vd4j --from 'lists/{bug}.txt'");

  table = csv ("compare study --hindsight --formula Other --level method --at 1");
  g_assert_cmpstr (columns (table, "bugs found percent mrr"), ==,
                   "2 2 100 1\n2 1 50 0.75\n- - 50 0.25\n");
  g_assert_true (g_regex_match_simple ("^34\\.2\\d* 100\n9\\.45\\d* 90\\.5",
                                       columns (table, "low high"), 0, 0));

  cli_ok ("export study hindsight --formula Other --level method --at 1 -o figure.csv");
  g_assert_cmpstr (columns (read_file ("figure.csv"), "found"), ==, "2\n1\n-\n");

  cli_ok ("export study hindsight --formula Other --level method -o figure.pdf");
  assert_contains (run ("pdftotext figure.pdf -").out, "Other");
}

static void
test_untested_figure (void)
{
  const char *text;

  add_numbered_bug (1, TRUE, "A.f()\nA.g()\n");
  cli_ok ("import rankings study --technique Other --version vd4j --from 'lists/{bug}.txt'");
  cli_ok ("export study rank-change --level method -o figure.pdf");

  text = run ("pdftotext figure.pdf -").out;
  assert_contains (text, "First rank under Other");
  g_assert_null (strstr (text, "detect"));
}

/* The package lies under src, which neither its names nor an installed copy show. */
static void
test_python_names (void)
{
  const char *source =
      "def pay(n):\n    return n\nclass Till:\n    def pay(self, n):\n        return n + %d\n";

  commit ("2020-01-01", "a", "src/shop/till.py", text_printf (source, 1), NULL);
  commit ("2020-03-01", "fix", "src/shop/till.py", text_printf (source, 2), "tests/test_a.py",
          "def test_a(): pass\n", NULL);
  import_bug ("Calc-1", "2020-02-01", "tests/test_a.py::test_a");

  g_assert_cmpstr (judge ("Calc-1", "shop.till.pay\nshop.till.gone\nshop.till.Till.pay(self, n)\n",
                          "--level method", RANKS),
                   ==, "3 3 1\n");
  g_assert_cmpstr (judge ("Calc-1", "shop.till.Till.pay\n", "--level method", RANKS), ==,
                   "1 1 0\n");

  write_file ("reports/Calc-1.json",
              "{\"title\": \"Wrong\", \"body\": \"File "
              "\\\"/usr/lib/python3/site-packages/shop/till.py\\\", line 5, in pay\"}");
  cli_ok ("import reports study --from reports");
  g_assert_cmpstr (
      columns (csv ("compare study --per-bug --formula stack-trace --version vd4j --level method"),
               "first_rank"),
      ==, "1\n");
}

/* The list is only of vD4J, so vBuggy's spectra must not keep its bugs out. */
static void
test_beside_a_formula (void)
{
  const char *notes;

  cli_ok ("example study");
  write_file ("lists/Pantry-1.txt", "");
  assert_contains (
      cli ("import rankings study --technique Other --version vd4j --from 'lists/{bug}.txt'").err,
      "for 1 of 7 bugs");

  g_assert_cmpstr (columns (csv ("compare study --group all --formula Other --formula ochiai"),
                            "formula version bugs"),
                   ==, "Other vd4j 1\nochiai vd4j 7\n");

  notes = cli_ok ("compare study --hindsight --formula Other --formula muse --level method");
  assert_contains (notes, "MUSE ranks none of the bugs.");
  assert_contains (notes, "Methods are ranked.");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/published/tools", test_tools);
  test_add ("/published/skipped-rank-keeps-its-place-and-is-no-name", test_skipped_rank);
  test_add ("/published/levels", test_levels);
  test_add ("/published/unlisted-fault", test_unlisted_fault);
  test_add ("/published/python-spectrum", test_python_spectrum);
  test_add ("/published/metrics", test_metrics);
  test_add ("/published/bad-lists", test_bad_lists);
  test_add ("/published/hindsight", test_hindsight);
  test_add ("/published/untested-figure", test_untested_figure);
  test_add ("/published/python-names", test_python_names);
  test_add ("/published/beside-a-formula", test_beside_a_formula);

  return g_test_run ();
}
