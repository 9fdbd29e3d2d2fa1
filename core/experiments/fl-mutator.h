/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-build.h"
#include "mutation/fl-mutant-ranking.h"

/* A change that a mutation operator can make. Its strings belong to the mutator. */
typedef struct
{
  guint file;
  FlSite site;
  guint method_first_line; /* of the outermost method around it; both are 0 if there is none */
  guint method_last_line;
  guint column;
  guint depth;
  FlOperator kind;
  const char *before;
  const char *after;
  const char *start; /* these three tell the runner how to make the change */
  const char *end;
  const char *text;
} FlEdit;

/* The possible changes to some classes of a build. Threads may share one. */
typedef struct
{
  GPtrArray *paths; /* of the files that have those classes, in the tree */
  GPtrArray *names; /* the names of the same files in a spectrum */
  GArray *edits;    /* (element-type FlEdit), in the order of the source */

  const FlBuild *build;
  char *encoding;
  GPtrArray *releases; /* for each file, the release of Java that it is compiled for */
  FlMessage *reply;
} FlMutator;

/* @files are paths in the tree, and @classes (nullable) are patterns of names. It is an error if a
 * pattern names no class. */
FlMutator *fl_mutator_new (const FlBuild *build,
                           GPtrArray *files,
                           const char *const *classes,
                           GError **error);
void fl_mutator_free (FlMutator *self);

/* Whether @edit can come next after @earlier in a batch: it is in a later method of that file. */
gboolean fl_edit_can_follow (const FlEdit *edit, const FlEdit *earlier);

/* Writes the changed file into @folder, and compiles it there with @harness's driver. Sets
 * *@compiles to whether it compiles.
 *
 * @batch (nullable, element-type FlEdit) has @edit and others that this driver is given just before
 * or after it. They then share one run of the compiler. */
gboolean fl_mutator_compile (const FlMutator *self,
                             const FlEdit *edit,
                             GPtrArray *batch,
                             FlHarness *harness,
                             const char *folder,
                             gboolean *compiles,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMutator, fl_mutator_free)
