/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-repository.h"

/* A commit and one of its parents, by their ids. */
typedef struct
{
  char *parent;
  char *child;
} FlStep;

/* The FlStep to each commit of @range from each of its parents, the oldest first. A range is A..B,
 * or a single revision for all its history. */
GArray *fl_range_list_steps (FlRepository *repository, const char *range, GError **error);
