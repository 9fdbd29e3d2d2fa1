/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-query.h"

#include <math.h>

#include "syntax/fl-token.h"

#define TITLE_WEIGHT 2.0

typedef struct
{
  char *spelling;
  gboolean is_in_title;
  guint n_in_text;
  guint slot; /* one more than its index in the counts that are being gathered, or 0 */
} Term;

/* An identifier of the source, with those of its words that are terms. */
typedef struct
{
  guint n_words;
  guint n_terms;
  guint terms[];
} Split;

struct _FlQuery
{
  GArray *terms;
  GHashTable *term_numbers; /* from a word to one more than its term's index */
  GHashTable *mentions;     /* from an identifier of the report to its FlMention */
  GHashTable *splits;       /* from an identifier to its Split */
  GString *identifier;
};

/* Words that any report may have. Those that any code has weigh little by themselves. */
static gboolean
is_stop_word (const char *word)
{
  static const char words[] =
      " a about after all also an and any are as at be because been before being but by can could"
      " do does for from had has have here how i if in into is it its just like me my no not of on"
      " one only or our please same see should so some such than thanks that the their them then"
      " there these they this to us use used using was we were what when where which while who"
      " will with would you your ";
  g_autofree char *padded = g_strconcat (" ", word, " ", NULL);

  return strstr (words, padded) != NULL;
}

static gboolean
cut_ending (char *word, const char *ending, const char *replacement)
{
  gsize length = strlen (word);

  if (length < strlen (ending) + 3 || !g_str_has_suffix (word, ending))
    return FALSE;

  g_strlcpy (word + length - strlen (ending), replacement, strlen (ending) + 1);
  return TRUE;
}

/* "parse", "parses", "parsed", "parsing" and "parser" all become "pars". */
static void
stem (char *word)
{
  gsize length;

  if (!cut_ending (word, "ies", "y") && !g_str_has_suffix (word, "ss"))
    cut_ending (word, "s", "");
  if (!cut_ending (word, "ing", "") && !cut_ending (word, "ed", "") && !cut_ending (word, "er", "")
      && !cut_ending (word, "ation", "") && !cut_ending (word, "ion", ""))
    cut_ending (word, "e", "");

  length = strlen (word);
  if (length > 3 && word[length - 1] == word[length - 2] && g_ascii_isalpha (word[length - 1]))
    word[length - 1] = '\0';
}

/* "parseXMLFile2" has the words "parse", "XML", "File" and "2". */
static gboolean
starts_word (const char *p)
{
  return (g_ascii_isupper (*p) && (!g_ascii_isupper (p[-1]) || g_ascii_islower (p[1])))
         || g_ascii_isdigit (*p) != g_ascii_isdigit (p[-1]);
}

/* Returns each word of @identifier as it is written, and then all of it if it has several. */
static GPtrArray *
list_words (const char *identifier)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (const char *start = identifier + strspn (identifier, "_$"), *end; *start != '\0';
       start = end + strspn (end, "_$"))
    {
      for (end = start + 1; *end != '\0' && *end != '_' && *end != '$' && !starts_word (end);)
        end++;
      g_ptr_array_add (words, g_strndup (start, end - start));
    }
  if (words->len > 1)
    g_ptr_array_add (words, g_strdup (identifier));

  return words;
}

/* Returns the form in which words are compared, or NULL for one that says nothing. */
static char *
normalize (const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);

  if (strlen (lower) < 2 || is_stop_word (lower))
    return NULL;

  stem (lower);
  return g_steal_pointer (&lower);
}

static Term *
get_term (FlQuery *self, guint index)
{
  return &g_array_index (self->terms, Term, index);
}

static void
add_word (FlQuery *self, const char *word, gboolean is_in_title)
{
  g_autofree char *key = normalize (word);
  guint number = key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->term_numbers, key)) : 0;

  if (key == NULL)
    return;
  if (number == 0)
    {
      g_array_append_vals (self->terms, &(Term){ g_strdup (word) }, 1);
      number = self->terms->len;
      g_hash_table_insert (self->term_numbers, g_steal_pointer (&key), GUINT_TO_POINTER (number));
    }

  get_term (self, number - 1)->is_in_title |= is_in_title;
  get_term (self, number - 1)->n_in_text += !is_in_title;
}

