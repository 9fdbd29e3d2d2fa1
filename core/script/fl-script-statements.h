#pragma once

#include "base/fl-statement.h"
#include "script/fl-script.h"

G_BEGIN_DECLS

/* The FlStatement of each in the text of a test, with those of its callbacks. Each row of its table
 * is a check, and so is each expect() of a chain. */
GArray *fl_script_list_statements (FlScriptLanguage language, const char *text);

G_END_DECLS
