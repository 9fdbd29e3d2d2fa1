/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-slope-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-number.h"
#include "canvas/fl-axis.h"
#include "canvas/fl-labels.h"
#include "canvas/fl-series.h"

#define PLOT_HEIGHT 7.0
#define LABEL_HEIGHT 1.3

/* The formulas that give the same pair of ranks share a line. */
typedef struct
{
  double ranks[2];
  GString *names;
} Line;

typedef struct
{
  FlPair *pair;
  GArray *lines;
  double worst;
} Slopes;

static gboolean
is_same_rank (double a, double b)
{
  return a == b || (isnan (a) && isnan (b));
}

/* The side at which a line ends, and is labelled from. */
static guint
get_last_side (const Line *line)
{
  return !isnan (line->ranks[1]);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  double first = ((const Line *) a)->ranks[get_last_side (a)];
  double second = ((const Line *) b)->ranks[get_last_side (b)];

  return FL_COMPARE (first, second);
}

static char *
label_line (const Line *line)
{
  g_autofree char *first = fl_number_format_short (line->ranks[0], 2);
  g_autofree char *second = fl_number_format_short (line->ranks[1], 2);

  return g_strdup_printf (_ ("%s: %s → %s"), line->names->str,
                          isnan (line->ranks[0]) ? _ ("no rank") : first,
                          isnan (line->ranks[1]) ? _ ("no rank") : second);
}

static FlPoint
get_end (FlCanvas *canvas, const FlAxis *axis, FlRect plot, const Line *line, guint side)
{
  double inset = 1.2 * canvas->em;

  return (FlPoint){ plot.x + inset + side * (plot.width - 2 * inset),
                    fl_axis_map (axis, line->ranks[side]) };
}

static void
draw_line (FlCanvas *canvas, const FlAxis *axis, FlRect plot, const Line *line, FlSeries series)
{
  FlPoint ends[] = { get_end (canvas, axis, plot, line, 0), get_end (canvas, axis, plot, line, 1) };

  if (!isnan (ends[0].y) && !isnan (ends[1].y))
    fl_canvas_line (canvas, ends[0], ends[1], fl_series_get_line (series, &canvas->theme));
  for (guint side = 0; side < 2; side++)
    if (!isnan (ends[side].y))
      fl_marker_draw_scaled (canvas, fl_series_get_marker (series), ends[side], 0.75,
                             fl_series_get_point (series, &canvas->theme));
}

/* A lone line needs no key. */
static double
get_key_width (Slopes *self, FlCanvas *canvas)
{
  return (self->lines->len > 1 ? 3.7 : 0.7) * canvas->em;
}

static void
draw_label (Slopes *self, FlCanvas *canvas, FlPoint place, double right, guint index)
{
  g_autofree char *label = label_line (&g_array_index (self->lines, Line, index));
  FlSeries series = index % FL_N_SERIES;
  FlPoint anchor = { place.x + get_key_width (self, canvas), place.y };
  FlTextStyle style = { .scale = 0.875,
                        .max_width = right - anchor.x,
                        .overflow = FL_OVERFLOW_CUT_MIDDLE };
  double em = canvas->em;

  if (self->lines->len > 1)
    {
      fl_canvas_line (canvas, (FlPoint){ place.x + 0.9 * em, place.y },
                      (FlPoint){ place.x + 3.3 * em, place.y },
                      fl_series_get_line (series, &canvas->theme));
      fl_marker_draw_scaled (canvas, fl_series_get_marker (series),
                             (FlPoint){ place.x + 2.1 * em, place.y }, 0.75,
                             fl_series_get_point (series, &canvas->theme));
    }
  fl_canvas_add_region (canvas, fl_canvas_text (canvas, anchor, label, style), FL_NO_REGION,
                        g_strdup (label));
}

