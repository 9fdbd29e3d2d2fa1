/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

/* Returns the class path (element-type utf8) of a tree that has been laid out. It begins with
 * what a build tool has named. */
GPtrArray *fl_libraries_find (const FlBuild *build, GError **error);

/* Appends each jar of @more, unless @libraries has some version of it already. */
void fl_libraries_add_missing (GPtrArray *libraries, GPtrArray *more);

/* Gives the build the installed jars that its build files name and its libraries lack, with a
 * warning. Returns whether there are any. */
gboolean fl_libraries_add_installed (FlBuild *build);

/* Returns the name of the jar of JUnit's launcher if @libraries needs a certain one and lacks it.
 */
char *fl_libraries_find_missing_launcher (GPtrArray *libraries);
