#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

/* ESLint's RuleTester makes a test of each row of a table, and gives it its code for a title:
 * "tester.run(name, rule, { valid: [...], invalid: [...] })". */

/* Whether such a call starts at @index. */
gboolean fl_js_starts_cases (const FlScript *script, guint index);

/* Adds its suites and its tests, and returns the token after it. */
guint fl_js_add_cases (FlScript *script, guint index, guint outer);

G_END_DECLS
