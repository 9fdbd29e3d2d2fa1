/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-code-match.h"

#include "base/fl-containers.h"
#include "code/fl-code-flow.h"
#include "code/fl-code-words.h"
#include "code/fl-code.h"
#include "faults/fl-alignment.h"
#include "faults/fl-similarity.h"

/* In place of a partner, for a statement that another match has accounted for. */
#define TAKEN G_MAXUINT

/* How alike two definitions must be to be a pair: two overloads in the same place, two namesakes in
 * different places, and two with different names. */
#define LEAST_FOR_OVERLOAD 0.4
#define LEAST_FOR_NAMESAKE 0.5
#define LEAST_FOR_RENAMED 0.7

/* How alike they must be if their uses show the new name, and two statements that stand between the
 * same neighbours. */
#define LEAST_WITH_EVIDENCE 0.3

/* Definitions are not compared each with each beyond this many pairs. */
#define MOST_COMPARISONS 40000

/* How many words of equal statements show that code has moved between two functions. */
#define LEAST_MOVED_WORDS 8

struct _FlCodeMatch
{
  const FlCode *code[2];
  guint *partners[2];
  guint8 *has_moved;
  GHashTable *renames; /* the set of the renamed names, from join_names() */
};

static void match_contents (FlCodeMatch *self, guint a, guint b, gboolean has_moved);

static GArray *
new_index_list (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static gboolean
is_definition (const FlCodeStatement *statement)
{
  return statement->name_token != 0;
}

static gboolean
is_free (const FlCodeMatch *self, guint side, guint statement)
{
  return self->partners[side][statement] == 0;
}

/* The low half must depend on both names, since GLib may hash nothing else. */
static guint64
join_names (guint old_name, guint new_name)
{
  return (guint64) old_name << 32 | (old_name ^ new_name);
}

/* Notes the names that differ between two paired statements. Where their shapes differ, the words
 * are compared up to the first symbol that does. */
static void
learn_renames (FlCodeMatch *self, guint a, guint b)
{
  guint n_words = MIN (fl_code_get (self->code[0], a)->n_words,
                       fl_code_get (self->code[1], b)->n_words);

  for (guint i = 0; i < n_words; i++)
    {
      guint old_name = fl_code_get_word (self->code[0], a, i)->hash;
      guint new_name = fl_code_get_word (self->code[1], b, i)->hash;
      guint64 pair = join_names (old_name, new_name);

      if (old_name == new_name)
        continue;
      if (!fl_code_token_has_content (fl_code_get_word_token (self->code[0], a, i))
          || !fl_code_token_has_content (fl_code_get_word_token (self->code[1], b, i)))
        break;
      g_hash_table_add (self->renames, g_memdup2 (&pair, sizeof pair));
    }
}

/* Whether one name was seen to become the other. Both are given by their hashes. */
static gboolean
is_renamed (const FlCodeMatch *self, guint old_name, guint new_name)
{
  return g_hash_table_contains (self->renames, &(guint64){ join_names (old_name, new_name) });
}

/* Whether two statements differ only in names that were seen to be renamed. */
static gboolean
differ_by_renames (const FlCodeMatch *self, guint a, guint b)
{
  if (fl_code_get (self->code[0], a)->shape != fl_code_get (self->code[1], b)->shape
      || fl_code_get (self->code[0], a)->n_words != fl_code_get (self->code[1], b)->n_words)
    return FALSE;

  for (guint i = 0; i < fl_code_get (self->code[0], a)->n_words; i++)
    {
      guint old_name = fl_code_get_word (self->code[0], a, i)->hash;
      guint new_name = fl_code_get_word (self->code[1], b, i)->hash;

      if (old_name != new_name && !is_renamed (self, old_name, new_name))
        return FALSE;
    }

  return TRUE;
}

static void
pair (FlCodeMatch *self, guint a, guint b)
{
  self->partners[0][a] = b;
  self->partners[1][b] = a;
  learn_renames (self, a, b);
}

/* The free statements within @scope, without the definitions in it and what those hold. */
static GArray *
list_statements (const FlCodeMatch *self, guint side, guint scope)
{
  const FlCode *code = self->code[side];
  GArray *list = new_index_list ();

  for (guint i = scope + 1; i < fl_code_get (code, scope)->end; i++)
    if (is_definition (fl_code_get (code, i)))
      i = fl_code_get (code, i)->end - 1;
    else if (fl_code_get (code, i)->n_words > 0 && is_free (self, side, i))
      g_array_append_val (list, i);

  return list;
}

/* The free definitions that @holder has directly, or through an anonymous class. */
static GArray *
list_definitions (const FlCodeMatch *self, guint side, guint holder)
{
  const FlCode *code = self->code[side];
  GArray *list = new_index_list ();

  for (guint i = holder + 1; i < fl_code_get (code, holder)->end; i++)
    {
      const FlCodeStatement *statement = fl_code_get (code, i);

      if (is_definition (statement) && is_free (self, side, i))
        g_array_append_val (list, i);
      if (statement->n_words > 0)
        i = statement->end - 1;
    }

  return list;
}

static GPtrArray *
list_terms (const FlCode *code, GArray *definitions)
{
  GPtrArray *terms = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_terms_free);

  for (guint i = 0; i < definitions->len; i++)
    {
      guint index = g_array_index (definitions, guint, i);

      g_ptr_array_add (terms, fl_terms_new (code, index, fl_code_get (code, index)->end));
    }

  return terms;
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (((const FlLink *) b)->weight, ((const FlLink *) a)->weight);
}

