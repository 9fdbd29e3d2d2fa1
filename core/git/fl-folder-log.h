/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-git.h"

/* Remembers the entries of each version of one folder, so that no tree is read twice. It stores
 * only how each version differs from the one added before it, which in a walk through history is
 * little. */
typedef struct _FlFolderLog FlFolderLog;

/* The versions of one entry of the folder. It belongs to the folder's log. */
typedef struct _FlEntryLog FlEntryLog;

/* Returns what is to be remembered of @entry. */
typedef gpointer (*FlEntryValueFunc) (const git_tree_entry *entry, gpointer data);

FlFolderLog *fl_folder_log_new (FlEntryValueFunc func, gpointer data);
void fl_folder_log_free (FlFolderLog *self);

/* Takes ownership of @tree, and returns its version number, counted from 1. */
guint fl_folder_log_add (FlFolderLog *self, git_tree *tree);

FlEntryLog *fl_folder_log_get_entry (FlFolderLog *self, const char *name);

/* Returns the entry's value in @version, or NULL if that version lacks the entry or is 0. */
gpointer fl_entry_log_recall (const FlEntryLog *self, guint version);
