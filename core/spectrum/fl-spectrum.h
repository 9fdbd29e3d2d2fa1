/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-matrix.h"

/* A spectrum records which parts of a program each test executed, and whether the test passed. A
 * reader fills it in. After that it is only read, so any thread may use it. It owns all its
 * strings. */
typedef struct _FlSpectrum FlSpectrum;

/* These values, and those of FlRelation, are stored in packed spectra. */
typedef enum
{
  FL_OUTCOME_PASS,
  FL_OUTCOME_FAIL,
  FL_OUTCOME_TIMEOUT,
  FL_OUTCOME_CRASH,
  FL_OUTCOME_SKIP,
} FlOutcome;

extern const char *const fl_outcome_names[];

/* Whether a failure has to do with the bug. It is unrelated if the test fails on the fix too, or
 * passes on vD4J's source. */
typedef enum
{
  FL_RELATION_UNKNOWN,
  FL_RELATION_RELATED,
  FL_RELATION_UNRELATED,
} FlRelation;

/* A row of the matrix. */
typedef struct
{
  const char *name;
  const char *trace; /* why it failed; "" if there is nothing to say */
  gint64 nanoseconds;
  FlOutcome outcome;
  FlRelation relation;
  gboolean flaky;            /* it had another outcome in a later run */
  gboolean failed_by_probes; /* it passes without the probes, and @trace is its failure with them */
  gboolean is_expected;      /* a triggering test of vD4J, which counts even if flaky; not stored */
  gboolean is_left_out;      /* a failure that no ranking counts; this is not stored */
} FlTest;

typedef struct
{
  const char *name; /* as the coverage gave it, or as it was derived from a class */
  const char *path; /* in the project, once the source is found; until then, the name */
  const char *hash; /* of the source in a study, or NULL */
  guint misfit;     /* a measured line that does not fit the source at @path, or 0 */
} FlFile;

/* The class and method that columns belong to. A name that the coverage lacks is "". */
typedef struct
{
  guint file;
  const char *class_name;
  const char *method;
  guint first_line; /* of the method; each is 0 if the coverage does not say */
  guint last_line;
} FlScope;

/* A column of the matrix. A column with line 0 stands for its whole scope. If that scope has a
 * first line, the column is the entry of the method, and records that the method was called. */
typedef struct
{
  guint32 scope;
  guint32 line;
} FlProbe;

/* A tally counts the failing and the passing tests that executed one line, which may have several
 * columns. A large packed spectrum stores a tally for each column, so that it can be ranked without
 * unpacking the matrix. */
typedef struct
{
  guint32 leader; /* the first column of the line, or FL_TALLY_NONE if it is in no line */
  guint32 n_failing;
  guint32 n_passing;
} FlTally;

#define FL_TALLY_NONE G_MAXUINT32

#define FL_ALL_ROWS G_MAXUINT

/* Fills in at least that @row of a matrix, or with FL_ALL_ROWS all of it. Several threads may call
 * it at once, and for the same row again. */
typedef void (*FlFillFunc) (guint row, gpointer data);

FlSpectrum *fl_spectrum_new (void);
FlSpectrum *fl_spectrum_ref (FlSpectrum *self);
void fl_spectrum_unref (FlSpectrum *self);

/* Each returns the index of the new entry, or of an equal entry that was added before. */
guint fl_spectrum_add_file (FlSpectrum *self, const char *name);
guint fl_spectrum_add_scope (FlSpectrum *self,
                             guint file,
                             const char *class_name,
                             const char *method);

void fl_spectrum_add_probe (FlSpectrum *self, guint scope, guint line);
void fl_spectrum_add_test (FlSpectrum *self, const FlTest *test);

/* The matrix must have a row for each test and a column for each probe. */
void fl_spectrum_take_matrix (FlSpectrum *self, FlMatrix *matrix);

/* Lets @fill fill the matrix as it is asked for. The @tallies give the counts without it. They have
 * one FlTally for each column. */
void fl_spectrum_defer_matrix (FlSpectrum *self,
                               GBytes *tallies,
                               FlFillFunc fill,
                               gpointer data,
                               GDestroyNotify free_data);

