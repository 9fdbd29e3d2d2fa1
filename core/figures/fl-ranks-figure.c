#include "figures/fl-ranks-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "figures/fl-axis.h"
#include "figures/fl-series.h"
#include "stats/fl-box.h"

#define ROW_HEIGHT 1.55
#define BOX_HEIGHT 1.05
#define HEADING_HEIGHT 1.6

typedef struct
{
  const FlRankSet *set;
  FlVersion version;
  FlBox box;
  guint choice;     /* those of its outliers follow it */
  GArray *outliers; /* each rank once */
  guint n_outliers; /* bugs */
} Row;

struct _FlRanksFigure
{
  FlComparisonChart parent_instance;

  const FlRankSets *sets;
  GArray *rows; /* by formula, then version */
};

G_DEFINE_FINAL_TYPE (FlRanksFigure, fl_ranks_figure, FL_TYPE_COMPARISON_CHART)

static FlPaint
get_mean_paint (const FlTheme *theme)
{
  return (FlPaint){ theme->paper, theme->ink, 1.1 };
}

static void
draw_outliers (FlChart *chart,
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
      fl_chart_add_region (chart, canvas, area, row->choice + 1 + i);
      if (row->choice + 1 + i == selected)
        fl_chart_outline (canvas, area);
    }
}

static void
draw_box (FlChart *chart,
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
  FlPaint paint = fl_series_get_area (fl_series_for_version (row->version), theme);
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
  fl_chart_add_region (chart, canvas, area, row->choice);
  if (row->choice == selected)
    fl_chart_outline (canvas, area);
}

static void
draw_heading (FlCanvas *canvas, FlRect room, double y, const FlRankSet *set)
{
  g_autofree char *count = g_strdup_printf (_ ("n = %u"), set->bugs->len);
  FlTextStyle style = { canvas->theme.muted, FL_CHART_SMALL };
  double em = canvas->em;
  FlRect box;

  /* This keeps the grid out of the text, and so makes a panel of each formula. */
  fl_canvas_rect (canvas, (FlRect){ room.x, y, room.width, HEADING_HEIGHT * em },
                  (FlPaint){ canvas->theme.paper });
  y += 0.55 * HEADING_HEIGHT * em;
  box = fl_canvas_text (
      canvas, (FlPoint){ room.x, y }, fl_formula_get_title (set->formula),
      (FlTextStyle){ .scale = FL_CHART_SMALL,
                     .bold = TRUE,
                     .max_width = room.width - em
                                  - fl_canvas_get_size (canvas, count, style).width });
  fl_canvas_text (canvas, (FlPoint){ box.x + box.width + 0.8 * em, y }, count, style);
}

static double
draw_legend (FlCanvas *canvas, FlRect room)
{
  FlLegend legend = fl_legend_start (canvas, room.x, room.y, room.width);

  fl_legend_add (&legend, FL_MARKER_DIAMOND, get_mean_paint (&canvas->theme), _ ("mean (MFR)"));
  fl_legend_add_note (&legend, _ ("Boxes have the quartiles and the median."));

  return fl_legend_finish (&legend);
}

static double
fl_ranks_figure_draw_plot (FlChart *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  FlRanksFigure *self = FL_RANKS_FIGURE (chart);
  const FlComparison *comparison = self->sets->comparison;
  FlTextStyle style = { .scale = FL_CHART_SMALL, .align = FL_ALIGN_END };
  FlAxis axis = fl_axis_for_ranks (self->sets->worst);
  double em = canvas->em;
  FlRect plot = { .y = draw_legend (canvas, room) };
  double y = plot.y;
  double bottom;

  for (guint i = 0; i < comparison->n_versions; i++)
    plot.x = fmax (plot.x, room.x + 1.6 * em
                               + fl_canvas_get_size (
                                     canvas, fl_version_get_title (comparison->versions[i]), style)
                                     .width);
  plot.width = room.x + room.width - plot.x - fl_axis_measure_label (&axis, canvas) / 2;
  plot.height = em * (self->sets->n_sets * HEADING_HEIGHT + self->rows->len * ROW_HEIGHT);
  axis.start = plot.x;
  axis.end = plot.x + plot.width;
  bottom = fl_axis_draw_below (&axis, canvas, plot);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      if (row->version == comparison->versions[0])
        {
          draw_heading (canvas, room, y, row->set);
          y += HEADING_HEIGHT * em;
        }

      fl_canvas_text (canvas, (FlPoint){ plot.x - 0.8 * em, y + ROW_HEIGHT * em / 2 },
                      fl_version_get_title (row->version), style);
      if (row->set->bugs->len > 0)
        draw_box (chart, canvas, &axis, row, y + ROW_HEIGHT * em / 2, selected);
      y += ROW_HEIGHT * em;
    }

  return fl_axis_draw_title (canvas, plot, bottom, _ ("First rank"));
}

