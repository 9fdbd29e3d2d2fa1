#pragma once

#include "script/fl-script.h"

G_BEGIN_DECLS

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

/* Whether such a call starts at @index, going by the names that the test runners give them. */
gboolean fl_js_read_call (const FlScript *script, guint index, FlJsCall *call);

/* The same, taking whatever is called at @index for one of @kind. */
gboolean fl_js_read_call_as (const FlScript *script,
                             guint index,
                             FlScriptKind kind,
                             FlJsCall *call);

/* Whether the tokens from @first up to @end choose a way to declare a suite or a test, as
 * "old ? it.skip : it" does. */
gboolean fl_js_read_choice (const FlScript *script, guint first, guint end, FlScriptKind *kind);

/* The string that an expression gives, with FL_TITLE_HOLE for what is computed. If it @is_format,
 * "%s" and "$name" are computed too. */
char *fl_js_dup_title (const FlScript *script, guint first, guint end, gboolean is_format);

G_END_DECLS
