#include "figures/fl-catalog.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "figures/fl-compare-figure.h"
#include "figures/fl-heatmap-figure.h"
#include "figures/fl-timeline-figure.h"

const char *const fl_figure_kind_names[] = { "timeline", "heatmap", "compare", NULL };

static FlFigure *
make_timeline (const FlFigureRequest *request, GError **error)
{
  g_autoptr (FlTimeline) timeline = fl_timeline_load (request->study, request->bug, error);

  if (timeline != NULL && timeline->moments->len > 0)
    return fl_timeline_figure_new (timeline);
  if (timeline != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("nothing about it has a date yet. Give it some with “add” or “import”, and run "
                    "“mine”."));

  return NULL;
}

static FlAssessment *
assess (const FlFigureRequest *request, guint side, GError **error)
{
  return fl_assessment_load (request->study, request->bug, request->versions[side],
                             request->formula, request->ties, NULL, error);
}

static gboolean
find_place (const FlFigureRequest *request,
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
make_heatmap (const FlFigureRequest *request, GError **error)
{
  g_autoptr (FlAssessment) assessment = assess (request, 0, error);
  g_autoptr (FlListing) listing = NULL;
  const char *file;
  guint line;

  if (assessment == NULL || !find_place (request, assessment, &file, &line, error))
    return NULL;

  listing = fl_listing_new (assessment, file, error);
  if (listing != NULL && request->line > listing->n_lines)
    {
      fl_set_error_at (error, file, request->line, _ ("the file ends at line %u."),
                       listing->n_lines);
      return NULL;
    }

  return listing != NULL ? fl_heatmap_figure_new (listing, line) : NULL;
}

static FlFigure *
make_compare (const FlFigureRequest *request, GError **error)
{
  g_autoptr (FlAssessment) first = assess (request, 0, error);
  g_autoptr (FlAssessment) second = first != NULL ? assess (request, 1, error) : NULL;
  g_autoptr (FlPair) pair = NULL;

  if (second == NULL)
    return NULL;
  if (first->measurement == NULL && second->measurement == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                   _ ("there is no spectrum for %s or %s. “attach” adds one."),
                   fl_version_names[first->version], fl_version_names[second->version]);
      return NULL;
    }

  pair = fl_pair_new (first, second);

  return fl_compare_figure_new (pair);
}

FlFigure *
fl_catalog_make_figure (const FlFigureRequest *request, GError **error)
{
  static FlFigure *(*const makers[]) (const FlFigureRequest *,
                                      GError **) = { make_timeline, make_heatmap, make_compare };
  FlFigure *figure = makers[request->kind](request, error);

  if (figure == NULL)
    g_prefix_error (error, "%s: ", request->bug->name);

  return figure;
}
