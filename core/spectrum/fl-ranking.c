/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-ranking.h"

#include <glib/gi18n.h>
#include <math.h>

#define TIE_TOLERANCE 1e-12

const char *const fl_tie_rule_names[] = { "best", "average", "worst", "expected", NULL };

/* The elements that share a score, because they have the same counts or were given the same score.
 */
typedef struct _Group Group;

struct _Group
{
  FlCounts counts;
  double score;
  guint size;
  guint n_places; /* with names that match no element, and without elements that share a place */
  Group *leader;  /* the first group of its tie, in which the next two are set */
  FlTie tie;
  guint next_position;
};

struct _FlRanking
{
  FlElements *elements;
  char *title;
  FlFormula *formula; /* NULL if the scores were given */
  FlScores *scores;   /* the given ones, or NULL */
  GPtrArray *groups;
  Group **group_of;
  guint *element_at;
  guint *position_of;
  guint n_places;
};

const char *
fl_tie_rule_describe (FlTieRule rule)
{
  static const char *const sentences[] = {
    N_ ("Ties take their best rank."),
    N_ ("Ties take their average rank."),
    N_ ("Ties take their worst rank."),
    N_ ("Ties take their expected rank, which is better for the first of several faults than for "
        "any one line."),
  };

  return _ (sentences[rule]);
}

double
fl_tie_get_rank (FlTie tie, FlTieRule rule, guint n_faults)
{
  switch (rule)
    {
    case FL_TIES_BEST:
      return tie.first;
    case FL_TIES_WORST:
      return tie.last;
    case FL_TIES_EXPECTED:
      return tie.first - 1
             + (tie.last - tie.first + 2.0) / (MIN (n_faults, tie.last - tie.first + 1) + 1);
    default:
      return ((double) tie.first + tie.last) / 2;
    }
}

static guint
counts_hash (gconstpointer key)
{
  const FlCounts *counts = key;

  return counts->ef * 2654435761U + counts->ep;
}

static gboolean
counts_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (FlCounts)) == 0;
}

static Group *
add_group (FlRanking *self, double score)
{
  Group *group = g_new0 (Group, 1);

  group->score = score;
  g_ptr_array_add (self->groups, group);

  return group;
}

static void
group_by_counts (FlRanking *self)
{
  FlConvention convention = fl_elements_get_counting (self->elements)->convention;
  g_autoptr (GHashTable) by_counts = g_hash_table_new (counts_hash, counts_equal);

  for (guint i = 0; i < fl_elements_get_count (self->elements); i++)
    {
      const FlCounts *counts = &fl_elements_get (self->elements, i)->counts;
      Group *group = g_hash_table_lookup (by_counts, counts);

      if (group == NULL)
        {
          group = add_group (self, fl_formula_evaluate (self->formula, counts, convention));
          group->counts = *counts;
          g_hash_table_insert (by_counts, &group->counts, group);
        }

      group->size++;
      group->n_places++;
      self->group_of[i] = group;
    }
}

/* Gives each element the score that the formula gives to its best line. */
static FlScores *
score_by_best_line (FlRanking *self)
{
  FlElements *lines = fl_elements_get_lines (self->elements);
  g_autoptr (FlRanking) by_line = fl_ranking_new (lines, self->formula);
  FlScores *scores = fl_scores_new (lines);

  for (guint i = 0; i < fl_elements_get_count (lines); i++)
    scores->values[i] = fl_ranking_get_score (by_line, i);

  return fl_scores_lift (scores, self->elements);
}

/* Scores are compared by their bits, so that NAN equals itself. */
static guint
hash_bits (gconstpointer score)
{
  guint64 bits;

  memcpy (&bits, score, sizeof bits);

  return bits * 0x9e3779b97f4a7c15 >> 32;
}

static gboolean
bits_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (guint64)) == 0;
}

static Group *
ensure_group (FlRanking *self, GHashTable *by_bits, double score)
{
  Group *group = g_hash_table_lookup (by_bits, &score);

  if (group == NULL)
    {
      group = add_group (self, score);
      g_hash_table_insert (by_bits, &group->score, group);
    }

  return group;
}

static void
group_by_scores (FlRanking *self, const FlScores *scores)
{
  g_autoptr (GHashTable) by_bits = g_hash_table_new (hash_bits, bits_equal);

  for (guint i = 0; i < fl_elements_get_count (self->elements); i++)
    {
      self->group_of[i] = ensure_group (self, by_bits, scores->values[i]);
      self->group_of[i]->size++;
      self->group_of[i]->n_places += fl_ranking_get_host (self, i) == i;
    }

  for (guint i = 0; i < scores->unmatched->len; i++)
    ensure_group (self, by_bits, g_array_index (scores->unmatched, double, i))->n_places++;
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  double left = (*(Group *const *) a)->score;
  double right = (*(Group *const *) b)->score;

  if (isnan (left) || isnan (right))
    return (isnan (left) != 0) - (isnan (right) != 0);

  return (left < right) - (left > right);
}

static gboolean
scores_tie (double a, double b)
{
  if (!isfinite (a) || !isfinite (b))
    return a == b || (isnan (a) && isnan (b));

  return fabs (a - b) <= TIE_TOLERANCE * MAX (fabs (a), fabs (b));
}

