#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

G_BEGIN_DECLS

/* A file or a folder that holds something about one version of one bug. */
typedef struct
{
  char *path;
  char *bug;
  FlVersion version;
} FlFound;

/* The FlFound of each path that fits @pattern and @selection, in order of bug and version. The
 * pattern has {bug}, or {project} and {id}, and may have {version} and *. @versions has the bit 1
 * << version for each that is wanted, or is 0 for all; without {version}, it must name just one.
 * For one bug and one version, it may be a plain path.
 *
 * What would fit but for its version's name is a warning, and it is an error if nothing fits. */
GArray *fl_path_pattern_find (const char *pattern,
                              const FlSelection *selection,
                              guint versions,
                              const FlProgress *progress,
                              GError **error);

G_END_DECLS
