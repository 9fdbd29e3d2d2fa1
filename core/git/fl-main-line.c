/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-main-line.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "git/fl-repository-private.h"

/* A branch with more commits than this is taken to be a line of its own. */
#define MOST_COMMITS_IN_TOPIC 100

/* The key under which a repository caches the main line of its default branch. */
#define TRUNK "trunk"

struct _FlMainLine
{
  FlRepository *repository;
  GPtrArray *commits; /* FlCommitNode, the oldest first */
  GArray *arrivals;   /* the FlTime of each */

  /* By a node's number, the place of its landing among the commits, counted from 1. They are known
   * for the ancestors of the first n_explored commits, and 0 for all others. */
  GArray *landings;
  guint n_explored;
};

/* Commits that a program makes one after the other are at most this far apart. */
#define LONGEST_PAUSE_IN_BATCH (10 * FL_MINUTE)

/* The days of work that tell a rewritten history from a branch that was rebased and then landed. */
#define FEWEST_REWRITTEN_DAYS 3
#define SURELY_REWRITTEN_DAYS 20

/* A time is checked against this many later commits, and a few of them must contradict it. */
#define N_COMMITS_COMPARED 100
#define FEWEST_CONTRADICTIONS 3

static const FlCommitNode *
get_commit (GPtrArray *commits, guint index)
{
  return commits->pdata[index];
}

/* Returns the index after the last commit that was made in one batch with the one at @start. */
static guint
find_batch_end (GPtrArray *commits, guint start)
{
  guint end = start + 1;

  while (end < commits->len
         && ABS (get_commit (commits, end)->committed - get_commit (commits, end - 1)->committed)
                <= LONGEST_PAUSE_IN_BATCH)
    end++;

  return end;
}

/* A branch that lands was written while the main line went on. If the main line instead seems to
 * have stood still through many days of work, then that work was the main line. */
static gboolean
is_rewritten (GPtrArray *commits, guint start, guint end)
{
  gboolean is_whole = !get_commit (commits, 0)->cut;
  FlTime still_since = start > 0 ? get_commit (commits, start - 1)->committed : FL_TIME_NONE;
  g_autoptr (GHashTable) days = NULL;
  guint n_days;

  if (start == 0 && is_whole)
    return TRUE;
  if (end - start < FEWEST_REWRITTEN_DAYS)
    return FALSE;

  days = g_hash_table_new (NULL, NULL);
  for (guint i = start; i < end; i++)
    {
      const FlCommitNode *commit = get_commit (commits, i);

      if (commit->authored > still_since && commit->authored < commit->committed - FL_DAY)
        g_hash_table_add (days, GINT_TO_POINTER (commit->authored / FL_DAY));
    }
  n_days = g_hash_table_size (days);

  return n_days >= SURELY_REWRITTEN_DAYS
         || (is_whole && n_days >= FEWEST_REWRITTEN_DAYS && n_days > start);
}

static void
read_times (GPtrArray *commits, FlTime *times)
{
  for (guint start = 0, end; start < commits->len; start = end)
    {
      gboolean rewritten;

      end = find_batch_end (commits, start);
      rewritten = is_rewritten (commits, start, end);
      for (guint i = start; i < end; i++)
        {
          const FlCommitNode *commit = get_commit (commits, i);

          times[i] = rewritten ? commit->authored : MAX (commit->authored, commit->committed);
        }
    }
}

/* Whether most of the @count times that follow *@time are earlier. */
static gboolean
is_contradicted (const FlTime *time, guint count)
{
  guint n_earlier = 0;

  for (guint i = 1; i <= count; i++)
    n_earlier += time[i] < *time;

  return n_earlier >= FEWEST_CONTRADICTIONS && 2 * n_earlier > count;
}

