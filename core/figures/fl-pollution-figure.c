/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "exhibits/fl-dataset.h"
#include "figures/fl-figures.h"

/* The figure "compare", for one version with hard and with soft assertions. */
static FlFigure *
make (const FlDataset *dataset, GError **error)
{
  g_autoptr (FlSoftening) softening = NULL;
  g_autoptr (FlPair) pair = NULL;
  const char *file = NULL;

  if (dataset->bugs->len == 1
      || fl_fail (error, FL_ERROR_INVALID, _ ("choose one bug with --bug.")))
    softening = fl_softening_load (&(FlSofteningPlace){ dataset->study, dataset->bugs->pdata[0],
                                                        dataset->versions[0], dataset->treatment },
                                   dataset->criteria, NULL, error);
  if (softening == NULL)
    return NULL;

  if (dataset->request->file != NULL
      && (file = fl_faults_match_file (softening->hard->measurement->spectrum,
                                       dataset->request->file))
             == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND, _ ("%s has no file %s, or has several."),
                   softening->hard->bug->name, dataset->request->file);
      return NULL;
    }

  pair = fl_softening_make_pair (softening, file);

  return fl_compare_figure_new (pair);
}

const FlExhibitKind fl_pollution_figure = {
  .name = "pollution",
  .title = N_ ("Hard and Soft Assertions Side by Side"),
  .source = FL_SOURCE_STUDY,
  .options = FL_EXHIBIT_PROJECT | FL_EXHIBIT_LINE_RANKS | FL_EXHIBIT_REVERSE | FL_EXHIBIT_FILE,
  .make_figure = make,
  .has_one_technique = TRUE,
  .is_not_in_report = TRUE,
};
