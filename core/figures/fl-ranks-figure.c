/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-comparison.h"
#include "charts/fl-box-chart.h"
#include "charts/fl-rank-sets.h"
#include "exhibits/fl-dataset.h"

static void
add_set (FlFigure *self, const FlComparison *comparison, const FlRankSet *set)
{
  g_autofree const char **bugs = g_new0 (const char *, set->bugs->len + 1);

  for (guint i = 0; i < set->bugs->len; i++)
    bugs[i] = fl_rank_set_get_bug_name (set, i);

  for (guint i = 0; i < comparison->n_versions; i++)
    {
      FlVersion version = comparison->versions[i];

      fl_box_chart_add (
          self, &(FlBoxRow){ fl_technique_get_name (set->technique),
                             fl_technique_get_title (set->technique), fl_version_names[version],
                             fl_version_get_title (version), fl_series_for_version (version),
                             set->ranks[version], set->bugs->len, bugs });
    }
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  FlComparison *comparison = dataset->comparison;
  FlFigure *self = fl_box_chart_new_for_ranks ("version");
  g_auto (FlRankSets) sets = { NULL };

  fl_rank_sets_load (&sets, self, comparison, dataset->group,
                     comparison->options.criteria.techniques->len);
  fl_figure_set_title (self, _ ("First ranks, by formula and version"));
  for (guint i = 0; i < sets.n_sets; i++)
    add_set (self, comparison, &sets.sets[i]);

  return self;
}

/* Box plots of first ranks, by formula and version. */
const FlExhibitKind fl_ranks_figure = {
  .name = "ranks",
  .title = N_ ("Ranks by Version and Formula"),
  .source = FL_SOURCE_COMPARISON,
  .options = FL_EXHIBIT_COMPARISON,
  .make_figure = make,
};
