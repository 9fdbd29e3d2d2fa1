/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures/fl-timeline-axis.h"

#include <glib/gi18n.h>
#include <math.h>

#define MINOR_DATE_GAP 1.0

/* From the middle of the last lane to the axis. The labels of folds and commits are between. */
#define AXIS_DISTANCE 2.2

static double
get_axis_y (const FlTimelinePlot *self)
{
  return fl_timeline_plot_get_y (self, self->n_rows - 1) + AXIS_DISTANCE * self->canvas->em;
}

static void
draw_break (const FlTimelinePlot *self, double x, double y, double size)
{
  double gap = size / 2;
  FlPoint corners[] = { { x - gap - size / 2, y + size },
                        { x - gap + size / 2, y - size },
                        { x + gap + size / 2, y - size },
                        { x + gap - size / 2, y + size } };

  fl_canvas_polygon (self->canvas, corners, G_N_ELEMENTS (corners),
                     (FlPaint){ self->canvas->theme.paper });
  fl_canvas_line (self->canvas, corners[0], corners[1],
                  (FlPaint){ .stroke = self->canvas->theme.muted });
  fl_canvas_line (self->canvas, corners[3], corners[2],
                  (FlPaint){ .stroke = self->canvas->theme.muted });
}

/* The anchor nearest to (@x, @y) at which a centred text stays on the page. */
static FlPoint
keep_on_page (const FlTimelinePlot *self, double x, double y, const char *text, FlTextStyle style)
{
  double half = fl_canvas_get_size (self->canvas, text, style).width / 2;

  return (FlPoint){ fmax (fmin (x, self->viewport->width - half), half), y };
}

static char *
abbreviate_span (FlTime span)
{
  double days = (double) span / FL_DAY;

  if (days >= 365)
    /* Translators: short for years, days and hours. */
    return g_strdup_printf (_ ("%.0f y"), fmax (floor (days / 365.25), 1));

  return days >= 1 ? g_strdup_printf (_ ("%.0f d"), floor (days))
                   : g_strdup_printf (_ ("%.0f h"), ceil (24 * days));
}

static void
draw_folds (const FlTimelinePlot *self)
{
  GArray *folds = fl_time_scale_get_folds (self->scale);
  double em = self->canvas->em;
  double axis = get_axis_y (self);

  for (guint i = 0; i < folds->len; i++)
    {
      const FlFold *fold = &g_array_index (folds, FlFold, i);
      double x = self->origin + self->viewport->zoom * (fold->start + fold->end) / 2;
      double width = MIN (0.35 * em, (fold->end - fold->start) / 5);
      g_autofree char *span = fl_time_describe_span (fold->span);
      g_autofree char *label = folds->len > 2 ? abbreviate_span (fold->span) : g_strdup (span);
      FlTextStyle style = { .color = self->canvas->theme.muted,
                            .scale = 0.8,
                            .align = FL_ALIGN_CENTER };

      if (!fl_timeline_plot_is_visible (self, x))
        continue;

      fl_timeline_plot_draw_upright (self, x - width / 2, width,
                                     (FlPaint){ self->canvas->theme.paper });
      draw_break (self, x, axis, width);
      if (fl_canvas_shows (self->canvas, FL_PART_DATES))
        fl_canvas_try_text (self->canvas, keep_on_page (self, x, axis - 0.9 * em, label, style),
                            label, style, FL_TIMELINE_LABEL_GAP);
      fl_canvas_add_region (self->canvas, (FlRect){ x - em / 2, axis - em / 2, em, em },
                            /* Translators: %s is a span of time, such as “3 days”. */
                            FL_NO_REGION, g_strdup_printf (_ ("%s are left out here"), span));
    }
}

static double
get_date_height (const FlTimelinePlot *self)
{
  return (self->focus_span < 7 * FL_DAY ? 2.3 : 1.2) * self->canvas->em;
}

