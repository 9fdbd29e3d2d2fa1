#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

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

G_END_DECLS
