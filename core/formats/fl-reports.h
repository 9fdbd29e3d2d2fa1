#pragma once

#include "base/fl-bundle.h"
#include "formats/fl-coverage.h"

G_BEGIN_DECLS

/* Each of these adds one coverage report to @coverage. Where the report names no test, what it has
 * goes to the run called @name. */
typedef gboolean (*FlReportFunc) (FlEntry *entry,
                                  const char *name,
                                  FlCoverage *coverage,
                                  GError **error);

gboolean fl_cobertura_read (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error);
gboolean fl_coverage_py_read (FlEntry *entry,
                              const char *name,
                              FlCoverage *coverage,
                              GError **error);
gboolean fl_istanbul_read (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error);
gboolean fl_jacoco_read (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error);
gboolean fl_lcov_read (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error);

G_END_DECLS
