/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "canvas/fl-axis.h"
#include "canvas/fl-labels.h"
#include "canvas/fl-series.h"
#include "canvas/fl-squarify.h"
#include "canvas/fl-time-scale.h"
#include "charts/fl-heat.h"
#include "stats/fl-statistics.h"
#include "support.h"

static void
test_folds (void)
{
  const FlTime times[] = { -1000 * FL_DAY, -60, 0, 600, 600 };
  g_autoptr (FlTimeScale) scale = fl_time_scale_new (times, G_N_ELEMENTS (times), 0, 600, 120, 10);
  GArray *folds = fl_time_scale_get_folds (scale);

  g_assert_cmpuint (folds->len, ==, 1);
  g_assert_cmpint (g_array_index (folds, FlFold, 0).span, ==, 1000 * FL_DAY - 60);
  g_assert_cmpfloat_with_epsilon (fl_time_scale_map (scale, -60), 10, 1e-9);
  g_assert_cmpfloat_with_epsilon (fl_time_scale_map (scale, 0), 20, 1e-9);
  g_assert_cmpfloat_with_epsilon (fl_time_scale_map (scale, 300), 70, 1e-9);
}

/* WCAG 2's relative luminance. */
static double
luminance (FlColor color)
{
  const double channels[] = { color.red, color.green, color.blue };
  const double weights[] = { 0.2126, 0.7152, 0.0722 };
  double sum = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (channels); i++)
    sum += weights[i]
           * (channels[i] <= 0.04045 ? channels[i] / 12.92
                                     : pow ((channels[i] + 0.055) / 1.055, 2.4));

  return sum;
}

static void
test_code_is_legible_on_heat (void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    {
      double ink = luminance (fl_theme_get (dark).ink) + 0.05;
      double previous = INFINITY;

      for (guint step = 0; step <= 20; step++)
        {
          double heat = luminance (fl_heat_ramp (step / 20.0, dark)) + 0.05;
          double contrast = MAX (ink / heat, heat / ink);

          g_assert_cmpfloat (contrast, >=, 4.5);
          g_assert_cmpfloat (contrast, <, previous);
          previous = contrast;
        }
    }
}

static void
test_special_scores (void)
{
  FlHeatScale scale = { 0, 4 };

  g_assert_cmpfloat (fl_heat_scale_get_color (&scale, NAN, FALSE).alpha, ==, 0);
  g_assert_cmpfloat (fl_heat_scale_get_color (&scale, 0, FALSE).alpha, ==, 1);
  g_assert_cmpfloat (fl_heat_scale_get_color (&scale, 0, FALSE).blue, >,
                     fl_heat_scale_get_color (&scale, 1e-9, FALSE).blue);
  g_assert_cmpfloat (fl_heat_scale_get_color (&scale, INFINITY, FALSE).green, ==,
                     fl_heat_ramp (1, FALSE).green);
}

static const char *
list_ticks (FlAxis axis, double length, double spacing)
{
  g_autoptr (GArray) ticks = NULL;
  GString *text = g_string_new (NULL);

  axis.end = length;
  ticks = fl_axis_list_ticks (&axis, spacing);
  for (guint i = 0; i < ticks->len; i++)
    g_string_append_printf (text, "%s|",
                            keep (fl_axis_format (&axis, g_array_index (ticks, double, i))));

  return keep (g_string_free (text, FALSE));
}

static void
test_ticks (void)
{
  FlAxis ranks = { FL_AXIS_RANK, 1, 1000, 0, 300 };
  FlAxis times = { FL_AXIS_TIME, -FL_DAY, FL_DAY, 0, 200 };

  g_assert_cmpfloat_with_epsilon (fl_axis_map (&ranks, 10), 100, 1e-9);
  g_assert_cmpfloat_with_epsilon (fl_axis_map (&times, 0), 100, 1e-9);
  g_assert_cmpfloat_with_epsilon (fl_axis_map (&times, -FL_HOUR) + fl_axis_map (&times, FL_HOUR),
                                  200, 1e-9);

  g_assert_cmpstr (list_ticks (fl_axis_for_ranks (71), 200, 25), ==, "1|2|5|10|20|50|100|");
  g_assert_cmpstr (list_ticks (fl_axis_for_ranks (71), 200, 60), ==, "1|10|100|");
  g_assert_cmpstr (list_ticks (fl_axis_for_counts (3), 300, 10), ==, "0|1|2|3|");
  g_assert_cmpstr (list_ticks (fl_axis_for_counts (914), 100, 30), ==, "0|500|1000|");
  g_assert_cmpstr (list_ticks (fl_axis_for_percents (), 100, 30), ==, "0%|50%|100%|");
  g_assert_cmpstr (list_ticks (fl_axis_for_times (-FL_DAY, 400 * FL_DAY), 1000, 20), ==,
                   "−1 d|−1 h|0|1 h|1 d|1 wk|1 mo|1 y|");
}

