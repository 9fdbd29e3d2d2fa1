#pragma once

#include "study/fl-import.h"

/* Reads a checkout of Defects4J: each active bug's fix, report, triggering tests and patch, and all
 * that it takes to build the bug. */
gboolean fl_import_read_defects4j (FlImport *import, GError **error);

G_BEGIN_DECLS

G_END_DECLS
