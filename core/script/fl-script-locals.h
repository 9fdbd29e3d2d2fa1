#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

/* The parameters and the variables within one node, which hide the names around it. */
typedef GArray FlLocals;

FlLocals *fl_locals_new (const FlScript *script, const FlScriptNode *node);

/* Whether the word at @index is one of them. */
gboolean fl_locals_have (FlLocals *self, const FlScript *script, guint index);

/* Appends the token of each parameter of the Python function whose parenthesis is at @open. */
void fl_python_list_parameters (const FlScript *script, guint open, GArray *names);

G_END_DECLS
