/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-spectrum.h"

/* Collects other tools' coverage, in any order, and then turns it into a spectrum. An item is a
 * line or a function. A run is what one test executed. Each function that adds something returns
 * its index, or the index of an equal entry that was added before. */
typedef struct _FlCoverage FlCoverage;

typedef struct
{
  const char *class_name; /* may be NULL */
  const char *name;       /* "" for what a class has outside its methods */
  guint first_line;       /* 0 if the report does not say, and so for the last */
  guint last_line;
  guint column; /* tells apart functions of one name on one line */
} FlFunction;

/* The run of whatever happened outside the tests, such as loading the program. */
#define FL_RUN_LOADING 0
#define FL_RUN_NONE G_MAXUINT

FlCoverage *fl_coverage_new (void);
void fl_coverage_free (FlCoverage *self);

/* Files that are added from now on are named from the folder @root, as by
 * fl_source_path_skip_root(). */
void fl_coverage_set_root (FlCoverage *self, const char *root);

guint fl_coverage_add_file (FlCoverage *self, const char *path);
guint fl_coverage_add_line (FlCoverage *self, guint file, guint line);
guint fl_coverage_add_function (FlCoverage *self, guint file, const FlFunction *function);

/* Records which function a line is in. A line without this goes to the innermost function around
 * it. A function without a last line ends before the next function. */
void fl_coverage_set_owner (FlCoverage *self, guint line, guint function);

/* Records that a line has no branch. */
void fl_coverage_set_straight (FlCoverage *self, guint line);

/* @origin is the place that names the run, for messages. */
guint fl_coverage_add_run (FlCoverage *self, const char *name, const char *origin);

/* Records how often a run executed a line or called a function. If a function's calls are never
 * counted, not even as 0, it counts as executed when any of its lines is. */
void fl_coverage_count (FlCoverage *self, guint run, guint item, guint64 count);

gboolean fl_coverage_has_executed (FlCoverage *self, guint run, guint item);

/* Adds all that the run @other executed to @run. */
void fl_coverage_merge_run (FlCoverage *self, guint run, guint other);

/* A stage is a set-up or a tear-down. It counts for no test until it is known which tests it
 * belongs to. The second function returns the items (element-type guint) that a stage executed, or
 * NULL. */
void fl_coverage_add_to_stage (FlCoverage *self, const char *stage, guint item);
GArray *fl_coverage_get_stage (FlCoverage *self, const char *stage);

/* A reader's warning that its report may lack some of what each test executed, or NULL. */
void fl_coverage_set_doubt (FlCoverage *self, const char *doubt);
const char *fl_coverage_get_doubt (FlCoverage *self);

/* Moves all that a run executed to FL_RUN_LOADING. */
void fl_coverage_discard_run (FlCoverage *self, guint run);

guint fl_coverage_get_n_items (FlCoverage *self);
guint fl_coverage_get_n_runs (FlCoverage *self); /* with FL_RUN_LOADING */
const char *fl_coverage_get_run_name (FlCoverage *self, guint run);
const char *fl_coverage_get_run_origin (FlCoverage *self, guint run);
gboolean fl_coverage_run_is_empty (FlCoverage *self, guint run);

/* Whether the runs can be ordered so that each has all the items of the run before it and a higher
 * total count. That happens when counters are never reset. */
gboolean fl_coverage_is_cumulative (FlCoverage *self);

/* If some file seems to have been measured in several copies of the project, the root that would
 * make them one; else NULL. */
char *fl_coverage_find_copies (FlCoverage *self);

/* Whether the folders that @root matches are certainly copies of one project. They are if no test's
 * report has two of them, files of one name in them have the same lines, and most files are in more
 * than one. */
gboolean fl_coverage_confirm_copies (FlCoverage *self, const char *root);

/* A row of the spectrum. */
typedef struct
{
  FlTest test;
  guint run;            /* or FL_RUN_NONE */
  const char *fixtures; /* as in FlTestReport, or NULL */
} FlCoverageRow;

/* @rows is an array of FlCoverageRow. Files within the folder @root (nullable) are named from it.
 * The lines of a failure's Java stack trace count as executed. */
FlSpectrum *fl_coverage_finish (FlCoverage *self, GArray *rows, const char *root, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCoverage, fl_coverage_free)