/* Pairs the free definitions of two lists by their contents, the most similar first. Two with the
 * same name need the similarity @least. */
static void
pair_similar (FlCodeMatch *self, GArray *firsts, GArray *seconds, double least)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (FlLink));
  g_autoptr (GPtrArray) first_terms = NULL;
  g_autoptr (GPtrArray) second_terms = NULL;
  guint64 n_pairs = (guint64) firsts->len * seconds->len;

  if (n_pairs == 0 || n_pairs > MOST_COMPARISONS)
    return;

  first_terms = list_terms (self->code[0], firsts);
  second_terms = list_terms (self->code[1], seconds);
  for (guint i = 0; i < firsts->len; i++)
    for (guint j = 0; j < seconds->len; j++)
      {
        FlLink link = { g_array_index (firsts, guint, i), g_array_index (seconds, guint, j) };
        guint old_name = fl_code_hash_name (self->code[0], link.first);
        guint new_name = fl_code_hash_name (self->code[1], link.second);
        double needed = old_name == new_name                    ? least
                        : is_renamed (self, old_name, new_name) ? LEAST_WITH_EVIDENCE
                                                                : LEAST_FOR_RENAMED;

        if (fl_code_get (self->code[0], link.first)->kind
                != fl_code_get (self->code[1], link.second)->kind
            || !is_free (self, 0, link.first) || !is_free (self, 1, link.second))
          continue;

        link.weight = fl_terms_get_similarity (first_terms->pdata[i], second_terms->pdata[j])
                      - needed;
        if (link.weight >= 0)
          g_array_append_val (links, link);
      }

  g_array_sort (links, compare_weights);
  for (guint i = 0; i < links->len; i++)
    {
      const FlLink *link = &g_array_index (links, FlLink, i);

      if (is_free (self, 0, link->first) && is_free (self, 1, link->second))
        {
          pair (self, link->first, link->second);
          match_contents (self, link->first, link->second, FALSE);
        }
    }
}

/* Groups definitions by their kind and name, or with @by_heading by all their own words. */
static GHashTable *
group_definitions (const FlCodeMatch *self, guint side, GArray *definitions, gboolean by_heading)
{
  GHashTable *groups = fl_index_new ();

  for (guint i = 0; i < definitions->len; i++)
    {
      guint index = g_array_index (definitions, guint, i);
      const FlCodeStatement *statement = fl_code_get (self->code[side], index);
      gsize key = by_heading ? statement->key
                             : fl_code_hash_name (self->code[side], index) + 2 * statement->kind;

      if (is_free (self, side, index))
        fl_index_add (groups, key, index);
    }

  return groups;
}

/* Pairs the definitions that have the same heading, and then those that have the same name. Where
 * only one of each list does, they need the similarity @least_for_one. */
