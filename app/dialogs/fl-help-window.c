/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-help-window.h"

#include "fl-markdown-view.h"
#include "fl-template.h"

#define MANUAL "/io/github/faultline/Faultline/manual/"

struct _FlHelpWindow
{
  AdwWindow parent_instance;

  GPtrArray *history; /* the places that were shown, with the present one last */
  guint show_idle;

  FlMarkdownView *view;
  GtkScrolledWindow *scroller;
};

G_DEFINE_FINAL_TYPE (FlHelpWindow, fl_help_window, ADW_TYPE_WINDOW)

static const char *
get_place (FlHelpWindow *self)
{
  return self->history->pdata[self->history->len - 1];
}

/* A heading has no position until the page has been laid out. */
static gboolean
scroll_to_heading (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlHelpWindow *self = FL_HELP_WINDOW (widget);
  const char *mark = strchr (get_place (self), '#');
  GtkLabel *heading = fl_markdown_view_get_heading (self->view, mark != NULL ? mark + 1 : "");
  graphene_rect_t bounds;

  if (heading != NULL && gtk_widget_get_height (GTK_WIDGET (heading)) == 0)
    return G_SOURCE_CONTINUE;

  if (heading != NULL
      && gtk_widget_compute_bounds (GTK_WIDGET (heading), GTK_WIDGET (self->view), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y);

  return G_SOURCE_REMOVE;
}

static gboolean
show_place (gpointer data)
{
  FlHelpWindow *self = data;
  g_autofree char *page = g_strndup (get_place (self), strcspn (get_place (self), "#"));

  self->show_idle = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  fl_markdown_view_load (self->view, page);
  gtk_window_set_title (GTK_WINDOW (self),
                        gtk_label_get_text (fl_markdown_view_get_heading (self->view, "")));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->history->len > 1);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_heading, NULL, NULL);

  return G_SOURCE_REMOVE;
}

/* The label whose link was followed must outlive its own signal. */
static void
show_place_later (FlHelpWindow *self)
{
  if (self->show_idle == 0)
    self->show_idle = g_idle_add (show_place, self);
}

static void
go_to (FlHelpWindow *self, const char *place)
{
  g_ptr_array_add (self->history, g_strdup (place));
  show_place_later (self);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlHelpWindow *self = FL_HELP_WINDOW (widget);

  if (self->history->len > 1)
    g_ptr_array_remove_index (self->history, self->history->len - 1);
  show_place_later (self);
}

static void
on_contents (GtkWidget *widget, const char *action, GVariant *parameter)
{
  go_to (FL_HELP_WINDOW (widget), MANUAL "index.md");
}

static void
fl_help_window_dispose (GObject *object)
{
  g_clear_handle_id (&FL_HELP_WINDOW (object)->show_idle, g_source_remove);

  G_OBJECT_CLASS (fl_help_window_parent_class)->dispose (object);
}

static void
fl_help_window_finalize (GObject *object)
{
  g_ptr_array_unref (FL_HELP_WINDOW (object)->history);

  G_OBJECT_CLASS (fl_help_window_parent_class)->finalize (object);
}

static void
fl_help_window_class_init (FlHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_help_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_help_window_finalize;
  g_type_ensure (FL_TYPE_MARKDOWN_VIEW);

  gtk_widget_class_install_action (widget_class, "help.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "help.contents", NULL, on_contents);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  fl_widget_class_set_template (widget_class, "fl-help-window");
  gtk_widget_class_bind_template_child (widget_class, FlHelpWindow, view);
  gtk_widget_class_bind_template_child (widget_class, FlHelpWindow, scroller);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
}

static void
fl_help_window_init (FlHelpWindow *self)
{
  self->history = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static FlHelpWindow *
find_open (GtkWindow *parent)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (FL_IS_HELP_WINDOW (window) && gtk_window_get_transient_for (window) == parent)
        return FL_HELP_WINDOW (window);
    }

  return NULL;
}

void
fl_help_window_open (GtkWindow *parent, const char *place)
{
  g_autofree char *path = g_strconcat (MANUAL, place, NULL);
  FlHelpWindow *self = find_open (parent);

  if (self == NULL)
    self = g_object_new (FL_TYPE_HELP_WINDOW, "transient-for", parent, NULL);

  go_to (self, path);
  gtk_window_present (GTK_WINDOW (self));
}
