/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "dispatch/fl-spectrum-input.h"
#include "spectrum/fl-spectrum-tables.h"

typedef struct
{
  gboolean traces;
} Options;

static const FlOption options[] = {
  { "traces", 0, FL_FLAG (Options, traces),
    N_ ("Give a failure’s whole stack trace as its message") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "root", .with = "bug" },
  { NULL },
};

static gboolean
run (FlInvocation *invocation, GError **error)
{
  const Options *own = invocation->options;
  const FlCounting *counting = &invocation->criteria.counting;
  g_autoptr (FlMeasurement) measurement = fl_invocation_read_spectrum (invocation, error);
  g_autoptr (FlElements) elements = NULL;

  if (measurement == NULL
      || !fl_elements_check_level (measurement->spectrum, counting->level, error))
    return FALSE;

  elements = fl_elements_new (measurement->spectrum, counting);

  return fl_invocation_return_table (invocation, fl_tabulate_tests (elements, own->traces), error);
}

const FlCommand fl_tests_command = {
  .name = "tests",
  .section = FL_SECTION_SPECTRUM,
  .arguments = N_ ("SPECTRUM"),
  .summary = N_ ("List the tests, their outcomes and how much each executed"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SPECTRUM | FL_TAKES_TESTS | FL_TAKES_LEVEL | FL_TAKES_COUNTING
           | FL_TAKES_FORMAT,
  .rules = rules,
  .run = run,
};
