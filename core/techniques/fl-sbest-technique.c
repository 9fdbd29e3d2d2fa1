/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SBEST has no failing test. It takes the tests that best cover the top of the report's stack trace
 * to be failing, and adds an element's place in the trace to the Ochiai score that this gives. */

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-number.h"
#include "techniques/fl-report-input.h"
#include "techniques/fl-stack-trace.h"
#include "techniques/fl-technique-kind.h"

#define TOP_FRAMES 5
#define MOST_STAND_INS 15

/* A frame below this depth counts as much as one at it. */
#define GREATEST_DEPTH 10

typedef struct
{
  guint test;
  guint n_lines; /* that it executes in the top frames' methods */
} Candidate;

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const Candidate *) b)->n_lines, ((const Candidate *) a)->n_lines);
}

/* Returns for each of @elements the least depth of its methods in @frames, or 0. */
static guint *
find_depths (GArray *frames, FlElements *elements)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  g_autofree guint *by_scope = g_new0 (guint, fl_spectrum_get_n_scopes (spectrum) + 1);
  guint *depths = g_new0 (guint, fl_elements_get_count (elements) + 1);

  for (guint i = 0; i < frames->len; i++)
    {
      const FlTraceFrame *frame = &g_array_index (frames, FlTraceFrame, i);

      if (by_scope[frame->scope] == 0 || frame->depth < by_scope[frame->scope])
        by_scope[frame->scope] = frame->depth;
    }

  for (guint column = 0; column < fl_spectrum_get_n_probes (spectrum); column++)
    {
      guint depth = by_scope[fl_spectrum_get_probe (spectrum, column)->scope];
      guint owner = fl_elements_get_owner (elements, column);

      if (depth > 0 && owner != FL_NO_ELEMENT && (depths[owner] == 0 || depth < depths[owner]))
        depths[owner] = depth;
    }

  return depths;
}

/* Returns (element-type Candidate) the tests that stand in for failing ones. Of those that cover
 * equally much, the earlier are taken. */
static GArray *
choose_stand_ins (GArray *frames, FlElements *lines)
{
  g_autofree guint *depths = find_depths (frames, lines);
  g_autoptr (GArray) top_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < fl_elements_get_count (lines); i++)
    if (depths[i] > 0 && depths[i] <= TOP_FRAMES)
      g_array_append_val (top_lines, i);

  for (guint test = 0; test < fl_spectrum_get_n_tests (fl_elements_get_spectrum (lines)); test++)
    {
      Candidate candidate = { test };

      for (guint i = 0; fl_elements_get_role (lines, test) != FL_ROLE_NONE && i < top_lines->len;
           i++)
        candidate.n_lines += fl_elements_is_executed (lines, g_array_index (top_lines, guint, i),
                                                      test);
      if (candidate.n_lines > 0)
        g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);

  return g_array_set_size (candidates, MIN (candidates->len, MOST_STAND_INS));
}

static void
score_element (FlScores *scores, guint element, GArray *stand_ins, guint depth)
{
  const FlCounts *counts = &fl_elements_get (scores->elements, element)->counts;
  g_autoptr (GString) reason = g_string_new (NULL);
  g_autofree char *number = NULL;
  guint n_stand_ins = 0;
  double ochiai;

  for (guint i = 0; i < stand_ins->len; i++)
    n_stand_ins += fl_elements_is_executed (scores->elements, element,
                                            g_array_index (stand_ins, Candidate, i).test);
  ochiai = n_stand_ins > 0
               ? n_stand_ins / sqrt ((double) stand_ins->len * (counts->ef + counts->ep))
               : 0;

  number = fl_number_format_short (ochiai, 4);
  if (stand_ins->len == 0)
    g_string_assign (reason, _ ("No test covers the report’s stack trace."));
  else
    g_string_printf (
        reason,
        _ ("Of the tests that best cover the report’s stack trace, %u of %u execute it, "
           "which gives an Ochiai score of %s."),
        n_stand_ins, stand_ins->len, number);
  if (depth > 0)
    g_string_append_printf (g_string_append_c (reason, ' '),
                            _ ("Its depth of %u in the trace adds 1/%u."), depth,
                            MIN (depth, GREATEST_DEPTH));

  fl_scores_raise (scores, element, ochiai + (depth > 0 ? 1.0 / MIN (depth, GREATEST_DEPTH) : 0),
                   reason->str);
}

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  g_autoptr (GArray) frames = fl_report_input_find_frames (subject, error);
  g_autoptr (GArray) stand_ins = NULL;
  g_autofree guint *depths = NULL;
  FlScores *scores;

  if (frames == NULL)
    return NULL;
  if (fl_measurement_is_index (subject->measurement))
    return fl_scores_new_absent (elements, _ ("this version has no spectrum."));
  if (frames->len == 0)
    return fl_scores_new_absent (elements,
                                 _ ("the report has no stack trace of the project’s code."));

  scores = fl_scores_new (elements);
  stand_ins = choose_stand_ins (frames, fl_elements_get_lines (elements));
  depths = find_depths (frames, elements);
  for (guint i = 0; i < fl_elements_get_count (elements); i++)
    score_element (scores, i, stand_ins, depths[i]);

  return scores;
}

const FlTechniqueKind fl_sbest_technique = {
  .name = "sbest",
  .title = "SBEST",
  .source = "Rafi et al. 2024",
  .basis = FL_BASIS_COVERAGE,
  .score = score,
};
