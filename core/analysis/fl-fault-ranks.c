/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-fault-ranks.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-number.h"
#include "base/fl-progress.h"
#include "techniques/fl-technique.h"

const char *const fl_sorting_names[] = { "fix-pattern", "category", NULL };

static const char *const sorting_keys[] = { FL_BENCHMARK_FIX_PATTERNS, FL_BENCHMARK_CATEGORY };

/* A fault, at its best-placed candidate. */
typedef struct
{
  const FlBug *bug;
  guint technique;
  FlElement element;
  const char *name;
  double score;
  double rank;
  FlMetrics metrics; /* of its bug */
} Row;

struct _FlFaultRanks
{
  FlStudy *study;
  FlVersion version;
  const FlCriteria *criteria;
  GArray *rows;
  GStringChunk *strings;
  guint n_unrelated;
  guint n_untried;
};

static void
add_rows (FlFaultRanks *self, Row row, FlFaults *faults, FlRanking *ranking)
{
  FlElements *elements = fl_ranking_get_elements (ranking);
  g_autoptr (GPtrArray) located = fl_faults_locate (faults, elements, NULL);

  for (guint i = 0; i < located->len; i++)
    {
      guint index = fl_metrics_find_first (ranking, located->pdata[i]);
      g_autofree char *name = fl_elements_dup_name (elements, index);

      row.element = *fl_elements_get (elements, index);
      row.element.file = g_string_chunk_insert_const (self->strings, row.element.file);
      row.name = g_string_chunk_insert_const (self->strings, name);
      row.score = fl_ranking_get_score (ranking, index);
      row.rank = fl_metrics_rank_first (ranking, located->pdata[i], self->criteria->ties);
      g_array_append_val (self->rows, row);
    }
}

static gboolean
add_bug (FlFaultRanks *self, const FlBug *bug, const FlProgress *progress, GError **error)
{
  GPtrArray *techniques = self->criteria->techniques;
  FlBugVersion subject = { self->study, bug, self->version };
  g_autofree FlEvaluation *evaluation = fl_evaluate_stored (&subject, bug->name, self->criteria,
                                                            progress, NULL, error);
  g_autoptr (FlMeasurement) measurement = subject.measurement;
  g_autoptr (FlElements) elements = NULL;
  gboolean has_warned = FALSE;

  if (evaluation == NULL)
    return FALSE;

  self->n_unrelated += evaluation->n_unrelated;
  self->n_untried += evaluation->n_untried;
  for (guint i = 0; i < techniques->len; i++)
    {
      const FlMetrics *metrics = &evaluation->metrics[i];
      g_autoptr (FlRanking) ranking = NULL;

      if (metrics->first_element == FL_NO_ELEMENT)
        {
          if (!has_warned)
            fl_progress_warn (progress, _ ("%s is left out: %s"), bug->name,
                              fl_evidence_names[metrics->evidence]);
          has_warned = TRUE;
          continue;
        }

      if (elements == NULL)
        elements = fl_elements_new (measurement->spectrum, &self->criteria->counting);
      ranking = fl_technique_rank (techniques->pdata[i], &subject, elements, error);
      if (ranking == NULL)
        return FALSE;
      add_rows (self, (Row){ bug, i, .metrics = *metrics }, measurement->faults, ranking);
    }

  return TRUE;
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const Row *one = a, *other = b;

  return one->technique != other->technique ? (int) one->technique - (int) other->technique
                                            : FL_COMPARE (one->rank, other->rank);
}

FlFaultRanks *
fl_fault_ranks_new (FlStudy *study,
                    GPtrArray *bugs,
                    FlVersion version,
                    const FlCriteria *criteria,
                    const FlProgress *progress,
                    GError **error)
{
  g_autoptr (FlBatch) batch = fl_batch_new (C_ ("activity", "Ranking"), bugs->len, progress);
  g_autoptr (FlWarningLimiter) digest = fl_warning_limiter_new (progress);
  FlFaultRanks *self = g_new (FlFaultRanks, 1);

  *self = (FlFaultRanks){ fl_study_ref (study), version, criteria,
                          g_array_new (FALSE, FALSE, sizeof (Row)), g_string_chunk_new (4096) };
  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;

      add_bug (self, bug, fl_warning_limiter_get_progress (digest), &failure);
      fl_batch_item_done (batch, bug->name, failure);
    }

  g_array_sort (self->rows, compare_rows);
  fl_warn_of_unrelated (self->n_unrelated, self->n_untried, &criteria->counting, progress);
  fl_batch_finish (batch, error);

  return self;
}

void
fl_fault_ranks_free (FlFaultRanks *self)
{
  fl_study_unref (self->study);
  g_array_unref (self->rows);
  g_string_chunk_free (self->strings);
  g_free (self);
}

static const char *
get_formula_name (FlFaultRanks *self, guint technique)
{
  return fl_technique_get_name (self->criteria->techniques->pdata[technique]);
}

