/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-marker.h"

#include <math.h>

#define LEGEND_LINE 1.35

static void
draw_outline (FlCanvas *canvas,
              const FlPoint *outline,
              guint n_points,
              FlPoint center,
              double size,
              FlPaint paint)
{
  FlPoint points[12];

  for (guint i = 0; i < n_points; i++)
    points[i] = (FlPoint){ center.x + outline[i].x * size, center.y + outline[i].y * size };
  fl_canvas_polygon (canvas, points, n_points, paint);
}

static void
draw_star (FlCanvas *canvas, FlPoint center, double size, FlPaint paint)
{
  FlPoint outline[10];

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    {
      double radius = i % 2 == 0 ? 0.62 : 0.27;

      outline[i] = (FlPoint){ radius * sin (i * G_PI / 5), 0.04 - radius * cos (i * G_PI / 5) };
    }
  draw_outline (canvas, outline, G_N_ELEMENTS (outline), center, size, paint);
}

void
fl_marker_draw (FlCanvas *canvas, FlMarker marker, FlPoint center, FlPaint paint)
{
  fl_marker_draw_scaled (canvas, marker, center, 1, paint);
}

void
fl_marker_draw_scaled (FlCanvas *canvas,
                       FlMarker marker,
                       FlPoint center,
                       double scale,
                       FlPaint paint)
{
  static const struct
  {
    guint n_points;
    FlPoint points[12];
  } outlines[] = {
    [FL_MARKER_DIAMOND] = { 4, { { 0, -0.52 }, { 0.46, 0 }, { 0, 0.52 }, { -0.46, 0 } } },
    [FL_MARKER_TRIANGLE] = { 3, { { 0, -0.48 }, { 0.46, 0.36 }, { -0.46, 0.36 } } },
    [FL_MARKER_CHEVRON] = { 6,
                            { { -0.32, -0.36 },
                              { 0.02, -0.36 },
                              { 0.34, 0 },
                              { 0.02, 0.36 },
                              { -0.32, 0.36 },
                              { 0, 0 } } },
    [FL_MARKER_PLUS] = { 12,
                         { { -0.13, -0.42 },
                           { 0.13, -0.42 },
                           { 0.13, -0.13 },
                           { 0.42, -0.13 },
                           { 0.42, 0.13 },
                           { 0.13, 0.13 },
                           { 0.13, 0.42 },
                           { -0.13, 0.42 },
                           { -0.13, 0.13 },
                           { -0.42, 0.13 },
                           { -0.42, -0.13 },
                           { -0.13, -0.13 } } },
    [FL_MARKER_SQUARE] = { 4,
                           { { -0.33, -0.33 }, { 0.33, -0.33 }, { 0.33, 0.33 }, { -0.33, 0.33 } } },
    [FL_MARKER_POINTER] = { 3, { { -0.3, -0.36 }, { 0.34, 0 }, { -0.3, 0.36 } } },
    [FL_MARKER_SWATCH] = { 4,
                           { { -0.55, -0.42 }, { 0.55, -0.42 }, { 0.55, 0.42 }, { -0.55, 0.42 } } },
  };
  double size = scale * canvas->em;

  if (marker == FL_MARKER_CIRCLE)
    fl_canvas_circle (canvas, center, 0.38 * size, paint);
  else if (marker == FL_MARKER_STAR)
    draw_star (canvas, center, size, paint);
  else
    draw_outline (canvas, outlines[marker].points, outlines[marker].n_points, center, size, paint);
}

FlLegend
fl_legend_start (FlCanvas *canvas, double x, double y, double width)
{
  return fl_legend_start_part (canvas, FL_PART_LEGEND, x, y, width);
}

FlLegend
fl_legend_start_part (FlCanvas *canvas, FlPart part, double x, double y, double width)
{
  return (FlLegend){
    fl_canvas_for_part (canvas, part),      !fl_canvas_shows (canvas, part), y, x, x + width,
    { x, y + LEGEND_LINE * canvas->em / 2 }
  };
}

FlTextStyle
fl_legend_get_style (const FlLegend *self)
{
  return (FlTextStyle){ .color = self->canvas->theme.muted,
                        .scale = 0.875,
                        .max_width = self->right - self->left - 1.5 * self->canvas->em };
}

FlPoint
fl_legend_reserve (FlLegend *self, double width)
{
  FlPoint place;

  if (self->next.x > self->left && self->next.x + width > self->right)
    self->next = (FlPoint){ self->left, self->next.y + LEGEND_LINE * self->canvas->em };

  place = self->next;
  self->next.x += width + self->canvas->em;

  return place;
}

void
fl_legend_add (FlLegend *self, FlMarker marker, FlPaint paint, const char *label)
{
  double em = self->canvas->em;
  FlTextStyle style = fl_legend_get_style (self);
  FlPoint place = fl_legend_reserve (
      self, 1.5 * em + fl_canvas_measure (self->canvas, self->next, label, style).width);

  fl_marker_draw (self->canvas, marker, (FlPoint){ place.x + 0.6 * em, place.y }, paint);
  fl_canvas_text (self->canvas, (FlPoint){ place.x + 1.5 * em, place.y }, label, style);
}

void
fl_legend_add_line (FlLegend *self, FlPaint line, FlMarker marker, FlPaint paint, const char *label)
{
  double em = self->canvas->em;
  FlTextStyle style = fl_legend_get_style (self);
  FlPoint place;

  style.max_width -= 2 * em;
  place = fl_legend_reserve (self,
                             3.5 * em + fl_canvas_get_size (self->canvas, label, style).width);
  fl_canvas_line (self->canvas, place, (FlPoint){ place.x + 3 * em, place.y }, line);
  fl_marker_draw_scaled (self->canvas, marker, (FlPoint){ place.x + 1.5 * em, place.y }, 0.7,
                         paint);
  fl_canvas_text (self->canvas, (FlPoint){ place.x + 3.5 * em, place.y }, label, style);
}

void
fl_legend_add_note (FlLegend *self, const char *note)
{
  FlTextStyle style = fl_legend_get_style (self);
  FlRect size;
  double further_lines;

  style.overflow = FL_OVERFLOW_WRAP;
  size = fl_canvas_get_size (self->canvas, note, style);
  further_lines = size.height + 2 * size.y;
  fl_canvas_text (self->canvas,
                  fl_legend_reserve (self, further_lines > self->canvas->em / 2
                                               ? self->right - self->left
                                               : size.width),
                  note, style);
  self->next.y += further_lines;
}

double
fl_legend_finish (const FlLegend *self)
{
  return self->is_hidden ? self->top : self->next.y + LEGEND_LINE * self->canvas->em / 2;
}
