/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-change-suspiciousness.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-number.h"
#include "canvas/fl-series.h"
#include "charts/fl-figure.h"
#include "charts/fl-heat.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"
#include "regression/fl-search.h"
#include "results/fl-isolations.h"

#define MOST_ROWS_OF_A_PLACE 6

/* In ems. */
#define ROW 1.6
#define GAP 0.5
#define TAB 2.4
#define CHIP 3.6

typedef struct
{
  FlIsolation *isolation;
  FlSetPair pair;
  GArray *scores;
  FlHeatScale scale;
  gboolean has_scores;
} Sets;

static guint
count_changes (Sets *self, FlSetPlace place)
{
  guint count = 0;

  for (guint i = 0; i < self->isolation->changes->len; i++)
    count += fl_set_pair_get_place (&self->pair, i) == place;

  return count;
}

static void
draw_score (Sets *self, FlCanvas *canvas, FlRect row, double score)
{
  FlRect chip = { row.x + row.width - CHIP * canvas->em, row.y + 0.15 * canvas->em,
                  CHIP * canvas->em, row.height - 0.3 * canvas->em };
  g_autofree char *text = fl_number_format_fixed (score, 3);

  fl_canvas_rect (canvas, chip,
                  (FlPaint){ fl_heat_scale_get_tint (&self->scale, score, &canvas->theme) });
  fl_canvas_text (
      canvas, (FlPoint){ chip.x + chip.width / 2, chip.y + chip.height / 2 }, text,
      (FlTextStyle){ .scale = FL_CHART_SMALL, .align = FL_ALIGN_CENTER, .max_width = chip.width });
}

/* Returns the length of the leading folders that are not needed to tell the change's file from the
 * others. */
static gsize
count_needless (Sets *self, const FlChange *change)
{
  const char *tail = fl_path_get_name (change->path);

  for (guint i = 0; i < self->isolation->changes->len; i++)
    {
      const FlChange *other = self->isolation->changes->pdata[i];

      while (tail > change->path && fl_path_has_tail (other->path, tail)
             && !g_str_equal (other->path, change->path))
        {
          const char *slash = g_strrstr_len (change->path, tail - 1 - change->path, "/");

          tail = slash != NULL ? slash + 1 : change->path;
        }
    }

  return tail - change->path;
}

static void
draw_change (Sets *self, FlCanvas *canvas, FlRect row, guint index)
{
  const FlChange *change = self->isolation->changes->pdata[index];
  double score = g_array_index (self->scores, FlChangeSuspiciousness, index).score;
  g_autofree char *name = fl_change_dup_name (change);
  g_autofree char *kind = fl_change_describe (change);
  double room = row.width - self->has_scores * (CHIP + GAP) * canvas->em;

  fl_canvas_text (canvas, (FlPoint){ row.x, row.y + row.height / 2 },
                  name + count_needless (self, change),
                  (FlTextStyle){ .max_width = room, .overflow = FL_OVERFLOW_CUT_MIDDLE });
  if (!isnan (score))
    draw_score (self, canvas, row, score);
  fl_canvas_add_region (canvas, row, index, g_strjoin ("\n", name, kind, NULL));
}

static guint
count_rows (Sets *self, FlSetPlace place)
{
  return MIN (count_changes (self, place), MOST_ROWS_OF_A_PLACE);
}

static void
draw_place (Sets *self, FlCanvas *canvas, FlRect row, FlSetPlace place)
{
  guint n_left = count_changes (self, place);
  guint n_named = count_rows (self, place) - (n_left > MOST_ROWS_OF_A_PLACE);
  g_autofree char *rest = NULL;

  n_left -= n_named;
  for (guint i = 0; n_named > 0; i++)
    if (fl_set_pair_get_place (&self->pair, i) == place)
      {
        draw_change (self, canvas, row, i);
        row.y += row.height;
        n_named--;
      }

  rest = g_strdup_printf (ngettext ("%u more change", "%u more changes", n_left), n_left);
  if (n_left > 0)
    fl_canvas_text (canvas, (FlPoint){ row.x, row.y + row.height / 2 }, rest,
                    (FlTextStyle){ .color = canvas->theme.muted, .max_width = row.width });
}

