/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "git/fl-repository.h"
#include "study/fl-study.h"

/* The lines that a user says are the faults of one version, which is vD4J or vBuggy. */
typedef struct
{
  FlVersion version;
  GStrv faults;     /* each FILE:LINE, with commas between the lines that are its candidates */
  const char *list; /* a file as fl_fault_list_load() reads it; either of the two may be NULL */
} FlFaultChoice;

/* Checks that each line holds code in that version of @bug, and fills in @chosen with the paths
 * that the version's tree has. */
gboolean fl_fault_choice_resolve (const FlFaultChoice *self,
                                  FlStudy *study,
                                  const FlBug *bug,
                                  FlRepository *repository,
                                  FlChosenFaults *chosen,
                                  const FlProgress *progress,
                                  GError **error);

/* One line of a version that has a spectrum. vBlind stands for vD4J, whose source it has. */
typedef struct
{
  const char *bug;
  FlVersion version;
  const char *file;
  guint line;
  gboolean faulty;
} FlLineMark;

/* Adds the line to the version's present faults or removes it, and stores the result as the user's
 * choice in the study at @path. */
gboolean fl_line_mark_store (const FlLineMark *self,
                             const char *path,
                             const FlProgress *progress,
                             GCancellable *cancellable,
                             GError **error);
