/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-lineage.h"

#include "base/fl-file.h"
#include "base/fl-text.h"

/* The less two methods have in common otherwise, the more of their text they must share. */
#define SIMILARITY_WITH_SAME_NAME 0.5
#define SIMILARITY_WITHIN_FILE 0.7
#define SIMILARITY_ANYWHERE 0.9

/* A script's suites often hold the same test, so their names decide what its text does not. */
#define WEIGHT_OF_CONTAINER 0.01
#define WEIGHT_OF_TITLE 0.5

typedef struct
{
  const FlHistoryStep *step;
  const FlUnitRef *place;
  FlOutline *before; /* the method's file in the parent, wherever it was then */
  FlUnitRef best;
  double best_score;
} Search;

gboolean
fl_lineage_is_plausible (const FlUnit *earlier, const FlUnit *later)
{
  return fl_units_get_similarity (earlier, later) >= SIMILARITY_WITH_SAME_NAME;
}

static guint
count_shared_methods (FlOutline *one, FlOutline *other)
{
  guint count = 0;

  for (guint i = 0; one != NULL && i < one->len; i++)
    count += fl_outline_find (other, fl_outline_get (one, i)) != NULL;

  return count;
}

FlRepoPath *
fl_lineage_find_file (const FlHistoryStep *step, FlRepoPath *path)
{
  FlRepoPath *best = path;
  guint64 best_score = 0;
  GPtrArray *changed;

  if (fl_file_cache_has (step->cache, step->parent, path)
      || !fl_file_cache_has (step->cache, step->commit, path))
    return path;

  /* When a whole tree moves, files of one name are told apart by their methods, then by path. */
  changed = fl_file_cache_list (step->cache, step->parent, step->commit);
  for (guint i = 0; i < changed->len; i++)
    {
      FlRepoPath *old = changed->pdata[i];
      guint64 shared, score;

      if (!g_str_equal (old->name, path->name)
          || fl_file_cache_has (step->cache, step->commit, old))
        continue;

      shared = count_shared_methods (fl_file_cache_get_outline (step->cache, step->parent, old),
                                     fl_file_cache_get_outline (step->cache, step->commit, path));
      score = shared << 32 | fl_text_count_common_suffix (old->text, path->text);
      if (shared > 0 && score > best_score)
        {
          best = old;
          best_score = score;
        }
    }

  return best;
}

/* A test that is renamed often grows as well, so what is left of it counts beside their likeness.
 */
static double
rate_as_successor (const FlUnit *removed, const FlUnit *successor)
{
  return fl_units_get_similarity (removed, successor)
         + fl_units_get_containment (removed, successor);
}

static double
rate_as_script_successor (const FlUnit *removed, const FlUnit *successor)
{
  return (fl_units_differ (removed, successor) ? 0 : 2) + rate_as_successor (removed, successor)
         + (removed->name == successor->name ? WEIGHT_OF_TITLE : 0)
         + WEIGHT_OF_CONTAINER * fl_units_compare_containers (removed, successor);
}

/* Of several new methods that resemble a removed one, only the closest continues it. In a script a
 * name says less than in Java, since many tests can have the same one. */
static gboolean
has_closer_successor (Search *self, const FlUnit *removed)
{
  const FlUnit *unit = self->place->unit;
  gboolean is_script = fl_syntax_is_script (unit->syntax);
  double (*rate) (const FlUnit *, const FlUnit *) = is_script ? rate_as_script_successor
                                                              : rate_as_successor;
  double own = rate (removed, unit);
  FlOutline *after = fl_file_cache_get_outline (self->step->cache, self->step->commit,
                                                self->place->path);

  for (guint i = 0; i < after->len; i++)
    {
      const FlUnit *rival = fl_outline_get (after, i);

      if (rival == unit || fl_outline_find (self->before, rival) != NULL)
        continue;
      if (!is_script
          && (rival->name == removed->name
              || (fl_units_are_same_code (rival, removed)
                  && !fl_units_are_same_code (unit, removed))))
        return TRUE;
      if (rate (removed, rival) > own)
        return TRUE;
    }

  return FALSE;
}

/* Rates, as earlier versions of the method, those methods of the file @old that @kept lacks. @kept
 * is the later version of that file. */
