/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-sample.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-timeline-input.h"

typedef struct
{
  FlSamplePlan plan;
  gboolean summary;
} Options;

static const FlOption options[] = {
  { "confidence", 0, FL_SHARE (Options, plan.confidence),
    N_ ("The confidence level; 95% by default"), N_ ("PERCENT") },
  { "margin", 0, FL_SHARE (Options, plan.margin), N_ ("The margin of error; 5% by default"),
    N_ ("PERCENT") },
  { "size", 0, FL_COUNT (Options, plan.size), N_ ("How many to draw, in place of those two"), "N" },
  { "seed", 0, FL_SEED (Options, plan.seed), N_ ("Which sample to draw; 1 by default"), "N" },
  { "summary", 0, FL_FLAG (Options, summary),
    N_ ("Count the tests that each project has and gives") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "confidence margin", .with = "size" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (GPtrArray) timelines = fl_invocation_load_timelines (invocation, invocation->group,
                                                                  error);

  own->plan.rule = invocation->rule;

  /* A sample of only the readable bugs would be taken for a sample of all, so an error stops it. */
  return *error == NULL
         && fl_invocation_return_timeline_table (
             invocation, timelines,
             (own->summary ? fl_tabulate_strata : fl_tabulate_sample) (timelines, &own->plan),
             error);
}

const FlCommand fl_sample_command = {
  .name = "sample",
  .section = FL_SECTION_LABELS,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Draw a stratified sample of the changed tests, for raters to label"),
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ FL_SAMPLE_PLAN_DEFAULT },
  .takes = FL_TAKES_SELECTION | FL_TAKES_GROUP | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};
