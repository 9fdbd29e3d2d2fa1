#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

/* What source says, apart from how it is laid out. */

/* Source without comments and docstrings, on the lines that it had. */
char *fl_script_strip_to_code (FlScriptLanguage language, const char *text);

/* The same string for two states of a node, unless they differ in what it does. Left out are
 * comments, docstrings, the node's name or title, what switches a test on or off, and what a
 * formatter decides: space, quotes, where a string is broken, semicolons, trailing commas and the
 * parentheses that wrap a long line. Of a suite, only its table or its decorators count. */
char *fl_script_distill_node (const FlScript *script, const FlScriptNode *node);

/* Appends the same for the token at @index, and returns the next that it has not dealt with. */
guint fl_script_distill_token (const FlScript *script, guint index, GString *code);

/* Whether two texts of a test on its own, as a history keeps it, differ in what it does. */
gboolean fl_script_tests_differ (FlScriptLanguage language, const char *one, const char *other);

/* Whether the string at @index only documents. */
gboolean fl_script_is_docstring (const FlScript *script, guint index);

G_END_DECLS
