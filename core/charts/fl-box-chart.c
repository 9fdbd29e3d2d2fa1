/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-box-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "stats/fl-statistics.h"

#define ROW_HEIGHT 1.55
#define BOX_HEIGHT 1.05
#define HEADING_HEIGHT 1.6
#define WIDEST_LABEL 0.3

typedef struct
{
  char *panel_name;
  char *panel_title;
  char *series_name;
  char *series_title;
  FlSeries look;
  gboolean has_bugs;
  FlBox box;
  guint choice;     /* if the row has bugs, the choices of its outliers follow this one */
  GArray *outliers; /* each value once */
  guint n_outliers;
} Row;

typedef struct
{
  FlBoxPlan plan;
  GArray *rows;
  guint n_panels;
  double highest;
} Boxes;

static Row *
get_row (Boxes *self, guint index)
{
  return &g_array_index (self->rows, Row, index);
}

static gboolean
starts_panel (Boxes *self, guint index)
{
  return index == 0
         || !g_str_equal (get_row (self, index)->panel_name, get_row (self, index - 1)->panel_name);
}

static FlPaint
get_mean_paint (const FlTheme *theme)
{
  return (FlPaint){ theme->paper, theme->ink, 1.1 };
}

static void
draw_outliers (FlFigure *chart,
               FlCanvas *canvas,
               const FlAxis *axis,
               const Row *row,
               double y,
               guint selected)
{
  for (guint i = 0; i < row->outliers->len; i++)
    {
      FlPoint point = { fl_axis_map (axis, g_array_index (row->outliers, double, i)), y };
      FlRect area = fl_rect_grow ((FlRect){ point.x, point.y }, 0.45 * canvas->em);

      fl_canvas_circle (canvas, point, 0.16 * canvas->em,
                        (FlPaint){ fl_color_fade (canvas->theme.ink, 0.6) });
      if (row->has_bugs)
        fl_figure_add_region (chart, canvas, area, row->choice + 1 + i);
      if (row->has_bugs && row->choice + 1 + i == selected)
        fl_canvas_outline (canvas, area);
    }
}

static void
draw_box (FlFigure *chart,
          FlCanvas *canvas,
          const FlAxis *axis,
          const Row *row,
          double y,
          guint selected)
{
  const FlTheme *theme = &canvas->theme;
  double half = BOX_HEIGHT * canvas->em / 2;
  double left = fl_axis_map (axis, row->box.first_quartile),
         right = fl_axis_map (axis, row->box.third_quartile);
  double median = fl_axis_map (axis, row->box.median);
  FlRect area = { left, y - half, right - left, 2 * half };
  FlPaint paint = fl_series_get_area (row->look, theme);
  FlPaint line = { .stroke = theme->ink };

  paint.stroke = theme->ink;
  paint.fill = fl_color_fade (paint.fill, theme->grey ? 1 : 0.6);
  fl_canvas_line (canvas, (FlPoint){ fmin (fl_axis_map (axis, row->box.low), left), y },
                  (FlPoint){ fmax (fl_axis_map (axis, row->box.high), right), y }, line);
  fl_canvas_rect (canvas, area, (FlPaint){ theme->paper });
  fl_canvas_rect (canvas, area, paint);
  line.width = 2.6;
  fl_canvas_line (canvas, (FlPoint){ median, y - half }, (FlPoint){ median, y + half }, line);
  draw_outliers (chart, canvas, axis, row, y, selected);
  fl_marker_draw_scaled (canvas, FL_MARKER_DIAMOND,
                         (FlPoint){ fl_axis_map (axis, row->box.mean), y }, 0.7,
                         get_mean_paint (theme));

  area = fl_rect_grow (area, 0.22 * canvas->em);
  fl_figure_add_region (chart, canvas, area, row->choice);
  if (row->choice == selected)
    fl_canvas_outline (canvas, area);
}

static char *
count_panel (Boxes *self, guint first)
{
  guint fewest = G_MAXUINT, most = 0;

  for (guint i = first; i == first || (i < self->rows->len && !starts_panel (self, i)); i++)
    {
      fewest = MIN (fewest, get_row (self, i)->box.count);
      most = MAX (most, get_row (self, i)->box.count);
    }

  return fewest == most ? g_strdup_printf (_ ("n = %u"), most)
                        : g_strdup_printf (_ ("n = %u to %u"), fewest, most);
}

