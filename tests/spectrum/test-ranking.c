/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "spectrum/fl-ranking.h"
#include "spectrum/fl-test-name.h"
#include "support.h"
#include "techniques/fl-technique.h"

static double
score (const char *name, FlCounts counts)
{
  g_autoptr (FlFormula) formula = fl_formula_new (name, NULL);

  return fl_formula_evaluate (formula, &counts, FL_CONVENTION_STANDARD);
}

static FlRanking *
rank (FlMeasurement *measurement, FlLevel level, const char *name)
{
  g_autoptr (FlElements) elements = fl_elements_new (measurement->spectrum, &(FlCounting){ level });
  g_autoptr (FlFormula) formula = fl_formula_new (name, NULL);

  return fl_ranking_new (elements, formula);
}

static void
test_formulas (void)
{
  FlCounts counts = { .ef = 2, .ep = 6, .nf = 2, .np = 18 };

  g_assert_cmpfloat_with_epsilon (score ("ochiai", counts), 2 / sqrt (32), 1e-15);
  g_assert_cmpfloat_with_epsilon (score ("tarantula", counts), 2 / 3.0, 1e-15);
  g_assert_cmpfloat (score ("dstar", counts), ==, 0.5);
  g_assert_cmpfloat (score ("barinel", counts), ==, 0.25);
  g_assert_cmpfloat (score ("ef^3 / (ep + nf)", counts), ==, 1);
}

/* Worked out from the sources' definitions, for ef, ep, nf, np = 2, 6, 2, 18. */
static void
test_built_in_techniques (void)
{
  static const struct
  {
    const char *name;
    double score;
  } cases[] = { { "ample", 0.25 },       { "arithmeticmean", 48 / 256.0 },
                { "cohen", 48 / 272.0 }, { "dice", 0.4 },
                { "goodman", -1 / 3.0 }, { "gp13", 2 + 1 / 7.0 },
                { "hamann", 12 / 28.0 }, { "m1", 2.5 },
                { "m2", 1 / 18.0 },      { "naish2", 1.76 },
                { "overlap", 1 },        { "scott", 80 / 528.0 },
                { "wong3", -0.4 },       { "zoltar", 2 / 60010.0 } };
  g_autoptr (GPtrArray) formulas = fl_formula_list_built_in ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpfloat_with_epsilon (score (cases[i].name, (FlCounts){ 2, 6, 2, 18 }),
                                    cases[i].score, 1e-15);

  g_assert_cmpuint (formulas->len, >=, 43);
  for (guint i = 0; i < formulas->len; i++)
    for (guint bits = 0; bits < 16; bits++)
      g_assert_false (isnan (fl_formula_evaluate (
          formulas->pdata[i], &(FlCounts){ bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3 },
          FL_CONVENTION_STANDARD)));
}

static void
test_division_by_zero (void)
{
  g_assert_cmpfloat (score ("dstar", (FlCounts){ .ef = 1, .np = 3 }), ==, INFINITY);
  g_assert_cmpfloat (score ("ochiai", (FlCounts){ .nf = 1, .np = 3 }), ==, 0);
  g_assert_cmpfloat (score ("tarantula", (FlCounts){ .ef = 1 }), ==, 1);
  g_assert_cmpfloat (score ("tarantula", (FlCounts){ .ep = 1 }), ==, 0);
}

static void
test_bad_formula (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_formula_new ("ef / (ep + xx)", &error));
  assert_fails (error, "xx");
  g_assert_null (fl_formula_new (keep (g_strnfill (100000, '(')), &error));
  g_assert_nonnull (error);
}

static void
test_tie_rules (void)
{
  FlTie tie = { 2, 13 };

  g_assert_cmpfloat (fl_tie_get_rank (tie, FL_TIES_BEST, 1), ==, 2);
  g_assert_cmpfloat (fl_tie_get_rank (tie, FL_TIES_AVERAGE, 3), ==, 7.5);
  g_assert_cmpfloat (fl_tie_get_rank (tie, FL_TIES_WORST, 1), ==, 13);
  g_assert_cmpfloat (fl_tie_get_rank (tie, FL_TIES_EXPECTED, 1), ==, 7.5);
  g_assert_cmpfloat (fl_tie_get_rank (tie, FL_TIES_EXPECTED, 3), ==, 1 + 13 / 4.0);
}

