#pragma once

#include "base/fl-progress.h"

G_BEGIN_DECLS

/* Enough for every subset of ten changes. */
#define FL_SEARCH_DEFAULT_BUDGET 1024

typedef enum
{
  FL_RULING_PASS,
  FL_RULING_FAIL,
  FL_RULING_NEITHER,  /* it does not build, or the test cannot tell */
  FL_RULING_DOUBTFUL, /* another try could say something else */
} FlRuling;

/* The search for the smallest subsets of some changes that fail, and the largest that pass. It
 * takes for granted that the empty subset passes and the full one fails, and nothing else. */
typedef struct
{
  guint n_changes;
  guint budget; /* of subsets to try by size, those two included */
  guint n_workers;

  /* Is asked of each subset at most once. @worker is as for fl_parallel_for(). */
  gboolean (
      *judge) (const char *subset, guint worker, FlRuling *ruling, gpointer data, GError **error);
  gpointer data;
  const FlProgress *progress;
} FlSearch;

typedef struct
{
  GPtrArray *failing;      /* each F */
  GPtrArray *complements;  /* each Q: what a largest passing subset lacks */
  gboolean is_over_budget; /* so one of the two is a single answer of delta debugging */
  guint n_tried;
  guint n_doubtful;
} FlFindings;

gboolean fl_search_run (const FlSearch *search, FlFindings *findings, GError **error);

gboolean fl_findings_are_exact (const FlFindings *self);
void fl_findings_clear (FlFindings *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlFindings, fl_findings_clear)

G_END_DECLS
