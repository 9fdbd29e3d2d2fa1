/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-bar-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-timeline.h"
#include "base/fl-number.h"
#include "canvas/fl-axis.h"

#define NARROWEST_PANEL 16.0
#define PANEL_GAP 1.5
#define BAR_HEIGHT 1.3
#define ROW_HEIGHT 1.65
#define TOTAL_GAP 0.5

typedef struct
{
  char *name; /* NULL for the total of the others */
  char *label;
} Row;

typedef struct
{
  guint count;
  guint choice;    /* if it has a count */
  GPtrArray *bugs; /* their names; NULL if it has no count */
} Segment;

/* The numbers of stacked bars. */
typedef struct
{
  const FlBarPlan *plan;
  GArray *rows;
  GArray *segments; /* by row, then panel, then series */
} Bars;

typedef struct
{
  const Bars *bars;
  FlFigure *chart;
  FlCanvas *canvas;
  guint selected;
  FlAxis axis;
  double label_width;
  double total_width;
  double row_height;
} Drawing;

static Segment *
get_segment (const Bars *self, FlBarPlace place)
{
  return &g_array_index (self->segments, Segment,
                         (place.row * self->plan->n_panels + place.panel) * self->plan->n_series
                             + place.series);
}

static const Row *
get_row (const Bars *self, guint row)
{
  return &g_array_index (self->rows, Row, row);
}

static guint
sum_row (const Bars *self, guint panel, guint row)
{
  guint sum = 0;

  for (guint series = 0; series < self->plan->n_series; series++)
    sum += get_segment (self, (FlBarPlace){ panel, row, series })->count;

  return sum;
}

/* The number that a row's segments are shares of: the row's sum, or without shares the panel's. */
static guint
get_whole (const Bars *self, guint panel, guint row)
{
  guint whole = 0;

  if (self->plan->shares)
    return sum_row (self, panel, row);

  for (guint i = 0; i < self->rows->len; i++)
    whole += get_row (self, i)->name != NULL ? sum_row (self, panel, i) : 0;

  return whole;
}

static char *
format_share (guint count, guint whole)
{
  g_autofree char *percent = fl_number_format_fixed (100.0 * count / MAX (whole, 1), 1);

  return g_strdup_printf (_ ("%u (%s%%)"), count, percent);
}

static char *
format_total (const Bars *self, guint panel, guint row)
{
  guint sum = sum_row (self, panel, row);

  return self->plan->shares ? g_strdup_printf ("%u", sum)
                            : format_share (sum, get_whole (self, panel, row));
}

static FlTextStyle
get_row_style (const Drawing *self, guint row, double max_width)
{
  return (FlTextStyle){ .scale = FL_CHART_SMALL,
                        .bold = get_row (self->bars, row)->name == NULL,
                        .align = FL_ALIGN_END,
                        .max_width = max_width,
                        .overflow = FL_OVERFLOW_CUT_MIDDLE };
}

static void
measure_columns (Drawing *self, double width)
{
  const Bars *bars = self->bars;
  guint most = 0;

  self->total_width = fl_canvas_get_size (self->canvas, _ (bars->plan->total_heading),
                                          (FlTextStyle){ .scale = FL_CHART_SMALL })
                          .width;
  for (guint row = 0; row < bars->rows->len; row++)
    {
      g_autofree char *total = format_total (bars, 0, row);
      FlTextStyle style = get_row_style (self, row, 0.42 * width);

      self->label_width = fmax (
          self->label_width,
          fl_canvas_get_size (self->canvas, get_row (bars, row)->label, style).width);
      self->total_width = fmax (self->total_width,
                                fl_canvas_get_size (self->canvas, total, style).width);
      for (guint panel = 0; panel < bars->plan->n_panels; panel++)
        most = MAX (most, sum_row (bars, panel, row));
    }

  self->label_width += 0.6 * self->canvas->em;
  self->total_width += 0.6 * self->canvas->em;
  self->axis = bars->plan->shares ? fl_axis_for_percents () : fl_axis_for_counts (most);
}

