/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-rank-sets.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-comparison-tables.h"

void
fl_rank_sets_clear (FlRankSets *self)
{
  for (guint i = 0; i < self->n_sets; i++)
    {
      g_ptr_array_unref (self->sets[i].bugs);
      for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
        {
          g_free (self->sets[i].ranks[version]);
          g_free (self->sets[i].found[version]);
        }
    }
  g_free (self->sets);
  g_clear_pointer (&self->comparison, fl_comparison_unref);
}

static void
load_set (FlRankSets *sets, FlRankSet *set, FlGroup group, guint technique)
{
  const FlComparison *comparison = sets->comparison;

  set->index = technique;
  set->technique = comparison->options.criteria.techniques->pdata[technique];
  set->bugs = fl_comparison_list_compared (comparison, group, technique);
  for (guint i = 0; i < comparison->n_versions; i++)
    {
      FlVersion version = comparison->versions[i];

      set->ranks[version] = fl_comparison_dup_values (comparison, set->bugs, version, technique,
                                                      FL_METRIC_FIRST);
      set->found[version] = fl_comparison_dup_values (comparison, set->bugs, version, technique,
                                                      FL_METRIC_FOUND);
      for (guint bug = 0; bug < set->bugs->len; bug++)
        sets->worst = fmax (sets->worst, set->ranks[version][bug]);
    }
}

static void
explain (FlFigure *chart, const FlRankSets *sets, FlGroup group)
{
  g_autoptr (GPtrArray) members = fl_comparison_list_members (sets->comparison, group);
  guint fewest = G_MAXUINT, most = 0;

  for (guint i = 0; i < sets->n_sets; i++)
    {
      fewest = MIN (fewest, sets->sets[i].bugs->len);
      most = MAX (most, sets->sets[i].bugs->len);
    }

  if (members->len == 0)
    fl_figure_set_obstacle (chart, _ ("No bug is in this group."));
  else if (most == 0 || sets->comparison->n_versions == 0)
    fl_figure_set_obstacle (
        chart,
        sets->comparison->options.requirement == FL_REQUIRE_EVIDENCE
            ? _ (
                "No bug is detected by the tests of every version, so there is nothing to compare.")
            : _ ("No bug has a rank in every version, so there is nothing to compare. Top-K curves "
                 "and box plots can show one version alone."));

  if (group != FL_GROUP_ALL)
    fl_figure_add_note (chart, _ ("Group: %s."), fl_group_names[group]);
  fl_figure_take_note (chart,
                       fewest == most
                           ? g_strdup_printf (_ ("Bugs compared: %u of %u."), most, members->len)
                           : g_strdup_printf (_ ("Bugs compared: from %u to %u of %u, by formula."),
                                              fewest, most, members->len));
  fl_figure_take_note (chart, fl_comparison_describe (sets->comparison, 1U << group));
  fl_figure_take_note (chart, fl_comparison_describe_detection (sets->comparison, group));
}

void
fl_rank_sets_load (FlRankSets *self,
                   FlFigure *chart,
                   FlComparison *comparison,
                   FlGroup group,
                   guint n_techniques)
{
  self->comparison = fl_comparison_ref (comparison);
  self->sets = g_new0 (FlRankSet, n_techniques);
  self->n_sets = n_techniques;
  for (guint i = 0; i < n_techniques; i++)
    load_set (self, &self->sets[i], group, i);
  explain (chart, self, group);
}

void
fl_rank_set_start_row (const FlRankSet *self, FlVersion version, FlTable *table)
{
  fl_table_add_text (table, fl_technique_get_name (self->technique));
  fl_table_add_text (table, fl_version_names[version]);
}

const char *
fl_rank_set_get_bug_name (const FlRankSet *self, guint bug)
{
  return ((const FlComparedBug *) self->bugs->pdata[bug])->bug->name;
}
