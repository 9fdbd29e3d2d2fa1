#pragma once

#include "base/fl-table.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

G_BEGIN_DECLS

/* A row for each spectrum that the version had before its present one. */
FlTable *fl_tabulate_replaced (FlStudy *study, const FlBug *bug, FlVersion version);

G_END_DECLS
