/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-script-private.h"

FlScript *
fl_script_new (FlSyntax syntax, const char *text)
{
  FlScript *self = g_new0 (FlScript, 1);

  self->syntax = syntax;
  self->text = text;
  self->tokens = fl_tokenize (syntax, text);
  self->inner_ends = g_new0 (guint, self->tokens->len + 1);
  self->nodes = g_array_new (FALSE, FALSE, sizeof (FlScriptNode));
  self->names = g_string_chunk_new (1024);

  return self;
}

void
fl_script_free (FlScript *self)
{
  g_array_unref (self->tokens);
  g_array_unref (self->nodes);
  g_free (self->inner_ends);
  g_string_chunk_free (self->names);
  g_free (self);
}

guint
fl_script_add (FlScript *self, FlScriptNode node)
{
  node.end = MIN (node.end, self->tokens->len);
  node.name_end = MIN (node.name_end, node.end);
  g_array_append_val (self->nodes, node);

  return self->nodes->len - 1;
}

void
fl_script_set_inner (FlScript *self, guint first, guint end)
{
  self->inner_ends[first] = end;
}

const char *
fl_script_intern (FlScript *self, guint index)
{
  const FlToken *token = fl_script_get_token (self, index);
  g_autoptr (GString) value = NULL;

  if (token->kind != FL_TOKEN_STRING)
    return g_string_chunk_insert_len (self->names, token->start, token->length);

  value = g_string_new (NULL);
  fl_script_append_string (self, index, value);

  return g_string_chunk_insert (self->names, value->str);
}

gboolean
fl_script_has_tests (const FlScript *self)
{
  for (guint i = 0; i < self->nodes->len; i++)
    if (fl_script_get_node (self, i)->kind == FL_SCRIPT_TEST)
      return TRUE;

  return FALSE;
}

static gboolean
starts_inner (const FlScript *self, const FlScriptNode *node, guint index)
{
  const FlToken *token = fl_script_get_token (self, index);

  return (node->kind == FL_SCRIPT_SUITE || node->kind == FL_SCRIPT_BLOCK)
         && index < self->tokens->len && self->inner_ends[index] > index
         && (index > node->first || token->symbol == '{');
}

guint
fl_script_find_own (const FlScript *self, const FlScriptNode *node, guint index)
{
  while (index < node->end && starts_inner (self, node, index))
    index = self->inner_ends[index];

  return MIN (index, node->end);
}

const char *
fl_script_get_source (const FlScript *self, const FlScriptNode *node, gsize *length)
{

  const FlToken *last;
  guint end = node->first + 1;

  while (end < node->end && !starts_inner (self, node, end))
    end++;
  last = fl_script_get_token (self,
                              end - (end >= node->end || fl_script_get_symbol (self, end) == 0));

  return fl_tokens_get_source (self->text, fl_script_get_token (self, node->first), last, length);
}

/* Returns the number of digits, or 0 unless there are @count of them. */
static guint
read_hex (const char *p, const char *end, guint count, gunichar *c)
{
  *c = 0;
  for (guint i = 0; i < count; i++)
    {
      if (p + i >= end || !g_ascii_isxdigit (p[i]))
        return 0;
      *c = *c << 4 | g_ascii_xdigit_value (p[i]);
    }

  return count;
}

/* Returns the length of an escape that gives a character by its number, or 0. */
static guint
read_code_point (const char *p, const char *end, gunichar *c)
{
  guint length = 0;
  gunichar low;

  if (p[1] == 'u' && p[2] == '{')
    length = read_hex (p + 3, end, strspn (p + 3, "0123456789abcdefABCDEF"), c) + strlen ("{}");
  else if (p[1] == 'u' || p[1] == 'x')
    length = read_hex (p + 2, end, p[1] == 'u' ? 4 : 2, c);

  if (length == 4 && *c >> 10 == 0xd800 >> 10 && g_str_has_prefix (p + 6, "\\u")
      && read_hex (p + 8, end, 4, &low) > 0 && low >> 10 == 0xdc00 >> 10)
    {
      *c = 0x10000 + ((*c & 0x3ff) << 10) + (low & 0x3ff);
      length += strlen ("\\udc00");
    }

  return length > 0 && *c != 0 && g_unichar_validate (*c) ? length + strlen ("\\u") : 0;
}

/* Returns the length of the escape at @p. One that gives no text is kept as it is written. */
static guint
append_escape (const FlScript *self, const char *p, const char *end, GString *value)
{
  static const char letters[] = "ntrbfv\\'\"";
  const char *letter = strchr (letters, p[1]);
  gunichar c = 0;
  guint length = read_code_point (p, end, &c);

  if (length > 0)
    g_string_append_unichar (value, c);
  else if (letter != NULL)
    g_string_append_c (value, "\n\t\r\b\f\v\\'\""[letter - letters]);
  else if (p[1] != '\n')
    {
      if (self->syntax == FL_SYNTAX_PYTHON || strchr ("ux01234567", p[1]) != NULL)
        g_string_append_c (value, '\\');
      g_string_append_c (value, p[1]);
    }

  return MAX (length, 2);
}

void
fl_script_append_string (const FlScript *self, guint index, GString *value)
{
  const FlToken *token = fl_script_get_token (self, index);
  const char *start = token->start;
  const char *end = start + token->length - token->n_trail;
  gboolean is_raw = memchr (start, 'r', token->n_lead) != NULL
                    || memchr (start, 'R', token->n_lead) != NULL;

  for (const char *p = start + token->n_lead; p < end;)
    if (*p == '\\' && !is_raw && p + 1 < end)
      p += append_escape (self, p, end, value);
    else
      g_string_append_c (value, *p++);
}

gboolean
fl_script_is (const FlScript *self, guint index, const char *words)
{
  const FlToken *token = fl_script_get_token (self, index);

  return (token->kind == FL_TOKEN_WORD || token->kind == FL_TOKEN_SYMBOL)
         && fl_token_is (token, words);
}

guint
fl_script_find_symbol (const FlScript *self, guint index, guint end, const char *symbols)
{
  while (index < end
         && (fl_script_get_symbol (self, index) == 0
             || strchr (symbols, fl_script_get_symbol (self, index)) == NULL))
    index = fl_script_skip (self, index);

  return MIN (index, end);
}
