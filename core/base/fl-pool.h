/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Keeps one copy of each string, so that equal strings from one pool have equal pointers. Unlike
 * GStringChunk it takes part of a larger text without copying it first. */
typedef struct _FlPool FlPool;

FlPool *fl_pool_new (void);
void fl_pool_free (FlPool *self);

const char *fl_pool_add (FlPool *self, const char *text);
const char *fl_pool_add_part (FlPool *self, const char *start, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlPool, fl_pool_free)
