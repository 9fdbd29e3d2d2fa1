/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-miner.h"

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "git/fl-main-line.h"
#include "history/fl-lineage.h"
#include "history/fl-support-tracer.h"
#include "history/fl-touched-tests.h"

struct _FlMiner
{
  FlRepository *repository;
  FlSourceFinder *finders[FL_N_TRACED_SYNTAXES]; /* each with an archive of its own */
  FlCommitNode *fix;                             /* the last that was traced from */
  FlMainLine *line;                              /* its main line */
};

/* What a commit did to the method. */
typedef struct
{
  FlCommitNode *commit;
  FlEventKind kind;
  FlLocation at;
  const char *before;
  guint depth;
  GPtrArray *edits; /* if it was done to the method's support */
} Change;

/* A commit to look at. Beyond the commit that seems to create the method, the walk goes on in case
 * the method existed once before. Then @absent is set, and @at is where the method would be. */
typedef struct
{
  FlCommitNode *commit;
  FlLocation at;
  gboolean absent;
  guint depth;       /* steps from the tip, which put commits of one second in order */
  guint restoration; /* if absent, the change that would then restore it */
  guint other;       /* an earlier visit to this commit, counted from 1; or 0 */
} Visit;

typedef struct
{
  FlMiner *miner;
  FlCommitNode *tip;
  FlFileCache *cache;
  GArray *visits;
  GArray *pending; /* the indexes of those that are still to be made */
  GArray *latest;  /* by a commit's number, the last visit to it, counted from 1; or 0 */
  GArray *changes;
  GArray *parents; /* the FlTestVersion of the test in those of the commit that is being visited */
  gboolean cut;
  FlCommitNode *vbuggy;
  gboolean met_vbuggy;
  const char *in_vbuggy;
  FlTime reported;
  FlSupportTracer *tracer;

  /* The merges that left the main line's method as it was, and those that left its support so. What
   * their branches did to it had come by another way, or was discarded. */
  GHashTable *same_method;
  GHashTable *same_support;
} Walk;

FlMiner *
fl_miner_new (FlRepository *repository)
{
  FlMiner *self = g_new0 (FlMiner, 1);

  self->repository = repository;
  for (FlSyntax syntax = 0; syntax < FL_N_TRACED_SYNTAXES; syntax++)
    self->finders[syntax] = fl_source_finder_new (repository, syntax);

  return self;
}

void
fl_miner_free (FlMiner *self)
{
  for (FlSyntax syntax = 0; syntax < FL_N_TRACED_SYNTAXES; syntax++)
    fl_source_finder_free (self->finders[syntax]);
  g_clear_pointer (&self->line, fl_main_line_unref);
  g_free (self);
}

static gboolean
is_same_place (const FlUnitRef *a, const FlUnitRef *b)
{
  return a->path == b->path && a->unit->container == b->unit->container
         && a->unit->name == b->unit->name;
}

static gboolean
seek_the_same (const Visit *one, const Visit *other)
{
  return one->absent == other->absent && is_same_place (&one->at.place, &other->at.place)
         && one->at.place.unit->signature == other->at.place.unit->signature;
}

/* Each test visits most commits, so this is done without hashing or allocating. */
static void
plan_visit (Walk *walk, Visit visit)
{
  guint *latest;

  if (visit.commit->number >= walk->latest->len)
    g_array_set_size (walk->latest, 2 * visit.commit->number + 1);
  latest = &g_array_index (walk->latest, guint, visit.commit->number);

  for (guint n = *latest; n > 0; n = g_array_index (walk->visits, Visit, n - 1).other)
    if (seek_the_same (&g_array_index (walk->visits, Visit, n - 1), &visit))
      return;

  visit.other = *latest;
  g_array_append_val (walk->pending, walk->visits->len);
  *latest = g_array_append_val (walk->visits, visit)->len;
}

static void
record (Walk *walk, const Visit *visit, FlEventKind kind, const char *before)
{
  Change change = { visit->commit, kind, visit->at, before, visit->depth };

  g_array_append_val (walk->changes, change);
}

/* The next visit, in which the method is at @place. The class that inherits it is followed too. */
static Visit
step_back (const FlHistoryStep *step, const Visit *visit, FlUnitRef place, gboolean absent)
{
  Visit next = { step->parent, visit->at, absent, visit->depth + 1, visit->restoration };

  next.at.place = place;
  if (visit->at.host_path != NULL)
    next.at.host_path = fl_lineage_find_class_file (step, visit->at.host_path);

  /* A Java class is named as its file is. */
  if (place.unit->syntax == FL_SYNTAX_JAVA && next.at.host_path != visit->at.host_path
      && strchr (next.at.host, '.') == NULL)
    {
      const char *file = next.at.host_path->name;

      next.at.host = fl_pool_add_part (fl_file_cache_get_pool (step->cache), file,
                                       strcspn (file, "."));
    }

  return next;
}

