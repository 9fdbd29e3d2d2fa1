/* SPDX-License-Identifier: GPL-3.0-or-later */

/* read-window ARGUMENT…
 *
 * Runs Faultline's window with those arguments, to tell what the accessibility bus does not: which
 * labels are cut short. Each line of its input is one of the window's actions, or "look", "close",
 * or "next", which takes the next choice in every drop-down. The answer to each is the labels of
 * the window in front, and then an empty line. A label is "cut" or "whole", a tab, and its text
 * with the underscore of its mnemonic. */

#include <unistd.h>

#include "base/fl-i18n.h"
#include "fl-application.h"

typedef void (*Visitor) (GtkWidget *widget);

static GtkWindow *main_window;

static GtkWidget *
get_front (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (window != main_window && gtk_widget_get_visible (GTK_WIDGET (window)))
        return GTK_WIDGET (window);
    }

  return GTK_WIDGET (main_window);
}

static void
walk (GtkWidget *widget, Visitor visit)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  visit (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    walk (child, visit);
}

static void
print_label (GtkWidget *widget)
{
  GtkLabel *label = GTK_IS_LABEL (widget) ? GTK_LABEL (widget) : NULL;
  g_autofree char *text = NULL;

  if (label == NULL || gtk_widget_get_width (widget) == 0)
    return;

  text = g_strdup (gtk_label_get_mnemonic_keyval (label) != GDK_KEY_VoidSymbol
                       ? gtk_label_get_label (label)
                       : gtk_label_get_text (label));
  g_print ("%s\t%s\n", pango_layout_is_ellipsized (gtk_label_get_layout (label)) ? "cut" : "whole",
           g_strdelimit (text, "\n", ' '));
}

static void
choose_next (GtkWidget *widget)
{
  g_autoptr (GListModel) model = NULL;
  guint selected;

  if (!ADW_IS_COMBO_ROW (widget) && !GTK_IS_DROP_DOWN (widget))
    return;

  g_object_get (widget, "model", &model, "selected", &selected, NULL);
  if (model != NULL && g_list_model_get_n_items (model) > 0)
    g_object_set (widget, "selected", (selected + 1) % g_list_model_get_n_items (model), NULL);
}

/* Labels have their sizes once a frame has been laid out. */
static void
answer (GdkFrameClock *clock, GtkWidget *window)
{
  g_signal_handlers_disconnect_by_func (clock, answer, window);
  walk (window, print_label);
  g_print ("\n");
}

static gboolean
await_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  g_signal_connect (clock, "after-paint", G_CALLBACK (answer), window);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);

  return G_SOURCE_REMOVE;
}

static gboolean
obey (GIOChannel *input, GIOCondition condition, gpointer data)
{
  g_autofree char *line = NULL;
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_io_channel_read_line (input, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    _exit (EXIT_SUCCESS);

  g_strchomp (line);
  if (g_str_equal (line, "next"))
    walk (get_front (), choose_next);
  else if (g_str_equal (line, "close"))
    gtk_window_close (GTK_WINDOW (get_front ()));
  else if (!g_str_equal (line, "look")
           && g_action_parse_detailed_name (line, &action, &target, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (main_window), action, target);

  gtk_widget_add_tick_callback (get_front (), await_frame, NULL, NULL);

  return G_SOURCE_CONTINUE;
}

static void
on_activated (GtkApplication *application)
{
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (STDIN_FILENO);

  main_window = gtk_application_get_windows (application)->data;
  g_io_add_watch (input, G_IO_IN | G_IO_HUP, obey, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (FlApplication) application = NULL;

  fl_i18n_init ();
  application = fl_application_new ();
  g_signal_connect_after (application, "activate", G_CALLBACK (on_activated), NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
