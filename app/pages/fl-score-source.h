/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fl-loaded-study.h"
#include "mutation/fl-mutation-run.h"

/* The source of a mutation run's subject, tinted by rScore, above the mutants of the current line.
 */
#define FL_TYPE_SCORE_SOURCE (fl_score_source_get_type ())
G_DECLARE_FINAL_TYPE (FlScoreSource, fl_score_source, FL, SCORE_SOURCE, GtkBox)

void fl_score_source_show (FlScoreSource *self, FlLoadedStudy *loaded, FlMutationRun *mutation_run);

/* Exports the lines around the cursor. Returns FALSE if there is no source. */
gboolean fl_score_source_export (FlScoreSource *self);
