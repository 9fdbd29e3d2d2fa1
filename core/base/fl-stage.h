/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A staging folder: a hidden folder inside the target, which gathers files until all are ready to
 * be moved into the target. */
typedef struct _FlStage FlStage;

/* Makes the target @folder if need be, and removes the drafts that killed processes left in it. */
FlStage *fl_stage_new (const char *folder, GError **error);

/* The same, but fails if @folder has anything in it. */
FlStage *fl_stage_new_in_empty (const char *folder, GError **error);

/* Removes what was not moved, and the folders that were made for it if they are empty. */
void fl_stage_free (FlStage *self);

const char *fl_stage_get_path (FlStage *self);

/* Moves the file or folder at the relative @path to the same place in the real folder. */
gboolean fl_stage_move (FlStage *self, const char *path, GError **error);

/* Makes @error name the real folder where it names the stage. Returns FALSE. */
gboolean fl_stage_reword_error (FlStage *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlStage, fl_stage_free)
