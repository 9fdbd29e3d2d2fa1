/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "script/fl-script.h"
#include "syntax/fl-test-statement.h"

/* The name of every doctest. Its container is what it documents. */
#define FL_DOCTEST_NAME "__doc__"

/* Whether the token at @index is a Python docstring that has examples. */
gboolean fl_script_is_doctest (const FlScript *script, guint index);

/* Returns the examples (element-type FlTestStatement) of the doctest at @index, without the prose
 * around them. An example that expects output is a check. */
GArray *fl_doctest_list_examples (const FlScript *script, guint index);
