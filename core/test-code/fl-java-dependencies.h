/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-data-files.h"
#include "test-code/fl-java-scope.h"

/* A member of a class, or with a NULL member the heading of the class itself. */
typedef struct
{
  FlClass class;
  const FlJavaMember *member;
  gboolean is_helper; /* the heading of a class whose instances the test makes or hands over */
} FlDeclaration;

/* The declarations in the test tree that a Java test depends on. Names are followed without knowing
 * the types of values, so where several declarations could be meant, all of them count. */
typedef struct
{
  GArray *declarations; /* FlDeclaration, without the test itself */
  GHashTable *names;    /* the first word of each name that they use */
  FlDataClues clues;
  gboolean runs_test; /* the host is the test's class, or inherits from it */
} FlJavaDependencies;

/* @host is the class that runs @test, and may only inherit it. */
FlJavaDependencies *fl_java_dependencies_new (FlJavaScope *scope,
                                              const FlClass *host,
                                              const FlDeclaration *test);
void fl_java_dependencies_free (FlJavaDependencies *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJavaDependencies, fl_java_dependencies_free)
