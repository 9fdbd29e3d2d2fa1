/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-formula.h"

typedef enum
{
  FL_OPERATOR_CONDITIONALS_BOUNDARY,
  FL_OPERATOR_INCREMENTS,
  FL_OPERATOR_INVERT_NEGATIVES,
  FL_OPERATOR_MATH,
  FL_OPERATOR_NEGATE_CONDITIONALS,
  FL_OPERATOR_VOID_METHOD_CALLS,
  FL_OPERATOR_PRIMITIVE_RETURNS,
} FlOperator;

extern const char *const fl_operator_names[];

const char *fl_operator_get_title (FlOperator self);

/* The result of running one test suite on one mutant. */
typedef struct
{
  FlCounts counts; /* of the mutated line */
  guint n_timed_out;
  guint rank;    /* of the mutated line under Ochiai, last among its ties */
  guint n_lines; /* the number of executable lines in the file */
} FlMutantResult;

gboolean fl_mutant_result_is_kill (const FlMutantResult *self);

/* Returns 1 if the mutated line ranks first and 0 if it ranks last. Returns 0 for a mutant that no
 * test kills. */
double fl_mutant_result_get_rscore (const FlMutantResult *self);

typedef struct
{
  guint number; /* from 1, in the order of the source */
  guint file;
  guint line;
  guint column;
  guint depth;
  FlOperator kind;
  char *before;
  char *after;
  FlMutantResult *results; /* one for each suite */
} FlMutant;

FlMutant *fl_mutant_new (guint n_suites);
void fl_mutant_free (FlMutant *self);

typedef struct
{
  guint n_lines;
  guint n_executed;
  guint n_branches;
  guint n_taken;
} FlCoverageTotals;

typedef struct
{
  char *path;
  char *class_name;           /* the class that the file is named after, with its package */
  char *hash;                 /* of its text in a study, or NULL */
  GBytes *text;               /* NULL in a run that was loaded from a study */
  FlCoverageTotals *coverage; /* one for each suite */
} FlMutatedFile;

typedef struct
{
  char *name;
  guint n_tests;
  GStrv left_out; /* the tests that fail without any mutant; may be NULL */
} FlMutationSuite;

/* The results of all mutants of one subject under one or more test suites. A subject is a source
 * tree or a bug. The run must not change once it is shared. */
typedef struct
{
  char *name;
  char *bug;         /* NULL for a tree */
  char *fingerprint; /* of the inputs, for a bug's run */
  GArray *suites;    /* FlMutationSuite */
  GArray *files;     /* FlMutatedFile */
  GPtrArray *mutants;
} FlMutationRun;

FlMutationRun *fl_mutation_run_new (const char *name);
FlMutationRun *fl_mutation_run_ref (FlMutationRun *self);
void fl_mutation_run_unref (FlMutationRun *self);

/* Returns an empty array (element-type FlMutationRun) that owns its runs. */
GPtrArray *fl_mutation_runs_new (void);

/* Add all suites before the first file. */
FlMutatedFile *fl_mutation_run_add_file (FlMutationRun *self,
                                         const char *path,
                                         const char *class_name);

static inline FlMutationSuite *
fl_mutation_run_get_suite (const FlMutationRun *self, guint index)
{
  return &g_array_index (self->suites, FlMutationSuite, index);
}

static inline FlMutatedFile *
fl_mutation_run_get_file (const FlMutationRun *self, guint index)
{
  return &g_array_index (self->files, FlMutatedFile, index);
}

/* Returns the index of the file with the greatest sum of 1 − rScore over its mutants. */
guint fl_mutation_run_find_hardest_file (const FlMutationRun *self, guint suite);

/* Fails unless @name can be the name of a run's file. */
gboolean fl_mutation_run_check_name (const char *name, GError **error);

/* Returns a name for a suite that was given only as a @folder. Names are exported, and so must not
 * show where the folder is on this machine. So a path that is absolute or starts with "../.." is
 * cut to its last part, or to src/test/java, with as many more parts as tell it from @others. */
char *fl_mutation_run_name_suite (const char *folder, const char *const *others);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMutationRun, fl_mutation_run_unref)