/* Writes the longest form of the label that fits. */
static void
label_segment (const Drawing *self, FlBarPlace place, FlRect area, FlPaint paint)
{
  const char *tag = self->bars->plan->series[place.series].tag;
  guint count = get_segment (self->bars, place)->count;
  g_autofree char *number = g_strdup_printf ("%u", count);
  g_autofree char *share = format_share (count, get_whole (self->bars, place.panel, place.row));
  const char *amounts[] = { share, number };
  FlTextStyle style = { .color = fl_color_get_contrasting (paint.fill),
                        .scale = 0.78,
                        .align = FL_ALIGN_CENTER };

  if (paint.hatch != FL_HATCH_NONE)
    style.plate = paint.fill;
  area.x += 0.15 * self->canvas->em;
  area.width -= 0.3 * self->canvas->em;

  for (gsize i = !self->bars->plan->shares; i < G_N_ELEMENTS (amounts); i++)
    {
      g_autofree char *text = tag != NULL ? g_strdup_printf (_ ("%s: %s"), _ (tag), amounts[i])
                                          : g_strdup (amounts[i]);

      if (fl_canvas_fit_text (self->canvas, area, text, style))
        return;
    }
  if (tag != NULL)
    fl_canvas_fit_text (self->canvas, area, number, style);
}

static void
draw_bar (const Drawing *self, guint panel, guint row, double middle)
{
  const Bars *bars = self->bars;
  double unit = bars->plan->shares ? 100.0 / MAX (sum_row (bars, panel, row), 1) : 1;
  double height = self->row_height - (ROW_HEIGHT - BAR_HEIGHT) * self->canvas->em;
  FlRect chosen = { 0 };
  guint before = 0;

  for (guint series = 0; series < bars->plan->n_series; series++)
    {
      FlBarPlace place = { panel, row, series };
      const Segment *segment = get_segment (bars, place);
      FlPaint paint = fl_series_get_area (bars->plan->series[series].look, &self->canvas->theme);
      FlRect area = { fl_axis_map (&self->axis, unit * before), middle - height / 2, 0, height };

      if (segment->count == 0)
        continue;

      before += segment->count;
      area.width = fl_axis_map (&self->axis, unit * before) - area.x;
      fl_canvas_rect (self->canvas, area, paint);
      if (bars->plan->shares || segment->count < sum_row (bars, panel, row))
        label_segment (self, place, area, paint);
      fl_figure_add_region (self->chart, self->canvas, area, segment->choice);
      if (segment->choice == self->selected)
        chosen = area;
    }

  if (chosen.width > 0)
    fl_canvas_outline (self->canvas, chosen);
}

static double
get_middle (const Drawing *self, FlRect plot, guint row)
{
  return plot.y + (row + 0.5) * self->row_height
         + (get_row (self->bars, row)->name == NULL ? TOTAL_GAP * self->canvas->em : 0);
}

/* The smallest segments of the total have no room for their numbers, and often matter most. */
static double
draw_totals (const Drawing *self, guint panel, guint row, FlLegend legend)
{
  const FlBarPlan *plan = self->bars->plan;

  fl_legend_add_note (&legend, _ ("In total:"));
  for (guint series = 0; series < plan->n_series; series++)
    {
      const FlBarKey *key = &plan->series[series];
      guint count = get_segment (self->bars, (FlBarPlace){ panel, row, series })->count;
      g_autofree char *share = format_share (count, get_whole (self->bars, panel, row));
      g_autofree char *text = g_strdup_printf (_ ("%s: %s"),
                                               _ (key->tag != NULL ? key->tag : key->label), share);

      if (count > 0 || key->look != FL_SERIES_BLANK)
        fl_legend_add (&legend, FL_MARKER_SWATCH,
                       fl_series_get_area (key->look, &self->canvas->theme), text);
    }

  return fl_legend_finish (&legend) + 0.3 * self->canvas->em;
}

/* @plot starts at the panel's heading. Returns the y below the panel. */
static double
draw_panel (Drawing *self, guint panel, FlRect plot, gboolean labelled)
{
  const Bars *bars = self->bars;
  FlCanvas *canvas = self->canvas;
  double right = plot.x + plot.width + self->total_width;
  double left = labelled ? plot.x - self->label_width : plot.x;
  double em = canvas->em;
  double bottom;

  if (bars->plan->panels != NULL)
    fl_canvas_text (
        canvas, (FlPoint){ plot.x, plot.y + 0.7 * em }, _ (bars->plan->panels[panel].label),
        (FlTextStyle){ .scale = FL_CHART_SMALL, .bold = TRUE, .max_width = plot.width });
  fl_canvas_text (canvas, (FlPoint){ right, plot.y + 0.7 * em }, _ (bars->plan->total_heading),
                  (FlTextStyle){ canvas->theme.muted, FL_CHART_SMALL, .align = FL_ALIGN_END });

  plot.y += 1.4 * em;
  plot.height = get_middle (self, plot, bars->rows->len - 1) + self->row_height / 2 - plot.y;
  self->axis.start = plot.x;
  self->axis.end = plot.x + plot.width;
  bottom = fl_axis_draw_below (&self->axis, canvas, plot);

  for (guint row = 0; row < bars->rows->len; row++)
    {
      g_autofree char *total = format_total (bars, panel, row);
      double middle = get_middle (self, plot, row);

      if (labelled)
        fl_canvas_text (canvas, (FlPoint){ plot.x - 0.5 * em, middle }, get_row (bars, row)->label,
                        get_row_style (self, row, self->label_width - 0.5 * em));
      fl_canvas_text (canvas, (FlPoint){ right, middle }, total, get_row_style (self, row, 0));
      draw_bar (self, panel, row, middle);
      if (get_row (bars, row)->name == NULL || bars->rows->len == 1)
        bottom = draw_totals (
            self, panel, row,
            fl_legend_start_part (canvas, FL_PART_TOTALS, left, bottom, right - left));
    }

  return bottom;
}

