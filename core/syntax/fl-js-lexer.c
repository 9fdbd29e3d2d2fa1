/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "syntax/fl-lexer.h"

#define SPACE " \t\n\r\f\v"
#define MOST_NESTING 100

typedef struct
{
  FlLexer lexer;
  guint depth;             /* of templates and elements */
  const char *plain_until; /* up to here, what looked like JSX has turned out not to be */
} Lexer;

static gboolean read_token (Lexer *self);

static void
skip_space_and_comments (FlLexer *lexer)
{
  for (;;)
    {
      const char *p = lexer->p;

      if (*p != '\0' && (guchar) *p <= ' ')
        fl_lexer_skip (lexer, p + 1);
      else if (g_str_has_prefix (p, "\u00a0"))
        fl_lexer_skip (lexer, p + strlen ("\u00a0"));
      else if ((p[0] == '/' && p[1] == '/') || (p == lexer->text && p[0] == '#' && p[1] == '!'))
        fl_lexer_skip (lexer, p + strcspn (p, "\n"));
      else if (p[0] == '/' && p[1] == '*')
        {
          const char *close = strstr (p + 2, "*/");

          fl_lexer_skip (lexer, close != NULL ? close + 2 : p + strlen (p));
        }
      else
        return;
    }
}

static gboolean
is_keyword (FlLexer *lexer, guint index, const char *words)
{
  const FlToken *token = fl_lexer_get (lexer, index);

  return token != NULL && token->kind == FL_TOKEN_WORD && (index == 0 || token[-1].symbol != '.')
         && fl_token_is (token, words);
}

/* Where a value is expected, "/" starts a regular expression and "<" an element. */
static gboolean
expects_value (FlLexer *lexer)
{
  guint index = lexer->tokens->len - 1;
  const FlToken *last = fl_lexer_get (lexer, index);

  if (last == NULL)
    return TRUE;
  if (last->symbol == ')')
    return last->kind != FL_TOKEN_MARK && is_keyword (lexer, last->outer - 1, "if while for");
  if (last->symbol == '}')
    return lexer->starts_line;
  if (last->kind == FL_TOKEN_SYMBOL)
    return last->symbol != ']' && !fl_token_is (last, "++ --");

  return is_keyword (lexer, index,
                     "return typeof instanceof in of case delete void throw else do yield await "
                     "default");
}

static gboolean
read_regex (FlLexer *lexer)
{
  const char *p = lexer->p + 1;

  for (gboolean in_class = FALSE; *p != '/' || in_class; p++)
    {
      if (*p == '\n' || *p == '\0')
        return FALSE;
      in_class = *p == '[' || (in_class && *p != ']');
      p += *p == '\\' && p[1] != '\n' && p[1] != '\0';
    }

  for (p++; g_ascii_isalpha (*p);)
    p++;
  fl_lexer_take (lexer, FL_TOKEN_VALUE, p);

  return TRUE;
}

/* Reads code from its opening brace, of @length bytes, to the one that closes it. */
static void
read_embedded (Lexer *self, gsize length)
{
  guint outer = self->lexer.open;

  fl_lexer_take_symbol (&self->lexer, '{', length);
  self->depth++;
  while (self->lexer.open != outer && read_token (self))
    ;
  self->depth--;
}

static void
read_template (Lexer *self)
{
  FlLexer *lexer = &self->lexer;

  for (guint n_lead = 1;; n_lead = 0)
    {
      const char *p = lexer->p + n_lead;
      FlToken *piece;

      while (*p != '\0' && *p != '`' && (p[0] != '$' || p[1] != '{' || self->depth >= MOST_NESTING))
        p += *p == '\\' && p[1] != '\0' ? 2 : 1;

      piece = fl_lexer_take (lexer, FL_TOKEN_STRING, p + (*p == '`'));
      piece->n_lead = n_lead;
      piece->n_trail = *p == '`';
      if (*p != '$')
        return;
      read_embedded (self, strlen ("${"));
    }
}

static gsize
measure_tag_name (const char *p)
{
  gsize length = 0;

  while (fl_is_word_byte (p[length]) || (p[length] != '\0' && strchr (".-:", p[length]) != NULL))
    length++;

  return length;
}

