/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-finding.h"
#include "base/fl-containers.h"
#include "canvas/fl-axis.h"
#include "canvas/fl-labels.h"
#include "canvas/fl-marker.h"
#include "charts/fl-figure.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-timeline-legend.h"

#define TALLEST_PLOT 52.0
#define FRAME_HEIGHT 10.0 /* the most that the legend and the axis take */
#define TALLEST_ROW 1.7
#define THINNEST_NAMED_ROW 1.1

/* What a commit did to one or more of a bug's tests. */
typedef struct
{
  guint row;
  FlTime offset; /* from the report */
  FlEventKind kind;
  gboolean informed;
} Mark;

typedef struct
{
  GPtrArray *rows; /* FlTimeline, the soonest fixed first */
  GArray *marks;
  FlTime earliest;
  FlTime latest;
  guint n_doubtful; /* rows whose report has a doubtful date */
} Timelines;

typedef struct
{
  FlCanvas *canvas;
  FlAxis axis;
  FlRect plot;
  double row_height;
  double scale; /* of markers */
} Drawing;

static FlTime
get_fix_offset (const FlTimeline *timeline)
{
  return timeline->dates.fixed != FL_TIME_NONE ? timeline->dates.fixed - timeline->dates.reported
                                               : FL_TIME_NONE;
}

static FlPoint
get_point (const Drawing *self, guint row, FlTime offset)
{
  return (FlPoint){ fl_axis_map (&self->axis, (double) offset),
                    self->plot.y + (row + 0.5) * self->row_height };
}

static FlMarker
get_marker (FlEventKind kind)
{
  return kind == FL_EVENT_CREATED ? FL_MARKER_DIAMOND : FL_MARKER_TRIANGLE;
}

/* An outline would fill a tiny marker, so a faint one stands for a hollow one. */
static FlPaint
get_paint (const Drawing *self, gboolean informed)
{
  const FlTheme *theme = &self->canvas->theme;

  if (informed)
    return (FlPaint){ theme->informed };

  return self->scale < 0.5 ? (FlPaint){ fl_color_fade (theme->muted, 0.55) }
                           : (FlPaint){ theme->paper, theme->muted };
}

static FlPaint
get_wait_paint (const FlTheme *theme)
{
  return (FlPaint){ fl_color_fade (theme->report, 0.22) };
}

static double
draw_legend (const Drawing *self, FlRect room, gboolean has_doubts)
{
  FlLegend legend = fl_legend_start (self->canvas, room.x, room.y, room.width);

  fl_legend_add (&legend, FL_MARKER_SWATCH, get_wait_paint (&self->canvas->theme),
                 _ ("from the report to the fix"));
  fl_legend_add (&legend, FL_MARKER_DIAMOND, get_paint (self, FALSE), _ ("test written"));
  fl_legend_add (&legend, FL_MARKER_TRIANGLE, get_paint (self, FALSE), _ ("changed"));
  fl_legend_add (&legend, FL_MARKER_DIAMOND, get_paint (self, TRUE), _ ("filled: with hindsight"));
  if (has_doubts)
    fl_legend_add (&legend, FL_MARKER_CIRCLE, fl_timeline_get_doubt_paint (&self->canvas->theme),
                   _ ("doubtful date"));

  return fl_legend_finish (&legend);
}

/* Returns the width of the column. */
static double
draw_names (Timelines *self, const Drawing *drawing, FlRect room)
{
  g_autofree const char **names = g_new0 (const char *, self->rows->len + 1);
  FlTextStyle style = { .scale = 0.8 };
  g_auto (GStrv) labels = NULL;
  double width = 0;

  for (guint row = 0; row < self->rows->len; row++)
    names[row] = ((FlTimeline *) self->rows->pdata[row])->bug;
  labels = fl_labels_shorten (drawing->canvas, names, style, 0.3 * room.width);
  for (guint row = 0; row < self->rows->len; row++)
    width = fmax (width, fl_canvas_text (drawing->canvas,
                                         (FlPoint){ room.x, get_point (drawing, row, 0).y },
                                         labels[row], style)
                             .width);

  return width + 0.6 * drawing->canvas->em;
}

