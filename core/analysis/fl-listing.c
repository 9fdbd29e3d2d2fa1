/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-listing.h"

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
        {
          FlListingLine *line = &self->lines[fault->line - 1];

          line->lacks_code = fault->kind == FL_FAULT_OMISSION
                             && (line->lacks_code || !line->faulty);
          line->faulty = TRUE;
        }
    }
}

static void
rate_lines (FlListing *self)
{
  FlRanking *ranking = self->assessment->ranking;

  for (guint i = 0; i < self->n_lines; i++)
    {
      FlListingLine *line = &self->lines[i];
      const FlElement *element;

      if (line->element == FL_NO_ELEMENT)
        continue;

      element = fl_elements_get (fl_ranking_get_elements (ranking), line->element);
      line->score = fl_ranking_get_score (ranking, line->element);
      if (element->line == i + 1 && fl_assessment_has_scores (self->assessment)
          && (line->faulty || fl_ranking_suspects (ranking, line->element)))
        line->rank = fl_ranking_get_rank (ranking, line->element, self->assessment->ties);
    }
}

FlListing *
fl_listing_new_plain (const char *file, char *text)
{
  FlListing *self = g_atomic_rc_box_new0 (FlListing);

  self->file = g_strdup (file);
  self->text = text;
  self->texts = fl_text_split_lines (text);
  self->n_lines = g_strv_length (self->texts);
  self->lines = g_new (FlListingLine, self->n_lines);
  for (guint i = 0; i < self->n_lines; i++)
    self->lines[i] = (FlListingLine){ self->texts[i], FL_NO_ELEMENT, FALSE, NAN, NAN };

  return self;
}

FlListing *
fl_listing_new (FlAssessment *assessment, const char *file, GError **error)
{
  char *text = fl_assessment_read_source (assessment, file, error);
  FlListing *self;

  if (text == NULL)
    return NULL;

  self = fl_listing_new_plain (file, text);
  self->assessment = fl_assessment_ref (assessment);
  mark_elements (self);
  mark_faults (self);
  rate_lines (self);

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

  g_clear_pointer (&self->assessment, fl_assessment_unref);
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
  static const FlListingLine none = { "", FL_NO_ELEMENT, FALSE, NAN, NAN };

  return line >= 1 && line <= self->n_lines ? &self->lines[line - 1] : &none;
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

GPtrArray *
fl_assessment_list_files (const FlAssessment *assessment)
{
  FlElements *lines = assessment->ranking != NULL ? fl_ranking_get_elements (assessment->ranking)
                                                  : NULL;
  GPtrArray *files = g_ptr_array_new ();

  for (guint i = 0; lines != NULL && i < fl_elements_get_count (lines); i++)
    if (i == 0 || !g_str_equal (fl_elements_get (lines, i)->file, files->pdata[files->len - 1]))
      g_ptr_array_add (files, (gpointer) fl_elements_get (lines, i)->file);

  return files;
}
