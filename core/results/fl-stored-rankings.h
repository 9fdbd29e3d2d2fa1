/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-journal.h"
#include "results/fl-staleness.h"
#include "spectrum/fl-imported-ranking.h"

/* The imported rankings in a study: a folder for each technique, with a file for each version of
 * each bug. */

gboolean fl_stored_rankings_is_valid_name (const char *name);

/* The names of the techniques that the study has rankings of. */
GStrv fl_stored_rankings_list_names (const char *study_folder);

/* Whether the technique @name has a ranking of the version, even one that is out of date. */
gboolean fl_stored_rankings_has (const FlBugVersion *subject, const char *name);

/* Sets *@ranking to NULL if the technique @name has no ranking of the version, or only one that is
 * out of date. */
gboolean fl_stored_rankings_load (const FlBugVersion *subject,
                                  const char *name,
                                  FlImportedRanking **ranking,
                                  GError **error);

/* If the measurement of @subject is an index of source, the ranking is pinned to its tree. */
gboolean fl_stored_rankings_save (const FlBugVersion *subject,
                                  const char *name,
                                  FlImportedRanking *ranking,
                                  FlJournal *journal,
                                  GError **error);

/* Notes that the version's rankings are of the tree of its measurement, which is about to be
 * replaced. From then on they count only with a spectrum of that tree. */
gboolean fl_stored_rankings_pin (const FlBugVersion *subject, GError **error);

/* The techniques whose rankings of the version are of another tree than its spectrum. */
GStrv fl_stored_rankings_list_out_of_date (FlStudy *study, const FlBug *bug, FlVersion version);
