/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "code/fl-code-words.h"

#include "base/fl-containers.h"

#define HASH_START G_GUINT64_CONSTANT (0xcbf29ce484222325)
#define HASH_FACTOR G_GUINT64_CONSTANT (0x100000001b3)

#define IRRELEVANT_ANNOTATIONS "Override SuppressWarnings Deprecated SafeVarargs"
#define KEYWORDS                                                                                   \
  "if for while do switch case default return throw raise new try catch null true false None "     \
  "True False"

/* FNV-1a, over bytes or over other hashes. */
static guint64
mix (guint64 hash, guint64 value)
{
  return (hash ^ value) * HASH_FACTOR;
}

/* In JavaScript and Python it makes no difference which quotation marks a string has. */
static guint
hash_token (const FlCode *self, const FlToken *token)
{
  gboolean ignores_quotes = fl_syntax_is_script (self->syntax) && fl_token_is_quoted (token);
  const char *start = self->syntax == FL_SYNTAX_PYTHON && fl_token_is (token, "elif")
                          ? token->start + 2
                          : token->start + ignores_quotes;
  guint64 hash = mix (HASH_START, ignores_quotes);

  for (; start < token->start + token->length - ignores_quotes; start++)
    hash = mix (hash, (guchar) *start);

  return (guint) (hash ^ (hash >> 32)) | 1;
}

/* "(a,)" is a tuple in Python, and there the comma counts. */
static gboolean
is_trailing_comma (const FlCode *self, guint index)
{
  const FlToken *token = fl_code_get_token (self, index);
  guint open = token[1].partner;

  return *token->start == ',' && fl_token_is (token + 1, ") ] }")
         && (self->syntax != FL_SYNTAX_PYTHON || *token[1].start != ')'
             || token[1].line > token->line
             || (open > 0 && fl_code_get_token (self, open - 1)->kind == FL_TOKEN_WORD));
}

/* Whether the token only lays out the statement that it belongs to. */
static gboolean
is_layout (const FlCode *self, guint index)
{
  const FlToken *token = fl_code_get_token (self, index);
  FlCodeKind kind = fl_code_get (self, self->owners[index])->kind;
  gboolean has_body = kind != FL_CODE_SIMPLE && kind != FL_CODE_JUMP && kind != FL_CODE_VARIABLE;

  if (kind == FL_CODE_ELSE || self->owners[index] == 0)
    return TRUE;
  if (self->syntax == FL_SYNTAX_PLAIN)
    return fl_token_is (token, "{ } ; else end");
  if (fl_token_is (token, "{ }"))
    return has_body && self->syntax != FL_SYNTAX_PYTHON;

  return fl_token_is (token, " ; \\ ")
             ? *token->start == '\\' || kind != FL_CODE_LOOP || token[1].depth == token->depth
             : is_trailing_comma (self, index);
}

/* Python breaks a long line by putting parentheses around a whole condition or value. */
static gboolean
is_wrapping_parenthesis (const FlCode *self, guint index)
{
  const FlToken *token = fl_code_get_token (self, index);
  guint open = MIN (token->partner, index);
  guint close = MAX (token->partner, index);

  return self->syntax == FL_SYNTAX_PYTHON && fl_token_is (token, "( )") && token->depth == 0
         && open > 0 && close > open + 1
         && fl_token_is (fl_code_get_token (self, open - 1), "= if elif while return assert")
         && (self->owners[close + 1] != self->owners[close]
             || fl_token_is (fl_code_get_token (self, close + 1), ":"));
}

/* The tokens of each statement that are not layout, in the order of the statements. */
static GArray *
list_own_tokens (FlCode *self, guint *starts)
{
  GArray *own = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autofree guint8 *counts = g_new0 (guint8, self->tokens->len);
  g_autofree guint *filled = g_new0 (guint, self->statements->len);

  for (guint i = 0; i + 1 < self->tokens->len; i++)
    {
      counts[i] = !is_layout (self, i) && !is_wrapping_parenthesis (self, i);
      starts[self->owners[i] + 1] += counts[i];
    }
  for (guint i = 0; i < self->statements->len; i++)
    starts[i + 1] += starts[i];

  g_array_set_size (own, starts[self->statements->len]);
  for (guint i = 0; i + 1 < self->tokens->len; i++)
    if (counts[i])
      g_array_index (own, guint, starts[self->owners[i]] + filled[self->owners[i]]++) = i;

  return own;
}

static gboolean
is_type_name (const FlToken *token)
{
  for (guint i = 1; i < token->length && g_ascii_isupper (*token->start); i++)
    if (g_ascii_islower (token->start[i]))
      return TRUE;

  return FALSE;
}

/* How many tokens qualify the name that starts at @index: "this.", "Math." or "java.util.". Only
 * Java's conventions tell a package from a variable. */
