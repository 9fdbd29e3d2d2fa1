/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-pair.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-file.h"
#include "base/fl-text.h"
#include "faults/fl-side-by-side.h"

#define FOCUS_CONTEXT 3

/* The file of @assessment's spectrum that holds a fault, if that was found from the fix. */
static const char *
get_file_of_fault (const FlAssessment *assessment, const FlFaultLine *fault)
{
  return fault->match != FL_MATCH_UNKNOWN
             ? fl_faults_match_file (assessment->measurement->spectrum, fault->file)
             : NULL;
}

/* The file of @other to which the fault in the focus of @lead was followed. That can have another
 * name, if the class was renamed or split. Returns NULL if @lead_file has no such fault. */
static const char *
find_followed_file (const FlAssessment *other, const FlAssessment *lead, const char *lead_file)
{
  FlFaults *mine = lead->measurement->faults;
  FlFaults *theirs = other->ranking != NULL ? other->measurement->faults : NULL;
  const char *focus_file;
  guint focus_line;
  guint number = 0;

  if (other == lead || mine == NULL || theirs == NULL
      || !fl_assessment_get_focus (lead, &focus_file, &focus_line)
      || !g_str_equal (focus_file, lead_file))
    return NULL;

  for (guint i = 0; i < mine->len && number == 0; i++)
    if (fl_faults_get (mine, i)->line == focus_line
        && g_strcmp0 (get_file_of_fault (lead, fl_faults_get (mine, i)), lead_file) == 0)
      number = fl_faults_get (mine, i)->fault;

  for (guint i = 0; i < theirs->len && number != 0; i++)
    if (fl_faults_get (theirs, i)->fault == number)
      return get_file_of_fault (other, fl_faults_get (theirs, i));

  return NULL;
}

static const char *
find_file (const FlAssessment *assessment, const FlAssessment *lead, const char *lead_file)
{
  const char *followed = find_followed_file (assessment, lead, lead_file);

  return followed != NULL ? followed : fl_assessment_find_counterpart (assessment, lead, lead_file);
}

static void
load_side (FlSide *side, const FlAssessment *lead, const char *lead_file)
{
  const char *file = lead_file != NULL ? find_file (side->assessment, lead, lead_file) : NULL;
  g_autoptr (GError) error = NULL;
  const char *own_file;
  guint own_line;

  if (side->assessment->ranking == NULL)
    side->obstacle = g_strdup (_ ("There is no spectrum for this version."));
  else if (file == NULL && lead_file == NULL)
    side->obstacle = g_strdup (_ ("This version’s spectrum has no files."));
  else if (file == NULL)
    /* Translators: %s is a file's name. */
    side->obstacle = g_strdup_printf (_ ("This version’s spectrum has no %s."),
                                      fl_path_get_name (lead_file));
  else if ((side->listing = fl_listing_new (side->assessment, file, &error)) == NULL)
    side->obstacle = fl_text_capitalize (error->message);
  else if (fl_assessment_get_focus (side->assessment, &own_file, &own_line)
           && g_str_equal (own_file, file))
    side->focus = own_line;
}

static GArray *
align (const FlListing *old, const FlListing *new, guint focus)
{
  const FlListing *only = old != NULL ? old : new;
  GArray *rows;

  if (old != NULL && new != NULL)
    {
      g_autoptr (FlCode) old_code = fl_code_new (old->file, old->text);
      g_autoptr (FlCode) new_code = fl_code_new (new->file, new->text);

      return fl_side_by_side_align (old_code, new_code, focus);
    }

  rows = g_array_new (FALSE, FALSE, sizeof (FlDiffRow));
  for (guint line = 1; only != NULL && line <= only->n_lines; line++)
    {
      FlDiffRow row = { old != NULL ? line : 0, old != NULL ? 0 : line };

      g_array_append_val (rows, row);
    }

  return rows;
}

static void
add_slope (FlPair *self, FlTechnique *formula)
{
  FlSlope slope;

  for (guint i = 0; i < self->slopes->len; i++)
    if (g_str_equal (fl_technique_get_name (g_array_index (self->slopes, FlSlope, i).technique),
                     fl_technique_get_name (formula)))
      return;

  slope.technique = fl_technique_ref (formula);
  for (guint side = 0; side < 2; side++)
    {
      FlAssessment *own = self->sides[side].assessment;
      g_autoptr (FlAssessment) reranked = own->metrics.evidence < FL_EVIDENCE_NO_RANKING
                                              ? fl_assessment_ref (own)
                                              : fl_assessment_rerank (own, formula, own->ties);

      slope.ranks[side] = fl_assessment_get_rank (reranked);
    }
  g_array_append_val (self->slopes, slope);
}

static void
clear_slope (gpointer slope)
{
  fl_technique_unref (((FlSlope *) slope)->technique);
}

FlPair *
fl_pair_new (FlAssessment *first, FlAssessment *second)
{
  return fl_pair_new_for_file (first, second, NULL);
}

