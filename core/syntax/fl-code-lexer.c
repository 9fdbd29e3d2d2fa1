/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-token.h"

/* Each of the next functions returns the end of what starts at @at, or NULL if it does not. */
static const char *
skip_comment (const char *at, FlSyntax syntax)
{
  gboolean slashes = syntax != FL_SYNTAX_PYTHON && syntax != FL_SYNTAX_PLAIN;
  const char *end;

  if (slashes ? g_str_has_prefix (at, "//") || g_str_has_prefix (at, "#!/")
              : syntax == FL_SYNTAX_PYTHON && *at == '#')
    return at + strcspn (at, "\n");
  end = slashes && at[0] == '/' && at[1] == '*' ? strstr (at + 2, "*/") : NULL;

  return end != NULL ? end + 2 : NULL;
}

static const char *
skip_quoted (const char *at, gsize n_quotes, gboolean spans_lines)
{
  for (const char *next = at + n_quotes; *next != '\0' && (spans_lines || *next != '\n'); next++)
    if (*next == '\\' && next[1] != '\0')
      next++;
    else if (strncmp (next, at, n_quotes) == 0)
      return next + n_quotes;

  return NULL;
}

/* A template holds code, which can hold strings and other templates. */
static const char *
skip_template (const char *at)
{
  g_autoptr (GString) open = g_string_new ("`");

  for (at++; *at != '\0' && open->len > 0; at++)
    {
      gboolean in_text = open->str[open->len - 1] == '`';
      const char *string = !in_text && strchr ("'\"", *at) != NULL ? skip_quoted (at, 1, FALSE)
                                                                   : NULL;

      if (string != NULL)
        at = string - 1;
      else if (*at == '\\' && at[1] != '\0')
        at++;
      else if (*at == (in_text ? '`' : '}'))
        g_string_truncate (open, open->len - 1);
      else if (in_text && at[0] == '$' && at[1] == '{')
        g_string_append_c (open, *++at);
      else if (!in_text && (*at == '`' || *at == '{'))
        g_string_append_c (open, *at);
    }

  return open->len == 0 ? at : NULL;
}

/* After a value, a slash divides. */
static const char *
skip_regular_expression (const char *at, const FlToken *previous)
{
  gboolean in_class = FALSE;

  if (previous != NULL && !fl_token_is (previous, "return typeof case in of else =>")
      && (previous->kind == FL_TOKEN_WORD || previous->length > 1
          || strchr (")]<", *previous->start) != NULL))
    return NULL;

  for (at++; *at != '\0' && *at != '\n'; at++)
    if (*at == '\\' && at[1] != '\0')
      at++;
    else if (*at == '[' || *at == ']')
      in_class = *at == '[';
    else if (*at == '/' && !in_class)
      return at + 1;

  return NULL;
}

static const char *
skip_literal (const char *at, FlSyntax syntax, const FlToken *previous)
{
  if (syntax == FL_SYNTAX_PLAIN)
    return NULL;
  if (syntax == FL_SYNTAX_JAVASCRIPT && *at == '/')
    return skip_regular_expression (at, previous);
  if (*at == '`')
    return syntax == FL_SYNTAX_JAVASCRIPT ? skip_template (at) : skip_quoted (at, 1, TRUE);
  if (*at != '"' && *at != '\'')
    return NULL;
  if (syntax != FL_SYNTAX_JAVASCRIPT && at[1] == *at && at[2] == *at)
    return skip_quoted (at, 3, TRUE);

  /* In Rust, an apostrophe also starts a lifetime. */
  if (syntax == FL_SYNTAX_C && *at == '\'' && at[1] != '\\' && at[1] != '\0'
      && *g_utf8_next_char (at + 1) != '\'')
    return NULL;

  return skip_quoted (at, 1, FALSE);
}

static const char *
skip_word_or_symbol (const char *at)
{
  if (!fl_is_word_byte (*at))
    return at + ((at[0] == '=' || at[0] == '-') && at[1] == '>' ? 2 : 1);
  while (fl_is_word_byte (*at))
    at++;

  return at;
}

static void
pair_brackets (GArray *tokens)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  FlToken *token = (FlToken *) tokens->data;

  for (guint i = 0; i < tokens->len; i++)
    {
      token[i].partner = i;
      if (open->len > 0 && fl_token_is (&token[i], ") ] }"))
        {
          token[i].partner = g_array_index (open, guint, open->len - 1);
          token[token[i].partner].partner = i;
          g_array_set_size (open, open->len - 1);
        }
      token[i].depth = open->len;
      if (fl_token_is (&token[i], "( [ {"))
        g_array_append_val (open, i);
    }
}

GArray *
fl_code_tokenize (const char *text, FlSyntax syntax)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (FlToken));
  guint line = 1;

  for (const char *at = text; *at != '\0';)
    {
      const char *gap = g_ascii_isspace (*at) ? at + 1 : skip_comment (at, syntax);
      const char *end = gap;
      FlToken token = { .start = at, .line = line, .kind = FL_TOKEN_STRING };

      if (end == NULL)
        end = skip_literal (
            at, syntax, tokens->len > 0 ? &g_array_index (tokens, FlToken, tokens->len - 1) : NULL);
      if (end == NULL)
        {
          end = skip_word_or_symbol (at);
          token.kind = fl_is_word_byte (*at) ? FL_TOKEN_WORD : FL_TOKEN_SYMBOL;
          token.symbol = (char) (token.kind == FL_TOKEN_SYMBOL && end == at + 1 ? *at : '\0');
        }
      for (; at < end; at++)
        line += *at == '\n';

      token.length = end - token.start;

      if (gap == NULL)
        g_array_append_val (tokens, token);
    }
  pair_brackets (tokens);
  g_array_append_vals (tokens, &(FlToken){ .start = "", .line = line, .partner = tokens->len }, 1);

  return tokens;
}
