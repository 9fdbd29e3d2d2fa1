/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-form.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "dialogs/fl-option-row.h"
#include "edits/fl-bug-edits.h"
#include "model/fl-edit-job.h"

typedef struct
{
  const FlProject *project;
  const FlBug *bug;
  GStrv names; /* of the listed bugs */
} Scope;

typedef struct
{
  FlWindow *window;
  FlStudy *study;
  GArray *scopes;
  Scope scope;
  gboolean creates_study;
  GStringChunk *texts;
  GtkWidget *complaint;
  FlCommandLine *command; /* being built */
  GHashTable *rows;       /* from the name of an option to the row that gave it */
  FlJob *job;
  GtkWidget *blamed;
  GtkWidget *initial;
  GPtrArray *more_rows; /* (element-type FlOptionRow) */

  GtkButton *apply;
  GtkSpinner *spinner;
  GtkProgressBar *progress;
  GtkLabel *problem;
  GtkWidget *body;
  GtkWidget *study_group;
  FlPathRow *folder;
  GtkWidget *scope_group;
  AdwComboRow *scope_row;
  AdwBin *fields;
  GtkWidget *more_group;
  AdwExpanderRow *more;
} FlFormPrivate;

/* A dialog keeps within its window, unless that is tiny. */
#define INSET 24
#define NARROWEST 600

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FlForm, fl_form, ADW_TYPE_WINDOW)

enum
{
  PROP_VERB = 1,
  PROP_FIELDS,
  PROP_INITIAL,
  PROP_FILLS,
  PROP_SCOPED,
  PROP_CREATES_STUDY,
};

static FlFormPrivate *
get_private (FlForm *self)
{
  return fl_form_get_instance_private (self);
}

static void
withdraw_complaint (FlForm *self)
{
  FlFormPrivate *priv = get_private (self);

  gtk_widget_hide (GTK_WIDGET (priv->problem));
  if (priv->complaint != NULL)
    gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (priv->complaint)), priv->complaint);
  g_clear_weak_pointer (&priv->complaint);
}

/* The focus brings a field into view, but not the complaint below it. */
static gboolean
scroll_to_complaint (GtkWidget *complaint, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *scrolled = gtk_widget_get_ancestor (complaint, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled));
  graphene_rect_t bounds;
  float overhang;

  if (gtk_widget_get_height (complaint) == 0
      || !gtk_widget_compute_bounds (complaint, scrolled, &bounds))
    return G_SOURCE_CONTINUE;

  overhang = bounds.origin.y + bounds.size.height - (float) gtk_widget_get_height (scrolled);
  if (overhang > 0)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + overhang);

  return G_SOURCE_REMOVE;
}

