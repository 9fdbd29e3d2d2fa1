/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-find-bar.h"

#include <glib/gi18n.h>

#include "fl-style.h"
#include "fl-template.h"

struct _FlFindBar
{
  AdwBin parent_instance;

  GtkSourceSearchSettings *settings;
  GPtrArray *contexts;             /* (element-type GtkSourceSearchContext): one for each view */
  GtkSourceSearchContext *context; /* the one that is being searched, and its view */
  GtkTextView *view;

  GtkSearchBar *bar;
  GtkEditable *entry;
  GtkLabel *count;
};

G_DEFINE_FINAL_TYPE (FlFindBar, fl_find_bar, ADW_TYPE_BIN)

static void
show_count (FlFindBar *self)
{
  int count = gtk_source_search_context_get_occurrences_count (self->context);
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->view), &start, &end);
  if (count < 0 || *gtk_editable_get_text (self->entry) == '\0')
    gtk_label_set_text (self->count, "");
  else if (count == 0)
    gtk_label_set_text (self->count, _ ("No matches"));
  else
    fl_label_take_text (self->count,
                        g_strdup_printf (_ ("%d of %d"),
                                         MAX (gtk_source_search_context_get_occurrence_position (
                                                  self->context, &start, &end),
                                              0),
                                         count));
}

static void
use_context (FlFindBar *self, GtkSourceSearchContext *context)
{
  self->context = context;
  self->view = g_object_get_data (G_OBJECT (context), "view");
}

/* Finds a match from @from on. Returns FALSE if there is none, or only one by wrapping around while
 * not @may_wrap. */
static gboolean
select_match (FlFindBar *self, const GtkTextIter *from, int step, gboolean may_wrap)
{
  GtkTextIter start, end;
  gboolean has_wrapped;

  if (!(step < 0 ? gtk_source_search_context_backward : gtk_source_search_context_forward) (
          self->context, from, &start, &end, &has_wrapped)
      || (has_wrapped && !may_wrap))
    return FALSE;

  gtk_text_buffer_select_range (gtk_text_view_get_buffer (self->view), &start, &end);
  gtk_text_view_scroll_to_iter (self->view, &start, 0.2, FALSE, 0, 0);

  return TRUE;
}

/* A @step of 0 stays on the match that is being typed. */
static void
go (FlFindBar *self, int step)
{
  GtkTextIter bounds[2];
  gboolean found;
  guint index = 0;

  gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->view), &bounds[0],
                                        &bounds[1]);
  found = select_match (self, &bounds[step > 0], step, step == 0);

  g_ptr_array_find (self->contexts, self->context, &index);
  for (guint i = 1; i <= self->contexts->len && !found; i++)
    {
      use_context (self, self->contexts->pdata[(index + i) % self->contexts->len]);
      gtk_text_buffer_get_bounds (gtk_text_view_get_buffer (self->view), &bounds[0], &bounds[1]);
      found = select_match (self, &bounds[step < 0], step, TRUE);
    }
  show_count (self);
}

static void
on_changed (FlFindBar *self)
{
  gtk_source_search_settings_set_search_text (self->settings, gtk_editable_get_text (self->entry));
  go (self, 0);
}

static void
on_next (FlFindBar *self)
{
  go (self, 1);
}

static void
on_previous (FlFindBar *self)
{
  go (self, -1);
}

static void
on_stop (FlFindBar *self)
{
  gtk_search_bar_set_search_mode (self->bar, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
fl_find_bar_finalize (GObject *object)
{
  g_ptr_array_unref (FL_FIND_BAR (object)->contexts);
  g_object_unref (FL_FIND_BAR (object)->settings);

  G_OBJECT_CLASS (fl_find_bar_parent_class)->finalize (object);
}

static void
fl_find_bar_class_init (FlFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_find_bar_finalize;

  fl_widget_class_set_template (widget_class, "fl-find-bar");
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, bar);
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, entry);
  gtk_widget_class_bind_template_child (widget_class, FlFindBar, count);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
fl_find_bar_init (FlFindBar *self)
{
  self->contexts = g_ptr_array_new_with_free_func (g_object_unref);
  self->settings = g_object_new (GTK_SOURCE_TYPE_SEARCH_SETTINGS, "wrap-around", TRUE, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_bar_connect_entry (self->bar, self->entry);
}

void
fl_find_bar_add_view (FlFindBar *self, GtkSourceView *view)
{
  GtkSourceSearchContext *context = gtk_source_search_context_new (
      GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view))), self->settings);

  g_object_set_data (G_OBJECT (context), "view", view);
  g_ptr_array_add (self->contexts, context);
  if (self->context == NULL)
    use_context (self, context);
  g_signal_connect_object (context, "notify::occurrences-count", G_CALLBACK (show_count), self,
                           G_CONNECT_SWAPPED);
}

void
fl_find_bar_open (FlFindBar *self)
{
  gtk_search_bar_set_search_mode (self->bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}