double
fl_slope_figure_draw_at (FlFigure *figure, FlCanvas *canvas, double x, double y, double width)
{
  Slopes *self = fl_figure_get_data (figure);
  const Line *lines = (const Line *) self->lines->data;
  guint count = self->lines->len;
  double em = canvas->em;
  FlAxis axis = fl_axis_for_ranks (self->worst);
  FlRect plot = { x + fl_axis_measure_margin (&axis, canvas), y + 2.1 * em,
                  .height = em * fmax (PLOT_HEIGHT, LABEL_HEIGHT * count) };
  g_autofree double *places = g_new0 (double, count + 1);
  double labels = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *label = label_line (&lines[i]);

      labels = fmax (
          labels, 0.1 * em + get_key_width (self, canvas)
                      + fl_canvas_get_size (canvas, label, (FlTextStyle){ .scale = 0.875 }).width);
    }
  plot.width = fmax (x + width - plot.x - labels, 8 * em);
  axis.start = plot.y;
  axis.end = plot.y + plot.height;

  fl_canvas_text (canvas, (FlPoint){ x, y + 0.7 * em }, _ ("First rank"),
                  (FlTextStyle){ canvas->theme.muted, 0.875 });
  fl_axis_draw_left (&axis, canvas, plot, TRUE);
  for (guint side = 0; side < 2; side++)
    fl_canvas_text (canvas,
                    (FlPoint){ get_end (canvas, &axis, plot, lines, side).x, axis.end + 1.3 * em },
                    fl_assessment_get_title (self->pair->sides[side].assessment),
                    (FlTextStyle){ .scale = 0.875, .bold = TRUE, .align = FL_ALIGN_CENTER });

  for (guint i = 0; i < count; i++)
    places[i] = fl_axis_map (&axis, fmax (lines[i].ranks[get_last_side (&lines[i])], 1));
  fl_labels_spread (places, count, LABEL_HEIGHT * em, axis.start, axis.end);
  for (guint i = 0; i < count; i++)
    {
      draw_line (canvas, &axis, plot, &lines[i], i % FL_N_SERIES);
      draw_label (self, canvas, (FlPoint){ plot.x + plot.width, places[i] }, x + width, i);
    }

  return axis.end + 2 * em;
}

static FlExtent
draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  Slopes *self = fl_figure_get_data (figure);
  double y = fl_slope_figure_draw_at (figure, canvas, 0, 0, viewport->width);

  return (FlExtent){ fl_canvas_paragraph (
      canvas, 0, y, viewport->width, fl_tie_rule_describe (self->pair->sides[0].assessment->ties),
      (FlTextStyle){ canvas->theme.muted, 0.875 }) };
}

static FlTable *
tabulate (FlFigure *figure)
{
  Slopes *self = fl_figure_get_data (figure);
  static const FlColumn columns[] = { { "formula", FL_COLUMN_TEXT },
                                      { "version", FL_COLUMN_TEXT },
                                      { "first_rank", FL_COLUMN_RANK },
                                      { NULL } };
  const FlPair *pair = self->pair;
  FlTable *table = fl_table_new (columns);

  fl_table_take_note (table, fl_assessment_describe_rules (pair->sides[0].assessment));
  for (guint i = 0; i < pair->slopes->len; i++)
    for (guint side = 0; side < 2; side++)
      {
        const FlSlope *slope = &g_array_index (pair->slopes, FlSlope, i);

        fl_table_add_text (table, fl_technique_get_name (slope->technique));
        fl_table_add_text (table, fl_assessment_get_name (pair->sides[side].assessment));
        fl_table_add_real (table, slope->ranks[side]);
      }

  return table;
}

static void
clear (gpointer data)
{
  Slopes *self = data;

  fl_pair_unref (self->pair);
  g_array_unref (self->lines);
}

static const FlFigureFuncs funcs = { .draw = draw, .tabulate = tabulate, .clear = clear };

static void
clear_line (gpointer line)
{
  g_string_free (((Line *) line)->names, TRUE);
}

static void
add_slope (Slopes *self, const FlSlope *slope)
{
  Line added = { { slope->ranks[0], slope->ranks[1] } };

  for (guint i = 0; i < self->lines->len; i++)
    {
      Line *line = &g_array_index (self->lines, Line, i);

      if (is_same_rank (line->ranks[0], slope->ranks[0])
          && is_same_rank (line->ranks[1], slope->ranks[1]))
        {
          g_string_append_printf (line->names, ", %s", fl_technique_get_title (slope->technique));
          return;
        }
    }

  added.names = g_string_new (fl_technique_get_title (slope->technique));
  g_array_append_val (self->lines, added);
  self->worst = fmax (self->worst, fmax (slope->ranks[0], slope->ranks[1]));
}

FlFigure *
fl_slope_figure_new (FlPair *pair)
{
  FlFigure *figure;
  Slopes *self;

  if (isnan (fl_assessment_get_rank (pair->sides[0].assessment))
      && isnan (fl_assessment_get_rank (pair->sides[1].assessment)))
    return NULL;

  figure = fl_figure_new (&funcs, sizeof (Slopes));
  self = fl_figure_get_data (figure);
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->lines, clear_line);
  self->pair = fl_pair_ref (pair);
  for (guint i = 0; i < pair->slopes->len; i++)
    add_slope (self, &g_array_index (pair->slopes, FlSlope, i));
  g_array_sort (self->lines, compare_lines);
  if (self->lines->len == 1)
    g_string_printf (g_array_index (self->lines, Line, 0).names,
                     ngettext ("%u formula", "All %u formulas", pair->slopes->len),
                     pair->slopes->len);

  return figure;
}
