/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "canvas/fl-axis.h"
#include "canvas/fl-series.h"
#include "charts/fl-figure.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"
#include "regression/fl-isolation.h"

/* In ems. */
#define ROW 1.5
#define BAR 1.0
#define GAP 0.5

typedef struct
{
  GPtrArray *isolations;
  double weights[FL_N_SET_CASES];
} Cases;

static const FlTextStyle small = { .scale = FL_CHART_SMALL };

static char *
dup_label (guint number)
{
  return g_strdup_printf ("%u   %s", number, fl_set_case_get_relation (number));
}

static double
measure_labels (FlCanvas *canvas)
{
  double width = 0;

  for (guint number = 1; number <= FL_N_SET_CASES; number++)
    {
      g_autofree char *label = dup_label (number);

      width = fmax (width, fl_canvas_get_size (canvas, label, small).width);
    }

  return width;
}

static void
draw_row (Cases *self, FlCanvas *canvas, const FlAxis *axis, FlRect row, guint number)
{
  double percent = 100 * self->weights[number - 1] / self->isolations->len;
  double middle = row.y + row.height / 2;
  g_autofree char *label = dup_label (number);
  g_autofree char *figures = fl_number_format_fixed (percent, 1);
  g_autofree char *value = g_strdup_printf (_ ("%s%%"), figures);

  fl_canvas_text (canvas, (FlPoint){ 0, middle }, label, small);
  if (percent > 0)
    fl_canvas_rect (canvas,
                    (FlRect){ axis->start, middle - BAR * canvas->em / 2,
                              fl_axis_map (axis, percent) - axis->start, BAR * canvas->em },
                    fl_series_get_area (FL_SERIES_BLUE, &canvas->theme));
  fl_canvas_text (canvas, (FlPoint){ row.width, middle }, value,
                  (FlTextStyle){ percent > 0 ? canvas->theme.ink : canvas->theme.muted,
                                 FL_CHART_SMALL, .align = FL_ALIGN_END });
  fl_canvas_add_region (canvas, row, number, g_strdup (fl_set_case_get_title (number)));
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  Cases *self = fl_figure_get_data (chart);
  FlAxis axis = fl_axis_for_percents ();
  double gap = GAP * canvas->em;
  double bottom;

  axis.start = measure_labels (canvas) + 2 * gap;
  axis.end = fmax (room.width - fl_canvas_get_size (canvas, "100.0 %", small).width - gap,
                   axis.start + gap);
  bottom = fl_axis_draw_below (
      &axis, canvas,
      (FlRect){ axis.start, room.y, axis.end - axis.start, FL_N_SET_CASES * ROW * canvas->em });
  for (guint i = 0; i < FL_N_SET_CASES; i++)
    draw_row (self, canvas, &axis,
              (FlRect){ 0, room.y + i * ROW * canvas->em, room.width, ROW * canvas->em }, i + 1);

  return bottom;
}

static FlTable *
tabulate (FlFigure *figure)
{
  Cases *self = fl_figure_get_data (figure);

  return fl_tabulate_set_cases (self->isolations);
}

static void
clear (gpointer data)
{
  Cases *self = data;

  g_ptr_array_unref (self->isolations);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

FlFigure *
fl_set_cases_figure_new (GPtrArray *isolations)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (Cases));
  Cases *self = fl_figure_get_data (figure);
  guint n_inexact = 0;

  self->isolations = g_ptr_array_ref (isolations);
  for (guint i = 0; i < isolations->len; i++)
    {
      const FlIsolation *isolation = isolations->pdata[i];

      fl_isolation_weigh (isolation, self->weights);
      n_inexact += !fl_findings_are_exact (&isolation->findings);
    }

  fl_figure_set_title (figure, _ ("How F and Q lie within the changes, Δ"));
  fl_figure_add_note (figure,
                      ngettext ("The shares are of %u regression.",
                                "The shares are of %u regressions.", isolations->len),
                      isolations->len);
  fl_figure_add_note (figure, _ ("A regression has a weight of 1, which its pairs of F and "
                                 "Q share equally."));
  if (n_inexact > 0)
    fl_figure_add_note (
        figure, ngettext ("%u of them is not exact.", "%u of them are not exact.", n_inexact),
        n_inexact);

  return figure;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  return fl_set_cases_figure_new (dataset->isolations);
}

/* A bar for each of the nine cases, with its share of the regressions. */
const FlExhibitKind fl_regression_cases_figure = {
  .name = "regression-cases",
  .title = N_ ("How Often Each Case Occurs"),
  .source = FL_SOURCE_REGRESSIONS,
  .options = FL_EXHIBIT_PROJECT,
  .make_figure = make,
};
