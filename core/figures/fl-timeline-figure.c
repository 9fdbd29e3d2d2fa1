/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-finding.h"
#include "analysis/fl-history-tables.h"
#include "analysis/fl-lane-selection.h"
#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"
#include "figures/fl-lane-labels.h"
#include "figures/fl-timeline-axis.h"
#include "figures/fl-timeline-legend.h"
#include "figures/fl-timeline-marks.h"

/* On a narrower page, each lane has its labels above it. */
#define NARROWEST_BESIDE 42.0
#define LABEL_HEIGHT 1.3
#define LOWEST_LANE 1.3

typedef struct
{
  FlTimeline *timeline;
} TimelineView;

static int
compare_times (gconstpointer a, gconstpointer b)
{
  FlTime one = *(const FlTime *) a;
  FlTime other = *(const FlTime *) b;

  return FL_COMPARE (one, other);
}

/* The focus runs from the report to the fix. Without those it is everything. */
static void
make_scale (FlTimelinePlot *self)
{
  const FlDates *dates = &self->timeline->dates;
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (FlTime));
  double margin = 1.4 * self->canvas->em;
  double length = self->area.width;
  FlTime end = dates->fixed != FL_TIME_NONE ? dates->fixed : dates->resolved;
  FlTime start = dates->reported;

  for (guint i = 0; i < self->timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (self->timeline, i);
      FlTime arrival = fl_timeline_get_late_arrival (self->timeline, moment);

      g_array_append_val (times, moment->time);
      if (arrival != FL_TIME_NONE)
        {
          g_array_append_val (times, arrival);
          end = MAX (end, arrival);
        }
    }
  g_array_sort (times, compare_times);

  if (start == FL_TIME_NONE || end == FL_TIME_NONE)
    {
      start = g_array_index (times, FlTime, 0);
      end = g_array_index (times, FlTime, times->len - 1);
    }

  self->focus_span = (FlTime) ((double) ABS (end - start) / self->viewport->zoom);
  self->origin = self->area.x + (margin - self->viewport->offset * length) * self->viewport->zoom;
  self->scale = fl_time_scale_new ((FlTime *) times->data, times->len, MIN (start, end),
                                   MAX (start, end), MAX (length - 2 * margin, 1),
                                   5.6 * self->canvas->em);
}

static void
draw_guide (const FlTimelinePlot *self, FlTime time, FlColor color)
{
  double x = time != FL_TIME_NONE ? fl_timeline_plot_get_x (self, time) : -1;

  if (fl_timeline_plot_is_visible (self, x))
    fl_timeline_plot_draw_upright (
        self, x, 0, (FlPaint){ .stroke = fl_color_fade (color, 0.7), .dashed = TRUE });
}

static gboolean
has_window (const FlDates *dates)
{
  return dates->reported != FL_TIME_NONE && fl_dates_get_window_end (dates) > dates->reported;
}

static void
draw_lanes (const FlTimelinePlot *self)
{
  const FlTheme *theme = &self->canvas->theme;
  const FlDates *dates = &self->timeline->dates;
  FlTime last = fl_timeline_get_moment (self->timeline, self->timeline->moments->len - 1)->time;

  if (has_window (dates))
    {
      double x = fl_timeline_plot_get_visible_x (self, dates->reported);

      fl_timeline_plot_draw_upright (
          self, x, fl_timeline_plot_get_visible_x (self, fl_dates_get_window_end (dates)) - x,
          (FlPaint){ fl_color_fade (theme->report, 0.13) });
    }

  for (guint row = 0; row < self->n_rows; row++)
    fl_canvas_line (
        self->canvas, (FlPoint){ self->area.x, fl_timeline_plot_get_y (self, row) },
        (FlPoint){ self->area.x + self->area.width, fl_timeline_plot_get_y (self, row) },
        (FlPaint){ .stroke = theme->rule, .width = 0.7 });

  draw_guide (self, dates->reported, theme->report);
  draw_guide (self, dates->fixed, theme->fix);
  fl_timeline_plot_draw_span (self, 0, dates->reported, dates->resolved,
                              (FlPaint){ .stroke = theme->report, .width = 3 });

  for (guint i = 0; i < self->timeline->lanes->len; i++)
    {
      const FlHistory *history = fl_timeline_get_lane (self->timeline, i)->history;

      if (history->events->len > 0)
        fl_timeline_plot_draw_span (self, i + 1, fl_history_get (history, 0)->commit->time,
                                    dates->fixed != FL_TIME_NONE ? dates->fixed : last,
                                    (FlPaint){ .stroke = theme->muted, .width = 1.3 });
    }
}

/* Draws the labels, and leaves the rest of the width to the plot. */
static void
lay_out_rows (FlTimelinePlot *self, double top)
{
  double em = self->canvas->em;
  double width = self->viewport->width;
  gboolean stacked = width < NARROWEST_BESIDE * em;
  FlLaneLabels labels = { self->timeline, self->canvas, width };
  double columns = 0;

  self->label_height = stacked ? LABEL_HEIGHT * em : 0;
  self->row_height = self->label_height + (stacked ? 1.8 : self->n_rows > 8 ? 2.0 : 2.4) * em;
  self->row_height = fmax (self->row_height - self->squeeze, self->label_height + LOWEST_LANE * em);
  self->area = (FlRect){ 0, top + (stacked ? 0.6 : 1.2) * em, width,
                         self->n_rows * self->row_height };
  labels.first_y = stacked ? self->area.y + self->label_height / 2
                           : fl_timeline_plot_get_y (self, 0);
  labels.row_height = self->row_height;
  if (fl_canvas_shows (self->canvas, FL_PART_PATTERNS))
    columns = (stacked ? fl_lane_labels_draw_phrases : fl_lane_labels_draw_findings) (&labels);

  if (stacked)
    fl_lane_labels_draw_names (&labels, width - columns);
  else
    {
      self->area.x = fl_lane_labels_draw_names (&labels, 0.3 * width);
      self->area.width = fmax (width - self->area.x - columns, em);
    }
}