static gboolean
is_doubtful (const FlTimelinePlot *self, FlTime time)
{
  const FlTimeline *timeline = self->timeline;

  return (time == timeline->dates.reported
          && fl_timeline_get_doubts (timeline, FL_MOMENT_REPORTED, NULL) != 0)
         || (time == timeline->dates.resolved && time != timeline->dates.fixed
             && fl_timeline_get_doubts (timeline, FL_MOMENT_RESOLVED, NULL) != 0);
}

/* Returns FALSE if another date is in the way. */
static gboolean
draw_date (const FlTimelinePlot *self, FlTime time, gboolean prominent, guint tier)
{
  double em = self->canvas->em;
  double x = fl_timeline_plot_get_x (self, time);
  double axis = get_axis_y (self);
  FlTextStyle style = { .color = prominent ? self->canvas->theme.ink : self->canvas->theme.muted,
                        .scale = 0.875,
                        .align = FL_ALIGN_CENTER };
  g_autofree char *date = fl_time_format (time,
                                          is_doubtful (self, time) ? "%Y-%m-%d?" : "%Y-%m-%d");
  g_autofree char *clock = fl_time_format (time, "%H:%M");
  double y = axis + em + tier * get_date_height (self);

  if (date == NULL || !fl_timeline_plot_is_visible (self, x))
    return TRUE;
  if (!fl_canvas_try_text (self->canvas, keep_on_page (self, x, y, date, style), date, style,
                           prominent ? FL_TIMELINE_LABEL_GAP : MINOR_DATE_GAP))
    return FALSE;

  fl_canvas_line (self->canvas, (FlPoint){ x, axis }, (FlPoint){ x, axis + 0.4 * em },
                  (FlPaint){ .stroke = self->canvas->theme.muted });
  if (self->focus_span < 7 * FL_DAY
      && (prominent || self->viewport->zoom > 1 || time >= self->timeline->dates.reported))
    fl_canvas_text (self->canvas, keep_on_page (self, x, y + 1.1 * em, date, style), clock, style);

  return TRUE;
}

/* Many moments can share a time, which is dated only once. */
static void
draw_dates (const FlTimelinePlot *self, FlMomentKind kind)
{
  FlTime last = FL_TIME_NONE;

  for (guint i = 0; i < self->timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (self->timeline, i);

      if (moment->kind != kind || moment->time == last)
        continue;

      draw_date (self, moment->time, FALSE, 0);
      if (fl_timeline_get_late_arrival (self->timeline, moment) != FL_TIME_NONE)
        draw_date (self, moment->commit->arrived, FALSE, 0);
      last = moment->time;
    }
}

double
fl_timeline_plot_draw_axis (const FlTimelinePlot *self)
{
  const FlDates *dates = &self->timeline->dates;
  double axis = get_axis_y (self);
  guint n_tiers = 1;

  fl_canvas_line (self->canvas, (FlPoint){ self->area.x, axis },
                  (FlPoint){ self->area.x + self->area.width, axis },
                  (FlPaint){ .stroke = self->canvas->theme.muted });
  draw_folds (self);
  if (!fl_canvas_shows (self->canvas, FL_PART_DATES))
    return axis + 0.7 * self->canvas->em;

  /* The fix's date goes below the report's rather than give way to it. */
  if (dates->reported != FL_TIME_NONE)
    draw_date (self, dates->reported, TRUE, 0);
  if (dates->fixed != FL_TIME_NONE && !draw_date (self, dates->fixed, TRUE, 0))
    n_tiers += draw_date (self, dates->fixed, TRUE, 1);

  draw_dates (self, FL_MOMENT_RESOLVED);
  draw_dates (self, FL_MOMENT_TEST);
  draw_dates (self, FL_MOMENT_VBUGGY);

  /* A view that is zoomed in may have no moment in it. */
  for (guint i = 0; i < 4 && self->viewport->zoom > 1; i++)
    draw_date (self,
               fl_time_scale_unmap (self->scale,
                                    (self->area.x + self->area.width * (i + 0.5) / 4 - self->origin)
                                        / self->viewport->zoom),
               FALSE, 0);

  return axis + 0.8 * self->canvas->em + n_tiers * get_date_height (self);
}
