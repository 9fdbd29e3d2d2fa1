/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-application.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "base/fl-names.h"
#include "config.h"
#include "dialogs/fl-preferences.h"
#include "fl-study-view.h"
#include "fl-window.h"
#include "study/fl-study-file.h"

#define EXIT_USAGE 2

typedef enum
{
  STYLE_SYSTEM,
  STYLE_LIGHT,
  STYLE_DARK,
} Style;

struct _FlApplication
{
  AdwApplication parent_instance;

  GStrv paths;
  char *bug;
  char *view;
  char *results;
  gboolean version;
  Style style;
};

G_DEFINE_FINAL_TYPE (FlApplication, fl_application, ADW_TYPE_APPLICATION)

static int
fl_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  FlApplication *self = FL_APPLICATION (application);
  g_auto (GStrv) views = fl_study_view_dup_page_names ();
  g_autoptr (GError) error = NULL;

  if (self->version)
    {
      g_print ("faultline %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  if (self->view != NULL && fl_names_parse ((const char *const *) views, self->view, &error) < 0)
    g_printerr ("faultline: --view: %s\n", error->message);
  else if (self->paths != NULL && self->paths[1] != NULL)
    g_printerr ("faultline: %s\n", _ ("name one study."));
  else if (self->paths == NULL && self->bug != NULL)
    g_printerr ("faultline: %s\n", _ ("--bug needs a study."));
  else if (self->results != NULL
           && (self->paths == NULL || self->bug != NULL || fl_study_exists (self->paths[0])))
    g_printerr ("faultline: %s\n", _ ("--results needs coverage, and no --bug."));
  else
    return -1;

  return EXIT_USAGE;
}

static void
apply_style (FlApplication *self)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      self->style == STYLE_DARK    ? ADW_COLOR_SCHEME_FORCE_DARK
                                      : self->style == STYLE_LIGHT ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                   : ADW_COLOR_SCHEME_DEFAULT);
}

static void
fl_application_startup (GApplication *application)
{
  static const struct
  {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "win.open", { "<Control>o" } },
    { "win.open-file", { "<Control><Shift>o" } },
    { "win.add::", { "<Control>n" } },
    { "win.import::", { "<Control>i" } },
    { "win.reload", { "F5", "<Control>r" } },
    { "win.export", { "<Control>e" } },
    { "win.jobs", { "<Control>j" } },
    { "win.find", { "<Control>f" } },
    { "win.search", { "<Control>k" } },
    { "win.step-bug(-1)", { "<Control>Page_Up" } },
    { "win.step-bug(1)", { "<Control>Page_Down" } },
    { "win.view::overview", { "<Alt>0" } },
    { "win.view::timeline", { "<Alt>1" } },
    { "win.view::source", { "<Alt>2" } },
    { "win.view::compare", { "<Alt>3" } },
    { "win.view::tests", { "<Alt>4" } },
    { "win.view::tables", { "<Alt>5" } },
    { "win.view::checklist", { "<Alt>6" } },
    { "win.view::label", { "<Alt>7" } },
    { "win.view::agreement", { "<Alt>8" } },
    { "win.view::story", { "<Alt>9" } },
    { "win.preferences", { "<Control>comma" } },
    { "win.help", { "F1" } },
    { "win.shortcuts", { "<Control>question" } },
    { "window.close", { "<Control>w", "<Control>q" } },
  };

  G_APPLICATION_CLASS (fl_application_parent_class)->startup (application);

  gtk_source_init ();
  gtk_window_set_default_icon_name (APP_ID);
  g_settings_bind (fl_preferences_get (), "style", application, "style", G_SETTINGS_BIND_DEFAULT);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
fl_application_activate (GApplication *application)
{
  FlApplication *self = FL_APPLICATION (application);
  FlWindow *window = g_object_new (FL_TYPE_WINDOW, "application", self, NULL);
  g_autofree char *last = g_settings_get_string (fl_preferences_get (), "last-study");
  g_autoptr (GFile) file = self->paths != NULL ? g_file_new_for_commandline_arg (self->paths[0])
                                               : NULL;

  if (file != NULL && self->results != NULL)
    fl_window_open_coverage (window, self->paths[0], self->results, self->view);
  else if (file != NULL && self->bug == NULL && g_file_peek_path (file) != NULL
           && fl_window_would_run (g_file_peek_path (file)))
    fl_window_run_project (window, g_file_peek_path (file), NULL);
  else if (file != NULL)
    fl_window_open (window,
                    g_file_peek_path (file) != NULL ? g_file_peek_path (file) : self->paths[0],
                    self->bug, self->view);
  else if (g_settings_get_boolean (fl_preferences_get (), "reopen")
           && g_file_test (last, G_FILE_TEST_EXISTS))
    fl_window_open (window, last, NULL, self->view);
  else
    fl_window_close_study (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
fl_application_finalize (GObject *object)
{
  FlApplication *self = FL_APPLICATION (object);

  g_strfreev (self->paths);
  g_free (self->bug);
  g_free (self->view);
  g_free (self->results);

  G_OBJECT_CLASS (fl_application_parent_class)->finalize (object);
}

static void
fl_application_class_init (FlApplicationClass *klass)
{
  static const char *const styles[] = { "system", "light", "dark", NULL };
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);
  const FlProperty properties[] = {
    { "style", fl_enum_register ("FlStyle", styles), G_STRUCT_OFFSET (FlApplication, style),
      G_CALLBACK (apply_style) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->finalize = fl_application_finalize;
  application_class->handle_local_options = fl_application_handle_local_options;
  application_class->startup = fl_application_startup;
  application_class->activate = fl_application_activate;
}

static void
fl_application_init (FlApplication *self)
{
  const GOptionEntry options[] = {
    { "bug", 'b', 0, G_OPTION_ARG_FILENAME, &self->bug, _ ("The bug to show, such as Cli-8"),
      _ ("BUG") },
    { "view", 0, 0, G_OPTION_ARG_FILENAME, &self->view,
      _ ("overview, story, timeline, source, compare, tests, tables, checklist, label, agreement, "
         "regressions, scores or assertions"),
      _ ("VIEW") },
    { "results", 0, 0, G_OPTION_ARG_FILENAME, &self->results,
      _ ("JUnit XML or Mocha JSON, or their folder, for coverage without outcomes"), _ ("PATH") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, _ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->paths, NULL,
      _ ("[STUDY | SPECTRUM | FOLDER]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

FlApplication *
fl_application_new (void)
{
  return g_object_new (FL_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE, NULL);
}
