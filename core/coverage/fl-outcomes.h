/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"
#include "base/fl-progress.h"
#include "spectrum/fl-spectrum.h"

/* What a test runner says of one test. */
typedef struct
{
  FlTest test;
  const char *owner; /* its class or its suite; may be "" */
  const char *own;   /* its method or its own title */
  FlEntry *origin;
  const char *fixtures; /* the contexts of the shared fixtures that it uses, one on each line */
  gboolean is_stand_in; /* it reports the failure of a whole file, class or package */
  guint *n_todos; /* for a possible todo of Jest's, the number of todos in its suite; else NULL */
} FlTestReport;

/* The reports of a test run, in their order. A name can come more than once. */
typedef struct
{
  GArray *reports;
  GStringChunk *strings;
  GPtrArray *counters; /* what the reports' n_todos point to */
} FlOutcomes;

FlOutcomes *fl_outcomes_new (void);
void fl_outcomes_free (FlOutcomes *self);

/* Copies the strings. */
void fl_outcomes_add (FlOutcomes *self, const FlTestReport *report);

static inline FlTestReport *
fl_outcomes_get (FlOutcomes *self, guint index)
{
  return &g_array_index (self->reports, FlTestReport, index);
}

/* Merges @other into @test. The result has failed if either has, and is skipped if both are. */
void fl_test_absorb (FlTest *test, const FlTest *other);

/* Merges the reports that have the same name. Fails if they seem to come from different runs. */
gboolean fl_outcomes_merge_namesakes (FlOutcomes *self, const FlProgress *progress, GError **error);

/* Mocha reports the failure of a hook under a title that ends as in: "after each" hook for "adds".
 * Returns @title with the test's own title in place of that end. Returns "" if the hook is for no
 * single test, and NULL if @title is not a hook's. */
char *fl_hook_dup_subject (const char *title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlOutcomes, fl_outcomes_free)