static void
pair_namesakes (FlCodeMatch *self,
                GArray *firsts,
                GArray *seconds,
                double least_for_one,
                double least_for_several)
{
  for (guint round = 0; round < 2; round++)
    {
      gboolean by_heading = round == 0;
      g_autoptr (GHashTable) first_groups = group_definitions (self, 0, firsts, by_heading);
      g_autoptr (GHashTable) second_groups = group_definitions (self, 1, seconds, by_heading);
      GHashTableIter iter;
      gpointer key, value;

      g_hash_table_iter_init (&iter, first_groups);
      while (g_hash_table_iter_next (&iter, &key, &value))
        {
          GArray *mine = value;
          GArray *theirs = g_hash_table_lookup (second_groups, key);
          gboolean is_one = theirs != NULL && mine->len == 1 && theirs->len == 1;

          if (is_one && least_for_one == 0)
            {
              pair (self, g_array_index (mine, guint, 0), g_array_index (theirs, guint, 0));
              match_contents (self, g_array_index (mine, guint, 0),
                              g_array_index (theirs, guint, 0), FALSE);
            }
          else if (theirs != NULL)
            pair_similar (self, mine, theirs, is_one ? least_for_one : least_for_several);
        }
    }
}

static void
match_definitions (FlCodeMatch *self, guint a, guint b)
{
  g_autoptr (GArray) firsts = NULL;
  g_autoptr (GArray) seconds = NULL;

  if (fl_code_get (self->code[0], a)->last_child == 0)
    return;

  firsts = list_definitions (self, 0, a);
  seconds = list_definitions (self, 1, b);
  if (firsts->len > 0 && seconds->len > 0)
    pair_namesakes (self, firsts, seconds, 0, LEAST_FOR_OVERLOAD);
}

/* Pairs what is still free within two definitions, or two files. */
static void
match_contents (FlCodeMatch *self, guint a, guint b, gboolean has_moved)
{
  g_autoptr (GArray) firsts = list_statements (self, 0, a);
  g_autoptr (GArray) seconds = list_statements (self, 1, b);
  g_autoptr (GArray) pairs = fl_statements_align (&(FlStatementList){ self->code[0], firsts },
                                                  &(FlStatementList){ self->code[1], seconds });

  for (guint i = 0; i < pairs->len; i++)
    {
      const FlLink *link = &g_array_index (pairs, FlLink, i);

      pair (self, link->first, link->second);
      self->has_moved[link->first] = has_moved;
      match_definitions (self, link->first, link->second);
    }

  if (!has_moved)
    match_definitions (self, a, b);
}

static GArray *
list_free_definitions (const FlCodeMatch *self, guint side)
{
  GArray *list = new_index_list ();

  for (guint i = 1; i < self->code[side]->statements->len; i++)
    {
      const FlCodeStatement *statement = fl_code_get (self->code[side], i);

      if (is_definition (statement) && statement->kind != FL_CODE_TYPE && is_free (self, side, i))
        g_array_append_val (list, i);
    }

  return list;
}

/* Finds the functions and fields that were renamed, or moved to another type. */
static void
match_free_definitions (FlCodeMatch *self)
{
  g_autoptr (GArray) firsts = list_free_definitions (self, 0);
  g_autoptr (GArray) seconds = list_free_definitions (self, 1);

  pair_namesakes (self, firsts, seconds, LEAST_FOR_NAMESAKE, LEAST_FOR_NAMESAKE);
  pair_similar (self, firsts, seconds, LEAST_FOR_NAMESAKE);
}

static const guint64 *
get_key (const FlCodeStatement *statement, gboolean by_shape)
{
  return by_shape ? &statement->shape : &statement->key;
}

/* A table from a key or a shape to the one free statement that has it, or to 0 if several do. */
static GHashTable *
index_free_statements (const FlCodeMatch *self, guint side, gboolean by_shape)
{
  GHashTable *unique = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 1; i < self->code[side]->statements->len; i++)
    {
      const FlCodeStatement *statement = fl_code_get (self->code[side], i);
      gpointer key = (gpointer) get_key (statement, by_shape);

      if (is_free (self, side, i) && statement->n_words > 2 && !is_definition (statement)
          && statement->kind != FL_CODE_IMPORT)
        g_hash_table_insert (unique, key,
                             GUINT_TO_POINTER (g_hash_table_contains (unique, key) ? 0 : i));
    }

  return unique;
}

