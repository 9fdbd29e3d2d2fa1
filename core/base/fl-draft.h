/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A draft is a hidden file or folder that is written beside its place, and then renamed. Its name
 * tells which process owns it, so that another can remove it once that process is dead. */

/* Returns a name for this process that is unique across machines. */
char *fl_draft_dup_owner (void);

/* Whether the process that owns @path has ended. @owner starts with that process's name. A process
 * on another machine counts as ended once @path has not changed for @patience seconds. */
gboolean fl_draft_is_abandoned (const char *path, const char *owner, gint64 patience);

/* A template for g_mkstemp() or g_mkdtemp() in @folder. */
char *fl_draft_dup_template (const char *folder);

/* Each removes the abandoned drafts in @folder. fl_drafts_sweep_once() skips a folder that it has
 * already swept, since a folder can have many thousands of files. */
void fl_drafts_sweep (const char *folder);
void fl_drafts_sweep_once (const char *folder);

/* Gives @draft the mode and the group of the file at @path that it is to replace, if any. */
void fl_draft_inherit_mode (const char *draft, const char *path);
