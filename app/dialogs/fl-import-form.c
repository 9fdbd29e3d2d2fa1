/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include <glib/gi18n.h>

#include "importers/fl-importer.h"

typedef enum
{
  ROW_PROJECT = 1 << 0,
  ROW_BUG = 1 << 1,
  ROW_NAME = 1 << 2,
  IS_FOLDER = 1 << 3,
  IS_PATTERN = 1 << 4,
} Traits;

/* Something that can be imported. The texts are not yet translated. */
typedef struct
{
  const char *title;
  const char *source;
  const char *advice;
  const char *command;
  const char *name; /* the first argument of "import" */
  Traits traits;
} Kind;

/* These follow the registry's importers. */
static const Kind other_kinds[] = {
  { N_ ("The Texts of Reports"), NC_ ("import from", "Folder or Pattern"),
    N_ ("Each report is a JSON file with a title and a description. Give the folder of files such "
        "as Cli-8.json, or a path such as /data/{project}/{id}.json."),
    "import", "reports", IS_FOLDER | IS_PATTERN },
  { N_ ("One Spectrum"), NC_ ("import from", "Folder, File or Archive"),
    N_ ("Coverage that was measured elsewhere. It replaces any that the version has."), "attach",
    NULL, ROW_BUG },
  { N_ ("Many Spectra"), NC_ ("import from", "Pattern"),
    N_ ("The pattern is a path such as /data/{bug}/{version}."), "attach", NULL,
    IS_FOLDER | IS_PATTERN },
  { N_ ("A Technique’s Rankings"), NC_ ("import from", "Pattern"),
    N_ ("The pattern is a path such as /data/{bug}/{version}.csv. The technique then works as a "
        "formula."),
    "import", "rankings", ROW_NAME | IS_FOLDER | IS_PATTERN },
  { N_ ("A Rater’s Labels"), NC_ ("import from", "CSV File"),
    N_ ("Its columns are bug, test and category. The name is for rows that have no rater."),
    "label", NULL, ROW_NAME },
};

struct _FlImportForm
{
  FlForm parent_instance;

  GArray *kinds; /* (element-type Kind) */

  AdwComboRow *kind;
  GtkLabel *advice;
  GtkWidget *source;
  GtkWidget *project;
  GtkWidget *repository;
  GtkWidget *bug;
  AdwComboRow *version;
  GtkWidget *results;
  GtkWidget *faults;
  GtkWidget *commit;
  GtkWidget *name;
};

G_DEFINE_FINAL_TYPE (FlImportForm, fl_import_form, FL_TYPE_FORM)

static const Kind *
get_kind (FlImportForm *self)
{
  return &g_array_index (self->kinds, Kind, adw_combo_row_get_selected (self->kind));
}

static void
show_kind (FlImportForm *self)
{
  const Kind *kind = get_kind (self);
  Traits traits = kind->traits;

  gtk_label_set_text (self->advice, _ (kind->advice));
  g_object_set (self->source, "title", g_dpgettext2 (NULL, "import from", kind->source), "action",
                traits & IS_FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                   : GTK_FILE_CHOOSER_ACTION_OPEN,
                NULL);
  gtk_widget_set_visible (self->project, (traits & ROW_PROJECT) != 0);
  gtk_widget_set_visible (self->bug, (traits & ROW_BUG) != 0);
  gtk_widget_set_visible (self->name, (traits & ROW_NAME) != 0);
  fl_form_offer_options (FL_FORM (self), g_str_equal (kind->command, "attach") ? "attach" : NULL,
                         "faults commit from version results");
}

