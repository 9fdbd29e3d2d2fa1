/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

/* Unless a build tool has named the modules, this takes each subfolder with Maven's layout for one.
 * There are none unless all of the build's source and tests are in such folders. */
void fl_jvm_find_modules (FlBuild *build);

/* Returns the module whose own folder is @folder, or NULL. */
const FlJavaModule *fl_jvm_get_module (const FlBuild *build, const char *folder);

/* Returns the module that has the file or folder at @path, or NULL. A relative path is from the top
 * of the tree. */
const FlJavaModule *fl_jvm_find_owner (const FlBuild *build, const char *path);

/* Returns those of the absolute @folders that @module (nullable) searches, in its order: its own,
 * then those of the modules that it needs, and then the rest. If a tool has built the module, the
 * rest is left out. */
GPtrArray *fl_jvm_order_folders (const FlBuild *build,
                                 const FlJavaModule *module,
                                 GPtrArray *folders);

/* Returns the libraries (element-type utf8) of @module, or with NULL those of the whole build. */
GPtrArray *fl_jvm_list_libraries (const FlBuild *build, const FlJavaModule *module);
