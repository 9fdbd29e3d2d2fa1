/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-junit-run.h"
#include "jvm/fl-message.h"
#include "mutation/fl-mutation-run.h"
#include "spectrum/fl-spectrum.h"

/* The side effects by which a test can depend on other tests of its run, or they on it.
 * resources/runner/Effects.java observes them. */
typedef struct
{
  gint64 state; /* a digest of the static fields and the JVM's settings after the test */
  gboolean changes_state;
  gboolean uses_hidden_state; /* state whose changes the digest does not show */
  gboolean reads_files;
  gboolean writes_files;
  gboolean escapes;  /* it uses a library, or a part of the JDK, whose state cannot be observed */
  char *whole_class; /* its class, if that class's tests must run together; or NULL */
  guint8 *aside;     /* a bit for each column that it executed in an initialiser or a tear-down */
  GStrv initialized; /* the classes that it initialised, each with a digest of its fields */
} FlTestEffects;

/* Returns the effects (element-type FlTestEffects) of each test of @spectrum, from the runner's
 * @reply. */
GArray *fl_test_effects_read (FlMessage *reply, FlSpectrum *spectrum);

/* The modes in which a suite can run, from the fastest to the surest. The first two observe the
 * tests' effects. All but the last give a run up as doubtful if a test runs out of time or its JVM
 * dies. */
typedef enum
{
  FL_RUN_WARM,  /* in a JVM that serves many runs; a test that escapes makes the run doubtful */
  FL_RUN_FRESH, /* in a new JVM */
  FL_RUN_BRIEF, /* as the next, but the JVM does not optimise; only for a short suite */
  FL_RUN_PLAIN, /* in a new JVM, with probes only for lines and loops */
} FlRunMode;

/* The run of a suite on the original source, which also decides how the suite runs on mutants. In a
 * project of modules it has the tests of one. Threads may share one. */
typedef struct
{
  FlBuild *build;       /* tests run in copies of its tree */
  GPtrArray *expected;  /* the selectors of the tests that fail because of a bug, or NULL */
  GPtrArray *skip;      /* those of any other tests that fail */
  char *complaint;      /* a message about one of those, or NULL */
  FlSpectrum *spectrum; /* of the tests that are not skipped */
  FlSpectrum *first;    /* of an earlier run of the same tests */
  FlMessage *branches;  /* the runner's counts of each file's branches */
  guint seconds;        /* how long the suite takes, rounded up */
  FlRunMode fastest;    /* the fastest mode in which the tests behave as they do in the plain one */

  /* These are set only if that is not the plain mode. */
  const char *overlay;     /* a folder of all the classes, with the probes that observe effects */
  GArray *effects;         /* (element-type FlTestEffects) for each test */
  GHashTable *initialized; /* the set of the initialised classes of all those effects */
  gboolean is_short;       /* a new JVM runs it no slower without optimising */
  gboolean is_divisible;   /* some of the tests can be run without the others */
  gboolean escapes;        /* these two say whether any test does so */
  gboolean writes_files;

  /* How much more the choices of tests for new JVMs have cost than they have saved, in percent of a
   * run of the suite. It is atomic, and the only member that changes. */
  int *waste;
} FlOriginalRun;

typedef struct
{
  FlBuild *build;
  GPtrArray *files;        /* those to measure, named as in a spectrum */
  GPtrArray *expected;     /* as in FlOriginalRun, which it must outlive */
  GPtrArray *earlier_hits; /* the "hits" among the branches of the earlier modules' runs */
  gboolean plain;          /* mutants are run only in the plain mode */
} FlOriginalRequest;

FlOriginalRun *fl_original_run_new (const FlOriginalRequest *request, GError **error);
void fl_original_run_free (FlOriginalRun *self);

/* Whether @test has failed, and is not among those that are expected to. */
gboolean fl_original_run_is_surprised_by (const FlOriginalRun *self, const FlTest *test);

/* Runs the suite again in @harness's copy of the tree, after undoing all that earlier tests did
 * there. Of @run it uses the members only, mutant, probed, reply and extra, and it adds to the
 * last. */
FlSpectrum *fl_original_run_repeat (const FlOriginalRun *self,
                                    FlHarness *harness,
                                    FlRunMode mode,
                                    FlJUnitRun run,
                                    GError **error);

/* Adds the branches of @file to @coverage. A branch is taken if this run took it, or that of an
 * earlier module of the build. */
void fl_original_run_count_branches (const FlOriginalRun *self,
                                     const char *file,
                                     FlCoverageTotals *coverage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlOriginalRun, fl_original_run_free)
