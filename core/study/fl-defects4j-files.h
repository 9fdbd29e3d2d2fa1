/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-repository.h"
#include "study/fl-bug.h"
#include "study/fl-study.h"

/* Defects4J's main Ant file, from the top of its checkout. */
#define FL_DEFECTS4J_SCRIPT "framework/projects/defects4j.build.xml"

/* The part of Defects4J that builds one project, as a study holds it, written into a folder. */
typedef struct
{
  char *home;       /* laid out as Defects4J's checkout is */
  GPtrArray *jars;  /* the paths of the project's libraries, in every version that a bug needs */
  GPtrArray *junit; /* and of the JUnit that Defects4J runs all tests with; may be empty */
} FlDefects4jFiles;

FlDefects4jFiles *fl_defects4j_files_extract (const char *study_folder,
                                              const FlBug *bug,
                                              const char *folder,
                                              GError **error);
void fl_defects4j_files_free (FlDefects4jFiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDefects4jFiles, fl_defects4j_files_free)

/* Defects4J has build files only for the fixes of its bugs, so any other commit has to use those of
 * a nearby fix. Returns a few bugs of @bug's project with different build files, starting with the
 * bug whose fix is nearest in time to the commit @id. The bugs belong to @study. */
GPtrArray *fl_bug_list_nearest_builds (const FlBug *bug,
                                       FlStudy *study,
                                       FlRepository *repository,
                                       const char *id);
