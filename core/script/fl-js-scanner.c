/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-js-syntax.h"
#include "script/fl-script-private.h"

/* The meaning of a name such as "test" that the file defines as a function of its own. */
#define OWN_FUNCTION G_MAXUINT

typedef struct
{
  FlScript *script;
  GHashTable *meanings;
  guint *n_calls; /* for each token, of those before it that start a suite or a test */
  guint depth;
} Scanner;

static void scan_block (Scanner *self, guint first, guint end, guint outer);

/* A file can have a helper that is called test(), or an alias such as "const maybe = on ? it :
 * it.skip". */
static void
find_meanings (Scanner *self)
{
  const FlScript *script = self->script;

  for (guint i = 1; i < script->tokens->len; i++)
    {
      gboolean is_variable = fl_script_get_symbol (script, i + 1) == '='
                             && fl_script_is (script, i - 1, "var let const");
      FlScriptKind kind;

      if (fl_script_is (script, i, "test context suite specify fit")
          && (fl_script_is (script, i - 1, "function")
              || (is_variable
                  && (fl_script_is (script, i + 2, "function")
                      || fl_script_is (script, fl_script_skip (script, i + 2), "=>")))))
        g_hash_table_insert (self->meanings, fl_script_dup_token (script, i),
                             GUINT_TO_POINTER (OWN_FUNCTION));
      else if (is_variable)
        {
          guint outer = fl_script_get_token (script, i)->outer;
          guint end = fl_js_skip_statement (script, i - 1,
                                            outer != FL_NO_TOKEN
                                                ? fl_script_get_token (script, outer)->partner
                                                : script->tokens->len);

          if (fl_js_read_choice (script, i, end - (fl_script_get_symbol (script, end - 1) == ';'),
                                 &kind))
            g_hash_table_insert (self->meanings, fl_script_dup_token (script, i),
                                 GUINT_TO_POINTER (kind));
        }
    }
}

static gboolean
read_call (Scanner *self, guint index, FlJsCall *call)
{
  g_autofree char *name = NULL;
  gpointer meaning;

  if (!fl_script_is (self->script, fl_script_skip (self->script, index), "( ."))
    return FALSE;

  name = g_hash_table_size (self->meanings) > 0 ? fl_script_dup_token (self->script, index) : NULL;
  if (name == NULL || !g_hash_table_lookup_extended (self->meanings, name, NULL, &meaning))
    return fl_js_read_call (self->script, index, call);

  return GPOINTER_TO_UINT (meaning) != OWN_FUNCTION
         && fl_js_read_call_as (self->script, index, GPOINTER_TO_UINT (meaning), call);
}

static gboolean
has_calls (Scanner *self, guint first, guint end)
{
  return self->n_calls[MIN (end, self->script->tokens->len)] > self->n_calls[first];
}

static guint scan_call (Scanner *self, guint index, guint outer);

/* Finds what is within the suite or the block @outer. The function that is an argument after
 * @open is a suite's body even if its tests are declared elsewhere. */
static void
scan_within (Scanner *self, guint first, guint end, guint open, guint outer)
{
  FlScript *script = self->script;

  if (self->depth >= FL_SCRIPT_MOST_DEPTH)
    return;

  self->depth++;
  for (guint i = first, next; i < end; i = next)
    {
      const FlToken *token = fl_script_get_token (script, i);

      if (has_calls (self, i, i + 1))
        next = scan_call (self, i, outer);
      else if (fl_js_opens_block (script, i)
               && ((open != FL_NO_TOKEN && token->outer == open)
                   || has_calls (self, i, token->partner)))
        {
          next = token->partner + 1;
          scan_block (self, i + 1, next - (fl_script_get_symbol (script, next - 1) == '}'), outer);
        }
      else
        {
          next = i + 1;
          continue;
        }
      fl_script_set_inner (script, i, next);
    }
  self->depth--;
}

/* Returns the token after the call. */
static guint
scan_call (Scanner *self, guint index, guint outer)
{
  g_autofree char *title = NULL;
  FlJsCall call;
  guint node;

  if (!read_call (self, index, &call))
    return fl_js_add_cases (self->script, index, outer);

  title = fl_js_dup_title (self->script, call.open + 1, call.title_end,
                           call.table_end > call.table);
  node = fl_script_add (self->script,
                        (FlScriptNode){ call.kind, outer, index, call.end, call.open + 1,
                                        call.title_end,
                                        .title = g_string_chunk_insert (self->script->names, title),
                                        .is_off = call.is_off });
  if (call.kind == FL_SCRIPT_SUITE)
    scan_within (self, call.title_end, call.end, call.open, node);

  return call.end;
}

/* Each property of an exported object is used on its own. */
static void
scan_exports (Scanner *self, guint open, guint outer)
{
  guint close = fl_script_get_token (self->script, open)->partner;
  FlScriptNode node;

  for (guint i = open + 1; i < close; i = node.end + 1)
    {
      node = fl_js_read_property (self->script, i, close, outer);
      if (has_calls (self, i, node.end))
        {
          node.kind = FL_SCRIPT_BLOCK;
          scan_within (self, i, node.end, FL_NO_TOKEN, fl_script_add (self->script, node));
        }
      else if (node.end > i)
        fl_script_add (self->script, node);
    }
}

static void
scan_block (Scanner *self, guint first, guint end, guint outer)
{
  for (guint i = first, next; i < end; i = next)
    {
      FlScriptNode block = { FL_SCRIPT_BLOCK, outer, i };
      guint exports;

      if (has_calls (self, i, i + 1))
        {
          next = scan_call (self, i, outer);
          next += fl_script_get_symbol (self->script, next) == ',';
          continue;
        }

      block.end = next = fl_js_skip_statement (self->script, i, end);
      exports = fl_js_find_exported_object (self->script, i, next);
      if (exports != FL_NO_TOKEN)
        scan_exports (self, exports, outer);
      else if (!has_calls (self, i, next))
        fl_js_add_statement (self->script, i, next, outer);
      else
        {
          fl_js_name_function (self->script, &block);
          scan_within (self, i, next, FL_NO_TOKEN, fl_script_add (self->script, block));
        }
    }
}

void
fl_js_scan (FlScript *script)
{
  g_autoptr (GHashTable) meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree guint *n_calls = g_new0 (guint, script->tokens->len + 1);
  Scanner self = { script, meanings, n_calls };
  FlJsCall call;

  find_meanings (&self);
  for (guint i = 0; i < script->tokens->len; i++)
    n_calls[i + 1] = n_calls[i] + (read_call (&self, i, &call) || fl_js_starts_cases (script, i));

  scan_block (&self, 0, script->tokens->len, FL_SCRIPT_TOP);
}
