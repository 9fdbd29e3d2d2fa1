/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "script/fl-script.h"
#include "syntax/fl-test-statement.h"

/* Normalized scripts: text that is equal for two nodes unless they behave differently. */

/* Returns the normalized text of a node. It leaves out comments, docstrings, the node's name or
 * title, whatever enables or disables a test, and what a formatter decides: space, quotes, the
 * points at which a string is split, semicolons, trailing commas and parentheses around a long
 * line. For a suite, only its table or its decorators count. */
char *fl_script_normalize_node (const FlScript *script, const FlScriptNode *node);

/* Appends the normalized text of the token at @index, and returns the index of the next token to
 * normalize. */
guint fl_script_normalize_token (const FlScript *script, guint index, GString *code);

/* Whether the token at @index is a docstring. */
gboolean fl_script_is_docstring (const FlScript *script, guint index);

/* As fl_script_normalize_node(), for the text of a single test. */
char *fl_script_normalize_test (FlSyntax syntax, const char *text);

/* Returns the statements in the text of a test, with those of its callbacks (element-type
 * FlTestStatement). Each row of a table of cases counts as a check, and so does each expect() of a
 * chain. */
GArray *fl_script_list_statements (FlSyntax syntax, const char *text);
