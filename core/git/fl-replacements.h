/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-git.h"

/* What a repository's replace refs and grafts change about its history. git follows both, and
 * libgit2 1.5 follows neither. */
typedef struct _FlReplacements FlReplacements;

/* As in git, GIT_NO_REPLACE_OBJECTS and core.useReplaceRefs switch the replace refs off, but not
 * the grafts. @path is for messages. */
FlReplacements *fl_replacements_read (git_repository *git, const char *path, GError **error);
void fl_replacements_free (FlReplacements *self);

/* The id of the object to read in place of @id, which is @id itself unless that is replaced. */
const git_oid *fl_replacements_get_object (FlReplacements *self, const git_oid *id);

/* The git_oid of each parent that a graft gives the commit @id, or NULL if it has no graft. */
GArray *fl_replacements_get_parents (FlReplacements *self, const git_oid *id);

/* A hash of all the replacements and grafts, or NULL if there are none. */
char *fl_replacements_dup_digest (FlReplacements *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlReplacements, fl_replacements_free)
