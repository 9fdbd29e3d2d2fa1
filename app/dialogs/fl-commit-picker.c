/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-commit-picker.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "fl-template.h"
#include "git/fl-commit-search.h"
#include "model/fl-job.h"

#define MOST_COMMITS 5

struct _FlCommitPicker
{
  AdwPreferencesGroup parent_instance;

  char *repository;
  char *before;
  char *first;
  char *id;
  FlJob *searching;
  GPtrArray *rows;

  GtkEditable *search;
};

G_DEFINE_FINAL_TYPE (FlCommitPicker, fl_commit_picker, ADW_TYPE_PREFERENCES_GROUP)

static guint chosen_signal;

typedef struct
{
  char *repository;
  char *text;
  char *before;
  char *first;
  GPtrArray *commits;
} Search;

static void
choose (FlCommitPicker *self, const char *id)
{
  if (g_strcmp0 (self->id, id) == 0)
    return;

  fl_set_string (&self->id, id);
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_toggled (FlCommitPicker *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    choose (self, gtk_widget_get_name (GTK_WIDGET (button)));
}

static AdwActionRow *
add_row (FlCommitPicker *self, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2,
                                    NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  g_ptr_array_add (self->rows, row);

  return row;
}

static GtkCheckButton *
add_commit (FlCommitPicker *self, const FlCommit *commit, GtkCheckButton *group)
{
  g_autofree char *day = fl_time_format (commit->time, "%F");
  g_autofree char *origin = g_strdup_printf ("%.8s · %s · %s", commit->id, day, commit->author);
  AdwActionRow *row = add_row (self, commit->summary, origin);
  GtkCheckButton *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", commit->id, "group", group,
                                         "valign", GTK_ALIGN_CENTER, NULL);

  /* A button without a group would look like a check box, and could be unticked. */
  if (group == NULL)
    {
      GtkWidget *other = g_object_ref_sink (
          g_object_new (GTK_TYPE_CHECK_BUTTON, "group", button, NULL));

      g_object_set_data_full (G_OBJECT (row), "other", other, g_object_unref);
    }

  adw_action_row_add_prefix (row, GTK_WIDGET (button));
  adw_action_row_set_activatable_widget (row, GTK_WIDGET (button));
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);

  return button;
}

static gboolean
find (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  Search *self = data;
  g_autoptr (FlRepository) repository = *self->repository != '\0'
                                            ? fl_repository_open (self->repository, error)
                                            : NULL;

  if (repository != NULL)
    self->commits = fl_repository_search (repository,
                                          &(FlCommitQuery){ self->text, self->before, self->first },
                                          MOST_COMMITS, cancellable, error);

  return *error == NULL;
}

static void
on_found (gpointer owner, gpointer data, const GError *error)
{
  FlCommitPicker *self = owner;
  const Search *search = data;
  g_autofree char *wanted = g_strdup (self->id == NULL && *search->text == '\0' ? search->first
                                                                                : self->id);
  GtkCheckButton *group = NULL;
  gboolean kept = FALSE;

  while (self->rows->len > 0)
    adw_preferences_group_remove (owner, g_ptr_array_steal_index (self->rows, 0));

  for (guint i = 0; search->commits != NULL && i < search->commits->len; i++)
    {
      const FlCommit *commit = search->commits->pdata[i];

      group = add_commit (self, commit, group);
      if (!kept
          && (g_strcmp0 (commit->id, wanted) == 0
              || (fl_commit_id_is_valid (search->text)
                  && fl_commit_ids_match (commit->id, search->text))))
        gtk_check_button_set_active (group, kept = TRUE);
    }

  if (!kept)
    choose (self, NULL);
  if (search->commits == NULL)
    add_row (self, _ ("No repository to search"), error != NULL ? error->message : "");
  else if (search->commits->len == 0)
    add_row (self, _ ("No commit has all these words"), "");
}

static void
free_search (gpointer data)
{
  Search *self = data;

  g_free (self->repository);
  g_free (self->text);
  g_free (self->before);
  g_free (self->first);
  g_clear_pointer (&self->commits, g_ptr_array_unref);
  g_free (data);
}

static void
start_search (FlCommitPicker *self)
{
  fl_job_replace (
      &self->searching,
      fl_job_new (
          NULL, find,
          g_memdup2 (&(Search){ g_strdup (self->repository),
                                g_strstrip (g_strdup (gtk_editable_get_text (self->search))),
                                g_strdup (self->before), g_strdup (self->first) },
                     sizeof (Search)),
          free_search),
      on_found, self);
}

static void
fl_commit_picker_dispose (GObject *object)
{
  fl_job_discard (&FL_COMMIT_PICKER (object)->searching);

  G_OBJECT_CLASS (fl_commit_picker_parent_class)->dispose (object);
}

static void
fl_commit_picker_finalize (GObject *object)
{
  FlCommitPicker *self = FL_COMMIT_PICKER (object);

  g_free (self->repository);
  g_free (self->before);
  g_free (self->first);
  g_free (self->id);
  g_ptr_array_unref (self->rows);

  G_OBJECT_CLASS (fl_commit_picker_parent_class)->finalize (object);
}

static void
fl_commit_picker_class_init (FlCommitPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_commit_picker_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_commit_picker_finalize;
  chosen_signal = g_signal_new ("chosen", FL_TYPE_COMMIT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  fl_widget_class_set_template (widget_class, "fl-commit-picker");
  gtk_widget_class_bind_template_child (widget_class, FlCommitPicker, search);
  gtk_widget_class_bind_template_callback (widget_class, start_search);
}

static void
fl_commit_picker_init (FlCommitPicker *self)
{
  self->repository = g_strdup ("");
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_commit_picker_set_repository (FlCommitPicker *self, const char *path)
{
  fl_set_string (&self->repository, path);
  start_search (self);
}

void
fl_commit_picker_search (FlCommitPicker *self, const char *text)
{
  gtk_editable_set_text (self->search, text);
}

void
fl_commit_picker_set_before (FlCommitPicker *self, const char *id)
{
  fl_set_string (&self->before, id);
  start_search (self);
}

void
fl_commit_picker_set_first (FlCommitPicker *self, const char *id)
{
  fl_set_string (&self->first, id);
  start_search (self);
}

const char *
fl_commit_picker_get_id (FlCommitPicker *self)
{
  return self->id;
}

GtkWidget *
fl_commit_picker_get_row (FlCommitPicker *self)
{
  return GTK_WIDGET (self->search);
}
