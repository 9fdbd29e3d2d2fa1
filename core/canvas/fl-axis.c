/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas/fl-axis.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-number.h"
#include "base/fl-time.h"

#define LABEL_SCALE 0.8
#define YEAR (365 * FL_DAY + 6 * FL_HOUR)

/* An axis of time is about linear within this of 0. */
#define LINEAR_SPAN (10.0 * FL_MINUTE)

/* In order of priority: a short axis has room for only the first few. */
static const struct
{
  FlTime span;
  const char *label;
} time_ticks[] = {
  /* Translators: ticks of a time axis: day, year, hour, month and week. */
  { FL_DAY, N_ ("1 d") },     { YEAR, N_ ("1 y") },       { FL_HOUR, N_ ("1 h") },
  { YEAR / 12, N_ ("1 mo") }, { 10 * YEAR, N_ ("10 y") }, { 7 * FL_DAY, N_ ("1 wk") },

};

/* The least of 1, 2, 5, 10, 20 and so on that is no less than @value. */
static double
round_up (double value)
{
  double power = pow (10, floor (log10 (MAX (value, 1))));

  if (value <= 2 * power)
    return value <= power ? power : 2 * power;

  return value <= 5 * power ? 5 * power : 10 * power;
}

FlAxis
fl_axis_for_counts (double most)
{
  double step = round_up (most / 8);

  return (FlAxis){ FL_AXIS_COUNT, 0, step * MAX (ceil (most / step), 1) };
}

FlAxis
fl_axis_for_percents (void)
{
  return (FlAxis){ FL_AXIS_PERCENT, 0, 100 };
}

FlAxis
fl_axis_for_shares (void)
{
  return (FlAxis){ FL_AXIS_SHARE, 0, 1 };
}

FlAxis
fl_axis_for_ranks (double worst)
{
  return (FlAxis){ FL_AXIS_RANK, 1, round_up (MAX (worst, 10)) };
}

FlAxis
fl_axis_for_times (double earliest, double latest)
{
  return (FlAxis){ FL_AXIS_TIME, 1.5 * fmin (earliest, -FL_HOUR), 1.5 * fmax (latest, FL_HOUR) };
}

static double
transform (const FlAxis *self, double value)
{
  if (self->kind == FL_AXIS_RANK)
    return log (value);

  return self->kind == FL_AXIS_TIME ? copysign (log1p (fabs (value) / LINEAR_SPAN), value) : value;
}

double
fl_axis_map (const FlAxis *self, double value)
{
  double low = transform (self, self->low);

  return self->start
         + (self->end - self->start) * (transform (self, value) - low)
               / (transform (self, self->high) - low);
}

static double
get_distance (const FlAxis *self, double a, double b)
{
  return fabs (fl_axis_map (self, a) - fl_axis_map (self, b));
}

static void
add_tick (const FlAxis *self, GArray *ticks, double value, double spacing)
{
  guint place = 0;

  if (value < self->low || value > self->high)
    return;

  for (guint i = 0; i < ticks->len; i++)
    {
      if (get_distance (self, value, g_array_index (ticks, double, i)) < spacing)
        return;
      place += g_array_index (ticks, double, i) < value;
    }
  g_array_insert_val (ticks, place, value);
}

static void
add_linear_ticks (const FlAxis *self, GArray *ticks, double spacing)
{
  double least = fmin (spacing / get_distance (self, 0, 1), self->high);
  double quarter = self->high / 4;
  double step = self->kind != FL_AXIS_COUNT
                    ? quarter * exp2 (fmax (ceil (log2 (least / quarter)), 0))
                    : round_up (fmax (least, self->high / 10));

  for (guint i = 0; i * step <= self->high; i++)
    add_tick (self, ticks, i * step, spacing);
}

static void
add_rank_ticks (const FlAxis *self, GArray *ticks, double spacing)
{
  for (guint power = 0; pow (10, power) <= self->high; power++)
    {
      double decade = pow (10, power);

      add_tick (self, ticks, decade, spacing);
      if (get_distance (self, 1, 2) >= spacing)
        {
          add_tick (self, ticks, 2 * decade, spacing);
          add_tick (self, ticks, 5 * decade, spacing);
        }
      else if (get_distance (self, 1, 3) >= spacing)
        add_tick (self, ticks, 3 * decade, spacing);
    }
}