/* Rows without gaps are one shape, which has no seams. */
static void
draw_waits (Timelines *self, const Drawing *drawing, gboolean named)
{
  g_autoptr (GArray) outline = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  FlPaint paint = get_wait_paint (&drawing->canvas->theme);
  FlRect plot = drawing->plot;
  double zero = get_point (drawing, 0, 0).x;
  double half = (named ? 0.36 : 0.5) * drawing->row_height;

  for (guint row = 0; row < self->rows->len; row++)
    {
      FlTime offset = get_fix_offset (self->rows->pdata[row]);
      FlPoint end = get_point (drawing, row, offset != FL_TIME_NONE ? offset : 0);

      if (named)
        {
          fl_canvas_line (drawing->canvas, (FlPoint){ plot.x, end.y },
                          (FlPoint){ plot.x + plot.width, end.y },
                          (FlPaint){ .stroke = drawing->canvas->theme.rule, .width = 0.4 });
          fl_canvas_rect (
              drawing->canvas,
              (FlRect){ fmin (zero, end.x), end.y - half, fabs (end.x - zero), 2 * half }, paint);
        }
      else
        g_array_append_vals (outline,
                             (FlPoint[]){ { end.x, end.y - half }, { end.x, end.y + half } }, 2);
    }

  g_array_append_vals (outline, (FlPoint[]){ { zero, plot.y + plot.height }, { zero, plot.y } }, 2);
  fl_canvas_polygon (drawing->canvas, (FlPoint *) outline->data, outline->len, paint);
  fl_canvas_line (drawing->canvas, (FlPoint){ zero, plot.y },
                  (FlPoint){ zero, plot.y + plot.height },
                  (FlPaint){ .stroke = drawing->canvas->theme.report, .width = 1.2 });
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  Timelines *self = fl_figure_get_data (chart);
  double em = canvas->em;
  double tallest = room.height > 0 ? CLAMP (room.height / em - FRAME_HEIGHT, 4, TALLEST_PLOT)
                                   : TALLEST_PLOT;
  double row_height = fmin (tallest / self->rows->len, TALLEST_ROW);
  gboolean named = row_height >= THINNEST_NAMED_ROW && fl_canvas_shows (canvas, FL_PART_NAMES);
  Drawing drawing = { canvas, fl_axis_for_times ((double) self->earliest, (double) self->latest),
                      .row_height = row_height * em, .scale = CLAMP (0.9 * row_height, 0.3, 0.8) };
  double overhang = fl_axis_measure_label (&drawing.axis, canvas) / 2;
  FlRect *plot = &drawing.plot;
  double bottom;

  plot->y = draw_legend (&drawing, room, self->n_doubtful > 0) + 0.4 * em;
  plot->height = self->rows->len * drawing.row_height;
  plot->x = room.x + fmax (named ? draw_names (self, &drawing, room) : 0, overhang);
  plot->width = room.x + room.width - plot->x - overhang;
  drawing.axis.start = plot->x;
  drawing.axis.end = plot->x + plot->width;

  bottom = fl_axis_draw_below (&drawing.axis, canvas, *plot);
  draw_waits (self, &drawing, named);
  for (guint i = 0; i < self->marks->len; i++)
    {
      const Mark *mark = &g_array_index (self->marks, Mark, i);

      fl_marker_draw_scaled (canvas, get_marker (mark->kind),
                             get_point (&drawing, mark->row, mark->offset), drawing.scale,
                             get_paint (&drawing, mark->informed));
    }

  for (guint row = 0; row < self->rows->len; row++)
    {
      FlRect area = { room.x, plot->y + row * drawing.row_height, room.width, drawing.row_height };

      if (fl_timeline_get_doubts (self->rows->pdata[row], FL_MOMENT_REPORTED, NULL) != 0)
        fl_canvas_circle (canvas, get_point (&drawing, row, 0), 0.72 * drawing.scale * em,
                          fl_timeline_get_doubt_paint (&canvas->theme));
      fl_figure_add_region (chart, canvas, area, row);
      if (row == selected)
        fl_canvas_outline (canvas, (FlRect){ plot->x, area.y, plot->width, area.height });
    }

  return fl_axis_draw_title (canvas, *plot, bottom, _ ("Time from the report (logarithmic)"));
}

static void
add_row (FlTable *table, const FlTimeline *timeline, const char *event, FlTime offset)
{
  fl_table_add_text (table, timeline->bug);
  fl_table_add_text (table, event);
  fl_table_add_time (table, timeline->dates.reported + offset);
  fl_table_add_integer (table, offset);
}

