/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Other people's techniques, whose rankings were imported into a study. */

#include <glib/gi18n.h>

#include "results/fl-stored-rankings.h"
#include "techniques/fl-technique-kind.h"

static void
list (GPtrArray *techniques, const char *study_folder)
{
  g_auto (GStrv) names = study_folder != NULL ? fl_stored_rankings_list_names (study_folder) : NULL;

  for (GStrv name = names; name != NULL && *name != NULL; name++)
    g_ptr_array_add (techniques, fl_technique_new (&fl_imported_technique, *name, *name));
}

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  const char *name = fl_technique_get_name (self);
  g_autoptr (FlImportedRanking) imported = NULL;

  if (subject->study != NULL && !fl_stored_rankings_load (subject, name, &imported, error))
    return NULL;

  return imported != NULL ? fl_imported_ranking_score (imported, elements, name)
                          : fl_scores_new_absent (
                              elements, _ ("none was imported. “import rankings” adds one."));
}

const FlTechniqueKind fl_imported_technique = {
  .source = "imported",
  .basis = FL_BASIS_SOURCE,
  .list = list,
  .score = score,
};
