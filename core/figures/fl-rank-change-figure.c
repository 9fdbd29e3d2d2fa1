/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-number.h"
#include "canvas/fl-axis.h"
#include "canvas/fl-labels.h"
#include "canvas/fl-series.h"
#include "charts/fl-rank-sets.h"
#include "exhibits/fl-dataset.h"

#define PLOT_HEIGHT 20.0
#define LEAST_PLOT_HEIGHT 9.0
#define NAME_HEIGHT 1.15
#define MOST_NAMES 24
#define MOST_NAMES_TOGETHER 3

/* With more bugs than this, lines are faint and undashed, so that their density shows. */
#define CROWD 100

typedef struct
{
  FlRankSets sets;
  const FlComparison *comparison;
  const FlRankSet *set; /* of the first formula */
  gboolean is_untested; /* no point has a spectrum */
} RankChange;

typedef struct
{
  RankChange *figure;
  FlFigure *chart;
  FlCanvas *canvas;
  FlAxis axis;
  FlRect plot;
  double inset; /* of the first and the last version */
  gboolean crowded;
} Drawing;

static double
get_rank (RankChange *self, guint bug, guint column)
{
  return self->set->ranks[self->comparison->versions[column]][bug];
}

static FlEvidence
get_evidence (RankChange *self, guint bug, guint column)
{
  const FlComparedBug *compared = self->set->bugs->pdata[bug];

  return compared->evaluations[self->comparison->versions[column]]
      ->metrics[self->set->index]
      .evidence;
}

/* Counts the points whose tests were never run, as for a technique that needs no spectrum. */
static guint
count_untested (RankChange *self)
{
  guint count = 0;

  for (guint bug = 0; bug < self->set->bugs->len; bug++)
    for (guint column = 0; column < self->comparison->n_versions; column++)
      count += !((FlComparedBug *) self->set->bugs->pdata[bug])
                    ->evaluations[self->comparison->versions[column]]
                    ->has_spectrum;

  return count;
}

/* If no test was run at all, each point is drawn plainly, as a detected one is. */
static gboolean
is_detected (RankChange *self, guint bug, guint column)
{
  return self->is_untested || get_evidence (self, bug, column) == FL_EVIDENCE_RANKED;
}

static FlPoint
get_point (const Drawing *self, guint bug, guint column)
{
  guint n_gaps = self->figure->comparison->n_versions - 1;

  return (FlPoint){ self->plot.x + self->inset
                        + (self->plot.width - 2 * self->inset)
                              * (n_gaps > 0 ? (double) column / n_gaps : 0.5),
                    fl_axis_map (&self->axis, get_rank (self->figure, bug, column)) };
}

static FlSeries
get_series (gboolean detected)
{
  return detected ? FL_SERIES_BLUE : FL_SERIES_VERMILION;
}

static FlPaint
get_line_paint (const Drawing *self, gboolean detected)
{
  const FlTheme *theme = &self->canvas->theme;
  FlPaint paint = fl_series_get_line (get_series (detected), theme);

  paint.width = self->crowded ? 0.7 : 1.2;
  paint.dashed &= !self->crowded;
  if (self->crowded && theme->grey && !detected)
    paint.stroke = fl_color_from_grey (0.7);
  paint.stroke = fl_color_fade (paint.stroke, self->crowded ? 0.35 : 0.85);

  return paint;
}

static void
draw_lines (const Drawing *self, gboolean detected)
{
  RankChange *figure = self->figure;

  for (guint bug = 0; bug < figure->set->bugs->len; bug++)
    for (guint column = 1; column < figure->comparison->n_versions; column++)
      if ((is_detected (figure, bug, column - 1) && is_detected (figure, bug, column)) == detected)
        {
          FlPoint from = get_point (self, bug, column - 1), to = get_point (self, bug, column);

          fl_canvas_line (self->canvas, from, to, get_line_paint (self, detected));
          fl_figure_add_line_region (self->chart, self->canvas, from, to, self->crowded ? 6 : 24,
                                     bug);
        }
}

