/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mutation/fl-mutation-run.h"

/* The JSON file of a mutation run, which docs/internals/study-format.md describes. A run is named
 * after its file. */

GBytes *fl_mutation_run_encode (const FlMutationRun *self);
FlMutationRun *fl_mutation_run_load (const char *path, GError **error);
