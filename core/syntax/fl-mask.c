/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-mask.h"

#include "base/fl-limits.h"
#include "syntax/fl-token.h"

/* How a string is written in Groovy, Kotlin or C#. */
typedef struct
{
  gsize n_lead; /* the bytes before its text; 0 if no string starts here */
  const char *end;
  gsize n_end;
  gboolean escapes; /* with a backslash */
  gboolean doubles; /* its quotation mark, to have one in the text */
  gboolean spans_lines;
  const char *hole; /* what starts code within it, or NULL */
} Quoting;

static const char *skip_string (const char *at,
                                const char *text,
                                FlLanguageId language,
                                guint depth);

static void
show (char *mask, const char *text, gsize offset, gsize length, gboolean is_string)
{
  if (!is_string)
    memcpy (mask + offset, text + offset, length);
  else if (length > 1 && text[offset] != '\n' && text[offset + length - 1] != '\n')
    mask[offset] = mask[offset + length - 1] = '"';
}

static const char *
skip_comment (const char *at, FlLanguageId language)
{
  guint depth = 1;

  if (at[0] == '/' && at[1] == '/')
    return at + strcspn (at, "\n");
  if (at[0] != '/' || at[1] != '*')
    return NULL;

  for (at += 2; *at != '\0' && depth > 0; at++)
    if (at[0] == '*' && at[1] == '/')
      depth--, at++;
    else if (at[0] == '/' && at[1] == '*' && language == FL_LANGUAGE_KOTLIN)
      depth++, at++;

  return at;
}

static Quoting
find_c_sharp_quoting (const char *at)
{
  gboolean is_verbatim = FALSE;
  const char *hole = NULL;
  gsize n_prefix = 0;
  gsize n_quotes = 0;

  for (; n_prefix < 8 && (at[n_prefix] == '$' || at[n_prefix] == '@'); n_prefix++)
    if (at[n_prefix] == '@')
      is_verbatim = TRUE;
    else
      hole = "{";
  while (at[n_prefix + n_quotes] == '"')
    n_quotes++;

  if (n_quotes >= 3 && !is_verbatim)
    return (Quoting){ n_prefix + n_quotes, at + n_prefix, n_quotes, .spans_lines = TRUE };

  return (Quoting){
    n_quotes > 0 ? n_prefix + 1 : 0, "\"", 1, !is_verbatim, is_verbatim, is_verbatim, hole
  };
}

/* After a value, a slash divides. */
static gboolean
may_start_slashy_string (const char *at, const char *text)
{
  while (at > text && (at[-1] == ' ' || at[-1] == '\t'))
    at--;

  return at > text && strchr ("(,=~:[!&|?", at[-1]) != NULL;
}

static Quoting
find_quoting (const char *at, const char *text, FlLanguageId language)
{
  gboolean is_triple = (*at == '"' || *at == '\'') && at[1] == *at && at[2] == *at;
  gsize count = is_triple ? 3 : 1;

  if (language == FL_LANGUAGE_C_SHARP && *at != '\'')
    return find_c_sharp_quoting (at);
  if (language == FL_LANGUAGE_GROOVY && at[0] == '$' && at[1] == '/')
    return (Quoting){ 2, "/$", 2, .spans_lines = TRUE };
  if (language == FL_LANGUAGE_GROOVY && *at == '/' && may_start_slashy_string (at, text))
    return (Quoting){ 1, at, 1, TRUE };
  if (*at != '"' && *at != '\'' && *at != '`')
    return (Quoting){ 0 };

  return (Quoting){ count,
                    at,
                    count,
                    !is_triple || language == FL_LANGUAGE_GROOVY,
                    FALSE,
                    is_triple,
                    *at == '"' ? "${" : NULL };
}

/* Returns the end of code that is interpolated into a string. */
static const char *
skip_hole (const char *at, const char *text, FlLanguageId language, guint depth)
{
  for (guint open = 1; *at != '\0' && open > 0;)
    {
      const char *end = skip_string (at, text, language, depth + 1);

      open += end == NULL ? (*at == '{') - (*at == '}') : 0;
      at = end != NULL ? end : at + 1;
    }

  return at;
}

/* A string that is left open ends with its line. */
static const char *
skip_string (const char *at, const char *text, FlLanguageId language, guint depth)
{
  Quoting quoting = depth < FL_LIMIT_NESTING ? find_quoting (at, text, language) : (Quoting){ 0 };

  if (quoting.n_lead == 0)
    return NULL;

  for (at += quoting.n_lead; *at != '\0' && (quoting.spans_lines || *at != '\n');)
    {
      gboolean is_hole = quoting.hole != NULL && g_str_has_prefix (at, quoting.hole);

      if (at[1] != '\0'
          && ((quoting.escapes && *at == '\\')
              || (at[1] == *at && (is_hole || (quoting.doubles && *at == '"')))))
        at += 2;
      else if (is_hole)
        at = skip_hole (at + strlen (quoting.hole), text, language, depth);
      else if (strncmp (at, quoting.end, quoting.n_end) == 0
               && (quoting.n_end < 3 || at[quoting.n_end] != *at))
        return at + quoting.n_end;
      else
        at++;
    }

  return at;
}

static void
show_other (char *mask, const char *text, FlLanguageId language)
{
  for (const char *at = text; *at != '\0';)
    {
      const char *comment = skip_comment (at, language);
      const char *string = comment == NULL ? skip_string (at, text, language, 0) : NULL;
      const char *end = comment != NULL ? comment : string != NULL ? string : at + 1;

      if (comment == NULL)
        show (mask, text, at - text, end - at, string != NULL);
      at = end;
    }
}

static void
show_tokens (char *mask, const char *text, FlSyntax syntax)
{
  g_autoptr (GArray) tokens = fl_tokenize (syntax, text);

  for (guint i = 0; i < tokens->len; i++)
    {
      const FlToken *token = &g_array_index (tokens, FlToken, i);

      if (token->kind != FL_TOKEN_END && token->kind != FL_TOKEN_MARK)
        show (mask, text, token->start - text, token->length, fl_token_is_literal (token));
    }
}

char *
fl_mask_code (const char *text, FlLanguageId language)
{
  char *mask = g_strdup (text);

  for (char *at = mask; *at != '\0'; at++)
    *at = *at == '\n' ? '\n' : ' ';

  if (language == FL_LANGUAGE_JAVA)
    show_tokens (mask, text, FL_SYNTAX_JAVA);
  else if (language == FL_LANGUAGE_JAVASCRIPT || language == FL_LANGUAGE_PYTHON)
    show_tokens (mask, text,
                 language == FL_LANGUAGE_PYTHON ? FL_SYNTAX_PYTHON : FL_SYNTAX_JAVASCRIPT);
  else
    show_other (mask, text, language);

  return mask;
}
