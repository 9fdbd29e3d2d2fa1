/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "charts/fl-render.h"
#include "tables/fl-table-writer.h"

/* The first three are those of FlPictureFormat. */
typedef enum
{
  FL_EXPORT_PDF,
  FL_EXPORT_SVG,
  FL_EXPORT_PNG,
  FL_EXPORT_LATEX,
  FL_EXPORT_MARKDOWN,
  FL_EXPORT_CSV,
  FL_EXPORT_JSON,
  FL_N_EXPORT_FORMATS,
} FlExportFormat;

extern const char *const fl_export_extensions[];
extern const char *const fl_export_media_types[];

static inline gboolean
fl_export_format_is_picture (FlExportFormat format)
{
  return format < FL_EXPORT_LATEX;
}

/* A figure or a table, with its caption. If it has both, the table is exported in place of the
 * figure's own numbers. */
typedef struct
{
  FlCaption caption;
  FlFigure *figure;
  FlTable *table;
} FlExhibit;

/* The copy owns its caption and holds references. Free those with fl_exhibit_clear(). */
FlExhibit fl_exhibit_copy (const FlExhibit *self);
void fl_exhibit_clear (FlExhibit *copy);

/* The format that the extension of @path names. */
gboolean fl_export_get_format (const char *path,
                               gboolean has_figure,
                               FlExportFormat *format,
                               GError **error);

/* Returns the contents of a file. Fails for a figure that has nothing to plot. */
GBytes *fl_exhibit_render (const FlExhibit *self,
                           FlExportFormat format,
                           const FlPageSetup *setup,
                           GError **error);

/* Fails with a usage error if @setup changes a label, a colour or a part that the figure lacks. */
gboolean fl_exhibit_check_restyling (const FlExhibit *self,
                                     const FlPageSetup *setup,
                                     GError **error);

/* Warns if the figure is too high for the page of @setup. */
void fl_exhibit_warn_of_excess (const FlExhibit *self,
                                const FlPageSetup *setup,
                                const char *path,
                                const FlProgress *progress);

/* Writes the exhibit in the format that @path names. If that fails, an earlier file stays whole. */
gboolean fl_exhibit_export (const FlExhibit *self,
                            const FlPageSetup *setup,
                            const char *path,
                            const FlProgress *progress,
                            GError **error);

/* With this, "export" can reuse an exhibit and render into memory. The window previews and copies
 * in that way, and so shows exactly what the command would write. */
typedef struct
{
  FlExhibit exhibit; /* If it is empty, the command makes it. Otherwise no study is read. */
  gboolean is_final; /* The file is written as usual, and there are no results. */
  double dpi;        /* unless it is 0, a picture is rendered as a PNG with this resolution */

  /* The results. A picture has an inventory even if it could not be rendered. */
  GBytes *contents;
  FlFigureInventory *inventory;
  double width; /* of a picture, in points */
  char *excess; /* see fl_page_setup_describe_excess() */
} FlDraft;

gboolean fl_draft_render (FlDraft *self,
                          FlExportFormat format,
                          const FlPageSetup *setup,
                          GError **error);
void fl_draft_clear (FlDraft *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlExhibit, fl_exhibit_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlDraft, fl_draft_clear)
