/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-finding.h"
#include "analysis/fl-pair.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "charts/fl-code-block.h"
#include "charts/fl-heat-legend.h"
#include "charts/fl-slope-figure.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"

#define MOST_ROWS 30
#define FEWEST_ROWS 5

/* In ems. On a narrower page, one version goes below the other. */
#define NARROWEST_PAIR 44.0

/* In ems: the heights that the figure keeps within, with the versions side by side and stacked. */
#define USUAL_HEIGHT 36.0
#define USUAL_STACKED_HEIGHT 48.0

typedef struct
{
  FlPair *pair;
  FlHeatScale scale;
  guint lines[2][MOST_ROWS];
  gboolean changed[MOST_ROWS];
  guint n_rows;
} Excerpt;

typedef struct
{
  FlPair *pair;
} SideBySide;

static Excerpt
make_excerpt (FlPair *pair, guint most_rows)
{
  Excerpt self = { pair };
  guint rows[MOST_ROWS];

  self.n_rows = fl_pair_find_excerpt (pair, most_rows, rows);
  for (guint side = 0; side < 2; side++)
    fl_heat_scale_include (&self.scale, pair->sides[side].assessment->ranking);

  for (guint i = 0; i < self.n_rows; i++)
    if (rows[i] != FL_PAIR_GAP)
      {
        self.lines[0][i] = fl_pair_get_line (pair, rows[i], 0);
        self.lines[1][i] = fl_pair_get_line (pair, rows[i], 1);
        self.changed[i] = g_array_index (pair->rows, FlDiffRow, rows[i]).changed;
      }

  return self;
}

static const FlListing *
get_any_listing (const Excerpt *self)
{
  return self->pair->sides[0].listing != NULL ? self->pair->sides[0].listing
                                              : self->pair->sides[1].listing;
}

static double
draw_title (const Excerpt *self, FlCanvas *canvas, double width)
{
  const char *bug = self->pair->sides[0].assessment->bug->name;
  const FlListing *listing = get_any_listing (self);
  g_autofree char *title = listing != NULL ? g_strdup_printf (_ ("%s: %s"), bug,
                                                              fl_path_get_name (listing->file))
                                           : g_strdup (bug);

  return fl_canvas_title (canvas, width, title) + 0.6 * canvas->em;
}

static FlCodeBlock
get_block (const Excerpt *self, guint side)
{
  return (FlCodeBlock){ self->pair->sides[side].listing, &self->scale, self->lines[side],
                        self->changed, self->n_rows };
}

static double
draw_result (const Excerpt *self, guint side, FlCanvas *canvas, double x, double y, double width)
{
  const FlAssessment *assessment = self->pair->sides[side].assessment;
  FlCodeBlock block = get_block (self, side);
  g_autofree char *elsewhere = fl_code_block_describe_absent_fault (&block);
  g_autofree char *title = fl_assessment_dup_heading (assessment);
  g_autofree char *headline = fl_finding_get_headline (assessment);
  g_autofree char *evidence = fl_finding_describe_evidence (assessment);
  g_autofree char *details = g_strjoin (" ", evidence, elsewhere, NULL);

  y = fl_canvas_paragraph (canvas, x, y, width, title,
                           (FlTextStyle){ .color = canvas->theme.muted });
  if (!fl_canvas_shows (canvas, FL_PART_SUMMARY))
    return y;

  y = fl_canvas_paragraph (canvas, x, y + 0.15 * canvas->em, width, headline,
                           (FlTextStyle){ .bold = TRUE });

  return fl_canvas_paragraph (canvas, x, y + 0.15 * canvas->em, width, details,
                              (FlTextStyle){ .scale = 0.875 });
}

static double
draw_source (const Excerpt *self, guint side, FlCanvas *canvas, double x, double y, double width)
{
  const FlSide *own = &self->pair->sides[side];
  FlCodeBlock blocks[] = { get_block (self, 0), get_block (self, 1) };
  double heights[MOST_ROWS] = { 0 };

  if (!fl_canvas_shows (canvas, FL_PART_SOURCE))
    return y;

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    if (blocks[i].listing != NULL)
      fl_code_block_fit_rows (&blocks[i], canvas, width, heights);

  if (own->listing != NULL)
    return fl_code_block_draw (&blocks[side], canvas, heights, x, y, width);
  if (own->assessment->ranking == NULL)
    return y;

  return fl_canvas_paragraph (canvas, x, y + 1.25 * canvas->em, width, own->obstacle,
                              (FlTextStyle){ .color = canvas->theme.muted, .scale = 0.875 });
}

static double
draw_key (const Excerpt *self, FlCanvas *canvas, double y, double width)
{
  const FlListing *listing = get_any_listing (self);
  g_autoptr (FlFigure) legend = NULL;
  g_autofree char *count = NULL;
  guint n_changed = 0;

  if (listing == NULL || !fl_canvas_shows (canvas, FL_PART_SOURCE))
    return fl_canvas_shows (canvas, FL_PART_NOTES)
               ? fl_canvas_paragraph (canvas, 0, y, width,
                                      fl_tie_rule_describe (self->pair->sides[0].assessment->ties),
                                      (FlTextStyle){ .color = canvas->theme.muted, .scale = 0.875 })
               : y;

  for (guint row = 0; row < self->n_rows; row++)
    n_changed += self->changed[row];
  legend = fl_heat_legend_new (&self->scale, listing->assessment, n_changed > 0);
  y = fl_heat_legend_draw_at (legend, canvas, y, width);
  if (listing->assessment->treatment == FL_TREATMENT_NONE
      || !fl_canvas_shows (canvas, FL_PART_NOTES))
    return y;

  count = g_strdup_printf (_ ("Polluted lines: %u. Shown here: %u."), self->pair->n_polluted,
                           n_changed);

  return fl_canvas_paragraph (canvas, 0, y, width, count,
                              (FlTextStyle){ .color = canvas->theme.muted, .scale = 0.875 });
}

