/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-cairo-canvas.h"

#include <pango/pangocairo.h>

static void
set_color (cairo_t *cr, FlColor color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

static void
set_dash (cairo_t *cr, const FlPaint *paint, double thin)
{
  double lengths[FL_DASH_PERIOD];

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    lengths[i] = thin * fl_dash_lengths[paint->dash][i];
  cairo_set_dash (cr, lengths, paint->dashed ? G_N_ELEMENTS (lengths) : 0, 0);
}

static void
paint_path (cairo_t *cr, const FlPaint *paint, double thin)
{
  if (paint->fill.alpha > 0)
    {
      set_color (cr, paint->fill);
      cairo_fill_preserve (cr);
    }

  if (paint->stroke.alpha > 0)
    {
      set_color (cr, paint->stroke);
      cairo_set_line_width (cr, thin * (paint->width > 0 ? paint->width : 1));
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      set_dash (cr, paint, thin);
      cairo_stroke_preserve (cr);
    }

  cairo_new_path (cr);
}

static void
draw_path (gpointer cr,
           const FlPoint *points,
           guint n_points,
           gboolean closed,
           const FlPaint *paint,
           double thin)
{
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  if (closed)
    cairo_close_path (cr);
  paint_path (cr, paint, thin);
}

static void
draw_circle (gpointer cr, FlPoint center, double radius, const FlPaint *paint, double thin)
{
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  paint_path (cr, paint, thin);
}

static void
draw_text (gpointer cr, FlPoint corner, PangoLayout *layout, const FlTextStyle *style)
{
  set_color (cr, style->color);
  cairo_move_to (cr, corner.x, corner.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

FlCanvas *
fl_cairo_canvas_new (cairo_t *cr, const FlTheme *theme)
{
  static const FlCanvasBackend backend = { draw_path, draw_circle, draw_text };

  return fl_canvas_new (theme, &backend, cr);
}
