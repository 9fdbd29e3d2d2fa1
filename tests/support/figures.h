/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "exhibits/fl-exhibit.h"

/* A figure as "export" makes it by default, or NULL if the study has nothing to draw. */
FlFigure *make_named_figure (FlStudy *study, const char *name, const char *bug);

/* Whether the figure needs the results of an experiment. */
gboolean is_experiment_figure (const FlExhibitKind *kind);
