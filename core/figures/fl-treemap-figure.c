/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-assessment.h"
#include "base/fl-containers.h"
#include "base/fl-number.h"
#include "canvas/fl-squarify.h"
#include "charts/fl-figure.h"
#include "charts/fl-heat-legend.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-code-tree.h"
#include "figures/fl-figures.h"

/* In multiples of the type's size, or of its square. */
#define SMALLEST_AREA 0.12
#define HEADING_HEIGHT 1.25
#define NARROWEST_LABEL 3.5

/* Cells and texts take time to draw, so a larger page does not get ever more of them. */
#define MOST_CELLS 8000
#define MOST_HEADINGS 120
#define MOST_LABELS 80

#define ZERO_WIDTH_SPACE 0x200b

typedef struct
{
  FlAssessment *assessment;
  FlCodeTree *tree; /* NULL if there is nothing to draw */
  FlRanking *ranking;
  FlHeatScale scale;
} Treemap;

typedef struct
{
  const FlCodeNode *node;
  FlRect area;
} Cell;

typedef struct
{
  const Treemap *map;
  FlFigure *chart;
  FlCanvas *canvas;
  guint selected;
  double smallest; /* the area of a cell that is not merged */
  double headed;   /* that of a class or a package with a heading */
  FlRect chosen;
  GArray *faults;   /* an FlRect for each cell that has one */
  GArray *labelled; /* each Cell that may have room for its label */
} Drawing;

static void draw_node (Drawing *self, const FlCodeNode *node, FlRect area, guint depth);

static FlRect
inset (FlRect area, double margin)
{
  return fl_rect_grow (area, -fmin (margin, fmin (area.width, area.height) / 5));
}

static gboolean
holds_leaf (const FlCodeNode *node, guint leaf)
{
  for (guint i = 0; node->children != NULL && i < node->children->len; i++)
    if (holds_leaf (node->children->pdata[i], leaf))
      return TRUE;

  return node->best_leaf == leaf;
}

/* One cell for all of @nodes, which looks like the best of them. */
static void
draw_cell (Drawing *self, const FlCodeNode *const *nodes, guint count, FlRect area)
{
  const FlCodeNode *best = nodes[0];
  const FlCodeNode *leaf;
  gboolean faulty = FALSE;
  guint n_leaves = 0;
  double em = self->canvas->em;

  for (guint i = 0; i < count; i++)
    {
      best = nodes[i]->best_leaf < best->best_leaf ? nodes[i] : best;
      n_leaves += nodes[i]->n_leaves;
      faulty |= nodes[i]->faulty;
      if (self->selected != FL_NO_REGION && holds_leaf (nodes[i], self->selected))
        self->chosen = area;
    }

  leaf = self->map->tree->leaves->pdata[best->best_leaf];
  fl_canvas_rect (self->canvas, inset (area, 0.035 * em),
                  (FlPaint){ fl_heat_scale_get_tint (
                      &self->map->scale, fl_ranking_get_score (self->map->ranking, best->best_line),
                      &self->canvas->theme) });

  if (n_leaves == 1)
    fl_figure_add_region (self->chart, self->canvas, area, best->best_leaf);
  else
    fl_canvas_add_region (
        self->canvas, area, best->best_leaf,
        g_strdup_printf (ngettext ("%u small part, of which this ranks best:\n%s",
                                   "%u small parts, of which this ranks best:\n%s", n_leaves),
                         n_leaves, leaf->name));

  if (faulty)
    g_array_append_val (self->faults, area);
  if (count == 1 && area.width >= NARROWEST_LABEL * em && area.height >= em)
    g_array_append_vals (self->labelled, &(Cell){ best, area }, 1);
}

static void
draw_children (Drawing *self, const FlCodeNode *node, FlRect area, guint depth)
{
  const FlCodeNode *const *children = (const FlCodeNode *const *) node->children->pdata;
  guint count = node->children->len;
  double unit = area.width * area.height / node->n_lines;
  g_autofree double *weights = g_new0 (double, count + 1);
  g_autofree FlRect *cells = g_new0 (FlRect, count + 1);
  guint n_visible = 0;

  for (guint i = 0; i < count; i++)
    {
      weights[n_visible] += children[i]->n_lines;
      n_visible += children[i]->n_lines * unit >= self->smallest;
    }

  fl_squarify (area, weights, MIN (n_visible + 1, count), cells);
  for (guint i = 0; i < n_visible; i++)
    draw_node (self, children[i], cells[i], depth + 1);
  if (n_visible < count)
    draw_cell (self, children + n_visible, count - n_visible, cells[n_visible]);
}

