#pragma once

#include "collect/fl-test-run.h"
#include "mutation/fl-scoring.h"
#include "spectrum/fl-elements.h"

G_BEGIN_DECLS

/* How a test behaves besides its coverage. resources/runner/Supervisor.java says what is reported.
 */
typedef struct
{
  guint64 steps;
  gint64 state;
  gboolean changes_state;
  gboolean reads_hidden_state; /* a static field whose changes the state does not show */
  gboolean shares_objects;     /* with the other tests of its class, perhaps */
  guint8 *loaded;              /* a row of the columns that it ran in class initialisers */
} FlHabit;

/* One for each test of @spectrum, from the @reply to its run. */
GArray *fl_habits_read (FlMessage *reply, FlSpectrum *spectrum);

/* A suite on the source as it is, and from that how it is to be run on mutants. Threads may share
 * one. */
typedef struct
{
  FlBuild *build;
  GPtrArray *skip;      /* the tests that fail */
  FlSpectrum *spectrum; /* of the others */
  FlMessage *branches;
  const char *overlay; /* all classes, watched; NULL in the plain way */
  GArray *habits;      /* NULL unless JVMs can be kept warm, and tests be chosen */
  guint64 most_steps;
  guint timeout;
} FlBaseline;

/* @files are the names, as in a spectrum, of those to measure. @plain takes no short cut. */
FlBaseline *fl_baseline_new (FlBuild *build, GPtrArray *files, gboolean plain, GError **error);
void fl_baseline_free (FlBaseline *self);

/* What a run on a mutant is to ask of the runner. */
FlMessage *fl_baseline_dup_wishes (const FlBaseline *self);

FlCoverage fl_baseline_get_coverage (const FlBaseline *self,
                                     FlElements *elements,
                                     const char *file);

G_END_DECLS