/* With 9 failing and 559 passing tests, ef,ep = 3,81 and 1,27 differ as doubles. */
static void
test_exactly_equal_scores_tie (void)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (FlMeasurement) measurement = NULL;
  g_autoptr (FlRanking) ranking = NULL;

  for (int i = 0; i < 9; i++)
    g_string_append_printf (rows, "T#f%d %d%d -\n", i, i < 3, i < 1);
  for (int i = 0; i < 559; i++)
    g_string_append_printf (rows, "T#p%d %d%d +\n", i, i < 81, i < 27);
  measurement = make_measurement ("p$A#m():1\np$A#m():2\n", rows->str);
  ranking = rank (measurement, FL_LEVEL_LINE, "tarantula");

  g_assert_cmpfloat (score ("tarantula", (FlCounts){ 3, 81, 6, 478 }), !=,
                     score ("tarantula", (FlCounts){ 1, 27, 8, 532 }));
  g_assert_cmpfloat (fl_ranking_get_rank (ranking, 0, FL_TIES_AVERAGE), ==, 1.5);
  g_assert_cmpfloat (fl_ranking_get_rank (ranking, 1, FL_TIES_AVERAGE), ==, 1.5);
}

static const char *
describe (FlMeasurement *measurement, FlLevel level)
{
  g_autoptr (FlRanking) ranking = rank (measurement, level, "ochiai");
  FlElements *elements = fl_ranking_get_elements (ranking);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < fl_elements_get_count (elements); i++)
    {
      const FlElement *element = fl_elements_get (elements, fl_ranking_get_element_at (ranking, i));

      g_string_append_printf (text, "%s:%u=%u,%u ", element->file, element->line,
                              element->counts.ef, element->counts.ep);
    }

  return keep (g_string_free (text, FALSE));
}

static void
test_levels (void)
{
  g_autoptr (FlMeasurement) measurement = make_measurement (
      "p$B#m():9\np$A#m():10\np$A#m():2\np$A$I#n():2\np$A#o():20\n",
      "T#a 11100 -\nT#b 00110 +\nT#c 00011 +\n");

  g_assert_cmpstr (describe (measurement, FL_LEVEL_LINE), ==,
                   "p/A.java:10=1,0 p/B.java:9=1,0 p/A.java:2=1,2 p/A.java:20=0,1 ");
  g_assert_cmpstr (describe (measurement, FL_LEVEL_METHOD), ==,
                   "p/B.java:9=1,0 p/A.java:2=1,1 p/A.java:2=0,2 p/A.java:20=0,1 ");
  g_assert_cmpstr (describe (measurement, FL_LEVEL_CLASS), ==,
                   "p/B.java:9=1,0 p/A.java:2=1,2 p/A.java:2=0,2 ");
  g_assert_cmpstr (describe (measurement, FL_LEVEL_FILE), ==, "p/B.java:0=1,0 p/A.java:0=1,2 ");
}

