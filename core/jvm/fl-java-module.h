/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A part of a Java project that has its own classes and class path, and whose tests run in its own
 * folder. The arrays hold strings. */
typedef struct
{
  /* These are relative to the tree. */
  char *folder;
  GStrv sources;
  GStrv tests;

  /* The rest is what Maven or Gradle says of the module, and is empty without them. */
  gboolean is_built;  /* the tool has compiled it, and so its class path is known to be complete */
  GPtrArray *classes; /* these two are the folders that the tool compiles into */
  GPtrArray *test_classes;
  GPtrArray *needs;          /* the folders of the modules whose classes it uses */
  GPtrArray *libraries;      /* the rest of its class path */
  GPtrArray *included_tests; /* these two hold patterns of classes */
  GPtrArray *excluded_tests;
  GPtrArray *jvm_options;
  GPtrArray *variables; /* each is NAME=VALUE */
  char *jdk;            /* the folder of a newer JDK that its tests need, or NULL */
  gboolean forks;       /* each test class gets a JVM of its own */
} FlJavaModule;

/* The caller sets the sources and the tests. */
FlJavaModule *fl_java_module_new (const char *folder);
void fl_java_module_free (FlJavaModule *self);

/* Whether the file at the relative @path is in one of the module's folders of source or of tests.
 */
gboolean fl_java_module_has_file (const FlJavaModule *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlJavaModule, fl_java_module_free)