const char *
fl_find_identifier (const char **text, const char *end, gsize *length)
{
  const char *start = *text;

  while (start < end && !fl_is_word_byte (*start))
    start++;
  for (*text = start; *text < end && fl_is_word_byte (**text);)
    ++*text;
  *length = *text - start;

  return *length > 0 ? start : NULL;
}

static void
add_text (FlQuery *self, const char *text, FlMention place)
{
  const char *end = text + strlen (text);
  const char *start;
  gsize length;

  for (const char *rest = text; (start = fl_find_identifier (&rest, end, &length)) != NULL;)
    {
      char *identifier = g_strndup (start, length);
      g_autoptr (GPtrArray) words = list_words (identifier);
      guint mention = fl_query_find_mention (self, identifier) | place;

      if (words->len > 1 || *rest == '(' || (start > text && strchr (".#", start[-1]) != NULL))
        mention |= FL_MENTION_AS_CODE;
      for (guint i = 0; i < words->len; i++)
        add_word (self, words->pdata[i], place == FL_MENTION_IN_TITLE);
      g_hash_table_insert (self->mentions, identifier, GUINT_TO_POINTER (mention));
    }
}

static void
clear_term (gpointer term)
{
  g_free (((Term *) term)->spelling);
}

FlQuery *
fl_query_new (const char *title, const char *text)
{
  FlQuery *self = g_new (FlQuery, 1);

  *self = (FlQuery){ g_array_new (FALSE, FALSE, sizeof (Term)),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                     g_string_new (NULL) };
  g_array_set_clear_func (self->terms, clear_term);
  add_text (self, title, FL_MENTION_IN_TITLE);
  add_text (self, text, FL_MENTION_IN_TEXT);

  return self;
}

void
fl_query_free (FlQuery *self)
{
  g_array_unref (self->terms);
  g_hash_table_unref (self->term_numbers);
  g_hash_table_unref (self->mentions);
  g_hash_table_unref (self->splits);
  g_string_free (self->identifier, TRUE);
  g_free (self);
}

guint
fl_query_get_n_terms (FlQuery *self)
{
  return self->terms->len;
}

const char *
fl_query_get_spelling (FlQuery *self, guint term)
{
  return get_term (self, term)->spelling;
}

double
fl_query_get_weight (FlQuery *self, guint term)
{
  return TITLE_WEIGHT * get_term (self, term)->is_in_title
         + log2 (1 + get_term (self, term)->n_in_text) / 2;
}

FlMention
fl_query_find_mention (FlQuery *self, const char *identifier)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->mentions, identifier));
}

static const Split *
split (FlQuery *self, const char *identifier)
{
  Split *known = g_hash_table_lookup (self->splits, identifier);
  g_autoptr (GPtrArray) words = NULL;

  if (known != NULL)
    return known;

  words = list_words (identifier);
  known = g_malloc0 (sizeof (Split) + words->len * sizeof (guint));
  for (guint i = 0; i < words->len; i++)
    {
      g_autofree char *key = normalize (words->pdata[i]);
      gpointer number = key != NULL ? g_hash_table_lookup (self->term_numbers, key) : NULL;

      known->n_words += key != NULL;
      if (number != NULL)
        known->terms[known->n_terms++] = GPOINTER_TO_UINT (number) - 1;
    }
  g_hash_table_insert (self->splits, g_strdup (identifier), known);

  return known;
}

guint
fl_query_count_terms (FlQuery *self, const char *start, const char *end, GArray *counts)
{
  guint first = counts->len;
  guint n_words = 0;
  const char *identifier;
  gsize length;

  while ((identifier = fl_find_identifier (&start, end, &length)) != NULL)
    {
      const Split *words;

      g_string_append_len (g_string_truncate (self->identifier, 0), identifier, (gssize) length);
      words = split (self, self->identifier->str);
      n_words += words->n_words;
      for (guint i = 0; i < words->n_terms; i++)
        {
          Term *term = get_term (self, words->terms[i]);

          if (term->slot == 0)
            term->slot = g_array_append_vals (counts, &(FlTermCount){ words->terms[i] }, 1)->len;
          g_array_index (counts, FlTermCount, term->slot - 1).count++;
        }
    }

  for (guint i = first; i < counts->len; i++)
    get_term (self, g_array_index (counts, FlTermCount, i).term)->slot = 0;

  return n_words;
}
