/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-scores.h"

#include <glib/gi18n.h>
#include <math.h>

FlScores *
fl_scores_new (FlElements *elements)
{
  guint count = fl_elements_get_count (elements);
  FlScores *self = g_new0 (FlScores, 1);

  self->elements = fl_elements_ref (elements);
  self->values = g_new0 (double, count + 1);
  self->reasons = g_new0 (const char *, count + 1);
  self->hosts = g_new0 (guint, count + 1);
  self->unmatched = g_array_new (FALSE, FALSE, sizeof (double));
  self->texts = g_string_chunk_new (4096);
  for (guint i = 0; i < count; i++)
    {
      self->values[i] = NAN;
      self->hosts[i] = i;
    }

  return self;
}

FlScores *
fl_scores_new_absent (FlElements *elements, const char *absence)
{
  FlScores *self = fl_scores_new (elements);

  self->absence = g_strdup (absence);

  return self;
}

void
fl_scores_free (FlScores *self)
{
  fl_elements_unref (self->elements);
  g_array_unref (self->unmatched);
  g_string_chunk_free (self->texts);
  g_free (self->values);
  g_free (self->reasons);
  g_free (self->hosts);
  g_free (self->absence);
  g_free (self->warning);
  g_free (self);
}

void
fl_scores_raise (FlScores *self, guint element, double value, const char *reason)
{
  if (element == FL_NO_ELEMENT || isnan (value) || value <= self->values[element])
    return;

  self->values[element] = value;
  self->reasons[element] = reason != NULL ? g_string_chunk_insert_const (self->texts, reason)
                                          : NULL;
}

FlScores *
fl_scores_lift (FlScores *lines, FlElements *elements)
{
  FlScores *self;

  if (lines->elements == elements)
    return lines;

  self = fl_scores_new (elements);
  self->absence = g_steal_pointer (&lines->absence);
  for (guint i = 0; i < fl_spectrum_get_n_probes (fl_elements_get_spectrum (elements)); i++)
    {
      guint line = fl_elements_get_owner (lines->elements, i);
      g_autofree char *reason = NULL;

      if (line == FL_NO_ELEMENT)
        continue;

      if (lines->reasons[line] != NULL)
        reason = g_strdup_printf (
            _ ("Its best line is %u. %s"),
            fl_spectrum_get_probe (fl_elements_get_spectrum (elements), i)->line,
            lines->reasons[line]);
      fl_scores_raise (self, fl_elements_get_owner (elements, i), lines->values[line], reason);
    }
  fl_scores_free (lines);

  return self;
}
