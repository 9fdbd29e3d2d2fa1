/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-listing.h"
#include "base/fl-error.h"
#include "base/fl-number.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"
#include "spectrum/fl-test-name.h"

/* Of each group that tells the lines apart, this many tests are named. */
#define MOST_NAMED 5

/* In ems. */
#define ROW_HEIGHT 1.35
#define MARK_WIDTH 1.8
#define NUMBER_WIDTH 4.4
#define WIDEST 46

typedef struct
{
  FlContrast *contrast;
  char *code[2]; /* the text of each line, or NULL */
} ContrastView;

typedef struct
{
  const FlContrast *contrast;
  FlCanvas *canvas;
  double marks_x; /* where the names end */
  double right;
  double y;
} Drawing;

static const char *const letters[] = { "A", "B" };

static double
get_middle (const Drawing *self)
{
  return self->y + ROW_HEIGHT * self->canvas->em / 2;
}

static double
get_mark_x (const Drawing *self, guint side)
{
  return self->marks_x + (side + 0.5) * MARK_WIDTH * self->canvas->em;
}

static void
draw_number (const Drawing *self, guint side, const char *text, gboolean bold)
{
  fl_canvas_text (
      self->canvas,
      (FlPoint){ self->right - (1 - side) * NUMBER_WIDTH * self->canvas->em, get_middle (self) },
      text, (FlTextStyle){ .align = FL_ALIGN_END, .bold = bold });
}

static void
draw_name (const Drawing *self, const char *text, FlTextStyle style)
{
  style.max_width = self->marks_x - 0.3 * self->canvas->em;
  fl_canvas_text (self->canvas, (FlPoint){ 0, get_middle (self) }, text, style);
}

static void
draw_rule (Drawing *self, FlColor color)
{
  self->y += 0.2 * self->canvas->em;
  fl_canvas_line (self->canvas, (FlPoint){ 0, self->y }, (FlPoint){ self->right, self->y },
                  (FlPaint){ .stroke = color });
  self->y += 0.2 * self->canvas->em;
}

static char *
format_effect (double effect)
{
  g_autofree char *size = fl_number_format_fixed (fabs (effect), fabs (effect) < 10 ? 3 : 0);

  if (isnan (effect))
    return g_strdup ("–");
  if (effect == 0)
    return g_strdup ("0");

  return g_strconcat (effect > 0 ? "+" : "−", isinf (effect) ? "∞" : size, NULL);
}

/* Takes over @name. */
static void
draw_row (Drawing *self, const FlTestGroup *group, char *name, FlTextStyle style)
{
  const FlTheme *theme = &self->canvas->theme;
  FlColor color = group->is_failing ? theme->informed : theme->report;

  draw_name (self, name, style);
  for (guint side = 0; side < 2; side++)
    {
      g_autofree char *effect = format_effect (group->effects[side]);
      FlPoint center = { get_mark_x (self, side), get_middle (self) };

      if (group->executes[side])
        fl_canvas_circle (self->canvas, center, 0.32 * self->canvas->em, (FlPaint){ color, color });
      else
        fl_canvas_circle (self->canvas, center, 0.08 * self->canvas->em, (FlPaint){ theme->muted });
      draw_number (self, side, effect, FALSE);
    }
  self->y += ROW_HEIGHT * self->canvas->em;
  g_free (name);
}

static char *
count_tests (const FlTestGroup *group)
{
  guint count = group->tests->len;

  return g_strdup_printf (group->is_failing
                              ? ngettext ("%u failing test", "%u failing tests", count)
                              : ngettext ("%u passing test", "%u passing tests", count),
                          count);
}

static const FlTest *
get_test (const FlContrast *contrast, const FlTestGroup *group, guint index)
{
  return fl_spectrum_get_test (contrast->assessment->measurement->spectrum,
                               g_array_index (group->tests, guint, index));
}

static void
draw_group (Drawing *self, const FlTestGroup *group)
{
  guint count = group->tests->len;
  guint n_named = count <= MOST_NAMED ? count : MOST_NAMED - 1;
  g_autofree char *heading = count_tests (group);

  if (!fl_test_group_tells_apart (group))
    {
      draw_row (self, group, g_steal_pointer (&heading),
                (FlTextStyle){ .color = self->canvas->theme.muted });
      return;
    }

  draw_name (self, heading, (FlTextStyle){ .bold = TRUE });
  self->y += ROW_HEIGHT * self->canvas->em;
  for (guint i = 0; i < n_named; i++)
    draw_row (self, group,
              g_strdup (fl_test_name_skip_class (get_test (self->contrast, group, i)->name)),
              (FlTextStyle){ .overflow = FL_OVERFLOW_CUT_MIDDLE });
  if (n_named < count)
    draw_row (
        self, group,
        g_strdup_printf (ngettext ("and %u more", "and %u more", count - n_named), count - n_named),
        (FlTextStyle){ 0 });
  draw_rule (self, self->canvas->theme.rule);
}

