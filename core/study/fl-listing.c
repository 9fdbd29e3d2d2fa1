#include "study/fl-listing.h"

#include <math.h>

#include "base/fl-text.h"
#include "java/fl-java-file.h"

#define LEAST_CONTEXT 3

static void
mark_elements (FlListing *self)
{
  FlElements *elements = fl_ranking_get_elements (self->assessment->ranking);
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  gboolean has_lines = fl_spectrum_has_lines (spectrum);
  guint first, end;

  fl_elements_find_file (elements, self->file, &first, &end);
  for (guint i = first; i < end; i++)
    {
      const FlElement *element = fl_elements_get (elements, i);
      guint last = has_lines ? 0 : fl_spectrum_get_scope (spectrum, element->scope)->last_line;

      /* A function within another comes after it. */
      for (guint line = element->line;
           line >= 1 && line <= MIN (MAX (element->line, last), self->n_lines); line++)
        self->lines[line - 1].element = i;
    }
}

static void
mark_faults (FlListing *self)
{
  const FlMeasurement *measurement = self->assessment->measurement;

  for (guint i = 0; measurement->faults != NULL && i < measurement->faults->len; i++)
    {
      const FlFaultLine *fault = fl_faults_get (measurement->faults, i);

      if (fault->line >= 1 && fault->line <= self->n_lines
          && g_strcmp0 (fl_faults_match_file (measurement->spectrum, fault->file), self->file) == 0)
        self->lines[fault->line - 1].faulty = TRUE;
    }
}

FlListing *
fl_listing_new (FlAssessment *assessment, const char *file, GError **error)
{
  char *text = fl_assessment_read_source (assessment, file, error);
  FlListing *self;

  if (text == NULL)
    return NULL;

  self = g_atomic_rc_box_new0 (FlListing);
  self->assessment = fl_assessment_ref (assessment);
  self->file = g_strdup (file);
  self->text = text;
  self->texts = fl_text_split_lines (text);
  self->n_lines = g_strv_length (self->texts);
  self->lines = g_new (FlListingLine, self->n_lines);
  for (guint i = 0; i < self->n_lines; i++)
    self->lines[i] = (FlListingLine){ self->texts[i], FL_NO_ELEMENT };
  mark_elements (self);
  mark_faults (self);

  return self;
}

FlListing *
fl_listing_ref (FlListing *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_listing (gpointer data)
{
  FlListing *self = data;

  fl_assessment_unref (self->assessment);
  g_free (self->file);
  g_free (self->text);
  g_free (self->lines);
  g_strfreev (self->texts);
}

void
fl_listing_unref (FlListing *self)
{
  g_atomic_rc_box_release_full (self, clear_listing);
}

const FlListingLine *
fl_listing_get_line (const FlListing *self, guint line)
{
  static const FlListingLine none = { "", FL_NO_ELEMENT };

  return line >= 1 && line <= self->n_lines ? &self->lines[line - 1] : &none;
}

double
fl_listing_get_score (const FlListing *self, guint line)
{
  guint element = fl_listing_get_line (self, line)->element;

  return element != FL_NO_ELEMENT ? fl_ranking_get_score (self->assessment->ranking, element) : NAN;
}

double
fl_listing_get_rank (const FlListing *self, guint line)
{
  const FlListingLine *entry = fl_listing_get_line (self, line);
  FlRanking *ranking = self->assessment->ranking;
  const FlElement *element = entry->element != FL_NO_ELEMENT ? fl_elements_get (
                                 fl_ranking_get_elements (ranking), entry->element)
                                                             : NULL;

  if (element == NULL || element->line != line || !fl_assessment_has_failures (self->assessment)
      || (!entry->faulty && element->counts.ef == 0))
    return NAN;

  return fl_ranking_get_rank (ranking, entry->element, self->assessment->ties);
}

void
fl_listing_find_excerpt (const FlListing *self, guint line, guint most, guint *first, guint *last)
{
  g_autoptr (FlJavaFile) java = fl_java_file_scan (
      g_str_has_suffix (self->file, ".java") ? self->text : "");
  int at = (int) MAX (MIN (line, self->n_lines), 1);
  const FlScope *method = fl_spectrum_find_method (self->assessment->measurement->spectrum,
                                                   self->file, at);
  int from = at - (int) most;
  int to = at + (int) most;

  /* Members are in the order of the source, so the last that holds the line is the innermost. */
  for (guint i = 0; i < java->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (java, i);

      if ((int) member->first_line <= at && at <= (int) member->last_line)
        {
          from = (int) member->first_line;
          to = (int) member->last_line;
        }
    }

  if (method != NULL && java->members->len == 0)
    {
      from = (int) method->first_line;
      to = (int) method->last_line;
    }

  if (to - from < 2 * LEAST_CONTEXT)
    {
      from = MIN (from, at - LEAST_CONTEXT);
      to = MAX (to, at + LEAST_CONTEXT);
    }
  from = MAX (from, 1);
  to = MIN (to, (int) self->n_lines);

  while (to - from >= (int) most)
    {
      if (at - from > to - at)
        from++;
      else
        to--;
    }

  *first = from;
  *last = MAX (to, from);
}
