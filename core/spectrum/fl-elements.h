/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-counting.h"
#include "spectrum/fl-formula.h"
#include "spectrum/fl-repeats.h"
#include "spectrum/fl-spectrum.h"

/* How a test is counted. */
typedef enum
{
  FL_ROLE_PASSING,
  FL_ROLE_FAILING,
  FL_ROLE_NONE,
} FlRole;

/* The elements of a spectrum are the lines, methods, classes or files that are ranked. Each is made
 * of columns and has its counts, and they are ordered by file and line. A test executes an element
 * if it executes any of its columns, or for a method with an entry column, that column. Entry
 * columns belong to no line, unless the spectrum has nothing finer. An FlElements never changes. */
typedef struct _FlElements FlElements;

typedef struct
{
  const char *file;
  guint line;  /* its first; 0 for a file, or if the coverage has no lines */
  guint scope; /* of its first column */
  FlCounts counts;
} FlElement;

#define FL_NO_ELEMENT G_MAXUINT

/* Fails if the coverage does not say which method each column is in, and the level needs that. */
gboolean fl_elements_check_level (FlSpectrum *spectrum, FlLevel level, GError **error);

/* A NULL @counting gives lines, counted as by default. */
FlElements *fl_elements_new (FlSpectrum *spectrum, const FlCounting *counting);

/* The same spectrum, counted in the same way, at another level. */
FlElements *fl_elements_regroup (FlElements *self, FlLevel level);
FlElements *fl_elements_ref (FlElements *self);
void fl_elements_unref (FlElements *self);

FlSpectrum *fl_elements_get_spectrum (FlElements *self);
FlLevel fl_elements_get_level (FlElements *self);
const FlCounting *fl_elements_get_counting (FlElements *self);

/* The elements of the same spectrum at line level, which may be @self. */
FlElements *fl_elements_get_lines (FlElements *self);

/* The index of the element that a column is part of, or FL_NO_ELEMENT. */
guint fl_elements_get_owner (FlElements *self, guint column);

guint fl_elements_get_count (FlElements *self);
const FlElement *fl_elements_get (FlElements *self, guint index);

/* The set of the paths that are not ranked because they are test code. */
GHashTable *fl_elements_get_test_code (FlElements *self);

/* The tests that ran more than once, or NULL if there are none. */
const FlRepeats *fl_elements_get_repeats (FlElements *self);

/* Whether a row is a further run of a test that another row stands for. */
gboolean fl_elements_is_repeat (FlElements *self, guint test);

/* Repeated, skipped and dropped tests have FL_ROLE_NONE, and count neither as failing nor as
 * passing. */
FlRole fl_elements_get_role (FlElements *self, guint test);
guint fl_elements_get_n_failing (FlElements *self);
guint fl_elements_get_n_passing (FlElements *self);

/* "package.Class#method(types)" for a line or a method, else the class's or the file's name. */
char *fl_elements_dup_name (FlElements *self, guint index);

/* The columns that any run of a test executed. */
const guint8 *fl_elements_get_row (FlElements *self, guint test);

gboolean fl_elements_is_executed (FlElements *self, guint index, guint test);
guint fl_elements_count_executed (FlElements *self, guint test);

/* (element-type guint): the elements that hold a line. Above line level there can be several. If
 * the spectrum has only methods, or methods are ranked and the line was not measured, the result is
 * the innermost method around the line. */
GArray *fl_elements_find_line (FlElements *self, const char *file, guint line);

/* (element-type guint): the elements that hold the columns of a method. */
GArray *fl_elements_find_method (FlElements *self,
                                 const char *file,
                                 const char *class_name,
                                 const char *method);

/* The elements of @file are those from *@first up to, but not including, *@end. */
void fl_elements_find_file (FlElements *self, const char *file, guint *first, guint *end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlElements, fl_elements_unref)

/* The set of the paths of files that @counting admits, but that are not ranked because they are
 * test code. It is empty unless the spectrum is foreign and the convention is the standard one.
 *
 * Test code is ranked after all if a pattern to include is "*", or matches only test code. */
GHashTable *fl_find_test_code (FlSpectrum *spectrum, const FlCounting *counting);
