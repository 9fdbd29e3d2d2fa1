#pragma once

#include "figures/fl-figure.h"

G_BEGIN_DECLS

typedef enum
{
  FL_EXPORT_PDF,
  FL_EXPORT_PNG,
} FlExportFormat;

/* These are also the extensions. */
extern const char *const fl_export_format_names[];

gboolean fl_export_get_format (const char *path, FlExportFormat *format, GError **error);

/* Writes @figure, 7 inches wide and in the light style, in the format that the extension of @path
 * names. If that fails, an earlier file stays whole. */
gboolean fl_export (FlFigure *figure, const char *path, GError **error);

G_END_DECLS