/* Returns the row of @test. Unlike fl_spectrum_get_matrix(), it unpacks little else. */
const guint8 *fl_spectrum_get_row (FlSpectrum *self, guint test);

/* NULL unless the matrix was deferred. */
const FlTally *fl_spectrum_get_tallies (FlSpectrum *self);

void fl_spectrum_set_extent (FlSpectrum *self, guint scope, guint first_line, guint last_line);

/* Records that a column was executed while the program was loaded, before any test. */
void fl_spectrum_set_loaded (FlSpectrum *self, guint column);
gboolean fl_spectrum_is_loaded (FlSpectrum *self, guint column);

/* A spectrum is foreign if another tool chose which files to measure, so that test code may be
 * among them. */
void fl_spectrum_set_foreign (FlSpectrum *self);
gboolean fl_spectrum_is_foreign (FlSpectrum *self);

/* Gives a test whose relation and flags may be set, until the spectrum is shared. */
FlTest *fl_spectrum_edit_test (FlSpectrum *self, guint index);
guint fl_spectrum_count_left_out (FlSpectrum *self);

/* Whether any test has failed, even one whose failure does not count. */
gboolean fl_spectrum_has_failures (FlSpectrum *self);

/* Makes a test pass because its failure did not recur in a run without probes. It is marked as
 * failed by the probes if @by_probes is set, and otherwise as flaky. A set-up is not a test, and
 * becomes skipped. */
void fl_spectrum_dismiss_failure (FlSpectrum *self, guint test, gboolean by_probes);

/* Records where the source of a file is. A NULL @path means that the source is not known. */
void fl_spectrum_set_source (FlSpectrum *self,
                             guint file,
                             const char *path,
                             const char *hash,
                             guint misfit);

/* Removes this machine's paths from a spectrum that is to be published. A file whose name is
 * outside the project is renamed to its path, and fl_hide_paths() is applied to the names and
 * traces of tests. */
void fl_spectrum_hide_paths (FlSpectrum *self);

guint fl_spectrum_get_n_files (FlSpectrum *self);
guint fl_spectrum_get_n_scopes (FlSpectrum *self);
guint fl_spectrum_get_n_probes (FlSpectrum *self);
guint fl_spectrum_get_n_tests (FlSpectrum *self);
const FlFile *fl_spectrum_get_file (FlSpectrum *self, guint index);
const FlScope *fl_spectrum_get_scope (FlSpectrum *self, guint index);
const FlProbe *fl_spectrum_get_probe (FlSpectrum *self, guint index);
const FlTest *fl_spectrum_get_test (FlSpectrum *self, guint index);
FlMatrix *fl_spectrum_get_matrix (FlSpectrum *self);

static inline const FlScope *
fl_spectrum_get_column_scope (FlSpectrum *self, guint column)
{
  return fl_spectrum_get_scope (self, fl_spectrum_get_probe (self, column)->scope);
}

static inline const char *
fl_spectrum_get_path (FlSpectrum *self, guint file)
{
  return fl_spectrum_get_file (self, file)->path;
}

/* Whether any column has a line, and whether any scope names a method. */
gboolean fl_spectrum_has_lines (FlSpectrum *self);
gboolean fl_spectrum_has_methods (FlSpectrum *self);

/* Whether a column is the entry of a method. */
gboolean fl_spectrum_is_entry (FlSpectrum *self, guint column);

/* The innermost method whose extent has this line of the file at @path, or NULL. */
const FlScope *fl_spectrum_find_method (FlSpectrum *self, const char *path, guint line);

/* The first file with this path, or NULL. */
const FlFile *fl_spectrum_find_file (FlSpectrum *self, const char *path);

/* Fails unless each of @names (nullable) is among the tests. */
gboolean fl_spectrum_check_tests (FlSpectrum *self, const char *const *names, GError **error);

/* A test that the coverage does not name is called FL_TEST_ANONYMOUS and its row number. */
#define FL_TEST_ANONYMOUS "(row "
gboolean fl_test_is_anonymous (const FlTest *test);

/* A test that timed out or crashed has failed. */
gboolean fl_test_has_failed (const FlTest *test);

/* Whether the test failed, but is counted by no ranking because it also passes at times. */
gboolean fl_test_is_flaky_failure (const FlTest *test);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSpectrum, fl_spectrum_unref)
