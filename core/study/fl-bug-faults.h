#pragma once

#include "spectrum/fl-faults.h"
#include "study/fl-recipe.h"

G_BEGIN_DECLS

/* The tree of one version of a bug, as its repository and its benchmark make it. */
FlSnapshot *fl_bug_load_tree (FlStudy *study,
                              const FlBug *bug,
                              FlVersion version,
                              FlRepository *repository,
                              GError **error);

/* The faulty source with only the changes that mend it, where the benchmark has taken those apart
 * from the rest of the fix and the repository has its tags; else NULL. */
FlSnapshot *fl_bug_load_isolated_fix (const FlBug *bug, FlRepository *repository);

/* Where the fix says that the faults are in @tree, that of @version, of which @spectrum (nullable)
 * was measured. In the fixed version they are what the fix wrote. */
FlFaults *fl_bug_find_faults (FlStudy *study,
                              const FlBug *bug,
                              FlVersion version,
                              FlRepository *repository,
                              FlSnapshot *tree,
                              FlSpectrum *spectrum,
                              GError **error);

G_END_DECLS