static gboolean
arrived_since_report (Walk *walk, FlCommitNode *commit)
{
  return walk->reported != FL_TIME_NONE
         && fl_main_line_get_arrival (walk->miner->line, commit) >= walk->reported;
}

/* @earlier holds the FlTestVersion of the test in each commit that @now follows on. */
static void
trace_support (Walk *walk, const FlTestVersion *now, guint depth, GArray *earlier)
{
  Change change = { now->commit, FL_EVENT_SUPPORT_CHANGED, .depth = depth };

  if (walk->reported == FL_TIME_NONE
      || (now->commit != walk->tip && !arrived_since_report (walk, now->commit)))
    return;

  change.edits = fl_support_tracer_compare (walk->tracer, now, earlier);
  if (change.edits->len > 0)
    g_array_append_val (walk->changes, change);
  else
    g_ptr_array_unref (change.edits);
}

static void
record_restoration (Walk *walk, guint index, const Visit *last)
{
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (FlTestVersion));
  Change *restoration = &g_array_index (walk->changes, Change, index);
  gboolean is_first = *restoration->before == '\0';

  restoration->before = last->at.place.unit->text;
  g_array_append_vals (earlier, &(FlTestVersion){ last->commit, last->at }, 1);
  if (is_first)
    trace_support (walk, &(FlTestVersion){ restoration->commit, restoration->at },
                   restoration->depth, earlier);
}

static void
visit_absence (Walk *walk, const Visit *visit)
{
  FlFileCache *cache = walk->cache;
  const FlUnit *sought = visit->at.place.unit;

  for (guint i = 0; i < visit->commit->n_parents; i++)
    {
      FlHistoryStep step = { cache, walk->tip, visit->commit, visit->commit->parents[i] };
      FlRepoPath *path = fl_lineage_find_file (&step, visit->at.place.path);
      const FlUnit *unit = fl_outline_find (fl_file_cache_get_outline (cache, step.parent, path),
                                            sought);
      Visit next = step_back (&step, visit, (FlUnitRef){ path, unit != NULL ? unit : sought },
                              unit == NULL);

      if (unit != NULL && !fl_lineage_is_plausible (unit, sought))
        continue;
      if (unit != NULL)
        record_restoration (walk, visit->restoration, &next);
      plan_visit (walk, next);
    }
}

/* A merge takes the method from one parent, and the others usually lack it because they branched
 * off before it was written. Those are not searched for a method that it might have come from. */
