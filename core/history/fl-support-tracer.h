/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-support-edit.h"
#include "test-code/fl-support.h"

/* Finds what commits did to the things that one test depends on. It is fastest if each commit is
 * asked about before its parents. */
typedef struct _FlSupportTracer FlSupportTracer;

FlSupportTracer *fl_support_tracer_new (FlSourceFinder *finder);
void fl_support_tracer_free (FlSupportTracer *self);

/* Returns an FlSupportEdit for each part of the support of @now that differs from all of @earlier
 * (element-type FlTestVersion). Layout, comments, moves and renames make no difference. */
GPtrArray *fl_support_tracer_compare (FlSupportTracer *self,
                                      const FlTestVersion *now,
                                      GArray *earlier);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSupportTracer, fl_support_tracer_free)
