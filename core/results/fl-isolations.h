/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "regression/fl-isolation.h"
#include "study/fl-study.h"

/* The regressions that a study holds: a file for each. */

/* Stores @isolation in the study at @path, which is created if need be. It replaces any of that
 * name. */
gboolean fl_isolations_save (const char *path,
                             const FlIsolation *isolation,
                             GCancellable *cancellable,
                             GError **error);

/* (element-type FlIsolation): the study's regressions in order of name, filtered as by
 * fl_experiment_is_selected(). If a file cannot be read, this sets @error and still returns the
 * others. */
GPtrArray *fl_isolations_load (FlStudy *study, const FlSelection *selection, GError **error);

/* The regression called @name, or else the only one whose name starts with it. If @name is NULL,
 * there must be only one. */
FlIsolation *fl_isolations_find (GPtrArray *isolations, const char *name, GError **error);
