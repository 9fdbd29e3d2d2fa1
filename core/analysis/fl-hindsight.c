/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-hindsight.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "base/fl-text.h"

static const char *const side_names[] = { "knew", "did-not-know" };

const char *
fl_hindsight_side_describe (FlHindsightSide side)
{
  return side == FL_HINDSIGHT_WITH ? _ ("The tests knew the fix") : _ ("The tests did not");
}

/* Returns FL_N_HINDSIGHT_SIDES if it is not known what the bug's tests knew. */
static FlHindsightSide
find_side (const FlComparedBug *bug)
{
  if (bug->knowledge == FL_KNOWLEDGE_UNDETERMINED)
    return FL_N_HINDSIGHT_SIDES;

  return bug->knowledge == FL_KNOWLEDGE_NONE ? FL_HINDSIGHT_WITHOUT : FL_HINDSIGHT_WITH;
}

static FlHindsightResult
measure (const FlHindsight *self, guint technique, FlVersion version, FlHindsightSide side)
{
  g_autoptr (GPtrArray) members = fl_comparison_list_members (self->comparison, self->group);
  guint cutoff = fl_criteria_get_cutoff (&self->comparison->options.criteria);
  FlHindsightResult result = { g_ptr_array_new () };
  g_autofree double *ranks = NULL;
  double sum = 0;

  for (guint i = 0; i < members->len; i++)
    if (find_side (members->pdata[i]) == side
        && fl_comparison_get_obstacle_in (self->comparison, members->pdata[i], technique, version)
               == NULL)
      g_ptr_array_add (result.bugs, members->pdata[i]);

  ranks = fl_comparison_dup_values (self->comparison, result.bugs, version, technique,
                                    FL_METRIC_FOUND);
  for (guint i = 0; i < result.bugs->len; i++)
    {
      result.n_first += ranks[i] <= 1;
      result.n_found += ranks[i] <= cutoff;
      sum += 1 / ranks[i];
    }

  result.share = result.bugs->len > 0 ? (double) result.n_found / result.bugs->len : NAN;
  result.mrr = result.bugs->len > 0 ? sum / result.bugs->len : NAN;
  result.interval = fl_share_find_interval (result.n_found, result.bugs->len, self->confidence);

  return result;
}

static void
clear_row (gpointer data)
{
  for (FlHindsightSide side = 0; side < FL_N_HINDSIGHT_SIDES; side++)
    g_ptr_array_unref (((FlHindsightRow *) data)->sides[side].bugs);
}

FlHindsight *
fl_hindsight_new (FlComparison *comparison, FlGroup group, double confidence)
{
  GPtrArray *techniques = comparison->options.criteria.techniques;
  FlHindsight *self = g_new (FlHindsight, 1);

  *self = (FlHindsight){ fl_comparison_ref (comparison), group, confidence,
                         g_array_new (FALSE, FALSE, sizeof (FlHindsightRow)) };
  g_array_set_clear_func (self->rows, clear_row);

  for (guint technique = 0; technique < techniques->len; technique++)
    for (guint i = 0; i < comparison->n_versions; i++)
      {
        FlHindsightRow row = { techniques->pdata[technique], comparison->versions[i] };

        for (FlHindsightSide side = 0; side < FL_N_HINDSIGHT_SIDES; side++)
          row.sides[side] = measure (self, technique, row.version, side);

        if (row.sides[0].bugs->len + row.sides[1].bugs->len > 0)
          g_array_append_val (self->rows, row);
        else
          clear_row (&row);
      }

  return self;
}

void
fl_hindsight_free (FlHindsight *self)
{
  g_array_unref (self->rows);
  fl_comparison_unref (self->comparison);
  g_free (self);
}

static gboolean
has_row (const FlHindsight *self, FlTechnique *technique)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_array_index (self->rows, FlHindsightRow, i).technique == technique)
      return TRUE;

  return FALSE;
}

