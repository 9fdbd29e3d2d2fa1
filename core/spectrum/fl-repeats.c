/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-repeats.h"

#include "spectrum/fl-test-name.h"

/* BugsJS, which measures no lines, has different tests of one title. */
static gboolean
is_identified (FlSpectrum *spectrum, const char *name)
{
  return *name != '\0'
         && (fl_spectrum_has_lines (spectrum) || strchr (name, ' ') == NULL
             || fl_test_name_skip_class (name) != name);
}

static int
weigh (const FlTest *test)
{
  return fl_test_has_failed (test) + (test->outcome != FL_OUTCOME_SKIP);
}

/* For each row, the one that stands for its test; or NULL if each stands for itself. */
static guint *
find_leaders (FlSpectrum *spectrum)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_rows = fl_spectrum_get_n_tests (spectrum);
  gboolean has_repeats = FALSE;
  guint *leaders;
  gpointer leader;

  for (guint i = 0; i < n_rows; i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      gboolean is_known = g_hash_table_lookup_extended (by_name, test->name, NULL, &leader);

      has_repeats |= is_known;
      if (is_known
              ? weigh (test) > weigh (fl_spectrum_get_test (spectrum, GPOINTER_TO_UINT (leader)))
              : is_identified (spectrum, test->name))
        g_hash_table_insert (by_name, (gpointer) test->name, GUINT_TO_POINTER (i));
    }
  if (!has_repeats)
    return NULL;

  leaders = g_new0 (guint, n_rows);
  for (guint i = 0; i < n_rows; i++)
    leaders[i] = g_hash_table_lookup_extended (by_name, fl_spectrum_get_test (spectrum, i)->name,
                                               NULL, &leader)
                     ? GPOINTER_TO_UINT (leader)
                     : i;

  return leaders;
}

gboolean
fl_spectrum_has_repeats (FlSpectrum *spectrum)
{
  g_autofree guint *leaders = find_leaders (spectrum);

  return leaders != NULL;
}

static void
unite_rows (FlRepeats *self, FlSpectrum *spectrum)
{
  g_autoptr (GHashTable) mixed = g_hash_table_new (NULL, NULL);
  gsize n_bytes = (fl_spectrum_get_n_probes (spectrum) + 7) / 8;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      const FlTest *leader = fl_spectrum_get_test (spectrum, self->leaders[i]);
      const guint8 *bits = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), i);
      guint row = self->united_rows[self->leaders[i]];
      guint8 *united;

      if (row == FL_NO_ROW || test->outcome == FL_OUTCOME_SKIP)
        continue;

      united = fl_matrix_get_row (self->united, row);
      for (gsize at = 0; at < n_bytes; at++)
        united[at] |= bits[at];
      if (fl_test_has_failed (test) != fl_test_has_failed (leader))
        g_hash_table_add (mixed, (gpointer) leader);
    }

  self->n_mixed = g_hash_table_size (mixed);
}

FlRepeats *
fl_repeats_find (FlSpectrum *spectrum)
{
  guint n_rows = fl_spectrum_get_n_tests (spectrum);
  FlRepeats self = { find_leaders (spectrum) };
  g_autoptr (GError) error = NULL;
  guint n_united = 0;

  if (self.leaders == NULL)
    return NULL;

  self.united_rows = g_new0 (guint, n_rows);
  for (guint i = 0; i < n_rows; i++)
    self.united_rows[i] = FL_NO_ROW;
  for (guint i = 0; i < n_rows; i++)
    if (self.leaders[i] != i && self.united_rows[self.leaders[i]] == FL_NO_ROW)
      self.united_rows[self.leaders[i]] = n_united++;

  /* It is at most half of a matrix that is within the limits, so only memory can be lacking. */
  self.united = fl_matrix_new (n_united, fl_spectrum_get_n_probes (spectrum), &error);
  if (self.united == NULL)
    g_error ("%s", error->message);
  unite_rows (&self, spectrum);

  return g_memdup2 (&self, sizeof self);
}

void
fl_repeats_free (FlRepeats *self)
{
  g_free (self->leaders);
  g_free (self->united_rows);
  fl_matrix_free (self->united);
  g_free (self);
}