/* More rows than any narrow counter holds. */
static void
test_counts_match_plain_loop (void)
{
  enum
  {
    N_ROWS = 70000,
    N_COLUMNS = 300
  };
  g_autoptr (FlMatrix) matrix = fl_matrix_new (N_ROWS, N_COLUMNS, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree guint *rows = g_new (guint, N_ROWS);
  guint expected[N_COLUMNS] = { 0 };
  guint counts[N_COLUMNS];

  for (guint row = 0; row < N_ROWS; row++)
    {
      rows[row] = row;
      for (guint column = 0; column < N_COLUMNS;
           column += column == 0 ? 1 + row % 7 : (guint) g_rand_int_range (random, 1, 40))
        {
          fl_bits_set (fl_matrix_get_row (matrix, row), column);
          expected[column]++;
        }
    }

  fl_matrix_count_columns (matrix, rows, N_ROWS, counts);
  g_assert_cmpmem (counts, sizeof counts, expected, sizeof expected);
}

static void
test_names (void)
{
  g_assert_true (fl_test_names_match ("a.b.FooTest::m", "FooTest#m"));
  g_assert_true (fl_test_names_match ("a.Outer$Inner#m[0: x::y]", "Outer.Inner::m"));
  g_assert_false (fl_test_names_match ("a.BigFooTest::m", "FooTest::m"));
  g_assert_false (fl_test_names_match ("a.FooTest::m", "b.FooTest::m"));
  g_assert_false (fl_test_names_match ("FooTest::m", "FooTest::m2"));
  g_assert_true (fl_test_names_match ("FooTest#m[0: a] b]", "FooTest::m(int, int)[2]"));

  g_assert_true (fl_test_names_match ("tests/test_c.py::TestK::test_p[x::y/z.py] [a]",
                                      "tests.test_c.TestK::test_p[x::y/z.py]"));
  g_assert_true (fl_test_names_match ("./tests/test_c.py::test_p", "tests.test_c::test_p"));
  g_assert_false (fl_test_names_match ("tests/test_c.py::test_p", "tests.test_c.TestK::test_p"));
  g_assert_false (fl_test_names_match ("a/test_c.py::test_p", "b/test_c.py::test_p"));
  g_assert_true (fl_test_names_match ("test_add", "test_add"));
  g_assert_cmpstr (fl_test_name_skip_package ("t/test_c.py::K::test_p[a]"), ==, "K::test_p[a]");
  g_assert_cmpstr (fl_test_name_skip_package ("t/test_c.py::test_p"), ==, "test_c.py::test_p");
}

static void
test_titles (void)
{
  static const char *const titles[] = {
    "Array #indexOf() should find it", "Array #indexOf() should miss it",
    "Array#indexOf() finds (one)",     "Array#indexOf() finds (two)",
    "Array#indexOf finds [1]",         "Array#indexOf finds [2]",
    "Array#at[0] gives [1]",           "Array#at[0] gives [2]",
    "std::map reads a, b; c",          "a.std::map reads a, b; c",
    "map.test.js v2.0 reads x::y",     "#indexOf()",
    "Array#indexOf() smiles :)",       "Array#indexOf() frowns :(",
  };

  g_assert_cmpstr (keep (fl_test_name_tidy ("tests.test_a.K.test_b", NULL)), ==,
                   "tests.test_a.K::test_b");
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *tidy = fl_test_name_tidy (titles[i], NULL);
      g_autofree char *led = g_strconcat ("test/a.js::", titles[i], NULL);

      g_assert_cmpstr (fl_test_name_skip_class (titles[i]), ==, titles[i]);
      g_assert_cmpstr (fl_test_name_skip_package (titles[i]), ==, titles[i]);
      g_assert_cmpstr (fl_test_name_skip_class (led), ==, titles[i]);
      g_assert_cmpstr (tidy, ==, strchr (titles[i], ' ') != NULL ? titles[i] : NULL);
      for (gsize j = 0; j < G_N_ELEMENTS (titles); j++)
        {
          g_assert_cmpint (fl_test_names_match (titles[i], titles[j]), ==, i == j);
          g_assert_cmpint (fl_test_names_match (led, titles[j]), ==, i == j);
        }
    }

  g_assert_true (fl_test_names_match ("/home/p/test/a.js::it works", "test/a.js::it works"));
  g_assert_false (fl_test_names_match ("test/a.js::it works", "test/b.js::it works"));
  g_assert_true (fl_test_names_match ("a.js::Array#at(1)", "Array#at(1)"));
  g_assert_false (fl_test_names_match ("a.js::Array#at(1)", "Array#at(2)"));
}

