#include "faults/fl-renames.h"

#include "code/fl-code-words.h"

struct _FlRenames
{
  const FlCode *first;
  const FlCode *second;
  GHashTable *pairs; /* both hashes in one guint64 */
};

FlRenames *
fl_renames_new (const FlCode *first, const FlCode *second)
{
  FlRenames *self = g_new0 (FlRenames, 1);

  self->first = first;
  self->second = second;
  self->pairs = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  return self;
}

void
fl_renames_free (FlRenames *self)
{
  g_hash_table_unref (self->pairs);
  g_free (self);
}

/* The low half must depend on both names, since GLib may hash nothing else. */
static guint64
join (guint old_name, guint new_name)
{
  return (guint64) old_name << 32 | (old_name ^ new_name);
}

static gboolean
have_one_shape (FlRenames *self, guint a, guint b)
{
  return fl_code_get (self->first, a)->shape == fl_code_get (self->second, b)->shape
         && fl_code_get (self->first, a)->n_words == fl_code_get (self->second, b)->n_words;
}

/* Where the shapes differ, the words are compared up to the first symbol that does. */
void
fl_renames_learn (FlRenames *self, guint a, guint b)
{
  guint n_words = MIN (fl_code_get (self->first, a)->n_words,
                       fl_code_get (self->second, b)->n_words);

  for (guint i = 0; i < n_words; i++)
    {
      guint old_name = fl_code_get_word (self->first, a, i)->hash;
      guint new_name = fl_code_get_word (self->second, b, i)->hash;
      guint64 pair = join (old_name, new_name);

      if (old_name == new_name)
        continue;
      if (!fl_code_token_has_content (fl_code_get_word_token (self->first, a, i))
          || !fl_code_token_has_content (fl_code_get_word_token (self->second, b, i)))
        break;
      g_hash_table_add (self->pairs, g_memdup2 (&pair, sizeof pair));
    }
}

gboolean
fl_renames_has (FlRenames *self, guint old_name, guint new_name)
{
  return g_hash_table_contains (self->pairs, &(guint64){ join (old_name, new_name) });
}

gboolean
fl_renames_explain (FlRenames *self, guint a, guint b)
{
  if (!have_one_shape (self, a, b))
    return FALSE;

  for (guint i = 0; i < fl_code_get (self->first, a)->n_words; i++)
    {
      guint old_name = fl_code_get_word (self->first, a, i)->hash;
      guint new_name = fl_code_get_word (self->second, b, i)->hash;

      if (old_name != new_name && !fl_renames_has (self, old_name, new_name))
        return FALSE;
    }

  return TRUE;
}
