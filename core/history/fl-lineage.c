#include "history/fl-lineage.h"

#include "base/fl-file.h"

/* The less two methods have in common otherwise, the more of their text they must share. */
#define SIMILARITY_WITH_SAME_NAME 0.5
#define SIMILARITY_WITHIN_FILE 0.7
#define SIMILARITY_ANYWHERE 0.9

/* A script's suites often hold the same test, so their names decide what its text does not. */
#define WEIGHT_OF_KINSHIP 0.01
#define WEIGHT_OF_TITLE 0.5

typedef struct
{
  const FlStep *step;
  const FlPlace *place;
  FlOutline *before; /* the method's file in the parent, wherever it was then */
  FlPlace best;
  double best_score;
} Search;

static gboolean
have_same_name (FlPath *a, FlPath *b)
{
  return g_str_equal (fl_path_get_name (fl_path_get_text (a)),
                      fl_path_get_name (fl_path_get_text (b)));
}

gboolean
fl_lineage_is_plausible (const FlUnit *earlier, const FlUnit *later)
{
  return fl_units_get_similarity (earlier, later) >= SIMILARITY_WITH_SAME_NAME;
}

static gsize
count_common_end (FlPath *a, FlPath *b)
{
  const char *one = fl_path_get_text (a);
  const char *other = fl_path_get_text (b);
  gsize i = strlen (one);
  gsize j = strlen (other);
  gsize count = 0;

  while (i > 0 && j > 0 && one[--i] == other[--j])
    count++;

  return count;
}

static guint
count_shared_methods (FlOutline *one, FlOutline *other)
{
  guint count = 0;

  for (guint i = 0; one != NULL && i < one->len; i++)
    count += fl_outline_find (other, fl_outline_get (one, i)) != NULL;

  return count;
}