static FlTable *
tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },
    { "event", FL_COLUMN_TEXT },
    { "time", FL_COLUMN_TIME },
    { "seconds_from_report", FL_COLUMN_INTEGER },
    { "in_strict_window", FL_COLUMN_TEXT },
    { NULL },
  };
  Timelines *self = fl_figure_get_data (figure);
  FlTable *table = fl_figure_start_table (figure, columns);
  const Mark *marks = (const Mark *) self->marks->data;

  for (guint row = 0, i = 0; row < self->rows->len; row++)
    {
      const FlTimeline *timeline = self->rows->pdata[row];

      for (; i < self->marks->len && marks[i].row == row; i++)
        {
          add_row (table, timeline, fl_event_kind_names[marks[i].kind], marks[i].offset);
          fl_table_add_text (table, marks[i].informed ? "yes" : "no");
        }
      if (get_fix_offset (timeline) != FL_TIME_NONE)
        {
          add_row (table, timeline, "fixed", get_fix_offset (timeline));
          fl_table_add_missing (table);
        }
    }

  return table;
}

static void
clear (gpointer data)
{
  Timelines *self = data;

  g_ptr_array_unref (self->rows);
  g_array_unref (self->marks);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

static int
compare_waits (gconstpointer a, gconstpointer b)
{
  FlTime first = get_fix_offset (*(FlTimeline *const *) a),
         second = get_fix_offset (*(FlTimeline *const *) b);

  return FL_COMPARE (first, second);
}

static void
include_offset (Timelines *self, FlTime offset)
{
  self->earliest = MIN (self->earliest, offset);
  self->latest = MAX (self->latest, offset);
}

static void
add_mark (Timelines *self, Mark mark)
{
  const Mark *marks = (const Mark *) self->marks->data;

  for (guint i = self->marks->len;
       i-- > 0 && marks[i].row == mark.row && marks[i].offset == mark.offset;)
    if (marks[i].kind == mark.kind && marks[i].informed == mark.informed)
      return;

  g_array_append_val (self->marks, mark);
  include_offset (self, mark.offset);
}

static void
add_bug (Timelines *self, FlFigure *chart, guint row)
{
  const FlTimeline *timeline = self->rows->pdata[row];

  fl_figure_add_bug (chart,
                     fl_figure_take_choice (chart, g_strdup (timeline->bug),
                                            fl_finding_describe_bug (timeline, NULL, NULL)),
                     timeline->bug);
  self->n_doubtful += fl_timeline_get_doubts (timeline, FL_MOMENT_REPORTED, NULL) != 0;
  if (get_fix_offset (timeline) != FL_TIME_NONE)
    include_offset (self, get_fix_offset (timeline));

  for (guint i = 0; i < timeline->moments->len; i++)
    {
      const FlMoment *moment = fl_timeline_get_moment (timeline, i);

      if (moment->event != NULL && moment->event->kind <= FL_EVENT_MODIFIED)
        add_mark (self,
                  (Mark){ row, moment->time - timeline->dates.reported, moment->event->kind,
                          fl_dates_in_window (&timeline->dates, FL_RULE_STRICT, moment->commit) });
    }
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  GPtrArray *timelines = dataset->timelines;
  FlFigure *figure = fl_figure_new (&funcs, sizeof (Timelines));
  Timelines *self = fl_figure_get_data (figure);
  guint count, n_undated;

  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_timeline_unref);
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  for (guint i = 0; i < timelines->len; i++)
    if (((FlTimeline *) timelines->pdata[i])->dates.reported != FL_TIME_NONE)
      g_ptr_array_add (self->rows, fl_timeline_ref (timelines->pdata[i]));
  g_ptr_array_sort (self->rows, compare_waits);

  count = self->rows->len;
  n_undated = timelines->len - count;
  for (guint row = 0; row < count; row++)
    add_bug (self, figure, row);

  fl_figure_set_title (figure, _ ("When the triggering tests were written and changed"));
  fl_figure_add_note (
      figure,
      ngettext ("%u bug.", "%u bugs, a row each, in order of the time to their fix.", count),
      count);
  if (n_undated > 0)
    fl_figure_add_note (
        figure, ngettext ("%u more has no report time.", "%u more have no report time.", n_undated),
        n_undated);
  if (count == 0)
    fl_figure_set_obstacle (figure, _ ("No bug has a report time to align its timeline on."));

  return figure;
}

/* A row for each bug, with its tests' events and its fix by their time from the report. A choice is
 * a bug. */
const FlExhibitKind fl_timelines_figure = {
  .name = "timelines",
  .title = N_ ("All Timelines, Aligned on the Report"),
  .source = FL_SOURCE_HISTORIES,
  .options = FL_EXHIBIT_MANY_BUGS,
  .make_figure = make,
};
