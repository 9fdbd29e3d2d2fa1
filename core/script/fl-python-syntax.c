/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-python-syntax.h"

guint
fl_python_skip_statement (const FlScript *script, guint index, guint end)
{
  while (index < end && fl_script_get_kind (script, index) != FL_TOKEN_MARK
         && fl_script_get_symbol (script, index) != ';')
    index = fl_script_skip (script, index);

  return MIN (fl_script_skip (script, index), end);
}

guint
fl_python_find_last_name (const FlScript *script, guint index)
{
  while (fl_script_get_symbol (script, index + 1) == '.'
         && fl_script_get_kind (script, index + 2) == FL_TOKEN_WORD)
    index += 2;

  return index;
}

gboolean
fl_python_is_switch (const FlScript *script, guint index)
{
  const FlToken *name = fl_script_get_token (script, fl_python_find_last_name (script, index));

  return g_str_has_prefix (name->start, "skip")
         || fl_script_is (script, name->partner, "xfail expectedFailure nottest");
}

GStrv
fl_python_list_bases (const FlScript *script, const FlScriptNode *class)
{
  g_autoptr (GStrvBuilder) bases = g_strv_builder_new ();
  guint open = fl_script_find_symbol (script, class->name_end, class->end, "(:");
  guint close = fl_script_get_token (script, open)->partner;

  for (guint i = open + 1; i < close; i = fl_script_find_symbol (script, i, close, ",") + 1)
    if (fl_script_get_kind (script, i) == FL_TOKEN_WORD
        && fl_script_get_symbol (script, i + 1) != '=')
      {
        g_autoptr (GString) name = g_string_new (NULL);

        for (guint j = i, last = fl_python_find_last_name (script, i); j <= last; j++)
          fl_token_append (fl_script_get_token (script, j), name);
        g_strv_builder_add (bases, name->str);
      }

  return g_strv_builder_end (bases);
}
