/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "exhibits/fl-exhibit.h"
#include "figures.h"
#include "scenario.h"
#include "study/fl-study-file.h"

/* The least that an export may have in 8 point type, less its margins. */
#define NARROWEST_PAGE 188

/* A straight piece of a line, or the diagonal of an opaque rectangle. */
typedef struct
{
  FlPoint from;
  FlPoint to;
  gboolean covers;
  guint n_texts; /* that were drawn before it */
} Stroke;

typedef struct
{
  GArray *strokes;
  guint n_texts;
  gboolean has_hue;
} Recording;

static void
record_color (Recording *self, FlColor color)
{
  self->has_hue |= color.red != color.green || color.green != color.blue;
}

static void
record_path (gpointer target,
             const FlPoint *points,
             guint n_points,
             gboolean closed,
             const FlPaint *paint,
             double thin)
{
  Recording *self = target;

  record_color (self, paint->fill);
  record_color (self, paint->stroke);
  if (closed && n_points == 4 && paint->fill.alpha == 1)
    g_array_append_vals (self->strokes, &(Stroke){ points[0], points[2], TRUE, self->n_texts }, 1);
  for (guint i = 0; paint->stroke.alpha > 0 && i + !closed < n_points; i++)
    g_array_append_vals (
        self->strokes, &(Stroke){ points[i], points[(i + 1) % n_points], FALSE, self->n_texts }, 1);
}

static void
record_circle (gpointer target, FlPoint center, double radius, const FlPaint *paint, double thin)
{
  record_color (target, paint->fill);
  record_color (target, paint->stroke);
}

static void
record_text (gpointer target, FlPoint corner, PangoLayout *layout, const FlTextStyle *style)
{
  record_color (target, style->color);
  ((Recording *) target)->n_texts++;
}

/* A line meets a box within its bounds unless all four corners are on one side of it. */
static gboolean
crosses (const Stroke *line, FlRect box)
{
  double dx = line->to.x - line->from.x, dy = line->to.y - line->from.y;
  FlRect bounds = { line->from.x + fmin (dx, 0), line->from.y + fmin (dy, 0), fabs (dx),
                    fabs (dy) };
  guint n_left = 0;

  for (guint i = 0; i < 4; i++)
    n_left += dx * (box.y + (i < 2) * box.height - line->from.y)
              > dy * (box.x + i % 2 * box.width - line->from.x);

  return fl_rects_overlap (bounds, box) && n_left % 4 != 0;
}

static gboolean
is_struck (const Recording *recording, guint text, FlRect box)
{
  for (guint i = recording->strokes->len; i-- > 0;)
    {
      const Stroke *stroke = &g_array_index (recording->strokes, Stroke, i);

      if (!stroke->covers && crosses (stroke, box))
        return TRUE;
      if (stroke->covers && stroke->n_texts <= text && stroke->from.x <= box.x
          && stroke->from.y <= box.y && stroke->to.x >= box.x + box.width
          && stroke->to.y >= box.y + box.height)
        break;
    }

  return FALSE;
}

static void
check_page (FlFigure *figure, const char *name, FlTheme theme, double width)
{
  static const FlCanvasBackend backend = { record_path, record_circle, record_text };
  g_autoptr (GArray) strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
  Recording recording = { strokes };
  g_autoptr (FlCanvas) canvas = fl_canvas_new (&theme, &backend, &recording);
  double height =
      fl_figure_draw (figure, canvas, &(FlViewport){ width, 1, 0, FL_NO_REGION, TRUE }).height;
  const FlRect *boxes = (const FlRect *) canvas->text_boxes->data;

  g_assert_cmpuint (canvas->text_boxes->len, >, 5);
  g_assert_cmpint (recording.has_hue, ==, !theme.grey);
  for (guint i = 0; i < canvas->text_boxes->len; i++)
    {
      FlRect box = fl_rect_grow (boxes[i], -theme.size / 16);
      const char *flaw = is_struck (&recording, i, box) ? "is crossed by a line" : NULL;

      if (box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height)
        flaw = "leaves the page";
      for (guint j = 0; j < i; j++)
        if (fl_rects_overlap (box, boxes[j]))
          flaw = "overlaps another";
      if (flaw != NULL)
        g_error ("%s, %.0f wide: the text at %.0f, %.0f %s", name, width, box.x, box.y, flaw);
    }
}

static void
check_pages (FlFigure *figure, const char *name)
{
  FlTheme screen = fl_theme_get (TRUE);
  g_autoptr (FlTable) table = NULL;

  screen.size = 15;
  check_page (figure, name, fl_theme_get (FALSE), NARROWEST_PAGE);
  check_page (figure, name, fl_theme_get_grey (), 3.3 * 72 - 8);
  check_page (figure, name, fl_theme_get (FALSE), 496);
  check_page (figure, name, screen, 640);
  check_page (figure, name, screen, 1600);

  table = fl_figure_tabulate (figure);
  g_assert_nonnull (table);
}