static void
draw_heading (Boxes *self, FlCanvas *canvas, FlRect room, double y, guint first)
{
  g_autofree char *count = count_panel (self, first);
  FlTextStyle style = { canvas->theme.muted, FL_CHART_SMALL };
  double em = canvas->em;
  FlRect box;

  /* This keeps the grid out of the text, and so parts the panels. */
  fl_canvas_rect (canvas, (FlRect){ room.x, y, room.width, HEADING_HEIGHT * em },
                  (FlPaint){ canvas->theme.paper });
  y += 0.55 * HEADING_HEIGHT * em;
  box = fl_canvas_text (
      canvas, (FlPoint){ room.x, y }, get_row (self, first)->panel_title,
      (FlTextStyle){ .scale = FL_CHART_SMALL,
                     .bold = TRUE,
                     .overflow = FL_OVERFLOW_CUT_MIDDLE,
                     .max_width = room.width - em
                                  - fl_canvas_get_size (canvas, count, style).width });
  fl_canvas_text (canvas, (FlPoint){ box.x + box.width + 0.8 * em, y }, count, style);
}

static double
draw_legend (Boxes *self, FlCanvas *canvas, FlRect room)
{
  FlLegend legend = fl_legend_start (canvas, room.x, room.y, room.width);

  fl_legend_add (&legend, FL_MARKER_DIAMOND, get_mean_paint (&canvas->theme),
                 self->plan.mean_label);
  fl_legend_add_note (&legend, _ ("Boxes have the quartiles and the median."));

  return fl_legend_finish (&legend);
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  Boxes *self = fl_figure_get_data (chart);
  FlTextStyle style = { .scale = FL_CHART_SMALL,
                        .align = FL_ALIGN_END,
                        .max_width = WIDEST_LABEL * room.width,
                        .overflow = FL_OVERFLOW_CUT_MIDDLE };
  FlAxis axis = self->plan.axis == FL_AXIS_RANK ? fl_axis_for_ranks (self->highest)
                                                : fl_axis_for_shares ();
  double em = canvas->em;
  FlRect plot = { .y = draw_legend (self, canvas, room) };
  double y = plot.y;
  double bottom;

  for (guint i = 0; i < self->rows->len; i++)
    plot.x = fmax (plot.x,
                   room.x + 1.6 * em
                       + fl_canvas_get_size (canvas, get_row (self, i)->series_title, style).width);
  plot.width = room.x + room.width - plot.x - fl_axis_measure_label (&axis, canvas) / 2;
  plot.height = em * (self->n_panels * HEADING_HEIGHT + self->rows->len * ROW_HEIGHT);
  axis.start = plot.x;
  axis.end = plot.x + plot.width;
  bottom = fl_axis_draw_below (&axis, canvas, plot);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = get_row (self, i);

      if (starts_panel (self, i))
        {
          draw_heading (self, canvas, room, y, i);
          y += HEADING_HEIGHT * em;
        }

      fl_canvas_text (canvas, (FlPoint){ plot.x - 0.8 * em, y + ROW_HEIGHT * em / 2 },
                      row->series_title, style);
      if (row->box.count > 0)
        draw_box (chart, canvas, &axis, row, y + ROW_HEIGHT * em / 2, selected);
      y += ROW_HEIGHT * em;
    }

  return fl_axis_draw_title (canvas, plot, bottom, self->plan.axis_title);
}

static FlTable *
tabulate (FlFigure *figure)
{
  Boxes *self = fl_figure_get_data (figure);
  FlColumnType type = self->plan.axis == FL_AXIS_RANK ? FL_COLUMN_RANK : FL_COLUMN_SCORE;
  const FlColumn columns[] = {
    { self->plan.panel_column, FL_COLUMN_TEXT },
    { self->plan.series_column, FL_COLUMN_TEXT },
    { self->plan.count_column, FL_COLUMN_INTEGER },
    { "low", type },
    { "q1", type },
    { "median", type },
    { "q3", type },
    { "high", type },
    { "mean", type == FL_COLUMN_RANK ? FL_COLUMN_MEAN : type },
    { "outliers", FL_COLUMN_INTEGER },
    { NULL },
  };
  FlTable *table = fl_figure_start_table (figure, columns);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = get_row (self, i);
      const double values[] = { row->box.low,    row->box.first_quartile,
                                row->box.median, row->box.third_quartile,
                                row->box.high,   row->box.mean };

      fl_table_add_text (table, row->panel_name);
      fl_table_add_text (table, row->series_name);
      fl_table_add_integer (table, row->box.count);
      for (gsize j = 0; j < G_N_ELEMENTS (values); j++)
        fl_table_add_real (table, values[j]);
      fl_table_add_integer (table, row->n_outliers);
    }

  return table;
}

