/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-invocation.h"

/* For commands whose first argument is a spectrum, or a study with --bug and --version. */

/* Reads the spectrum. If it is a study's, the invocation's study is then open. With --test, the
 * failures of the other tests are marked as unrelated. */
FlMeasurement *fl_invocation_read_spectrum (FlInvocation *self, GError **error);

/* The same, with the faults in the file @faults or else the spectrum's own. It refuses a bug that
 * is not reproduced, since that must give no metrics. */
FlMeasurement *fl_invocation_read_with_faults (FlInvocation *self,
                                               const char *faults,
                                               GError **error);

/* Returns what a technique is given for that spectrum. */
FlBugVersion fl_invocation_get_subject (const FlInvocation *self, FlMeasurement *measurement);

/* Makes the @top rows (0 for all) of @measurement's ranking the result, and warns of what makes the
 * ranking doubtful. */
gboolean fl_invocation_return_ranking (FlInvocation *self,
                                       FlMeasurement *measurement,
                                       guint top,
                                       GError **error);
