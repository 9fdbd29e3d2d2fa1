/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-journal.h"
#include "base/fl-progress.h"
#include "study/fl-study.h"

/* What one edit did to a study, so that it can be taken back. */
typedef struct _FlUndo FlUndo;

/* Takes over the study as it was read @before the edit and @after it, which nothing else may use,
 * and the @journal of the other files that the edit wrote. Both studies are NULL for an edit of
 * such files alone. Returns NULL if nothing has changed. */
FlUndo *fl_undo_new (FlStudy *before, FlStudy *after, FlJournal *journal);
void fl_undo_free (FlUndo *self);

/* Puts back the bugs, the projects' settings and the files that the edit changed, and keeps later
 * changes to all others. If one of those that it changed has changed again, it fails and changes
 * nothing. */
gboolean fl_undo_apply (FlUndo *self,
                        const FlProgress *progress,
                        GCancellable *cancellable,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlUndo, fl_undo_free)
