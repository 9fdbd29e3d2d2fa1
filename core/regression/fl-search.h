/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"

/* A subset of some changes is a string with a '1' for each change that is in it, and a '0' for each
 * that is not. */

static inline gboolean
fl_subset_has (const char *subset, guint change)
{
  return subset[change] == '1';
}

char *fl_subset_new (guint n_changes, gboolean is_full);
char *fl_subset_complement (const char *subset);
guint fl_subset_get_size (const char *subset);

/* Returns every subset of @size changes. Those with the earlier changes come first. */
GPtrArray *fl_subsets_list (guint n_changes, guint size);

/* Returns the length that this list would have. */
double fl_subsets_count (guint n_changes, guint size);

/* Enough for every subset of ten changes. */
#define FL_SEARCH_DEFAULT_BUDGET 1024

typedef enum
{
  FL_SUBSET_PASS,
  FL_SUBSET_FAIL,
  FL_SUBSET_NEITHER,  /* it does not build, or the test cannot tell */
  FL_SUBSET_DOUBTFUL, /* another run could give another verdict */
} FlSubsetVerdict;

/* Tests one subset. It is called at most once for each. @worker is as for fl_parallel_for(). */
typedef gboolean (*FlJudgeFunc) (const char *subset,
                                 guint worker,
                                 FlSubsetVerdict *verdict,
                                 gpointer data,
                                 GError **error);

/* A search for the smallest subsets of some changes that fail, and the largest that pass. It
 * assumes only that the empty subset passes and that the full one fails. */
typedef struct
{
  guint n_changes;
  guint budget; /* the most subsets to try exhaustively, those two included */
  guint n_workers;

  FlJudgeFunc judge;
  gpointer data;
  const FlProgress *progress;
} FlSearch;

typedef struct
{
  GPtrArray *failing;      /* each F */
  GPtrArray *complements;  /* each Q: what a largest passing subset lacks */
  gboolean is_over_budget; /* so F or Q is only the one answer that delta debugging gave */
  guint n_tried;
  guint n_doubtful;
} FlFindings;

gboolean fl_search_run (const FlSearch *search, FlFindings *findings, GError **error);

gboolean fl_findings_are_exact (const FlFindings *self);
void fl_findings_clear (FlFindings *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlFindings, fl_findings_clear)