/* A blank series is listed only if it occurs. */
static double
draw_legend (const Bars *self, FlCanvas *canvas, FlRect room)
{
  FlLegend legend = fl_legend_start (canvas, room.x, room.y, room.width);

  for (guint series = 0; series < self->plan->n_series; series++)
    {
      const FlBarKey *key = &self->plan->series[series];
      gboolean listed = key->look != FL_SERIES_BLANK;

      for (guint i = series; i < self->segments->len; i += self->plan->n_series)
        listed |= g_array_index (self->segments, Segment, i).count > 0;
      if (listed)
        fl_legend_add (&legend, FL_MARKER_SWATCH, fl_series_get_area (key->look, &canvas->theme),
                       _ (key->label));
    }

  return fl_legend_finish (&legend);
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  const Bars *self = fl_figure_get_data (chart);
  double em = canvas->em;
  Drawing drawing = { self, chart, canvas, selected,
                      .row_height = (ROW_HEIGHT + (self->rows->len <= 6 ? 0.4 : 0)) * em };
  double top = draw_legend (self, canvas, room) + 0.3 * em;
  double bottom = top;
  guint n_columns = self->plan->n_panels;
  double pitch;

  measure_columns (&drawing, room.width);
  if (room.width - drawing.label_width < n_columns * (NARROWEST_PANEL * em + drawing.total_width))
    n_columns = 1;
  pitch = (room.width - drawing.label_width + PANEL_GAP * em) / MAX (n_columns, 1);

  for (guint panel = 0; panel < self->plan->n_panels; panel++)
    {
      guint column = n_columns > 1 ? panel : 0;
      FlRect plot = { room.x + drawing.label_width + column * pitch, column > 0 ? top : bottom,
                      fmax (pitch - PANEL_GAP * em - drawing.total_width, em) };

      bottom = fmax (bottom, draw_panel (&drawing, panel, plot, column == 0));
    }

  return bottom;
}

static FlBarPlace
get_place (const Bars *self, guint index)
{
  const FlBarPlan *plan = self->plan;
  guint bar = index / plan->n_series;

  return (FlBarPlace){ bar / self->rows->len, bar % self->rows->len, index % plan->n_series };
}

static FlTable *
tabulate (FlFigure *figure)
{
  Bars *self = fl_figure_get_data (figure);
  const FlBarPlan *plan = self->plan;
  const FlColumn columns[] = {
    { plan->panel_column, FL_COLUMN_TEXT },  { plan->row_column, FL_COLUMN_TEXT },
    { plan->series_column, FL_COLUMN_TEXT }, { plan->count_column, FL_COLUMN_INTEGER },
    { "percent", FL_COLUMN_RANK },           { NULL },
  };
  FlTable *table = fl_figure_start_table (figure, columns + (plan->panels == NULL));

  for (guint i = 0; i < self->segments->len; i++)
    {
      FlBarPlace place = get_place (self, i);
      const char *row = get_row (self, place.row)->name;
      guint count = get_segment (self, place)->count;
      guint whole = get_whole (self, place.panel, place.row);

      if (plan->panels != NULL)
        fl_table_add_text (table, plan->panels[place.panel].name);
      fl_table_add_text (table, row != NULL ? row : "total");
      fl_table_add_text (table, plan->series[place.series].name);
      fl_table_add_integer (table, count);
      fl_table_add_real (table, whole > 0 ? 100.0 * count / whole : NAN);
    }

  return table;
}

static void
clear_row (gpointer row)
{
  g_free (((Row *) row)->name);
  g_free (((Row *) row)->label);
}