/* Reads up to the "/>" or ">" of an opening tag. */
static gboolean
read_attributes (Lexer *self)
{
  FlLexer *lexer = &self->lexer;

  for (;;)
    {
      const char *close;

      skip_space_and_comments (lexer);
      if (*lexer->p == '>' || g_str_has_prefix (lexer->p, "/>"))
        return TRUE;

      if (*lexer->p == '{')
        read_embedded (self, 1);
      else if ((*lexer->p == '"' || *lexer->p == '\'')
               && (close = strchr (lexer->p + 1, *lexer->p)) != NULL)
        {
          FlToken *value = fl_lexer_take (lexer, FL_TOKEN_STRING, close + 1);

          value->n_lead = value->n_trail = 1;
        }
      else if (*lexer->p == '=')
        fl_lexer_take_symbol (lexer, '=', 1);
      else if (measure_tag_name (lexer->p) > 0)
        fl_lexer_take_plain (lexer);
      else
        return FALSE;
    }
}

static gboolean
read_closing_tag (FlLexer *lexer, const char *name)
{
  const char *own = lexer->p + strlen ("</");
  gsize length = measure_tag_name (name);
  const char *end = own + measure_tag_name (own);

  if (end != own + length || strncmp (own, name, length) != 0 || end[strspn (end, SPACE)] != '>')
    return FALSE;

  fl_lexer_take (lexer, FL_TOKEN_SYMBOL, end + strspn (end, SPACE) + 1);
  return TRUE;
}

static gboolean
read_element (Lexer *self, guint depth)
{
  FlLexer *lexer = &self->lexer;
  const char *name = lexer->p + 1;
  gboolean is_empty;

  fl_lexer_take_symbol (lexer, '<', 1);
  if (depth >= MOST_NESTING || !read_attributes (self))
    return FALSE;

  is_empty = *lexer->p == '/';
  fl_lexer_take (lexer, FL_TOKEN_SYMBOL, lexer->p + 1 + is_empty);

  while (!is_empty)
    {
      fl_lexer_skip (lexer, lexer->p + strspn (lexer->p, SPACE));
      if (g_str_has_prefix (lexer->p, "</"))
        return read_closing_tag (lexer, name);
      if (*lexer->p == '\0' || *lexer->p == '}' || *lexer->p == '>')
        return FALSE;

      if (*lexer->p == '{')
        read_embedded (self, 1);
      else if (*lexer->p != '<')
        fl_lexer_take (lexer, FL_TOKEN_VALUE, lexer->p + strcspn (lexer->p, SPACE "<>{}"));
      else if (!read_element (self, depth + 1))
        return FALSE;
    }

  return TRUE;
}

/* TypeScript's casts and type parameters start as an element does, but do not end as one. */
static gboolean
read_jsx (Lexer *self)
{
  FlLexer start = self->lexer;
  guint n_tokens = start.tokens->len;

  if (start.p < self->plain_until || !(g_ascii_isalpha (start.p[1]) || start.p[1] == '>'))
    return FALSE;

  fl_lexer_take_symbol (&self->lexer, '(', 0);
  if (read_element (self, self->depth))
    {
      fl_lexer_take_symbol (&self->lexer, ')', 0);
      return TRUE;
    }

  self->plain_until = self->lexer.p;
  self->lexer = start;
  g_array_set_size (start.tokens, n_tokens);

  return FALSE;
}

static gboolean
read_token (Lexer *self)
{
  FlLexer *lexer = &self->lexer;
  char c;

  skip_space_and_comments (lexer);
  c = *lexer->p;
  if (c == '\0')
    return FALSE;

  if (c == '"' || c == '\'')
    fl_lexer_take_string (lexer, 0, 1);
  else if (c == '`')
    read_template (self);
  else if ((c != '/' && c != '<') || !expects_value (lexer)
           || !(c == '/' ? read_regex (lexer) : read_jsx (self)))
    fl_lexer_take_plain (lexer);

  return TRUE;
}

GArray *
fl_js_tokenize (const char *text)
{
  Lexer self = { fl_lexer_start (text), 0, text };

  while (read_token (&self))
    ;

  return fl_lexer_finish (&self.lexer);
}
