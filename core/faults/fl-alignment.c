/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-alignment.h"

#include "faults/fl-similarity.h"

/* A chain, known by its last link. Links are counted from 1, and 0 is the empty chain. */
typedef struct
{
  double weight;
  guint last;
} Chain;

/* @best is a Fenwick tree over the second positions. These two functions find the heaviest chain
 * that ends before a position, and record one that ends at it. */
static Chain
find_before (const Chain *best, guint position)
{
  Chain found = { 0 };

  for (guint i = position; i > 0; i &= i - 1)
    if (best[i].weight > found.weight
        || (best[i].weight == found.weight && best[i].last < found.last))
      found = best[i];

  return found;
}

static void
record (Chain *best, guint size, guint position, Chain chain)
{
  for (guint i = position + 1; i <= size; i += i & -i)
    if (chain.weight > best[i].weight)
      best[i] = chain;
}

GArray *
fl_chain_find_heaviest (GArray *links)
{
  const FlLink *link = (const FlLink *) links->data;
  g_autofree Chain *before = g_new0 (Chain, links->len + 1);
  g_autofree Chain *best = NULL;
  GArray *chain = g_array_new (FALSE, FALSE, sizeof (FlLink));
  guint size = 0;
  guint length = 0;

  for (guint i = 0; i < links->len; i++)
    size = MAX (size, link[i].second + 1);
  best = g_new0 (Chain, size + 1);

  /* Links with the same first position cannot follow each other, so they are recorded together. */
  for (guint start = 0, end = 0; start < links->len; start = end)
    {
      for (; end < links->len && link[end].first == link[start].first; end++)
        before[end] = find_before (best, link[end].second);
      for (guint i = start; i < end; i++)
        record (best, size, link[i].second, (Chain){ before[i].weight + link[i].weight, i + 1 });
    }

  for (guint i = find_before (best, size).last; i > 0; i = before[i - 1].last)
    length++;
  g_array_set_size (chain, length);
  for (guint i = find_before (best, size).last; i > 0; i = before[i - 1].last)
    g_array_index (chain, FlLink, --length) = link[i - 1];

  return chain;
}

/* Two statements that differ are a pair if their similarity, with the following added to it,
 * reaches the least. */
#define LEAST_SIMILARITY 0.6
#define FOR_SAME_SHAPE 0.15
#define FOR_SAME_NEIGHBOUR 0.1
#define FOR_OTHER_KIND (-0.1)

/* Each statement is compared with this many on either side of where its partner would be expected.
 * That keeps the cost linear. */
#define SEARCH_RADIUS 100

/* A range of positions in each of the two lists. */
typedef struct
{
  guint start[2];
  guint end[2];
} Range;

typedef struct
{
  const FlStatementList *lists[2];
  GPtrArray *terms[2]; /* FlTerms, by position; made on demand */
  GArray *pairs;
} Alignment;

static guint
get_index (const Alignment *self, guint side, guint position)
{
  return g_array_index (self->lists[side]->indexes, guint, position);
}

static const FlCodeStatement *
get_statement (const Alignment *self, guint side, guint position)
{
  return fl_code_get (self->lists[side]->code, get_index (self, side, position));
}

static const FlTerms *
get_terms (Alignment *self, guint side, guint position)
{
  guint index = get_index (self, side, position);

  if (self->terms[side]->pdata[position] == NULL)
    self->terms[side]->pdata[position] = fl_terms_new (self->lists[side]->code, index, index + 1);

  return self->terms[side]->pdata[position];
}

static void
free_terms (gpointer terms)
{
  if (terms != NULL)
    fl_terms_free (terms);
}

/* How much two neighbours speak for a pair: fully if they are equal, and half if they have the same
 * shape or if neither statement has such a neighbour. */
static double
compare_neighbours (const Alignment *self, guint a, guint b)
{
  const FlCodeStatement *one = fl_code_get (self->lists[0]->code, a);
  const FlCodeStatement *other = fl_code_get (self->lists[1]->code, b);

  if (a != 0 && b != 0 && one->n_words > 0 && one->key == other->key)
    return 1;

  return (a == 0) == (b == 0) && one->shape == other->shape ? 0.5 : 0;
}

/* An assignment can become a condition or a returned value, but not a label or an import. */
static gboolean
can_change_kind (FlCodeKind kind)
{
  return kind == FL_CODE_SIMPLE || kind == FL_CODE_JUMP || kind == FL_CODE_IF
         || kind == FL_CODE_LOOP;
}

/* The weight of a pair, or 0 if the statements are none. Long statements weigh more than short
 * ones, and equal ones more than similar ones. */
