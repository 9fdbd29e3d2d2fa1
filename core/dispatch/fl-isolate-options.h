/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-invocation.h"
#include "experiments/fl-isolate.h"

/* The options that “isolate” and “regressions” share. */
typedef struct
{
  FlIsolateOptions search;
  gboolean force;
} FlSharedIsolateOptions;

extern const FlOption fl_isolate_options[];

/* Returns those options, completed from the common ones. Their plan's origin is --repo, or NULL. It
 * fails if the study could not store a result, which is better known before a search than after. */
const FlIsolateOptions *fl_invocation_prepare_isolation (FlInvocation *self, GError **error);

/* Makes a table of @isolations the result, and warns of each one that is not exact.
 * (element-type FlIsolation) */
gboolean fl_invocation_return_isolations (FlInvocation *self,
                                          GPtrArray *isolations,
                                          FlTable *(*tabulate) (GPtrArray *isolations),
                                          GError **error);
