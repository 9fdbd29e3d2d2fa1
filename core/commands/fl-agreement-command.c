/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-category-tables.h"
#include "base/fl-error.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-timeline-input.h"

typedef struct
{
  GStrv raters;
  gboolean disagreements;
} Options;

static const FlOption options[] = {
  { "rater", 0, FL_LIST (Options, raters),
    N_ ("A rater, or “suggested”; give two or more, or none for all"), N_ ("NAME") },
  { "disagreements", 0, FL_FLAG (Options, disagreements),
    N_ ("List the tests on which they differ") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "rule", .without = "group" },
  { NULL },
};

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  return own->raters == NULL || own->raters[1] != NULL
         || fl_fail_usage (error, _ ("give --rater twice, or not at all."));
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (GPtrArray) timelines = fl_invocation_load_timelines (invocation, invocation->group,
                                                                  error);
  g_auto (GStrv) raters = NULL;

  if (*error != NULL || !fl_check_raters (timelines, (const char *const *) own->raters, error))
    return FALSE;

  raters = own->raters != NULL ? g_strdupv (own->raters) : fl_list_raters (timelines, FALSE);
  if (g_strv_length (raters) < 2)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("it takes two raters to agree. Give labels with “label”, or compare one "
                       "with “--rater NAME --rater suggested”."));

  return fl_invocation_return_table (
      invocation,
      (own->disagreements ? fl_tabulate_disagreements
                          : fl_tabulate_agreement) (timelines, (const char *const *) raters),
      error);
}

const FlCommand fl_agreement_command = {
  .name = "agreement",
  .section = FL_SECTION_LABELS,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("Give Cohen’s kappa between raters, or their disagreements"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_GROUP | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .check = check,
  .run = run,
};
