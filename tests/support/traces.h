/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/fl-history.h"
#include "programs.h"

/* All of these look at HEAD of the folder "repo". */

/* @folder can be a clone of that. */
FlHistory *trace_in (const char *folder, const char *test);

/* Each event as KIND:SUMMARY. */
const char *events (const char *test);
const char *remark (const char *test);

/* The tests that it touches, one to a line. */
const char *proposals (void);

/* The verdict for a report of 2020-02-01; for "indirect", the commit and what it changed. */
const char *judge (const char *test);

/* Starts a history of its own with pairs of a path and a text. In the fix, each "«old|new»" within
 * a text goes from the one to the other. */
const char *judge_fix (const char *test, const char *const *files);
