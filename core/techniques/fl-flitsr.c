/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-flitsr.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "techniques/fl-technique.h"

/* The order of a basis follows its authors' tool. A member is certain if at most this many groups
 * are executed by all of its failing tests, and large if it has more elements than the other. */
#define MOST_RIVALS 3
#define MOST_ELEMENTS 5

/* Elements that exactly the same tests execute, of which at least one fails. */
typedef struct
{
  GArray *elements;
  guint first_column;
  FlCounts counts;
  double score;     /* with all the tests */
  guint64 *failing; /* a bit for each failing test that executes it */
  guint round;      /* of the basis that it is in, from 1; or 0 */
  guint n_rivals;
  guint position; /* in the order by score */
} Group;

typedef struct
{
  FlElements *elements;
  FlFormula *formula;
  GPtrArray *groups; /* in the order by score */
  guint n_words;     /* in a set of failing tests */
  guint64 *failing;  /* those that FLITSR* has not dropped */
} Search;

static void
free_group (gpointer data)
{
  Group *self = data;

  g_array_unref (self->elements);
  g_free (self->failing);
  g_free (self);
}

static guint
count_common (const Search *self, const guint64 *one, const guint64 *other)
{
  guint count = 0;

  for (guint i = 0; i < self->n_words; i++)
    count += __builtin_popcountll (one[i] & other[i]);

  return count;
}

static void
subtract (const Search *self, guint64 *set, const guint64 *other)
{
  for (guint i = 0; i < self->n_words; i++)
    set[i] &= ~other[i];
}

static guint64 *
copy_set (const Search *self, const guint64 *set)
{
  return g_memdup2 (set, self->n_words * sizeof (guint64));
}

static double
evaluate (const Search *self, const FlCounts *counts)
{
  return fl_formula_evaluate (self->formula, counts,
                              fl_elements_get_counting (self->elements)->convention);
}

/* Returns for each of @suspects (element-type guint) a number that it shares with those that the
 * same tests execute. Each test in turn splits the classes that the earlier ones left. */
static guint *
classify (FlElements *elements, GArray *suspects)
{
  guint *classes = g_new0 (guint, suspects->len + 1);
  g_autofree guint *halves = g_new (guint, 2 * (gsize) suspects->len + 2);
  guint n_classes = 1;

  for (guint test = 0; test < fl_spectrum_get_n_tests (fl_elements_get_spectrum (elements)); test++)
    {
      if (fl_elements_get_role (elements, test) == FL_ROLE_NONE)
        continue;

      memset (halves, 0, 2 * (gsize) n_classes * sizeof (guint));
      n_classes = 0;
      for (guint i = 0; i < suspects->len; i++)
        {
          guint *half = &halves[2 * classes[i]
                                + fl_elements_is_executed (
                                    elements, g_array_index (suspects, guint, i), test)];

          if (*half == 0)
            *half = ++n_classes;
          classes[i] = *half - 1;
        }
    }

  return classes;
}

static Group *
add_group (Search *self, guint element, GArray *failing_tests)
{
  Group *group = g_new0 (Group, 1);

  group->elements = g_array_new (FALSE, FALSE, sizeof (guint));
  group->first_column = G_MAXUINT;
  group->counts = fl_elements_get (self->elements, element)->counts;
  group->score = evaluate (self, &group->counts);
  group->failing = g_new0 (guint64, self->n_words);
  for (guint i = 0; i < failing_tests->len; i++)
    if (fl_elements_is_executed (self->elements, element, g_array_index (failing_tests, guint, i)))
      group->failing[i / 64] |= 1ULL << i % 64;
  g_ptr_array_add (self->groups, group);

  return group;
}

/* Of equal scores, the one that more tests execute comes first, and then the earlier in the input.
 */
static int
compare_groups (gconstpointer a, gconstpointer b)
{
  const Group *one = *(Group *const *) a, *other = *(Group *const *) b;
  guint n_tests = one->counts.ef + one->counts.ep;
  guint n_other_tests = other->counts.ef + other->counts.ep;

  if (one->score != other->score)
    return FL_COMPARE (other->score, one->score);

  return n_tests != n_other_tests ? FL_COMPARE (n_other_tests, n_tests)
                                  : FL_COMPARE (one->first_column, other->first_column);
}

