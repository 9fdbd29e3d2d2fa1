/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "script/fl-script.h"

/* Pieces of JavaScript's grammar, and the calls that declare suites and tests. */

/* The token after the statement that starts at @index, with any semicolon. */
guint fl_js_skip_statement (const FlScript *script, guint index, guint end);

/* As fl_js_skip_statement(), but it also stops at a comma. */
guint fl_js_skip_expression (const FlScript *script, guint index, guint end);

/* Whether the token at @index opens a block or a function's body, and not an object. */
gboolean fl_js_opens_block (const FlScript *script, guint index);

/* Appends the token of each name that the pattern or the parameter at @index binds. */
void fl_js_list_bound (const FlScript *script, guint index, GArray *names);

/* The comma that ends the variable that is declared at @index, or @end. */
guint fl_js_skip_declarator (const FlScript *script, guint index, guint end);

/* A call that declares a suite or a test: "it.skip.each(table)(title, body).timeout(5)". */
typedef struct
{
  FlScriptKind kind;
  guint table; /* the tokens of the table that it runs for; the two are equal if it has none */
  guint table_end;
  guint open; /* the parenthesis before the title */
  guint title_end;
  guint end;
  gboolean is_off;
} FlJsCall;

/* Reads the call at @index, if its name is one with which test runners declare a suite or a
 * test. */
gboolean fl_js_read_call (const FlScript *script, guint index, FlJsCall *call);

/* As fl_js_read_call(), but any name is accepted, and is taken to declare a @kind. */
gboolean fl_js_read_call_as (const FlScript *script,
                             guint index,
                             FlScriptKind kind,
                             FlJsCall *call);

/* Whether the tokens from @first up to @end choose a way to declare a suite or a test, as
 * "old ? it.skip : it" does. */
gboolean fl_js_read_choice (const FlScript *script, guint first, guint end, FlScriptKind *kind);

/* Returns the value of a string expression, with FL_TITLE_PLACEHOLDER for each computed part. With
 * @is_format, "%s" and "$name" count as computed too. */
char *fl_js_dup_title (const FlScript *script, guint first, guint end, gboolean is_format);
