/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-window-private.h"

#include <glib/gi18n.h>

#include "config.h"
#include "dialogs/fl-forms.h"
#include "dialogs/fl-help-window.h"
#include "dialogs/fl-jobs-window.h"
#include "dialogs/fl-preferences.h"
#include "fl-path-row.h"
#include "pages/fl-pages.h"

#define UI "/io/github/faultline/Faultline/ui/"

/* When an action is enabled. */
typedef enum
{
  NEEDS_NOTHING,
  NEEDS_VIEW, /* a study or a standalone spectrum */
  NEEDS_STUDY,
  NEEDS_BUGS,
  NEEDS_BUG,
} Need;

/* The actions that open a dialog. Each takes the argument of fl_form_open(). */
static const struct
{
  const char *name;
  GType (*get_type) (void);
  Need need;
} forms[] = {
  { "add", fl_bug_form_get_type, NEEDS_NOTHING },
  { "import", fl_import_form_get_type, NEEDS_NOTHING },
  { "run", fl_run_form_get_type, NEEDS_NOTHING },
  { "mine", fl_mine_form_get_type, NEEDS_BUGS },
  { "dates", fl_dates_form_get_type, NEEDS_BUGS },
  { "collect", fl_collect_form_get_type, NEEDS_BUGS },
  { "reproduce", fl_reproduce_form_get_type, NEEDS_BUGS },
  { "restore", fl_restore_form_get_type, NEEDS_BUGS },
  { "settings", fl_settings_form_get_type, NEEDS_BUGS },
  { "report", fl_report_form_get_type, NEEDS_BUGS },
  { "figures", fl_figures_form_get_type, NEEDS_STUDY },
  { "check-out", fl_check_out_form_get_type, NEEDS_BUG },
  { "isolate", fl_isolate_form_get_type, NEEDS_STUDY },
  { "score", fl_score_form_get_type, NEEDS_STUDY },
  { "soften", fl_soften_form_get_type, NEEDS_BUGS },
  { "mutate", fl_mutate_form_get_type, NEEDS_BUGS },
  { "tasks", fl_tasks_form_get_type, NEEDS_BUGS },
  { "assertions", fl_assertions_form_get_type, NEEDS_NOTHING },
  { "expression", fl_formula_form_get_type, NEEDS_VIEW },
  { "files", fl_files_form_get_type, NEEDS_VIEW },
};

static void
on_form (GSimpleAction *action, GVariant *argument, gpointer self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (g_str_equal (forms[i].name, g_action_get_name (G_ACTION (action))))
      fl_form_open (forms[i].get_type (), self, g_variant_get_string (argument, NULL));
}

static void
open_path (gpointer self, const char *path)
{
  fl_window_open (self, path, NULL, NULL);
}

static void
on_open (FlWindow *self)
{
  fl_choose_path (GTK_WIDGET (self), _ ("Open the Folder of a Study or a Spectrum"),
                  GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, open_path);
}

static void
on_open_file (FlWindow *self)
{
  fl_choose_path (GTK_WIDGET (self), _ ("Open a Spectrum"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                  open_path);
}

static void
on_open_path (FlWindow *self, GVariant *path)
{
  open_path (self, g_variant_get_string (path, NULL));
}

static char *
get_example_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "faultline", "Example", NULL);
}

static void
on_example_written (FlWindow *self, FlJob *job)
{
  g_autofree char *path = get_example_path ();

  if (fl_job_get_state (job) == FL_JOB_DONE)
    open_path (self, path);
}

static void
on_example (FlWindow *self)
{
  g_autofree char *path = get_example_path ();

  g_signal_connect_object (fl_window_run_command (self, FL_LANE_SHORT,
                                                  fl_command_line_new ("example", path),
                                                  _ ("Writing the example")),
                           "finished", G_CALLBACK (on_example_written), self, G_CONNECT_SWAPPED);
}

static void
on_reload (FlWindow *self)
{
  if (self->run_job == NULL)
    fl_session_reload (self->session);
  else if (fl_job_has_ended (self->run_job))
    fl_window_run_again (self);
}

static void
set_sources (gpointer self, const char *path)
{
  fl_session_set_sources (FL_WINDOW (self)->session, path);
}

static void
on_sources (FlWindow *self)
{
  fl_choose_path (GTK_WIDGET (self), _ ("Choose the Folder of the Source"),
                  GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, set_sources);
}

static void
on_view (FlWindow *self, GVariant *name)
{
  fl_study_view_show (self->study_view, g_variant_get_string (name, NULL));
}

