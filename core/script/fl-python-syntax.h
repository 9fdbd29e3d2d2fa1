/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "script/fl-script.h"

/* The token after the statement at @index, with its semicolon or its block. A decorator and each
 * clause of an "if" or a "try" is a statement of its own. */
guint fl_python_skip_statement (const FlScript *script, guint index, guint end);

/* The last word of the dotted name at @index. */
guint fl_python_find_last_name (const FlScript *script, guint index);

/* Whether the dotted name at @index is a decorator that only decides whether a test runs. */
gboolean fl_python_is_switch (const FlScript *script, guint index);

/* The bases of a class, each a dotted name. */
GStrv fl_python_list_bases (const FlScript *script, const FlScriptNode *class);
