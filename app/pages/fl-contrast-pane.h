/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "analysis/fl-assessment.h"
#include "charts/fl-figure.h"
#include "dispatch/fl-command-line.h"

/* Shows the tests that tell two lines apart. One line is the one that the user has selected. The
 * other is the fault, or a line that the user has kept. */
#define FL_TYPE_CONTRAST_PANE (fl_contrast_pane_get_type ())
G_DECLARE_FINAL_TYPE (FlContrastPane, fl_contrast_pane, FL, CONTRAST_PANE, AdwBin)

/* @line is an element of the ranking of @assessment, or FL_NO_ELEMENT. A kept line is forgotten
 * when the spectrum changes. */
void fl_contrast_pane_show (FlContrastPane *self, FlAssessment *assessment, guint line);

/* Gives the two lines to @command, an "export", and returns the figure. Returns NULL if there is
 * nothing to contrast. */
FlFigure *fl_contrast_pane_export (FlContrastPane *self, FlCommandLine *command);
