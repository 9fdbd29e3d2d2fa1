/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-build.h"
#include "study/fl-bug.h"

/* A test suite that the user has named for a mutation run. */
typedef struct
{
  char *name;
  char *folder; /* absolute */
} FlSuiteFolder;

/* Returns the real, absolute path of the @given folder of Java source. If that is the top of a
 * project, it returns the folder @usual within it. */
char *fl_java_folder_resolve (const char *given, const char *usual, GError **error);

/* Parses @texts (nullable), each DIR or NAME=DIR, into an array (element-type FlSuiteFolder). With
 * a @bug, its own tests come first, as "written" and without a folder, and {bug}, {project} and
 * {id} stand for its names. */
GArray *fl_suite_folders_parse (const char *const *texts, const FlBug *bug, GError **error);

/* Fails if @build has a failure. The message names the suite's @folder if the failure lies in the
 * copy of that folder, and otherwise @subject. */
gboolean fl_suite_folder_check_build (const char *folder,
                                      const FlBuild *build,
                                      const char *subject,
                                      GError **error);

/* Returns the absolute paths of @entries (nullable) and of the jars in the folders of @suites. An
 * entry may be several paths joined by colons, and each may have * in its last name. */
GPtrArray *fl_suite_folders_list_class_path (GArray *suites,
                                             const char *const *entries,
                                             GError **error);
