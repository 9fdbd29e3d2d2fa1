/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-hindsight.h"
#include "base/fl-number.h"
#include "canvas/fl-axis.h"
#include "canvas/fl-series.h"
#include "exhibits/fl-dataset.h"

#define SIDE_HEIGHT 1.05
#define ROW_GAP 0.7
#define WIDEST_LABEL 0.36

static const FlSeries looks[] = { FL_SERIES_PURPLE, FL_SERIES_GREEN };

typedef struct
{
  FlHindsight *hindsight;
  gboolean has_several_versions;
} Chart;

static const FlHindsightRow *
get_row (const Chart *self, guint index)
{
  return &g_array_index (self->hindsight->rows, FlHindsightRow, index);
}

static char *
dup_label (const Chart *self, const FlHindsightRow *row)
{
  return g_strjoin (", ", fl_technique_get_title (row->technique),
                    self->has_several_versions ? fl_version_get_title (row->version) : NULL, NULL);
}

static char *
dup_count (const FlHindsightResult *result)
{
  return g_strdup_printf (_ ("n = %u"), result->bugs->len);
}

static double
draw_legend (FlCanvas *canvas, FlRect room)
{
  FlLegend legend = fl_legend_start (canvas, room.x, room.y, room.width);

  for (FlHindsightSide side = 0; side < FL_N_HINDSIGHT_SIDES; side++)
    fl_legend_add (&legend, fl_series_get_marker (looks[side]),
                   fl_series_get_point (looks[side], &canvas->theme),
                   fl_hindsight_side_describe (side));

  return fl_legend_finish (&legend);
}

/* Each side of each row is a choice, in that order. */
static void
draw_side (FlFigure *figure,
           FlCanvas *canvas,
           const FlAxis *axis,
           guint choice,
           double y,
           guint selected)
{
  FlHindsightSide side = choice % FL_N_HINDSIGHT_SIDES;
  const FlHindsightResult *result =
      &get_row (fl_figure_get_data (figure), choice / FL_N_HINDSIGHT_SIDES)->sides[side];
  FlPaint paint = fl_series_get_point (looks[side], &canvas->theme);
  FlPaint line = fl_series_get_line (looks[side], &canvas->theme);
  g_autofree char *count = dup_count (result);
  FlRect area;

  fl_canvas_text (canvas, (FlPoint){ axis->end + 0.8 * canvas->em, y }, count,
                  (FlTextStyle){ canvas->theme.muted, FL_CHART_SMALL });
  if (result->bugs->len == 0)
    return;

  area = (FlRect){ fl_axis_map (axis, 100 * result->interval.low), y };
  area.width = fl_axis_map (axis, 100 * result->interval.high) - area.x;
  line.dashed = FALSE;
  fl_canvas_line (canvas, (FlPoint){ area.x, y }, (FlPoint){ area.x + area.width, y }, line);
  fl_marker_draw_scaled (canvas, fl_series_get_marker (looks[side]),
                         (FlPoint){ fl_axis_map (axis, 100 * result->share), y }, 0.8, paint);

  area = fl_rect_grow (area, SIDE_HEIGHT * canvas->em / 2);
  fl_figure_add_region (figure, canvas, area, choice);
  if (choice == selected)
    fl_canvas_outline (canvas, area);
}

