#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A list of patterns is one line of words, quoted as for a shell. In a pattern * is any text and ?
 * any character. It matches a path if it matches any run of the path's folders and its name, so
 * that "test", "*.spec.js" and "src/util" all work from anywhere. */

/* The list of @patterns (nullable) as an interned string, or NULL if there are none. */
const char *fl_file_patterns_intern (const char *const *patterns);

/* Sets *@list to the same for such a line as a user typed it. Fails if a quote is not closed. */
gboolean fl_file_patterns_parse (const char *line, const char **list, GError **error);

gboolean fl_file_patterns_match (const char *list, const char *path);

G_END_DECLS