static void
draw_frame (FlCanvas *canvas, FlRect frame, gboolean is_failing)
{
  FlPaint paint = fl_series_get_line (is_failing ? FL_SERIES_GREEN : FL_SERIES_ORANGE,
                                      &canvas->theme);
  double inset = TAB * canvas->em / 2;

  paint.fill = fl_color_fade (paint.stroke, canvas->theme.grey ? 0.06 : 0.14);
  paint.dashed = !is_failing;
  paint.dash = FL_DASH_EVEN;
  fl_canvas_rect (canvas, frame, paint);
  fl_canvas_text (
      canvas,
      (FlPoint){ frame.x + (is_failing ? inset : frame.width - inset), frame.y + frame.height / 2 },
      is_failing ? "F" : "Q",
      (FlTextStyle){ .bold = TRUE, .scale = 1.2, .align = FL_ALIGN_CENTER });
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  Sets *self = fl_figure_get_data (chart);
  guint n_changes = self->isolation->changes->len;
  g_autofree char *all = g_strdup_printf (ngettext ("Δ: %u change", "Δ: %u changes", n_changes),
                                          n_changes);
  double em = canvas->em;
  double gap = GAP * em;
  double width = room.width - 2 * gap - TAB * em;
  double tops[FL_N_SET_PLACES], bottoms[FL_N_SET_PLACES];
  double y = room.y + (ROW + GAP) * em;
  FlRect failing = { gap, .width = width }, going = { gap + TAB * em, .width = width };

  for (FlSetPlace place = 0; place < FL_N_SET_PLACES; place++)
    {
      guint n_rows = count_rows (self, place);

      tops[place] = y;
      y = bottoms[place] = y + (n_rows > 0 ? n_rows * ROW * em + gap : 0);
    }

  /* Edges that would fall together are set a little apart. */
  failing.y = tops[FL_SET_PLACE_F] - 0.1 * em;
  failing.height = bottoms[FL_SET_PLACE_BOTH] - 0.1 * em - failing.y;
  going.y = tops[FL_SET_PLACE_BOTH] + 0.1 * em;
  going.height = bottoms[FL_SET_PLACE_Q] + 0.1 * em - going.y;

  fl_canvas_rect (canvas, fl_rect_grow ((FlRect){ 0, room.y, room.width, y + gap - room.y }, -1),
                  (FlPaint){ .stroke = canvas->theme.ink });
  fl_canvas_text (canvas, (FlPoint){ gap, room.y + (ROW + GAP) * em / 2 }, all,
                  (FlTextStyle){ .bold = TRUE });
  draw_frame (canvas, failing, TRUE);
  draw_frame (canvas, going, FALSE);
  for (FlSetPlace place = 0; place < FL_N_SET_PLACES; place++)
    draw_place (
        self, canvas,
        (FlRect){ going.x + gap, tops[place] + gap / 2, width - TAB * em - 2 * gap, ROW * em },
        place);

  return y + gap;
}

static FlTable *
tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "change", FL_COLUMN_TEXT, N_ ("Change") },
    { "kind", FL_COLUMN_TEXT, N_ ("Kind") },
    { "minimal_failing", FL_COLUMN_BOOLEAN, N_ ("In F") },
    { "passing_complement", FL_COLUMN_BOOLEAN, N_ ("In Q") },
    { "test", FL_COLUMN_BOOLEAN, N_ ("Test") },
    { "score", FL_COLUMN_SCORE, N_ ("Score") },
    { "rank", FL_COLUMN_RANK, N_ ("Rank") },
    { NULL },
  };
  Sets *self = fl_figure_get_data (figure);
  FlTable *table = fl_figure_start_table (figure, columns);

  for (guint i = 0; i < self->isolation->changes->len; i++)
    {
      const FlChange *change = self->isolation->changes->pdata[i];

      fl_table_take_text (table, fl_change_dup_name (change));
      fl_table_add_text (table, fl_change_kind_names[change->kind]);
      fl_table_add_boolean (table, fl_subset_has (self->pair.failing, i));
      fl_table_add_boolean (table, fl_subset_has (self->pair.complement, i));
      fl_table_add_boolean (table, change->is_test);
      fl_table_add_real (table, g_array_index (self->scores, FlChangeSuspiciousness, i).score);
      fl_table_add_real (table, g_array_index (self->scores, FlChangeSuspiciousness, i).rank);
    }

  return table;
}