static gboolean
is_inherited_whole (Walk *walk, const Visit *visit)
{
  for (guint i = 0; visit->commit->n_parents > 1 && i < visit->commit->n_parents; i++)
    {
      const FlUnit *unit = fl_outline_find (
          fl_file_cache_get_outline (walk->cache, visit->commit->parents[i], visit->at.place.path),
          visit->at.place.unit);

      if (unit != NULL && unit->text == visit->at.place.unit->text)
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_in_place (const FlHistoryStep *step, const FlUnitRef *place, FlUnitRef *earlier)
{
  earlier->path = fl_lineage_find_file (step, place->path);
  earlier->unit = fl_outline_find (
      fl_file_cache_get_outline (step->cache, step->parent, earlier->path), place->unit);

  return earlier->unit != NULL;
}

static void
record_creation (Walk *walk, const Visit *visit)
{
  walk->cut |= visit->commit->cut;
  record (walk, visit, FL_EVENT_CREATED, "");

  for (guint i = 0; i < visit->commit->n_parents; i++)
    {
      FlHistoryStep step = { walk->cache, walk->tip, visit->commit, visit->commit->parents[i] };
      Visit next = step_back (
          &step, visit,
          (FlUnitRef){ fl_lineage_find_file (&step, visit->at.place.path), visit->at.place.unit },
          TRUE);

      next.restoration = walk->changes->len - 1;
      plan_visit (walk, next);
    }
}

/* Notes what a merge leaves as it was in @before, the test in the merge's main parent. */
static void
compare_with_main_line (Walk *walk, const FlTestVersion *merge, const FlTestVersion *before)
{
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (FlTestVersion));
  g_autoptr (GPtrArray) edits = NULL;

  if (before->location.place.unit->text == merge->location.place.unit->text
      && is_same_place (&before->location.place, &merge->location.place))
    g_hash_table_add (walk->same_method, merge->commit);

  if (!arrived_since_report (walk, merge->commit))
    return;

  edits = fl_support_tracer_compare (walk->tracer, merge, g_array_append_vals (earlier, before, 1));
  if (edits->len == 0)
    g_hash_table_add (walk->same_support, merge->commit);
}

static void
visit_method (Walk *walk, const Visit *visit)
{
  const FlUnitRef *place = &visit->at.place;
  gboolean inherited = is_inherited_whole (walk, visit);
  const char *before = NULL;
  gboolean unchanged = FALSE;
  gboolean moved = FALSE;

  if (visit->commit == walk->vbuggy)
    walk->in_vbuggy = place->unit->text;

  g_array_set_size (walk->parents, 0);
  for (guint i = 0; i < visit->commit->n_parents; i++)
    {
      FlHistoryStep step = { walk->cache, walk->tip, visit->commit, visit->commit->parents[i] };
      FlUnitRef earlier;
      Visit next;

      if (!(inherited ? find_in_place : fl_lineage_find_method) (&step, place, &earlier))
        continue;

      next = step_back (&step, visit, earlier, FALSE);
      plan_visit (walk, next);
      g_array_append_vals (walk->parents, &(FlTestVersion){ next.commit, next.at }, 1);
      if (visit->commit->n_parents > 1 && step.parent == visit->commit->main_parent)
        compare_with_main_line (walk, &(FlTestVersion){ visit->commit, visit->at },
                                &(FlTestVersion){ next.commit, next.at });

      before = before != NULL ? before : earlier.unit->text;
      if (is_same_place (&earlier, place))
        unchanged |= earlier.unit->text == place->unit->text
                     || fl_file_cache_is_recoded (walk->cache, step.parent, step.commit,
                                                  place->path);
      else
        moved |= fl_units_are_same_code (earlier.unit, place->unit);
    }

  if (before == NULL)
    record_creation (walk, visit);
  else if (!unchanged && !moved)
    record (walk, visit, FL_EVENT_MODIFIED, before);
  else if (!unchanged && visit->commit->n_parents == 1)
    record (walk, visit, FL_EVENT_MOVED, before);

  if (before != NULL)
    trace_support (walk, &(FlTestVersion){ visit->commit, visit->at }, visit->depth, walk->parents);
}

static gboolean
run_walk (Walk *walk, GCancellable *cancellable, GError **error)
{
  while (walk->pending->len > 0)
    {
      guint index = g_array_index (walk->pending, guint, walk->pending->len - 1);
      Visit visit = g_array_index (walk->visits, Visit, index);

      g_array_set_size (walk->pending, walk->pending->len - 1);
      for (guint i = 0; i < visit.commit->n_parents; i++)
        if (!fl_repository_load_node (walk->miner->repository, visit.commit->parents[i], error))
          return FALSE;

      walk->met_vbuggy |= visit.commit == walk->vbuggy;
      (visit.absent ? visit_absence : visit_method) (walk, &visit);
      if (!fl_file_cache_check (walk->cache, error)
          || g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }

  return TRUE;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const Change *) b)->depth, ((const Change *) a)->depth);
}

/* A change that is picked onto another branch is one change. It was made when it was first made,
 * and arrived when it first arrived. */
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
        {
          if (event->commit->arrived != FL_TIME_NONE
              && (previous->commit->arrived == FL_TIME_NONE
                  || event->commit->arrived < previous->commit->arrived))
            previous->commit->arrived = event->commit->arrived;
          g_ptr_array_remove_index (history->events, i);
        }
    }
}

/* Returns FL_TIME_NONE for a change on a branch whose merge did not bring it to the main line. */
static FlTime
find_arrival (Walk *walk, const Change *change)
{
  FlCommitNode *landing = fl_main_line_get_landing (walk->miner->line, change->commit);
  GHashTable *without_effect = change->kind == FL_EVENT_SUPPORT_CHANGED ? walk->same_support
                                                                        : walk->same_method;

  return g_hash_table_contains (without_effect, landing)
             ? FL_TIME_NONE
             : fl_main_line_get_arrival (walk->miner->line, change->commit);
}