static void
find_groups (Search *self)
{
  FlSpectrum *spectrum = fl_elements_get_spectrum (self->elements);
  guint count = fl_elements_get_count (self->elements);
  g_autoptr (GArray) failing_tests = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree Group **by_class = g_new0 (Group *, count + 1);
  g_autofree Group **by_element = g_new0 (Group *, count + 1);
  g_autofree guint *classes = NULL;

  for (guint test = 0; test < fl_spectrum_get_n_tests (spectrum); test++)
    if (fl_elements_get_role (self->elements, test) == FL_ROLE_FAILING)
      g_array_append_val (failing_tests, test);
  for (guint i = 0; i < count; i++)
    if (fl_elements_get (self->elements, i)->counts.ef > 0)
      g_array_append_val (suspects, i);

  classes = classify (self->elements, suspects);
  for (guint i = 0; i < suspects->len; i++)
    {
      guint element = g_array_index (suspects, guint, i);

      if (by_class[classes[i]] == NULL)
        by_class[classes[i]] = add_group (self, element, failing_tests);
      by_element[element] = by_class[classes[i]];
      g_array_append_val (by_element[element]->elements, element);
    }

  for (guint column = fl_spectrum_get_n_probes (spectrum); column-- > 0;)
    {
      guint owner = fl_elements_get_owner (self->elements, column);

      if (owner != FL_NO_ELEMENT && by_element[owner] != NULL)
        by_element[owner]->first_column = column;
    }

  g_ptr_array_sort (self->groups, compare_groups);
  for (guint i = 0; i < self->groups->len; i++)
    ((Group *) self->groups->pdata[i])->position = i;
}

/* Returns the group with the best score when only the tests in @left fail, or NULL if none of those
 * executes any group. */
static Group *
find_best (const Search *self, const guint64 *left)
{
  guint n_left = count_common (self, left, left);
  gboolean has_all = n_left == fl_elements_get_n_failing (self->elements);
  Group *best = NULL;
  double best_score = 0;

  for (guint i = 0; i < self->groups->len && n_left > 0 && !(has_all && best != NULL); i++)
    {
      Group *group = self->groups->pdata[i];
      guint ef = group->round == 0 ? count_common (self, group->failing, left) : 0;
      double score;

      if (ef == 0)
        continue;

      score = evaluate (self, &(FlCounts){ ef, group->counts.ep, n_left - ef, group->counts.np });
      if (best == NULL || score > best_score)
        {
          best = group;
          best_score = score;
        }
    }

  return best;
}

/* Returns (element-type Group) the next basis, with the group that was found last at its start. */
static GPtrArray *
find_basis (const Search *self)
{
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  g_autoptr (GPtrArray) explained = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint64 *left = copy_set (self, self->failing);
  g_autofree guint64 *unexplained = copy_set (self, self->failing);
  GPtrArray *basis = g_ptr_array_new ();
  Group *group;

  while ((group = find_best (self, left)) != NULL)
    {
      guint64 *own = copy_set (self, left);

      subtract (self, left, group->failing);
      subtract (self, own, left);
      g_ptr_array_add (taken, group);
      g_ptr_array_add (explained, own);
    }

  for (guint i = taken->len; i-- > 0;)
    if (count_common (self, explained->pdata[i], unexplained) > 0)
      {
        g_ptr_array_add (basis, taken->pdata[i]);
        subtract (self, unexplained, ((Group *) taken->pdata[i])->failing);
      }

  return basis;
}

static guint
count_rivals (const Search *self, const Group *group)
{
  guint count = 0;

  for (guint i = 0; i < self->groups->len; i++)
    count += count_common (self, ((Group *) self->groups->pdata[i])->failing, group->failing)
             == group->counts.ef;

  return count;
}

static int
compare_members (gconstpointer a, gconstpointer b, gpointer n_certain_and_all)
{
  const Group *one = *(Group *const *) a, *other = *(Group *const *) b;
  const guint *counts = n_certain_and_all;
  int by_size = FL_COMPARE (one->elements->len > MOST_ELEMENTS,
                            other->elements->len > MOST_ELEMENTS);

  if (by_size != 0 || counts[0] == counts[1])
    return by_size;

  return counts[0] == 0 ? FL_COMPARE (one->position, other->position)
                        : FL_COMPARE (one->n_rivals, other->n_rivals);
}

/* Large members go last. Otherwise the basis keeps its order if all its members are certain, goes
 * by the formula if none is, and else has the most certain first. */
