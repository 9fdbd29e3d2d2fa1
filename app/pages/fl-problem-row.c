/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-problem-row.h"

#include <glib/gi18n.h>

/* Rows for more bugs than this would hold up the window. */
#define MOST_LISTED 50

/* The button that the window offers where `check` suggests a command. */
typedef struct
{
  const char *verb;
  const char *label;
  const char *action;
} Remedy;

static const Remedy remedies[] = {
  { "add", N_ ("Edit…"), "win.add" },
  { "attach", N_ ("Attach…"), "win.import" },
  { "mine", N_ ("Mine…"), "win.mine" },
  { "dates", N_ ("Fetch…"), "win.dates" },
  { "import defects4j", N_ ("Import…"), "win.import" },
  { "import rankings", N_ ("Import…"), "win.import" },
  { "collect", N_ ("Collect…"), "win.collect" },
  { "check", N_ ("Reproduce…"), "win.reproduce" },
  { "settings", N_ ("Settings…"), "win.settings" },
  { "tests", N_ ("Show"), "win.show-bug" },
  { "timeline", N_ ("Show"), "win.show-bug" },
};
static const Remedy show_bug = { NULL, N_ ("Show"), "win.show-bug" };
static const Remedy change_settings = { NULL, N_ ("Settings…"), "win.settings" };
static const Remedy copy_command = { NULL, N_ ("Copy the Command"), "checklist.copy" };

static const struct
{
  const char *title;
  const char *icon;
  const char *style;
} severities[FL_N_SEVERITIES] = {
  { N_ ("Error"), "dialog-error-symbolic", "error" },
  { N_ ("Missing"), "content-loading-symbolic", "dim-label" },
  { N_ ("Warning"), "dialog-warning-symbolic", "warning" },
};

/* Returns NULL if only the system's package manager can help. */
static const Remedy *
find_remedy (const FlProblem *problem)
{
  const FlProblemInfo *info = fl_problem_get_info (problem);

  if (fl_problem_needs_permission (problem))
    return &copy_command;
  if (info->verb == NULL)
    return problem->kind != FL_PROBLEM_NO_BUBBLEWRAP ? &change_settings : NULL;

  /* Faulty lines are chosen in the bug's source. */
  if (info->options != NULL && g_str_has_prefix (info->options, "--fault"))
    return &show_bug;

  for (gsize i = 0; i < G_N_ELEMENTS (remedies); i++)
    if (g_str_equal (remedies[i].verb, info->verb))
      return &remedies[i];

  return &copy_command;
}

/* @subject names the bug or the project that the button is for. */
static GtkWidget *
make_button (FlStudy *study, const FlProblem *problem, const char *subject)
{
  const Remedy *remedy = find_remedy (problem);
  g_autofree char *command = fl_problems_dup_command (&problem, 1, study, FALSE);

  return g_object_new (GTK_TYPE_BUTTON, "label", _ (remedy->label), "valign", GTK_ALIGN_CENTER,
                       "action-target",
                       g_variant_new_string (remedy == &copy_command ? command : subject),
                       "action-name", remedy->action, NULL);
}

static gboolean
is_cured_bug_by_bug (const FlProblem *problem)
{
  FlCureScope scope = fl_problem_get_info (problem)->scope;

  return scope == FL_CURE_FOR_ONE_BUG || scope == FL_CURE_FOR_ONE_VERSION;
}

static GtkWidget *
make_bug_row (FlStudy *study, const FlProblem *problem)
{
  g_autofree char *subject = fl_problem_dup_subject (problem);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "action-target", g_variant_new_string (problem->bug->name),
                                    "action-name", "win.show-bug", NULL);

  g_object_set (row, "title", subject, "subtitle", problem->detail != NULL ? problem->detail : "",
                NULL);
  if (is_cured_bug_by_bug (problem) && !g_str_equal (find_remedy (problem)->action, "win.show-bug"))
    adw_action_row_add_suffix (row, make_button (study, problem, problem->bug->name));
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));

  return GTK_WIDGET (row);
}

/* The rows of the bugs are made when the expander is first opened. */
static void
on_expanded (AdwExpanderRow *row, GParamSpec *property, FlStudy *study)
{
  g_autoptr (GPtrArray) problems = g_object_steal_data (G_OBJECT (row), "problems");
  g_autofree char *rest = NULL;

  for (guint i = 0; problems != NULL && i < MIN (problems->len, MOST_LISTED); i++)
    adw_expander_row_add_row (row, make_bug_row (study, problems->pdata[i]));
  if (problems == NULL || problems->len <= MOST_LISTED)
    return;

  rest = g_strdup_printf (ngettext ("%u more, which “faultline-cli check” lists",
                                    "%u more, which “faultline-cli check” lists",
                                    problems->len - MOST_LISTED),
                          problems->len - MOST_LISTED);
  adw_expander_row_add_row (row, g_object_new (ADW_TYPE_ACTION_ROW, "title", rest, NULL));
}

static char *
dup_subtitle (GPtrArray *problems)
{
  const FlProblem *first = problems->pdata[0];
  const FlProblemInfo *info = fl_problem_get_info (first);
  guint n_bugs = fl_problems_count_bugs (problems);
  g_autofree char *bugs = n_bugs == 1
                              ? g_strdup (first->bug->name)
                              : g_strdup_printf (ngettext ("%u bug", "%u bugs", n_bugs), n_bugs);
  g_autoptr (GString) text = g_string_new (_ (severities[info->severity].title));

  g_string_append_printf (text, " · %s", bugs);
  if (fl_problem_get_advice (first) != NULL)
    g_string_append_printf (text, " · %s", fl_problem_get_advice (first));
  if (g_strcmp0 (info->options, "--force") == 0)
    g_string_append_printf (text, " %s", _ ("When you collect, turn on “Redo What Is Current”."));

  return g_markup_escape_text (text->str, -1);
}

GtkWidget *
fl_problem_row_new (FlStudy *study, GPtrArray *problems)
{
  const FlProblem *first = problems->pdata[0];
  const FlProblemInfo *info = fl_problem_get_info (first);
  g_autofree char *title = g_markup_escape_text (fl_problem_get_summary (first), -1);
  g_autofree char *subtitle = dup_subtitle (problems);
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", subtitle,
                                      NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name (severities[info->severity].icon);
  gboolean is_for_one_bug = info->scope != FL_CURE_FOR_PROJECT
                            && fl_problems_count_bugs (problems) == 1;

  gtk_widget_add_css_class (icon, severities[info->severity].style);
  adw_expander_row_add_prefix (row, icon);
  if (find_remedy (first) != NULL && (!is_cured_bug_by_bug (first) || problems->len == 1))
    adw_expander_row_add_action (
        row,
        make_button (study, first, is_for_one_bug ? first->bug->name : first->bug->project->name));

  if (info->need == FL_NEED_DATES && info->severity == FL_SEVERITY_MISSING)
    adw_expander_row_add_action (row, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Import…"),
                                                    "valign", GTK_ALIGN_CENTER, "action-target",
                                                    g_variant_new_string ("replication"),
                                                    "action-name", "win.import-kind", NULL));

  g_object_set_data_full (G_OBJECT (row), "problems", g_ptr_array_ref (problems),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (row, "notify::expanded", G_CALLBACK (on_expanded), study);

  return GTK_WIDGET (row);
}
