/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "exhibits/fl-dataset.h"

static void
add_subject (FlTable *table, const FlDataset *dataset, guint first, guint end, gboolean is_total)
{
  guint n_triggering = 0, n_measured = 0;
  double n_elements = 0, n_tests = 0;

  for (guint i = first; i < end; i++)
    {
      const FlEvaluation *evaluation =
          dataset->comparison->bugs[i].evaluations[dataset->comparison->versions[0]];

      n_triggering += ((FlTimeline *) dataset->timelines->pdata[i])->lanes->len;
      if (evaluation == NULL || !evaluation->has_spectrum)
        continue;

      n_measured++;
      n_elements += evaluation->n_elements;
      n_tests += evaluation->n_tests;
    }

  if (is_total)
    fl_table_add_title (table, N_ ("Total"));
  else
    fl_table_add_text (table, ((FlBug *) dataset->bugs->pdata[first])->project->name);
  fl_table_add_integer (table, end - first);
  fl_table_add_integer (table, n_triggering);
  fl_table_add_integer (table, n_measured);
  fl_table_add_nonzero (table, n_measured > 0 && !is_total ? lround (n_elements / n_measured) : 0);
  fl_table_add_nonzero (table, n_measured > 0 && !is_total ? lround (n_tests / n_measured) : 0);
}

/* Table 2 of the paper: each project's bugs, size and triggering tests. */
static FlTable *
make (const FlDataset *dataset, GError **error)
{
  static const char *const elements[] = { N_ ("Lines"), N_ ("Methods"), N_ ("Classes"),
                                          N_ ("Files") };
  const char *span = N_ ("Measured");
  FlTable *table = fl_table_new ((const FlColumn[]){
      { "project", FL_COLUMN_TEXT },
      { "bugs", FL_COLUMN_INTEGER },
      { "triggering_tests", FL_COLUMN_INTEGER },
      { "measured_bugs", FL_COLUMN_INTEGER, N_ ("Bugs"), span },
      { "mean_elements", FL_COLUMN_INTEGER,
        elements[dataset->comparison->options.criteria.counting.level], span },
      { "mean_tests", FL_COLUMN_INTEGER, N_ ("Tests"), span },
      { NULL },
  });

  for (guint first = 0; first < dataset->bugs->len;
       first = fl_dataset_find_project_end (dataset, first))
    add_subject (table, dataset, first, fl_dataset_find_project_end (dataset, first), FALSE);
  fl_table_add_break (table, FL_BREAK_TOTAL);
  add_subject (table, dataset, 0, dataset->bugs->len, TRUE);
  fl_table_take_note (table,
                      g_strdup_printf (_ ("The last two columns are means over the bugs that were "
                                          "measured in %s, and count executable code only."),
                                       fl_version_get_title (dataset->comparison->versions[0])));

  return table;
}

const FlExhibitKind fl_table_2_table = {
  .name = "table-2",
  .title = N_ ("The Projects Studied"),
  .source = FL_SOURCE_COMPARISON,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_COUNTING | FL_EXHIBIT_VERSION | FL_EXHIBIT_LEVEL,
  .make_table = make,
};