/* Returns FALSE if the study has nothing to draw. */
static gboolean
check_figure (FlStudy *study, const FlBug *bug, const FlExhibitKind *kind)
{
  g_autoptr (FlFigure) figure = make_named_figure (study, kind->name, bug->name);
  const char *name = text_printf ("%s of %s", kind->name, bug->name);

  if (figure != NULL)
    check_pages (figure, name);

  return figure != NULL;
}

/* Returns the names of the figures that could not be drawn, other than those of experiments. */
static const char *
check_study (void)
{
  g_autoptr (FlStudy) study = fl_study_open ("study", NULL);
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (study);
  const char *missing = "";

  for (const FlExhibitKind *const *kind = fl_figures; *kind != NULL; kind++)
    {
      gboolean is_drawn = FALSE;

      if (is_experiment_figure (*kind))
        continue;

      for (guint i = 0; i < (fl_exhibit_source_is_one_bug ((*kind)->source) ? bugs->len : 1); i++)
        is_drawn |= check_figure (study, bugs->pdata[i], *kind);
      if (!is_drawn)
        missing = text_printf ("%s%s ", missing, (*kind)->name);
    }

  return missing;
}

static void
test_experiments (void)
{
  g_autoptr (FlStudy) study = (cli_ok ("example study"), fl_study_open ("study", NULL));
  g_autoptr (GPtrArray) bugs = g_ptr_array_new ();
  g_autoptr (GPtrArray) formulas = fl_technique_list_main ();
  FlExhibitRequest request = { study, bugs, .options.criteria = { formulas, FL_TIES_AVERAGE },
                               .regression = "Pantry-4@2" };

  g_ptr_array_add (bugs, fl_study_find_bug (study, "Pantry-3"));
  for (const FlExhibitKind *const *kind = fl_figures; *kind != NULL; kind++)
    for (request.view.by = 0;
         is_experiment_figure (*kind)
         && request.view.by
                <= (g_str_equal ((*kind)->name, "scores") ? FL_SBFL_SCORE_BY_SUBJECT : 0);
         request.view.by++)
      {
        g_autoptr (GError) error = NULL;
        g_auto (FlExhibit) exhibit = fl_exhibit_make (*kind, &request, &error);

        g_assert_no_error (error);
        check_pages (exhibit.figure, (*kind)->name);
      }
}

static void
test_example (void)
{
  cli_ok ("example study");
  g_assert_cmpstr (check_study (), ==, "");
}

static void
test_long_names (void)
{
  const char *padding = keep (g_strnfill (48, 'W'));
  const char *project = text_printf ("P%s", padding);
  g_autoptr (GString) tests = g_string_new (NULL);

  make_scenario ();
  g_string_append (tests, read_file ("replication/fault_triggering_tests.csv"));
  for (guint i = 0; i < 60; i++)
    g_string_append_printf (
        tests,
        "%s,1,T,test%s%u%s,1,\"[Timestamp('2020-03-11 12:00:00+0000', tz='UTC')]\",\"['%040u']\","
        "2020-03-01 12:00:00,2020-03-20 12:00:00,https://example.org/2\n",
        project, padding, i, padding, 1);
  write_file ("replication/fault_triggering_tests.csv", tests->str);
  cli_ok ("import replication study --from replication");
  cli_ok ("label study --bug Calc-1 --rater first --category logic");

  for (guint bug = 1; bug <= 2; bug++)
    {
      write_spectrum ("spectrum",
                      text_printf ("%s$%s#%s():1\n%s$%s#b%s():2\n", padding, padding, padding,
                                   padding, padding, padding),
                      "T#a 11 -\nT#b 01 +\n");
      write_file ("spectrum/faults.csv",
                  text_printf ("file,line\n%s/%s.java,%u\n", padding, padding, bug));
      cli_ok ("attach study --bug %s-%u --version vd4j spectrum", project, bug);
      cli_ok ("attach study --bug %s-%u --version vbuggy spectrum", project, bug);
    }

  g_assert_cmpstr (check_study (), ==, "heatmap ");
}

static void
test_replication (void)
{
  const char *folder = corpus_path ("replication");

  if (folder == NULL)
    return;

  cli_ok ("import replication study --from '%s'", folder);
  cli_ok ("label study --bug Cli-8 --rater first --category logic");
  g_assert_cmpstr (check_study (), ==,
                   "heatmap compare contrast rank-change top-k ranks hindsight treemap ");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/layout/experiments", test_experiments);
  test_add ("/layout/labels-are-clear-at-any-width", test_example);
  test_add ("/layout/even-with-sixty-tests-and-long-names", test_long_names);
  test_add ("/layout/and-with-all-published-bugs", test_replication);

  return g_test_run ();
}
