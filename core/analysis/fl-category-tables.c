/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-category-tables.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "stats/fl-statistics.h"

static gboolean
is_faultline (const char *rater)
{
  return g_ascii_strcasecmp (rater, FL_RATER_SUGGESTED) == 0;
}

static FlCategory
get_opinion (const FlLane *lane, const char *rater)
{
  return is_faultline (rater) ? lane->suggestion : fl_labels_get (lane->labels, rater);
}

static int
compare_raters (gconstpointer a, gconstpointer b)
{
  return fl_names_compare (a, b);
}

GStrv
fl_list_raters (GPtrArray *timelines, gboolean with_consensus)
{
  g_autoptr (GArray) tests = fl_timelines_list_tests (timelines);
  g_autoptr (GTree) raters = g_tree_new (compare_raters);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < tests->len; i++)
    {
      GPtrArray *labels = g_array_index (tests, FlPick, i).lane->labels;

      for (guint j = 0; j < labels->len; j++)
        g_tree_insert (raters, ((FlLabel *) labels->pdata[j])->rater, NULL);
    }

  if (!with_consensus)
    g_tree_remove (raters, FL_RATER_CONSENSUS);
  for (GTreeNode *node = g_tree_node_first (raters); node != NULL; node = g_tree_node_next (node))
    g_strv_builder_add (names, g_tree_node_key (node));

  return g_strv_builder_end (names);
}

gboolean
fl_check_raters (GPtrArray *timelines, const char *const *raters, GError **error)
{
  g_auto (GStrv) known = fl_list_raters (timelines, TRUE);
  g_autofree char *list = g_strjoinv (", ", known);

  for (; raters != NULL && *raters != NULL; raters++)
    if (!is_faultline (*raters) && fl_names_find ((const char *const *) known, *raters) < 0)
      return known[0] != NULL
                 ? fl_fail (error, FL_ERROR_NOT_FOUND,
                            _ ("“%s” has labelled none of these tests. Their raters are: %s."),
                            *raters, list)
                 : fl_fail (error, FL_ERROR_NOT_FOUND,
                            _ ("none of these tests has a label. “label” gives them."));

  return TRUE;
}

FlTable *
fl_tabulate_labels (GPtrArray *timelines)
{
  static const FlColumn columns[] = { { "bug", FL_COLUMN_TEXT },
                                      { "test", FL_COLUMN_TEXT },
                                      { "rater", FL_COLUMN_TEXT },
                                      { "category", FL_COLUMN_TEXT },
                                      { NULL } };
  g_autoptr (GArray) tests = fl_timelines_list_tests (timelines);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < tests->len; i++)
    {
      const FlPick *test = &g_array_index (tests, FlPick, i);

      for (guint j = 0; j < test->lane->labels->len; j++)
        {
          const FlLabel *label = test->lane->labels->pdata[j];

          fl_table_add_text (table, test->timeline->bug);
          fl_table_add_text (table, test->lane->test);
          fl_table_add_text (table, label->rater);
          fl_table_add_text (table, fl_category_names[label->category]);
        }
    }

  return table;
}

/* The last count of each array is of the tests that have no category. */
typedef struct
{
  guint labelled[FL_N_CATEGORIES + 1];
  guint suggested[FL_N_CATEGORIES + 1];
  guint n_unmined; /* these have neither a label nor a suggestion */
  guint total;
} Tally;

static void
count_test (Tally *tally, const FlLane *lane, const FlCategoryCount *count)
{
  gboolean only_suggestions = count->rater != NULL && is_faultline (count->rater);

  if (count->rater != NULL && !only_suggestions)
    {
      if (get_opinion (lane, count->rater) == FL_CATEGORY_NONE)
        return;
      tally->labelled[get_opinion (lane, count->rater)]++;
    }
  else if (lane->labels->len > 0 && !only_suggestions)
    tally->labelled[lane->category]++;
  else if (!fl_pattern_is_touched (lane->patterns[count->rule]) || count->labelled)
    return;
  else if (lane->suggestion != FL_CATEGORY_NONE)
    tally->suggested[lane->suggestion]++;
  else
    tally->n_unmined++;

  tally->total++;
}

