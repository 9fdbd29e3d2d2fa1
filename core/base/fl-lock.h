/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A lock on one file, which works between processes and machines. It needs only rename(), so it
 * holds on NFS and through the document portal, where flock() does not.
 *
 * The lock is a folder, PATH.lock, with one file that is named for the owner. A waiting process
 * removes that file if the owner is dead or has been silent too long. The owner commits by renaming
 * the same file to PATH, so an owner that was wrongly taken for dead fails and overwrites
 * nothing. */
typedef struct _FlLock FlLock;

/* This succeeds for a read-only file too, so that work which changes nothing can be done on it. The
 * thread that acquires a lock must free it. */
FlLock *fl_lock_acquire (const char *path, GCancellable *cancellable, GError **error);

/* Fails if the file is read-only, as a commit would. */
gboolean fl_lock_check_writable (FlLock *self, GError **error);

/* Replaces the locked file and keeps its mode. This gives up the lock. */
gboolean fl_lock_commit (FlLock *self, GBytes *contents, GError **error);

/* Gives up the lock if it is still held. */
void fl_lock_free (FlLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLock, fl_lock_free)