static void
fl_import_form_prepare (FlForm *form)
{
  FlImportForm *self = FL_IMPORT_FORM (form);
  const FlBug *bug = fl_form_get_bug (form);
  g_autoptr (GPtrArray) projects = fl_form_get_study (form) != NULL
                                       ? fl_study_list_projects (fl_form_get_study (form))
                                       : NULL;
  const FlProject *project = projects != NULL && projects->len == 1 ? projects->pdata[0]
                                                                    : fl_form_get_project (form);

  for (guint i = 0; i < self->kinds->len; i++)
    {
      const Kind *kind = &g_array_index (self->kinds, Kind, i);

      gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->kind)),
                              _ (kind->title));
      if (bug != NULL && kind->traits & ROW_BUG)
        adw_combo_row_set_selected (self->kind, i);
    }

  if (bug != NULL)
    gtk_editable_set_text (GTK_EDITABLE (self->bug), bug->name);
  else if (project != NULL)
    gtk_editable_set_text (GTK_EDITABLE (self->project), project->name);
  show_kind (self);
}

static void
fl_import_form_submit (FlForm *form)
{
  FlImportForm *self = FL_IMPORT_FORM (form);
  const Kind *kind = get_kind (self);
  FlCommandLine *command = fl_form_begin (form, kind->command);
  Traits traits = kind->traits;

  if (!fl_form_require (form, self->source)
      || (!(traits & IS_PATTERN) && !fl_form_require_existing (form, self->source))
      || !fl_form_require_existing (form, self->repository)
      || !fl_form_require_existing (form, self->results)
      || !fl_form_require_existing (form, self->faults) || !fl_form_require (form, self->bug)
      || (*fl_form_get_text (form, self->repository) != '\0'
          && !fl_form_require (form, self->project))
      || (kind->name != NULL && !fl_form_require (form, self->name)))
    return;

  if (kind->name != NULL)
    fl_command_line_insert_argument (command, 0, kind->name);
  if (traits & ROW_BUG)
    fl_command_line_insert_argument (command, -1, fl_form_get_text (form, self->source));
  else
    fl_form_add_field (form, "from", self->source);

  fl_form_add_field (form, kind->name != NULL ? "technique" : "rater", self->name);
  fl_form_add_field (form, "project", self->project);
  fl_form_add_field (form, "repo", self->repository);
  fl_form_add_field (form, "bug", self->bug);
  fl_form_add_field (form, "version", self->version);
  fl_form_add_field (form, "results", self->results);
  fl_form_add_field (form, "faults", self->faults);
  fl_form_add_field (form, "commit", self->commit);
  fl_form_run (form, _ ("Importing"), self->source);
}

static void
fl_import_form_finalize (GObject *object)
{
  g_array_unref (FL_IMPORT_FORM (object)->kinds);

  G_OBJECT_CLASS (fl_import_form_parent_class)->finalize (object);
}

static void
fl_import_form_class_init (FlImportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_import_form_finalize;
  FL_FORM_CLASS (klass)->prepare = fl_import_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_import_form_submit;

  fl_widget_class_set_template (widget_class, "fl-import-form");
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, kind);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, advice);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, source);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, project);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, repository);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, bug);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, version);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, results);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, faults);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, commit);
  gtk_widget_class_bind_template_child (widget_class, FlImportForm, name);
  gtk_widget_class_bind_template_callback (widget_class, show_kind);
}

static void
fl_import_form_init (FlImportForm *self)
{
  self->kinds = g_array_new (FALSE, FALSE, sizeof (Kind));
  for (const FlImporter *const *each = fl_importers; *each != NULL; each++)
    {
      const FlImporter *importer = *each;
      Kind kind = { importer->title,       importer->source_title,
                    importer->description, "import",
                    importer->name,        ROW_PROJECT | (importer->reads_file ? 0 : IS_FOLDER) };

      g_array_insert_val (self->kinds, importer->is_default ? 0 : self->kinds->len, kind);
    }
  g_array_append_vals (self->kinds, other_kinds, G_N_ELEMENTS (other_kinds));

  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_import_form_open (FlWindow *window, const char *kind)
{
  FlImportForm *self = FL_IMPORT_FORM (fl_form_new (FL_TYPE_IMPORT_FORM, window, ""));

  for (guint i = 0; i < self->kinds->len; i++)
    if (g_strcmp0 (g_array_index (self->kinds, Kind, i).name, kind) == 0)
      adw_combo_row_set_selected (self->kind, i);
  gtk_window_present (GTK_WINDOW (self));
}
