/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* @worker is below the number of workers, and no two calls with the same one overlap, so it can
 * index what belongs to one thread. */
typedef void (*FlParallelFunc) (guint item, guint worker, gpointer data);

/* The number of workers for @n_items when @jobs were asked for; 0 asks for one a processor. */
guint fl_parallel_count_workers (guint n_items, guint jobs);

/* Calls @func for each item, starting them in order, and returns when all are done. */
void fl_parallel_for (guint n_items, guint n_workers, FlParallelFunc func, gpointer data);

/* As fl_parallel_for(), but no further item is started once one has failed. @error is that of the
 * first failure. */
typedef gboolean (*FlParallelTryFunc) (guint item, guint worker, gpointer data, GError **error);
gboolean fl_parallel_try (guint n_items,
                          guint n_workers,
                          FlParallelTryFunc func,
                          gpointer data,
                          GError **error);