/* Many bugs share a rank, and one marker does for them. */
static void
draw_markers (const Drawing *self, guint column, gboolean detected)
{
  RankChange *figure = self->figure;
  g_autoptr (GHashTable) drawn = g_hash_table_new (NULL, NULL);
  FlSeries series = get_series (detected);
  double em = self->canvas->em;

  for (guint bug = 0; bug < figure->set->bugs->len; bug++)
    {
      FlPoint point = get_point (self, bug, column);

      if (is_detected (figure, bug, column) != detected)
        continue;

      if (g_hash_table_add (drawn, GINT_TO_POINTER ((int) (point.y / (0.1 * em)))))
        fl_marker_draw_scaled (self->canvas, fl_series_get_marker (series), point,
                               self->crowded ? 0.45 : 0.7,
                               fl_series_get_point (series, &self->canvas->theme));
      fl_figure_add_region (self->chart, self->canvas,
                            fl_rect_grow ((FlRect){ point.x, point.y }, 0.5 * em), bug);
    }
}

static int
compare_last_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  RankChange *self = data;
  double first = get_rank (self, *(const guint *) a, self->comparison->n_versions - 1);
  double second = get_rank (self, *(const guint *) b, self->comparison->n_versions - 1);

  return FL_COMPARE (first, second);
}

/* A name beside the last version, or the number of bugs that are too close together to be named. */
typedef struct
{
  guint bug;
  guint count;
} Label;

/* Returns the number of labels, which are in order from the top. */
static guint
list_labels (const Drawing *self, Label *labels)
{
  RankChange *figure = self->figure;
  guint last = figure->comparison->n_versions - 1;
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  const guint *bugs;
  guint n_labels = 0;

  for (guint bug = 0; bug < figure->set->bugs->len; bug++)
    g_array_append_val (order, bug);
  g_array_sort_with_data (order, compare_last_ranks, figure);
  bugs = (const guint *) order->data;

  for (guint start = 0, end = 0; start < order->len; start = end)
    {
      while (end < order->len
             && get_point (self, bugs[end], last).y - get_point (self, bugs[start], last).y
                    < NAME_HEIGHT * self->canvas->em)
        end++;

      if (end - start > MOST_NAMES_TOGETHER)
        labels[n_labels++] = (Label){ bugs[(start + end) / 2], end - start };
      else
        for (guint i = start; i < end; i++)
          labels[n_labels++] = (Label){ bugs[i], 1 };
    }

  return n_labels;
}

static char *
describe_crowd (guint count)
{
  return g_strdup_printf (ngettext ("%u bug", "%u bugs", count), count);
}

static void
draw_names (const Drawing *self, char **names, guint selected)
{
  guint last = self->figure->comparison->n_versions - 1;
  Label labels[MOST_NAMES];
  guint count = list_labels (self, labels);
  double places[MOST_NAMES];
  double em = self->canvas->em;
  double right = self->plot.x + self->plot.width;

  for (guint i = 0; i < count; i++)
    places[i] = get_point (self, labels[i].bug, last).y;
  fl_labels_spread (places, count, NAME_HEIGHT * em, self->plot.y,
                    self->plot.y + self->plot.height);

  for (guint i = 0; i < count; i++)
    {
      guint bug = labels[i].bug;
      FlPoint end = get_point (self, bug, last);
      g_autofree char *crowd = labels[i].count > 1 ? describe_crowd (labels[i].count) : NULL;
      FlRect box = fl_canvas_text (self->canvas, (FlPoint){ right + 0.6 * em, places[i] },
                                   crowd != NULL ? crowd : names[bug],
                                   (FlTextStyle){ .scale = 0.8 });

      fl_canvas_line (self->canvas, (FlPoint){ end.x + 0.5 * em, end.y },
                      (FlPoint){ right + 0.3 * em, places[i] },
                      (FlPaint){ .stroke = self->canvas->theme.muted, .width = 0.5 });
      if (crowd != NULL)
        continue;

      fl_figure_add_region (self->chart, self->canvas, box, bug);
      if (bug == selected)
        fl_canvas_outline (self->canvas, fl_rect_grow (box, 0.1 * em));
    }
}

