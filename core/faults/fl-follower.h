/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "faults/fl-fix-faults.h"

/* Follows faults from one version of a project to another, through changes of layout, renames,
 * moves within and between files, and light edits. */
typedef struct _FlFollower FlFollower;

/* Both trees must outlive it. */
FlFollower *fl_follower_new (FlSourceTree *from, FlSourceTree *to);
void fl_follower_free (FlFollower *self);

/* A fault as it is in the other version. */
typedef struct
{
  const FlCode *code; /* the file that has it */
  GArray *candidates; /* FlStatementRef */
  FlFaultMatch match;
} FlFollowedFault;

void fl_followed_fault_free (FlFollowedFault *self);

/* Returns NULL if the fault is absent from the other version: its code did not exist yet, or was
 * already what the fix makes it. */
FlFollowedFault *fl_follower_follow (FlFollower *self, const FlFault *fault);

/* Fails if a file could not be read, so that a fault may have been missed. */
gboolean fl_follower_check (FlFollower *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFollower, fl_follower_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFollowedFault, fl_followed_fault_free)