/* Returns what is left of @area. */
static FlRect
draw_heading (Drawing *self, const FlCodeNode *node, FlRect area, gboolean is_package)
{
  double em = self->canvas->em;
  FlRect band = { area.x + 0.15 * em, area.y, area.width - 0.3 * em, HEADING_HEIGHT * em };
  FlTextStyle style = { .scale = 0.8,
                        .bold = is_package,
                        .max_width = band.width,
                        .overflow = is_package ? FL_OVERFLOW_CUT_MIDDLE : FL_OVERFLOW_CUT_END };

  if (band.width < NARROWEST_LABEL * em || area.height < 2.5 * band.height
      || area.width * area.height < self->headed
      || !fl_canvas_fit_text (self->canvas, band, node->label, style))
    return area;

  fl_canvas_add_region (self->canvas, band, FL_NO_REGION,
                        g_strdup (is_package ? node->label : node->name));

  return (FlRect){ area.x, area.y + band.height, area.width, area.height - band.height };
}

static void
draw_node (Drawing *self, const FlCodeNode *node, FlRect area, guint depth)
{
  gboolean is_package = depth == 1;

  if (node->children == NULL)
    {
      draw_cell (self, &node, 1, area);
      return;
    }

  area = inset (area, (is_package ? 0.15 : 0.08) * self->canvas->em);
  draw_children (self, node, draw_heading (self, node, area, is_package), depth);
  if (!is_package)
    fl_canvas_rect (
        self->canvas, area,
        (FlPaint){ .stroke = fl_color_fade (self->canvas->theme.muted, 0.55), .width = 0.6 });
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  guint first = ((const Cell *) a)->node->best_leaf, second = ((const Cell *) b)->node->best_leaf;

  return FL_COMPARE (first, second);
}

/* A name in camel case may wrap before each capital that starts a word. */
static char *
allow_breaks (const char *name)
{
  GString *text = g_string_new (NULL);

  for (const char *at = name; *at != '\0'; at++)
    {
      if (at > name && g_ascii_isupper (*at) && g_ascii_islower (at[-1]))
        g_string_append_unichar (text, ZERO_WIDTH_SPACE);
      g_string_append_c (text, *at);
    }

  return g_string_free (text, FALSE);
}

/* A fault's marker is at the foot of its cell, so a label is beside it only in a low one. */
static void
draw_label (FlCanvas *canvas, const Cell *cell)
{
  double em = canvas->em;
  g_autofree char *words = allow_breaks (cell->node->label);
  gboolean is_low = cell->area.height < 2.4 * em;
  double indent = (cell->node->faulty && is_low ? 1.1 : 0.25) * em;
  FlRect room = { cell->area.x + indent, cell->area.y + 0.05 * em,
                  cell->area.width - indent - 0.2 * em,
                  fmin (cell->area.height - 0.1 * em, 1.2 * em) };
  FlTextStyle style = {
    .scale = 0.75, .bold = cell->node->faulty, .max_width = room.width, .overflow = FL_OVERFLOW_WRAP
  };

  if (!is_low
      && fl_canvas_get_size (canvas, words, style).height
             <= fmin (cell->area.height - (cell->node->faulty ? 1.3 : 0.3) * em, 3.3 * em))
    fl_canvas_text (canvas, (FlPoint){ room.x, room.y + room.height / 2 }, words, style);
  else
    {
      style.overflow = FL_OVERFLOW_CUT_END;
      fl_canvas_fit_text (canvas, room, cell->node->label, style);
    }
}

/* The most suspicious come first. */
static void
draw_labels (Drawing *self)
{
  g_array_sort (self->labelled, compare_cells);
  for (guint i = 0; i < MIN (self->labelled->len, MOST_LABELS); i++)
    draw_label (self->canvas, &g_array_index (self->labelled, Cell, i));
}