/* Returns NULL if there are too many, or they are hidden. */
static GStrv
list_names (RankChange *self, FlCanvas *canvas, double room, double *width)
{
  const char *names[MOST_NAMES + 1] = { NULL };
  FlTextStyle style = { .scale = 0.8 };
  g_autofree char *crowd = describe_crowd (MOST_NAMES);
  GStrv labels;

  *width = 0;
  if (self->set->bugs->len > MOST_NAMES || !fl_canvas_shows (canvas, FL_PART_NAMES))
    return NULL;

  for (guint bug = 0; bug < self->set->bugs->len; bug++)
    names[bug] = fl_rank_set_get_bug_name (self->set, bug);
  *width = fl_canvas_get_size (canvas, crowd, style).width + 0.8 * canvas->em;
  labels = fl_labels_shorten (canvas, names, style, room);
  for (guint bug = 0; labels[bug] != NULL; bug++)
    *width = fmax (*width,
                   fl_canvas_get_size (canvas, labels[bug], style).width + 0.8 * canvas->em);

  return labels;
}

static double
draw_legend (const Drawing *self, FlRect room)
{
  const char *labels[] = { _ ("the tests detect the bug"), count_untested (self->figure) > 0
                                                               ? _ ("they do not, or were not run")
                                                               : _ ("they do not") };
  FlLegend legend = fl_legend_start (self->canvas, room.x, room.y, room.width);
  const FlTheme *theme = &self->canvas->theme;

  if (self->figure->is_untested)
    return room.y;

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      FlSeries series = get_series (i == 0);

      fl_legend_add_line (&legend, get_line_paint (self, i == 0), fl_series_get_marker (series),
                          fl_series_get_point (series, theme), labels[i]);
    }

  return fl_legend_finish (&legend);
}

static void
draw_version (const Drawing *self, guint column, guint selected)
{
  RankChange *figure = self->figure;
  double em = self->canvas->em;

  fl_canvas_text (
      self->canvas,
      (FlPoint){ get_point (self, 0, column).x, self->plot.y + self->plot.height + 1.3 * em },
      fl_version_get_title (figure->comparison->versions[column]),
      (FlTextStyle){ .scale = FL_CHART_SMALL, .bold = TRUE, .align = FL_ALIGN_CENTER });
  draw_markers (self, column, FALSE);
  draw_markers (self, column, TRUE);
  if (selected < figure->set->bugs->len)
    fl_canvas_circle (self->canvas, get_point (self, selected, column), 0.55 * em,
                      (FlPaint){ .stroke = self->canvas->theme.ink, .width = 2 });
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  RankChange *self = fl_figure_get_data (chart);
  guint count = self->set->bugs->len;
  double em = canvas->em;
  double names_width;
  g_auto (GStrv) names = list_names (self, canvas, room.width / 4, &names_width);
  Drawing drawing = { self,
                      chart,
                      canvas,
                      fl_axis_for_ranks (self->sets.worst),
                      .inset = 2.2 * em,
                      .crowded = count > CROWD };
  g_autofree char *title = g_strdup_printf (_ ("First rank under %s"),
                                            fl_technique_get_title (self->set->technique));
  FlRect *plot = &drawing.plot;

  plot->y = draw_legend (&drawing, room) + 0.8 * em;
  fl_canvas_text (canvas, (FlPoint){ room.x, plot->y }, title,
                  (FlTextStyle){ .scale = FL_CHART_SMALL, .max_width = room.width });
  plot->y += 1.4 * em;
  plot->x = room.x + fl_axis_measure_margin (&drawing.axis, canvas);
  plot->width = room.x + room.width - plot->x - names_width;
  plot->height = fmax (room.height > 0
                           ? fmax (room.y + room.height - plot->y - 2 * em, LEAST_PLOT_HEIGHT * em)
                           : PLOT_HEIGHT * em,
                       names != NULL ? NAME_HEIGHT * em * count : 0);
  drawing.axis.start = plot->y;
  drawing.axis.end = plot->y + plot->height;

  fl_axis_draw_left (&drawing.axis, canvas, *plot, TRUE);
  draw_lines (&drawing, FALSE);
  draw_lines (&drawing, TRUE);
  for (guint column = 1; selected < count && column < self->comparison->n_versions; column++)
    fl_canvas_line (canvas, get_point (&drawing, selected, column - 1),
                    get_point (&drawing, selected, column),
                    (FlPaint){ .stroke = canvas->theme.ink, .width = 2.6 });
  for (guint column = 0; column < self->comparison->n_versions; column++)
    draw_version (&drawing, column, selected);
  if (names != NULL)
    draw_names (&drawing, names, selected);

  return plot->y + plot->height + 2 * em;
}

