/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-settings.h"
#include "syntax/fl-language.h"

/* Where a tree keeps its source and its tests. Folders are relative to its top. */
typedef struct
{
  GStrv sources;
  GStrv tests;
  char *top;         /* the subfolder in which the folders of the settings were found, or NULL */
  gboolean is_mixed; /* Java's tests lie among its source, and are told by their names */
  const FlLanguage *language; /* of most of its source; NULL in a project for the JVM */
} FlLayout;

/* Takes the folders of the settings "sources" and "tests" that @paths, the tree's files, have Java
 * in: at the top, or else in the one subfolder that has them. Without any, it looks for those of
 * Maven, Gradle and Ant: at the top, or else in modules.
 *
 * In other languages the folders are only those of the settings. Without them, tests are known by
 * their paths, and source is all other code but for dependencies, examples, documentation and what
 * builds or is built. */
FlLayout *fl_layout_new (GPtrArray *paths, FlSettings *settings);
void fl_layout_free (FlLayout *self);

/* Takes over the folders that a build tool for the JVM has named. */
void fl_layout_set_folders (FlLayout *self, GStrv sources, GStrv tests);

/* Whether a file belongs to the tests: their source, or the resources beside that. */
gboolean fl_layout_is_test (const FlLayout *self, const char *path);

gboolean fl_layout_is_source (const FlLayout *self, const char *path);

/* Only for Java and Kotlin. */
gboolean fl_layout_is_test_source (const FlLayout *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLayout, fl_layout_free)