gboolean
fl_form_complain (FlForm *self, gpointer row, const char *message)
{
  FlFormPrivate *priv = get_private (self);
  g_autofree char *sentence = fl_text_capitalize (message);
  GtkWidget *label;

  withdraw_complaint (self);
  if (row == NULL || !gtk_widget_is_visible (row))
    {
      gtk_label_set_text (priv->problem, sentence);
      gtk_widget_show (GTK_WIDGET (priv->problem));
      return FALSE;
    }

  label = g_object_new (GTK_TYPE_LABEL, "label", sentence, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "lines", 8, "ellipsize",
                        PANGO_ELLIPSIZE_END, NULL);
  g_set_weak_pointer (&priv->complaint,
                      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", FALSE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL));
  gtk_widget_add_css_class (priv->complaint, "complaint");
  gtk_list_box_insert (GTK_LIST_BOX (gtk_widget_get_parent (row)), priv->complaint,
                       gtk_list_box_row_get_index (row) + 1);
  if (gtk_widget_get_ancestor (row, ADW_TYPE_EXPANDER_ROW) != NULL)
    adw_expander_row_set_expanded (
        ADW_EXPANDER_ROW (gtk_widget_get_ancestor (row, ADW_TYPE_EXPANDER_ROW)), TRUE);
  if (GTK_IS_EDITABLE (row) || FL_IS_OPTION_ROW (row))
    g_signal_connect_object (row, "changed", G_CALLBACK (withdraw_complaint), self,
                             G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (row);
  gtk_widget_add_tick_callback (priv->complaint, scroll_to_complaint, NULL, NULL);

  return FALSE;
}

const char *
fl_form_get_text (FlForm *self, gpointer row)
{
  g_autofree char *text = FL_IS_PATH_ROW (row)
                              ? fl_path_row_dup_path (row)
                              : g_strstrip (g_strdup (gtk_editable_get_text (row)));

  return text != NULL && gtk_widget_get_visible (row)
             ? g_string_chunk_insert_const (get_private (self)->texts, text)
             : "";
}

gboolean
fl_form_require (FlForm *self, gpointer row)
{
  return !gtk_widget_get_visible (row) || *fl_form_get_text (self, row) != '\0'
         || fl_form_complain (self, row, _ ("This must be filled in."));
}

gboolean
fl_form_require_existing (FlForm *self, gpointer row)
{
  return *fl_form_get_text (self, row) == '\0'
         || g_file_test (fl_form_get_text (self, row), G_FILE_TEST_EXISTS)
         || fl_form_complain (self, row, _ ("There is no such file or folder."));
}

static void
on_submit (FlForm *self)
{
  FlFormPrivate *priv = get_private (self);

  withdraw_complaint (self);
  if (priv->job == NULL
      && (!gtk_widget_get_visible (priv->study_group) || fl_form_require (self, priv->folder)))
    FL_FORM_GET_CLASS (self)->submit (self);
}

const char *
fl_form_get_folder (FlForm *self)
{
  FlFormPrivate *priv = get_private (self);

  return priv->study != NULL ? fl_study_get_folder (priv->study)
                             : fl_form_get_text (self, priv->folder);
}

static void
set_busy (FlForm *self, gboolean busy)
{
  FlFormPrivate *priv = get_private (self);

  /* An entry that is made insensitive is never told that it has lost the focus. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_sensitive (priv->body, !busy);
  gtk_widget_set_sensitive (GTK_WIDGET (priv->apply), !busy);
  gtk_spinner_set_spinning (priv->spinner, busy);
  gtk_widget_hide (GTK_WIDGET (priv->progress));
}

/* Most jobs end at once, and the spinner is enough for them. */
static void
show_progress (FlForm *self, GParamSpec *pspec, FlJob *job)
{
  FlFormPrivate *priv = get_private (self);
  g_autofree char *status = fl_job_dup_status (job);

  gtk_progress_bar_set_text (priv->progress, status);
  gtk_progress_bar_set_fraction (priv->progress, fl_job_get_fraction (job));
  if (fl_job_get_state (job) == FL_JOB_RUNNING && fl_job_get_fraction (job) > 0)
    gtk_widget_show (GTK_WIDGET (priv->progress));
}

/* A message about one option starts with its name, and goes below the option's own row, where the
 * prefix "--name: " is not needed. Any other goes below @row (nullable). */
static void
complain_of_command (FlForm *self, GtkWidget *row, const char *message)
{
  gsize length = strcspn (message, ": ");
  g_autofree char *option = g_strndup (message, length);
  GtkWidget *own_row = g_str_has_prefix (option, "--")
                           ? g_hash_table_lookup (get_private (self)->rows, option + strlen ("--"))
                           : NULL;

  if (own_row != NULL && g_str_has_prefix (message + length, ": "))
    message += length + strlen (": ");
  fl_form_complain (self, own_row != NULL ? own_row : row, message);
}

static void
on_finished (FlForm *self, FlJob *job)
{
  FlFormPrivate *priv = get_private (self);

  g_clear_object (&priv->job);
  set_busy (self, FALSE);
  if (fl_job_get_failure (job) != NULL)
    complain_of_command (self, priv->blamed, fl_job_get_failure (job));
  if (fl_job_get_state (job) != FL_JOB_DONE)
    return;

  if (gtk_widget_get_visible (priv->study_group))
    fl_window_open (priv->window, fl_form_get_text (self, priv->folder), NULL, NULL);
  if (FL_FORM_GET_CLASS (self)->done != NULL)
    FL_FORM_GET_CLASS (self)->done (self);
  gtk_window_close (GTK_WINDOW (self));
}

void
fl_form_await (FlForm *self, FlJob *job, gpointer row)
{
  FlFormPrivate *priv = get_private (self);

  priv->job = g_object_ref (job);
  priv->blamed = row;
  set_busy (self, TRUE);
  g_object_set_data (G_OBJECT (job), "form", self);
  g_signal_connect_object (job, "notify::status", G_CALLBACK (show_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (job, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  fl_job_queue_add (fl_session_get_jobs (fl_window_get_session (priv->window)), FL_LANE_SHORT, job);
}

FlCommandLine *
fl_form_begin_with (FlForm *self, const char *command, const char *argument)
{
  FlFormPrivate *priv = get_private (self);

  g_hash_table_remove_all (priv->rows);
  g_clear_pointer (&priv->command, fl_command_line_free);

  return priv->command = fl_command_line_new (command, argument);
}

FlCommandLine *
fl_form_begin (FlForm *self, const char *command)
{
  FlFormPrivate *priv = get_private (self);
  const Scope *scope = &priv->scope;

  fl_form_begin_with (self, command, fl_form_get_folder (self));
  if (!gtk_widget_get_visible (priv->scope_group))
    return priv->command;

  fl_command_line_add_all (priv->command, "bug", scope->names);
  if (scope->bug != NULL)
    fl_command_line_add (priv->command, "bug", scope->bug->name);
  else if (scope->project != NULL)
    fl_command_line_add (priv->command, "project", scope->project->name);

  return priv->command;
}

/* Remembers the row of @field for a complaint about @option. Returns whether the row is shown. */
static gboolean
link_row (FlForm *self, const char *option, gpointer field)
{
  GtkWidget *row = gtk_widget_get_ancestor (field, GTK_TYPE_LIST_BOX_ROW);

  g_hash_table_insert (get_private (self)->rows, (gpointer) option, row);

  return gtk_widget_get_visible (row);
}

void
fl_form_add_field (FlForm *self, const char *option, gpointer field)
{
  FlCommandLine *command = get_private (self)->command;

  if (!link_row (self, option, field))
    return;
  if (GTK_IS_SPIN_BUTTON (field))
    gtk_spin_button_update (field);

  if (GTK_IS_SWITCH (field))
    fl_command_line_add_flag (command, option, gtk_switch_get_active (field));
  else if (ADW_IS_COMBO_ROW (field))
    fl_command_line_add_choice (command, option, adw_combo_row_get_selected (field));
  else if (*fl_form_get_text (self, field) != '\0')
    fl_command_line_add (command, option, fl_form_get_text (self, field));
}

gboolean
fl_form_add_words (FlForm *self, const char *option, gpointer row)
{
  const char *text = fl_form_get_text (self, row);
  g_auto (GStrv) words = NULL;

  if (link_row (self, option, row) && *text != '\0'
      && !g_shell_parse_argv (text, NULL, &words, NULL))
    return fl_form_complain (self, row, _ ("A quotation mark is not closed."));

  fl_command_line_add_all (get_private (self)->command, option, words);

  return TRUE;
}

void
fl_form_offer_options (FlForm *self, const char *command, const char *own)
{
  FlFormPrivate *priv = get_private (self);
  g_autofree char *covered = g_strconcat ("format bug project ", own, NULL);
  g_auto (GStrv) names = g_strsplit (covered, " ", -1);
  g_autoptr (FlCommandLine) empty = command != NULL ? fl_command_line_new (command, NULL) : NULL;
  g_autoptr (GPtrArray) options = empty != NULL ? fl_command_list_options (
                                      fl_command_line_get_command (empty))
                                                : g_ptr_array_new ();

  while (priv->more_rows->len > 0)
    adw_expander_row_remove (priv->more, g_ptr_array_steal_index (priv->more_rows, 0));

  for (guint i = 0; i < options->len; i++)
    {
      const FlOption *option = options->pdata[i];

      if (option->help == NULL || g_strv_contains ((const char *const *) names, option->name))
        continue;

      g_ptr_array_add (priv->more_rows, fl_option_row_new (option, empty));
      adw_expander_row_add_row (priv->more, priv->more_rows->pdata[priv->more_rows->len - 1]);
    }
  gtk_widget_set_visible (priv->more_group, priv->more_rows->len > 0);
}

gboolean
fl_form_add_option_row (FlForm *self, gpointer row, GError **error)
{
  return !link_row (self, fl_option_row_get_option (row)->name, row)
         || fl_option_row_add_to (row, get_private (self)->command, error);
}

FlCommandLine *
fl_form_take_command (FlForm *self)
{
  FlFormPrivate *priv = get_private (self);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < priv->more_rows->len && error == NULL; i++)
    fl_form_add_option_row (self, priv->more_rows->pdata[i], &error);
  if (error == NULL && fl_command_line_check (priv->command, &error))
    return g_steal_pointer (&priv->command);

  complain_of_command (self, NULL, error->message);
  return NULL;
}

FlJob *
fl_form_start (FlForm *self, const char *title)
{
  FlCommandLine *command = fl_form_take_command (self);
  FlJob *job;

  if (command == NULL)
    return NULL;

  job = fl_window_run_command (get_private (self)->window, FL_LANE_LONG, command, title);
  gtk_window_close (GTK_WINDOW (self));

  return job;
}

void
fl_form_run (FlForm *self, const char *title, gpointer row)
{
  FlCommandLine *command = fl_form_take_command (self);

  if (command != NULL)
    fl_form_await (self, fl_job_new_for_edit (title, fl_form_get_folder (self), command), row);
}

gboolean
fl_form_reports (FlJob *job)
{
  return g_object_steal_data (G_OBJECT (job), "form") != NULL;
}

static void
on_scope_chosen (FlForm *self)
{
  FlFormPrivate *priv = get_private (self);

  priv->scope = g_array_index (priv->scopes, Scope, adw_combo_row_get_selected (priv->scope_row));
  withdraw_complaint (self);
  if (FL_FORM_GET_CLASS (self)->prepare != NULL)
    FL_FORM_GET_CLASS (self)->prepare (self);
}

static void
add_scope (FlForm *self, Scope scope, char *title)
{
  FlFormPrivate *priv = get_private (self);

  g_array_append_val (priv->scopes, scope);
  gtk_string_list_take (GTK_STRING_LIST (adw_combo_row_get_model (priv->scope_row)), title);
  if (scope.bug == priv->scope.bug && scope.project == priv->scope.project && scope.names == NULL)
    adw_combo_row_set_selected (priv->scope_row, priv->scopes->len - 1);
}

static void
list_scopes (FlForm *self)
{
  FlFormPrivate *priv = get_private (self);
  g_autoptr (GPtrArray) projects = fl_study_list_projects (priv->study);
  GStrv listed = fl_window_dup_listed_bugs (priv->window);

  if (priv->scope.project == NULL && projects->len == 1)
    priv->scope.project = projects->pdata[0];

  if (priv->scope.bug != NULL)
    add_scope (self, priv->scope, g_strdup (priv->scope.bug->name));
  if (projects->len > 1)
    add_scope (self, (Scope){ 0 }, g_strdup (_ ("All projects")));
  for (guint i = 0; i < projects->len; i++)
    add_scope (self, (Scope){ projects->pdata[i] },
               /* Translators: all the bugs of the project %s. */
               g_strdup_printf (_ ("All of %s"), ((FlProject *) projects->pdata[i])->name));
  if (listed != NULL && *listed != NULL)
    add_scope (self, (Scope){ .names = listed },
               g_strdup_printf (ngettext ("The %u that is listed", "The %u that are listed",
                                          g_strv_length (listed)),
                                g_strv_length (listed)));
  else
    g_strfreev (listed);

  g_signal_connect_swapped (priv->scope_row, "notify::selected", G_CALLBACK (on_scope_chosen),
                            self);
}

static void
clear_scope (gpointer scope)
{
  g_strfreev (((Scope *) scope)->names);
}

static void
give_all_room (FlFormPrivate *priv)
{
  g_object_set (gtk_widget_get_ancestor (priv->body, GTK_TYPE_SCROLLED_WINDOW), "vscrollbar-policy",
                GTK_POLICY_NEVER, NULL);
  g_object_set (priv->body, "margin-top", 0, "margin-bottom", 0, "margin-start", 0, "margin-end", 0,
                NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (priv->fields), TRUE);
}

static void
fl_form_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlFormPrivate *priv = get_private (FL_FORM (object));

  if (id == PROP_VERB)
    gtk_button_set_label (priv->apply, g_value_get_string (value));
  else if (id == PROP_FIELDS)
    adw_bin_set_child (priv->fields, g_value_get_object (value));
  else if (id == PROP_INITIAL)
    priv->initial = g_value_get_object (value);
  else if (id == PROP_FILLS && g_value_get_boolean (value))
    give_all_room (priv);
  else if (id == PROP_SCOPED)
    gtk_widget_set_visible (priv->scope_group, g_value_get_boolean (value));
  else if (id == PROP_CREATES_STUDY)
    priv->creates_study = g_value_get_boolean (value);
}

static void
fl_form_dispose (GObject *object)
{
  FlFormPrivate *priv = get_private (FL_FORM (object));
  g_autoptr (FlJob) job = g_steal_pointer (&priv->job);

  g_clear_weak_pointer (&priv->complaint);
  if (job != NULL)
    {
      g_signal_handlers_disconnect_by_data (job, object);
      fl_form_reports (job);
      fl_job_cancel (job);
    }

  G_OBJECT_CLASS (fl_form_parent_class)->dispose (object);
}

static void
fl_form_finalize (GObject *object)
{
  FlFormPrivate *priv = get_private (FL_FORM (object));

  g_clear_pointer (&priv->study, fl_study_unref);
  g_clear_pointer (&priv->scopes, g_array_unref);
  g_clear_pointer (&priv->command, fl_command_line_free);
  g_ptr_array_unref (priv->more_rows);
  g_hash_table_unref (priv->rows);
  g_string_chunk_free (priv->texts);

  G_OBJECT_CLASS (fl_form_parent_class)->finalize (object);
}

static void
fl_form_class_init (FlFormClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = fl_form_set_property;
  object_class->dispose = fl_form_dispose;
  object_class->finalize = fl_form_finalize;
  g_object_class_install_property (object_class, PROP_VERB,
                                   g_param_spec_string ("verb", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_FIELDS,
      g_param_spec_object ("fields", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_INITIAL,
      g_param_spec_object ("initial", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (object_class, PROP_FILLS,
                                   g_param_spec_boolean ("fills", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_SCOPED,
                                   g_param_spec_boolean ("scoped", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_CREATES_STUDY,
      g_param_spec_boolean ("creates-study", NULL, NULL, FALSE, flags));

  g_type_ensure (FL_TYPE_PATH_ROW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  fl_widget_class_set_template (widget_class, "fl-form");
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, apply);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, spinner);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, progress);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, problem);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, body);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, study_group);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, folder);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, scope_group);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, scope_row);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, fields);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, more_group);
  gtk_widget_class_bind_template_child_private (widget_class, FlForm, more);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
fl_form_init (FlForm *self)
{
  get_private (self)->rows = g_hash_table_new (g_str_hash, g_str_equal);
  get_private (self)->more_rows = g_ptr_array_new ();
  get_private (self)->texts = g_string_chunk_new (256);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
propose_folder (FlFormPrivate *priv)
{
  for (guint number = 1; *gtk_editable_get_text (GTK_EDITABLE (priv->folder)) == '\0'; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Study %u"), number);
      g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        gtk_editable_set_text (GTK_EDITABLE (priv->folder), path);
    }
  gtk_widget_show (priv->study_group);
}

FlForm *
fl_form_new (GType type, FlWindow *window, const char *subject)
{
  FlForm *self = g_object_new (type, "transient-for", window, NULL);
  FlFormPrivate *priv = get_private (self);
  FlSession *session = fl_window_get_session (window);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (
      GTK_WINDOW (self),
      MIN (width, MAX (gtk_widget_get_width (GTK_WIDGET (window)) - INSET, NARROWEST)),
      MIN (height, MAX (gtk_widget_get_height (GTK_WIDGET (window)) - INSET, NARROWEST * 3 / 4)));

  priv->window = window;
  if (fl_window_get_folder (window) != NULL)
    {
      priv->study = fl_study_ref (fl_session_get_loaded_study (session)->study);
      if (g_str_equal (subject, ".") && fl_session_get_bug (session) != NULL)
        subject = fl_bug_item_get_bug (fl_session_get_bug (session))->name;
      priv->scope.bug = fl_study_find_bug (priv->study, subject);
      priv->scope.project = priv->scope.bug != NULL ? priv->scope.bug->project
                                                    : fl_study_find_project (priv->study, subject);
    }
  else if (priv->creates_study)
    propose_folder (priv);

  if (gtk_widget_get_visible (priv->scope_group))
    {
      priv->scopes = g_array_new (FALSE, FALSE, sizeof (Scope));
      g_array_set_clear_func (priv->scopes, clear_scope);
      list_scopes (self);
    }
  if (FL_FORM_GET_CLASS (self)->prepare != NULL)
    FL_FORM_GET_CLASS (self)->prepare (self);
  gtk_widget_grab_focus (priv->initial != NULL ? priv->initial : GTK_WIDGET (priv->apply));

  return self;
}

void
fl_form_open (GType type, FlWindow *window, const char *subject)
{
  gtk_window_present (GTK_WINDOW (fl_form_new (type, window, subject)));
}

FlWindow *
fl_form_get_window (FlForm *self)
{
  return get_private (self)->window;
}

FlStudy *
fl_form_get_study (FlForm *self)
{
  return get_private (self)->study;
}

const FlBug *
fl_form_get_bug (FlForm *self)
{
  return get_private (self)->scope.bug;
}

const FlProject *
fl_form_get_project (FlForm *self)
{
  return get_private (self)->scope.project;
}

GPtrArray *
fl_form_list_bugs (FlForm *self)
{
  FlFormPrivate *priv = get_private (self);
  GPtrArray *bugs = fl_study_list_bugs (priv->study);

  for (guint i = bugs->len; i-- > 0;)
    {
      const FlBug *bug = bugs->pdata[i];

      if ((priv->scope.bug != NULL && bug != priv->scope.bug)
          || (priv->scope.project != NULL && bug->project != priv->scope.project)
          || (priv->scope.names != NULL
              && !g_strv_contains ((const char *const *) priv->scope.names, bug->name)))
        g_ptr_array_remove_index (bugs, i);
    }

  return bugs;
}

char *
fl_form_dup_commands (FlForm *self)
{
  g_autoptr (GPtrArray) bugs = fl_form_list_bugs (self);

  return fl_bugs_describe_commands (bugs);
}

char *
fl_form_dup_job_title (FlForm *self, const char *named, const char *listed, const char *all)
{
  FlFormPrivate *priv = get_private (self);

  if (priv->scope.bug == NULL && priv->scope.project == NULL)
    return g_strdup (priv->scope.names != NULL ? listed : all);

  return g_strdup_printf (named, priv->scope.bug != NULL ? priv->scope.bug->name
                                                         : priv->scope.project->name);
}
