/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-heat-view.h"

#include <math.h>

#include "base/fl-number.h"
#include "fl-style.h"

#define MARK_WIDTH 16
#define SPACING 6

struct _FlHeatGutter
{
  GtkSourceGutterRenderer parent_instance;

  FlHeatView *view; /* The view owns the gutter. */
  int number_end;
};

G_DEFINE_FINAL_TYPE (FlHeatGutter, fl_heat_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

/* Draws @text, which it frees, so that it ends at @x and has its middle at @y. */
static void
draw_text (FlHeatGutter *self,
           GtkSnapshot *snapshot,
           char *text,
           gboolean bold,
           FlColor color,
           int x,
           int y)
{
  g_autoptr (PangoLayout) layout = fl_widget_lay_out (GTK_WIDGET (self), text, 1, bold);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  y -= height / 2;
  fl_snapshot_draw_text (snapshot, layout, fl_color_to_rgba (color), x - width, y);
  g_free (text);
}

static void
fl_heat_gutter_snapshot_line (GtkSourceGutterRenderer *renderer,
                              GtkSnapshot *snapshot,
                              GtkSourceGutterLines *lines,
                              guint index)
{
  FlHeatGutter *self = FL_HEAT_GUTTER (renderer);
  FlHeatRow row = fl_heat_view_get_row (self->view, index);
  FlTheme theme = fl_style_get_theme (GTK_WIDGET (self));
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int edge = self->number_end + SPACING;
  int y, height;

  if (row.line == 0)
    return;

  /* The function that replaces this one is not in Debian 12. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_source_gutter_lines_get_line_yrange (
      lines, index, GTK_SOURCE_GUTTER_RENDERER_ALIGNMENT_MODE_CELL, &y, &height);
  G_GNUC_END_IGNORE_DEPRECATIONS

  fl_snapshot_fill (snapshot, row.tint, edge, y, width - edge, height);
  if (row.changed)
    fl_snapshot_fill (snapshot, theme.report, edge - 3, y, 3, height);

  y += height / 2;
  if (row.faulty)
    draw_text (self, snapshot, g_strdup ("▶"), FALSE, theme.ink, MARK_WIDTH - 3, y);
  draw_text (self, snapshot, g_strdup_printf ("%u", row.line), row.faulty,
             row.faulty ? theme.ink : theme.muted, self->number_end, y);
  if (!isnan (row.rank))
    draw_text (self, snapshot, fl_number_format_short (row.rank, 2), TRUE, theme.ink,
               width - SPACING, y);
}

static int
measure_text (FlHeatGutter *self, gsize n_digits)
{
  g_autofree char *text = g_strnfill (n_digits, '0');
  g_autoptr (PangoLayout) layout = fl_widget_lay_out (GTK_WIDGET (self), text, 1, TRUE);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);

  return width;
}

static void
fl_heat_gutter_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  FlHeatGutter *self = FL_HEAT_GUTTER (widget);
  g_autofree char *last = g_strdup_printf ("%u", fl_heat_view_get_n_rows (self->view));
  double worst = 10;

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;

  for (guint row = 0; row < fl_heat_view_get_n_rows (self->view); row++)
    worst = fmax (worst, fl_heat_view_get_row (self->view, row).rank);

  /* A rank has its digits, and may end in ".5". */
  self->number_end = MARK_WIDTH + measure_text (self, strlen (last));
  *minimum = *natural = self->number_end + measure_text (self, (gsize) log10 (worst) + 3)
                        + 3 * SPACING;
}

static void
fl_heat_gutter_class_init (FlHeatGutterClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = fl_heat_gutter_measure;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->snapshot_line = fl_heat_gutter_snapshot_line;
}

static void
fl_heat_gutter_init (FlHeatGutter *self)
{
  fl_style_follow (GTK_WIDGET (self));
}

GtkSourceGutterRenderer *
fl_heat_gutter_new (FlHeatView *view)
{
  FlHeatGutter *self = g_object_new (FL_TYPE_HEAT_GUTTER, NULL);

  self->view = view;
  g_signal_connect_object (view, "rows-changed", G_CALLBACK (gtk_widget_queue_resize), self,
                           G_CONNECT_SWAPPED);

  return GTK_SOURCE_GUTTER_RENDERER (self);
}