static double
measure_similarity (const FlCodeMatch *self, guint a, guint b)
{
  g_autoptr (FlTerms) first_terms = fl_terms_new (self->code[0], a, a + 1);
  g_autoptr (FlTerms) second_terms = fl_terms_new (self->code[1], b, b + 1);

  return fl_terms_get_similarity (first_terms, second_terms);
}

/* Notes that the statement @a seems to have moved to @b. Once enough of them have moved between two
 * functions, what is left of those two is paired, edits included. */
static void
note_move (FlCodeMatch *self, GHashTable *evidence, guint a, guint b)
{
  guint from = fl_code_find_definition (self->code[0], a);
  guint to = fl_code_find_definition (self->code[1], b);
  gboolean is_equal = fl_code_get (self->code[0], a)->key == fl_code_get (self->code[1], b)->key;
  guint n_words = fl_code_get (self->code[0], a)->n_words;
  guint64 route = (guint64) from << 32 | to;
  guint had = GPOINTER_TO_UINT (g_hash_table_lookup (evidence, &route));
  guint has = had;

  /* A statement that is only similar is never enough by itself. */
  if (!is_equal)
    has += MIN (n_words / 2, LEAST_MOVED_WORDS - 1);
  else
    has += from != 0 && self->partners[0][from] == to ? LEAST_MOVED_WORDS : n_words;
  g_hash_table_insert (evidence, g_memdup2 (&route, sizeof route), GUINT_TO_POINTER (has));

  if (had < LEAST_MOVED_WORDS && has >= LEAST_MOVED_WORDS)
    match_contents (self, from, to, TRUE);
  if (has >= LEAST_MOVED_WORDS && is_free (self, 0, a) && is_free (self, 1, b))
    {
      pair (self, a, b);
      self->has_moved[a] = TRUE;
      match_definitions (self, a, b);
    }
}

/* A statement that is left over once on each side shows where code has moved: within a function,
 * or into another. Equal statements are tried first, and then those with other names. */
static void
match_moved_statements (FlCodeMatch *self)
{
  g_autoptr (GHashTable) evidence = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                                           NULL);

  for (gboolean by_shape = FALSE; by_shape <= TRUE; by_shape++)
    {
      g_autoptr (GHashTable) firsts = index_free_statements (self, 0, by_shape);
      g_autoptr (GHashTable) seconds = index_free_statements (self, 1, by_shape);

      for (guint a = 1; a < self->code[0]->statements->len; a++)
        {
          const guint64 *key = get_key (fl_code_get (self->code[0], a), by_shape);
          guint b = GPOINTER_TO_UINT (g_hash_table_lookup (seconds, key));
          gboolean is_equal = fl_code_get (self->code[0], a)->key
                              == fl_code_get (self->code[1], b)->key;

          if (b != 0 && GPOINTER_TO_UINT (g_hash_table_lookup (firsts, key)) == a
              && is_free (self, 0, a) && is_free (self, 1, b)
              && (!by_shape || (!is_equal && measure_similarity (self, a, b) >= LEAST_FOR_RENAMED)))
            note_move (self, evidence, a, b);
        }
    }
}

/* A renamed type, a lambda and an anonymous class are known by what they hold. */
static void
match_by_children (FlCodeMatch *self)
{
  for (guint a = self->code[0]->statements->len - 1; a > 0; a--)
    {
      guint b = fl_code_match_get_partner (self, 0, a);
      guint above_a = fl_code_get (self->code[0], a)->parent;
      guint above_b = fl_code_get (self->code[1], b)->parent;
      const FlCodeStatement *one = fl_code_get (self->code[0], above_a);
      const FlCodeStatement *other = fl_code_get (self->code[1], above_b);
      gboolean is_lambda = one->kind == FL_CODE_FUNCTION && one->n_words == 0
                           && other->n_words == 0;

      if (b != 0 && one->kind == other->kind && (one->kind == FL_CODE_TYPE || is_lambda)
          && is_free (self, 0, above_a) && is_free (self, 1, above_b))
        pair (self, above_a, above_b);
    }
}

