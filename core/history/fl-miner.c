#include "history/fl-miner.h"

#include "base/fl-error.h"
#include "history/fl-lineage.h"

struct _FlMiner
{
  FlRepository *repository;
  FlArchive *archive;
};

/* What a commit did to the method. */
typedef struct
{
  FlNode *commit;
  FlEventKind kind;
  FlPlace place;
  const char *before;
  guint depth;
} Change;

/* A commit to look at. Past the commit that seems to create the method, the walk goes on without
 * it, in case it was there once before; @place is then where it would be. */
typedef struct
{
  FlNode *commit;
  FlPlace place;
  gboolean absent;
  guint depth;    /* steps from the tip, which put commits of one second in order */
  guint comeback; /* if absent, the change that would then be its return */
} Visit;

typedef struct
{
  FlMiner *miner;
  FlNode *tip;
  GArray *pending;
  GHashTable *seen;
  GArray *changes;
  gboolean cut;
  FlNode *vbuggy;
  const char *in_vbuggy;
} Walk;

FlMiner *
fl_miner_new (FlRepository *repository)
{
  FlMiner *self = g_new0 (FlMiner, 1);

  self->repository = repository;
  self->archive = fl_archive_new (repository);

  return self;
}

void
fl_miner_free (FlMiner *self)
{
  fl_archive_free (self->archive);
  g_free (self);
}

static guint
hash_visit (gconstpointer key)
{
  return fl_git_id_hash (&((const Visit *) key)->commit->id);
}

static gboolean
is_same_place (const FlPlace *a, const FlPlace *b)
{
  return a->path == b->path && a->unit->container == b->unit->container
         && a->unit->name == b->unit->name;
}

static gboolean
visits_equal (gconstpointer a, gconstpointer b)
{
  const Visit *one = a;
  const Visit *other = b;

  return one->commit == other->commit && one->absent == other->absent
         && is_same_place (&one->place, &other->place)
         && one->place.unit->signature == other->place.unit->signature;
}

static void
plan_visit (Walk *walk, Visit visit)
{
  if (!g_hash_table_contains (walk->seen, &visit))
    {
      g_hash_table_add (walk->seen, g_memdup2 (&visit, sizeof visit));
      g_array_append_val (walk->pending, visit);
    }
}

static void
record (Walk *walk, const Visit *visit, FlEventKind kind, const char *before)
{
  Change change = { visit->commit, kind, visit->place, before, visit->depth };

  g_array_append_val (walk->changes, change);
}

static void
visit_absence (Walk *walk, const Visit *visit)
{
  FlArchive *archive = walk->miner->archive;

  for (guint i = 0; i < visit->commit->n_parents; i++)
    {
      FlStep step = { archive, walk->tip, visit->commit, visit->commit->parents[i] };
      FlPath *path = fl_lineage_find_file (&step, visit->place.path);
      const FlUnit *unit = fl_outline_find (fl_archive_get_outline (archive, step.parent, path),
                                            visit->place.unit);

      if (unit == NULL)
        plan_visit (walk, (Visit){ step.parent,
                                   { path, visit->place.unit },
                                   TRUE,
                                   visit->depth + 1,
                                   visit->comeback });
      else if (fl_lineage_is_plausible (unit, visit->place.unit))
        {
          g_array_index (walk->changes, Change, visit->comeback).before = unit->text;
          plan_visit (walk, (Visit){ step.parent, { path, unit }, FALSE, visit->depth + 1 });
        }
    }
}

/* A merge takes the method from one parent, and the others usually lack it because they branched
 * off before it was written. Those are not searched for a method that it might have come from. */
