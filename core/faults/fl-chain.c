#include "faults/fl-chain.h"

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
