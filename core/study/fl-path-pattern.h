/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

/* A file or a folder that holds something about one version of one bug. */
typedef struct
{
  char *path;
  char *bug;
  FlVersion version;
} FlPathMatch;

/* (element-type FlPathMatch): the paths that match @pattern and @selection, in order of bug and
 * version. The pattern has {bug}, or {project} and {id}, and may have {version} and *. @versions
 * has a bit for each FlVersion that is wanted, or is 0 for all. Without {version} in the pattern,
 * it must name exactly one. For one bug and one version, the pattern may be a plain path.
 *
 * Warns of a path that matches but for the name of its version, and fails if nothing matches. */
GArray *fl_path_pattern_find (const char *pattern,
                              const FlSelection *selection,
                              guint versions,
                              const FlProgress *progress,
                              GError **error);
