/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "git/fl-repository.h"
#include "history/fl-history.h"

/* Traces tests back through one repository. It remembers what it has read, so each further test
 * costs less, and it belongs to the repository's thread. */
typedef struct _FlMiner FlMiner;

/* @repository must outlive it. */
FlMiner *fl_miner_new (FlRepository *repository);
void fl_miner_free (FlMiner *self);

/* Fails with FL_ERROR_NOT_FOUND unless the commit @id has @test. */
gboolean fl_miner_check_test (FlMiner *self, const char *id, const char *test, GError **error);

/* The names of the tests that the commit @id creates or changes beyond layout and comments, or that
 * it switches on. */
GStrv fl_miner_list_touched_tests (FlMiner *self, const char *id, GError **error);

typedef struct
{
  const char *fix;
  const char *vbuggy; /* NULL if there is none */
  FlTime reported;    /* from when on a test's support is traced too; FL_TIME_NONE for never */
} FlTraceRange;

/* The history of @test in the fix and all its ancestors. A test that is not there is no error: its
 * history has no events, and a remark. */
FlHistory *fl_miner_trace (FlMiner *self,
                           const FlTraceRange *range,
                           const char *test,
                           GCancellable *cancellable,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMiner, fl_miner_free)