static double
draw_plot (FlFigure *figure, FlCanvas *canvas, FlRect room, guint selected)
{
  Chart *self = fl_figure_get_data (figure);
  double em = canvas->em;
  double row_height = (FL_N_HINDSIGHT_SIDES * SIDE_HEIGHT + ROW_GAP) * em;
  FlTextStyle style = { .scale = FL_CHART_SMALL,
                        .align = FL_ALIGN_END,
                        .max_width = WIDEST_LABEL * room.width,
                        .overflow = FL_OVERFLOW_CUT_MIDDLE };
  g_autofree char *title = g_strdup_printf (
      _ ("Bugs with a fault in the first %u"),
      fl_criteria_get_cutoff (&self->hindsight->comparison->options.criteria));
  FlRect plot = { room.x, draw_legend (canvas, room), 0, self->hindsight->rows->len * row_height };
  FlAxis axis = fl_axis_for_percents ();
  double count_width = 0;
  double bottom;

  for (guint i = 0; i < FL_N_HINDSIGHT_SIDES * self->hindsight->rows->len; i++)
    {
      const FlHindsightRow *row = get_row (self, i / FL_N_HINDSIGHT_SIDES);
      g_autofree char *label = dup_label (self, row);
      g_autofree char *count = dup_count (&row->sides[i % FL_N_HINDSIGHT_SIDES]);

      plot.x = fmax (plot.x, room.x + 0.9 * em + fl_canvas_get_size (canvas, label, style).width);
      count_width = fmax (count_width, fl_canvas_get_size (canvas, count, style).width);
    }
  plot.width = room.x + room.width - plot.x - count_width - 0.9 * em;
  axis.start = plot.x;
  axis.end = plot.x + plot.width;
  bottom = fl_axis_draw_below (&axis, canvas, plot);

  for (guint i = 0; i < self->hindsight->rows->len; i++)
    {
      g_autofree char *label = dup_label (self, get_row (self, i));
      double middle = plot.y + (i + 0.5) * row_height;

      fl_canvas_text (canvas, (FlPoint){ plot.x - 0.8 * em, middle }, label, style);
      for (FlHindsightSide side = 0; side < FL_N_HINDSIGHT_SIDES; side++)
        draw_side (figure, canvas, &axis, FL_N_HINDSIGHT_SIDES * i + side,
                   middle + (side - 0.5) * SIDE_HEIGHT * em, selected);
    }

  return fl_axis_draw_title (canvas, plot, bottom, title);
}

static FlTable *
tabulate (FlFigure *figure)
{
  return fl_hindsight_tabulate (((Chart *) fl_figure_get_data (figure))->hindsight);
}

static void
clear (gpointer data)
{
  fl_hindsight_free (((Chart *) data)->hindsight);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

static void
add_choice (FlFigure *figure, const FlHindsightRow *row, FlHindsightSide side)
{
  const FlHindsightResult *result = &row->sides[side];
  g_autofree char *percent = fl_number_format_fixed (
      result->bugs->len > 0 ? 100 * result->share : 0, 1);
  guint id = fl_figure_take_choice (
      figure,
      g_strdup_printf ("%s, %s: %s", fl_technique_get_title (row->technique),
                       fl_version_get_title (row->version), fl_hindsight_side_describe (side)),
      g_strdup_printf (ngettext ("%u of %u bug (%s%%)", "%u of %u bugs (%s%%)", result->bugs->len),
                       result->n_found, result->bugs->len, percent));

  for (guint i = 0; i < result->bugs->len; i++)
    fl_figure_add_bug (figure, id, ((FlComparedBug *) result->bugs->pdata[i])->bug->name);
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (Chart));
  Chart *self = fl_figure_get_data (figure);

  self->hindsight = fl_hindsight_new (dataset->comparison, dataset->group, FL_DEFAULT_CONFIDENCE);
  for (guint i = 0; i < self->hindsight->rows->len; i++)
    {
      self->has_several_versions |= get_row (self, i)->version != get_row (self, 0)->version;
      for (FlHindsightSide side = 0; side < FL_N_HINDSIGHT_SIDES; side++)
        add_choice (figure, get_row (self, i), side);
    }

  fl_figure_set_title (figure, _ ("Faults found with and without hindsight"));
  if (self->hindsight->rows->len == 0)
    fl_figure_set_obstacle (figure, _ ("No bug has both a rank and a mined history."));
  else if (!self->has_several_versions)
    fl_figure_add_note (figure, _ ("The version is %s."),
                        fl_version_get_title (get_row (self, 0)->version));
  if (dataset->group != FL_GROUP_ALL)
    fl_figure_take_note (figure, fl_group_describe (dataset->group, dataset->rule));
  fl_figure_take_note (figure, fl_hindsight_describe (self->hindsight));

  return figure;
}

/* For each technique, the share of bugs that it finds where the tests knew the fix and where they
 * did not, each with its interval. */
const FlExhibitKind fl_hindsight_figure = {
  .name = "hindsight",
  .title = N_ ("Techniques With and Without Hindsight"),
  .source = FL_SOURCE_TECHNIQUES,
  .options = FL_EXHIBIT_RANKS | FL_EXHIBIT_REQUIRE | FL_EXHIBIT_AT,
  .make_figure = make,
};