/* Whether two free statements in the same place are one that was edited. */
static gboolean
fits_place (const FlCodeMatch *self, guint a, guint b)
{
  const FlCodeStatement *one = fl_code_get (self->code[0], a);
  const FlCodeStatement *other = fl_code_get (self->code[1], b);

  if (b == 0 || !is_free (self, 1, b) || one->kind != other->kind || is_definition (other))
    return FALSE;
  if (differ_by_renames (self, a, b))
    return TRUE;
  if (one->next != 0 ? other->next == 0 || self->partners[0][one->next] != other->next
                     : other->next != 0)
    return FALSE;

  return measure_similarity (self, a, b) >= LEAST_WITH_EVIDENCE;
}

/* Pairs what has too few words to be known by them, but stands in the same place: an else, "i++"
 * for "pos++", or a statement that was rewritten between two that stayed. */
static void
match_by_place (FlCodeMatch *self)
{
  for (guint a = 1; a < self->code[0]->statements->len; a++)
    {
      const FlCodeStatement *one = fl_code_get (self->code[0], a);
      guint parent = fl_code_match_get_partner (self, 0, one->parent);
      guint previous = fl_code_match_get_partner (self, 0, one->previous);
      guint b = one->kind == FL_CODE_ELSE
                    ? fl_code_find_clause (self->code[1], parent, FL_CODE_ELSE)
                : one->previous != 0 ? fl_code_get (self->code[1], previous)->next
                                     : fl_code_get_first_child (self->code[1], parent);

      if (parent != 0 && is_free (self, 0, a) && !is_definition (one)
          && fl_code_get (self->code[1], b)->parent == parent && fits_place (self, a, b))
        {
          pair (self, a, b);
          match_definitions (self, a, b);
        }
    }
}

static FlCodeMatch *
new_empty (const FlCode *first, const FlCode *second)
{
  FlCodeMatch *self = g_new0 (FlCodeMatch, 1);

  self->code[0] = first;
  self->code[1] = second;
  self->partners[0] = g_new0 (guint, first->statements->len);
  self->partners[1] = g_new0 (guint, second->statements->len);
  self->has_moved = g_new0 (guint8, first->statements->len);
  self->renames = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  return self;
}

static FlCodeMatch *
match_the_rest (FlCodeMatch *self)
{
  match_free_definitions (self);
  match_moved_statements (self);
  match_by_children (self);
  match_by_place (self);

  return self;
}

FlCodeMatch *
fl_code_match_new (const FlCode *first, const FlCode *second)
{
  FlCodeMatch *self = new_empty (first, second);

  match_contents (self, 0, 0, FALSE);

  return match_the_rest (self);
}

FlCodeMatch *
fl_code_match_new_for_moves (const FlCode *first,
                             const FlCodeMatch *first_match,
                             const FlCode *second,
                             const FlCodeMatch *second_match)
{
  FlCodeMatch *self = new_empty (first, second);
  const FlCodeMatch *others[] = { first_match, second_match };

  for (guint side = 0; side < 2; side++)
    for (guint i = 1; others[side] != NULL && i < self->code[side]->statements->len; i++)
      if (fl_code_match_get_partner (others[side], side, i) != 0)
        self->partners[side][i] = TAKEN;

  return match_the_rest (self);
}

void
fl_code_match_free (FlCodeMatch *self)
{
  g_free (self->partners[0]);
  g_free (self->partners[1]);
  g_free (self->has_moved);
  g_hash_table_unref (self->renames);
  g_free (self);
}

const FlCode *
fl_code_match_get_code (const FlCodeMatch *self, guint side)
{
  return self->code[side];
}

guint
fl_code_match_get_partner (const FlCodeMatch *self, guint side, guint statement)
{
  return self->partners[side][statement] != TAKEN ? self->partners[side][statement] : 0;
}

gboolean
fl_code_match_has_moved (const FlCodeMatch *self, guint statement)
{
  return self->has_moved[statement];
}

gboolean
fl_code_match_is_same (const FlCodeMatch *self, guint side, guint statement)
{
  guint partner = fl_code_match_get_partner (self, side, statement);

  return partner != 0
         && fl_code_is_same (self->code[side], statement, self->code[1 - side], partner);
}
