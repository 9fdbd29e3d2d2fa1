/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A list of file patterns is one line of words, quoted as for a shell. In a pattern, * is any text
 * and ? any character. A pattern may match any consecutive parts of a path, so that "test",
 * "*.spec.js" and "src/util" all work at any depth. */

/* Returns @patterns (nullable) as an interned list, or NULL if there are none. */
const char *fl_file_patterns_intern (const char *const *patterns);

/* Sets *@list to the interned list for a @line that a user typed. Fails if a quote is not
 * closed. */
gboolean fl_file_patterns_parse (const char *line, const char **list, GError **error);

/* Whether any pattern of @list matches @path. */
gboolean fl_file_patterns_match (const char *list, const char *path);

/* Whether a file looks as if it belongs to the tests, in any language: by a folder such as test,
 * spec or __tests__, or by a name such as a.test.js, test_a.py or ATest.java. @path is from the top
 * of its project, since a folder above that could have any name. */
gboolean fl_path_is_test (const char *path);

/* Returns @text with each absolute path cut to its last name, for an export: "/home/me/calc/a.c:3"
 * becomes "…/a.c:3". A path is recognised by its first folder, so "/users/1/posts" in the title of
 * a web server's test stays. */
char *fl_hide_paths (const char *text);

/* Whether a measured file's @path shows the folders of its machine: it starts at the root, at a
 * drive, or far above the project. */
gboolean fl_path_is_outside (const char *path);
