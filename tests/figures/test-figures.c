#include <math.h>

#include "figures/fl-catalog.h"
#include "figures/fl-heat.h"
#include "figures/fl-time-scale.h"
#include "scenario.h"
#include "study/fl-study-file.h"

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

static void
check_labels (FlStudy *study, const FlBug *bug, FlFigureKind kind)
{
  g_autoptr (FlFormula) formula = fl_formula_new ("ochiai", NULL);
  g_autoptr (FlFigure) figure = fl_catalog_make_figure (
      &(FlFigureRequest){
          kind, study, bug, formula, FL_TIES_AVERAGE, { FL_VERSION_VD4J, FL_VERSION_VBUGGY } },
      NULL);
  FlTheme theme = fl_theme_get (FALSE);
  g_autoptr (FlCanvas) canvas = fl_canvas_new (&theme, NULL, NULL);
  FlViewport viewport = { 496, 1, 0, FL_NO_REGION, TRUE };
  double height = fl_figure_draw (figure, canvas, &viewport).height;
  const FlRect *boxes = (const FlRect *) canvas->text_boxes->data;

  g_assert_cmpuint (canvas->text_boxes->len, >, 5);
  for (guint i = 0; i < canvas->text_boxes->len; i++)
    {
      FlRect box = { boxes[i].x + 0.5, boxes[i].y + 0.5, boxes[i].width - 1, boxes[i].height - 1 };

      if (box.x < 0 || box.y < 0 || box.x + box.width > viewport.width
          || box.y + box.height > height)
        g_test_fail_printf ("%s, %s: text %u leaves the page", bug->name,
                            fl_figure_kind_names[kind], i);
      for (guint j = 0; j < i; j++)
        if (fl_rects_overlap (box, boxes[j]))
          g_test_fail_printf ("%s, %s: texts overlap at %.0f, %.0f", bug->name,
                              fl_figure_kind_names[kind], box.x, box.y);
    }
}

static void
test_labels_are_clear (void)
{
  g_autoptr (FlStudy) study = NULL;

  make_scenario_study ();
  study = fl_study_open ("study", NULL);
  for (FlFigureKind kind = 0; fl_figure_kind_names[kind] != NULL; kind++)
    check_labels (study, fl_study_find_bug (study, "Calc-1"), kind);
}

static void
test_published_timelines_are_clear (void)
{
  const char *folder = corpus_path ("replication");
  g_autoptr (FlStudy) study = NULL;
  g_autoptr (GPtrArray) bugs = NULL;

  if (folder == NULL)
    return;

  cli_ok ("import replication study --from '%s'", folder);
  study = fl_study_open ("study", NULL);
  bugs = fl_study_list_bugs (study);
  for (guint i = 0; i < bugs->len; i++)
    check_labels (study, bugs->pdata[i], FL_FIGURE_TIMELINE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/time-scale/folds-quiet-years-and-keeps-one-scale", test_folds);
  test_add ("/heat/darkens-evenly-and-keeps-code-legible", test_code_is_legible_on_heat);
  test_add ("/heat/sets-zero-and-not-executable-apart", test_special_scores);
  test_add ("/figures/labels-neither-overlap-nor-leave-the-page", test_labels_are_clear);
  test_add ("/figures/nor-do-they-on-any-published-timeline", test_published_timelines_are_clear);

  return g_test_run ();
}