static double
draw_side_by_side (const Excerpt *self, FlCanvas *canvas, double y, double width)
{
  double column = (width - 1.5 * canvas->em) / 2;
  double xs[] = { 0, width - column };
  double ends[2];

  for (guint side = 0; side < 2; side++)
    ends[side] = draw_result (self, side, canvas, xs[side], y, column);
  y = MAX (ends[0], ends[1]);
  for (guint side = 0; side < 2; side++)
    ends[side] = draw_source (self, side, canvas, xs[side], y, column);

  return MAX (ends[0], ends[1]);
}

static double
draw_stacked (const Excerpt *self, FlCanvas *canvas, double y, double width)
{
  for (guint side = 0; side < 2; side++)
    {
      y = draw_result (self, side, canvas, 0, y + side * canvas->em, width);
      y = draw_source (self, side, canvas, 0, y, width);
    }

  return y;
}

static double
draw_all (const Excerpt *self, FlCanvas *canvas, const FlViewport *viewport)
{
  g_autoptr (FlFigure) slopes = fl_slope_figure_new (self->pair);
  double width = viewport->width;
  double chart = MIN (width, 40 * canvas->em);
  double y = viewport->titled ? draw_title (self, canvas, width) : 0;

  y = (width < NARROWEST_PAIR * canvas->em ? draw_stacked : draw_side_by_side) (self, canvas, y,
                                                                                width);
  y = draw_key (self, canvas, y + 0.5 * canvas->em, width);

  /* With a rank on one side only, there is no slope to draw. */
  if (slopes != NULL && !isnan (fl_assessment_get_rank (self->pair->sides[0].assessment))
      && !isnan (fl_assessment_get_rank (self->pair->sides[1].assessment))
      && fl_canvas_shows (canvas, FL_PART_SLOPES))
    y = fl_slope_figure_draw_at (slopes, canvas, (width - chart) / 2, y + canvas->em, chart);

  return y;
}

static FlExtent
draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  SideBySide *self = fl_figure_get_data (figure);
  g_autoptr (FlCanvas) trial = fl_canvas_new (&canvas->theme, NULL, NULL);
  Excerpt excerpt = make_excerpt (self->pair, MOST_ROWS);
  double usual = viewport->width < NARROWEST_PAIR * canvas->em ? USUAL_STACKED_HEIGHT
                                                               : USUAL_HEIGHT;
  double height = viewport->height > 0 ? viewport->height : usual * canvas->em;

  while (excerpt.n_rows > FEWEST_ROWS && draw_all (&excerpt, trial, viewport) > height)
    excerpt = make_excerpt (excerpt.pair, excerpt.n_rows - 1);

  return (FlExtent){ draw_all (&excerpt, canvas, viewport) };
}

static FlTable *
tabulate (FlFigure *figure)
{
  SideBySide *self = fl_figure_get_data (figure);
  Excerpt excerpt = make_excerpt (self->pair, MOST_ROWS);
  FlTable *table = fl_code_block_start_table (excerpt.pair->sides[0].assessment);

  for (guint side = 0; side < 2; side++)
    {
      FlCodeBlock block = get_block (&excerpt, side);

      if (block.listing != NULL)
        fl_code_block_tabulate (&block, table);
    }

  return table;
}

static void
clear (gpointer data)
{
  SideBySide *self = data;

  fl_pair_unref (self->pair);
}

static const FlFigureFuncs funcs = { .draw = draw, .tabulate = tabulate, .clear = clear };

FlFigure *
fl_compare_figure_new (FlPair *pair)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (SideBySide));
  SideBySide *self = fl_figure_get_data (figure);

  self->pair = fl_pair_ref (pair);

  return figure;
}

static const char *
match_file (const FlAssessment *first, const FlAssessment *second, const char *name, GError **error)
{
  const FlAssessment *sides[] = { first, second };
  const char *file = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (sides) && file == NULL; i++)
    if (sides[i]->measurement != NULL && sides[i]->ranking != NULL)
      file = fl_faults_match_file (sides[i]->measurement->spectrum, name);
  if (file == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND, _ ("%s has no file %s, or has several."),
                 fl_assessment_get_title (first), name);

  return file;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  g_autoptr (FlAssessment) first = fl_dataset_assess (dataset, 0, error);
  g_autoptr (FlAssessment) second = first != NULL ? fl_dataset_assess (dataset, 1, error) : NULL;
  g_autoptr (FlPair) pair = NULL;
  const char *file = dataset->request->file;

  if (second == NULL)
    return NULL;
  if (first->measurement == NULL && second->measurement == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                   _ ("there is no spectrum for %s or %s. “attach” adds one."),
                   fl_version_names[first->version], fl_version_names[second->version]);
      return NULL;
    }

  if (file != NULL && (file = match_file (first, second, file, error)) == NULL)
    return NULL;

  pair = fl_pair_new_for_file (first, second, file);

  return fl_compare_figure_new (pair);
}

/* Two versions side by side: their results, their heatmaps on one scale, and a slope chart. */
const FlExhibitKind fl_compare_figure = {
  .name = "compare",
  .title = N_ ("Two Versions Side by Side"),
  .source = FL_SOURCE_BUG_VERSION_PAIR,
  .options = FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_WITHOUT_TEST | FL_EXHIBIT_FILE,
  .make_figure = make,
};
