/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Remembers what files held before they were written, so that the writes can be undone. */
typedef struct _FlJournal FlJournal;

FlJournal *fl_journal_new (void);
void fl_journal_free (FlJournal *self);

/* Gives @path these @contents, as fl_file_write_with_parents() does, or removes it if they are
 * NULL. If @self is NULL, nothing is remembered. */
gboolean fl_journal_write (FlJournal *self, const char *path, GBytes *contents, GError **error);

/* Whether no write has changed a file. */
gboolean fl_journal_is_empty (FlJournal *self);

/* Returns the path of a file that has changed since it was written, or NULL. */
const char *fl_journal_find_conflict (FlJournal *self);

/* Gives each file its earlier contents. A new file is removed, with the folders that it leaves
 * empty. */
gboolean fl_journal_put_back (FlJournal *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJournal, fl_journal_free)
