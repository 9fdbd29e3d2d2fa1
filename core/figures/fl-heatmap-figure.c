/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "analysis/fl-listing.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "charts/fl-code-block.h"
#include "charts/fl-heat-legend.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"

#define MOST_LINES 24
#define FEWEST_LINES 5

/* In ems: the height that the figure keeps within, unless the lines were named. */
#define USUAL_HEIGHT 30.0

typedef struct
{
  FlListing *listing;
  FlHeatScale scale;
  guint *lines;
  guint n_lines;
  guint focus; /* the line to keep if others must go; 0 if all were asked for */
} Heatmap;

static double
draw_heading (Heatmap *self, const FlCodeBlock *block, FlCanvas *canvas, const FlViewport *viewport)
{
  const FlAssessment *assessment = self->listing->assessment;
  g_autofree char *title = g_strdup_printf (_ ("%s, %s: %s"), assessment->bug->name,
                                            fl_version_get_title (assessment->version),
                                            fl_path_get_name (self->listing->file));
  g_autofree char *result = fl_finding_describe_version (assessment);
  g_autofree char *elsewhere = fl_code_block_describe_absent_fault (block);
  g_autofree char *details = g_strjoin (" ", result, elsewhere, NULL);
  double y = 0;

  if (viewport->titled)
    y = fl_canvas_title (canvas, viewport->width, title) + 0.2 * canvas->em;

  /* Scores that rest on nothing are never shown without a word, unless the author asks. */
  return (viewport->titled || assessment->metrics.evidence != FL_EVIDENCE_RANKED)
                 && fl_canvas_shows (canvas, FL_PART_SUMMARY)
             ? fl_canvas_paragraph (canvas, 0, y, viewport->width, details, (FlTextStyle){ 0 })
             : y;
}

static double
draw_all (Heatmap *self, const FlCodeBlock *block, FlCanvas *canvas, const FlViewport *viewport)
{
  g_autoptr (FlFigure) legend = fl_heat_legend_new (&self->scale, self->listing->assessment, FALSE);
  g_autofree double *heights = g_new0 (double, block->n_rows + 1);
  double y = draw_heading (self, block, canvas, viewport);

  fl_code_block_fit_rows (block, canvas, viewport->width, heights);
  y = fl_code_block_draw (block, canvas, heights, 0, y, viewport->width);

  return fl_heat_legend_draw_at (legend, canvas, y + 0.5 * canvas->em, viewport->width);
}

static FlExtent
draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  Heatmap *self = fl_figure_get_data (figure);
  g_autoptr (FlCanvas) trial = fl_canvas_new (&canvas->theme, NULL, NULL);
  FlCodeBlock block = { self->listing, &self->scale, self->lines, NULL, self->n_lines, TRUE };
  double height = viewport->height > 0 ? viewport->height : USUAL_HEIGHT * canvas->em;

  while (self->focus != 0 && block.n_rows > FEWEST_LINES
         && draw_all (self, &block, trial, viewport) > height)
    {
      block.n_rows--;
      block.lines += 2 * self->focus > block.lines[0] + block.lines[block.n_rows];
    }

  return (FlExtent){ draw_all (self, &block, canvas, viewport) };
}

static FlTable *
tabulate (FlFigure *figure)
{
  Heatmap *self = fl_figure_get_data (figure);
  FlTable *table = fl_code_block_start_table (self->listing->assessment);

  fl_code_block_tabulate (
      &(FlCodeBlock){ self->listing, &self->scale, self->lines, NULL, self->n_lines }, table);

  return table;
}

static void
clear (gpointer data)
{
  Heatmap *self = data;

  fl_listing_unref (self->listing);
  g_free (self->lines);
}

static const FlFigureFuncs funcs = { .draw = draw, .tabulate = tabulate, .clear = clear };

static FlFigure *
show_lines (FlListing *listing, guint first, guint last)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (Heatmap));
  Heatmap *self = fl_figure_get_data (figure);

  self->listing = fl_listing_ref (listing);
  self->n_lines = last >= first ? last - first + 1 : 0;
  self->lines = g_new (guint, self->n_lines);
  for (guint i = 0; i < self->n_lines; i++)
    self->lines[i] = first + i;
  fl_heat_scale_include (&self->scale, listing->assessment->ranking);

  return figure;
}

FlFigure *
fl_heatmap_figure_new (FlListing *listing, guint line, guint last)
{
  guint first;
  FlFigure *figure;

  if (last != 0)
    return show_lines (listing, line, last);

  fl_listing_find_excerpt (listing, line, MOST_LINES, &first, &last);
  figure = show_lines (listing, first, last);
  ((Heatmap *) fl_figure_get_data (figure))->focus = MAX (line, 1);

  return figure;
}

static gboolean
find_place (const FlExhibitRequest *request,
            const FlAssessment *assessment,
            const char **file,
            guint *line,
            GError **error)
{
  const char *version = fl_version_names[assessment->version];

  if (!fl_assessment_get_focus (assessment, file, line))
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("there is no spectrum for %s. “attach” adds one."), version);

  if (request->file != NULL)
    {
      *file = fl_faults_match_file (assessment->measurement->spectrum, request->file);
      if (*file == NULL)
        return fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("the spectrum of %s has no file %s, or has several."), version,
                        request->file);
      *line = fl_assessment_find_top_line (assessment, *file);
    }
  if (request->line != 0)
    *line = request->line;

  return TRUE;
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  const FlExhibitRequest *request = dataset->request;
  g_autoptr (FlAssessment) assessment = fl_dataset_assess (dataset, 0, error);
  g_autoptr (FlListing) listing = NULL;
  const char *file;
  guint line;

  if (assessment == NULL || !find_place (request, assessment, &file, &line, error))
    return NULL;

  listing = fl_listing_new (assessment, file, error);
  if (listing == NULL || !fl_dataset_check_lines (dataset, listing, error))
    return NULL;

  return fl_heatmap_figure_new (listing, line, request->last_line);
}

/* The method around one line of source, tinted by suspiciousness. */
const FlExhibitKind fl_heatmap_figure = {
  .name = "heatmap",
  .title = N_ ("Suspiciousness of Each Line"),
  .source = FL_SOURCE_BUG_VERSION,
  .options = FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_WITHOUT_TEST | FL_EXHIBIT_FILE | FL_EXHIBIT_LINES,
  .make_figure = make,
};
