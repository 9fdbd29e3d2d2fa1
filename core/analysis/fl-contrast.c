/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/fl-contrast.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"

static FlElements *
get_elements (const FlContrast *self)
{
  return fl_ranking_get_elements (self->assessment->ranking);
}

static double
find_effect (const FlContrast *self, const FlTestGroup *group, guint side)
{
  FlFormula *formula = fl_ranking_get_formula (self->assessment->ranking);
  FlConvention convention = fl_elements_get_counting (get_elements (self))->convention;
  const FlCounts *counts = &fl_elements_get (get_elements (self), self->lines[side])->counts;
  FlCounts without = *counts;

  if (formula == NULL)
    return NAN;

  if (group->is_failing)
    --*(group->executes[side] ? &without.ef : &without.nf);
  else
    --*(group->executes[side] ? &without.ep : &without.np);

  return fl_formula_evaluate (formula, counts, convention)
         - fl_formula_evaluate (formula, &without, convention);
}

static void
add_group (FlContrast *self, gboolean is_failing, gboolean executes_first, gboolean executes_second)
{
  FlElements *elements = get_elements (self);
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (guint));
  FlTestGroup group = { is_failing, { executes_first, executes_second } };

  for (guint i = 0; i < fl_spectrum_get_n_tests (fl_elements_get_spectrum (elements)); i++)
    if (fl_elements_get_role (elements, i) == (is_failing ? FL_ROLE_FAILING : FL_ROLE_PASSING)
        && !fl_elements_is_executed (elements, self->lines[0], i) == !executes_first
        && !fl_elements_is_executed (elements, self->lines[1], i) == !executes_second)
      g_array_append_val (tests, i);
  if (tests->len == 0)
    return;

  group.tests = g_steal_pointer (&tests);
  for (guint side = 0; side < 2; side++)
    group.effects[side] = find_effect (self, &group, side);
  g_array_append_val (self->groups, group);
}

static void
clear_group (gpointer group)
{
  g_array_unref (((FlTestGroup *) group)->tests);
}

/* The best-ranked element, other than @except, that is or is not in the set @faulty. */
static guint
find_best (FlRanking *ranking, GHashTable *faulty, gboolean is_faulty, guint except)
{
  for (guint i = 0; i < fl_elements_get_count (fl_ranking_get_elements (ranking)); i++)
    {
      guint element = fl_ranking_get_element_at (ranking, i);

      if (element != except
          && g_hash_table_contains (faulty, GUINT_TO_POINTER (element)) == is_faulty)
        return element;
    }

  return FL_NO_ELEMENT;
}

FlContrast *
fl_contrast_new (FlAssessment *assessment, guint one, guint other, GError **error)
{
  FlRanking *ranking = assessment->ranking;
  g_autoptr (GHashTable) faulty = NULL;
  FlContrast *self;
  gboolean is_in_order;

  if (ranking == NULL || !fl_assessment_has_scores (assessment))
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                           _ ("no test fails in this version, so its lines have no ranks."));
      return NULL;
    }

  faulty = fl_faults_locate_all (assessment->measurement->faults,
                                 fl_ranking_get_elements (ranking));
  if (other == FL_NO_ELEMENT)
    other = find_best (ranking, faulty, TRUE, FL_NO_ELEMENT);
  if (one == FL_NO_ELEMENT || one == other)
    one = find_best (ranking, faulty, FALSE, other);
  if (one == FL_NO_ELEMENT || other == FL_NO_ELEMENT)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                           _ ("no faulty line is known to compare with. Choose a second line."));
      return NULL;
    }

  is_in_order = fl_ranking_get_tie (ranking, one).first
                <= fl_ranking_get_tie (ranking, other).first;
  self = g_new0 (FlContrast, 1);
  self->assessment = fl_assessment_ref (assessment);
  self->lines[!is_in_order] = one;
  self->lines[is_in_order] = other;
  for (guint side = 0; side < 2; side++)
    self->is_faulty[side] = g_hash_table_contains (faulty, GUINT_TO_POINTER (self->lines[side]));

  self->groups = g_array_new (FALSE, FALSE, sizeof (FlTestGroup));
  g_array_set_clear_func (self->groups, clear_group);
  for (guint is_same = 0; is_same < 2; is_same++)
    for (guint i = 0; i < 4; i++)
      add_group (self, i < 2, i % 2 == 0, (i % 2 == 0) == (gboolean) is_same);

  return self;
}

void
fl_contrast_free (FlContrast *self)
{
  fl_assessment_unref (self->assessment);
  g_array_unref (self->groups);
  g_free (self);
}

char *
fl_contrast_dup_name (const FlContrast *self, guint side)
{
  const FlElement *line = fl_elements_get (get_elements (self), self->lines[side]);

  return line->line > 0 ? g_strdup_printf ("%s:%u", fl_path_get_name (line->file), line->line)
                        : fl_elements_dup_name (get_elements (self), self->lines[side]);
}

static char *
dup_subject (const FlContrast *self, guint side)
{
  g_autofree char *name = fl_contrast_dup_name (self, side);

  /* Translators: %s is a line, such as Parser.java:12. */
  return self->is_faulty[side] ? g_strdup_printf (_ ("%s (the fault)"), name)
                               : g_steal_pointer (&name);
}

char *
fl_contrast_explain (const FlContrast *self)
{
  FlRanking *ranking = self->assessment->ranking;
  g_autofree char *first = dup_subject (self, 0);
  g_autofree char *second = dup_subject (self, 1);
  GString *text = g_string_new (NULL);
  gboolean can_tell_apart = FALSE;

  if (fl_ranking_get_tie (ranking, self->lines[0]).first
      == fl_ranking_get_tie (ranking, self->lines[1]).first)
    fl_text_add_sentence (text, _ ("%s ties with %s."), first, second);
  else
    fl_text_add_sentence (text, _ ("%s ranks above %s."), first, second);

  for (guint i = 0; i < self->groups->len; i++)
    {
      const FlTestGroup *group = &g_array_index (self->groups, FlTestGroup, i);
      g_autofree char *name = fl_contrast_dup_name (self, group->executes[1]);
      guint count = group->tests->len;

      if (!fl_test_group_tells_apart (group))
        break;

      can_tell_apart = TRUE;
      fl_text_add_sentence (text,
                            group->is_failing
                                ? ngettext ("%u failing test raises the score of %s, since it "
                                            "executes only that line of the two.",
                                            "%u failing tests raise the score of %s, since they "
                                            "execute only that line of the two.",
                                            count)
                                : ngettext ("%u passing test lowers the score of %s, since it "
                                            "executes only that line of the two.",
                                            "%u passing tests lower the score of %s, since they "
                                            "execute only that line of the two.",
                                            count),
                            count, name);
    }

  if (!can_tell_apart)
    fl_text_add_sentence (text, "%s",
                          _ ("The same tests execute both, so no formula can tell them apart."));
  if (fl_ranking_get_formula (ranking) == NULL)
    fl_text_add_sentence (text, _ ("The scores of %s do not come from a formula over these tests."),
                          fl_ranking_get_title (ranking));

  return g_string_free (text, FALSE);
}
