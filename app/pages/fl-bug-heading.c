/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-bug-heading.h"

#include <glib/gi18n.h>

#include "fl-template.h"
#include "fl-terms-button.h"
#include "fl-window.h"
#include "model/fl-edit-job.h"

#define SAVE_DELAY_MILLISECONDS 700

struct _FlBugHeading
{
  GtkBox parent_instance;

  FlSession *session;
  FlBugItem *noted; /* the bug whose note is being edited, or NULL */
  guint save_timeout;

  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (FlBugHeading, fl_bug_heading, GTK_TYPE_BOX)

static char *
describe_omitted (FlBugHeading *self, guint count)
{
  if (count == 0)
    return NULL;

  return g_strdup_printf (ngettext ("These ranks are without %u test that you have unticked.",
                                    "These ranks are without %u tests that you have unticked.",
                                    count),
                          count);
}

static gboolean
save (gpointer data)
{
  FlBugHeading *self = data;
  const char *folder = fl_study_get_folder (fl_bug_item_get_study (self->noted));
  FlCommandLine *command = fl_command_line_new ("note", folder);
  g_autofree char *text = NULL;

  self->save_timeout = 0;
  g_object_get (self->buffer, "text", &text, NULL);
  fl_command_line_add (command, "bug", fl_bug_item_get_bug (self->noted)->name);
  fl_command_line_add (command, "text", g_strstrip (text));
  fl_job_queue_add (fl_session_get_jobs (self->session), FL_LANE_SHORT,
                    fl_job_new_for_edit (_ ("Saving a note"), folder, command));

  return G_SOURCE_REMOVE;
}

static void
on_note_opened (FlBugHeading *self)
{
  FlBugItem *item = fl_session_get_bug (self->session);
  const char *note = fl_bug_item_get_bug (item)->note;

  gtk_text_buffer_set_text (self->buffer, note != NULL ? note : "", -1);
  g_set_object (&self->noted, item);
}

static void
on_note_changed (FlBugHeading *self)
{
  g_clear_handle_id (&self->save_timeout, g_source_remove);
  if (self->noted != NULL)
    self->save_timeout = g_timeout_add (SAVE_DELAY_MILLISECONDS, save, self);
}

static void
on_note_closed (FlBugHeading *self)
{
  if (self->save_timeout != 0)
    {
      g_source_remove (self->save_timeout);
      save (self);
    }
  g_clear_object (&self->noted);
}

static void
fl_bug_heading_class_init (FlBugHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "session", FL_TYPE_SESSION, G_STRUCT_OFFSET (FlBugHeading, session) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  g_type_ensure (FL_TYPE_TERMS_BUTTON);
  fl_widget_class_set_template (widget_class, "fl-bug-heading");
  gtk_widget_class_bind_template_child (widget_class, FlBugHeading, buffer);
  gtk_widget_class_bind_template_callback (widget_class, describe_omitted);
  gtk_widget_class_bind_template_callback (widget_class, on_note_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_note_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_note_closed);
}

static void
fl_bug_heading_init (FlBugHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
