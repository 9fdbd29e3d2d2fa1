/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  FL_LEVEL_LINE,
  FL_LEVEL_METHOD,
  FL_LEVEL_CLASS,
  FL_LEVEL_FILE,
} FlLevel;

/* Whose way of counting to follow. GZoltar merges no columns, counts each run of a test, takes x/0
 * for 0, and defines two formulas differently. BugsJS adds the coverage of loading to each test
 * that ran, and counts pending, timed-out and unrelated tests as passing. Both rank test code,
 * which the standard convention does not. */
typedef enum
{
  FL_CONVENTION_STANDARD,
  FL_CONVENTION_GZOLTAR,
  FL_CONVENTION_BUGSJS,
} FlConvention;

/* What becomes of a failing test that is known to be unrelated to the bug. */
typedef enum
{
  FL_UNRELATED_DROP,
  FL_UNRELATED_KEEP,
} FlUnrelated;

/* How a method, a class or a file gets its score. */
typedef enum
{
  FL_AGGREGATE_COVERAGE,  /* the tests that executed any of it */
  FL_AGGREGATE_BEST_LINE, /* the highest score of its lines */
} FlAggregate;

extern const char *const fl_level_names[];
extern const char *const fl_convention_names[];
extern const char *const fl_unrelated_names[];
extern const char *const fl_aggregate_names[];

/* The options that turn a spectrum into elements and their counts. All zeros is the default. */
typedef struct
{
  FlLevel level;
  FlConvention convention;
  FlUnrelated unrelated;
  FlAggregate aggregate;
  GBytes *omitted; /* the guint indexes, in order, of tests of one spectrum to leave out; or NULL */
  const char *include; /* these two are from fl_file_patterns_intern(), or NULL */
  const char *exclude;

  /* The user chose @unrelated, so it overrides the convention's default. */
  gboolean is_unrelated_given;
} FlCounting;

/* Orders two guint, for sorting and searching. */
int fl_compare_indexes (gconstpointer a, gconstpointer b);

gboolean fl_counting_equal (const FlCounting *a, const FlCounting *b);

/* Whether unrelated failures count for nothing. By default, BugsJS's convention lets them pass. */
gboolean fl_counting_drops_unrelated (const FlCounting *self);

/* Whether the patterns to include and exclude let the file at @path be ranked. */
gboolean fl_counting_admits (const FlCounting *self, const char *path);

gboolean fl_counting_omits (const FlCounting *self, guint test);
guint fl_counting_get_n_omitted (const FlCounting *self);

/* A new list for the member "omitted", with @test added or taken out; NULL if it is empty. */
GBytes *fl_omitted_toggle (GBytes *omitted, guint test);

/* Returns a sentence, led by a space, for each option that is not the default; "" if there is none.
 */
char *fl_counting_describe (const FlCounting *self, gboolean has_formula);