static double
weigh (Alignment *self, guint first, guint second)
{
  const FlCodeStatement *a = get_statement (self, 0, first);
  const FlCodeStatement *b = get_statement (self, 1, second);
  double size = 1 + MIN (MIN (a->n_words, b->n_words), 12) / 6.0;
  double context = compare_neighbours (self, a->previous, b->previous)
                   + compare_neighbours (self, a->next, b->next)
                   + compare_neighbours (self, a->parent, b->parent);
  double similarity;

  if (a->key == b->key)
    return size * (1 + FOR_SAME_NEIGHBOUR * context) + (a->exact_key == b->exact_key ? 0.01 : 0);
  if (a->kind != b->kind && !(can_change_kind (a->kind) && can_change_kind (b->kind)))
    return 0;

  similarity = fl_terms_get_similarity (get_terms (self, 0, first), get_terms (self, 1, second))
               + FOR_SAME_NEIGHBOUR * context + (a->shape == b->shape ? FOR_SAME_SHAPE : 0)
               + (a->kind != b->kind ? FOR_OTHER_KIND : 0);

  return similarity >= LEAST_SIMILARITY ? size * similarity / 2 : 0;
}

static void
add_pair (Alignment *self, guint first, guint second)
{
  FlLink pair = { get_index (self, 0, first), get_index (self, 1, second) };

  g_array_append_val (self->pairs, pair);
}

static void
align_range (Alignment *self, Range range)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (FlLink));
  g_autoptr (GArray) chain = NULL;
  guint64 n_first = range.end[0] - range.start[0];
  guint64 n_second = range.end[1] - range.start[1];

  for (guint64 i = 0; i < n_first; i++)
    {
      guint64 expected = i * n_second / n_first;
      guint64 reach = SEARCH_RADIUS + n_second / n_first;

      for (guint64 j = expected - MIN (expected, reach); j < MIN (expected + reach, n_second); j++)
        {
          FlLink link = { i, j, weigh (self, range.start[0] + i, range.start[1] + j) };

          if (link.weight > 0)
            g_array_append_val (links, link);
        }
    }

  chain = fl_chain_find_heaviest (links);
  for (guint i = 0; i < chain->len; i++)
    add_pair (self, range.start[0] + g_array_index (chain, FlLink, i).first,
              range.start[1] + g_array_index (chain, FlLink, i).second);
}

/* A table from each key to one more than the position that has it, or to 0 if several have it. */
static GHashTable *
index_unique (const Alignment *self, guint side)
{
  GHashTable *positions = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < self->lists[side]->indexes->len; i++)
    {
      gpointer key = (gpointer) &get_statement (self, side, i)->key;

      g_hash_table_insert (positions, key,
                           GUINT_TO_POINTER (g_hash_table_contains (positions, key) ? 0 : i + 1));
    }

  return positions;
}

/* Long lists are first cut at the statements that each has exactly once, as a patience diff does.
 */
static GArray *
find_anchors (const Alignment *self)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (FlLink));

  if (self->lists[0]->indexes->len > SEARCH_RADIUS || self->lists[1]->indexes->len > SEARCH_RADIUS)
    {
      g_autoptr (GHashTable) firsts = index_unique (self, 0);
      g_autoptr (GHashTable) seconds = index_unique (self, 1);

      for (guint i = 0; i < self->lists[0]->indexes->len; i++)
        {
          const guint64 *key = &get_statement (self, 0, i)->key;
          guint second = GPOINTER_TO_UINT (g_hash_table_lookup (seconds, key));

          if (second != 0 && g_hash_table_lookup (firsts, key) != NULL)
            g_array_append_vals (links, &(FlLink){ i, second - 1, 1 }, 1);
        }
    }

  return fl_chain_find_heaviest (links);
}

static gboolean
are_equal (const Alignment *self)
{
  guint length = self->lists[0]->indexes->len;

  for (guint i = 0; i < length && length == self->lists[1]->indexes->len; i++)
    if (get_statement (self, 0, i)->key != get_statement (self, 1, i)->key)
      return FALSE;

  return length == self->lists[1]->indexes->len;
}

GArray *
fl_statements_align (const FlStatementList *one, const FlStatementList *other)
{
  g_autoptr (GPtrArray) first_terms = g_ptr_array_new_with_free_func (free_terms);
  g_autoptr (GPtrArray) second_terms = g_ptr_array_new_with_free_func (free_terms);
  Alignment self = { { one, other },
                     { first_terms, second_terms },
                     g_array_new (FALSE, FALSE, sizeof (FlLink)) };
  g_autoptr (GArray) anchors = NULL;
  Range range = { 0 };

  if (are_equal (&self))
    {
      for (guint i = 0; i < one->indexes->len; i++)
        add_pair (&self, i, i);
      return self.pairs;
    }

  g_ptr_array_set_size (first_terms, (int) one->indexes->len);
  g_ptr_array_set_size (second_terms, (int) other->indexes->len);
  anchors = find_anchors (&self);

  for (guint i = 0; i < anchors->len; i++)
    {
      const FlLink *anchor = &g_array_index (anchors, FlLink, i);

      align_range (
          &self, (Range){ { range.start[0], range.start[1] }, { anchor->first, anchor->second } });
      add_pair (&self, anchor->first, anchor->second);
      range.start[0] = anchor->first + 1;
      range.start[1] = anchor->second + 1;
    }
  range.end[0] = one->indexes->len;
  range.end[1] = other->indexes->len;
  align_range (&self, range);

  return self.pairs;
}