FlPath *
fl_lineage_find_file (const FlStep *step, FlPath *path)
{
  FlPath *best = path;
  guint64 best_score = 0;
  GPtrArray *changed;

  if (fl_archive_has (step->archive, step->parent, path)
      || !fl_archive_has (step->archive, step->commit, path))
    return path;

  /* When a whole tree moves, files of one name are told apart by their methods, then by path. */
  changed = fl_archive_list (step->archive, step->parent, step->commit);
  for (guint i = 0; i < changed->len; i++)
    {
      FlPath *old = changed->pdata[i];
      guint64 shared, score;

      if (!have_same_name (old, path) || fl_archive_has (step->archive, step->commit, old))
        continue;

      shared = count_shared_methods (fl_archive_get_outline (step->archive, step->parent, old),
                                     fl_archive_get_outline (step->archive, step->commit, path));
      score = shared << 32 | count_common_end (old, path);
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
rate_as_heir (const FlUnit *gone, const FlUnit *heir)
{
  return fl_units_get_similarity (gone, heir) + fl_units_get_survival (gone, heir);
}

/* Of several new methods that resemble one that went, only the closest continues it. */
static gboolean
has_closer_heir (Search *self, const FlUnit *gone)
{
  double own = rate_as_heir (gone, self->place->unit);
  FlOutline *after = fl_archive_get_outline (self->step->archive, self->step->commit,
                                             self->place->path);

  for (guint i = 0; i < after->len; i++)
    {
      const FlUnit *rival = fl_outline_get (after, i);

      if (rival != self->place->unit && fl_outline_find (self->before, rival) == NULL
          && (rival->name == gone->name
              || (fl_units_are_same_code (rival, gone)
                  && !fl_units_are_same_code (self->place->unit, gone))
              || rate_as_heir (gone, rival) > own))
        return TRUE;
    }

  return FALSE;
}

static double
rate_as_script_heir (const FlUnit *gone, const FlUnit *heir)
{
  return (fl_units_differ (gone, heir) ? 0 : 2) + rate_as_heir (gone, heir)
         + (gone->name == heir->name ? WEIGHT_OF_TITLE : 0)
         + WEIGHT_OF_KINSHIP * fl_units_get_kinship (gone, heir);
}

/* The same in a script, where a name says less, since many tests can have it. */
static gboolean
has_closer_script_heir (Search *self, const FlUnit *gone)
{
  double own = rate_as_script_heir (gone, self->place->unit);
  FlOutline *after = fl_archive_get_outline (self->step->archive, self->step->commit,
                                             self->place->path);

  for (guint i = 0; i < after->len; i++)
    {
      const FlUnit *rival = fl_outline_get (after, i);

      if (rival != self->place->unit && fl_outline_find (self->before, rival) == NULL
          && rate_as_script_heir (gone, rival) > own)
        return TRUE;
    }

  return FALSE;
}

/* Weighs the methods of @old that @kept, a later state of that file, no longer has. */
static void
consider (Search *self, FlPath *old, FlOutline *kept, gboolean own_file)
{
  FlOutline *outline = fl_archive_get_outline (self->step->archive, self->step->parent, old);
  const FlUnit *unit = self->place->unit;
  GPtrArray *lost = outline != NULL ? fl_outline_list_lost (outline, kept) : NULL;

  for (guint i = 0; lost != NULL && i < lost->len; i++)
    {
      const FlUnit *gone = lost->pdata[i];
      gboolean same_name = gone->name == unit->name;
      gsize length = strlen (gone->text);
      double needed = same_name  ? SIMILARITY_WITH_SAME_NAME
                      : own_file ? SIMILARITY_WITHIN_FILE
                                 : SIMILARITY_ANYWHERE;
      double similarity, score;

      if (!same_name && (length > 2 * strlen (unit->text) || 2 * length < strlen (unit->text)))
        continue;

      /* Only its signature has changed, or only its name and whether it runs. */
      if (own_file
          && ((same_name && gone->container == unit->container)
              || fl_units_are_same_code (gone, unit) || !fl_units_differ (gone, unit)))
        needed = 0;

      similarity = fl_units_get_similarity (gone, unit);
      score = 1 + similarity + same_name + (needed == 0);
      if (fl_dialect_is_script (unit->dialect))
        score += WEIGHT_OF_KINSHIP * fl_units_get_kinship (gone, unit);
      if (similarity >= needed && score > self->best_score
          && (fl_dialect_is_script (unit->dialect) ? !has_closer_script_heir (self, gone)
                                                   : same_name || !has_closer_heir (self, gone)))
        {
          self->best = (FlPlace){ old, gone };
          self->best_score = score;
        }
    }
}

/* A class that is renamed takes its file with it, and most of its methods. */
static gboolean
is_renamed_file (const FlStep *step, FlPath *old, FlPath *path)
{
  FlOutline *before = fl_archive_get_outline (step->archive, step->parent, old);
  FlOutline *after = fl_archive_get_outline (step->archive, step->commit, path);
  guint shared = 0;

  if (after == NULL || before == NULL || fl_archive_has (step->archive, step->commit, old))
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

FlPath *
fl_lineage_find_class_file (const FlStep *step, FlPath *path)
{
  FlPath *former = fl_lineage_find_file (step, path);
  GPtrArray *changed;

  if (fl_archive_has (step->archive, step->parent, former)
      || !fl_archive_has (step->archive, step->commit, path))
    return former;

  changed = fl_archive_list (step->archive, step->parent, step->commit);
  for (guint i = 0; i < changed->len; i++)
    if (is_renamed_file (step, changed->pdata[i], path)
        || (have_same_name (changed->pdata[i], path)
            && !fl_archive_has (step->archive, step->commit, changed->pdata[i])))
      return changed->pdata[i];

  return path;
}

static void
search_changed_files (Search *self, FlPath *own)
{
  const FlStep *step = self->step;
  GPtrArray *changed = fl_archive_list (step->archive, step->parent, step->commit);

  for (guint i = 0; i < changed->len; i++)
    {
      FlPath *old = changed->pdata[i];
      /* Seen from the commit back to its parent, a file that was moved is where it went. */
      FlPath *now = fl_lineage_find_file (
          &(FlStep){ step->archive, step->tip, step->parent, step->commit }, old);

      if (old != own)
        consider (self, old, fl_archive_get_outline (step->archive, step->commit, now),
                  self->before == NULL && is_renamed_file (step, old, self->place->path));
    }
}

/* A file can be moved in two commits, of which the first copies it. Unlike that of a true copy,
 * its original is gone by the end. */
static void
search_originals (Search *self)
{
  const FlStep *step = self->step;
  GPtrArray *paths = fl_archive_list (step->archive, step->parent, NULL);

  for (guint i = 0; i < paths->len; i++)
    if (have_same_name (paths->pdata[i], self->place->path)
        && !fl_archive_has (step->archive, step->tip, paths->pdata[i]))
      {
        const FlUnit *twin = fl_outline_find (
            fl_archive_get_outline (step->archive, step->parent, paths->pdata[i]),
            self->place->unit);
        double similarity = twin != NULL ? fl_units_get_similarity (twin, self->place->unit) : 0;

        if (similarity >= SIMILARITY_ANYWHERE && similarity > self->best_score)
          {
            self->best = (FlPlace){ paths->pdata[i], twin };
            self->best_score = similarity;
          }
      }
}

gboolean
fl_lineage_find_method (const FlStep *step, const FlPlace *place, FlPlace *earlier)
{
  FlPath *own = fl_lineage_find_file (step, place->path);
  Search self = { step, place, fl_archive_get_outline (step->archive, step->parent, own) };

  self.best = (FlPlace){ own, fl_outline_find (self.before, place->unit) };
  if (self.best.unit == NULL)
    consider (&self, own, fl_archive_get_outline (step->archive, step->commit, place->path), TRUE);
  if (self.best.unit == NULL)
    search_changed_files (&self, own);
  if (self.best.unit == NULL && self.before == NULL)
    search_originals (&self);

  *earlier = self.best;
  return earlier->unit != NULL;
}
