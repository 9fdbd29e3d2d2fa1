/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "collect/fl-collect-tree.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-spectrum-input.h"
#include "formats/fl-packed.h"

#define MOST_FAILURES_NAMED 10

typedef struct
{
  FlSettings *settings;
  guint top;
  const char *output;
  FlTreatment treatment;
} Options;

static const FlOption options[] = {
  { "set", 0, FL_SETTINGS (Options, settings), N_ ("A setting, as for the command “settings”"),
    N_ ("NAME=VALUE") },
  { "top", 'n', FL_COUNT (Options, top), N_ ("Print only the first N rows"), "N" },
  { "output", 'o', FL_TEXT (Options, output), N_ ("Also keep the spectrum, as a .flspec file"),
    N_ ("FILE") },
  { "assertions", 0, FL_CHOICE (Options, treatment, fl_treatment_names),
    N_ ("Make those of failing tests soft, or cut soft ones at the first failure"), "soft|cut" },
  { NULL },
};

static void
say_outcomes (FlInvocation *invocation, FlSpectrum *spectrum)
{
  g_autoptr (FlElements) elements = fl_elements_new (spectrum, NULL);
  guint n_named = 0;

  fl_invocation_say (invocation, _ ("Tests that passed: %u. Tests that failed: %u."),
                     fl_elements_get_n_passing (elements), fl_elements_get_n_failing (elements));
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_elements_get_role (elements, i) == FL_ROLE_FAILING && n_named++ < MOST_FAILURES_NAMED)
        fl_invocation_say (invocation, "  %s: %.*s", test->name,
                           (int) MIN (strcspn (test->trace, "\n"), 200), test->trace);
      if (test->flaky)
        fl_progress_warn (invocation->progress,
                          _ ("%s is flaky: it passed in one run and failed in another."),
                          test->name);
      if (test->failed_by_probes)
        fl_progress_warn (invocation->progress,
                          _ ("%s fails only with the probes, and counts as passing."), test->name);
    }
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (FlMeasurement) measurement = fl_collect_tree (
      invocation->arguments[0], own->settings, &invocation->run_options, own->treatment,
      invocation->progress, invocation->cancellable, error);
  g_autoptr (GBytes) packed = NULL;

  if (measurement == NULL)
    return FALSE;

  say_outcomes (invocation, measurement->spectrum);
  packed = own->output != NULL ? fl_packed_encode (measurement) : NULL;

  return fl_invocation_return_ranking (invocation, measurement, own->top, error)
         && (packed == NULL || fl_file_write (own->output, packed, error));
}

const FlCommand fl_run_command = {
  .name = "run",
  .section = FL_SECTION_TREE,
  .arguments = N_ ("DIR"),
  .summary = N_ ("Run a project’s tests, and rank its lines; no study is needed"),
  .options = options,
  .options_size = sizeof (Options),
  .defaults = &(const Options){ .treatment = FL_TREATMENT_NONE },
  .takes = FL_TAKES_RUN_OPTIONS | FL_TAKES_CRITERIA | FL_TAKES_FORMAT,
  .needs = FL_NEEDS_ONE_FORMULA,
  .is_cancellable = TRUE,
  .run = run,
};
