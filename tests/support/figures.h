#pragma once

#include "figures/fl-figure.h"
#include "study/fl-study.h"

G_BEGIN_DECLS

/* A figure as "export" makes it by default, or NULL if the study has nothing to draw. */
FlFigure *make_named_figure (FlStudy *study, const char *name, const char *bug);

G_END_DECLS
