#pragma once

#include "figures/fl-figure.h"
#include "spectrum/fl-ranking.h"
#include "study/fl-comparison.h"

G_BEGIN_DECLS

/* The figures that can be asked for by name. */
typedef enum
{
  FL_FIGURE_TIMELINE,
  FL_FIGURE_HEATMAP,
  FL_FIGURE_COMPARE,
  FL_FIGURE_TIMELINES,
  FL_FIGURE_PATTERNS,
  FL_FIGURE_KNOWLEDGE,
  FL_FIGURE_CATEGORIES,
  FL_FIGURE_RANK_CHANGE,
  FL_FIGURE_TOP_K,
  FL_FIGURE_RANKS,
  FL_FIGURE_TREEMAP,
} FlFigureKind;

extern const char *const fl_figure_kind_names[];

/* Whether it shows one bug, and not many of a study. */
gboolean fl_figure_kind_is_of_bug (FlFigureKind kind);

typedef struct
{
  FlFigureKind kind;
  FlStudy *study;
  const FlBug *bug;
  FlFormula *formula;
  FlTieRule ties;
  FlVersion versions[2]; /* a heatmap or a treemap is of the first */
  const char *file;      /* a heatmap's place; NULL and 0 for the fault's */
  guint line;
  guint last_line; /* unless it is 0, a heatmap runs from @line to this */

  /* The rest are for figures of many bugs, and each may be left 0. */
  GPtrArray *bugs; /* FlBug; NULL for all */
  FlGroup group;
  FlRule rule;
  GPtrArray *formulas; /* NULL for the main ones; rank-change has @formula instead */
  FlCounting counting;
  FlRequirement requirement;
  guint compared; /* the bit 1 << version for each; 0 for all that were collected but the fixed */
  guint jobs;
  const FlProgress *progress;
} FlFigureRequest;

/* An error says what the study lacks for this figure. */
FlFigure *fl_catalog_make_figure (const FlFigureRequest *request, GError **error);

G_END_DECLS
