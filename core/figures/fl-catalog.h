#pragma once

#include "figures/fl-figure.h"
#include "spectrum/fl-ranking.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

G_BEGIN_DECLS

/* The figures that can be asked for by name. */
typedef enum
{
  FL_FIGURE_TIMELINE,
  FL_FIGURE_HEATMAP,
  FL_FIGURE_COMPARE,
} FlFigureKind;

extern const char *const fl_figure_kind_names[];

typedef struct
{
  FlFigureKind kind;
  FlStudy *study;
  const FlBug *bug;
  FlFormula *formula;
  FlTieRule ties;
  FlVersion versions[2]; /* a heatmap is of the first */
  const char *file;      /* a heatmap's place; NULL and 0 for the fault's */
  guint line;
} FlFigureRequest;

/* An error says what the study lacks for this figure. */
FlFigure *fl_catalog_make_figure (const FlFigureRequest *request, GError **error);

G_END_DECLS