static void
draw_key (Drawing *self, const ContrastView *view, guint side)
{
  double em = self->canvas->em;
  g_autofree char *name = fl_contrast_dup_name (self->contrast, side);
  g_autofree char *title = self->contrast->is_faulty[side]
                               ? g_strdup_printf (_ ("%s (the fault)"), name)
                               : g_strdup (name);
  FlTextStyle style = { .max_width = self->right - 1.5 * em };

  fl_canvas_text (self->canvas, (FlPoint){ 0, get_middle (self) }, letters[side],
                  (FlTextStyle){ .bold = TRUE });
  fl_canvas_text (self->canvas, (FlPoint){ 1.5 * em, get_middle (self) }, title, style);
  self->y += ROW_HEIGHT * em;
  if (view->code[side] == NULL)
    return;

  style.monospace = TRUE;
  style.scale = FL_CHART_SMALL;
  fl_canvas_text (self->canvas, (FlPoint){ 1.5 * em, get_middle (self) }, view->code[side], style);
  self->y += (ROW_HEIGHT + 0.2) * em;
}

static void
draw_headings (Drawing *self)
{
  double em = self->canvas->em;
  FlTextStyle style = { self->canvas->theme.muted, FL_CHART_SMALL, .align = FL_ALIGN_END,
                        .max_width = 2 * NUMBER_WIDTH * em };

  draw_rule (self, self->canvas->theme.ink);
  fl_canvas_text (self->canvas, (FlPoint){ self->right, get_middle (self) }, _ ("each test adds"),
                  style);
  fl_canvas_text (self->canvas, (FlPoint){ self->marks_x + 2 * MARK_WIDTH * em, get_middle (self) },
                  _ ("executes"), style);
  self->y += ROW_HEIGHT * em;
  for (guint side = 0; side < 2; side++)
    {
      fl_canvas_text (self->canvas, (FlPoint){ get_mark_x (self, side), get_middle (self) },
                      letters[side], (FlTextStyle){ .bold = TRUE, .align = FL_ALIGN_CENTER });
      draw_number (self, side, letters[side], TRUE);
    }
  self->y += ROW_HEIGHT * em;
  draw_rule (self, self->canvas->theme.rule);
}

static void
draw_result (Drawing *self, gboolean is_rank)
{
  const FlAssessment *assessment = self->contrast->assessment;

  draw_name (self, is_rank ? _ ("Rank") : fl_ranking_get_title (assessment->ranking),
             (FlTextStyle){ .bold = TRUE });
  for (guint side = 0; side < 2; side++)
    {
      guint line = self->contrast->lines[side];
      double score = fl_ranking_get_score (assessment->ranking, line);
      g_autofree char *text = is_rank ? fl_number_format_short (
                                  fl_ranking_get_rank (assessment->ranking, line, assessment->ties),
                                  2)
                                      : fl_number_format_fixed (score, fabs (score) < 100 ? 3 : 0);

      draw_number (self, side, !is_rank && isnan (score) ? "–" : text, TRUE);
    }
  self->y += ROW_HEIGHT * self->canvas->em;
}

static double
draw_plot (FlFigure *figure, FlCanvas *canvas, FlRect room, guint selected)
{
  ContrastView *view = fl_figure_get_data (figure);
  double right = fmin (room.width, WIDEST * canvas->em);
  Drawing self = { view->contrast, canvas, right - 2 * (MARK_WIDTH + NUMBER_WIDTH) * canvas->em,
                   right, room.y };

  for (guint side = 0; side < 2; side++)
    draw_key (&self, view, side);
  draw_headings (&self);
  for (guint i = 0; i < self.contrast->groups->len; i++)
    draw_group (&self, &g_array_index (self.contrast->groups, FlTestGroup, i));
  draw_rule (&self, canvas->theme.ink);
  draw_result (&self, FALSE);
  draw_result (&self, TRUE);

  return self.y;
}

