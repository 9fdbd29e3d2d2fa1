#pragma once

#include "spectrum/fl-spectrum-tables.h"
#include "study/fl-group.h"
#include "study/fl-version.h"

G_BEGIN_DECLS

/* It goes on past a bug that cannot be read, and so returns the others even when it sets @error. */
GPtrArray *fl_study_load_timelines (FlStudy *study,
                                    GPtrArray *bugs,
                                    const FlProgress *progress,
                                    GError **error);

/* A row for each bug, version and formula. @versions has the bit 1 << version for each; with 0
 * they are vD4J, vBuggy and any other that one of the bugs has. As above, it goes on past a bug
 * that cannot be read. */
FlTable *fl_tabulate_versions (FlStudy *study,
                               GPtrArray *bugs,
                               guint versions,
                               const FlCriteria *criteria,
                               const FlProgress *progress,
                               GError **error);

G_END_DECLS
