#include "fl-window-private.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-names.h"
#include "config.h"
#include "figures/fl-export.h"
#include "model/fl-jobs.h"

typedef void (*PathFunc) (FlWindow *self, const char *path);

static void
on_chosen (GtkNativeDialog *dialog, int response, gpointer data)
{
  FlWindow *self = FL_WINDOW (gtk_native_dialog_get_transient_for (dialog));
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  if (file != NULL && g_file_peek_path (file) != NULL)
    ((PathFunc) data) (self, g_file_peek_path (file));
  else if (file != NULL)
    fl_window_tell (self, _ ("Cannot Use That Place"),
                    _ ("Faultline works with files that have a path on this computer."));

  g_clear_object (&self->chooser);
}

/* The caller shows it. */
static GtkFileChooser *
prepare_chooser (FlWindow *self,
                 const char *title,
                 GtkFileChooserAction action,
                 const char *label,
                 PathFunc func)
{
  g_clear_object (&self->chooser);
  self->chooser = gtk_file_chooser_native_new (title, GTK_WINDOW (self), action, label, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  g_signal_connect (self->chooser, "response", G_CALLBACK (on_chosen), func);

  return GTK_FILE_CHOOSER (self->chooser);
}

static const FlBug *
get_bug (FlWindow *self)
{
  return fl_bug_item_get_bug (fl_session_get_bug (self->session));
}

static void
open_path (FlWindow *self, const char *path)
{
  fl_window_open (self, path, NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (prepare_chooser (self, _ ("Open a Study’s Folder"),
                                                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                              _ ("_Open"), open_path)));
}

static void
on_reload (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FlWindow *self = data;

  fl_window_open (self, fl_study_get_folder (fl_session_get_study (self->session)),
                  fl_session_get_bug (self->session) != NULL ? get_bug (self)->name : NULL);
}

static void
on_search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_bug_list_start_search (FL_WINDOW (self)->bug_list);
}

/* Each view has the figure of the same place in the list of names. */
static FlFigureKind
get_figure_kind (FlWindow *self)
{
  return fl_names_find (fl_view_names, adw_view_stack_get_visible_child_name (self->views));
}

static void
on_exported (GObject *job, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlWindow) self = data;
  g_autoptr (GError) error = NULL;

  fl_job_run_finish (FL_JOB (job), result, &error);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (error != NULL)
    fl_window_tell (self, _ ("Cannot Export the Figure"), error->message);
  else
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("Figure exported")));
}

void
fl_window_export (FlWindow *self, const char *path)
{
  FlFigureRequest request = {
    .kind = get_figure_kind (self),
    .study = fl_session_get_study (self->session),
    .bug = get_bug (self),
    .formula = fl_session_get_formula (self->session),
    .ties = fl_session_get_ties (self->session),
    .versions = { FL_VERSION_VD4J, FL_VERSION_VBUGGY },
  };
  g_autoptr (FlJob) job = NULL;

  if (request.kind == FL_FIGURE_HEATMAP)
    fl_source_page_get_place (self->source_page, &request.versions[0], &request.file,
                              &request.line);

  job = fl_job_new_export (&request, path);
  fl_job_run_async (job, on_exported, g_object_ref (self));
}

/* The dialog has not asked about replacing a file of the longer name. */
static void
export_as_typed (FlWindow *self, const char *path)
{
  g_autofree char *with_extension = g_strconcat (path, ".pdf", NULL);

  fl_window_export (self, strchr (fl_path_get_name (path), '.') == NULL
                                  && !g_file_test (with_extension, G_FILE_TEST_EXISTS)
                              ? with_extension
                              : path);
}

static gboolean
has_figure (FlWindow *self)
{
  FlCase *shown = fl_session_get_case (self->session);
  FlTimeline *timeline = shown != NULL ? fl_bug_item_get_timeline (fl_case_get_item (shown)) : NULL;

  if (get_figure_kind (self) == FL_FIGURE_TIMELINE)
    return timeline != NULL && timeline->moments->len > 0;

  for (FlVersion version = 0; shown != NULL && version < FL_N_VERSIONS; version++)
    if (fl_case_get_assessment (shown, version) != NULL
        && fl_case_get_assessment (shown, version)->measurement != NULL)
      return TRUE;

  return FALSE;
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkFileChooser *chooser = prepare_chooser (self, _ ("Export the Figure as PDF or PNG"),
                                             GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Export"),
                                             export_as_typed);
  g_autofree char *name = g_strdup_printf ("%s-%s.pdf", get_bug (self)->name,
                                           fl_figure_kind_names[get_figure_kind (self)]);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("PDF and PNG"));
  for (const char *const *extension = fl_export_format_names; *extension != NULL; extension++)
    gtk_file_filter_add_suffix (filter, *extension);
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
on_choose_repository (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *title = g_strdup_printf (_ ("Choose the Git Repository of %s"),
                                            get_bug (self)->project->name);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (prepare_chooser (
      self, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Mine"), fl_window_mine)));
}

static void
on_mine (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *repository = get_bug (self)->project->repository;

  if (repository != NULL && g_file_test (repository, G_FILE_TEST_IS_DIR))
    fl_window_mine (self, NULL);
  else
    on_choose_repository (action, parameter, self);
}

static void
on_collect (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (get_bug (self)->project->repository != NULL)
    fl_window_ask_to_collect (self);
  else
    on_choose_repository (action, parameter, self);
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  fl_job_cancel (FL_WINDOW (self)->job);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      self, "application-name", "Faultline", "application-icon", "system-search-symbolic",
      "version", PACKAGE_VERSION, "comments",
      _ ("See where a bug’s tests put the fault, and whether they already knew."), NULL);
}

static void
enable (FlWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
fl_window_update_actions (FlWindow *self)
{
  gboolean has_study = fl_session_get_study (self->session) != NULL;
  gboolean has_bug = fl_session_get_bug (self->session) != NULL;

  enable (self, "reload", has_study);
  enable (self, "search", has_study);
  enable (self, "export", has_bug && has_figure (self));
  enable (self, "mine", has_bug && self->job == NULL);
  enable (self, "choose-repository", has_bug && self->job == NULL);
  enable (self, "collect", has_bug && self->job == NULL);
  enable (self, "cancel", self->job != NULL);
}

static void
add_property_action (FlWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
fl_window_add_actions (FlWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", on_open },       { "reload", on_reload },
    { "search", on_search },   { "export", on_export },
    { "mine", on_mine },       { "choose-repository", on_choose_repository },
    { "collect", on_collect }, { "cancel", on_cancel },
    { "about", on_about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  add_property_action (self, "view", self->views, "visible-child-name");
  add_property_action (self, "formula", self->session, "formula");
  add_property_action (self, "ties", self->session, "ties");
  g_signal_connect_object (self->views, "notify::visible-child-name",
                           G_CALLBACK (fl_window_update_actions), self, G_CONNECT_SWAPPED);
}
