/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenario.h"

#define LABEL "label study --bug Calc-1 "

static guint
count_rows (const char *table)
{
  guint count = 0;

  for (; *table != '\0'; table++)
    count += *table == '\n';

  return count - 1;
}

static void
test_label_overrides (void)
{
  make_scenario_study ();
  assert_contains (csv ("patterns study"), ",new-assertion,,mined,suggested\n");

  cli_ok (LABEL "--rater a --category logic");
  assert_contains (csv ("patterns study"), ",logic,,mined,labelled\n");

  cli_ok (LABEL "--rater b --test CalcTest#testMax --category Others");
  assert_contains (csv ("patterns study"), ",3,,,mined,disputed\n");
  assert_contains (csv ("categories study"), "\nunknown,1,100,");
  assert_contains (csv ("agreement study --disagreements"), "testMax,a,logic,b,other,\n");

  cli_ok (LABEL "--rater consensus --category other");
  assert_contains (csv ("categories study"), "\nother,1,100,1,0,");
  assert_contains (csv ("categories study --rater A"), "\nlogic,1,100,1,0,");
  assert_contains (csv ("categories study --rater suggested"), "\nnew-assertion,1,100,0,1,");
  g_assert_cmpstr (csv ("agreement study"), ==,
                   "rater_a,rater_b,tests,agreed,observed,expected,kappa\na,b,1,0,0,0,0\n");

  cli_ok (LABEL "--rater B --unset");
  g_assert_cmpuint (count_rows (csv ("labels study")), ==, 2);
}

static void
test_labels_last (void)
{
  make_scenario ();
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01 --test "
          "CalcTest::testMax");
  cli_ok (LABEL "--rater 'Rater é, \"1\"' --category logic");

  cli_ok ("add study --bug Calc-1 --test CalcTest::testAbs");
  g_assert_cmpuint (count_rows (csv ("labels study")), ==, 0);
  cli_ok ("import defects4j study --from defects4j");
  assert_contains (csv ("labels study"),
                   "org.demo.CalcTest::testMax,\"Rater é, \"\"1\"\"\",logic\n");
}

static void
test_sheets (void)
{
  static const char *const refused[][2] = {
    { "bug,test,category\nCalc-1,testMax,logic\nCalc-1,testMax,lgoic\n", "sheet.csv:3: " },
    { "bug,test,category\nCalc-1,testMax,logic\nCalc-1,testMax,other\n",
      "another category on line 2" },
    { "bug,test,category\nCalc-1,CalcTest::testMin,logic\n",
      "no triggering test CalcTest::testMin" },
    { "bug,test,category\nCalc-1,testMax,\n", "no label" },
  };
  const char *before;

  make_scenario_study ();
  write_file ("sheet.csv",
              text_printf ("%sother", keep (g_strchomp (g_strdup (csv ("sample study"))))));
  cli_ok ("label study --from sheet.csv --rater a");
  write_file ("sheet.csv", "\xef\xbb\xbfProject;Bug;Test class;Test "
                           "method;b_category;c_category\r\nCalc;1;CalcTest;testMax;Adding New "
                           "Test;\r\nElse;1;T;t;Others;Others\r\n");
  assert_contains (cli ("label study --from sheet.csv").err, "Else-1");
  assert_contains (csv ("labels study"),
                   "testMax,a,other\nCalc-1,org.demo.CalcTest::testMax,b,new-test\n");

  before = fingerprint ("study");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      write_file ("sheet.csv", refused[i][0]);
      assert_contains (cli ("label study --from sheet.csv --rater d").err, refused[i][1]);
    }
  g_assert_cmpint (cli (LABEL "--rater suggested --category logic").status, ==, 2);
  g_assert_cmpstr (fingerprint ("study"), ==, before);
}

/* The paper has 189, 58, 41, 7 and 2 of 300. Its package has 250 of those rows, whose counts and
 * kappa were worked out from the file. */
static void
test_published_labels (void)
{
  const char *package = corpus_path ("replication");

  if (package == NULL)
    return;

  cli_ok ("import replication study --from '%s'", package);
  cli_ok ("label study --from '%s'", corpus_path ("keys/change-categories.csv"));
  assert_contains (csv ("agreement study"), "rater1,rater2,250,245,0.98,0.442544,0.96412");
  g_assert_cmpuint (count_rows (csv ("agreement study --disagreements")), ==, 5);
  assert_contains (csv ("categories study --rater rater1"), "\nnew-test,151,60.4,");
  assert_contains (csv ("categories study --rater rater1"), "\nnew-assertion,38,15.2,");
}

static void
test_sample (void)
{
  const char *package = corpus_path ("replication");

  if (package == NULL)
    return;

  /* Table 3 has 1,277 tests of patterns 1 to 3, for which Cochran's formula gives 295.5. */
  cli_ok ("import replication study --from '%s'", package);
  g_assert_cmpuint (count_rows (csv ("sample study")), ==, 296);
  g_assert_cmpstr (csv ("sample study"), ==,
                   csv ("sample study --confidence 0.95 --margin 5%% --seed 1"));
  g_assert_cmpstr (csv ("sample study"), !=, csv ("sample study --seed 2"));
  assert_contains (csv ("sample study --summary --size 1277"), "\nJxPath,37,37\n");
  g_assert_null (strstr (csv ("sample study"), ",4,"));
  g_assert_cmpint (cli ("sample study --confidence 100").status, ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/labels/override-the-suggestion", test_label_overrides);
  test_add ("/labels/outlast-changes-to-a-bugs-tests", test_labels_last);
  test_add ("/labels/come-from-sheets-whole-or-not-at-all", test_sheets);
  test_add ("/labels/the-published-ones-give-their-kappa", test_published_labels);
  test_add ("/labels/a-sample-follows-its-seed", test_sample);

  return g_test_run ();
}