static FlTable *
tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "bug", FL_COLUMN_TEXT },        { "formula", FL_COLUMN_TEXT },  { "version", FL_COLUMN_TEXT },
    { "first_rank", FL_COLUMN_RANK }, { "evidence", FL_COLUMN_TEXT }, { NULL },
  };
  RankChange *self = fl_figure_get_data (figure);
  FlTable *table = fl_figure_start_table (figure, columns);

  for (guint bug = 0; bug < self->set->bugs->len; bug++)
    for (guint column = 0; column < self->comparison->n_versions; column++)
      {
        fl_table_add_text (table, fl_rank_set_get_bug_name (self->set, bug));
        fl_rank_set_start_row (self->set, self->comparison->versions[column], table);
        fl_table_add_real (table, get_rank (self, bug, column));
        fl_table_add_text (table, fl_evidence_names[get_evidence (self, bug, column)]);
      }

  return table;
}

static void
clear (gpointer data)
{
  RankChange *self = data;

  fl_rank_sets_clear (&self->sets);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

static char *
describe_bug (RankChange *self, guint bug)
{
  GString *text = g_string_new (NULL);

  for (guint column = 0; column < self->comparison->n_versions; column++)
    {
      g_autofree char *rank = fl_number_format_short (get_rank (self, bug, column), 2);

      g_string_append_printf (g_string_append (text, column > 0 ? "\n" : ""),
                              _ ("%s: rank %s. %s."),
                              fl_version_get_title (self->comparison->versions[column]), rank,
                              fl_evidence_describe (get_evidence (self, bug, column)));
    }

  return g_string_free (text, FALSE);
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  FlComparison *comparison = dataset->comparison;
  FlFigure *figure = fl_figure_new (&funcs, sizeof (RankChange));
  RankChange *self = fl_figure_get_data (figure);

  fl_rank_sets_load (&self->sets, figure, comparison, dataset->group, 1);
  self->comparison = comparison;
  self->set = self->sets.sets;
  self->is_untested = count_untested (self) == self->set->bugs->len * comparison->n_versions;
  fl_figure_set_title (figure, _ ("The rank of each bug’s fault, by version"));
  for (guint bug = 0; bug < self->set->bugs->len; bug++)
    {
      const char *name = fl_rank_set_get_bug_name (self->set, bug);

      fl_figure_add_bug (
          figure, fl_figure_take_choice (figure, g_strdup (name), describe_bug (self, bug)), name);
    }

  return figure;
}

/* A line for each compared bug through its first rank in each version. A choice is a bug. */
const FlExhibitKind fl_rank_change_figure = {
  .name = "rank-change",
  .title = N_ ("Each Bug’s Rank"),
  .source = FL_SOURCE_COMPARISON,
  .options = FL_EXHIBIT_COMPARISON,
  .make_figure = make,
  .has_one_technique = TRUE,
};