static void
find_ties (FlRanking *self)
{
  Group *leader = NULL;
  guint places = 0;
  guint positions = 0;

  g_ptr_array_sort (self->groups, compare_groups);
  for (guint i = 0; i < self->groups->len; i++)
    {
      Group *group = self->groups->pdata[i];

      if (leader == NULL || !scores_tie (leader->score, group->score))
        {
          leader = group;
          leader->tie.first = places + 1;
          leader->next_position = positions;
        }

      places += group->n_places;
      positions += group->size;
      group->leader = leader;
      leader->tie.last = places;
    }
  self->n_places = places;
}

static FlRanking *
allocate (FlElements *elements, const char *title)
{
  FlRanking *self = g_atomic_rc_box_new0 (FlRanking);
  guint count = fl_elements_get_count (elements);

  self->elements = fl_elements_ref (elements);
  self->title = g_strdup (title);
  self->groups = g_ptr_array_new_with_free_func (g_free);
  self->group_of = g_new (Group *, count);
  self->element_at = g_new (guint, count);
  self->position_of = g_new (guint, count);

  return self;
}

static void
place_elements (FlRanking *self)
{
  guint count = fl_elements_get_count (self->elements);

  find_ties (self);

  /* Elements come in order of file and line, so dealing them out keeps that order in each tie. */
  for (guint i = 0; i < count; i++)
    {
      /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): grouping sets all of them */
      Group *leader = self->group_of[i]->leader;

      self->position_of[i] = leader->next_position++;
      self->element_at[self->position_of[i]] = i;
    }
}

FlRanking *
fl_ranking_new (FlElements *elements, FlFormula *formula)
{
  FlRanking *self = allocate (elements, fl_formula_get_title (formula));
  const FlCounting *counting = fl_elements_get_counting (elements);

  self->formula = fl_formula_ref (formula);
  if (fl_elements_get_level (elements) != FL_LEVEL_LINE
      && counting->aggregate == FL_AGGREGATE_BEST_LINE)
    {
      g_autoptr (FlScores) scores = score_by_best_line (self);

      group_by_scores (self, scores);
    }
  else
    group_by_counts (self);
  place_elements (self);

  return self;
}

FlRanking *
fl_ranking_new_take_scores (FlScores *scores, const char *title)
{
  FlRanking *self = allocate (scores->elements, title);

  self->scores = scores;
  group_by_scores (self, scores);
  place_elements (self);

  return self;
}

static void
ranking_clear (gpointer data)
{
  FlRanking *self = data;

  fl_elements_unref (self->elements);
  g_clear_pointer (&self->formula, fl_formula_unref);
  g_free (self->title);
  g_clear_pointer (&self->scores, fl_scores_free);
  g_ptr_array_unref (self->groups);
  g_free (self->group_of);
  g_free (self->element_at);
  g_free (self->position_of);
}

FlRanking *
fl_ranking_ref (FlRanking *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fl_ranking_unref (FlRanking *self)
{
  g_atomic_rc_box_release_full (self, ranking_clear);
}

FlElements *
fl_ranking_get_elements (FlRanking *self)
{
  return self->elements;
}

FlFormula *
fl_ranking_get_formula (FlRanking *self)
{
  return self->formula;
}

const char *
fl_ranking_get_title (FlRanking *self)
{
  return self->title;
}

const FlScores *
fl_ranking_get_scores (FlRanking *self)
{
  return self->scores;
}

const char *
fl_ranking_get_absence (FlRanking *self)
{
  return self->scores != NULL ? self->scores->absence : NULL;
}

const char *
fl_ranking_get_warning (FlRanking *self)
{
  return self->scores != NULL ? self->scores->warning : NULL;
}

gboolean
fl_ranking_needs_failure (FlRanking *self)
{
  return self->scores == NULL || self->scores->needs_failure;
}

gboolean
fl_ranking_has_scores (FlRanking *self)
{
  return fl_ranking_get_absence (self) == NULL
         && (!fl_ranking_needs_failure (self) || fl_elements_get_n_failing (self->elements) > 0);
}

gboolean
fl_ranking_lists (FlRanking *self, guint element)
{
  return self->scores == NULL || !isnan (self->scores->values[element]);
}

gboolean
fl_ranking_suspects (FlRanking *self, guint element)
{
  return fl_ranking_lists (self, element)
         && (!fl_ranking_needs_failure (self)
             || fl_elements_get (self->elements, element)->counts.ef > 0);
}

const char *
fl_ranking_get_reason (FlRanking *self, guint element)
{
  return self->scores != NULL ? self->scores->reasons[element] : NULL;
}

guint
fl_ranking_count_places (FlRanking *self)
{
  return self->n_places;
}

guint
fl_ranking_get_host (FlRanking *self, guint element)
{
  guint host = self->scores != NULL ? self->scores->hosts[element] : element;

  return host != FL_NO_ELEMENT && self->scores != NULL
                 && self->scores->values[host] == self->scores->values[element]
             ? host
             : element;
}

guint
fl_ranking_get_element_at (FlRanking *self, guint position)
{
  return self->element_at[position];
}

guint
fl_ranking_get_position (FlRanking *self, guint element)
{
  return self->position_of[element];
}

double
fl_ranking_get_score (FlRanking *self, guint element)
{
  return self->group_of[element]->score;
}

FlTie
fl_ranking_get_tie (FlRanking *self, guint element)
{
  return self->group_of[element]->leader->tie;
}

double
fl_ranking_get_rank (FlRanking *self, guint element, FlTieRule rule)
{
  return fl_tie_get_rank (fl_ranking_get_tie (self, element), rule, 1);
}