static void
add_time_ticks (const FlAxis *self, GArray *ticks, double spacing)
{
  add_tick (self, ticks, 0, spacing);
  for (gsize i = 0; i < G_N_ELEMENTS (time_ticks); i++)
    {
      add_tick (self, ticks, (double) -time_ticks[i].span, spacing);
      add_tick (self, ticks, (double) time_ticks[i].span, spacing);
    }
}

GArray *
fl_axis_list_ticks (const FlAxis *self, double spacing)
{
  GArray *ticks = g_array_new (FALSE, FALSE, sizeof (double));

  if (self->kind == FL_AXIS_TIME)
    add_time_ticks (self, ticks, spacing);
  else if (self->kind == FL_AXIS_RANK)
    add_rank_ticks (self, ticks, spacing);
  else
    add_linear_ticks (self, ticks, spacing);

  return ticks;
}

char *
fl_axis_format (const FlAxis *self, double value)
{
  for (gsize i = 0; self->kind == FL_AXIS_TIME && i < G_N_ELEMENTS (time_ticks); i++)
    if (fabs (value) == (double) time_ticks[i].span)
      return g_strconcat (value < 0 ? "−" : "", _ (time_ticks[i].label), NULL);

  if (self->kind == FL_AXIS_SHARE)
    return fl_number_format_fixed (value, 2);

  return self->kind == FL_AXIS_PERCENT ? g_strdup_printf (_ ("%.0f%%"), value)
                                       : g_strdup_printf ("%.0f", value);
}

static FlTextStyle
get_style (FlCanvas *canvas, FlAlign align)
{
  return (FlTextStyle){ .color = canvas->theme.muted, .scale = LABEL_SCALE, .align = align };
}

double
fl_axis_measure_label (const FlAxis *self, FlCanvas *canvas)
{
  g_autofree char *label = fl_axis_format (self, self->kind == FL_AXIS_TIME ? (double) -YEAR / 12
                                                                            : self->high);

  return fl_canvas_get_size (canvas, label, get_style (canvas, FL_ALIGN_START)).width;
}

double
fl_axis_measure_margin (const FlAxis *self, FlCanvas *canvas)
{
  return fl_axis_measure_label (self, canvas) + 0.5 * canvas->em;
}

static void
rule_line (FlCanvas *canvas, FlPoint from, FlPoint to)
{
  if (fl_canvas_shows (canvas, FL_PART_GRID))
    fl_canvas_line (canvas, from, to, (FlPaint){ .stroke = canvas->theme.rule, .width = 0.7 });
}

void
fl_axis_draw_left (const FlAxis *self, FlCanvas *canvas, FlRect plot, gboolean labelled)
{
  g_autoptr (GArray) ticks = fl_axis_list_ticks (self, 1.6 * canvas->em);

  for (guint i = 0; i < ticks->len; i++)
    {
      g_autofree char *label = fl_axis_format (self, g_array_index (ticks, double, i));
      double y = fl_axis_map (self, g_array_index (ticks, double, i));

      rule_line (canvas, (FlPoint){ plot.x, y }, (FlPoint){ plot.x + plot.width, y });
      if (labelled)
        fl_canvas_text (canvas, (FlPoint){ plot.x - 0.4 * canvas->em, y }, label,
                        get_style (canvas, FL_ALIGN_END));
    }
}

double
fl_axis_draw_below (const FlAxis *self, FlCanvas *canvas, FlRect plot)
{
  double em = canvas->em;
  double gap = self->kind == FL_AXIS_TIME ? 0.2 * em : 0.8 * em;
  g_autoptr (GArray) ticks = fl_axis_list_ticks (self, fl_axis_measure_label (self, canvas) + gap);
  double bottom = plot.y + plot.height;

  for (guint i = 0; i < ticks->len; i++)
    {
      g_autofree char *label = fl_axis_format (self, g_array_index (ticks, double, i));
      double x = fl_axis_map (self, g_array_index (ticks, double, i));

      rule_line (canvas, (FlPoint){ x, plot.y }, (FlPoint){ x, bottom + 0.25 * em });
      fl_canvas_text (canvas, (FlPoint){ x, bottom + 0.9 * em }, label,
                      get_style (canvas, FL_ALIGN_CENTER));
    }

  return bottom + 1.6 * em;
}

double
fl_axis_draw_title (FlCanvas *canvas, FlRect plot, double y, const char *title)
{
  return fl_canvas_paragraph (canvas, plot.x + plot.width / 2, y, plot.width, title,
                              (FlTextStyle){ .scale = 0.875, .align = FL_ALIGN_CENTER });
}
