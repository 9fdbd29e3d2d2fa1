#pragma once

#include "base/fl-table.h"
#include "figures/fl-figure.h"
#include "fl-form.h"

G_BEGIN_DECLS

/* Writes a figure or a table to a file. */
#define FL_TYPE_EXPORT_FORM (fl_export_form_get_type ())
G_DECLARE_FINAL_TYPE (FlExportForm, fl_export_form, FL, EXPORT_FORM, FlForm)

/* @name is proposed for the file. Returns FALSE, and does nothing, if both are NULL. */
gboolean fl_export_form_open (GtkWidget *from, const char *name, FlFigure *figure, FlTable *table);

G_END_DECLS