static FlTable *
tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "test", FL_COLUMN_TEXT },
    { "outcome", FL_COLUMN_TEXT },
    { "executes_a", FL_COLUMN_BOOLEAN, N_ ("Executes A") },
    { "executes_b", FL_COLUMN_BOOLEAN, N_ ("Executes B") },
    { "adds_to_a", FL_COLUMN_SCORE, N_ ("Adds to A") },
    { "adds_to_b", FL_COLUMN_SCORE, N_ ("Adds to B") },
    { NULL },
  };
  const FlContrast *contrast = ((ContrastView *) fl_figure_get_data (figure))->contrast;
  FlTable *table = fl_figure_start_table (figure, columns);

  fl_table_take_lead (table, fl_contrast_explain (contrast));
  for (guint i = 0; i < contrast->groups->len; i++)
    {
      const FlTestGroup *group = &g_array_index (contrast->groups, FlTestGroup, i);

      for (guint j = 0; (group->executes[0] || group->executes[1]) && j < group->tests->len; j++)
        {
          fl_table_add_text (table, get_test (contrast, group, j)->name);
          fl_table_add_text (table, group->is_failing ? "fail" : "pass");
          for (guint side = 0; side < 2; side++)
            fl_table_add_boolean (table, group->executes[side]);
          for (guint side = 0; side < 2; side++)
            fl_table_add_real (table, group->effects[side]);
        }
    }

  return table;
}

static void
clear (gpointer data)
{
  ContrastView *self = data;

  fl_contrast_free (self->contrast);
  g_free (self->code[0]);
  g_free (self->code[1]);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

FlFigure *
fl_contrast_figure_new (FlContrast *contrast)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (ContrastView));
  ContrastView *self = fl_figure_get_data (figure);
  FlAssessment *assessment = contrast->assessment;

  self->contrast = contrast;
  for (guint side = 0; side < 2; side++)
    {
      const FlElement *line = fl_elements_get (fl_ranking_get_elements (assessment->ranking),
                                               contrast->lines[side]);
      g_autoptr (FlListing) listing = fl_listing_new (assessment, line->file, NULL);

      if (listing != NULL && line->line > 0)
        self->code[side] = g_strstrip (g_strdup (fl_listing_get_line (listing, line->line)->text));
    }

  fl_figure_set_title (figure, "%s", _ ("The Tests That Tell Two Lines Apart"));
  fl_figure_add_note (figure, "%s", _ ("A test adds what the score would lose without that test."));
  fl_figure_take_note (figure, fl_assessment_describe_rules (assessment));

  return figure;
}

/* Leaves *@element alone if neither @file nor @line is given. Without a file, the line is in the
 * file of the fault. */
static gboolean
find_element (FlAssessment *assessment,
              const char *file,
              guint line,
              guint *element,
              GError **error)
{
  const char *version = fl_version_names[assessment->version];
  const char *path = NULL;
  g_autoptr (GArray) found = NULL;
  guint focus;

  if (file == NULL && line == 0)
    return TRUE;

  if (file == NULL)
    fl_assessment_get_focus (assessment, &path, &focus);
  else if ((path = fl_faults_match_file (assessment->measurement->spectrum, file)) == NULL)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("the spectrum of %s has no file %s, or has several."), version, file);

  line = line != 0 ? line : fl_assessment_find_top_line (assessment, path);
  found = fl_elements_find_line (fl_ranking_get_elements (assessment->ranking), path, line);
  if (found->len == 0)
    return fl_fail_at (error, path, line, _ ("this line is not executable in %s."), version);

  *element = g_array_index (found, guint, 0);
  return TRUE;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  const FlExhibitRequest *request = dataset->request;
  g_autoptr (FlAssessment) assessment = fl_dataset_assess (dataset, 0, error);
  guint one = FL_NO_ELEMENT, other = FL_NO_ELEMENT;
  FlContrast *contrast;
  const char *file;
  guint line;

  if (assessment == NULL)
    return NULL;
  if (!fl_assessment_get_focus (assessment, &file, &line))
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                   _ ("there is no spectrum for %s. “attach” adds one."),
                   fl_version_names[assessment->version]);
      return NULL;
    }

  if (!find_element (assessment, request->file, request->line, &one, error)
      || !find_element (assessment,
                        request->other_file != NULL || request->other_line == 0
                            ? request->other_file
                            : request->file,
                        request->other_line, &other, error))
    return NULL;

  contrast = fl_contrast_new (assessment, one, other, error);

  return contrast != NULL ? fl_contrast_figure_new (contrast) : NULL;
}

/* The tests that give two lines different scores; by default, the top line and the fault. */
const FlExhibitKind fl_contrast_figure = {
  .name = "contrast",
  .title = N_ ("The Tests That Tell Two Lines Apart"),
  .source = FL_SOURCE_BUG_VERSION,
  .options = FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_WITHOUT_TEST | FL_EXHIBIT_FILE | FL_EXHIBIT_LINE
             | FL_EXHIBIT_OTHER_LINE,
  .make_figure = make,
  .is_not_in_report = TRUE,
};
