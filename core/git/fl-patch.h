/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"

/* A unified diff, as git, Subversion or diff writes it. libgit2 reads only git's own, applies it
 * only at the exact lines that it names, and writes to the repository as it does so. */
typedef struct _FlPatch FlPatch;

/* @name is the patch's file, for messages. Text of any encoding is kept as it is. */
FlPatch *fl_patch_parse (GBytes *text, const char *name, GError **error);
void fl_patch_free (FlPatch *self);

/* A hunk may have moved, and its line endings may differ from the file's; its text may not. After
 * an error, the snapshot may hold part of the patch. */
gboolean fl_patch_apply (FlPatch *self, FlSnapshot *snapshot, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlPatch, fl_patch_free)