static void
clear (gpointer data)
{
  Sets *self = data;

  fl_isolation_unref (self->isolation);
  g_array_unref (self->scores);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

FlFigure *
fl_sets_figure_new (FlIsolation *isolation, guint pair, FlAssessment *assessment)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (Sets));
  Sets *self = fl_figure_get_data (figure);
  guint n_pairs = fl_isolation_get_n_pairs (isolation);

  self->scores = g_array_new (FALSE, FALSE, sizeof (FlChangeSuspiciousness));
  self->isolation = fl_isolation_ref (isolation);
  self->pair = fl_isolation_get_pair (isolation, pair);
  for (guint i = 0; i < isolation->changes->len; i++)
    {
      FlChangeSuspiciousness score = fl_change_get_suspiciousness (isolation->changes->pdata[i],
                                                                   assessment);

      g_array_append_val (self->scores, score);
      self->has_scores |= !isnan (score.score);
    }

  fl_figure_set_title (figure, _ ("%s: case %u, %s"), isolation->name, self->pair.number,
                       fl_set_case_get_relation (self->pair.number));
  fl_figure_add_note (figure, _ ("F is a smallest set of changes that fails. Q is a "
                                 "smallest set that must go for the test to pass."));
  if (n_pairs > 1)
    fl_figure_add_note (figure, _ ("This is pair %u of %u."), pair + 1, n_pairs);
  fl_figure_take_note (figure, fl_isolation_describe_search (isolation));
  if (self->has_scores)
    {
      fl_heat_scale_include (&self->scale, assessment->ranking);
      fl_figure_add_note (figure, _ ("A change has the score of its best line in vD4J, by %s."),
                          fl_ranking_get_title (assessment->ranking));
    }

  return figure;
}

static FlAssessment *
assess (const FlDataset *dataset, const FlIsolation *isolation, GError **error)
{
  const FlCriteria *criteria = dataset->criteria;

  return fl_isolation_assess (isolation, dataset->study, criteria->techniques->pdata[0],
                              criteria->ties, &criteria->counting, error);
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  FlIsolation *isolation = fl_isolations_find (dataset->isolations, dataset->request->regression,
                                               error);
  guint pair = MAX (dataset->request->pair, 1);
  g_autoptr (FlAssessment) assessment = NULL;
  GError *failure = NULL;

  if (isolation == NULL)
    return NULL;
  if (pair > fl_isolation_get_n_pairs (isolation))
    {
      fl_set_error_at (error, isolation->name, 0, _ ("its last pair is number %u."),
                       fl_isolation_get_n_pairs (isolation));
      return NULL;
    }

  assessment = assess (dataset, isolation, &failure);
  if (failure == NULL)
    return fl_sets_figure_new (isolation, pair - 1, assessment);

  g_propagate_error (error, failure);

  return NULL;
}

extern const FlExhibitKind fl_regression_figure;

/* A report has the first pair of each regression, in a folder of its own. */
static void
list_report_parts (const FlDataset *dataset, GArray *parts)
{
  FlCaption caption = { fl_regression_figure.name, _ (fl_regression_figure.title) };

  for (guint i = 0; i < dataset->isolations->len; i++)
    {
      FlIsolation *isolation = dataset->isolations->pdata[i];
      g_autoptr (FlAssessment) assessment = assess (dataset, isolation, NULL);
      g_autofree char *folder = g_build_filename ("regressions", isolation->name, NULL);

      fl_report_parts_add (parts, folder,
                           (FlExhibit){ caption, fl_sets_figure_new (isolation, 0, assessment) });
    }
}

/* One pair of F and Q, as two frames around their changes within a third frame around all changes.
 * */
const FlExhibitKind fl_regression_figure = {
  .name = "regression",
  .title = N_ ("The Changes That Fail, and Those That Must Go"),
  .source = FL_SOURCE_REGRESSIONS,
  .options = FL_EXHIBIT_PROJECT | FL_EXHIBIT_FORMULA | FL_EXHIBIT_TIES | FL_EXHIBIT_COUNTING
             | FL_EXHIBIT_REGRESSION,
  .make_figure = make,
  .has_one_technique = TRUE,
  .list_report_parts = list_report_parts,
};
