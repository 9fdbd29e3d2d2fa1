/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-undo.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "edits/fl-mine.h"
#include "results/fl-mining.h"
#include "results/fl-spectra.h"
#include "study/fl-study-file.h"

struct _FlUndo
{
  FlStudy *before;
  FlStudy *after;
  GPtrArray *bugs;     /* (element-type FlBug): those of @after that the edit added or changed */
  GPtrArray *projects; /* (element-type FlProject): those of @after whose settings it changed */
  FlJournal *journal;
  gboolean is_spent;
};

static gboolean
are_same_bugs (const FlBug *one, const FlBug *other)
{
  return one != NULL && other != NULL && json_object_equal (one->json, other->json);
}

static gboolean
are_same_projects (const FlProject *one, const FlProject *other)
{
  g_autofree char *settings = one != NULL ? fl_settings_to_string (one->settings) : NULL;
  g_autofree char *other_settings = fl_settings_to_string (other->settings);

  return one != NULL && g_strcmp0 (settings, other_settings) == 0
         && g_strcmp0 (one->repository, other->repository) == 0;
}

static void
list_changes (FlUndo *self, FlStudy *before, FlStudy *after)
{
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (after);
  g_autoptr (GPtrArray) projects = fl_study_list_projects (after);

  for (guint i = 0; i < bugs->len; i++)
    if (!are_same_bugs (fl_study_find_bug (before, ((FlBug *) bugs->pdata[i])->name),
                        bugs->pdata[i]))
      g_ptr_array_add (self->bugs, bugs->pdata[i]);

  for (guint i = 0; i < projects->len; i++)
    {
      const FlProject *earlier = fl_study_find_project (before,
                                                        ((FlProject *) projects->pdata[i])->name);

      if (earlier != NULL && !are_same_projects (earlier, projects->pdata[i]))
        g_ptr_array_add (self->projects, projects->pdata[i]);
    }
}

static gboolean
changes_study_file (FlUndo *self)
{
  return self->bugs->len + self->projects->len > 0;
}

FlUndo *
fl_undo_new (FlStudy *before, FlStudy *after, FlJournal *journal)
{
  g_autoptr (FlUndo) self = g_new0 (FlUndo, 1);

  *self = (FlUndo){ before, after, g_ptr_array_new (), g_ptr_array_new (), journal };
  if (before != NULL)
    list_changes (self, before, after);

  return changes_study_file (self) || !fl_journal_is_empty (journal) ? g_steal_pointer (&self)
                                                                     : NULL;
}

void
fl_undo_free (FlUndo *self)
{
  g_ptr_array_unref (self->bugs);
  g_ptr_array_unref (self->projects);
  g_clear_pointer (&self->before, fl_study_unref);
  g_clear_pointer (&self->after, fl_study_unref);
  fl_journal_free (self->journal);
  g_free (self);
}

/* Returns the name of a bug or a project that has changed since the edit, or NULL. */
static const char *
find_conflict (FlUndo *self, FlStudy *study)
{
  for (guint i = 0; i < self->bugs->len; i++)
    {
      const FlBug *edited = self->bugs->pdata[i];

      if (!are_same_bugs (fl_study_find_bug (study, edited->name), edited))
        return edited->name;
    }

  for (guint i = 0; i < self->projects->len; i++)
    {
      const FlProject *edited = self->projects->pdata[i];

      if (!are_same_projects (fl_study_find_project (study, edited->name), edited))
        return edited->name;
    }

  return NULL;
}

static gboolean
refuse (const char *changed_again, GError **error)
{
  return fl_fail (error, FL_ERROR_FAILED,
                  _ ("%s has changed again since that edit, so the edit cannot be undone."),
                  changed_again);
}

static gboolean
put_back (FlStudy *study, gpointer data, GError **error)
{
  FlUndo *self = data;
  const char *conflict = find_conflict (self, study);
  g_autoptr (FlStudy) discarded = fl_study_new (NULL);

  if (conflict != NULL)
    return refuse (conflict, error);

  self->is_spent = TRUE;
  for (guint i = 0; i < self->bugs->len; i++)
    {
      const char *name = ((FlBug *) self->bugs->pdata[i])->name;

      fl_study_take_bug (discarded, study, fl_study_find_bug (study, name));
      if (fl_study_find_bug (self->before, name) != NULL)
        fl_study_take_bug (study, self->before, fl_study_find_bug (self->before, name));
    }

  for (guint i = 0; i < self->projects->len; i++)
    {
      const char *name = ((FlProject *) self->projects->pdata[i])->name;
      const FlProject *earlier = fl_study_find_project (self->before, name);
      FlProject *project = fl_study_find_project (study, name);

      fl_set_string (&project->repository, earlier->repository);
      g_tree_remove_all (project->settings);
      fl_settings_overlay (project->settings, earlier->settings);
    }

  return TRUE;
}

/* As after the edit itself, the faulty lines and vBuggy follow the user's choices at once. */
static gboolean
update_results (FlStudy *study,
                const FlBug *edited,
                const FlProgress *progress,
                GCancellable *cancellable,
                GError **error)
{
  FlBug *bug = fl_study_find_bug (study, edited->name);
  g_autoptr (GPtrArray) bugs = g_ptr_array_new ();

  if (bug == NULL)
    return TRUE;
  if (g_strcmp0 (bug->chosen_vbuggy, edited->chosen_vbuggy) == 0 || !fl_mining_exists (study, bug))
    return fl_spectra_refresh (study, bug, progress, cancellable, error);

  g_ptr_array_add (bugs, bug);

  return fl_mine (study, bugs, 1, progress, cancellable, error);
}

gboolean
fl_undo_apply (FlUndo *self, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  const char *conflict = fl_journal_find_conflict (self->journal);
  g_autoptr (FlStudy) study = NULL;

  if (conflict != NULL)
    return refuse (conflict, error);
  if (!changes_study_file (self))
    return fl_journal_put_back (self->journal, error);

  /* The earlier bugs are given away, and trying again without them would remove them. */
  if (self->is_spent)
    return fl_fail (error, FL_ERROR_FAILED, _ ("this edit can no longer be undone."));

  study = fl_study_edit (fl_study_get_folder (self->after), put_back, self, cancellable, error);
  if (study == NULL || !fl_journal_put_back (self->journal, error))
    return FALSE;

  for (guint i = 0; i < self->bugs->len; i++)
    if (!update_results (study, self->bugs->pdata[i], progress, cancellable, error))
      return FALSE;

  return TRUE;
}
