/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-doctest.h"

#include "base/fl-text.h"
#include "script/fl-script-code.h"

#define PROMPT ">>>"

/* The groups are the code, with its prompts, and the output, which ends at an empty line. */
#define EXAMPLE "^ *(>>>.*(?:\\n *\\.\\.\\..*)*)((?:\\n(?! *>>>) *\\S.*)*)"

gboolean
fl_script_is_doctest (const FlScript *script, guint index)
{
  const FlToken *token = fl_script_get_token (script, index);

  return fl_script_is_docstring (script, index)
         && g_strstr_len (token->start, token->length, PROMPT) != NULL;
}

static char *
normalize_code (const char *with_prompts)
{
  static GRegex *prompts;
  g_autofree char *code = g_regex_replace_literal (
      fl_regex_get (&prompts, "^ *(>>>|\\.\\.\\.) ?", G_REGEX_MULTILINE | G_REGEX_RAW),
      with_prompts, -1, 0, "", 0, NULL);
  g_autoptr (FlScript) script = fl_script_new (FL_SYNTAX_PYTHON, code);
  GString *normal = g_string_new (NULL);

  for (guint i = 0; i < script->tokens->len;)
    i = fl_script_normalize_token (script, i, normal);

  return g_string_free (normal, FALSE);
}

static char *
remove_indentation (const char *output)
{
  static GRegex *indentation;

  return g_regex_replace_literal (fl_regex_get (&indentation, "\\n +", G_REGEX_RAW), output, -1, 0,
                                  "\n", 0, NULL);
}

GArray *
fl_doctest_list_examples (const FlScript *script, guint index)
{
  static GRegex *example;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *examples = fl_test_statements_new ();

  fl_script_append_string (script, index, text);
  g_string_replace (text, "\t", " ", 0);
  g_regex_match (fl_regex_get (&example, EXAMPLE, G_REGEX_MULTILINE | G_REGEX_RAW), text->str, 0,
                 &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *written = g_match_info_fetch (match, 1);
      g_autofree char *indented = g_match_info_fetch (match, 2);
      g_autofree char *output = remove_indentation (indented);
      char *code = normalize_code (written);

      g_array_append_vals (
          examples, &(FlTestStatement){ g_strconcat (code, output, NULL), code, *output != '\0' },
          1);
    }

  return examples;
}