static void
order_basis (const Search *self, GPtrArray *basis)
{
  guint counts[2] = { 0, basis->len };

  for (guint i = 0; basis->len > 1 && i < basis->len; i++)
    {
      Group *group = basis->pdata[i];

      group->n_rivals = count_rivals (self, group);
      counts[0] += group->n_rivals <= MOST_RIVALS;
    }
  g_ptr_array_sort_with_data (basis, compare_members, counts);
}

/* A failing test that executes nothing but members of a basis has no part in later rounds. */
static void
drop_explained_tests (Search *self, GPtrArray *basis)
{
  g_autofree guint64 *dropped = g_new0 (guint64, self->n_words);

  for (guint i = 0; i < basis->len; i++)
    for (guint word = 0; word < self->n_words; word++)
      dropped[word] |= ((Group *) basis->pdata[i])->failing[word];

  for (guint i = self->groups->len; i-- > 0 && count_common (self, dropped, dropped) > 0;)
    if (((Group *) self->groups->pdata[i])->round == 0)
      subtract (self, dropped, ((Group *) self->groups->pdata[i])->failing);

  subtract (self, self->failing, dropped);
}

/* Returns (element-type Group) the members of each basis in turn. */
static GPtrArray *
find_bases (Search *self, gboolean repeats)
{
  GPtrArray *members = g_ptr_array_new ();

  for (guint round = 1; round == 1 || repeats; round++)
    {
      g_autoptr (GPtrArray) basis = find_basis (self);

      if (basis->len == 0)
        break;

      order_basis (self, basis);
      for (guint i = 0; i < basis->len; i++)
        ((Group *) basis->pdata[i])->round = round;
      drop_explained_tests (self, basis);
      g_ptr_array_extend (members, basis, NULL, NULL);
    }

  return members;
}

/* Gives each element that is in no basis its score by the formula. Returns the highest of those. */
static double
score_others (const Search *self, FlScores *scores, const gboolean *is_member)
{
  g_autofree char *reason = g_strdup_printf (_ ("It is in no basis, and keeps its score by %s."),
                                             fl_formula_get_title (self->formula));
  double highest = 0;

  for (guint i = 0; i < fl_elements_get_count (self->elements); i++)
    if (!is_member[i])
      {
        fl_scores_raise (scores, i, evaluate (self, &fl_elements_get (self->elements, i)->counts),
                         reason);
        highest = isfinite (scores->values[i]) ? MAX (highest, scores->values[i]) : highest;
      }

  return highest;
}

/* The members score between 1 and 2 times the unit, which is above all other scores. */
static FlScores *
make_scores (const Search *self, GPtrArray *members)
{
  FlScores *scores = fl_scores_new (self->elements);
  g_autofree gboolean *is_member = g_new0 (gboolean, fl_elements_get_count (self->elements) + 1);
  double unit;

  for (guint i = 0; i < members->len; i++)
    for (guint j = 0; j < ((Group *) members->pdata[i])->elements->len; j++)
      is_member[g_array_index (((Group *) members->pdata[i])->elements, guint, j)] = TRUE;
  unit = MAX (ceil (score_others (self, scores, is_member)), 1);

  for (guint i = 0; i < members->len; i++)
    {
      const Group *group = members->pdata[i];
      g_autofree char *reason = g_strdup_printf (
          _ ("It is in basis %u, whose members together explain the failures. Of the failing "
             "tests, it explains %u of %u."),
          group->round, group->counts.ef, group->counts.ef + group->counts.nf);

      for (guint j = 0; j < group->elements->len; j++)
        fl_scores_raise (scores, g_array_index (group->elements, guint, j),
                         unit * (2 - (double) i / members->len), reason);
    }

  return scores;
}

FlScores *
fl_flitsr_score (FlElements *elements, FlFormula *formula, gboolean repeats)
{
  guint n_failing = fl_elements_get_n_failing (elements);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (free_group);
  g_autofree guint64 *failing = g_new0 (guint64, n_failing / 64 + 1);
  Search self = { elements, formula, groups, n_failing / 64 + 1, failing };
  g_autoptr (GPtrArray) members = NULL;

  for (guint i = 0; i < n_failing; i++)
    failing[i / 64] |= 1ULL << i % 64;
  find_groups (&self);
  members = find_bases (&self, repeats);

  return make_scores (&self, members);
}

gboolean
fl_flitsr_check_parts (GPtrArray *parts, GError **error)
{
  return (parts->len == 1 && fl_technique_get_formula (parts->pdata[0]) != NULL)
         || fl_fail (error, FL_ERROR_INVALID, _ ("FLITSR takes one formula, as in flitsr(dstar)."));
}
