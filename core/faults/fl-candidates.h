/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "faults/fl-follower.h"

/* Turns the statements of faults into the lines by which the faults are ranked. */
typedef struct _FlCandidates FlCandidates;

/* @spectrum (nullable) says which lines are executable. Without it, the source says so. If the
 * spectrum has only functions, a statement stands for the function that holds it. */
FlCandidates *fl_candidates_new (FlSpectrum *spectrum);
void fl_candidates_free (FlCandidates *self);

/* Appends the lines of a fault to @lines, all with @number. A fault that has no executable line,
 * such as a missing method, is noted at line 0 of its file. */
void fl_candidates_add (FlCandidates *self,
                        const FlFollowedFault *fault,
                        FlFaultKind kind,
                        guint number,
                        FlFaults *lines);

/* Appends the lines of @code that its source suggests are executable, in no order and perhaps
 * twice. Without a spectrum, faults are on these lines. */
void fl_candidates_list_executable (const FlCode *code, FlFaults *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCandidates, fl_candidates_free)
