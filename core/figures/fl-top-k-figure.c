/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "canvas/fl-axis.h"
#include "canvas/fl-series.h"
#include "charts/fl-rank-sets.h"
#include "exhibits/fl-dataset.h"

#define NARROWEST_PANEL 11.0
#define PANEL_GAP 2.2

/* A K at which a curve rises or has a marker. */
typedef struct
{
  guint k;
  guint count;
  guint choice; /* FL_NO_REGION without a marker */
} Step;

typedef struct
{
  FlFigure *figure;
  FlRankSets sets;
  GPtrArray *curves; /* an array of Step for each formula, and within it each version */
} TopK;

static GArray *
get_curve (TopK *self, guint set, guint column)
{
  return self->curves->pdata[set * self->sets.comparison->n_versions + column];
}

static void
draw_curve (TopK *self,
            FlCanvas *canvas,
            const FlAxis *axes,
            guint set,
            guint column,
            guint selected)
{
  GArray *steps = get_curve (self, set, column);
  FlSeries series = fl_series_for_version (self->sets.comparison->versions[column]);
  g_autofree FlPoint *points = g_new0 (FlPoint, 2 * (gsize) steps->len + 1);
  guint marked = 0;

  for (gsize i = 0; i < steps->len; i++)
    {
      const Step *step = &g_array_index (steps, Step, i);

      points[2 * i] =
          (FlPoint){ fl_axis_map (&axes[0], step->k),
                     fl_axis_map (&axes[1], 100.0 * step->count / self->sets.sets[set].bugs->len) };
      points[2 * i + 1] = (FlPoint){ i + 1 < steps->len ? fl_axis_map (&axes[0], step[1].k)
                                                        : axes[0].end,
                                     points[2 * i].y };
    }
  fl_canvas_polyline (canvas, points, 2 * steps->len, fl_series_get_line (series, &canvas->theme));

  /* The curve that leads up to a marker stands for it too. */
  for (guint i = 0; i < steps->len; i++)
    {
      guint choice = g_array_index (steps, Step, i).choice;
      FlPoint point = points[2 * (gsize) i];

      if (choice == FL_NO_REGION)
        continue;

      fl_marker_draw_scaled (canvas, fl_series_get_marker (series), point, 0.6,
                             fl_series_get_point (series, &canvas->theme));
      fl_figure_add_region (self->figure, canvas,
                            fl_rect_grow ((FlRect){ point.x, point.y }, 0.8 * canvas->em), choice);
      fl_figure_add_line_region (self->figure, canvas, points[2 * (gsize) marked], point, 1,
                                 choice);
      marked = i;
      if (choice == selected)
        fl_canvas_circle (canvas, point, 0.6 * canvas->em,
                          (FlPaint){ .stroke = canvas->theme.ink, .width = 2 });
    }
}

/* Returns the y below it. */
static double
draw_panel (TopK *self, FlCanvas *canvas, FlRect plot, guint set, gboolean labelled, guint selected)
{
  const FlRankSet *ranks = &self->sets.sets[set];
  g_autofree char *count = g_strdup_printf (_ ("n = %u"), ranks->bugs->len);
  FlAxis axes[] = { fl_axis_for_ranks (self->sets.worst), fl_axis_for_percents () };
  double middle = plot.y - 1.1 * canvas->em;
  FlRect box = fl_canvas_text (
      canvas, (FlPoint){ plot.x + plot.width, middle }, count,
      (FlTextStyle){ canvas->theme.muted, FL_CHART_SMALL, .align = FL_ALIGN_END });
  double bottom;

  fl_canvas_text (canvas, (FlPoint){ plot.x, middle }, fl_technique_get_title (ranks->technique),
                  (FlTextStyle){ .scale = FL_CHART_SMALL,
                                 .bold = TRUE,
                                 .max_width = box.x - plot.x - canvas->em / 2 });

  axes[0].start = plot.x;
  axes[0].end = plot.x + plot.width;
  axes[1].start = plot.y + plot.height;
  axes[1].end = plot.y;
  fl_axis_draw_left (&axes[1], canvas, plot, labelled);
  bottom = fl_axis_draw_below (&axes[0], canvas, plot);
  for (guint column = 0; column < self->sets.comparison->n_versions; column++)
    draw_curve (self, canvas, axes, set, column, selected);

  return bottom;
}

static double
draw_legend (TopK *self, FlCanvas *canvas, FlRect room)
{
  const FlComparison *comparison = self->sets.comparison;
  FlLegend legend = fl_legend_start (canvas, room.x, room.y, room.width);

  for (guint column = 0; column < comparison->n_versions; column++)
    {
      FlSeries series = fl_series_for_version (comparison->versions[column]);

      fl_legend_add_line (&legend, fl_series_get_line (series, &canvas->theme),
                          fl_series_get_marker (series),
                          fl_series_get_point (series, &canvas->theme),
                          fl_version_get_title (comparison->versions[column]));
    }

  fl_legend_add_note (&legend, _ ("Share of bugs whose first rank is at most K"));

  return fl_legend_finish (&legend);
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  TopK *self = fl_figure_get_data (chart);
  FlAxis ranks = fl_axis_for_ranks (self->sets.worst), shares = fl_axis_for_percents ();
  double em = canvas->em;
  double overhang = fl_axis_measure_label (&ranks, canvas) / 2;
  double gap = fmax (PANEL_GAP * em, overhang + em);
  FlRect all = { .x = room.x + fl_axis_measure_margin (&shares, canvas) };
  guint count = self->sets.n_sets;
  guint fitting, n_rows, n_columns;
  double top, bottom, width, height;

  all.width = room.x + room.width - all.x - overhang;
  fitting = (guint) fmax ((all.width + gap) / (NARROWEST_PANEL * em + gap), 1);
  n_rows = (count + fitting - 1) / fitting;
  n_columns = (count + n_rows - 1) / n_rows;
  width = (all.width + gap) / n_columns - gap;

  top = bottom = draw_legend (self, canvas, room);

  /* Each row of panels has its headings above it and its ticks below, and the last a title. */
  height = room.height > 0
               ? fmax ((room.y + room.height - top - 1.8 * em) / n_rows - 3.9 * em, 6 * em)
               : CLAMP (0.8 * width, 9 * em, 16 * em);
  for (guint set = 0; set < count; set++)
    {
      guint column = set % n_columns;

      if (column == 0)
        top = bottom + 2.1 * em;
      bottom = draw_panel (self, canvas,
                           (FlRect){ all.x + column * (width + gap), top, width, height }, set,
                           column == 0, selected);
    }

  return fl_axis_draw_title (canvas, all, bottom, _ ("K"));
}

