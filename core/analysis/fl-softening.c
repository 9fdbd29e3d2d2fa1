/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-softening.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "formats/fl-packed.h"
#include "results/fl-reproduction.h"
#include "results/fl-spectra.h"

static char *
dup_path (const FlSofteningPlace *place, gboolean is_soft)
{
  return fl_spectra_dup_side_path (place->study, place->bug, place->version,
                                   fl_treatment_get_name (place->treatment, is_soft));
}

gboolean
fl_softening_save (const FlSofteningPlace *place,
                   FlMeasurement *hard,
                   FlMeasurement *soft,
                   GError **error)
{
  FlMeasurement *sides[] = { hard, soft };

  for (gboolean is_soft = FALSE; is_soft <= TRUE; is_soft++)
    if (!fl_spectra_save_side (place->study, place->bug, place->version,
                               fl_treatment_get_name (place->treatment, is_soft), sides[is_soft],
                               error))
      return FALSE;

  return TRUE;
}

/* Returns NULL unless both have the same. They differ if a writer was killed between the two files.
 * */
static const char *
get_fingerprint (FlMeasurement *hard, FlMeasurement *soft)
{
  const char *own = hard != NULL && soft != NULL
                        ? fl_measurement_get (hard, FL_PROVENANCE_FINGERPRINT)
                        : NULL;

  return own != NULL && g_strcmp0 (own, fl_measurement_get (soft, FL_PROVENANCE_FINGERPRINT)) == 0
             ? own
             : NULL;
}

FlMeasurement *
fl_softening_peek (const FlSofteningPlace *place)
{
  g_autofree char *hard_path = dup_path (place, FALSE);
  g_autofree char *soft_path = dup_path (place, TRUE);
  g_autoptr (FlMeasurement) hard = fl_packed_read_provenance (hard_path, NULL);
  g_autoptr (FlMeasurement) soft = fl_packed_read_provenance (soft_path, NULL);

  return get_fingerprint (hard, soft) != NULL ? g_steal_pointer (&hard) : NULL;
}

static void
compare_outcomes (FlSoftening *self, const FlTest *hard, const FlTest *soft)
{
  if (hard != NULL && soft != NULL && hard->outcome == soft->outcome)
    return;

  if (hard != NULL && soft != NULL && soft->outcome == FL_OUTCOME_TIMEOUT)
    self->n_timed_out++;
  else
    g_ptr_array_add (self->altered, (gpointer) (hard != NULL ? hard : soft)->name);
}

static void
compare_tests (FlSoftening *self)
{
  FlElements *hard = fl_ranking_get_elements (self->hard->ranking);
  FlElements *soft = fl_ranking_get_elements (self->soft->ranking);
  FlSpectrum *before = fl_elements_get_spectrum (hard), *after = fl_elements_get_spectrum (soft);
  g_autoptr (GHashTable) twins = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree guint *counts = g_new0 (guint, fl_elements_get_count (hard) + 1);

  for (guint i = 0; i < fl_spectrum_get_n_tests (after); i++)
    g_hash_table_insert (twins, (gpointer) fl_spectrum_get_test (after, i)->name,
                         GUINT_TO_POINTER (i + 1));

  for (guint i = 0; i < fl_spectrum_get_n_tests (before); i++)
    {
      const FlTest *test = fl_spectrum_get_test (before, i);
      guint twin = GPOINTER_TO_UINT (g_hash_table_lookup (twins, test->name));

      g_hash_table_remove (twins, test->name);
      compare_outcomes (self, test, twin > 0 ? fl_spectrum_get_test (after, twin - 1) : NULL);
      for (guint line = 0; twin > 0 && fl_elements_get_role (hard, i) == FL_ROLE_FAILING
                           && line < fl_elements_get_count (hard);
           line++)
        counts[line] += fl_elements_is_executed (soft, line, twin - 1)
                        && !fl_elements_is_executed (hard, line, i);
    }

  for (guint i = 0; i < fl_spectrum_get_n_tests (after); i++)
    if (g_hash_table_contains (twins, fl_spectrum_get_test (after, i)->name))
      compare_outcomes (self, NULL, fl_spectrum_get_test (after, i));

  for (guint i = 0; i < fl_elements_get_count (hard); i++)
    if (counts[i] > 0)
      g_array_append_vals (self->polluted,
                           &(FlPollutedLine){ fl_elements_get (hard, i)->file,
                                              fl_elements_get (hard, i)->line, counts[i] },
                           1);
}

