/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenario.h"

#define PROJECT "defects4j/framework/projects/Calc/"

typedef struct
{
  const char *encoding;
  const char *start;
  const char *line_end;
} Form;

static const Form forms[] = {
  { "UTF-8", "\ufeff", "\r\n" }, { "UTF-16LE", "\ufeff", "\r\n" }, { "UTF-16BE", "\ufeff", "\n" },
  { "ISO-8859-1", "", "\r" },    { "UTF-8", "\n \n", " \t\n\n" },
};

static void
save (const char *path, const char *text, const Form *form)
{
  g_autoptr (GString) whole = g_string_new (text);
  g_autofree char *bytes = NULL;
  gsize size;

  g_string_replace (whole, "\n", form->line_end, 0);
  g_string_prepend (whole, form->start);
  bytes = g_convert (whole->str, -1, form->encoding, "UTF-8", NULL, &size, NULL);
  g_assert_nonnull (bytes);
  write_bytes (path, bytes, size);
}

static void
test_encodings (void)
{
  static const char *const paths[] = {
    "replication/fault_triggering_tests.csv",
    "replication/timeline/bug_report.csv",
    "replication/timeline/bug_fix.csv",
    PROJECT "active-bugs.csv",
    PROJECT "dir-layout.csv",
    PROJECT "trigger_tests/1",
    "vd4j/faults.csv",
    "vd4j/commit.txt",
    "bugs.csv",
    "labels.csv",
    "ranking.csv",
  };
  Scenario scenario = make_scenario ();
  const char *texts[G_N_ELEMENTS (paths)];

  write_file (PROJECT "dir-layout.csv",
              text_printf ("%s,src/main/java,src/test/java\n", scenario.fix));
  write_file ("bugs.csv", "bug,fix,reported,tests\nCafé-2,abcdef12,2020-03-02,T::t\n");
  write_file ("labels.csv", "bug,rater,category\nCalc-1,Zoë,logic\n");
  write_file ("ranking.csv", "file,line,score\nCalc.java,4,0.75\nCalc.java,5,0.5\n");
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    texts[i] = read_file (paths[i]);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      const char *study = text_printf ("study-%zu", i);
      const char *json = text_printf ("%s/study.faultline", study);

      for (gsize j = 0; j < G_N_ELEMENTS (paths); j++)
        save (paths[j], texts[j], &forms[i]);

      cli_ok ("import replication %s --from replication", study);
      cli_ok ("import defects4j %s --from defects4j --project Calc --repo repo", study);
      cli_ok ("import csv %s --from bugs.csv", study);
      g_assert_null (
          strstr (cli ("attach %s --bug Calc-1 --version vd4j vd4j", study).err, "warning"));
      cli_ok ("label %s --from labels.csv", study);
      cli_ok ("import rankings %s --technique T --bug Calc-1 --version vd4j --from ranking.csv",
              study);
      assert_contains (read_file (json), "\"src/test/java\"");
      save (json, read_file (json), &forms[i]);

      assert_contains (
          csv ("bugs %s", study),
          text_printf ("\nCalc-1,2020-03-01T12:00:00Z,2020-03-20T12:00:00Z,%s,1,3,", scenario.fix));
      assert_contains (csv ("bugs %s", study), "\nCafé-2,2020-03-02T00:00:00Z,,abcdef12,1,");
      assert_contains (csv ("labels %s", study), "\nCalc-1,org.demo.CalcTest::testMax,Zoë,logic\n");
      assert_contains (csv ("evaluate %s --bug Calc-1 --version vd4j --formula T", study),
                       "\nT,2,1,6,2,2,2,");
    }
}

