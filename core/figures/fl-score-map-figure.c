/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-listing.h"
#include "analysis/fl-mutation-store.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "charts/fl-code-block.h"
#include "charts/fl-heat-legend.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"

#define MOST_LINES 18

typedef struct
{
  FlListing *listing;
  char *title;
  guint *lines;
  guint n_lines;
} ScoreMap;

static FlExtent
draw (FlFigure *figure, FlCanvas *canvas, const FlViewport *viewport)
{
  ScoreMap *self = fl_figure_get_data (figure);
  FlHeatScale scale = FL_HEAT_SCALE_RSCORES;
  FlCodeBlock block = { self->listing, &scale, self->lines, NULL, self->n_lines, TRUE };
  g_autoptr (FlFigure) legend = fl_heat_legend_new_for_rscores ();
  g_autofree double *heights = g_new0 (double, self->n_lines + 1);
  double y = 0;

  if (viewport->titled)
    y = fl_canvas_title (canvas, viewport->width, self->title);
  fl_code_block_fit_rows (&block, canvas, viewport->width, heights);
  y = fl_code_block_draw (&block, canvas, heights, 0, y, viewport->width);

  return (
      FlExtent){ fl_heat_legend_draw_at (legend, canvas, y + 0.5 * canvas->em, viewport->width) };
}

static FlTable *
tabulate (FlFigure *figure)
{
  static const FlColumn columns[] = {
    { "line", FL_COLUMN_INTEGER },    { "rscore", FL_COLUMN_SCORE },
    { "mutants", FL_COLUMN_INTEGER }, { "survived", FL_COLUMN_BOOLEAN },
    { "code", FL_COLUMN_TEXT },       { NULL }
  };
  ScoreMap *self = fl_figure_get_data (figure);
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < self->n_lines; i++)
    {
      const FlListingLine *line = fl_listing_get_line (self->listing, self->lines[i]);

      fl_table_add_integer (table, self->lines[i]);
      fl_table_add_real (table, line->score);
      fl_table_add_integer (table, (gint64) fmax (line->rank, 0));
      fl_table_add_boolean (table, line->faulty);
      fl_table_add_text (table, line->text);
    }

  return table;
}

static void
clear (gpointer data)
{
  ScoreMap *self = data;

  fl_listing_unref (self->listing);
  g_free (self->title);
  g_free (self->lines);
}

static const FlFigureFuncs funcs = { .draw = draw, .tabulate = tabulate, .clear = clear };

FlFigure *
fl_score_map_figure_new (FlListing *listing, const char *suite, guint line, guint last)
{
  FlFigure *figure = fl_figure_new (&funcs, sizeof (ScoreMap));
  ScoreMap *self = fl_figure_get_data (figure);

  if (last == 0)
    {
      last = MAX (MIN (MAX (line + MOST_LINES / 2, MOST_LINES), listing->n_lines), 1);
      line = MAX (last, MOST_LINES) - MOST_LINES + 1;
    }

  self->listing = fl_listing_ref (listing);
  self->title = g_strdup_printf (_ ("%s, under the suite “%s”"), fl_path_get_name (listing->file),
                                 suite);
  self->n_lines = last - line + 1;
  self->lines = g_new (guint, self->n_lines);
  for (guint i = 0; i < self->n_lines; i++)
    self->lines[i] = line + i;

  return figure;
}

static gboolean
find_suite (const FlMutationRun *mutation_run, const char *name, guint *suite, GError **error)
{
  for (*suite = 0; *suite < mutation_run->suites->len; ++*suite)
    if (name == NULL
        || fl_names_equal (fl_mutation_run_get_suite (mutation_run, *suite)->name, name))
      return TRUE;

  return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("%s has no suite “%s”."), mutation_run->name, name);
}

static gboolean
find_file (const FlMutationRun *mutation_run,
           const char *name,
           guint suite,
           guint *file,
           GError **error)
{
  guint count = 0;

  *file = fl_mutation_run_find_hardest_file (mutation_run, suite);
  for (guint i = 0; name != NULL && i < mutation_run->files->len; i++)
    if (fl_name_has_tail (fl_mutation_run_get_file (mutation_run, i)->path, name) && count++ == 0)
      *file = i;

  return name == NULL || count == 1
         || fl_fail (error, FL_ERROR_NOT_FOUND, _ ("%s has no file %s, or has several."),
                     mutation_run->name, name);
}

static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  const FlExhibitRequest *request = dataset->request;
  const FlMutationRun *run = dataset->mutation_runs->pdata[0];
  g_autoptr (FlListing) listing = NULL;
  guint suite, file;

  if (dataset->mutation_runs->len > 1)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("choose one subject, such as %s, with --subject."), run->name);
  else if (find_suite (run, request->suite, &suite, error)
           && find_file (run, request->file, suite, &file, error))
    listing = fl_mutation_run_make_listing (run, dataset->study, file, suite, TRUE, error);
  if (listing == NULL || !fl_dataset_check_lines (dataset, listing, error))
    return NULL;

  return fl_score_map_figure_new (listing, fl_mutation_run_get_suite (run, suite)->name,
                                  request->line != 0 ? request->line
                                                     : fl_mutation_run_find_hardest_line (listing),
                                  request->last_line);
}

/* Lines of source, tinted by how hard a fault there would be to find. */
const FlExhibitKind fl_score_map_figure = {
  .name = "score-map",
  .title = N_ ("Where a Fault Would Be Hard to Find"),
  .source = FL_SOURCE_MUTATION_RUNS,
  .options = FL_EXHIBIT_PROJECT | FL_EXHIBIT_SUBJECT | FL_EXHIBIT_SUITE | FL_EXHIBIT_FILE
             | FL_EXHIBIT_LINES,
  .make_figure = make,
  .is_not_in_report = TRUE,
};
