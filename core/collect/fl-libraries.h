#pragma once

#include "collect/fl-rig.h"

G_BEGIN_DECLS

/* The class path of the tree at @folder, whose files are @paths: the setting "class-path" or else
 * what Maven says, then JUnit, a benchmark's libraries, and the jars in the tree's lib folders. */
GPtrArray *fl_libraries_find (FlRig *rig, const char *folder, GPtrArray *paths, GError **error);

G_END_DECLS
