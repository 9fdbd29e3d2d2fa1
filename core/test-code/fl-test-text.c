/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-test-text.h"

#include "java/fl-java-code.h"
#include "script/fl-script-code.h"

char *
fl_strip_to_code (FlSyntax syntax, const char *text)
{
  g_autoptr (GArray) tokens = NULL;
  GString *code;
  guint line = 1;

  if (syntax == FL_SYNTAX_PLAIN)
    return g_strdup (text);

  tokens = fl_tokenize (syntax, text);
  code = g_string_new (NULL);
  for (guint i = 0; i < tokens->len; i++)
    {
      const FlToken *token = &g_array_index (tokens, FlToken, i);

      if (token->length == 0 || (syntax == FL_SYNTAX_PYTHON && fl_python_is_docstring (tokens, i)))
        continue;

      /* Java's operators are split into characters, so there a space is kept and never added. */
      if (code->len > 0 && line == token->line
          && (syntax != FL_SYNTAX_JAVA || !fl_token_touches_previous (token)))
        g_string_append_c (code, ' ');
      for (; line < token->line; line++)
        g_string_append_c (code, '\n');

      fl_token_append (token, code);
      line = fl_token_get_last_line (token);
    }

  return g_string_free (g_string_append_c (code, '\n'), FALSE);
}

gboolean
fl_test_texts_differ (FlSyntax syntax, const char *one, const char *other)
{
  gboolean is_script = fl_syntax_is_script (syntax);
  g_autofree char *first = is_script ? fl_script_normalize_test (syntax, one)
                                     : fl_java_normalize_method (one);
  g_autofree char *second = is_script ? fl_script_normalize_test (syntax, other)
                                      : fl_java_normalize_method (other);

  return !g_str_equal (first, second);
}