static FlAssessment *
load_side (const FlSofteningPlace *place,
           gboolean is_soft,
           const FlCriteria *criteria,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (FlMeasurement) measurement = fl_spectra_load_side (
      place->study, place->bug, place->version, fl_treatment_get_name (place->treatment, is_soft),
      cancellable, error);

  return measurement != NULL ? fl_assessment_new (
             &(FlAssessment){ place->study, place->bug, place->version, measurement,
                              .treatment = place->treatment, .is_soft = is_soft },
             criteria->techniques->pdata[0], criteria->ties, &criteria->counting)
                             : NULL;
}

static guint
count_lines (const FlAssessment *side)
{
  return side->ranking != NULL ? fl_elements_get_count (fl_ranking_get_elements (side->ranking))
                               : G_MAXUINT;
}

void
fl_softening_report_absence (const FlSofteningPlace *place, GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_ABSENT,
               _ ("the experiment on assertions has not been run on %s. “%s” runs it."),
               fl_version_names[place->version],
               place->treatment == FL_TREATMENT_CUT ? "soften --reverse" : "soften");
}

static FlSoftening *
report_absence (const FlSofteningPlace *place, GError **error)
{
  fl_softening_report_absence (place, error);

  return NULL;
}

FlSoftening *
fl_softening_load (const FlSofteningPlace *place,
                   const FlCriteria *criteria,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (FlSoftening) self = g_atomic_rc_box_new0 (FlSoftening);
  g_autofree char *path = dup_path (place, TRUE);

  self->polluted = g_array_new (FALSE, FALSE, sizeof (FlPollutedLine));
  self->altered = g_ptr_array_new ();
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return report_absence (place, error);
  if (!fl_reproduction_check (place->study, place->bug, error))
    return NULL;

  self->hard = load_side (place, FALSE, criteria, cancellable, error);
  self->soft = self->hard != NULL ? load_side (place, TRUE, criteria, cancellable, error) : NULL;
  if (self->soft == NULL)
    return NULL;
  if (get_fingerprint (self->hard->measurement, self->soft->measurement) == NULL
      || self->hard->ranking == NULL || count_lines (self->hard) != count_lines (self->soft))
    return report_absence (place, error);

  compare_tests (self);

  return g_steal_pointer (&self);
}

static void
clear_softening (gpointer data)
{
  FlSoftening *self = data;

  g_clear_pointer (&self->hard, fl_assessment_unref);
  g_clear_pointer (&self->soft, fl_assessment_unref);
  g_array_unref (self->polluted);
  g_ptr_array_unref (self->altered);
}

void
fl_softening_unref (FlSoftening *self)
{
  g_atomic_rc_box_release_full (self, clear_softening);
}

static const FlPollutedLine *
get_polluted (const FlSoftening *self, guint index)
{
  return &g_array_index (self->polluted, FlPollutedLine, index);
}

GPtrArray *
fl_softening_list_files (const FlSoftening *self)
{
  GPtrArray *files = g_ptr_array_new ();
  const char *file;
  guint line;

  if (fl_assessment_get_focus (self->hard, &file, &line))
    g_ptr_array_add (files, (gpointer) file);
  for (guint i = 0; i < self->polluted->len; i++)
    if (!g_ptr_array_find_with_equal_func (files, get_polluted (self, i)->file, g_str_equal, NULL))
      g_ptr_array_add (files, (gpointer) get_polluted (self, i)->file);

  return files;
}

guint
fl_softening_count_polluted (const FlSoftening *self, const char *file)
{
  guint count = 0;

  for (guint i = 0; i < self->polluted->len; i++)
    count += g_str_equal (get_polluted (self, i)->file, file);

  return count;
}

FlPair *
fl_softening_make_pair (const FlSoftening *self, const char *file)
{
  FlPair *pair = fl_pair_new_for_file (self->hard, self->soft, file);
  const FlListing *listing = pair->sides[0].listing;

  pair->n_polluted = self->polluted->len;
  for (guint i = 0; listing != NULL && i < self->polluted->len; i++)
    {
      const FlPollutedLine *polluted = get_polluted (self, i);

      if (!g_str_equal (polluted->file, listing->file) || polluted->line < 1
          || polluted->line > pair->rows->len)
        continue;

      g_array_index (pair->rows, FlDiffRow, polluted->line - 1).changed = TRUE;
      if (pair->sides[0].focus == 0)
        pair->sides[0].focus = polluted->line;
    }

  return pair;
}
