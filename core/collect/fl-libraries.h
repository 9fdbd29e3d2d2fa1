#pragma once

#include "collect/fl-build.h"

G_BEGIN_DECLS

/* The class path of a tree that has been laid out, as far as it can be told without running the
 * project's build. */
GPtrArray *fl_libraries_find (const FlBuild *build, GError **error);

/* Appends each of @more of which @libraries has no version yet. */
void fl_libraries_add_missing (GPtrArray *libraries, GPtrArray *more);

G_END_DECLS
