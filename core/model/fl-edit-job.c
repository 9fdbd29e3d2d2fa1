/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-edit-job.h"

#include <glib/gi18n.h>

#include "edits/fl-undo.h"
#include "study/fl-study-file.h"

typedef struct
{
  char *folder;
  FlCommandLine *command;
  FlUndo *undo;
} Edit;

static gboolean
run_edit (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  Edit *self = data;
  g_autoptr (FlStudy) before = fl_study_open (self->folder, NULL);
  g_autoptr (FlJournal) journal = fl_journal_new ();
  gboolean succeeded = fl_command_line_run (
      self->command, &(FlCaller){ progress, cancellable, .journal = journal }, NULL, error);
  FlStudy *after = before != NULL ? fl_study_open (self->folder, NULL) : NULL;

  /* An import that fails for some files has stored the others, so a failure can be undone too. */
  g_clear_pointer (&self->undo, fl_undo_free);
  if (after != NULL)
    self->undo = fl_undo_new (g_steal_pointer (&before), after, g_steal_pointer (&journal));

  return succeeded;
}

static void
free_edit (gpointer data)
{
  Edit *self = data;

  g_clear_pointer (&self->undo, fl_undo_free);
  fl_command_line_free (self->command);
  g_free (self->folder);
  g_free (self);
}

FlJob *
fl_job_new_for_edit (const char *title, const char *folder, FlCommandLine *command)
{
  Edit *edit = g_memdup2 (&(Edit){ g_strdup (folder), command }, sizeof (Edit));
  FlJob *job = fl_job_new (title, run_edit, edit, free_edit);

  g_object_set_data (G_OBJECT (job), "edit", edit);

  return job;
}

static gboolean
run_undo (gpointer undo, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  return fl_undo_apply (undo, progress, cancellable, error);
}

/* Takes over @undo. Returns NULL if that is NULL. */
static FlJob *
make_undo_job (FlUndo *undo)
{
  return undo != NULL ? fl_job_new (_ ("Undoing"), run_undo, undo, (GDestroyNotify) fl_undo_free)
                      : NULL;
}

FlJob *
fl_job_take_undo (FlJob *job)
{
  Edit *edit = g_object_get_data (G_OBJECT (job), "edit");

  return edit != NULL ? make_undo_job (g_steal_pointer (&edit->undo)) : NULL;
}

FlJob *
fl_job_new_for_undo (FlJournal *journal)
{
  return make_undo_job (fl_undo_new (NULL, NULL, journal));
}
