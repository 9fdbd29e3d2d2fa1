/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A scratch folder in the user's cache. One that a killed process left behind is removed when the
 * next is made on that machine, or on any other once it has long been unused. */
typedef struct _FlWorkspace FlWorkspace;

FlWorkspace *fl_workspace_new (GError **error);

/* Removes the folder. */
void fl_workspace_free (FlWorkspace *self);

/* Returns the absolute path of @name, and of @inner (nullable) within that, in the workspace. The
 * string belongs to the workspace. */
const char *fl_workspace_get_path (FlWorkspace *self, const char *name, const char *inner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlWorkspace, fl_workspace_free)