/* Without this, one date that is far too late would delay every commit after it. */
static void
correct_late_times (FlTime *times, guint count)
{
  FlTime earliest_after = G_MAXINT64;

  for (guint i = count; i-- > 0;)
    {
      if (times[i] > earliest_after
          && is_contradicted (&times[i], MIN (count - i - 1, N_COMMITS_COMPARED)))
        times[i] = times[i + 1];
      earliest_after = MIN (earliest_after, times[i]);
    }
}

/* When each commit of a main line arrived there. @commits holds their loaded FlCommitNode, the
 * oldest first. The result has an FlTime for each, and these never decrease. */
static GArray *
compute_arrivals (GPtrArray *commits)
{
  GArray *arrivals = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (FlTime)), commits->len);
  FlTime *times = (FlTime *) arrivals->data;

  read_times (commits, times);
  correct_late_times (times, commits->len);

  /* No commit arrives before its parent. */
  for (guint i = 1; i < commits->len; i++)
    times[i] = MAX (times[i], times[i - 1]);

  return arrivals;
}

static guint
get_place (FlMainLine *self, const FlCommitNode *commit)
{
  return commit->number < self->landings->len
             ? g_array_index (self->landings, guint, commit->number)
             : 0;
}

/* Sets *@found if whoever committed @commit also committed @tip or one of its first parents. */
static gboolean
find_committer (FlRepository *repository,
                const FlCommitNode *commit,
                FlCommitNode *tip,
                gboolean *found,
                GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (FlCommitNode *node = tip; node != NULL && !*found && g_hash_table_add (seen, node);
       node = node->n_parents > 0 ? node->parents[0] : NULL)
    {
      if (!fl_repository_load_node (repository, node, error))
        return FALSE;
      *found = node->committer == commit->committer;
    }

  return TRUE;
}

/* Whether @merge brings a commit of the default branch into a branch that was never merged. */
static gboolean
takes_in_trunk (FlRepository *repository, FlCommitNode *merge)
{
  FlMainLine *trunk = g_datalist_get_data (fl_repository_get_data (repository), TRUNK);

  return trunk != NULL && trunk->n_explored == trunk->commits->len && get_place (trunk, merge) == 0
         && fl_main_line_get_landing (trunk, merge->parents[1]) == merge->parents[1];
}

/* The main parent is the first, unless a merge was made the wrong way round. */
static gboolean
choose_main_parent (FlRepository *repository, FlCommitNode *commit, GError **error)
{
  gboolean reversed;

  if (commit->main_parent != NULL || commit->n_parents == 0)
    return TRUE;

  reversed = commit->merge_kind == FL_MERGE_REVERSED
             || (commit->merge_kind == FL_MERGE_UNKNOWN && commit->n_parents == 2
                 && takes_in_trunk (repository, commit));

  /* The other repository is the project's own if its last commit is by one of the project's
   * committers. Otherwise it is a contributor's fork. */
  if (commit->merge_kind == FL_MERGE_OTHER_REMOTE
      && !(
          fl_repository_load_node (repository, commit->parents[1], error)
          && find_committer (repository, commit->parents[1], commit->parents[0], &reversed, error)))
    return FALSE;

  commit->main_parent = commit->parents[reversed ? 1 : 0];

  return TRUE;
}

static void
clear_line (gpointer data)
{
  FlMainLine *self = data;

  g_ptr_array_unref (self->commits);
  g_array_unref (self->arrivals);
  g_array_unref (self->landings);
}

void
fl_main_line_unref (FlMainLine *self)
{
  g_rc_box_release_full (self, clear_line);
}