FlTable *
fl_tabulate_fault_ranks (FlFaultRanks *self)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },      { "version", FL_COLUMN_TEXT },
    { "formula", FL_COLUMN_TEXT },  { "rank", FL_COLUMN_RANK },
    { "file", FL_COLUMN_TEXT },     { "line", FL_COLUMN_INTEGER },
    { "name", FL_COLUMN_TEXT },     { "score", FL_COLUMN_SCORE },
    { "ef", FL_COLUMN_INTEGER },    { "ep", FL_COLUMN_INTEGER },
    { "nf", FL_COLUMN_INTEGER },    { "np", FL_COLUMN_INTEGER },
    { "evidence", FL_COLUMN_TEXT }, { "fix_patterns", FL_COLUMN_TEXT },
    { "category", FL_COLUMN_TEXT }, { NULL },
  };
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, fl_criteria_describe (self->criteria));
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      const char *const *patterns = fl_settings_get_all (row->bug->benchmark,
                                                         FL_BENCHMARK_FIX_PATTERNS);

      if (i > 0 && row[-1].technique != row->technique)
        fl_table_add_break (table, FL_BREAK_GROUP);
      fl_table_add_text (table, row->bug->name);
      fl_table_add_text (table, fl_version_names[self->version]);
      fl_table_add_text (table, get_formula_name (self, row->technique));
      fl_table_add_real (table, row->rank);
      fl_table_add_text (table, row->element.file);
      fl_table_add_nonzero (table, row->element.line);
      fl_table_add_text (table, row->name);
      fl_table_add_real (table, row->score);
      fl_table_add_integer (table, row->element.counts.ef);
      fl_table_add_integer (table, row->element.counts.ep);
      fl_table_add_integer (table, row->element.counts.nf);
      fl_table_add_integer (table, row->element.counts.np);
      fl_table_add_text (table, fl_evidence_names[row->metrics.evidence]);
      fl_table_take_text (table, *patterns != NULL ? g_strjoinv (";", (GStrv) patterns) : NULL);
      fl_table_add_text (table, fl_settings_get (row->bug->benchmark, FL_BENCHMARK_CATEGORY));
    }

  return table;
}

static const char *const *
get_groups (const FlBug *bug, FlSorting sorting)
{
  static const char *const none[] = { "none", NULL };
  const char *const *groups = fl_settings_get_all (bug->benchmark, sorting_keys[sorting]);

  return *groups != NULL ? groups : none;
}

static void
add_group (FlFaultRanks *self,
           FlTable *table,
           FlSorting sorting,
           const char *group,
           guint technique)
{
  static const guint tops[] = { 1, 3, 5 };
  g_autoptr (GHashTable) bugs = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) ranks = g_string_new (NULL);
  guint n_faults = 0, within[G_N_ELEMENTS (tops)] = { 0 };
  double first_sum = 0, mean_sum = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      double first = row->metrics.first_rank[self->criteria->ties];
      g_autofree char *rank = NULL;

      if (row->technique != technique || !g_strv_contains (get_groups (row->bug, sorting), group))
        continue;

      rank = fl_number_format_short (row->rank, 2);
      g_string_append_printf (ranks, "%s%s", n_faults++ > 0 ? ";" : "", rank);
      if (!g_hash_table_add (bugs, (gpointer) row->bug))
        continue;

      first_sum += first;
      mean_sum += row->metrics.mean_rank[self->criteria->ties];
      for (gsize k = 0; k < G_N_ELEMENTS (tops); k++)
        within[k] += fl_metrics_get_found_rank (&row->metrics, self->criteria->ties) <= tops[k];
    }

  if (n_faults == 0)
    return;

  fl_table_add_text (table, group);
  fl_table_add_text (table, get_formula_name (self, technique));
  fl_table_add_text (table, fl_version_names[self->version]);
  fl_table_add_integer (table, g_hash_table_size (bugs));
  fl_table_add_integer (table, n_faults);
  for (gsize k = 0; k < G_N_ELEMENTS (tops); k++)
    fl_table_add_integer (table, within[k]);
  fl_table_add_real (table, first_sum / g_hash_table_size (bugs));
  fl_table_add_real (table, mean_sum / g_hash_table_size (bugs));
  fl_table_add_text (table, ranks->str);
}

FlTable *
fl_tabulate_sorted_ranks (FlFaultRanks *self, FlSorting sorting)
{
  static const FlColumn columns[] = {
    { "group", FL_COLUMN_TEXT },
    { "formula", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "faults", FL_COLUMN_INTEGER },
    { "top1", FL_COLUMN_INTEGER, N_ ("Top-1") },
    { "top3", FL_COLUMN_INTEGER, N_ ("Top-3") },
    { "top5", FL_COLUMN_INTEGER, N_ ("Top-5") },
    { "mfr", FL_COLUMN_MEAN, N_ ("MFR") },
    { "mar", FL_COLUMN_MEAN, N_ ("MAR") },
    { "ranks", FL_COLUMN_TEXT },
    { NULL },
  };
  g_autoptr (GTree) groups = g_tree_new ((GCompareFunc) strcmp);
  g_autofree char *rules = fl_criteria_describe (self->criteria);
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table,
                      g_strconcat (rules, sorting == FL_SORTING_FIX_PATTERN ? " " : NULL,
                                   _ ("The benchmark gives patterns by bug, so a bug and all its "
                                      "faults count in each of its patterns."),
                                   NULL));

  for (guint i = 0; i < self->rows->len; i++)
    for (const char *const *group = get_groups (g_array_index (self->rows, Row, i).bug, sorting);
         *group != NULL; group++)
      g_tree_insert (groups, (gpointer) *group, NULL);

  for (guint technique = 0; technique < self->criteria->techniques->len; technique++)
    {
      if (technique > 0)
        fl_table_add_break (table, FL_BREAK_GROUP);
      for (GTreeNode *node = g_tree_node_first (groups); node != NULL;
           node = g_tree_node_next (node))
        add_group (self, table, sorting, g_tree_node_key (node), technique);
    }

  return table;
}
