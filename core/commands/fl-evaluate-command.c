/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-spectrum-input.h"

typedef struct
{
  const char *faults;
} Options;

static const FlOption options[] = {
  { "faults", 0, FL_TEXT (Options, faults),
    N_ ("The faulty lines or methods; by default, the spectrum’s faults.csv"), N_ ("FILE"),
    FL_OPTION_ONCE },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "root", .with = "bug" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  static const char *const no_keys[] = { NULL };
  g_autoptr (FlMeasurement) measurement = fl_invocation_read_with_faults (invocation, own->faults,
                                                                          error);
  FlBugVersion subject = fl_invocation_get_subject (invocation, measurement);
  const FlCriteria *criteria = &invocation->criteria;
  const char *const *tests = invocation->tests;
  g_auto (GStrv) bug_tests = NULL;
  g_autofree FlEvaluation *evaluation = NULL;

  if (measurement == NULL)
    return FALSE;
  if (measurement->faults == NULL)
    return fl_fail_at (
        error, invocation->arguments[0], 0,
        _ ("there are no fault lines to evaluate against. Give --faults a CSV file "
           "with the columns file and line, a .buggy.lines file, or a list of methods."));

  if (tests == NULL && subject.bug != NULL)
    {
      bug_tests = fl_bug_dup_test_names (subject.bug);
      tests = (const char *const *) bug_tests;
    }

  evaluation = fl_evaluate (&subject, tests, criteria, invocation->progress, error);
  if (evaluation == NULL)
    return FALSE;

  fl_warn_of_unrelated (evaluation->n_unrelated,
                        fl_measurement_is_collected (measurement) ? evaluation->n_untried : 0,
                        &criteria->counting, invocation->progress);
  invocation->table = fl_evaluation_table_new (no_keys, criteria);
  fl_evaluation_table_add (invocation->table, no_keys, evaluation, criteria);

  return TRUE;
}

const FlCommand fl_evaluate_command = {
  .name = "evaluate",
  .section = FL_SECTION_SPECTRUM,
  .arguments = N_ ("SPECTRUM"),
  .summary = N_ ("Show where each formula ranks the known faults"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SPECTRUM | FL_TAKES_TESTS | FL_TAKES_CRITERIA | FL_TAKES_FORMAT,
  .rules = rules,
  .run = run,
};