char *
fl_hindsight_describe (const FlHindsight *self)
{
  g_autoptr (GPtrArray) members = fl_comparison_list_members (self->comparison, self->group);
  g_autofree char *level = fl_number_format_short (100 * self->confidence, 2);
  g_autofree char *criteria = fl_criteria_describe (&self->comparison->options.criteria);
  g_autofree char *caveats = fl_comparison_describe_caveats (self->comparison);
  GString *text = g_string_new (NULL);
  GPtrArray *techniques = self->comparison->options.criteria.techniques;
  guint n_undetermined = 0;

  for (guint i = 0; i < members->len; i++)
    n_undetermined += find_side (members->pdata[i]) == FL_N_HINDSIGHT_SIDES;

  fl_text_add_sentence (text,
                        _ ("Each technique is judged on the bugs that it ranks. The intervals are "
                           "Wilson’s, at %s%%."),
                        level);
  if (n_undetermined > 0)
    fl_text_add_sentence (
        text,
        ngettext ("%u bug is left out, since it is not known what its tests knew.",
                  "%u bugs are left out, since it is not known what their tests "
                  "knew.",
                  n_undetermined),
        n_undetermined);
  if (n_undetermined > 0 && n_undetermined == members->len)
    fl_text_add_sentence (text, _ ("“mine” finds that out, for bugs whose reports have dates."));
  for (guint i = 0; i < techniques->len && n_undetermined < members->len; i++)
    if (!has_row (self, techniques->pdata[i]))
      fl_text_add_sentence (text, _ ("%s ranks none of the bugs."),
                            fl_technique_get_title (techniques->pdata[i]));
  fl_text_add_sentence (text, "%s", criteria);
  if (caveats != NULL)
    fl_text_add_sentence (text, "%s", caveats);

  return g_string_free (text, FALSE);
}

static void
start_row (FlTable *table, const FlHindsightRow *row, const char *tests)
{
  fl_table_add_text (table, fl_technique_get_name (row->technique));
  fl_table_add_text (table, fl_version_names[row->version]);
  fl_table_add_text (table, tests);
}

static void
end_row (FlTable *table, double share, FlInterval interval, double mrr)
{
  fl_table_add_real (table, 100 * share);
  fl_table_add_real (table, 100 * interval.low);
  fl_table_add_real (table, 100 * interval.high);
  fl_table_add_real (table, mrr);
}

static void
add_rows (FlTable *table, const FlHindsightRow *row)
{
  const FlHindsightResult *with = &row->sides[FL_HINDSIGHT_WITH];
  const FlHindsightResult *without = &row->sides[FL_HINDSIGHT_WITHOUT];

  fl_table_add_break (table, FL_BREAK_GROUP);
  for (FlHindsightSide side = 0; side < FL_N_HINDSIGHT_SIDES; side++)
    {
      const FlHindsightResult *result = &row->sides[side];

      start_row (table, row, side_names[side]);
      fl_table_add_integer (table, result->bugs->len);
      fl_table_add_integer (table, result->n_first);
      fl_table_add_integer (table, result->n_found);
      end_row (table, result->share, result->interval, result->mrr);
    }

  start_row (table, row, "difference");
  for (guint i = 0; i < 3; i++)
    fl_table_add_missing (table);
  end_row (
      table, with->share - without->share,
      fl_shares_find_difference (with->share, with->interval, without->share, without->interval),
      with->mrr - without->mrr);
}

FlTable *
fl_hindsight_tabulate (const FlHindsight *self)
{
  static const FlColumn columns[] = {
    { "formula", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "tests", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "top1", FL_COLUMN_INTEGER },
    { "found", FL_COLUMN_INTEGER },
    { "percent", FL_COLUMN_PERCENT },
    { "low", FL_COLUMN_PERCENT },
    { "high", FL_COLUMN_PERCENT },
    { "mrr", FL_COLUMN_SCORE },
    { NULL },
  };
  g_autofree char *rules = fl_hindsight_describe (self);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (
      table,
      g_strdup_printf (_ ("A bug is found if a fault is within the first %u places. A difference "
                          "is the first row less the second, and its interval is Newcombe’s. %s"),
                       fl_criteria_get_cutoff (&self->comparison->options.criteria), rules));
  for (guint i = 0; i < self->rows->len; i++)
    add_rows (table, &g_array_index (self->rows, FlHindsightRow, i));

  return table;
}