static FlTable *
fl_ranks_figure_tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "formula", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "bugs", FL_COLUMN_INTEGER },
    { "low", FL_COLUMN_RANK },
    { "q1", FL_COLUMN_RANK },
    { "median", FL_COLUMN_RANK },
    { "q3", FL_COLUMN_RANK },
    { "high", FL_COLUMN_RANK },
    { "mean", FL_COLUMN_MEAN },
    { "outliers", FL_COLUMN_INTEGER },
    { NULL },
  };
  FlRanksFigure *self = FL_RANKS_FIGURE (figure);
  FlTable *table = fl_chart_start_table (FL_CHART (self), columns);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      const double values[] = { row->box.low,    row->box.first_quartile,
                                row->box.median, row->box.third_quartile,
                                row->box.high,   row->box.mean };

      fl_rank_set_start_row (row->set, row->version, table);
      fl_table_add_integer (table, row->set->bugs->len);
      for (gsize j = 0; j < G_N_ELEMENTS (values); j++)
        fl_table_add_real (table, values[j]);
      fl_table_add_integer (table, row->n_outliers);
    }

  return table;
}

static void
fl_ranks_figure_finalize (GObject *object)
{
  g_array_unref (FL_RANKS_FIGURE (object)->rows);

  G_OBJECT_CLASS (fl_ranks_figure_parent_class)->finalize (object);
}

static void
fl_ranks_figure_class_init (FlRanksFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_ranks_figure_finalize;
  FL_FIGURE_CLASS (klass)->tabulate = fl_ranks_figure_tabulate;
  FL_CHART_CLASS (klass)->draw_plot = fl_ranks_figure_draw_plot;
}

static void
clear_row (gpointer row)
{
  g_array_unref (((Row *) row)->outliers);
}

static void
fl_ranks_figure_init (FlRanksFigure *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
}

static void
add_outlier (FlChart *chart, Row *row, guint bug)
{
  double rank = row->set->ranks[row->version][bug];
  const char *name = fl_rank_set_get_bug_name (row->set, bug);
  guint index = 0;

  while (index < row->outliers->len && g_array_index (row->outliers, double, index) != rank)
    index++;

  if (index == row->outliers->len)
    {
      g_autofree char *text = fl_number_format_short (rank, 2);

      g_array_append_val (row->outliers, rank);
      fl_chart_take_choice (chart,
                            g_strdup_printf (_ ("Rank %s in %s, %s"), text,
                                             fl_version_get_title (row->version),
                                             fl_formula_get_title (row->set->formula)),
                            NULL);
    }

  fl_chart_add_bug (chart, row->choice + 1 + index, name);
  row->n_outliers++;
}

static void
add_choices (FlChart *chart, Row *row)
{
  /* The box of two bugs lies between them, and stands for both. */
  double from = row->set->bugs->len > 2 ? row->box.first_quartile : row->box.low;
  double to = row->set->bugs->len > 2 ? row->box.third_quartile : row->box.high;
  g_autofree char *first = fl_number_format_short (from, 2);
  g_autofree char *median = fl_number_format_short (row->box.median, 2);
  g_autofree char *third = fl_number_format_short (to, 2);
  g_autofree char *mean = fl_number_format_fixed (row->box.mean, 2);

  row->choice = fl_chart_take_choice (
      chart,
      g_strdup_printf (_ ("Ranks %s to %s in %s, %s"), first, third,
                       fl_version_get_title (row->version),
                       fl_formula_get_title (row->set->formula)),
      g_strdup_printf (ngettext ("Over %u bug, the median is %s and the mean %s.",
                                 "Over %u bugs, the median is %s and the mean %s.",
                                 row->set->bugs->len),
                       row->set->bugs->len, median, mean));

  for (guint bug = 0; bug < row->set->bugs->len; bug++)
    {
      double rank = row->set->ranks[row->version][bug];

      if (rank >= from && rank <= to)
        fl_chart_add_bug (chart, row->choice, fl_rank_set_get_bug_name (row->set, bug));
      else if (rank < row->box.low || rank > row->box.high)
        add_outlier (chart, row, bug);
    }
}

FlFigure *
fl_ranks_figure_new (FlComparison *comparison, FlGroup group)
{
  FlRanksFigure *self = g_object_new (FL_TYPE_RANKS_FIGURE, NULL);
  FlChart *chart = FL_CHART (self);

  self->sets = fl_comparison_chart_load (FL_COMPARISON_CHART (self), comparison, group, 0,
                                         comparison->options.criteria.formulas->len);
  fl_chart_take_title (chart, g_strdup (_ ("First ranks, by formula and version")));
  fl_chart_take_note (chart, g_strdup (_ ("Whiskers reach the last rank within 1.5 interquartile "
                                          "ranges, taken before the logarithm; dots lie beyond.")));

  for (guint i = 0; i < self->sets->n_sets; i++)
    for (guint column = 0; column < comparison->n_versions; column++)
      {
        Row row = { &self->sets->sets[i], comparison->versions[column],
                    .outliers = g_array_new (FALSE, FALSE, sizeof (double)) };

        row.box = fl_box_summarize (row.set->ranks[row.version], row.set->bugs->len);
        if (row.set->bugs->len > 0)
          add_choices (chart, &row);
        g_array_append_val (self->rows, row);
      }

  return FL_FIGURE (self);
}
