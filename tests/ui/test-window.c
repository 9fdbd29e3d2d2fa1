#include "base/fl-folder.h"
#include "fl-figure-view.h"
#include "fl-heat-view.h"
#include "fl-window.h"
#include "scenario.h"

#define PATIENCE_SECONDS 60

static GtkApplication *application;

static void
collect_text (GtkWidget *widget, GString *text)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_LABEL (widget))
    g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_TEXT_VIEW (widget))
    {
      g_autofree char *contents = NULL;

      g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "text", &contents, NULL);
      g_string_append_printf (text, "%s\n", contents);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_text (child, text);
}

/* The text of everything that is on the screen. */
static char *
dup_shown_text (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GString *text = g_string_new (NULL);

  for (GList *l = windows; l != NULL; l = l->next)
    collect_text (l->data, text);

  return g_string_free (text, FALSE);
}

static void
wait_for (const char *part)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) PATIENCE_SECONDS * G_USEC_PER_SEC;

  for (;;)
    {
      g_autofree char *text = dup_shown_text ();

      if (strstr (text, part) != NULL)
        return;
      if (g_get_monotonic_time () > deadline)
        g_error ("“%s” is not shown among:\n%s", part, text);

      for (guint i = 0; i < 100 && g_main_context_iteration (NULL, FALSE); i++)
        continue;
      g_usleep (2000);
    }
}

/* The last widget of @type that is on the screen. */
static gpointer
find (gpointer widget, GType type)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return widget;

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    {
      gpointer found = find (child, type);

      if (found != NULL)
        return found;
    }

  return NULL;
}

static void
act (gpointer widget, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (widget, action, "s", target));
}

static FlWindow *
open_window (const char *path, const char *view)
{
  FlWindow *window = fl_window_new (application);

  g_action_group_activate_action (G_ACTION_GROUP (window), "view", g_variant_new_string (view));
  fl_window_open (window, path, NULL);
  gtk_window_present (GTK_WINDOW (window));

  return window;
}

static void
close_windows (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (window != NULL)
        gtk_window_close (window);
    }
}

static void
test_support (void)
{
  commit ("2020-01-01", "a", "test/T.java",
          "class T {\n  int LIMIT = 1;\n  void t() { f(LIMIT); }\n}\n", NULL);
  commit ("2020-03-11", "b", "test/T.java",
          "class T {\n  int LIMIT = 2;\n  void t() { f(LIMIT); }\n}\n", NULL);
  cli_ok ("add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01T12:00 --test T::t");
  cli_ok ("mine study");

  open_window ("study", "timeline");
  wait_for ("What it depends on was changed in the fix, 10 days after the report: T.LIMIT.");
  wait_for ("T.LIMIT · test/T.java:2");
  wait_for ("+  int LIMIT = 2;");
  close_windows ();
}

static void
test_timeline (void)
{
  FlWindow *window;

  make_scenario_study ();
  window = open_window ("study", "timeline");
  wait_for ("testMax was changed in the fix, 10 days after the report.");
  wait_for ("Mend <max> & test it");
  wait_for ("+    assertEquals(2, Calc.max(1, 2));");

  g_assert_true (
      gtk_widget_activate_action (find (window, FL_TYPE_FIGURE_VIEW), "figure.step", "i", -1));
  wait_for ("https://example.org/1");
  close_windows ();
}

static void
test_source (void)
{
  FlWindow *window;
  FlHeatView *view;
  GtkTextIter iter;

  make_scenario_study ();
  window = open_window ("study", "source");
  wait_for (SCENARIO_PATCHED_LINE);
  wait_for ("Rank 1 of 6. It is a fault.");
  view = find (window, FL_TYPE_HEAT_VIEW);
  g_assert_cmpuint (fl_heat_view_get_line (view), ==, 5);
  g_assert_true (fl_heat_view_get_row (view, 4).faulty);
  g_assert_cmpfloat (fl_heat_view_get_row (view, 3).rank, ==, 2.5);

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), &iter, 8);
  gtk_text_buffer_place_cursor (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), &iter);
  wait_for ("Rank 2.5 of 6, in a tie over places 2 to 3.");
  wait_for ("= 0.7071");

  act (window, "win.formula", "barinel");
  act (window, "win.ties", "worst");
  wait_for ("Rank 3 of 6, in a tie");
  wait_for ("= 0.5");
  g_assert_cmpuint (fl_heat_view_get_line (view), ==, 9);

  gtk_drop_down_set_selected (find (window, GTK_TYPE_DROP_DOWN), FL_LEVEL_METHOD);
  wait_for ("Rank 2 of 2, in a tie");
  wait_for ("Rank 2 of 2\n");

  act (view, "source.version", "vbuggy");
  wait_for ("A ranking needs a failing test.");
  close_windows ();
}

