/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Searches a repository's commits. It emits "chosen" when the chosen commit changes. */
#define FL_TYPE_COMMIT_PICKER (fl_commit_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlCommitPicker, fl_commit_picker, FL, COMMIT_PICKER, AdwPreferencesGroup)

/* These two start a search. A commit that is named by its id is chosen at once. */
void fl_commit_picker_set_repository (FlCommitPicker *self, const char *path);
void fl_commit_picker_search (FlCommitPicker *self, const char *text);

/* Offers only the ancestors of @id, unless another commit is named by its id. NULL offers all. */
void fl_commit_picker_set_before (FlCommitPicker *self, const char *id);

/* Puts @id first in the list while the search is empty, and chooses it if no commit is chosen. */
void fl_commit_picker_set_first (FlCommitPicker *self, const char *id);

/* Returns the id of the chosen commit, or NULL. */
const char *fl_commit_picker_get_id (FlCommitPicker *self);

/* Returns the search row, below which a complaint is shown. */
GtkWidget *fl_commit_picker_get_row (FlCommitPicker *self);