static void
on_explain (FlWindow *self)
{
  g_object_set (fl_session_get_view_options (self->session), "version", FL_VERSION_VD4J, NULL);
  fl_study_view_show (self->study_view, "source");
  fl_source_page_explain_fault (FL_SOURCE_PAGE (fl_study_view_get_page (self->study_view)));
}

static void
on_import_kind (FlWindow *self, GVariant *kind)
{
  fl_import_form_open (self, g_variant_get_string (kind, NULL));
}

static void
on_show_bug (FlWindow *self, GVariant *name)
{
  fl_study_view_show_bug (self->study_view,
                          fl_loaded_study_find (fl_session_get_loaded_study (self->session),
                                                g_variant_get_string (name, NULL)));
}

static void
on_step_bug (FlWindow *self, GVariant *step)
{
  fl_bug_list_step (fl_study_view_get_bug_list (self->study_view), g_variant_get_int32 (step));
}

static void
on_search (FlWindow *self)
{
  if (fl_window_get_folder (self) != NULL)
    fl_study_view_start_search (self->study_view);
}

static void
on_find (FlWindow *self)
{
  FlPage *page = fl_study_view_get_page (self->study_view);

  if (FL_PAGE_GET_CLASS (page)->find != NULL)
    FL_PAGE_GET_CLASS (page)->find (page);
  else
    on_search (self);
}

static void
on_export (FlWindow *self)
{
  FlPage *page = fl_study_view_get_page (self->study_view);

  if (FL_PAGE_GET_CLASS (page)->export == NULL || !FL_PAGE_GET_CLASS (page)->export(page))
    fl_window_toast (self, _ ("This view has nothing to export"));
}

static void
on_restore_tests (FlWindow *self)
{
  fl_session_restore_tests (self->session);
}

static void
on_remove (FlWindow *self)
{
  const char *name = fl_bug_item_get_name (fl_session_get_bug (self->session));
  g_autofree char *done = g_strdup_printf (_ ("%s was removed"), name);
  FlCommandLine *commands[2];

  for (guint undo = 0; undo < 2; undo++)
    {
      commands[undo] = fl_command_line_new ("remove", fl_window_get_folder (self));
      fl_command_line_add (commands[undo], "bug", name);
      fl_command_line_add_flag (commands[undo], "undo", (gboolean) undo);
    }

  fl_window_run_command (self, FL_LANE_SHORT, commands[0], _ ("Removing a bug"));
  fl_window_offer_undo (self, done, commands[1]);
}

static void
on_jobs (FlWindow *self)
{
  fl_jobs_window_open (GTK_WINDOW (self), fl_session_get_jobs (self->session));
}