static void
clear_segment (gpointer segment)
{
  g_clear_pointer (&((Segment *) segment)->bugs, g_ptr_array_unref);
}

static void
clear (gpointer data)
{
  Bars *self = data;

  g_array_unref (self->rows);
  g_array_unref (self->segments);
}

FlFigure *
fl_bar_chart_new (const FlBarPlan *plan)
{
  static const FlFigureFuncs funcs = { .draw_plot = draw_plot,
                                       .tabulate = tabulate,
                                       .clear = clear };
  FlFigure *chart = fl_figure_new (&funcs, sizeof (Bars));
  Bars *self = fl_figure_get_data (chart);

  self->plan = plan;
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->segments = g_array_new (FALSE, TRUE, sizeof (Segment));
  g_array_set_clear_func (self->rows, clear_row);
  g_array_set_clear_func (self->segments, clear_segment);

  return chart;
}

guint
fl_bar_chart_add_row (FlFigure *chart, const char *name, const char *label)
{
  Bars *self = fl_figure_get_data (chart);
  Row row = { g_strdup (name), g_strdup (label) };

  g_array_append_val (self->rows, row);
  g_array_set_size (self->segments, self->rows->len * self->plan->n_panels * self->plan->n_series);

  return self->rows->len - 1;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  int order = g_ascii_strcasecmp (a, b);

  return order != 0 ? order : strcmp (a, b);
}

guint *
fl_bar_chart_add_projects (FlFigure *chart, GPtrArray *timelines, guint *total_row)
{
  g_autoptr (GTree) projects = g_tree_new (compare_names);
  guint *rows = g_new0 (guint, timelines->len + 1);

  for (guint i = 0; i < timelines->len; i++)
    g_tree_insert (projects, ((FlTimeline *) timelines->pdata[i])->project, NULL);

  for (GTreeNode *node = g_tree_node_first (projects); node != NULL; node = g_tree_node_next (node))
    {
      char *project = g_tree_node_key (node);

      g_tree_insert (projects, project,
                     GUINT_TO_POINTER (fl_bar_chart_add_row (chart, project, project)));
    }

  for (guint i = 0; i < timelines->len; i++)
    rows[i] = GPOINTER_TO_UINT (
        g_tree_lookup (projects, ((FlTimeline *) timelines->pdata[i])->project));
  *total_row = g_tree_nnodes (projects) > 1 ? fl_bar_chart_add_row (chart, NULL, _ ("Total"))
                                            : FL_BAR_NO_ROW;

  return rows;
}

void
fl_bar_chart_count (FlFigure *chart, FlBarPlace place, const char *bug)
{
  Bars *self = fl_figure_get_data (chart);
  Segment *segment = place.row != FL_BAR_NO_ROW ? get_segment (self, place) : NULL;

  if (segment == NULL)
    return;
  if (segment->count++ == 0)
    segment->bugs = g_ptr_array_new_with_free_func (g_free);
  else if (g_str_equal (segment->bugs->pdata[segment->bugs->len - 1], bug))
    return;

  g_ptr_array_add (segment->bugs, g_strdup (bug));
}

void
fl_bar_chart_finish (FlFigure *chart,
                     char *(*name) (FlBarPlace place, const char *row),
                     char *(*describe) (guint count, guint whole, const char *percent))
{
  Bars *self = fl_figure_get_data (chart);

  for (guint i = 0; i < self->segments->len; i++)
    {
      FlBarPlace place = get_place (self, i);
      Segment *segment = get_segment (self, place);
      guint whole = get_whole (self, place.panel, place.row);
      g_autofree char *percent = NULL;

      if (segment->count == 0)
        continue;

      percent = fl_number_format_fixed (100.0 * segment->count / whole, 1);
      segment->choice = fl_figure_take_choice (chart,
                                               name (place, get_row (self, place.row)->label),
                                               describe (segment->count, whole, percent));
      for (guint j = 0; j < segment->bugs->len; j++)
        fl_figure_add_bug (chart, segment->choice, segment->bugs->pdata[j]);
    }
}

char *
fl_bar_chart_describe_tests (guint count, guint whole, const char *percent)
{
  return g_strdup_printf (ngettext ("%u of %u test (%s%%)", "%u of %u tests (%s%%)", whole), count,
                          whole, percent);
}

char *
fl_bar_chart_describe_bugs (guint count, guint whole, const char *percent)
{
  return g_strdup_printf (ngettext ("%u of %u bug (%s%%)", "%u of %u bugs (%s%%)", whole), count,
                          whole, percent);
}