static void
draw_faults (Drawing *self)
{
  FlCanvas *canvas = self->canvas;

  for (guint i = 0; i < self->faults->len; i++)
    {
      FlRect area = g_array_index (self->faults, FlRect, i);
      FlPoint center = { area.x + fmin (0.6 * canvas->em, area.width / 2),
                         area.y + area.height - fmin (0.65 * canvas->em, area.height / 2) };

      fl_canvas_rect (canvas, area, (FlPaint){ .stroke = canvas->theme.ink, .width = 1.2 });
      fl_marker_draw (canvas, FL_MARKER_POINTER, center, (FlPaint){ canvas->theme.ink });
    }
}

/* The leaves are the choices. Those too small to see are merged, and stand for the best of them. */
static void
draw_tree (const Treemap *self, FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  g_autoptr (GArray) faults = g_array_new (FALSE, FALSE, sizeof (FlRect));
  g_autoptr (GArray) labelled = g_array_new (FALSE, FALSE, sizeof (Cell));
  double whole = room.width * room.height;
  Drawing drawing = { self,
                      chart,
                      canvas,
                      selected,
                      fmax (SMALLEST_AREA * canvas->em * canvas->em, whole / MOST_CELLS / 2),
                      whole / MOST_HEADINGS / 2,
                      .faults = faults,
                      .labelled = labelled };

  draw_children (&drawing, self->tree->root, room, 0);
  draw_labels (&drawing);
  draw_faults (&drawing);
  if (drawing.chosen.width > 0)
    fl_canvas_rect (canvas, drawing.chosen,
                    (FlPaint){ .stroke = canvas->theme.report, .width = 3 });
}

static const FlCodeNode *
get_leaf (Treemap *self, guint id)
{
  return self->tree->leaves->pdata[id];
}

static const FlElement *
get_best_line (Treemap *self, guint id)
{
  return fl_elements_get (fl_ranking_get_elements (self->ranking), get_leaf (self, id)->best_line);
}

/* The rank of a line that no failing test executed would only tell the size of the program. */
static double
get_rank (Treemap *self, guint id)
{
  return get_best_line (self, id)->counts.ef > 0 ? fl_ranking_get_rank (
             self->ranking, get_leaf (self, id)->best_line, self->assessment->ties)
                                                 : NAN;
}

static double
draw_plot (FlFigure *chart, FlCanvas *canvas, FlRect room, guint selected)
{
  Treemap *self = fl_figure_get_data (chart);
  g_autoptr (FlFigure) key = fl_heat_legend_new (&self->scale, self->assessment, FALSE);
  FlLegend legend = fl_legend_start (canvas, room.x, room.y, room.width);
  FlRect plot = room;

  fl_heat_legend_add_scale (key, &legend);
  if (self->tree->root->faulty)
    fl_legend_add (&legend, FL_MARKER_POINTER, (FlPaint){ canvas->theme.ink }, _ ("holds a fault"));

  plot.y = fl_legend_finish (&legend) + 0.2 * canvas->em;
  plot.height = room.height > 0 ? fmax (room.y + room.height - plot.y, canvas->em)
                                : fmax (0.6 * room.width, 26 * canvas->em);
  draw_tree (self, chart, canvas, plot, selected);

  return plot.y + plot.height;
}

static FlTable *
tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "name", FL_COLUMN_TEXT },   { "lines", FL_COLUMN_INTEGER },
    { "file", FL_COLUMN_TEXT },   { "best_line", FL_COLUMN_INTEGER },
    { "score", FL_COLUMN_SCORE }, { "line_rank", FL_COLUMN_RANK },
    { "fault", FL_COLUMN_TEXT },  { NULL },
  };
  Treemap *self = fl_figure_get_data (figure);
  FlTable *table = fl_figure_start_table (figure, columns);

  for (guint id = 0; id < fl_figure_get_n_choices (figure); id++)
    {
      const FlCodeNode *leaf = get_leaf (self, id);

      fl_table_add_text (table, leaf->name);
      fl_table_add_integer (table, leaf->n_lines);
      fl_table_add_text (table, get_best_line (self, id)->file);
      fl_table_add_nonzero (table, get_best_line (self, id)->line);
      fl_table_add_real (table, fl_ranking_get_score (self->ranking, leaf->best_line));
      fl_table_add_real (table, get_rank (self, id));
      fl_table_add_text (table, leaf->faulty ? "yes" : "no");
    }

  return table;
}

