/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an empty libadwaita window of Faultline's size, prints the time of its first frame in
 * microseconds, and ends. */

#include <adwaita.h>
#include <unistd.h>

static void
on_painted (GdkFrameClock *clock)
{
  g_print ("%" G_GINT64_FORMAT "\n", g_get_real_time ());
  _exit (EXIT_SUCCESS);
}

static void
on_activate (GtkApplication *application)
{
  GtkWidget *window = g_object_new (
      ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1360,
      "default-height", 840, "content",
      g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL);

  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_painted),
                    NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("io.github.faultline.Empty",
                                                                G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