static FlMainLine *
line_new (FlRepository *repository, FlCommitNode *tip, GError **error)
{
  g_autoptr (GPtrArray) newest_first = g_ptr_array_new ();
  FlMainLine *self;

  for (FlCommitNode *node = tip; node != NULL; node = node->main_parent)
    {
      if (!fl_repository_load_node (repository, node, error)
          || !choose_main_parent (repository, node, error))
        return NULL;

      g_ptr_array_add (newest_first, node);
      if (newest_first->len > fl_repository_count_nodes (repository))
        {
          fl_set_error_at (error, fl_repository_get_path (repository), 0,
                           _ ("a graft or a replace ref makes commit %.8s its own ancestor. Remove "
                              "that graft or ref."),
                           git_oid_tostr_s (&node->id));
          return NULL;
        }
    }

  self = g_rc_box_new0 (FlMainLine);
  self->repository = repository;
  self->commits = g_ptr_array_sized_new (newest_first->len);
  for (guint i = newest_first->len; i-- > 0;)
    g_ptr_array_add (self->commits, newest_first->pdata[i]);
  self->arrivals = compute_arrivals (self->commits);
  self->landings = g_array_new (FALSE, TRUE, sizeof (guint));

  return self;
}

FlCommitNode *
fl_main_line_get_landing (FlMainLine *self, FlCommitNode *commit)
{
  return get_place (self, commit) > 0 ? self->commits->pdata[get_place (self, commit) - 1] : NULL;
}

FlTime
fl_main_line_get_arrival (FlMainLine *self, FlCommitNode *commit)
{
  g_return_val_if_fail (get_place (self, commit) > 0, FL_TIME_NONE);

  return g_array_index (self->arrivals, FlTime, get_place (self, commit) - 1);
}

/* The last commit of the line before the landing of @commit that had arrived by @time, or NULL. */
static FlCommitNode *
find_before (FlMainLine *self, FlCommitNode *commit, FlTime time)
{
  g_return_val_if_fail (get_place (self, commit) > 0, NULL);

  for (guint i = get_place (self, commit) - 1; i-- > 0;)
    if (g_array_index (self->arrivals, FlTime, i) <= time)
      return self->commits->pdata[i];

  return NULL;
}

/* Goes along the line until the landing of @commit is known, or to its end. */
static gboolean
explore (FlMainLine *self, const FlCommitNode *commit, GError **error)
{
  g_autoptr (GPtrArray) brought = g_ptr_array_new ();

  for (; self->n_explored < self->commits->len && get_place (self, commit) == 0; self->n_explored++)
    {
      g_ptr_array_set_size (brought, 0);
      g_ptr_array_add (brought, self->commits->pdata[self->n_explored]);

      for (guint i = 0; i < brought->len; i++)
        {
          FlCommitNode *node = brought->pdata[i];

          if (get_place (self, node) != 0)
            continue;

          /* An error must leave no commit half explored, or the next call would not meet it. */
          if (!fl_repository_load_node (self->repository, node, error))
            {
              g_array_set_size (self->landings, 0);
              self->n_explored = 0;
              return FALSE;
            }

          g_array_set_size (self->landings, MAX (self->landings->len, node->number + 1));
          g_array_index (self->landings, guint, node->number) = self->n_explored + 1;
          for (guint j = 0; j < node->n_parents; j++)
            g_ptr_array_add (brought, node->parents[j]);
        }
    }

  return TRUE;
}

/* The tip of the branch that a merge on a main line brings in. */
static FlCommitNode *
get_merged_parent (const FlCommitNode *merge)
{
  return merge->parents[merge->main_parent == merge->parents[0] ? 1 : 0];
}

/* Whether the branch that @merge brings in was merged before, has itself taken in a lasting branch,
 * or is too long for a topic. */
static gboolean
looks_lasting (FlMainLine *self, FlCommitNode *merge)
{
  FlCommitNode *node = get_merged_parent (merge);

  for (guint count = 0; count <= MOST_COMMITS_IN_TOPIC; count++)
    {
      FlCommitNode *landing = fl_main_line_get_landing (self, node);

      if (landing != merge)
        return landing != node;
      if (node->n_parents == 0)
        return FALSE;
      if (node->merge_kind == FL_MERGE_OF_LINE)
        return TRUE;
      node = node->parents[0];
    }

  return TRUE;
}

static gboolean
brings_lasting_branch (FlMainLine *self, FlCommitNode *merge)
{
  return merge->merge_kind == FL_MERGE_OF_LINE
         || (merge->merge_kind == FL_MERGE_UNKNOWN && looks_lasting (self, merge));
}