static void
clear (gpointer data)
{
  Treemap *self = data;

  g_clear_pointer (&self->tree, fl_code_tree_free);
  fl_assessment_unref (self->assessment);
}

static const FlFigureFuncs funcs = { .draw_plot = draw_plot, .tabulate = tabulate, .clear = clear };

static char *
describe_leaf (Treemap *self, guint id)
{
  const FlCodeNode *leaf = get_leaf (self, id);
  double value = fl_ranking_get_score (self->ranking, leaf->best_line);
  g_autofree char *score = fl_number_format_short (value, 4);
  g_autofree char *rank = fl_number_format_short (get_rank (self, id), 2);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u executable line", "%u executable lines", leaf->n_lines),
                   leaf->n_lines);
  g_string_append_c (text, '\n');
  if (isnan (value))
    g_string_append (text, _ ("It has no score."));
  else if (isnan (get_rank (self, id)))
    g_string_append_printf (text, _ ("Its best line scores %s."), score);
  else
    g_string_append_printf (text, _ ("Its best line scores %s and ranks %s."), score, rank);
  if (leaf->faulty)
    g_string_append_printf (text, "\n%s", _ ("It holds a fault."));

  return g_string_free (text, FALSE);
}

static const char *
find_obstacle (const FlAssessment *assessment)
{
  if (assessment->ranking == NULL)
    return _ ("This version has no ranking, so there is nothing to map.");
  if (fl_elements_get_count (fl_ranking_get_elements (assessment->ranking)) == 0)
    return _ ("No line of this version was measured.");

  return fl_assessment_has_scores (assessment)
             ? NULL
             : _ (
                 "No test fails because of the bug, so no code is more suspicious than any other.");
}

FlFigure *
fl_treemap_figure_new (FlAssessment *assessment)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (Treemap));
  Treemap *self = fl_figure_get_data (figure);
  guint n_lines;

  self->assessment = fl_assessment_ref (assessment);
  fl_figure_set_obstacle (figure, find_obstacle (assessment));
  if (!fl_figure_check (figure, NULL))
    return figure;

  self->ranking = assessment->ranking;
  self->tree = fl_code_tree_new (assessment->ranking, assessment->measurement->faults);
  fl_heat_scale_include (&self->scale, assessment->ranking);
  for (guint id = 0; id < self->tree->leaves->len; id++)
    fl_figure_take_choice (figure, g_strdup (get_leaf (self, id)->name), describe_leaf (self, id));

  n_lines = self->tree->root->n_lines;
  fl_figure_set_title (figure, _ ("%s, %s: where the suspicion lies"), assessment->bug->name,
                       fl_version_get_title (assessment->version));
  fl_figure_add_note (
      figure,
      ngettext ("Areas divide %u executable line.", "Areas divide %u executable lines.", n_lines),
      n_lines);
  fl_figure_add_note (figure,
                      _ ("A cell has the score of its best line, and the smallest are merged."));
  fl_figure_take_note (figure, fl_assessment_describe_rules (assessment));
  if (get_best_line (self, 0)->line == 0)
    fl_figure_add_note (
        figure, _ ("This coverage has no lines, so each part that it measures counts as one."));

  return figure;
}

gboolean
fl_treemap_figure_get_place (FlFigure *figure, guint id, const char **file, guint *line)
{
  Treemap *self = fl_figure_get_data (figure);

  if (id >= fl_figure_get_n_choices (figure))
    return FALSE;

  *file = get_best_line (self, id)->file;
  *line = get_best_line (self, id)->line;

  return TRUE;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  g_autoptr (FlAssessment) assessment = fl_dataset_assess (dataset, 0, error);

  return assessment != NULL ? fl_treemap_figure_new (assessment) : NULL;
}

/* Packages, classes and methods, with areas by their executable lines and colours by their best
 * line's score. A choice is a leaf, and the most suspicious comes first. */
const FlExhibitKind fl_treemap_figure = {
  .name = "treemap",
  .title = N_ ("Suspiciousness of Packages, Classes and Methods"),
  .source = FL_SOURCE_BUG_VERSION,
  .options = FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_WITHOUT_TEST,
  .make_figure = make,
};
