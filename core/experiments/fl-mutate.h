/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "experiments/fl-mutation-runner.h"
#include "study/fl-study.h"

typedef struct
{
  FlMutationOptions options;
  const char *const *suites;     /* as fl_suite_folders_parse() takes them */
  const char *const *class_path; /* may be NULL */
  FlSettings *settings;          /* these override a bug's */
  gboolean force;                /* also run a bug whose stored mutation run is current */
} FlMutationRequest;

/* Mutates a copy of the folder @source, which needs neither git nor a study. Without a @name, the
 * run is named after the project and the classes that were asked for. */
FlMutationRun *fl_mutate_tree (const FlMutationRequest *request,
                               const char *source,
                               const char *name,
                               GError **error);

/* Mutates the fixed version of each of @bugs, stores the result and appends it to @mutation_runs
 * (element-type FlMutationRun). Unless classes are asked for, it mutates the files that the fix
 * changes. It goes on past a bug that fails, and then fails itself. */
gboolean fl_mutate_bugs (const FlMutationRequest *request,
                         FlStudy *study,
                         GPtrArray *bugs,
                         GPtrArray *mutation_runs,
                         GError **error);
