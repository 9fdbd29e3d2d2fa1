/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "charts/fl-heat-legend.h"

#include <glib/gi18n.h>

#include "base/fl-number.h"

#define RAMP_STEPS 32

typedef struct
{
  FlHeatScale scale;
  char *technique;
  char *rules;
  const char *blank;   /* the label of a line without a tint */
  const char *pointer; /* of the pointer beside a line */
  const char *bar;     /* of the bar beside a line, or NULL */
} HeatLegend;

static void
add_ramp (HeatLegend *self, FlLegend *legend)
{
  FlCanvas *canvas = legend->canvas;
  FlTextStyle style = fl_legend_get_style (legend);
  g_autofree char *low = fl_number_format_short (self->scale.low, 3);
  g_autofree char *high = fl_number_format_short (self->scale.high, 3);
  g_autofree char *start = g_strconcat (self->technique, "  ", low, NULL);
  double em = canvas->em;
  double ramp = 5 * em;
  double lead;
  FlPoint at;

  style.max_width /= 2;
  style.overflow = FL_OVERFLOW_CUT_MIDDLE;
  lead = fl_canvas_measure (canvas, legend->next, start, style).width + 0.4 * em;
  at = fl_legend_reserve (
      legend, lead + ramp + 0.4 * em + fl_canvas_measure (canvas, legend->next, high, style).width);

  if (canvas->inventory != NULL && !canvas->theme.grey)
    canvas->inventory->colors[FL_COLOR_HEAT] = fl_heat_ramp_get_tint (1, &canvas->theme);

  fl_canvas_text (canvas, at, start, style);
  /* Each step runs to the end, so that no viewer shows a seam between two. */
  for (guint i = 0; i < RAMP_STEPS; i++)
    fl_canvas_rect (canvas,
                    (FlRect){ at.x + lead + ramp * i / RAMP_STEPS, at.y - 0.42 * em,
                              ramp - ramp * i / RAMP_STEPS, 0.84 * em },
                    (FlPaint){ fl_heat_ramp_get_tint (
                        (self->scale.reversed ? RAMP_STEPS - 1 - i : i) / (RAMP_STEPS - 1.0),
                        &canvas->theme) });
  fl_canvas_text (canvas, (FlPoint){ at.x + lead + ramp + 0.4 * em, at.y }, high, style);
}

void
fl_heat_legend_add_scale (FlFigure *figure, FlLegend *legend)
{
  HeatLegend *self = fl_figure_get_data (figure);
  const FlTheme *theme = &legend->canvas->theme;

  if (self->scale.high > self->scale.low)
    add_ramp (self, legend);
  else
    fl_legend_add_note (legend, self->technique);

  if (self->scale.infinite)
    fl_legend_add (legend, FL_MARKER_SWATCH, (FlPaint){ fl_heat_ramp_get_tint (1, theme) }, "inf");
  if (self->scale.low == 0 && !self->scale.reversed)
    fl_legend_add (legend, FL_MARKER_SWATCH,
                   (FlPaint){ fl_heat_scale_get_tint (&self->scale, 0, theme), theme->rule },
                   _ ("score 0"));
}

double
fl_heat_legend_draw_at (FlFigure *figure, FlCanvas *canvas, double y, double width)
{
  HeatLegend *self = fl_figure_get_data (figure);
  FlLegend legend = fl_legend_start (canvas, 0, y, width);
  const FlTheme *theme = &canvas->theme;

  fl_heat_legend_add_scale (figure, &legend);
  fl_legend_add (&legend, FL_MARKER_SWATCH, (FlPaint){ theme->paper, theme->rule }, self->blank);
  fl_legend_add (&legend, FL_MARKER_POINTER, (FlPaint){ theme->ink }, self->pointer);
  if (self->bar != NULL)
    fl_legend_add (&legend, FL_MARKER_SQUARE, (FlPaint){ theme->report }, self->bar);
  if (fl_canvas_shows (canvas, FL_PART_NOTES))
    fl_legend_add_note (&legend, self->rules);

  return fl_legend_finish (&legend);
}

static FlExtent
draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  return (FlExtent){ fl_heat_legend_draw_at (figure, canvas, 0, viewport->width) };
}

static void
clear (gpointer data)
{
  HeatLegend *self = data;

  g_free (self->technique);
  g_free (self->rules);
}

static const FlFigureFuncs funcs = { .draw = draw, .clear = clear };

FlFigure *
fl_heat_legend_new (const FlHeatScale *scale, const FlAssessment *assessment, gboolean with_changes)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (HeatLegend));
  HeatLegend *self = fl_figure_get_data (figure);

  self->scale = *scale;
  self->technique = g_strdup (fl_ranking_get_title (assessment->ranking));
  self->rules = fl_assessment_describe_rules (assessment);
  self->blank = _ ("not executable");
  self->pointer = _ ("fault");
  if (with_changes)
    self->bar = assessment->treatment != FL_TREATMENT_NONE ? _ ("polluted") : _ ("differs");

  return figure;
}

FlFigure *
fl_heat_legend_new_for_rscores (void)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (HeatLegend));
  HeatLegend *self = fl_figure_get_data (figure);

  self->scale = (FlHeatScale) FL_HEAT_SCALE_RSCORES;
  self->technique = g_strdup (_ ("Mean rScore"));
  self->rules = g_strdup (_ ("The lower it is, the harder a fault there is to find."));
  self->blank = _ ("no mutant");
  self->pointer = _ ("a mutant survives");

  return figure;
}
