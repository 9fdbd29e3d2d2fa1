/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "exhibits/fl-export.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"

const char *const fl_export_extensions[] = {
  "pdf", "svg", "png", "tex", "md", "csv", "json", NULL
};
const char *const fl_export_media_types[] = { "application/pdf", "image/svg+xml", "image/png",
                                              "text/x-tex",      "text/markdown", "text/csv",
                                              "application/json" };

FlExhibit
fl_exhibit_copy (const FlExhibit *self)
{
  return (FlExhibit){ { g_strdup (self->caption.name), g_strdup (self->caption.title) },
                      self->figure != NULL ? g_object_ref (self->figure) : NULL,
                      self->table != NULL ? fl_table_ref (self->table) : NULL };
}

void
fl_exhibit_clear (FlExhibit *copy)
{
  g_free ((char *) copy->caption.name);
  g_free ((char *) copy->caption.title);
  copy->caption = (FlCaption){ NULL };
  g_clear_object (&copy->figure);
  g_clear_pointer (&copy->table, fl_table_unref);
}

gboolean
fl_export_get_format (const char *path, gboolean has_figure, FlExportFormat *format, GError **error)
{
  const char *dot = strrchr (fl_path_get_name (path), '.');
  int index = dot != NULL ? fl_names_find (fl_export_extensions, dot + 1) : -1;

  if (index < 0 && has_figure)
    return fl_fail_at (error, path, 0,
                       _ ("the name must end in .pdf, .svg or .png, which picks the format; or, "
                          "for the figure’s numbers, in .tex, .md, .csv or .json."));
  if (index < 0 || (!has_figure && fl_export_format_is_picture (index)))
    return fl_fail_at (
        error, path, 0,
        _ ("the name of a table must end in .tex, .md, .csv or .json, which picks the format."));
  *format = index;

  return TRUE;
}

GBytes *
fl_exhibit_render (const FlExhibit *self,
                   FlExportFormat format,
                   const FlPageSetup *setup,
                   GError **error)
{
  static const FlTableFormat table_formats[] = { FL_TABLE_FORMAT_LATEX, FL_TABLE_FORMAT_MARKDOWN,
                                                 FL_TABLE_FORMAT_CSV, FL_TABLE_FORMAT_JSON };
  g_autoptr (FlTable) table = NULL;
  g_autoptr (FlTable) public = NULL;
  char *text;

  if (self->figure != NULL && !fl_figure_check (self->figure, error))
    return NULL;
  if (fl_export_format_is_picture (format))
    return fl_figure_render (self->figure, (FlPictureFormat) format, setup, error);

  table = self->table != NULL ? fl_table_ref (self->table) : fl_figure_tabulate (self->figure);
  public = fl_table_copy_without_paths (table);
  text = fl_table_write (public, table_formats[format - FL_EXPORT_LATEX], &self->caption);

  return g_bytes_new_take (text, strlen (text));
}

gboolean
fl_exhibit_check_restyling (const FlExhibit *self, const FlPageSetup *setup, GError **error)
{
  g_autoptr (FlFigureInventory) inventory = NULL;

  if (self->figure == NULL || fl_restyling_is_plain (&setup->restyling))
    return TRUE;

  inventory = fl_figure_take_inventory (self->figure, setup);
  if (fl_figure_inventory_check (inventory, &setup->restyling, error))
    return TRUE;

  (*error)->domain = G_OPTION_ERROR;
  (*error)->code = G_OPTION_ERROR_BAD_VALUE;
  return FALSE;
}

void
fl_exhibit_warn_of_excess (const FlExhibit *self,
                           const FlPageSetup *setup,
                           const char *path,
                           const FlProgress *progress)
{
  double height;
  g_autofree char *excess = setup->room > 0
                                    && fl_figure_fit_page (self->figure, setup, &height, NULL)
                                ? fl_page_setup_describe_excess (setup, height)
                                : NULL;

  if (excess != NULL)
    fl_progress_warn (progress, "%s: %s", path, excess);
}

gboolean
fl_exhibit_export (const FlExhibit *self,
                   const FlPageSetup *setup,
                   const char *path,
                   const FlProgress *progress,
                   GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  FlExportFormat format;

  if (!fl_export_get_format (path, self->figure != NULL, &format, error))
    return FALSE;

  /* The file is replaced and not opened, which its own permissions would not prevent. */
  if (access (path, W_OK) != 0 && errno == EACCES)
    return fl_fail_errno (error, path);

  contents = fl_exhibit_render (self, format, setup, error);
  if (contents == NULL)
    g_prefix_error (error, "%s: ", path);
  else if (fl_export_format_is_picture (format))
    fl_exhibit_warn_of_excess (self, setup, path, progress);

  return contents != NULL && fl_file_write (path, contents, error);
}

gboolean
fl_draft_render (FlDraft *self, FlExportFormat format, const FlPageSetup *setup, GError **error)
{
  FlPageSetup shown = *setup;
  double height;

  if (fl_export_format_is_picture (format))
    {
      self->inventory = fl_figure_take_inventory (self->exhibit.figure, setup);
      self->width = setup->width;
      if (fl_figure_fit_page (self->exhibit.figure, setup, &height, NULL))
        self->excess = fl_page_setup_describe_excess (setup, height);
    }
  if (fl_export_format_is_picture (format) && self->dpi > 0)
    {
      shown.dpi = self->dpi;
      format = FL_EXPORT_PNG;
    }

  self->contents = fl_exhibit_render (&self->exhibit, format, &shown, error);

  return self->contents != NULL;
}

void
fl_draft_clear (FlDraft *self)
{
  fl_exhibit_clear (&self->exhibit);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_clear_pointer (&self->inventory, fl_figure_inventory_free);
  g_free (self->excess);
  *self = (FlDraft){ 0 };
}