static FlCommitNode *
find_default_branch (FlRepository *repository)
{
  static const char *const names[] = { "refs/remotes/origin/HEAD", "refs/heads/main",
                                       "refs/heads/master", "HEAD" };
  FlCommitNode *tip = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names) && tip == NULL; i++)
    tip = fl_repository_resolve_node (repository, names[i], NULL);

  return tip;
}

/* Follows the merges that brought @fix to @trunk back to the branch that it was committed on, and
 * returns the last lasting branch on that way. */
static FlMainLine *
find_source_line (FlMainLine *trunk, FlCommitNode *fix, GError **error)
{
  g_autoptr (FlMainLine) lasting = g_rc_box_acquire (trunk);
  g_autoptr (FlMainLine) branch = g_rc_box_acquire (trunk);
  g_autoptr (GHashTable) merges = g_hash_table_new (NULL, NULL);
  FlCommitNode *merge;

  /* A merge comes up twice only in a circle of grafts. */
  while ((merge = fl_main_line_get_landing (branch, fix)) != fix && merge != NULL
         && merge->n_parents == 2 && g_hash_table_add (merges, merge))
    {
      gboolean is_lasting = brings_lasting_branch (branch, merge);

      fl_main_line_unref (branch);
      branch = line_new (trunk->repository, get_merged_parent (merge), error);
      if (branch == NULL || !explore (branch, fix, error))
        return NULL;

      if (is_lasting && get_place (branch, fix) > 0)
        {
          fl_main_line_unref (lasting);
          lasting = g_rc_box_acquire (branch);
        }
    }

  return g_steal_pointer (&lasting);
}

FlMainLine *
fl_main_line_find (FlRepository *repository, FlCommitNode *fix, GError **error)
{
  FlMainLine *trunk = g_datalist_get_data (fl_repository_get_data (repository), TRUNK);
  FlCommitNode *tip = trunk == NULL ? find_default_branch (repository) : NULL;
  g_autoptr (FlMainLine) own = NULL;

  if (tip != NULL)
    {
      if ((trunk = line_new (repository, tip, error)) == NULL)
        return NULL;
      g_datalist_set_data_full (fl_repository_get_data (repository), TRUNK, trunk,
                                (GDestroyNotify) fl_main_line_unref);
    }

  if (trunk != NULL && !explore (trunk, fix, error))
    return NULL;
  if (trunk != NULL && get_place (trunk, fix) > 0)
    return find_source_line (trunk, fix, error);

  /* The fix is on a branch that was never merged. */
  own = line_new (repository, fix, error);

  return own != NULL && explore (own, fix, error) ? g_steal_pointer (&own) : NULL;
}

FlTime
fl_repository_find_arrival (FlRepository *self, const char *id, GError **error)
{
  FlCommitNode *node = fl_repository_get_node (self, id, error);
  g_autoptr (FlMainLine) line = node != NULL ? fl_main_line_find (self, node, error) : NULL;

  return line != NULL ? fl_main_line_get_arrival (line, node) : FL_TIME_NONE;
}

FlCommit *
fl_repository_find_as_of (FlRepository *self, const char *id, FlTime time, GError **error)
{
  g_autofree char *when = fl_time_to_iso (time);
  FlCommitNode *node = fl_repository_get_node (self, id, error);
  g_autoptr (FlMainLine) line = node != NULL ? fl_main_line_find (self, node, error) : NULL;
  FlCommit *commit;
  FlCommitNode *state;

  if (line == NULL)
    return NULL;

  state = find_before (line, node, time);
  if (state == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_ABSENT, _ ("%s: the history does not go back to %s."),
                   fl_repository_get_path (self), when);
      return NULL;
    }

  commit = fl_repository_describe (self, state, error);
  if (commit != NULL)
    commit->arrived = fl_main_line_get_arrival (line, state);

  return commit;
}