static void
test_lists (void)
{
  static const char *const cases[][2] = {
    { "A#b[1; 2], C::d(int) | t/e.py::K::f[x y]", "A::b|C::d|t/e.py::K::f" },
    { "['A::b', 'C::d']", "A::b|C::d" },
    { "Array #at() takes 1, 2; or 3\n Array#at []\nA#b",
      "Array #at() takes 1, 2; or 3|Array#at []|A::b" },
    { "[\"it isn't a, b\", 'it says \\'c\\'']", "it isn't a, b|it says 'c'" },
    { "[slow] it works", "[slow] it works" },
    { "test_add; test_sub", "test_add|test_sub" },
    { "A::b; C.d", NULL },
    { "C.d", NULL },
    { "p.C.testD, p.C.testE", "p.C::testD|p.C::testE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) names = fl_test_names_parse (cases[i][0], NULL);
      g_autofree char *joined = names != NULL ? g_strjoinv ("|", names) : NULL;

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static FlScores *
score_lines (FlElements *lines)
{
  FlScores *scores = fl_scores_new (lines);

  fl_scores_raise (scores, 1, 3, NULL);
  fl_scores_raise (scores, 2, 2, NULL);

  return scores;
}

static void
test_given_scores (void)
{
  g_autoptr (FlMeasurement) measurement = make_measurement ("p$A#f():1\np$A#f():2\np$A#g():5",
                                                            "T#a 111 -");
  g_autoptr (FlElements) lines = fl_elements_new (measurement->spectrum, NULL);
  g_autoptr (FlElements) methods = fl_elements_new (measurement->spectrum,
                                                    &(FlCounting){ .level = FL_LEVEL_METHOD });
  g_autoptr (FlRanking) by_line = fl_ranking_new_take_scores (score_lines (lines), "Given");
  g_autoptr (FlRanking) by_method = fl_ranking_new_take_scores (
      fl_scores_lift (score_lines (lines), methods), "Given");
  g_autoptr (FlRanking) absent = fl_ranking_new_take_scores (
      fl_scores_lift (fl_scores_new_absent (lines, "none"), methods), "Given");

  g_assert_cmpfloat (fl_ranking_get_rank (by_line, 0, FL_TIES_BEST), ==, 3);
  g_assert_cmpfloat (fl_ranking_get_rank (by_line, 1, FL_TIES_WORST), ==, 1);
  g_assert_cmpfloat (fl_ranking_get_score (by_method, 0), ==, 3);
  g_assert_cmpfloat (fl_ranking_get_score (by_method, 1), ==, 2);
  g_assert_null (fl_ranking_get_absence (by_method));
  g_assert_cmpstr (fl_ranking_get_absence (absent), ==, "none");
}

static void
test_techniques (void)
{
  g_autoptr (FlMeasurement) measurement = make_measurement ("p$A#f():1\np$A#f():2", "T#a 10 -");
  g_autoptr (FlElements) lines = fl_elements_new (measurement->spectrum, NULL);
  g_autoptr (GPtrArray) all = fl_technique_list (NULL);

  for (guint i = 0; i < all->len; i++)
    {
      g_autoptr (FlTechnique) named = fl_technique_parse (
          NULL, fl_technique_get_name (all->pdata[i]), NULL);
      g_autoptr (FlRanking) ranking = fl_technique_rank (
          named, &(FlBugVersion){ .measurement = measurement }, lines, NULL);

      g_assert_cmpstr (fl_ranking_get_title (ranking), ==, fl_technique_get_title (all->pdata[i]));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/formula/gives-the-defined-scores", test_formulas);
  test_add ("/formula/the-built-in-ones-score-any-counts", test_built_in_techniques);
  test_add ("/formula/divides-by-zero-as-defined", test_division_by_zero);
  test_add ("/formula/refuses-a-bad-expression", test_bad_formula);
  test_add ("/ranking/follows-each-tie-rule", test_tie_rules);
  test_add ("/ranking/ties-scores-that-only-rounding-splits", test_exactly_equal_scores_tie);
  test_add ("/ranking/merges-columns-at-each-level", test_levels);
  test_add ("/ranking/gives-a-method-the-best-of-its-given-scores", test_given_scores);
  test_add ("/technique/each-is-found-by-name-and-ranks-without-a-study", test_techniques);
  test_add ("/matrix/counts-as-a-plain-loop-does", test_counts_match_plain_loop);
  test_add ("/test-name/matches-with-or-without-the-package", test_names);
  test_add ("/test-name/keeps-a-title-whole", test_titles);
  test_add ("/test-name/reads-lists", test_lists);

  return g_test_run ();
}