static FlTable *
tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "formula", FL_COLUMN_TEXT },
    { "version", FL_COLUMN_TEXT },
    { "k", FL_COLUMN_INTEGER },
    { "within", FL_COLUMN_INTEGER },
    { "bugs", FL_COLUMN_INTEGER },
    { "percent", FL_COLUMN_RANK },
    { NULL },
  };
  TopK *self = fl_figure_get_data (figure);
  const FlComparison *comparison = self->sets.comparison;
  FlTable *table = fl_figure_start_table (figure, columns);

  for (guint i = 0; i < self->curves->len; i++)
    {
      const FlRankSet *set = &self->sets.sets[i / comparison->n_versions];
      GArray *steps = self->curves->pdata[i];

      for (guint j = 0; j < steps->len; j++)
        {
          const Step *step = &g_array_index (steps, Step, j);

          fl_rank_set_start_row (set, comparison->versions[i % comparison->n_versions], table);
          fl_table_add_integer (table, step->k);
          fl_table_add_integer (table, step->count);
          fl_table_add_integer (table, set->bugs->len);
          fl_table_add_real (table, 100.0 * step->count / set->bugs->len);
        }
    }

  return table;
}

static void
clear (gpointer data)
{
  TopK *self = data;

  fl_rank_sets_clear (&self->sets);
  g_ptr_array_unref (self->curves);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

/* The paper's 1, 3 and 5, and then 10, 30, 100, 300 and so on. */
static double
get_next_mark (double mark)
{
  if (mark < 10)
    return mark < 5 ? mark + 2 : 10;

  return fmod (mark, 3) == 0 ? mark / 3 * 10 : mark * 3;
}

static guint
add_choice (FlFigure *chart, const FlRankSet *set, FlVersion version, const Step *step)
{
  guint whole = set->bugs->len;
  g_autofree char *percent = fl_number_format_fixed (100.0 * step->count / whole, 1);
  guint id = fl_figure_take_choice (
      chart,
      g_strdup_printf (_ ("Top-%u in %s, %s"), step->k, fl_version_get_title (version),
                       fl_technique_get_title (set->technique)),
      g_strdup_printf (ngettext ("%u of %u bug (%s%%)", "%u of %u bugs (%s%%)", whole), step->count,
                       whole, percent));

  for (guint bug = 0; bug < whole; bug++)
    if (set->found[version][bug] <= step->k)
      fl_figure_add_bug (chart, id, fl_rank_set_get_bug_name (set, bug));

  return id;
}

/* K is a whole number, so a rank of 7.5 is first within the Top-8. */
static GArray *
trace_curve (TopK *self, const FlRankSet *set, FlVersion version)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (Step));
  guint last = (guint) fl_axis_for_ranks (self->sets.worst).high;
  double mark = 1;

  for (guint k = 1; k <= last && set->bugs->len > 0;)
    {
      Step step = { k, 0, FL_NO_REGION };
      double next = INFINITY;

      for (guint bug = 0; bug < set->bugs->len; bug++)
        if (set->found[version][bug] <= k)
          step.count++;
        else
          next = fmin (next, ceil (set->found[version][bug]));

      if (k == mark)
        {
          step.choice = add_choice (self->figure, set, version, &step);
          mark = get_next_mark (mark);
        }
      g_array_append_val (steps, step);
      k = (guint) fmin (next, mark);
    }

  return steps;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  FlComparison *comparison = dataset->comparison;
  FlFigure *figure = fl_figure_new (&funcs, sizeof (TopK));
  TopK *self = fl_figure_get_data (figure);

  self->curves = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->figure = figure;
  fl_rank_sets_load (&self->sets, figure, comparison, dataset->group,
                     comparison->options.criteria.techniques->len);
  fl_figure_set_title (figure, _ ("Top-K, by formula and version"));
  for (guint set = 0; set < self->sets.n_sets; set++)
    for (guint column = 0; column < comparison->n_versions; column++)
      g_ptr_array_add (self->curves,
                       trace_curve (self, &self->sets.sets[set], comparison->versions[column]));

  return figure;
}

/* For each formula and version, the share of bugs whose first rank is at most K. A choice is a
 * marked K on a curve, and stands for the bugs within it. */
const FlExhibitKind fl_top_k_figure = {
  .name = "top-k",
  .title = N_ ("Faults Found Within K Places"),
  .source = FL_SOURCE_COMPARISON,
  .options = FL_EXHIBIT_COMPARISON,
  .make_figure = make,
};
