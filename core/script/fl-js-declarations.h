#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

/* Adds the nodes of the statement from @first up to @end, which declares no test. */
void fl_js_add_statement (FlScript *script, guint first, guint end, guint outer);

/* Gives @node the names that its statement declares a function by, if it does. */
void fl_js_name_function (FlScript *script, FlScriptNode *node);

/* The brace of "module.exports = { a, b: c }", if that is the statement from @first up to @end; or
 * FL_NO_TOKEN. The second reads its property at @index. */
guint fl_js_find_exported_object (FlScript *script, guint first, guint end);
FlScriptNode fl_js_read_property (FlScript *script, guint index, guint close, guint outer);

G_END_DECLS