FlPair *
fl_pair_new_for_file (FlAssessment *first, FlAssessment *second, const char *file)
{
  FlPair *self = g_atomic_rc_box_new0 (FlPair);
  g_autoptr (GPtrArray) formulas = fl_technique_list_main ();
  gboolean is_in_first = first->ranking != NULL
                         && (file == NULL || second->ranking == NULL
                             || fl_spectrum_find_file (first->measurement->spectrum, file) != NULL);
  FlAssessment *lead = is_in_first ? first : second;
  guint line;

  self->sides[0].assessment = fl_assessment_ref (first);
  self->sides[1].assessment = fl_assessment_ref (second);
  if (file == NULL)
    fl_assessment_get_focus (lead, &file, &line);
  for (guint side = 0; side < 2; side++)
    load_side (&self->sides[side], lead, file);
  self->rows = align (self->sides[0].listing, self->sides[1].listing, self->sides[0].focus);

  self->slopes = g_array_new (FALSE, FALSE, sizeof (FlSlope));
  g_array_set_clear_func (self->slopes, clear_slope);
  for (guint i = 0; i < formulas->len; i++)
    add_slope (self, formulas->pdata[i]);
  if (lead->ranking != NULL)
    add_slope (self, lead->technique);

  return self;
}

FlPair *
fl_pair_ref (FlPair *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_pair (gpointer data)
{
  FlPair *self = data;

  for (guint side = 0; side < 2; side++)
    {
      fl_assessment_unref (self->sides[side].assessment);
      g_clear_pointer (&self->sides[side].listing, fl_listing_unref);
      g_free (self->sides[side].obstacle);
    }
  g_array_unref (self->rows);
  g_array_unref (self->slopes);
}

void
fl_pair_unref (FlPair *self)
{
  g_atomic_rc_box_release_full (self, clear_pair);
}

guint
fl_pair_get_line (const FlPair *self, guint row, guint side)
{
  const FlDiffRow *entry = &g_array_index (self->rows, FlDiffRow, row);

  return side == 0 ? entry->old_line : entry->new_line;
}

gboolean
fl_pair_row_differs (const FlPair *self, guint row, gboolean with_layout)
{
  const FlDiffRow *entry = &g_array_index (self->rows, FlDiffRow, row);

  if (!with_layout || entry->changed || self->sides[0].listing == NULL
      || self->sides[1].listing == NULL)
    return entry->changed;

  return entry->old_line == 0 || entry->new_line == 0
         || !g_str_equal (fl_listing_get_line (self->sides[0].listing, entry->old_line)->text,
                          fl_listing_get_line (self->sides[1].listing, entry->new_line)->text);
}

gboolean
fl_pair_find_change (const FlPair *self, gboolean with_layout, int step, guint *row)
{
  for (guint i = *row + step; i < self->rows->len; i += step)
    if (fl_pair_row_differs (self, i, with_layout)
        && (i == 0 || !fl_pair_row_differs (self, i - 1, with_layout)))
      {
        *row = i;
        return TRUE;
      }

  return FALSE;
}

GPtrArray *
fl_pair_list_files (const FlPair *self)
{
  const FlAssessment *first = self->sides[0].assessment;
  const FlAssessment *second = self->sides[1].assessment;
  GPtrArray *files = fl_assessment_list_files (first);
  g_autoptr (GPtrArray) others = fl_assessment_list_files (second);

  for (guint i = 0; i < others->len; i++)
    if (first->ranking == NULL
        || fl_assessment_find_counterpart (first, second, others->pdata[i]) == NULL)
      g_ptr_array_add (files, others->pdata[i]);
  g_ptr_array_sort (files, fl_strings_compare);

  return files;
}

/* Adds a row unless that would make more than @most. */
static void
append_row (guint row, guint most, guint *rows, guint *count)
{
  guint n_between = *count > 0 ? row - rows[*count - 1] - 1 : 0;

  if (*count + 1 + (n_between > 0) > most)
    return;

  if (n_between > 0)
    rows[(*count)++] = n_between == 1 ? row - 1 : FL_PAIR_GAP;
  rows[(*count)++] = row;
}

/* The polluted rows before the focus leave room for the focus and for the polluted rows after it.
 * */
static guint
find_pollution (const FlPair *self, guint most, guint *rows)
{
  guint focus = MAX (self->sides[0].focus, 1) - 1;
  guint context = most >= 4 * FOCUS_CONTEXT ? FOCUS_CONTEXT : 0;
  guint n_later = 0;
  guint count = 0;

  for (guint row = focus + context + 1; row < self->rows->len; row++)
    n_later += g_array_index (self->rows, FlDiffRow, row).changed;

  for (guint row = 0; row < self->rows->len; row++)
    {
      guint room = most - 2 * context - 2;

      if (row + context >= focus && row <= focus + context)
        append_row (row, most, rows, &count);
      else if (g_array_index (self->rows, FlDiffRow, row).changed)
        append_row (row, row > focus ? most : room - MIN (2 * n_later, room / 2), rows, &count);
    }

  return count;
}

guint
fl_pair_find_excerpt (const FlPair *self, guint most, guint *rows)
{
  guint lead = self->sides[0].listing != NULL ? 0 : 1;
  const FlSide *side = &self->sides[lead];
  guint from, to, focus, first, end;

  if (side->listing == NULL || self->rows->len == 0)
    return 0;
  if (self->n_polluted > 0)
    return find_pollution (self, most, rows);

  fl_listing_find_excerpt (side->listing, side->focus, most, &from, &to);
  focus = fl_diff_find_row (self->rows, lead == 0, CLAMP (side->focus, from, to));
  first = fl_diff_find_row (self->rows, lead == 0, from);
  end = fl_diff_find_row (self->rows, lead == 0, to) + 1;

  while (end - first > most)
    {
      if (focus - first >= end - focus)
        first++;
      else
        end--;
    }
  for (guint row = first; row < end; row++)
    rows[row - first] = row;

  return end - first;
}
