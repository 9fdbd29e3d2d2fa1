/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-elements.h"

/* (element-type guint): the tests whose names contain @text in any letter case. Failed triggering
 * tests come first, then other failed tests, and then the rest unless @only_failing is set. */
GArray *fl_elements_search_tests (FlElements *elements,
                                  const char *text,
                                  gboolean only_failing,
                                  const char *const *triggering_tests);

/* The lines of one file that a test executed. */
typedef struct
{
  const char *file;
  guint n_executed;
  guint n_lines;
  guint first_line;
} FlFileCoverage;

/* (element-type FlFileCoverage): the files in which @test executed any of @lines, in descending
 * order of executed lines. */
GArray *fl_elements_list_covered_files (FlElements *lines, guint test);

/* A place in a measured file that a stack trace names. */
typedef struct
{
  gsize start; /* in bytes of the trace */
  gsize end;
  const char *file;
  guint line;
} FlFrame;

/* (element-type FlFrame): the places that @trace names, from the innermost on. */
GArray *fl_spectrum_find_frames (FlSpectrum *spectrum, const char *trace);