static void
test_bug_list (void)
{
  Scenario scenario = make_scenario ();

  write_file ("lists/bugs.csv",
              "Our bugs, as of May\n\n"
              "PROJECT\tBugID\tRepo\tFix Commit\tReported\tResolved\tTests\t\n"
              "Calc\t1,00\t..\\repo\\\tHEAD\t1-Mar-20 1:00 PM\t20.03.2020\tCalcTest::testMax\t\n"
              "\t\t\t\t\t\t\t\n"
              "calc\t2\tNA\tHEAD\t2/29/2020\tNA\tCalcTest::testAbs\t\n");
  cli_ok ("import csv study --from lists/bugs.csv");

  assert_contains (
      csv ("bugs study"),
      text_printf ("\nCalc-1,2020-03-01T13:00:00Z,2020-03-20T23:59:59Z,%s,1,", scenario.fix));
  assert_contains (csv ("bugs study"),
                   text_printf ("\nCalc-2,2020-02-29T00:00:00Z,,%s,1,", scenario.fix));
}

static void
test_doubtful_bug_lists (void)
{
  static const char *const cases[][2] = {
    { "bug;fix\nA-1;4,41E+07\n",
      "bugs.csv:2: “4,41E+07” is not a commit’s id, but what a spreadsheet" },
    { "bug,fix,reported\nA-1,0123456,43891\n", "bugs.csv:2: “43891” is a spreadsheet’s count" },
    { "bug,fix,Fix\nA-1,0123456,6543210\n", "bugs.csv:2: columns 2 and 3" },
    { "bug,fix,repo\nA-1,HEAD,C:\\work\\a\n", "bugs.csv:2: C:\\work\\a is on a Windows drive" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_file ("bugs.csv", cases[i][0]);
      assert_contains (cli ("import csv study --from bugs.csv").err, cases[i][1]);
      g_assert_false (g_file_test ("study", G_FILE_TEST_EXISTS));
    }
}

static void
test_typed_times (void)
{
  make_scenario ();
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 'Mar 1, 2020, 1:00 PM GMT+1'");
  assert_contains (cli ("add study --bug Calc-1 --resolved 03/04/2020").err,
                   "--resolved: “03/04/2020” is ambiguous");
  assert_contains (csv ("bugs study"), "\nCalc-1,2020-03-01T12:00:00Z,,");
}

static void
test_defects4j_ids (void)
{
  Scenario scenario = make_scenario ();

  write_file (PROJECT "active-bugs.csv",
              text_printf ("Bug.ID;Revision.ID.Buggy;Revision.ID.Fixed;Report.ID;Report.URL\n"
                           "1,0;%s;%s;;\n2,0;aaaaaaaa;bbbbbbbb;;\n",
                           scenario.first, keep (g_ascii_strup (scenario.fix, -1))));
  write_file (PROJECT "deprecated-bugs.csv", "bug.id\n2.0\n");
  write_file (PROJECT "dir-layout.csv",
              text_printf ("%s;src\\main\\java;src\\test\\java\n", scenario.fix));

  assert_contains (cli ("import defects4j study --from defects4j").err, "deprecated them: Calc-2.");
  assert_contains (csv ("bugs study"), text_printf ("\nCalc-1,,,%s,1,", scenario.fix));
  assert_contains (read_file ("study/study.faultline"), "\"src/main/java\"");
}

static void
test_labels (void)
{
  make_scenario_study ();
  write_file (
      "labels.csv",
      "Round 1;;;\nBug;Ann Category;Bob Category;Cy Category\nCALC-1;Adding new test;LOGIC;NA\n");
  cli_ok ("label study --from labels.csv");
  write_file ("labels.csv", "bug,rater,category\nCalc-1,NA,other\n");
  cli_ok ("label study --from labels.csv --rater Ann");

  g_assert_cmpstr (csv ("labels study"), ==,
                   "bug,test,rater,category\n"
                   "Calc-1,org.demo.CalcTest::testMax,Ann,new-test\n"
                   "Calc-1,org.demo.CalcTest::testMax,Bob,logic\n"
                   "Calc-1,org.demo.CalcTest::testMax,NA,other\n");
}

static Outcome
import_ranking (const char *text)
{
  write_file ("ranking.csv", text);

  return cli ("import rankings study --technique T --bug Calc-1 --version vd4j --from ranking.csv");
}

/* Each puts line 4 before the fault, line 5, and every other line after it. */
static void
test_rankings (void)
{
  static const char *const texts[] = {
    "File;Line;Score\nCalc.java;4,0;0,75\nCalc.java;5,0;0,5\nCalc.java;9,0;2,5E-01\n",
    "file;line;score\nCalc.java;4;1.200,5\nCalc.java;5;900,5\nCalc.java;9;2\n",
    "file,line,score\nCalc.java,4,-1\nCalc.java,5,-2\nCalc.java,9,\nCalc.java,10,NA\n",
    "file,line,rank\nC:\\w\\org\\demo\\Calc.java,4,1\n/w/org/demo/Calc.java,5,2\n",
    "file,line,rank\n.\\demo\\Calc.java,4,1\n.\\demo\\Calc.java,5,2\n",
    "name,score\nC:\\w\\org\\demo\\Calc.java:4,75%\nC:\\w\\org\\demo\\Calc.java:5,9%\n",
  };

  make_scenario ();
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_assert_cmpint (import_ranking (texts[i]).status, ==, 0);
      assert_contains (csv ("evaluate study --bug Calc-1 --version vd4j --formula T"),
                       "\nT,2,1,6,2,2,2,");
    }

  assert_contains (import_ranking ("file;line;rank\nCalc.java;4;999\nCalc.java;5;1.000\n").err,
                   "ranking.csv:3: “1.000” is ambiguous");
  assert_contains (import_ranking ("file,line,rank\nCalc.java,4,1\nCalc.java,5,-1\n").err,
                   "ranking.csv:3: this rank is below zero");
}

