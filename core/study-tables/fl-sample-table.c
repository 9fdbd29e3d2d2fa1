/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-sample.h"
#include "exhibits/fl-dataset.h"

static FlTable *
make (const FlDataset *dataset, GError **error)
{
  FlSamplePlan plan = FL_SAMPLE_PLAN_DEFAULT;

  plan.rule = dataset->rule;

  return fl_tabulate_sample (dataset->timelines, &plan);
}

const FlExhibitKind fl_sample_table = {
  .name = "sample",
  .title = N_ ("Sample to Label"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS | FL_EXHIBIT_RULE,
  .make_table = make,
};
