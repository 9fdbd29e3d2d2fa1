#include "fl-export-form.h"

#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "base/fl-table-writer.h"
#include "figures/fl-export.h"

struct _FlExportForm
{
  FlForm parent_instance;

  FlFigure *figure;
  FlTable *table;

  GtkEditable *output;
};

G_DEFINE_FINAL_TYPE (FlExportForm, fl_export_form, FL_TYPE_FORM)

typedef struct
{
  FlFigure *figure;
  FlTable *table;
  char *path;
} Export;

static gboolean
write_file (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  Export *self = data;
  char *text;
  g_autoptr (GBytes) contents = NULL;

  if (self->figure != NULL)
    return fl_export (self->figure, self->path, error);

  text = fl_table_write (self->table, FL_TABLE_FORMAT_CSV);
  contents = g_bytes_new_take (text, strlen (text));

  return fl_file_write (self->path, contents, error);
}

static void
free_export (gpointer data)
{
  Export *self = data;

  g_clear_object (&self->figure);
  g_clear_pointer (&self->table, fl_table_free);
  g_free (self->path);
  g_free (self);
}

static void
fl_export_form_submit (FlForm *form)
{
  FlExportForm *self = FL_EXPORT_FORM (form);
  Export export = { 0 };

  if (!fl_form_require (form, self->output))
    return;

  g_set_object (&export.figure, self->figure);
  export.table = self->table != NULL ? fl_table_ref (self->table) : NULL;
  export.path = g_strdup (fl_form_get_text (form, self->output));
  fl_form_await (
      form,
      fl_job_new (_ ("Exporting"), write_file, g_memdup2 (&export, sizeof export), free_export),
      self->output);
}

static void
fl_export_form_done (FlForm *form)
{
  fl_window_toast (fl_form_get_window (form), _ ("Exported"));
}

static void
fl_export_form_finalize (GObject *object)
{
  FlExportForm *self = FL_EXPORT_FORM (object);

  g_clear_object (&self->figure);
  g_clear_pointer (&self->table, fl_table_free);

  G_OBJECT_CLASS (fl_export_form_parent_class)->finalize (object);
}

static void
fl_export_form_class_init (FlExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_export_form_finalize;
  FL_FORM_CLASS (klass)->submit = fl_export_form_submit;
  FL_FORM_CLASS (klass)->done = fl_export_form_done;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/faultline/Faultline/ui/fl-export-form.ui");
  gtk_widget_class_bind_template_child (widget_class, FlExportForm, output);
}

static void
fl_export_form_init (FlExportForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
fl_export_form_open (GtkWidget *from, const char *name, FlFigure *figure, FlTable *table)
{
  FlExportForm *self = figure != NULL || table != NULL ? FL_EXPORT_FORM (
                           fl_form_new (FL_TYPE_EXPORT_FORM, fl_window_find (from), ""))
                                                       : NULL;
  g_autofree char *path = g_strdup_printf ("~/%s.%s", name, figure != NULL ? "pdf" : "csv");

  if (self == NULL)
    return FALSE;

  g_set_object (&self->figure, figure);
  self->table = table != NULL ? fl_table_ref (table) : NULL;
  gtk_editable_set_text (self->output, path);
  gtk_window_present (GTK_WINDOW (self));

  return TRUE;
}