FlTable *
fl_tabulate_categories (GPtrArray *timelines, const FlCategoryCount *count)
{
  static const FlColumn columns[] = {
    { "category", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },
    { "percent", FL_COLUMN_RANK },
    { "labelled", FL_COLUMN_INTEGER },
    { "suggested", FL_COLUMN_INTEGER },
    { "title", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autoptr (GArray) tests = fl_timelines_list_tests (timelines);
  FlTable *table = fl_table_new (columns);
  Tally tally = { 0 };

  for (guint i = 0; i < tests->len; i++)
    count_test (&tally, g_array_index (tests, FlPick, i).lane, count);

  for (FlCategory category = 0; category <= FL_CATEGORY_NONE; category++)
    {
      guint n_tests = tally.labelled[category] + tally.suggested[category]
                      + (category == FL_CATEGORY_NONE ? tally.n_unmined : 0);

      if (category == FL_CATEGORY_NONE && n_tests == 0)
        break;

      fl_table_add_text (table,
                         category != FL_CATEGORY_NONE ? fl_category_names[category] : "unknown");
      fl_table_add_integer (table, n_tests);
      fl_table_add_real (table, tally.total > 0 ? 100.0 * n_tests / tally.total : NAN);
      fl_table_add_integer (table, tally.labelled[category]);
      fl_table_add_integer (table, tally.suggested[category]);
      fl_table_add_title (table, category != FL_CATEGORY_NONE
                                     ? fl_category_get_english_title (category)
                                     : N_ ("Disputed, or not mined"));
    }

  if (count->labelled || (count->rater != NULL && !is_faultline (count->rater)))
    fl_table_take_note (
        table, g_strdup_printf (ngettext ("%u labelled test.", "%u labelled tests.", tally.total),
                                tally.total));
  else
    fl_table_take_note (
        table, g_strdup_printf (count->rule == FL_RULE_STRICT
                                    ? _ ("Tests: %u, under the strict rule. A suggestion "
                                         "is Faultline’s guess from the diff.")
                                    : _ ("Tests: %u, under Chen et al.’s rule. A suggestion "
                                         "is Faultline’s guess from the diff."),
                                tally.total));

  return table;
}

static void
add_agreement (FlTable *table, GArray *tests, const char *first, const char *second)
{
  guint counts[FL_N_CATEGORIES * FL_N_CATEGORIES] = { 0 };
  FlKappa kappa;

  for (guint i = 0; i < tests->len; i++)
    {
      FlCategory one = get_opinion (g_array_index (tests, FlPick, i).lane, first);
      FlCategory other = get_opinion (g_array_index (tests, FlPick, i).lane, second);

      if (one != FL_CATEGORY_NONE && other != FL_CATEGORY_NONE)
        counts[one * FL_N_CATEGORIES + other]++;
    }

  kappa = fl_kappa_compute (counts, FL_N_CATEGORIES);
  fl_table_add_text (table, first);
  fl_table_add_text (table, second);
  fl_table_add_integer (table, kappa.n_items);
  fl_table_add_integer (table, kappa.n_agreed);
  fl_table_add_real (table, kappa.observed);
  fl_table_add_real (table, kappa.expected);
  fl_table_add_real (table, kappa.kappa);
}

static void
add_disagreements (FlTable *table, GArray *tests, const char *first, const char *second)
{
  for (guint i = 0; i < tests->len; i++)
    {
      const FlPick *test = &g_array_index (tests, FlPick, i);
      FlCategory one = get_opinion (test->lane, first);
      FlCategory other = get_opinion (test->lane, second);

      if (one == other || one == FL_CATEGORY_NONE || other == FL_CATEGORY_NONE)
        continue;

      fl_table_add_text (table, test->timeline->bug);
      fl_table_add_text (table, test->lane->test);
      fl_table_add_text (table, first);
      fl_table_add_text (table, fl_category_names[one]);
      fl_table_add_text (table, second);
      fl_table_add_text (table, fl_category_names[other]);
      fl_table_add_text (table,
                         fl_category_names[fl_labels_get (test->lane->labels, FL_RATER_CONSENSUS)]);
    }
}

static FlTable *
tabulate_pairs (GPtrArray *timelines,
                const char *const *raters,
                const FlColumn *columns,
                void (*add) (FlTable *table, GArray *tests, const char *first, const char *second))
{
  g_autoptr (GArray) tests = fl_timelines_list_tests (timelines);
  FlTable *table = fl_table_new (columns);

  for (const char *const *first = raters; *first != NULL; first++)
    for (const char *const *second = first + 1; *second != NULL; second++)
      add (table, tests, *first, *second);

  return table;
}

FlTable *
fl_tabulate_agreement (GPtrArray *timelines, const char *const *raters)
{
  static const FlColumn columns[] = {
    { "rater_a", FL_COLUMN_TEXT },   { "rater_b", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_INTEGER },  { "agreed", FL_COLUMN_INTEGER },
    { "observed", FL_COLUMN_SCORE }, { "expected", FL_COLUMN_SCORE },
    { "kappa", FL_COLUMN_SCORE },    { NULL },
  };

  return tabulate_pairs (timelines, raters, columns, add_agreement);
}

FlTable *
fl_tabulate_disagreements (GPtrArray *timelines, const char *const *raters)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },       { "test", FL_COLUMN_TEXT },
    { "rater_a", FL_COLUMN_TEXT },   { "category_a", FL_COLUMN_TEXT },
    { "rater_b", FL_COLUMN_TEXT },   { "category_b", FL_COLUMN_TEXT },
    { "consensus", FL_COLUMN_TEXT }, { NULL },
  };

  return tabulate_pairs (timelines, raters, columns, add_disagreements);
}
