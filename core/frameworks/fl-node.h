/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-settings.h"

/* Node.js with Istanbul's instrumenter. */
typedef struct
{
  char *program;
  char *istanbul; /* the folder of its package */
  GStrv tools;    /* the folders of packages that belong to no project */
} FlNode;

/* Follows the settings "node" and "tools", and runs nothing. An error names what is missing and the
 * package that has it. */
FlNode *fl_node_new (FlSettings *settings, GError **error);
void fl_node_free (FlNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlNode, fl_node_free)
