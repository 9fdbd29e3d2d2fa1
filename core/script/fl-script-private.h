/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "script/fl-script.h"

/* For the files of this folder. */

/* Source that is nested deeper is not looked into, so that no file can exhaust the stack. */
#define FL_SCRIPT_MOST_DEPTH 100

void fl_js_scan (FlScript *script);
void fl_python_scan (FlScript *script);

/* Returns the index of the new node. */
guint fl_script_add (FlScript *self, FlScriptNode node);

/* Says that the tokens from @first up to @end belong to nodes within the one around them. */
void fl_script_set_inner (FlScript *self, guint first, guint end);

/* The text of a token or the value of a string, which lasts as long as the script. */
const char *fl_script_intern (FlScript *self, guint index);

/* ESLint's RuleTester makes a test of each row of a table, and gives it its code for a title:
 * "tester.run(name, rule, { valid: [...], invalid: [...] })". */

/* Whether a call of a RuleTester starts at @index. */
gboolean fl_js_starts_cases (const FlScript *script, guint index);

/* Adds the suites and tests of that call, and returns the token after it. */
guint fl_js_add_cases (FlScript *script, guint index, guint outer);

/* Adds the nodes of the statement from @first up to @end, which declares no test. */
void fl_js_add_statement (FlScript *script, guint first, guint end, guint outer);

/* Gives @node the names that its statement declares a function by, if it does. */
void fl_js_name_function (FlScript *script, FlScriptNode *node);

/* If the statement from @first up to @end is "module.exports = { a, b: c }", returns the opening
 * brace; otherwise FL_NO_TOKEN. fl_js_read_property() reads the property at @index of such an
 * object. */
guint fl_js_find_exported_object (FlScript *script, guint first, guint end);
FlScriptNode fl_js_read_property (FlScript *script, guint index, guint close, guint outer);
