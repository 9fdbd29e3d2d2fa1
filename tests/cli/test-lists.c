/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "columns.h"
#include "scenario.h"

#define COMPOSED "Caf\u00e9"
#define DECOMPOSED "Cafe\u0301"

/* Imports @text into the folder "study", and returns what the command says. */
static const char *
import_list (const char *text)
{
  Outcome outcome;

  write_file ("list.csv", text);
  outcome = cli ("import csv study --from list.csv");
  g_assert_cmpint (outcome.status, ==, 0);

  return outcome.err;
}

static const char *
get_facts (void)
{
  return text_printf ("%s%s", columns (csv ("bugs study"), "fix reported resolved tests"),
                      columns (csv ("dates study --forget"), "report"));
}

static void
test_misleading_cells (void)
{
  static const char *const cases[][2] = {
    { "P-1,2023-05-17,\"5 inch\nP-2,2023-05-18,a 3\" disk\n", "list.csv:2: a quotation mark" },
    { "P-1,1899-12-30,\n", "list.csv:2: “1899-12-30” only stands in for a missing date" },
    { "P-1,1970-01-01 00:00:00,\n", "only stands in for a missing date" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_file ("list.csv", text_printf ("bug,reported,notes,fix\n%s", cases[i][0]));
      assert_contains (cli ("import csv study --from list.csv").err, cases[i][1]);
      g_assert_false (g_file_test ("study/study.faultline", G_FILE_TEST_EXISTS));
    }

  assert_contains (
      import_list ("bug,notes,fix\nP-1,\"two\nlines\" ,abcdef12\nP-2,\"a\" b,abcdef13\n"),
      "Bugs imported: 2.\n");
}

static void
test_second_list (void)
{
  import_list ("bug,fix,reported,resolved,report\n"
               "P-1,abcdef12,2023-05-17T16:03Z,2023-08-06T09:12Z,https://a.invalid/1\n");
  g_assert_null (strstr (import_list ("bug,tests\nP-1,T::a T::b\n"), "warning"));
  g_assert_cmpstr (get_facts (), ==,
                   "abcdef12 2023-05-17T16:03:00Z 2023-08-06T09:12:00Z 2\nhttps://a.invalid/1\n");

  /* A count of tests and a report's key say nothing of either. */
  assert_contains (import_list ("resolved,tests,report,bug\n2023-09-01T00:00Z,7,P-77,P-1\n"),
                   "these columns are not read: “tests”, “report”.");
  g_assert_cmpstr (get_facts (), ==,
                   "abcdef12 2023-05-17T16:03:00Z 2023-09-01T00:00:00Z 2\nhttps://a.invalid/1\n");

  import_list ("bug,fix,tests\nP-1,12abcdef,T::c\n");
  g_assert_cmpstr (get_facts (), ==,
                   "12abcdef 2023-05-17T16:03:00Z 2023-09-01T00:00:00Z 1\nhttps://a.invalid/1\n");

  write_file ("list.csv", "bug,resolved\nP-1,2022-01-01\n");
  assert_contains (cli_refused ("import csv study --from list.csv"),
                   "resolved before it is reported");

  assert_contains (import_list ("bug,fix,resolved\nP-1,,\n"),
                   "empty cells under “resolved” take away what an earlier list said of P-1.");
  g_assert_cmpstr (get_facts (), ==, "12abcdef 2023-05-17T16:03:00Z - 1\nhttps://a.invalid/1\n");
}

static void
test_named_tests_outlast_proposals (void)
{
  Scenario scenario = make_scenario ();

  import_list (text_printf ("bug,fix,repo,tests\nCalc-1,%s,repo,CalcTest::other\n", scenario.fix));
  import_list (text_printf ("bug,fix\nCalc-1,%.8s\n", scenario.fix));
  g_assert_cmpstr (columns (csv ("patterns study"), "test"), ==, "CalcTest::other\n");
}

static void
test_second_sheet (void)
{
  import_list ("bug,fix,tests\nP-1,abcdef12,T::a\nP-2,abcdef13,T::a\n");
  write_file ("first.csv", "bug,a_category,b_category\nP-1,logic,other\nP-2,logic,logic\n");
  write_file ("second.csv", "bug,a_category\nP-1,\nP-2,new-test\n");
  cli_ok ("label study --from first.csv");
  cli_ok ("label study --from second.csv");
  g_assert_cmpstr (columns (csv ("labels study"), "bug rater category"), ==,
                   "P-1 a logic\nP-1 b other\nP-2 a new-test\nP-2 b logic\n");
}

static void
test_names_of_columns (void)
{
  static const char *const headers[] = {
    "bug,fix,created_at,resolved_at,tests",
    "Bug ID,Fixing commit,Report date,Resolution date,Failing test",
    "issue_key,commit_hash,opened_on,closed_on,test_name",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      const char *row = "P-1,abcdef12,2024-01-06T10:54Z,2024-01-09T09:20Z,T::a";

      g_assert_null (strstr (import_list (text_printf ("%s\n%s\n", headers[i], row)), "warning"));
      g_assert_cmpstr (get_facts (), ==,
                       "abcdef12 2024-01-06T10:54:00Z 2024-01-09T09:20:00Z 1\n-\n");
      cli_ok ("remove study --bug P-1");
    }
}

static void
test_unread_columns (void)
{
  make_scenario_study ();

  assert_contains (
      import_list (",bug,Fixed on,empty\n0,Calc-1,2020-03-11,\n"),
      "list.csv: these columns are not read: column 1, which has no name, “Fixed on”.");

  write_file ("labels.csv", "annotator,doubt,label,bug\nAda,yes,logic,Calc-1\n");
  assert_contains (cli ("label study --from labels.csv").err, "this column is not read: “doubt”.");
  g_assert_cmpstr (columns (csv ("labels study"), "rater category"), ==, "Ada logic\n");

  write_file ("faults.csv", "file,lines,method,end\nCalc.java,4,max,6\n");
  assert_contains (cli ("evaluate vd4j --faults faults.csv").err,
                   "this column is not read: “end”.");
  g_assert_cmpstr (
      columns (csv ("evaluate vd4j --faults faults.csv --formula ochiai"), "first_rank"), ==,
      "2.5\n");

  write_file ("ranking.csv", "Score,Entity,time\n0.5,Calc.java::5,1\n0.9,Calc.java::4,1\n");
  assert_contains (
      cli ("import rankings study --technique T --bug Calc-1 --version vd4j --from ranking.csv")
          .err,
      "ranking.csv: this column is not read: “time”.");
  g_assert_cmpstr (
      columns (csv ("evaluate study --bug Calc-1 --version vd4j --formula T"), "first_rank"), ==,
      "2\n");

  write_file ("labels.csv", "bug,rater,category,Rater\nCalc-1,Ada,logic,Bob\n");
  assert_contains (cli_refused ("label study --from labels.csv"), "are both named “rater”");
}

static void
test_class_and_name (void)
{
  import_list ("test_name,test_class,fix,bug\ntest_a,T,abcdef12,P-1\nU::b,U,abcdef12,P-1\n");
  g_assert_cmpstr (columns (csv ("patterns study"), "test"), ==, "T::test_a\nU::b\n");
}

static void
test_refusals (void)
{
  static const char *const rankings[][2] = {
    { "Elem,Susp\nCalc.java:5,1\n", "It needs “name”, but the file starts with “Elem,Susp”." },
    { "bug,name,score\nCalc-3,Calc.java:5,1\nCalc-2,Calc.java:4,2\n", "has no row for Calc-1." },
    { "bug,name,score\nCalc-1,Calc.java:5,1\n,Calc.java:6,1\nCalc-2,Calc.java:4,2\n",
      "in.csv:3: this row names no bug." },
    { "formula,name,score\nA,Calc.java:5,1\nB,Calc.java:5,2\n",
      "in.csv:3: this row is for “B”, but an earlier one is for “A”." },
  };

  make_scenario_study ();
  for (gsize i = 0; i < G_N_ELEMENTS (rankings); i++)
    {
      write_file ("in.csv", rankings[i][0]);
      assert_contains (
          cli_refused (
              "import rankings study --technique T -b Calc-1 --version vd4j --from in.csv"),
          rankings[i][1]);
    }

  write_file ("in.csv", "bug,rater,category\nCalc-1,Ada,logic\n");
  assert_contains (cli ("label study --from in.csv --rater Bob").err, "so none goes to Bob.");
}

/* Line 5 ranks first, and lines 4 and 9 tie after it. */
static void
test_several_bugs (void)
{
  const char *evaluate = "evaluate study -b Calc-1 --version vd4j --formula";

  make_scenario_study ();
  write_file (
      "faults.csv",
      "project,bug,file,line\nElse,1,Calc.java,5\nCalc,1,Calc.java,4\nCalc,2,Calc.java,5\n");
  g_assert_cmpstr (columns (csv ("%s ochiai --faults faults.csv", evaluate), "first_rank"), ==,
                   "2.5\n");
  assert_contains (cli_refused ("evaluate vd4j --faults faults.csv"),
                   "Give each a file of its own.");

  write_file ("ranking.csv",
              "bug,name,score\nCalc-2,Calc.java:5,9\nCalc-1,Calc.java:5,1\nCalc-1,Calc.java:4,2\n");
  cli_ok ("import rankings study --technique T -b Calc-1 --version vd4j --from ranking.csv");
  g_assert_cmpstr (columns (csv ("%s T", evaluate), "first_rank"), ==, "2\n");

  cli_ok ("add study -b Calc-1 --faults faults.csv");
  g_assert_cmpstr (columns (csv ("faults study"), "line"), ==, "4\n");

  write_file ("faults.txt", "Faults of Calc\nCalc.java:4\n");
  assert_contains (cli_refused ("evaluate vd4j --faults faults.txt"),
                   "faults.txt:1: “Faults of Calc” is neither");
}

static void
test_own_output (void)
{
  make_scenario_study ();
  write_file ("faults.csv", csv ("faults study"));
  write_file ("ranking.csv", csv ("rank vd4j"));
  write_file ("sheet.csv", text_printf ("%slogic\n", g_strchomp ((char *) csv ("sample study"))));

  g_assert_cmpstr (cli ("evaluate vd4j --faults faults.csv").err, ==, "");
  g_assert_cmpstr (cli ("label study --from sheet.csv --rater Ada").err, ==, "Labels read: 1.\n");
  g_assert_cmpstr (
      cli ("import rankings study --technique T --bug Calc-1 --version vd4j --from ranking.csv")
          .err,
      ==, "Rankings imported: 1.\n");
}

static void
replace_in_study (const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (read_file ("study/study.faultline"));

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  write_file ("study/study.faultline", text->str);
}

static void
test_raters_spelling (void)
{
  import_list ("bug,fix,tests\nP-1,abcdef12,T::a\nP-2,abcdef13,T::a\nP-3,abcdef14,T::a\n");
  write_file ("labels.csv", "bug,rater,category\nP-1," COMPOSED ",new-test\nP-2," DECOMPOSED
                            ",other\nP-3,Stored,logic\nP-1,Bob,new-test\nP-2,Bob,logic\n"
                            "P-3,Bob,logic\n");
  cli_ok ("label study --from labels.csv");
  replace_in_study ("Stored", DECOMPOSED);
  g_assert_cmpstr (columns (csv ("agreement study"), "rater_a rater_b tests agreed"), ==,
                   "Bob " COMPOSED " 3 2\n");
  g_assert_cmpstr (columns (csv ("agreement study --rater bob --rater CAFE\u0301"), "tests"), ==,
                   "3\n");

  /* Two stored labels that contradict each other count as none, until the rater decides. */
  cli_ok ("label study --bug P-1 --rater Stored --category other");
  replace_in_study ("Stored", DECOMPOSED);
  g_assert_cmpstr (columns (csv ("labels study --bug P-1"), "category"), ==,
                   "new-test\nnew-test\nother\n");
  g_assert_cmpstr (columns (csv ("agreement study"), "tests agreed"), ==, "2 1\n");
  cli_ok ("label study --bug P-1 --rater " DECOMPOSED " --category logic");
  g_assert_cmpstr (columns (csv ("labels study --bug P-1"), "category"), ==, "new-test\nlogic\n");
}

static void
test_bugs_spelling (void)
{
  import_list ("bug,fix,tests\n" DECOMPOSED "-1,abcdef12,T::" DECOMPOSED "\n");
  import_list ("project,bug,fix\n" COMPOSED "," DECOMPOSED "-1,abcdef13\n" COMPOSED
               ",2,abcdef14\n");
  g_assert_cmpstr (columns (csv ("bugs study --project " COMPOSED), "bug fix"), ==,
                   DECOMPOSED "-1 abcdef13\n" DECOMPOSED "-2 abcdef14\n");

  cli_ok ("label study --bug " COMPOSED "-1 --test " COMPOSED " --rater Ada --category logic");
  cli_ok ("remove study --bug " DECOMPOSED "-1");
  cli_ok ("remove study --bug " COMPOSED "-1 --undo");
  g_assert_cmpstr (columns (csv ("labels study"), "category"), ==, "logic\n");
}

/* Each of the two has its own files, so neither may take the other's place. */
static void
test_stored_twins (void)
{
  import_list ("bug,fix\n" COMPOSED "-1,abcdef11\nStored-1,abcdef12\nStored-2,abcdef13\n");
  replace_in_study ("Stored", DECOMPOSED);

  g_assert_cmpstr (columns (csv ("bugs study --project " COMPOSED), "fix"), ==,
                   "abcdef12\nabcdef13\nabcdef11\n");
  g_assert_cmpstr (columns (csv ("bugs study --bug " COMPOSED "-1"), "fix"), ==, "abcdef11\n");
  g_assert_cmpstr (columns (csv ("bugs study --bug " DECOMPOSED "-1"), "fix"), ==, "abcdef12\n");
  g_assert_cmpstr (columns (csv ("bugs study --bug " COMPOSED "-2"), "fix"), ==, "abcdef13\n");

  cli_ok ("remove study --bug " DECOMPOSED "-1");
  g_assert_cmpstr (columns (csv ("bugs study"), "fix"), ==, "abcdef13\nabcdef11\n");
}

static void
test_codes_spelling (void)
{
  write_spectrum ("s", "a$" DECOMPOSED "#" DECOMPOSED "():3\na$B#n():4\n",
                  "T#" DECOMPOSED " 10 -\nT#b 01 -\n");
  write_file ("lines.txt", "a/" COMPOSED ".java:3\n");
  write_file ("methods.txt", "a." COMPOSED "#" COMPOSED "()\n");
  for (guint i = 0; i < 2; i++)
    g_assert_cmpstr (columns (csv ("evaluate s --formula ochiai --test T::" COMPOSED " --faults %s",
                                   i == 0 ? "lines.txt" : "methods.txt"),
                              "failing first_rank"),
                     ==, "1 1\n");
  g_assert_cmpstr (columns (csv ("rank s --exclude " COMPOSED ".java"), "line"), ==, "4\n");

  commit ("2020-01-01", "Start", "src/test/java/T.java",
          "class T {\n  @Test void " COMPOSED "() { a(); }\n}\n", NULL);
  cli_ok ("add study --bug P-1 --repo repo --fix HEAD --reported 2019-12-01 --test T::" DECOMPOSED);
  cli_ok ("mine study");
  assert_contains (columns (csv ("timeline study --bug P-1"), "event"), "created\n");
}

static void
test_subjects_spelling (void)
{
  g_autoptr (GString) text = NULL;

  cli_ok ("example study");
  text = g_string_new (read_file ("study/scores/Pantry.json"));
  g_string_replace (text, "\"Pantry\"", "\"" DECOMPOSED "\"", 0);
  g_string_replace (text, "\"today\"", "\"" DECOMPOSED "\"", 0);
  write_file ("study/scores/" DECOMPOSED ".json", text->str);

  g_assert_cmpstr (columns (csv ("scores study --subject " COMPOSED " --by subject"), "subject"),
                   ==, DECOMPOSED "\n" DECOMPOSED "\n");
  cli_ok ("export study score-map --subject " COMPOSED " --suite " COMPOSED " -o map.csv");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/lists/a-second-one-changes-only-its-columns", test_second_list);
  test_add ("/lists/a-second-one-keeps-named-tests", test_named_tests_outlast_proposals);
  test_add ("/lists/a-second-sheet-keeps-other-labels", test_second_sheet);
  test_add ("/lists/columns-go-by-their-usual-names", test_names_of_columns);
  test_add ("/lists/a-column-that-is-not-read-is-named", test_unread_columns);
  test_add ("/lists/a-test-may-have-its-class-in-another-column", test_class_and_name);
  test_add ("/lists/what-would-be-misread-is-refused", test_refusals);
  test_add ("/lists/a-file-about-several-bugs-gives-one-its-rows", test_several_bugs);
  test_add ("/lists/faultlines-own-output-is-read-without-warnings", test_own_output);
  test_add ("/lists/two-spellings-are-one-rater", test_raters_spelling);
  test_add ("/lists/two-spellings-are-one-bug", test_bugs_spelling);
  test_add ("/lists/a-study-with-both-spellings-opens-whole", test_stored_twins);
  test_add ("/lists/two-spellings-are-one-test-file-or-method", test_codes_spelling);
  test_add ("/lists/two-spellings-are-one-subject-or-suite", test_subjects_spelling);
  test_add ("/lists/a-stray-quote-or-a-stand-in-date-is-refused", test_misleading_cells);

  return g_test_run ();
}
