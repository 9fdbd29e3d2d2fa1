/* SPDX-License-Identifier: GPL-3.0-or-later */

/* window-tour first-frame|tour ARGUMENT…
 *
 * Runs Faultline's window with those arguments. The first mode prints the time of its first frame
 * in microseconds, and ends. The second goes through every view, and prints for each step how long
 * it was until the result was drawn and the longest turn of the main loop, in milliseconds. */

#include <unistd.h>

#include "base/fl-i18n.h"
#include "fl-application.h"
#include "fl-window.h"

#define STEP_MILLISECONDS 1500
#define OPENING_MILLISECONDS 5000

static const char *const steps[] = {
  "formula::dstar", "formula::tarantula", "formula::barinel", "formula::jaccard", "formula::ochiai",
  "level::method",  "level::line",        "view::story",      "view::compare",    "view::tests",
  "view::timeline", "step-bug(1)",        "view::source",     "step-bug(-1)",     "view::overview",
  "view::tables",   "view::checklist",    "view::label",      "view::agreement",  NULL,
};

static struct
{
  gboolean only_first_frame;
  FlWindow *window;
  const char *step;
  guint n_steps;
  gint64 step_start;
  gboolean has_result;
  gint64 shown_after;
  gint64 turn_start;

  gint64 longest_turn;
} tour = { .step = "open" };

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  gint64 turn = tour.turn_start != 0 ? g_get_monotonic_time () - tour.turn_start : 0;
  int result = g_poll (fds, n_fds, timeout);

  tour.longest_turn = MAX (tour.longest_turn, turn);

  tour.turn_start = tour.step_start != 0 ? g_get_monotonic_time () : 0;

  return result;
}

static void
on_painted (void)
{
  gint64 now = g_get_monotonic_time ();

  if (tour.only_first_frame)
    {
      g_print ("%" G_GINT64_FORMAT "\n", g_get_real_time ());
      _exit (EXIT_SUCCESS);
    }

  if (tour.step_start == 0)
    tour.step_start = now;
  if (tour.has_result && tour.shown_after == 0)
    tour.shown_after = now - tour.step_start;
}

static void
on_case (void)
{
  tour.has_result = TRUE;
}

static gboolean
take_step (gpointer data)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *action = NULL;

  g_print ("%s %.1f %.1f\n", tour.step, (double) tour.shown_after / 1000,
           (double) tour.longest_turn / 1000);
  tour.step = steps[tour.n_steps++];
  if (tour.step == NULL)
    _exit (EXIT_SUCCESS);

  g_action_parse_detailed_name (tour.step, &action, &target, NULL);
  tour.has_result = g_str_equal (action, "view");
  tour.shown_after = tour.longest_turn = 0;
  tour.step_start = g_get_monotonic_time ();
  g_action_group_activate_action (G_ACTION_GROUP (tour.window), action, target);
  g_timeout_add (STEP_MILLISECONDS, take_step, NULL);

  return G_SOURCE_REMOVE;
}

static void
on_activated (GtkApplication *application)
{
  tour.window = FL_WINDOW (gtk_application_get_windows (application)->data);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (tour.window)), "after-paint",
                    G_CALLBACK (on_painted), NULL);
  g_signal_connect (fl_window_get_session (tour.window), "notify::case", G_CALLBACK (on_case),
                    NULL);
  g_main_context_set_poll_func (NULL, timed_poll);
  g_timeout_add (OPENING_MILLISECONDS, take_step, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (FlApplication) application = NULL;

  g_return_val_if_fail (argc > 1, 2);

  fl_i18n_init ();
  tour.only_first_frame = g_str_equal (argv[1], "first-frame");
  application = fl_application_new ();
  g_signal_connect_after (application, "activate", G_CALLBACK (on_activated), NULL);

  return g_application_run (G_APPLICATION (application), argc - 1, argv + 1);
}
