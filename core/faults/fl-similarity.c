/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-similarity.h"

#include "base/fl-containers.h"
#include "code/fl-code-words.h"

/* The terms of one name or string share its weight. */
#define NAME_WEIGHT 12
#define SYMBOL_WEIGHT 2

/* An expression with fewer names than this is part of too many others to tell anything. */
#define LEAST_NAMES 3

#define MODIFIERS "public protected private static"

typedef struct
{
  guint hash;
  guint weight;
} Term;

struct _FlTerms
{
  GArray *terms; /* each once, in order of hash */
  guint64 weight;
  guint n_names;
};

static gboolean
is_letter (char byte)
{
  return g_ascii_isalnum (byte) || (guchar) byte >= 0x80;
}

static void
add_name (GArray *terms, const FlToken *token)
{
  const char *end = token->start + token->length;
  guint n_before = terms->len;

  for (const char *at = token->start; at < end;)
    {
      Term term = { 5381 };

      if (!is_letter (*at))
        {
          at++;
          continue;
        }

      do
        term.hash = term.hash * 33 + g_ascii_tolower (*at++);
      while (at < end && is_letter (*at) && !(g_ascii_isupper (*at) && !g_ascii_isupper (at[-1])));
      g_array_append_val (terms, term);
    }

  for (guint i = n_before; i < terms->len; i++)
    g_array_index (terms, Term, i).weight = MAX (NAME_WEIGHT / (terms->len - n_before), 2);
}

static int
compare_terms (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const Term *) a)->hash, ((const Term *) b)->hash);
}

/* Sorts the terms, and adds up the weights of equal ones. */
static void
merge_terms (FlTerms *self)
{
  Term *term = (Term *) self->terms->data;
  guint n_distinct = 0;

  g_array_sort (self->terms, compare_terms);
  for (guint i = 0; i < self->terms->len; i++)
    {
      self->weight += term[i].weight;
      if (n_distinct > 0 && term[n_distinct - 1].hash == term[i].hash)
        term[n_distinct - 1].weight += term[i].weight;
      else
        term[n_distinct++] = term[i];
    }
  g_array_set_size (self->terms, n_distinct);
}

static void
add_words (FlTerms *self, const FlCode *code, guint statement, guint first_word)
{
  for (guint i = first_word; i < fl_code_get (code, statement)->n_words; i++)
    {
      const FlToken *token = fl_code_get_word_token (code, statement, i);
      Term whole = { fl_code_get_word (code, statement, i)->hash, SYMBOL_WEIGHT };
      guint n_before = self->terms->len;

      if (fl_code_token_has_content (token) && !fl_token_is (token, MODIFIERS))
        {
          add_name (self->terms, token);
          self->n_names++;
        }
      if (self->terms->len == n_before)
        g_array_append_val (self->terms, whole);
    }
}

FlTerms *
fl_terms_new (const FlCode *code, guint first, guint end)
{
  FlTerms *self = g_new0 (FlTerms, 1);

  self->terms = g_array_new (FALSE, FALSE, sizeof (Term));
  for (guint statement = first; statement < end; statement++)
    add_words (self, code, statement, 0);
  merge_terms (self);

  return self;
}

/* The index of the first word after a keyword, or after the first "=" of an assignment. */
static guint
find_value (const FlCode *code, guint statement)
{
  FlCodeKind kind = fl_code_get (code, statement)->kind;
  guint depth = fl_code_get_token (code, fl_code_get (code, statement)->first_token)->depth;

  if (kind != FL_CODE_SIMPLE && kind != FL_CODE_VARIABLE)
    return fl_code_starts_with (code, statement, "return throw raise if elif while switch");

  for (guint i = 0; i < fl_code_get (code, statement)->n_words; i++)
    if (fl_token_is (fl_code_get_word_token (code, statement, i), "=")
        && fl_code_get_word_token (code, statement, i)->depth == depth)
      return i + 1;

  return 0;
}

FlTerms *
fl_terms_new_for_value (const FlCode *code, guint statement)
{
  FlTerms *self = fl_terms_new (code, 0, 0);

  add_words (self, code, statement, find_value (code, statement));
  merge_terms (self);

  return self;
}

void
fl_terms_free (FlTerms *self)
{
  g_array_unref (self->terms);
  g_free (self);
}

static double
weigh_shared (const FlTerms *self, const FlTerms *other)
{
  const Term *mine = (const Term *) self->terms->data;
  const Term *theirs = (const Term *) other->terms->data;
  guint64 shared = 0;

  for (guint i = 0, j = 0; i < self->terms->len && j < other->terms->len;)
    {
      int order = compare_terms (&mine[i], &theirs[j]);

      if (order == 0)
        shared += MIN (mine[i].weight, theirs[j].weight);
      i += order <= 0;
      j += order >= 0;
    }

  return (double) shared;
}

double
fl_terms_get_similarity (const FlTerms *self, const FlTerms *other)
{
  return 2 * weigh_shared (self, other) / (double) MAX (self->weight + other->weight, 1);
}

double
fl_terms_get_share (const FlTerms *self, const FlTerms *other)
{
  return self->n_names >= LEAST_NAMES ? weigh_shared (self, other) / (double) self->weight : 0;
}
