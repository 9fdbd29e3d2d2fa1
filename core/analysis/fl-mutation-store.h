/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "analysis/fl-listing.h"
#include "mutation/fl-mutation-run.h"
#include "study/fl-study.h"

/* The mutation runs that a study holds, with a file for each subject. Each array of them is
 * (element-type FlMutationRun). */

/* Stores a run that has just ended, with its source, and replaces any run of that name. The study
 * at @path is created if need be. */
gboolean fl_mutation_runs_save (const char *path,
                                FlMutationRun *mutation_run,
                                GCancellable *cancellable,
                                GError **error);

/* Returns the runs that fl_experiment_is_selected() accepts, in order of name. It goes on past a
 * file that cannot be read, and so returns the others when it sets @error. */
GPtrArray *fl_mutation_runs_load (FlStudy *study, const FlSelection *selection, GError **error);

/* Removes the runs that are not among @names, unless that is NULL. Fails if there is no run at all,
 * or if a name matches none. */
gboolean fl_mutation_runs_narrow (GPtrArray *mutation_runs,
                                  const char *const *names,
                                  GError **error);

/* Returns one source file of the run. A line's score is the mean rScore of its mutants under
 * @suite, and the line is faulty if one of them survives. Its rank is the number of its mutants if
 * @counts is set, and otherwise the score again. */
FlListing *fl_mutation_run_make_listing (const FlMutationRun *mutation_run,
                                         FlStudy *study,
                                         guint file,
                                         guint suite,
                                         gboolean counts,
                                         GError **error);

/* Returns the first line with the lowest score in such a listing, or 1. */
guint fl_mutation_run_find_hardest_line (const FlListing *listing);