static void
present (GObject *dialog, FlWindow *self)
{
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_preferences (FlWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI "fl-preferences.ui");
  GObject *dialog = gtk_builder_get_object (builder, "dialog");

  fl_drop_down_bind (gtk_builder_get_object (builder, "style"), g_application_get_default (),
                     "style");
  g_settings_bind (fl_preferences_get (), "reopen", gtk_builder_get_object (builder, "reopen"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (fl_preferences_get (), "rater", gtk_builder_get_object (builder, "rater"),
                   "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (fl_preferences_get (), "editor", gtk_builder_get_object (builder, "editor"),
                   "text", G_SETTINGS_BIND_DEFAULT);
  present (dialog, self);
}

static void
on_shortcuts (FlWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI "fl-shortcuts.ui");

  present (gtk_builder_get_object (builder, "dialog"), self);
}

static void
on_help (FlWindow *self)
{
  const char *place = "index.md";

  if (self->run_job != NULL)
    place = "find-a-fault.md";
  else if (self->study_view != NULL)
    place = fl_study_view_get_help (self->study_view);

  fl_help_window_open (GTK_WINDOW (self), place);
}

static void
on_about (FlWindow *self)
{
  adw_show_about_window (
      GTK_WINDOW (self), "application-name", "Faultline", "application-icon", APP_ID, "version",
      PACKAGE_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "translator-credits",
      _ ("translator-credits"), "comments",
      _ ("See where a bug’s tests put the fault, and whether they already knew."), NULL);
}

/* The other actions, besides one for each view option. */
static const struct
{
  const char *name;
  GCallback activate; /* It takes the window, and then the parameter. */
  Need need;
  const char *parameter_type;
} actions[] = {
  { "open", G_CALLBACK (on_open) },
  { "open-file", G_CALLBACK (on_open_file) },
  { "open-path", G_CALLBACK (on_open_path), NEEDS_NOTHING, "s" },
  { "example", G_CALLBACK (on_example) },
  { "jobs", G_CALLBACK (on_jobs) },
  { "preferences", G_CALLBACK (on_preferences) },
  { "shortcuts", G_CALLBACK (on_shortcuts) },
  { "help", G_CALLBACK (on_help) },
  { "about", G_CALLBACK (on_about) },
  { "undo", G_CALLBACK (fl_window_undo) },
  { "close-study", G_CALLBACK (fl_window_close_study), NEEDS_VIEW },
  { "sources", G_CALLBACK (on_sources), NEEDS_VIEW },
  { "view", G_CALLBACK (on_view), NEEDS_VIEW, "s" },
  { "find", G_CALLBACK (on_find), NEEDS_VIEW },
  { "export", G_CALLBACK (on_export), NEEDS_VIEW },
  { "restore-tests", G_CALLBACK (on_restore_tests), NEEDS_VIEW },
  { "reload", G_CALLBACK (on_reload), NEEDS_VIEW },
  { "run-again", G_CALLBACK (fl_window_run_again) },
  { "import-kind", G_CALLBACK (on_import_kind), NEEDS_NOTHING, "s" },
  { "explain", G_CALLBACK (on_explain), NEEDS_BUG },
  { "search", G_CALLBACK (on_search), NEEDS_STUDY },
  { "show-bug", G_CALLBACK (on_show_bug), NEEDS_STUDY, "s" },
  { "step-bug", G_CALLBACK (on_step_bug), NEEDS_STUDY, "i" },
  { "remove", G_CALLBACK (on_remove), NEEDS_BUG },
};

static void
enable (FlWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
fl_window_update_actions (FlWindow *self)
{
  gboolean has_study = fl_window_get_folder (self) != NULL;
  gboolean met[] = { TRUE, self->study_view != NULL, has_study,
                     has_study && fl_session_get_loaded_study (self->session)->bugs->len > 0,
                     has_study && fl_session_get_bug (self->session) != NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    enable (self, forms[i].name, met[forms[i].need]);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    enable (self, actions[i].name, met[actions[i].need]);
  enable (self, "undo", self->undos->len > 0);
  enable (self, "sources", met[NEEDS_VIEW] && !has_study && self->run_job == NULL);
  enable (self, "run-again", self->run_job != NULL && fl_job_has_ended (self->run_job));
}

static void
on_formula_chosen (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (!fl_view_options_choose_technique (fl_session_get_view_options (FL_WINDOW (self)->session),
                                         g_variant_get_string (name, NULL), &error))
    fl_window_toast (self, error->message);
}

static void
on_formula_changed (FlViewOptions *view_options, GParamSpec *pspec, GSimpleAction *action)
{
  const char *name = fl_technique_get_name (fl_view_options_get_choices (view_options)->technique);

  g_simple_action_set_state (action, g_variant_new_string (name));
  g_settings_set_string (fl_preferences_get (), "formula", name);
}

/* The action and the setting name the formula. No study is open yet, so if the setting names an
 * imported technique, the default formula stays. */
static void
add_formula_action (FlWindow *self, FlViewOptions *view_options)
{
  g_autofree char *stored = g_settings_get_string (fl_preferences_get (), "formula");
  g_autoptr (GSimpleAction) action = NULL;

  fl_view_options_choose_technique (view_options, stored, NULL);
  action = g_simple_action_new_stateful (
      "formula", G_VARIANT_TYPE_STRING,
      g_variant_new_string (
          fl_technique_get_name (fl_view_options_get_choices (view_options)->technique)));
  g_signal_connect (action, "change-state", G_CALLBACK (on_formula_chosen), self);
  g_signal_connect_object (view_options, "notify::formula", G_CALLBACK (on_formula_changed), action,
                           0);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
fl_window_add_actions (FlWindow *self)
{
  FlViewOptions *view_options = fl_session_get_view_options (self->session);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self),
                                     &(GActionEntry){ forms[i].name, on_form, "s" }, 1, self);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          actions[i].name, (const GVariantType *) actions[i].parameter_type);

      g_signal_connect_swapped (action, "activate", actions[i].activate, self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
  fl_action_map_add_properties (G_ACTION_MAP (self), view_options);
  add_formula_action (self, view_options);

  g_signal_connect_swapped (self->session, "notify", G_CALLBACK (fl_window_update_actions), self);
  fl_window_update_actions (self);
}
