#pragma once

#include "collect/fl-build.h"

G_BEGIN_DECLS

/* Building a version of a Defects4J bug with Defects4J's own Ant files, which the study holds. */

/* Whether @build is of such a bug, and the user has given no build of their own. */
gboolean fl_build_wants_ant (const FlBuild *self);

/* Runs the bug's build on a tree that has been laid out. If that fails, it tries those of the
 * build's lenders. The first that works gives the build its classes, its class path and its choice
 * of tests; the tests themselves are not compiled. If none works, the build has no classes
 * afterwards, and the log says why. */
gboolean fl_build_run_ant (FlBuild *self, GError **error);

G_END_DECLS