static void
consider (Search *self, FlRepoPath *old, FlOutline *kept, gboolean own_file)
{
  FlOutline *outline = fl_file_cache_get_outline (self->step->cache, self->step->parent, old);
  const FlUnit *unit = self->place->unit;
  GPtrArray *lost = outline != NULL ? fl_outline_list_lost (outline, kept) : NULL;

  for (guint i = 0; lost != NULL && i < lost->len; i++)
    {
      const FlUnit *removed = lost->pdata[i];
      gboolean same_name = removed->name == unit->name;
      gsize length = strlen (removed->text);
      double needed = same_name  ? SIMILARITY_WITH_SAME_NAME
                      : own_file ? SIMILARITY_WITHIN_FILE
                                 : SIMILARITY_ANYWHERE;
      double similarity, score;

      if (!same_name && (length > 2 * strlen (unit->text) || 2 * length < strlen (unit->text)))
        continue;

      /* Only its signature has changed, or only its name and whether it runs. */
      if (own_file
          && ((same_name && removed->container == unit->container)
              || fl_units_are_same_code (removed, unit) || !fl_units_differ (removed, unit)))
        needed = 0;

      similarity = fl_units_get_similarity (removed, unit);
      score = 1 + similarity + same_name + (needed == 0);
      if (fl_syntax_is_script (unit->syntax))
        score += WEIGHT_OF_CONTAINER * fl_units_compare_containers (removed, unit);
      if (similarity >= needed && score > self->best_score
          && ((same_name && !fl_syntax_is_script (unit->syntax))
              || !has_closer_successor (self, removed)))
        {
          self->best = (FlUnitRef){ old, removed };
          self->best_score = score;
        }
    }
}

/* A class that is renamed takes its file with it, and most of its methods. */
static gboolean
is_renamed_file (const FlHistoryStep *step, FlRepoPath *old, FlRepoPath *path)
{
  FlOutline *before = fl_file_cache_get_outline (step->cache, step->parent, old);
  FlOutline *after = fl_file_cache_get_outline (step->cache, step->commit, path);
  guint shared = 0;

  if (after == NULL || before == NULL || fl_file_cache_has (step->cache, step->commit, old))
    return FALSE;

  for (guint i = 0; i < before->len; i++)
    for (guint j = 0; j < after->len; j++)
      if (fl_outline_get (before, i)->text == fl_outline_get (after, j)->text)
        {
          shared++;
          break;
        }

  return 2 * shared > before->len;
}

FlRepoPath *
fl_lineage_find_class_file (const FlHistoryStep *step, FlRepoPath *path)
{
  FlRepoPath *former = fl_lineage_find_file (step, path);
  GPtrArray *changed;

  if (fl_file_cache_has (step->cache, step->parent, former)
      || !fl_file_cache_has (step->cache, step->commit, path))
    return former;

  changed = fl_file_cache_list (step->cache, step->parent, step->commit);
  for (guint i = 0; i < changed->len; i++)
    if (is_renamed_file (step, changed->pdata[i], path)
        || (g_str_equal (fl_repo_paths_get (changed, i)->name, path->name)
            && !fl_file_cache_has (step->cache, step->commit, changed->pdata[i])))
      return changed->pdata[i];

  return path;
}

static void
search_changed_files (Search *self, FlRepoPath *own)
{
  const FlHistoryStep *step = self->step;
  GPtrArray *changed = fl_file_cache_list (step->cache, step->parent, step->commit);

  for (guint i = 0; i < changed->len; i++)
    {
      FlRepoPath *old = changed->pdata[i];
      /* Seen from the commit back to its parent, a file that was moved is where it went. */
      FlRepoPath *now = fl_lineage_find_file (
          &(FlHistoryStep){ step->cache, step->tip, step->parent, step->commit }, old);

      if (old != own)
        consider (self, old, fl_file_cache_get_outline (step->cache, step->commit, now),
                  self->before == NULL && is_renamed_file (step, old, self->place->path));
    }
}

/* A file can be moved in two commits, of which the first copies it. Unlike that of a true copy,
 * its original is gone by the end. */
static void
search_originals (Search *self)
{
  const FlHistoryStep *step = self->step;
  GPtrArray *paths = fl_file_cache_list (step->cache, step->parent, NULL);

  for (guint i = 0; i < paths->len; i++)
    if (g_str_equal (fl_repo_paths_get (paths, i)->name, self->place->path->name)
        && !fl_file_cache_has (step->cache, step->tip, paths->pdata[i]))
      {
        const FlUnit *twin = fl_outline_find (
            fl_file_cache_get_outline (step->cache, step->parent, paths->pdata[i]),
            self->place->unit);
        double similarity = twin != NULL ? fl_units_get_similarity (twin, self->place->unit) : 0;

        if (similarity >= SIMILARITY_ANYWHERE && similarity > self->best_score)
          {
            self->best = (FlUnitRef){ paths->pdata[i], twin };
            self->best_score = similarity;
          }
      }
}

gboolean
fl_lineage_find_method (const FlHistoryStep *step, const FlUnitRef *place, FlUnitRef *earlier)
{
  FlRepoPath *own = fl_lineage_find_file (step, place->path);
  Search self = { step, place, fl_file_cache_get_outline (step->cache, step->parent, own) };

  self.best = (FlUnitRef){ own, fl_outline_find (self.before, place->unit) };
  if (self.best.unit == NULL)
    consider (&self, own, fl_file_cache_get_outline (step->cache, step->commit, place->path), TRUE);
  if (self.best.unit == NULL)
    search_changed_files (&self, own);
  if (self.best.unit == NULL && self.before == NULL)
    search_originals (&self);

  *earlier = self.best;
  return earlier->unit != NULL;
}
