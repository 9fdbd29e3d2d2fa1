/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-category-tables.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-timeline-input.h"

static const FlOption options[] = {
  { "labelled", 0, FL_FLAG (FlCategoryCount, labelled),
    N_ ("Count only the tests that have a label") },
  { "rater", 0, FL_TEXT (FlCategoryCount, rater),
    N_ ("Count only this rater’s labels; “suggested” for Faultline’s"), N_ ("NAME"),
    FL_OPTION_ONCE },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "labelled", .with = "rater=suggested" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  FlCategoryCount *own = invocation->options;
  g_autoptr (GPtrArray) timelines = fl_invocation_load_timelines (invocation, invocation->group,
                                                                  error);

  own->rule = invocation->rule;

  return *error == NULL
         && fl_check_raters (timelines, (const char *const[]){ own->rater, NULL }, error)
         && fl_invocation_return_timeline_table (invocation, timelines,
                                                 fl_tabulate_categories (timelines, own), error);
}

const FlCommand fl_categories_command = {
  .name = "categories",
  .section = FL_SECTION_LABELS,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Count the kinds of change to the tests, as Chen et al.’s Table 4 does"),
  .options = options,
  .options_size = sizeof (FlCategoryCount),
  .takes = FL_TAKES_SELECTION | FL_TAKES_GROUP | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};
