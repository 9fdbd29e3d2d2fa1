/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "spectrum/fl-measurement.h"

/* Whether a bug was there, for its triggering tests to find, on the day of its report. */
typedef enum
{
  FL_PRESENCE_UNKNOWN,
  FL_PRESENCE_PRESENT,
  FL_PRESENCE_TESTS_PASS,       /* on vBuggy's source */
  FL_PRESENCE_FAULT_CAME_LATER, /* all of it, or a part */
  FL_PRESENCE_CODE_CHANGED, /* the code around the fault did, so only running the tests can tell */
} FlPresence;

extern const char *const fl_presence_names[];

/* The source of one version of a bug, and the faults in it. */
typedef struct
{
  FlSnapshot *tree;
  FlFaults *faults;
} FlFaultySource;

/* Compares vBuggy's source with that of vD4J, on which the triggering tests are known to fail. */
FlPresence fl_presence_judge_source (const FlFaultySource *vbuggy, const FlFaultySource *vd4j);

/* Judges by what the triggering @tests, which are the same in vBuggy as in the fix, did when vBuggy
 * was measured. */
FlPresence fl_presence_judge_run (FlMeasurement *vbuggy, const char *const *tests);