static void
clear (gpointer data)
{
  Boxes *self = data;

  g_array_unref (self->rows);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

static void
clear_row (gpointer data)
{
  Row *row = data;

  g_free (row->panel_name);
  g_free (row->panel_title);
  g_free (row->series_name);
  g_free (row->series_title);
  g_array_unref (row->outliers);
}

FlFigure *
fl_box_chart_new (const FlBoxPlan *plan)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (Boxes));
  Boxes *self = fl_figure_get_data (figure);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
  self->plan = *plan;

  return figure;
}

static void
add_outlier (FlFigure *chart, Row *row, double value, const char *bug)
{
  guint index = 0;

  while (index < row->outliers->len && g_array_index (row->outliers, double, index) != value)
    index++;

  if (index == row->outliers->len)
    {
      g_autofree char *text = fl_number_format_short (value, 2);

      g_array_append_val (row->outliers, value);
      if (bug != NULL)
        fl_figure_take_choice (
            chart,
            g_strdup_printf (_ ("Rank %s in %s, %s"), text, row->series_title, row->panel_title),
            NULL);
    }

  if (bug != NULL)
    fl_figure_add_bug (chart, row->choice + 1 + index, bug);
  row->n_outliers++;
}

static guint
take_box_choice (FlFigure *chart, const Row *row, double from, double to)
{
  g_autofree char *first = fl_number_format_short (from, 2);
  g_autofree char *median = fl_number_format_short (row->box.median, 2);
  g_autofree char *third = fl_number_format_short (to, 2);
  g_autofree char *mean = fl_number_format_fixed (row->box.mean, 2);

  if (!row->has_bugs)
    return fl_figure_take_choice (
        chart, g_strdup_printf (_ ("%s, %s"), row->series_title, row->panel_title),
        g_strdup_printf (_ ("The median is %s and the mean %s."), median, mean));

  return fl_figure_take_choice (
      chart,
      g_strdup_printf (_ ("Ranks %s to %s in %s, %s"), first, third, row->series_title,
                       row->panel_title),
      g_strdup_printf (ngettext ("Over %u bug, the median is %s and the mean %s.",
                                 "Over %u bugs, the median is %s and the mean %s.", row->box.count),
                       row->box.count, median, mean));
}

static void
add_choices (FlFigure *chart, Row *row, const FlBoxRow *given)
{
  /* The box of two bugs lies between them, and stands for both. */
  double from = row->box.count > 2 ? row->box.first_quartile : row->box.low;
  double to = row->box.count > 2 ? row->box.third_quartile : row->box.high;

  row->choice = take_box_choice (chart, row, from, to);
  for (guint i = 0; i < given->count; i++)
    {
      const char *bug = given->bugs != NULL ? given->bugs[i] : NULL;
      double value = given->values[i];

      if (value >= from && value <= to && bug != NULL)
        fl_figure_add_bug (chart, row->choice, bug);
      else if (value < row->box.low || value > row->box.high)
        add_outlier (chart, row, value, bug);
    }
}

void
fl_box_chart_add (FlFigure *figure, const FlBoxRow *row)
{
  Boxes *self = fl_figure_get_data (figure);
  Row own = { g_strdup (row->panel_name),
              g_strdup (row->panel_title),
              g_strdup (row->series_name),
              g_strdup (row->series_title),
              row->look,
              row->bugs != NULL,
              fl_box_summarize (row->values, row->count),
              .outliers = g_array_new (FALSE, FALSE, sizeof (double)) };

  if (own.box.count > 0)
    add_choices (figure, &own, row);
  for (guint i = 0; i < row->count; i++)
    self->highest = fmax (self->highest, row->values[i]);

  g_array_append_val (self->rows, own);
  self->n_panels += starts_panel (self, self->rows->len - 1);
}

FlFigure *
fl_box_chart_new_for_ranks (const char *series)
{
  FlFigure *self = fl_box_chart_new (
      &(FlBoxPlan){ FL_AXIS_RANK, _ ("First rank"), _ ("mean (MFR)"), "formula", series, "bugs" });

  fl_figure_add_note (self, _ ("Whiskers reach the last rank within 1.5 interquartile "
                               "ranges, taken before the logarithm; dots lie beyond."));

  return self;
}