/* Tests that a page has no room for are never left out without a word. */
static double
draw_omission (const FlTimelinePlot *self, double y)
{
  guint count = self->whole->lanes->len;
  g_autofree char *text = NULL;

  for (guint i = 0; i < self->timeline->lanes->len; i++)
    count -= 1 + fl_timeline_get_lane (self->timeline, i)->n_alike;
  if (count == 0)
    return y;

  text = g_strdup_printf (
      ngettext ("%u of the %u tests is not shown.", "%u of the %u tests are not shown.", count),
      count, self->whole->lanes->len);

  return fl_canvas_paragraph (self->canvas, 0, y, self->viewport->width, text,
                              (FlTextStyle){ .scale = FL_CHART_SMALL });
}

static FlExtent
draw_all (FlTimelinePlot *self, FlCanvas *canvas)
{
  const FlViewport *viewport = self->viewport;
  double y = 0;
  guint labelled;

  self->canvas = canvas;
  self->n_rows = self->timeline->lanes->len + 2;
  if (viewport->titled)
    {
      g_autofree char *finding = fl_finding_describe_bug (
          self->whole->whole != NULL ? self->whole->whole : self->whole, NULL, NULL);

      y = fl_canvas_title (canvas, viewport->width, self->timeline->bug) + 0.2 * canvas->em;
      if (fl_canvas_shows (canvas, FL_PART_SUMMARY))
        y = fl_canvas_paragraph (canvas, 0, y, viewport->width, finding, (FlTextStyle){ 0 });
      y += 0.6 * canvas->em;
    }

  lay_out_rows (self, y);
  make_scale (self);
  draw_lanes (self);
  labelled = fl_timeline_plot_draw_moment_labels (self);
  y = fl_timeline_plot_draw_axis (self);
  fl_timeline_plot_draw_late_arrivals (self);
  fl_timeline_plot_draw_moments (self);
  fl_time_scale_free (self->scale);
  y = fl_timeline_legend_draw (self->timeline, canvas, y, viewport->width, labelled);

  return (FlExtent){ draw_omission (self, y), self->area.x, self->area.width };
}

/* Sets the lanes as close as the viewport's height needs, and returns what is still too much. Only
 * the upper half of the last lane counts, since the axis keeps its distance from the middle. */
static double
squeeze_lanes (FlTimelinePlot *self, const FlTheme *theme)
{
  double excess = 0;

  self->squeeze = 0;
  for (guint pass = 0; pass < 2; pass++)
    {
      g_autoptr (FlCanvas) trial = fl_canvas_new (theme, NULL, NULL);

      self->squeeze += fmax (excess, 0) / (self->timeline->lanes->len + 1.5);
      excess = draw_all (self, trial).height - self->viewport->height;
    }

  return excess;
}

/* To fit a height, the lanes are first set closer. Then tests with the same history share a lane,
 * and at last some lanes are left out. */
static FlExtent
draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  TimelineView *self = fl_figure_get_data (figure);
  FlTimelinePlot drawing = { self->timeline, self->timeline, .viewport = viewport };
  g_autoptr (FlTimeline) merged = NULL;
  guint most = self->timeline->lanes->len;

  while (viewport->height > 0 && most > 1)
    {
      double excess = squeeze_lanes (&drawing, &canvas->theme);

      if (excess < 0.005)
        break;

      if (merged != NULL)
        most = (guint) fmax (merged->lanes->len - ceil (excess / drawing.row_height), 1);
      g_clear_pointer (&merged, fl_timeline_unref);
      drawing.timeline = merged = fl_timeline_merge_lanes (self->timeline, most);
    }
  if (viewport->height > 0)
    squeeze_lanes (&drawing, &canvas->theme);

  return draw_all (&drawing, canvas);
}

static FlTable *
tabulate (FlFigure *figure)
{
  TimelineView *self = fl_figure_get_data (figure);

  return fl_tabulate_timeline (self->timeline);
}

static void
clear (gpointer data)
{
  TimelineView *self = data;

  fl_timeline_unref (self->timeline);
}

static const FlFigureFuncs funcs = { .draw = draw, .tabulate = tabulate, .clear = clear };

FlFigure *
fl_timeline_figure_new (FlTimeline *timeline)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (TimelineView));
  TimelineView *self = fl_figure_get_data (figure);

  self->timeline = fl_timeline_ref (timeline);
  for (guint i = 0; i < timeline->moments->len; i++)
    fl_figure_take_choice (figure, fl_finding_name_moment (fl_timeline_get_moment (timeline, i)),
                           NULL);

  return figure;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  g_autoptr (FlTimeline) timeline = fl_timeline_load (dataset->study, dataset->bug, error);

  if (timeline != NULL && dataset->request->tests != NULL)
    {
      g_autoptr (FlTimeline) whole = timeline;

      timeline = fl_timeline_select_tests (whole, dataset->request->tests, error);
    }

  if (timeline != NULL && timeline->moments->len > 0)
    return fl_timeline_figure_new (timeline);
  if (timeline != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("nothing about it has a date yet. Give it some with “add” or “import”, and run "
                    "“mine”."));

  return NULL;
}

/* A lane for the report, for each test and for the fix, along an axis of time. */
const FlExhibitKind fl_timeline_figure = {
  .name = "timeline",
  .title = N_ ("Report, Tests and Fix"),
  .source = FL_SOURCE_BUG,
  .options = FL_EXHIBIT_TEST,
  .make_figure = make,
};
