#pragma once

#include "spectrum/fl-spectrum-tables.h"
#include "study/fl-timeline.h"
#include "study/fl-version.h"

/* The timelines of those of @bugs that are in @group. It goes on past a bug that cannot be read,
 * and so returns the others even when it sets @error. */
GPtrArray *fl_study_load_timelines (FlStudy *study,
                                    GPtrArray *bugs,
                                    FlRule rule,
                                    FlGroup group,
                                    const FlProgress *progress,
                                    GError **error);

/* A row for each bug; for each triggering test; and for each pattern under each rule. */
FlTable *fl_tabulate_bugs (GPtrArray *timelines);
FlTable *fl_tabulate_patterns (GPtrArray *timelines);
FlTable *fl_tabulate_pattern_summary (GPtrArray *timelines);

/* A row for each event of one bug, in order of time. */
FlTable *fl_tabulate_timeline (const FlTimeline *timeline);

/* A row for each bug, version and formula. @versions has the bit 1 << version for each; with 0
 * they are vD4J, vBuggy and any other that one of the bugs has. As above, it goes on past a bug
 * that cannot be read. */
FlTable *fl_tabulate_versions (FlStudy *study,
                               GPtrArray *bugs,
                               guint versions,
                               const FlCriteria *criteria,
                               const FlProgress *progress,
                               GError **error);

G_BEGIN_DECLS

G_END_DECLS