static gboolean
is_inherited_whole (Walk *walk, const Visit *visit)
{
  for (guint i = 0; visit->commit->n_parents > 1 && i < visit->commit->n_parents; i++)
    {
      const FlUnit *unit = fl_outline_find (fl_archive_get_outline (walk->miner->archive,
                                                                    visit->commit->parents[i],
                                                                    visit->place.path),
                                            visit->place.unit);

      if (unit != NULL && unit->text == visit->place.unit->text)
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_in_place (const FlStep *step, const FlPlace *place, FlPlace *earlier)
{
  earlier->path = fl_lineage_find_file (step, place->path);
  earlier->unit = fl_outline_find (
      fl_archive_get_outline (step->archive, step->parent, earlier->path), place->unit);

  return earlier->unit != NULL;
}

static void
visit_method (Walk *walk, const Visit *visit)
{
  const FlUnit *unit = visit->place.unit;
  gboolean inherited = is_inherited_whole (walk, visit);
  const char *before = NULL;
  gboolean unchanged = FALSE;
  gboolean moved = FALSE;

  if (visit->commit == walk->vbuggy)
    walk->in_vbuggy = unit->text;

  for (guint i = 0; i < visit->commit->n_parents; i++)
    {
      FlStep step = { walk->miner->archive, walk->tip, visit->commit, visit->commit->parents[i] };
      FlPlace earlier;

      if (!(inherited ? find_in_place : fl_lineage_find_method) (&step, &visit->place, &earlier))
        continue;

      plan_visit (walk, (Visit){ step.parent, earlier, FALSE, visit->depth + 1 });
      before = before != NULL ? before : earlier.unit->text;
      if (is_same_place (&earlier, &visit->place))
        unchanged |= earlier.unit->text == unit->text;
      else
        moved |= fl_units_are_same_code (earlier.unit, unit);
    }

  if (before == NULL)
    {
      walk->cut |= visit->commit->cut;
      record (walk, visit, FL_EVENT_CREATED, "");
      for (guint i = 0; i < visit->commit->n_parents; i++)
        {
          FlStep step = { walk->miner->archive, walk->tip, visit->commit,
                          visit->commit->parents[i] };

          plan_visit (walk, (Visit){ step.parent,
                                     { fl_lineage_find_file (&step, visit->place.path), unit },
                                     TRUE,
                                     visit->depth + 1,
                                     walk->changes->len - 1 });
        }
    }
  else if (!unchanged && !moved)
    record (walk, visit, FL_EVENT_MODIFIED, before);
  else if (!unchanged && visit->commit->n_parents == 1)
    record (walk, visit, FL_EVENT_MOVED, before);
}

static gboolean
run_walk (Walk *walk, GCancellable *cancellable, GError **error)
{
  while (walk->pending->len > 0)
    {
      Visit visit = g_array_index (walk->pending, Visit, walk->pending->len - 1);

      g_array_set_size (walk->pending, walk->pending->len - 1);
      for (guint i = 0; i < visit.commit->n_parents; i++)
        if (!fl_repository_load_node (walk->miner->repository, visit.commit->parents[i], error))
          return FALSE;

      (visit.absent ? visit_absence : visit_method) (walk, &visit);
      if (!fl_archive_check (walk->miner->archive, error)
          || g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }

  return TRUE;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  guint one = ((const Change *) a)->depth;
  guint other = ((const Change *) b)->depth;

  return (one < other) - (one > other);
}

/* A change that is picked onto another branch is one change, made when it was first made. */
static void
drop_repeats (FlHistory *history)
{
  for (guint i = history->events->len; i-- > 1;)
    {
      const FlEvent *event = fl_history_get (history, i);
      const FlEvent *previous = fl_history_get (history, i - 1);

      if (event->kind != FL_EVENT_MOVED && !fl_event_is_restoration (event)
          && g_str_equal (event->text, previous->text)
          && g_str_equal (event->before, previous->before))
        g_ptr_array_remove_index (history->events, i);
    }
}

static gboolean
fill_history (Walk *walk, FlHistory *history, GError **error)
{
  g_array_sort (walk->changes, compare_depths);
  for (guint i = 0; i < walk->changes->len; i++)
    {
      const Change *change = &g_array_index (walk->changes, Change, i);
      FlCommit *commit = fl_repository_describe (walk->miner->repository, change->commit, error);
      FlEvent *event;

      if (commit == NULL)
        return FALSE;

      event = fl_history_add (history, change->kind, commit);
      event->path = g_strdup (fl_path_get_text (change->place.path));
      event->line = change->place.unit->line;
      event->text = g_strdup (change->place.unit->text);
      event->before = g_strdup (change->before);
    }

  history->cut = walk->cut;
  history->in_vbuggy = g_strdup (walk->in_vbuggy);
  fl_history_sort (history);
  drop_repeats (history);

  return TRUE;
}

gboolean
fl_miner_check_test (FlMiner *self, const char *id, const char *test, GError **error)
{
  FlNode *tip = fl_repository_get_node (self->repository, id, error);
  g_autofree char *doubt = NULL;
  FlPlace place;

  return tip != NULL && fl_locate_test (self->archive, tip, test, &place, &doubt, error);
}

FlHistory *
fl_miner_trace (FlMiner *self,
                const char *fix,
                const char *vbuggy,
                const char *test,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (FlHistory) history = fl_history_new (test);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_visit, visits_equal, g_free, NULL);
  g_autoptr (GError) absence = NULL;
  Walk walk = { self, fl_repository_get_node (self->repository, fix, error), pending, seen,
                changes };
  FlPlace place;

  if (walk.tip == NULL
      || (vbuggy != NULL
          && (walk.vbuggy = fl_repository_get_node (self->repository, vbuggy, error)) == NULL))
    return NULL;

  if (fl_locate_test (self->archive, walk.tip, test, &place, &history->remark, &absence))
    {
      history->in_fix = g_strdup (place.unit->text);
      plan_visit (&walk, (Visit){ walk.tip, place });
      if (!run_walk (&walk, cancellable, error) || !fill_history (&walk, history, error))
        return NULL;
    }
  else if (g_error_matches (absence, FL_ERROR, FL_ERROR_NOT_FOUND))
    history->remark = g_strdup (absence->message);
  else
    {
      g_propagate_error (error, g_steal_pointer (&absence));
      return NULL;
    }

  return g_steal_pointer (&history);
}
