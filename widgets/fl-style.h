/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#include "canvas/fl-theme.h"

gboolean fl_style_is_dark (void);

/* Returns the theme for drawing figures in the desktop's style and the font of @widget. */
FlTheme fl_style_get_theme (GtkWidget *widget);

/* Redraws @widget whenever the desktop's style changes. */
void fl_style_follow (GtkWidget *widget);

/* Makes @view a read-only view of code, in colours that stay legible on any heat. */
void fl_style_set_up_code_view (GtkSourceView *view);

/* Highlights @view as the language of the file at @path, which may be NULL. */
void fl_style_set_language (GtkSourceView *view, const char *path);

static inline GdkRGBA
fl_color_to_rgba (FlColor color)
{
  return (GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue,
                    (float) color.alpha };
}

/* Sets plain text, and frees @text. NULL empties the label. */
void fl_label_take_text (GtkLabel *label, char *text);

/* Sets plain text, and hides the label if there is none. */
void fl_label_show_text (GtkLabel *label, const char *text);

/* Lays out one line of text in the font of @widget, at @scale times its size. */
PangoLayout *fl_widget_lay_out (GtkWidget *widget, const char *text, double scale, gboolean bold);

/* Draws @layout with its top left corner at @x and @y. */
void fl_snapshot_draw_text (GtkSnapshot *snapshot,
                            PangoLayout *layout,
                            GdkRGBA color,
                            double x,
                            double y);

void fl_snapshot_fill (GtkSnapshot *snapshot,
                       FlColor color,
                       double x,
                       double y,
                       double width,
                       double height);
