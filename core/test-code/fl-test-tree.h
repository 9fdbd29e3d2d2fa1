/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The test tree: tells the files of the tests from those of the code under test, by comparing paths
 * with the path of one test. It needs no settings, since folders may have other names at each
 * commit. */
typedef struct _FlTestTree FlTestTree;

/* @path is a test's file, and @package what that declares, or "". */
FlTestTree *fl_test_tree_new (const char *path, const char *package);
void fl_test_tree_free (FlTestTree *self);

/* Whether @path is in the test tree. Its last @n_named bytes are its package and name, which are
 * ignored. */
gboolean fl_test_tree_has (const FlTestTree *self, const char *path, gsize n_named);

/* Whether @path is under the same folder for tests as the test, and not in another module's. */
gboolean fl_test_tree_is_home (const FlTestTree *self, const char *path);

/* The folder in which the packages of @path begin: empty, or ending in a slash. */
char *fl_path_dup_root (const char *path, const char *package);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTestTree, fl_test_tree_free)
