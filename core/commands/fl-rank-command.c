/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "dispatch/fl-spectrum-input.h"

typedef struct
{
  guint top;
} Options;

static const FlOption options[] = {
  { "top", 'n', FL_COUNT (Options, top), N_ ("Print only the first N rows"), "N" },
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
  g_autoptr (FlMeasurement) measurement = fl_invocation_read_spectrum (invocation, error);

  return measurement != NULL
         && fl_invocation_return_ranking (invocation, measurement, own->top, error);
}

const FlCommand fl_rank_command = {
  .name = "rank",
  .section = FL_SECTION_SPECTRUM,
  .arguments = N_ ("SPECTRUM"),
  .summary = N_ ("Rank lines, methods, classes or files by suspiciousness"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SPECTRUM | FL_TAKES_TESTS | FL_TAKES_CRITERIA | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_ONE_FORMULA,
  .rules = rules,
  .run = run,
};