/* The quartiles are at places 2.25, 4.5 and 6.75 from 0, and the upper fence at 7.75 + 6.75. */
static void
test_box (void)
{
  FlBox box = fl_box_summarize ((double[]){ 15, 1, 2, 3, 4, 5, 6, 7, 8, 14 }, 10);

  g_assert_cmpfloat (box.first_quartile, ==, 3.25);
  g_assert_cmpfloat (box.median, ==, 5.5);
  g_assert_cmpfloat (box.third_quartile, ==, 7.75);
  g_assert_cmpfloat (box.low, ==, 1);
  g_assert_cmpfloat (box.high, ==, 14);
  g_assert_cmpfloat (box.mean, ==, 6.5);
}

/* The example in Bruls, Huizing and van Wijk's paper. */
static void
test_squarify (void)
{
  const double weights[] = { 6, 6, 4, 3, 2, 2, 1 };
  const double widths[] = { 3, 3, 12 / 7.0, 9 / 7.0, 1.2, 1.2, 0.6 };
  FlRect cells[G_N_ELEMENTS (weights)];

  fl_squarify ((FlRect){ 0, 0, 6, 4 }, weights, G_N_ELEMENTS (weights), cells);
  for (gsize i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      g_assert_cmpfloat_with_epsilon (cells[i].width, widths[i], 1e-9);
      g_assert_cmpfloat_with_epsilon (cells[i].width * cells[i].height, weights[i], 1e-9);
      for (gsize j = 0; j < i; j++)
        g_assert_false (fl_rects_overlap (fl_rect_grow (cells[i], -1e-9), cells[j]));
    }
}

static void
test_long_names_stay_apart (void)
{
  const char *padding = keep (g_strnfill (45, 'x'));
  const char *names[] = { text_printf ("%sÄpfel%s", padding, padding),
                          text_printf ("%sPears%s", padding, padding), "short", NULL };
  FlTheme theme = fl_theme_get (FALSE);
  g_autoptr (FlCanvas) canvas = fl_canvas_new (&theme, NULL, NULL);
  g_auto (GStrv) labels = fl_labels_shorten (canvas, names, (FlTextStyle){ 0 }, 100);

  assert_contains (labels[0], "Äpfel");
  assert_contains (labels[1], "Pears");
  g_assert_cmpstr (labels[2], ==, "short");
  g_assert_cmpfloat (fl_canvas_get_size (canvas, labels[0], (FlTextStyle){ 0 }).width, <=, 100);
}

static void
test_series_differ_in_grey (void)
{
  FlTheme grey = fl_theme_get_grey ();

  for (FlSeries a = 0; a <= FL_SERIES_BLANK; a++)
    for (FlSeries b = 0; b < a; b++)
      {
        FlPaint first = fl_series_get_area (a, &grey), second = fl_series_get_area (b, &grey);

        g_assert_true (first.hatch != second.hatch
                       || fabs (first.fill.red - second.fill.red) > 0.15);
        g_assert_cmpint (fl_series_get_marker (a), !=, fl_series_get_marker (b));
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/time-scale/folds-quiet-years-and-keeps-one-scale", test_folds);
  test_add ("/heat/darkens-evenly-and-keeps-code-legible", test_code_is_legible_on_heat);
  test_add ("/heat/sets-zero-and-not-executable-apart", test_special_scores);
  test_add ("/axis/has-round-ticks-that-thin-out", test_ticks);
  test_add ("/box/has-the-quartiles-of-r-and-the-whiskers-of-tukey", test_box);
  test_add ("/squarify/gives-the-published-layout", test_squarify);
  test_add ("/labels/are-cut-to-show-where-they-differ", test_long_names_stay_apart);
  test_add ("/series/differ-without-colour", test_series_differ_in_grey);

  return g_test_run ();
}