static guint
measure_qualifier (const FlCode *self, guint index)
{
  const FlToken *token = fl_code_get_token (self, index);
  const char *dots = self->syntax == FL_SYNTAX_JAVA ? "." : ". ->";
  guint length = 0;

  if (self->syntax == FL_SYNTAX_PLAIN || fl_syntax_is_script (self->syntax)
      || (index > 0 && fl_token_is (token - 1, dots)))
    return 0;

  for (guint i = 0; token[i].kind == FL_TOKEN_WORD && fl_token_is (&token[i + 1], dots)
                    && token[i + 2].kind == FL_TOKEN_WORD && !fl_token_is (&token[i + 2], "class");
       i += 2)
    if (is_type_name (&token[i]) || fl_token_is (&token[i], "this")
        || (self->syntax == FL_SYNTAX_JAVA && is_type_name (&token[i + 2])))
      length = i + 2;
    else if (length > 0)
      break;

  return length;
}

/* How many tokens from @index on change nothing that the program does. */
static guint
measure_irrelevant (const FlCode *self, guint index)
{
  const FlToken *token = fl_code_get_token (self, index);

  if (self->syntax != FL_SYNTAX_JAVA)
    return 0;
  if (*token->start == '@' && fl_token_is (token + 1, IRRELEVANT_ANNOTATIONS))
    return *token[2].start == '(' ? MAX (token[2].partner, index + 2) - index + 1 : 2;

  return fl_token_is (token, "final");
}

static guint
hash_word (const FlCode *self, const FlToken *token)
{
  static const FlToken declaration = { .start = "var", .length = 3 };
  gboolean declares = self->syntax == FL_SYNTAX_JAVASCRIPT && fl_token_is (token, "const let");

  return hash_token (self, declares ? &declaration : token);
}

static void
add_words (FlCode *self, FlCodeStatement *statement, GArray *own, guint first, guint end)
{
  guint skip_until = 0;
  guint qualifier = 0;

  statement->first_word = self->words->len;
  statement->exact_key = statement->key = statement->shape = HASH_START;

  for (guint i = first; i < end; i++)
    {
      guint index = g_array_index (own, guint, i);
      const FlToken *token = fl_code_get_token (self, index);
      FlCodeWord word = { index, hash_word (self, token) };
      gboolean is_value = fl_code_token_has_content (token) && !fl_token_is (token, KEYWORDS);
      guint length;

      statement->exact_key = mix (statement->exact_key, hash_token (self, token));
      if (index < skip_until)
        continue;

      /* A qualifier is known by its last name, so "java.util.Map.Entry" is "Map.Entry". */
      if ((length = measure_qualifier (self, index)) > 0)
        qualifier = hash_token (self, token + length - 2);
      else
        length = measure_irrelevant (self, index);
      skip_until = index + length;
      if (length > 0)
        continue;

      word.qualifier = qualifier;
      qualifier = 0;
      g_array_append_val (self->words, word);
      statement->key = mix (statement->key, word.hash);
      statement->shape = mix (statement->shape, is_value ? 0 : word.hash);
    }

  statement->n_words = self->words->len - statement->first_word;
}

void
fl_code_find_words (FlCode *self)
{
  g_autofree guint *starts = g_new0 (guint, self->statements->len + 1);
  g_autoptr (GArray) own = list_own_tokens (self, starts);

  self->words = g_array_sized_new (FALSE, FALSE, sizeof (FlCodeWord), own->len);
  for (guint i = 0; i < self->statements->len; i++)
    add_words (self, &g_array_index (self->statements, FlCodeStatement, i), own, starts[i],
               starts[i + 1]);
}

gboolean
fl_code_has_word (const FlCode *self, guint statement, const char *words)
{
  for (guint i = 0; i < fl_code_get (self, statement)->n_words; i++)
    if (fl_token_is (fl_code_get_word_token (self, statement, i), words))
      return TRUE;

  return FALSE;
}

guint
fl_code_hash_name (const FlCode *self, guint statement)
{
  guint name = fl_code_get (self, statement)->name_token;

  return name != 0 ? hash_token (self, fl_code_get_token (self, name)) : 0;
}

GHashTable *
fl_code_index_words (const FlCode *self)
{
  GHashTable *index = fl_index_new ();

  for (guint i = 0; i < self->words->len; i++)
    {
      const FlCodeWord *word = &g_array_index (self->words, FlCodeWord, i);

      fl_index_add (index, word->hash, self->owners[word->token]);
    }

  return index;
}

gboolean
fl_code_is_same (const FlCode *one, guint a, const FlCode *other, guint b)
{
  guint n_words = fl_code_get (one, a)->n_words;

  if (fl_code_get (one, a)->key != fl_code_get (other, b)->key
      || n_words != fl_code_get (other, b)->n_words)
    return FALSE;

  for (guint i = 0; i < n_words; i++)
    {
      guint first = fl_code_get_word (one, a, i)->qualifier;
      guint second = fl_code_get_word (other, b, i)->qualifier;

      if (first != 0 && second != 0 && first != second)
        return FALSE;
    }

  return TRUE;
}
