#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

/* Adds the nodes of the statement from @first up to @end, which declares no test. */
void fl_js_add_statement (FlScript *script, guint first, guint end, guint outer);

/* Gives @node the names that its statement declares a function by, if it does. */
void fl_js_name_function (FlScript *script, FlScriptNode *node);

G_END_DECLS
