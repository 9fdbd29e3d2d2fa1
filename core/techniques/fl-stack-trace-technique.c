/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A method in a stack trace scores 1 / depth. The traces are those of the report and of the tests
 * that fail. */

#include <glib/gi18n.h>

#include "techniques/fl-report-input.h"
#include "techniques/fl-stack-trace.h"
#include "techniques/fl-technique-kind.h"

/* Each scope has its least depth, and the test in whose trace it is, or NULL for the report. */
typedef struct
{
  guint depth;
  const char *test;
} Sighting;

static void
add_frames (Sighting *sightings, GArray *frames, const char *test)
{
  for (guint i = 0; i < frames->len; i++)
    {
      const FlTraceFrame *frame = &g_array_index (frames, FlTraceFrame, i);

      if (sightings[frame->scope].depth == 0 || frame->depth < sightings[frame->scope].depth)
        sightings[frame->scope] = (Sighting){ frame->depth, test };
    }
}

static char *
explain (const Sighting *sighting)
{
  if (sighting->test != NULL)
    return g_strdup_printf (_ ("The method is at depth %u in the stack trace of %s."),
                            sighting->depth, sighting->test);

  return g_strdup_printf (_ ("The method is at depth %u in a stack trace of the report."),
                          sighting->depth);
}

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_autofree Sighting *sightings = g_new0 (Sighting, fl_spectrum_get_n_scopes (spectrum) + 1);
  g_autoptr (GArray) reported = fl_report_input_find_frames (subject, error);
  FlScores *scores;
  guint n_frames;

  if (reported == NULL)
    return NULL;

  n_frames = reported->len;
  add_frames (sightings, reported, NULL);
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_elements_get_role (elements, i) == FL_ROLE_FAILING)
      {
        const FlTest *test = fl_spectrum_get_test (spectrum, i);
        g_autoptr (GArray) frames = fl_stack_trace_find_frames (test->trace, spectrum);

        n_frames += frames->len;
        add_frames (sightings, frames, test->name);
      }

  if (n_frames == 0)
    return fl_scores_new_absent (
        elements, _ ("neither the report nor a failure has a stack trace of the project’s code."));

  scores = fl_scores_new (elements);
  scores->is_coarse = fl_elements_get_level (elements) == FL_LEVEL_LINE;
  for (guint column = 0; column < fl_spectrum_get_n_probes (spectrum); column++)
    {
      const Sighting *sighting = &sightings[fl_spectrum_get_probe (spectrum, column)->scope];
      g_autofree char *reason = sighting->depth > 0 ? explain (sighting) : NULL;

      if (reason != NULL)
        fl_scores_raise (scores, fl_elements_get_owner (elements, column), 1.0 / sighting->depth,
                         reason);
    }

  return scores;
}

const FlTechniqueKind fl_stack_trace_technique = {
  .name = "stack-trace",
  .title = N_ ("Stack Trace"),
  .source = "Zou et al. 2021",
  .basis = FL_BASIS_SOURCE,
  .score = score,
};
