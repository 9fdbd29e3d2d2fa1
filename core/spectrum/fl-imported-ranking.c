/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-imported-ranking.h"

#include <glib/gi18n.h>

#include "spectrum/fl-method-name.h"
#include "spectrum/fl-place-finder.h"

FlImportedRanking *
fl_imported_ranking_new (void)
{
  FlImportedRanking *self = g_new0 (FlImportedRanking, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (FlImportedScore));
  self->strings = g_string_chunk_new (4096);

  return self;
}

void
fl_imported_ranking_free (FlImportedRanking *self)
{
  g_array_unref (self->rows);
  g_string_chunk_free (self->strings);
  g_free (self);
}

void
fl_imported_ranking_add (FlImportedRanking *self, const FlImportedScore *score)
{
  FlImportedScore row = { g_string_chunk_insert_const (self->strings, score->file),
                          g_string_chunk_insert_const (self->strings, score->class_name),
                          g_string_chunk_insert_const (self->strings, score->method), score->line,
                          score->score };

  g_array_append_val (self->rows, row);
}

/* Returns the element of @row at @level, as "Class#method:line". */
static char *
dup_name (const FlImportedScore *row, FlLevel level)
{
  GString *name = g_string_new (*row->class_name != '\0' ? row->class_name : row->file);

  if (*row->method != '\0' && level <= FL_LEVEL_METHOD)
    g_string_append_printf (name, "#%s", row->method);
  if (row->line > 0
      && (level == FL_LEVEL_LINE || (level == FL_LEVEL_METHOD && *row->method == '\0')))
    g_string_append_printf (name, ":%u", row->line);

  return g_string_free (name, FALSE);
}

/* A row for a smaller part of the program wins over one for a larger part that holds it. */
static gboolean
overrides (const FlImportedScore *row, const FlImportedScore *other)
{
  if (other == NULL || fl_place_get_level (row) < fl_place_get_level (other))
    return TRUE;

  return fl_place_get_level (row) == fl_place_get_level (other) && row->score > other->score;
}

static gboolean
is_skipped_rank (const FlImportedScore *row)
{
  return g_str_has_prefix (row->file, FL_SKIPPED_RANK);
}

/* @unmatched has the best row of each name that matches nothing. */
static void
note_unmatched (GHashTable *unmatched, const FlImportedScore *row, FlElements *elements)
{
  char *name = dup_name (row, fl_elements_get_level (elements));
  const FlImportedScore *other = g_hash_table_lookup (unmatched, name);

  if ((other == NULL || row->score > other->score)
      && (*row->file == '\0' || is_skipped_rank (row)
          || fl_counting_admits (fl_elements_get_counting (elements), row->file)))
    g_hash_table_insert (unmatched, name, (gpointer) row);
  else
    g_free (name);
}

static void
add_unmatched (FlScores *scores, GHashTable *unmatched, const char *owner)
{
  const FlImportedScore *best = NULL;
  g_autofree char *example = NULL;
  GHashTableIter iter;
  gpointer value;
  guint n_names = 0;

  for (g_hash_table_iter_init (&iter, unmatched); g_hash_table_iter_next (&iter, NULL, &value);)
    {
      const FlImportedScore *row = value;

      g_array_append_val (scores->unmatched, row->score);
      if (is_skipped_rank (row))
        continue;

      n_names++;
      if (best == NULL || row->score > best->score || (row->score == best->score && row < best))
        best = row;
    }
  if (best == NULL)
    return;

  example = dup_name (best, fl_elements_get_level (scores->elements));
  scores->warning = g_strdup_printf (
      ngettext ("%s: %u name matches nothing in this version, and keeps its place: %s.",
                "%s: %u names match nothing in this version, and keep their places. The first is "
                "%s.",
                n_names),
      owner, n_names, example);
}

/* A tool that reads source takes a lambda or an anonymous class to be part of the method around it.
 * So one that no row names has that method's row, and takes no place of its own. */
static void
add_anonymous_scopes (FlScores *scores, FlPlaceFinder *finder, const FlImportedScore **row_of)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (scores->elements);
  guint scope = G_MAXUINT;
  guint host = G_MAXUINT;

  for (guint column = 0; column < fl_spectrum_get_n_probes (spectrum); column++)
    {
      guint owner = fl_elements_get_owner (scores->elements, column);

      if (fl_spectrum_get_probe (spectrum, column)->scope != scope)
        {
          scope = fl_spectrum_get_probe (spectrum, column)->scope;
          host = fl_scope_is_anonymous (fl_spectrum_get_scope (spectrum, scope))
                     ? fl_place_finder_find_host (finder, scope)
                     : G_MAXUINT;
        }
      if (host == G_MAXUINT || owner == FL_NO_ELEMENT || row_of[column] != NULL
          || row_of[host] == NULL || fl_place_get_level (row_of[host]) != FL_LEVEL_METHOD)
        continue;

      row_of[column] = row_of[host];
      if (fl_elements_get_level (scores->elements) != FL_LEVEL_LINE)
        scores->hosts[owner] = fl_elements_get_owner (scores->elements, host);
    }
}

FlScores *
fl_imported_ranking_score (FlImportedRanking *self, FlElements *elements, const char *owner)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (elements);
  FlLevel level = fl_elements_get_level (elements);
  g_autoptr (FlPlaceFinder) finder = fl_place_finder_new (spectrum);
  g_autoptr (GHashTable) unmatched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree const FlImportedScore **row_of = g_new0 (const FlImportedScore *,
                                                      fl_spectrum_get_n_probes (spectrum) + 1);
  FlScores *scores = fl_scores_new (elements);

  scores->is_coarse = self->rows->len > 0
                      && (level != FL_LEVEL_LINE || fl_spectrum_has_lines (spectrum));
  for (guint i = 0; i < self->rows->len; i++)
    {
      const FlImportedScore *row = &g_array_index (self->rows, FlImportedScore, i);
      GArray *columns = fl_place_finder_find (finder, row, level);

      scores->is_coarse &= fl_place_get_level (row) > level;
      if (columns->len == 0)
        note_unmatched (unmatched, row, elements);
      for (guint j = 0; j < columns->len; j++)
        if (overrides (row, row_of[g_array_index (columns, guint, j)]))
          row_of[g_array_index (columns, guint, j)] = row;
    }
  add_anonymous_scopes (scores, finder, row_of);

  for (guint column = 0; column < fl_spectrum_get_n_probes (spectrum); column++)
    {
      const FlImportedScore *row = row_of[column];
      g_autofree char *name = row != NULL ? dup_name (row, FL_LEVEL_LINE) : NULL;
      g_autofree char *reason = NULL;

      if (row == NULL)
        continue;

      /* Translators: the first %s is a technique, and the second a method or a line. */
      reason = g_strdup_printf (_ ("%s lists %s in row %u of %u."), owner, name,
                                (guint) (row - (FlImportedScore *) self->rows->data) + 1,
                                self->rows->len);
      fl_scores_raise (scores, fl_elements_get_owner (elements, column), row->score, reason);
    }
  add_unmatched (scores, unmatched, owner);

  return scores;
}
