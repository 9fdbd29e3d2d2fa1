/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-json.h"
#include "coverage/fl-coverage.h"

/* Adds Istanbul's reports to an FlCoverage. A report is an object with a member for each file,
 * which has counts in "s" and "f", and their places in "statementMap" and "fnMap". */
typedef struct _FlIstanbul FlIstanbul;

/* Without @with_lines only functions are added. */
FlIstanbul *fl_istanbul_new (FlCoverage *coverage, gboolean with_lines);
void fl_istanbul_free (FlIstanbul *self);

/* A file without maps has those of the last report that had them, and one without counts adds only
 * its elements. What is wrong with @report is recorded in @json. */
void fl_istanbul_add (FlIstanbul *self, FlJsonReader *json, JsonObject *report, guint run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlIstanbul, fl_istanbul_free)
