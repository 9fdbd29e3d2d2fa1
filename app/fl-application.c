#include "fl-application.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "base/fl-names.h"
#include "config.h"
#include "fl-window.h"

#define EXIT_USAGE 2

struct _FlApplication
{
  AdwApplication parent_instance;

  GStrv paths;
  char *bug;
  char *view;
  gboolean version;
};

G_DEFINE_FINAL_TYPE (FlApplication, fl_application, ADW_TYPE_APPLICATION)

static int
fl_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  FlApplication *self = FL_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (self->version)
    {
      g_print ("faultline %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  if (self->view != NULL && fl_names_parse (fl_view_names, self->view, &error) < 0)
    g_printerr ("faultline: --view: %s\n", error->message);
  else if (self->paths != NULL && self->paths[1] != NULL)
    g_printerr ("faultline: %s\n", _ ("name one study."));
  else if (self->paths == NULL && self->bug != NULL)
    g_printerr ("faultline: %s\n", _ ("--bug needs a study."));
  else
    return -1;

  return EXIT_USAGE;
}

static void
fl_application_startup (GApplication *application)
{
  static const struct
  {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "win.open", { "<Control>o" } },       { "win.reload", { "F5", "<Control>r" } },
    { "win.export", { "<Control>e" } },     { "win.search", { "<Control>f" } },
    { "win.view::timeline", { "<Alt>1" } }, { "win.view::source", { "<Alt>2" } },
    { "win.view::compare", { "<Alt>3" } },  { "window.close", { "<Control>w", "<Control>q" } },
  };

  G_APPLICATION_CLASS (fl_application_parent_class)->startup (application);

  gtk_source_init ();
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
fl_application_activate (GApplication *application)
{
  FlApplication *self = FL_APPLICATION (application);
  FlWindow *window = fl_window_new (GTK_APPLICATION (self));

  if (self->view != NULL)
    g_action_group_activate_action (
        G_ACTION_GROUP (window), "view",
        g_variant_new_string (fl_view_names[fl_names_find (fl_view_names, self->view)]));
  if (self->paths != NULL)
    fl_window_open (window, self->paths[0], self->bug);
  gtk_window_present (GTK_WINDOW (window));
}

static void
fl_application_finalize (GObject *object)
{
  FlApplication *self = FL_APPLICATION (object);

  g_strfreev (self->paths);
  g_free (self->bug);
  g_free (self->view);

  G_OBJECT_CLASS (fl_application_parent_class)->finalize (object);
}

static void
fl_application_class_init (FlApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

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
    { "view", 0, 0, G_OPTION_ARG_FILENAME, &self->view, _ ("timeline, source or compare"),
      _ ("VIEW") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, _ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->paths, NULL, _ ("[STUDY]") },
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