static gboolean
fill_history (Walk *walk, FlHistory *history, GError **error)
{
  g_array_sort (walk->changes, compare_depths);
  for (guint i = 0; i < walk->changes->len; i++)
    {
      Change *change = &g_array_index (walk->changes, Change, i);
      FlCommit *commit = fl_repository_describe (walk->miner->repository, change->commit, error);
      FlEvent *event;

      if (commit == NULL)
        return FALSE;

      commit->arrived = find_arrival (walk, change);
      event = fl_history_add (history, change->kind, commit);
      if (change->edits != NULL)
        {
          g_ptr_array_extend_and_steal (event->edits, g_steal_pointer (&change->edits));
          continue;
        }

      event->path = g_strdup (change->at.place.path->text);
      event->line = change->at.place.unit->line;
      event->text = g_strdup (change->at.place.unit->text);
      event->before = g_strdup (change->before);
    }

  history->cut = walk->cut;
  history->support_since = walk->reported;
  history->in_vbuggy = g_strdup (walk->in_vbuggy);
  fl_history_sort (history);
  drop_repeats (history);

  return TRUE;
}

static FlCommitNode *
load_tip (FlMiner *self, const char *id, GError **error)
{
  FlCommitNode *tip = fl_repository_get_node (self->repository, id, error);

  if (tip == NULL
      || (tip->n_parents > 0
          && !fl_repository_load_node (self->repository, tip->parents[0], error)))
    return NULL;

  return tip;
}

gboolean
fl_miner_check_test (FlMiner *self, const char *id, const char *test, GError **error)
{
  g_autofree char *doubt = NULL;
  FlCommitNode *tip = load_tip (self, id, error);
  FlLocation location;

  return tip != NULL && fl_locate_test (self->finders, tip, test, &location, &doubt, error);
}

GStrv
fl_miner_list_touched_tests (FlMiner *self, const char *id, GError **error)
{
  FlCommitNode *tip = load_tip (self, id, error);

  return tip != NULL ? fl_list_touched_tests (self->finders, tip, error) : NULL;
}

static void
clear_change (gpointer change)
{
  g_clear_pointer (&((Change *) change)->edits, g_ptr_array_unref);
}

/* The walk meets only the ancestors of the fix, and a vBuggy that is none is searched by name. */
static char *
dup_test_at (FlMiner *self, FlCommitNode *commit, const char *test)
{
  g_autofree char *doubt = NULL;
  FlLocation location;

  return fl_locate_test (self->finders, commit, test, &location, &doubt, NULL)
             ? g_strdup (location.place.unit->text)
             : NULL;
}

static gboolean
walk_history (Walk walk,
              const FlLocation *location,
              FlHistory *history,
              GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) latest = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (FlTestVersion));
  g_autoptr (GHashTable) same_method = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) same_support = g_hash_table_new (NULL, NULL);
  FlSourceFinder *finder = walk.miner->finders[location->place.unit->syntax];
  g_autoptr (FlSupportTracer) tracer = fl_support_tracer_new (finder);

  walk.cache = fl_source_finder_get_cache (finder);
  walk.visits = visits;
  walk.pending = pending;
  walk.latest = latest;
  walk.changes = changes;
  walk.parents = parents;
  walk.tracer = tracer;
  walk.same_method = same_method;
  walk.same_support = same_support;
  g_array_set_clear_func (changes, clear_change);
  history->in_fix = g_strdup (location->place.unit->text);
  plan_visit (&walk, (Visit){ walk.tip, *location });

  if (!run_walk (&walk, cancellable, error) || !fill_history (&walk, history, error))
    return FALSE;

  if (walk.vbuggy != NULL && !walk.met_vbuggy)
    history->in_vbuggy = dup_test_at (walk.miner, walk.vbuggy, history->test);

  return TRUE;
}

static gboolean
find_main_line (FlMiner *self, FlCommitNode *fix, GError **error)
{
  if (self->line == NULL || self->fix != fix)
    {
      g_clear_pointer (&self->line, fl_main_line_unref);
      self->fix = fix;
      self->line = fl_main_line_find (self->repository, fix, error);
    }

  return self->line != NULL;
}

FlHistory *
fl_miner_trace (FlMiner *self,
                const FlTraceRange *range,
                const char *test,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (FlHistory) history = fl_history_new (test);
  g_autoptr (GError) absence = NULL;
  Walk walk = { self, load_tip (self, range->fix, error), .reported = range->reported };
  FlLocation location;

  if (walk.tip == NULL || !find_main_line (self, walk.tip, error)
      || (range->vbuggy != NULL && (walk.vbuggy = load_tip (self, range->vbuggy, error)) == NULL))
    return NULL;

  if (fl_locate_test (self->finders, walk.tip, test, &location, &history->remark, &absence))
    return walk_history (walk, &location, history, cancellable, error) ? g_steal_pointer (&history)
                                                                       : NULL;

  if (!g_error_matches (absence, FL_ERROR, FL_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&absence));
      return NULL;
    }

  history->remark = g_strdup (absence->message);

  return g_steal_pointer (&history);
}