static void
test_compare (void)
{
  FlWindow *window;

  make_scenario_study ();
  window = open_window ("study", "compare");
  wait_for ("Rank 1 of 6\n1 of 2 tests fails.\ntestMax\n");
  wait_for ("No test failed\nAll 2 tests pass");
  wait_for (SCENARIO_PATCHED_LINE "\n");
  wait_for (SCENARIO_PARENT_LINE "\n    return a;");
  g_assert_true (fl_heat_view_get_row (find (window, FL_TYPE_HEAT_VIEW), 4).changed);

  fl_window_export (window, "out.pdf");
  wait_for ("Figure exported");
  assert_contains (run ("pdftotext out.pdf -").out, "Rank 1 of 6");
  close_windows ();
}

static void
test_empty_views (void)
{
  FlWindow *window;

  make_scenario ();
  cli_ok ("import replication study --from replication");
  cli_ok ("attach study --bug Calc-1 --version vd4j vd4j");
  window = open_window ("study", "source");
  wait_for ("import defects4j");
  wait_for ("Calc.java:5");

  act (window, "win.view", "timeline");
  wait_for ("Not Mined Yet");
  fl_window_mine (window, "repo");
  wait_for ("+    assertEquals(2, Calc.max(1, 2));");
  close_windows ();
}

static void
test_collect (void)
{
  g_autoptr (GList) windows = NULL;
  FlWindow *window;

  cli_ok ("example study");
  cli_ok ("settings study --set 'build=echo <prepared>/dev/null || true'");
  fl_folder_remove ("study/spectra");
  window = open_window ("study", "source");
  wait_for ("made-up project");
  wait_for ("No Spectrum Yet");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.collect", NULL);
  wait_for ("build=echo <prepared>");
  windows = gtk_window_list_toplevels ();
  for (GList *l = windows; l != NULL; l = l->next)
    if (ADW_IS_MESSAGE_DIALOG (l->data))
      adw_message_dialog_response (l->data, "collect");

  wait_for ("On the day of the report no test failed.");
  wait_for ("long divisor = gcd(");
  close_windows ();
}

static void
test_bad_study (void)
{
  write_file ("<b>/study.faultline", "{\"format\": 1,\n");
  open_window ("<b>", "timeline");
  wait_for ("<b>/study.faultline:2: ");
  wait_for ("Open a Study");
  close_windows ();
}

static void
test_choosing_bugs (void)
{
  const char *spectra = corpus_path ("cli-spectra");
  FlWindow *window;

  if (spectra == NULL)
    return;

  cli_ok ("import replication study --from '%s'", corpus_path ("replication"));
  cli_ok ("attach study --bug Cli-7 --version vd4j '%s/Cli-7/vd4j'", spectra);
  cli_ok ("attach study --bug Cli-7 --version vbuggy '%s/Cli-7/vbuggy'", spectra);
  cli_ok ("attach study --bug Cli-8 --version vd4j '%s/Cli-8/vd4j'", spectra);
  window = open_window ("study", "compare");
  wait_for ("Rank 30.5 of 1896");
  wait_for ("Rank 32 of 1895");

  gtk_editable_set_text (find (window, GTK_TYPE_SEARCH_ENTRY), "cli-8");
  g_signal_emit_by_name (find (window, GTK_TYPE_SEARCH_ENTRY), "activate");
  wait_for ("Rank 7.5 of 871");
  close_windows ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  application = GTK_APPLICATION (
      adw_application_new ("io.github.faultline.Faultline", G_APPLICATION_NON_UNIQUE));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  gtk_source_init ();

  test_add ("/window/timeline-shows-the-finding-and-the-diff", test_timeline);
  test_add ("/window/timeline-shows-what-changed-beneath-a-test", test_support);
  test_add ("/window/source-follows-line-formula-level-and-version", test_source);
  test_add ("/window/compare-shows-both-versions-and-exports-them", test_compare);
  test_add ("/window/an-empty-view-offers-the-next-step", test_empty_views);
  test_add ("/window/collects-after-showing-what-it-will-run", test_collect);
  test_add ("/window/a-damaged-study-is-explained", test_bad_study);
  test_add ("/window/a-search-leads-to-another-bug", test_choosing_bugs);

  return g_test_run ();
}