static void
test_source (void)
{
  const char *source;

  make_scenario ();
  source = text_printf ("/* é */ %s", read_file ("repo/" SCENARIO_SOURCE));
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01");

  /* The last form moves the lines. */
  for (gsize i = 0; i < G_N_ELEMENTS (forms) - 1; i++)
    {
      save ("repo/" SCENARIO_SOURCE, source, &forms[i]);
      commit ("2020-04-01", "Save", NULL);
      cli_ok ("attach study --bug Calc-1 --version vbuggy vbuggy --commit HEAD");
      cli_ok ("export study heatmap --bug Calc-1 --version vbuggy --lines 1-13 -o heat.svg");

      assert_contains (read_file ("heat.svg"), "/* é */");
      assert_contains (csv ("faults study --version vbuggy"),
                       ",5,changed,1,method,org.demo.Calc,\"max(int,int)\",3,7,yes,\n");
    }
}

static void
test_patch (void)
{
  static const Form windows[] = { { "UTF-8", "", "\r\n" }, { "UTF-16LE", "\ufeff", "\r\n" } };
  const char *patch;

  make_scenario ();
  patch = read_file (PROJECT "patches/1.src.patch");
  for (gsize i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      save (PROJECT "patches/1.src.patch", patch, &windows[i]);
      cli_ok ("import defects4j study-%zu --from defects4j --project Calc --repo repo", i);
      cli_ok ("attach study-%zu --bug Calc-1 --version vd4j vd4j", i);
      cli_ok ("export study-%zu heatmap --bug Calc-1 --version vd4j -o heat.svg", i);

      assert_contains (read_file ("heat.svg"), "return a; // ");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/saved/any-encoding-and-line-end-gives-one-result", test_encodings);
  test_add ("/saved/a-list-of-bugs-comes-from-a-spreadsheet", test_bug_list);
  test_add ("/saved/what-a-spreadsheet-spoilt-is-refused", test_doubtful_bug_lists);
  test_add ("/saved/a-typed-time-has-one-meaning-or-is-refused", test_typed_times);
  test_add ("/saved/defects4j-keeps-its-ids-and-folders", test_defects4j_ids);
  test_add ("/saved/labels-keep-their-raters", test_labels);
  test_add ("/saved/a-ranking-keeps-its-order", test_rankings);
  test_add ("/saved/source-keeps-its-letters-and-lines", test_source);
  test_add ("/saved/a-patch-from-windows-applies", test_patch);

  return g_test_run ();
}
