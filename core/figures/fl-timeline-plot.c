/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures/fl-timeline-plot.h"

double
fl_timeline_plot_get_x (const FlTimelinePlot *self, FlTime time)
{
  return self->origin + self->viewport->zoom * fl_time_scale_map (self->scale, time);
}

double
fl_timeline_plot_get_visible_x (const FlTimelinePlot *self, FlTime time)
{
  return CLAMP (fl_timeline_plot_get_x (self, time), self->area.x, self->area.x + self->area.width);
}

gboolean
fl_timeline_plot_is_visible (const FlTimelinePlot *self, double x)
{
  return x >= self->area.x + self->canvas->em / 2
         && x <= self->area.x + self->area.width - self->canvas->em / 2;
}

double
fl_timeline_plot_get_y (const FlTimelinePlot *self, guint row)
{
  return self->area.y + (row + 0.5) * self->row_height + self->label_height / 2;
}

guint
fl_timeline_plot_get_row (const FlTimelinePlot *self, const FlMoment *moment)
{
  if (moment->lane != NULL)
    return 1 + (moment->lane - fl_timeline_get_lane (self->timeline, 0));

  return moment->commit != NULL ? self->n_rows - 1 : 0;
}

void
fl_timeline_plot_draw_span (const FlTimelinePlot *self,
                            guint row,
                            FlTime start,
                            FlTime end,
                            FlPaint paint)
{
  if (start != FL_TIME_NONE && end != FL_TIME_NONE)
    fl_canvas_line (
        self->canvas,
        (FlPoint){ fl_timeline_plot_get_visible_x (self, start),
                   fl_timeline_plot_get_y (self, row) },
        (FlPoint){ fl_timeline_plot_get_visible_x (self, end), fl_timeline_plot_get_y (self, row) },
        paint);
}

void
fl_timeline_plot_draw_upright (const FlTimelinePlot *self, double x, double width, FlPaint paint)
{
  guint n_parts = self->label_height > 0 ? self->n_rows : 1;
  double reach = 0.65 * self->canvas->em;

  for (guint i = 0; i < n_parts; i++)
    {
      double top = fl_timeline_plot_get_y (self, i) - reach;
      FlRect part = { x, top, width,
                      fl_timeline_plot_get_y (self, n_parts > 1 ? i : self->n_rows - 1) + reach
                          - top };

      if (width > 0)
        fl_canvas_rect (self->canvas, part, paint);
      else
        fl_canvas_line (self->canvas, (FlPoint){ x, part.y }, (FlPoint){ x, part.y + part.height },
                        paint);
    }
}
