/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/fl-category.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "java/fl-java-code.h"
#include "script/fl-script-code.h"
#include "test-code/fl-test-text.h"

const char *const fl_category_names[] = { "new-test", "co-evolution", "new-assertion",
                                          "logic",    "other",        NULL };

static const char *const titles[] = { N_ ("Adding New Test"),
                                      N_ ("Test Co-evolution"),
                                      N_ ("Adding New Assertion"),
                                      N_ ("Improving Test Logic During Bug Fixes"),
                                      N_ ("Others"),
                                      NULL };

/* The statements that differ, by what became of them. */
typedef struct
{
  guint revalued; /* the same but for their literals */
  guint new_checks;
  guint lost_checks;
  guint new_steps;
  guint lost_steps;
} Tally;

const char *
fl_category_get_english_title (FlCategory category)
{
  g_return_val_if_fail (category < FL_N_CATEGORIES, NULL);

  return titles[category];
}

const char *
fl_category_get_title (FlCategory category)
{
  return _ (fl_category_get_english_title (category));
}

FlCategory
fl_category_parse (const char *text, GError **error)
{
  g_autofree char *name = g_strdelimit (g_strdup (text), " _", '-');
  int index = fl_names_find (titles, text);

  index = index >= 0 ? index : fl_names_find (fl_category_names, name);
  index = index >= 0 ? index : fl_names_parse (fl_category_names, text, error);

  return index >= 0 ? (FlCategory) index : FL_CATEGORY_NONE;
}

/* Takes pairs with the same code, or else the same shape, out of both, and counts them. */
static guint
remove_pairs (GArray *old, GArray *new, gboolean by_shape)
{
  guint count = 0;

  for (guint i = old->len; i-- > 0;)
    for (guint j = new->len; j-- > 0;)
      {
        const FlTestStatement *one = &g_array_index (old, FlTestStatement, i);
        const FlTestStatement *other = &g_array_index (new, FlTestStatement, j);

        if (by_shape ? g_str_equal (one->shape, other->shape)
                     : g_str_equal (one->code, other->code))
          {
            g_array_remove_index (old, i);
            g_array_remove_index (new, j);
            count++;
            break;
          }
      }

  return count;
}

static guint
count_checks (GArray *statements)
{
  guint count = 0;

  for (guint i = 0; i < statements->len; i++)
    count += g_array_index (statements, FlTestStatement, i).is_check;

  return count;
}

/* Takes ownership of both arrays. */
static Tally
compare_statements (GArray *before, GArray *after)
{
  g_autoptr (GArray) old = before;
  g_autoptr (GArray) new = after;
  Tally tally;

  remove_pairs (old, new, FALSE);
  tally.revalued = remove_pairs (old, new, TRUE);
  tally.new_checks = count_checks (new);
  tally.lost_checks = count_checks (old);
  tally.new_steps = new->len - tally.new_checks;
  tally.lost_steps = old->len - tally.lost_checks;

  return tally;
}

/* What follows "expected =" in its annotations. */
static char *
dup_expectation (const FlJavaSnippet *method)
{
  for (guint i = method->member->first_token; i + 2 < method->member->name_token; i++)
    if (fl_java_file_has_word (method->file, i, "expected")
        || fl_java_file_has_word (method->file, i, "expectedExceptions"))
      {
        guint end = i;

        while (end < method->member->name_token
               && !fl_java_file_has_word (method->file, end, "class"))
          end++;
        return fl_java_normalize_tokens (method->file, i + 2, end);
      }

  return g_strdup ("");
}

static Tally
compare_methods (const char *before, const char *after)
{
  g_autoptr (FlJavaSnippet) old = fl_java_snippet_new (before);
  g_autoptr (FlJavaSnippet) new = fl_java_snippet_new (after);
  g_autofree char *old_expectation = NULL;
  g_autofree char *new_expectation = NULL;
  Tally tally;

  if (old->member == NULL || new->member == NULL)
    return (Tally){ 0 };

  old_expectation = dup_expectation (old);
  new_expectation = dup_expectation (new);
  tally = compare_statements (fl_java_list_statements (old->file, old->member),
                              fl_java_list_statements (new->file, new->member));
  tally.revalued += !g_str_equal (old_expectation, new_expectation);

  return tally;
}

FlCategory
fl_category_of_change (FlSyntax syntax, const char *before, const char *after)
{

  guint revised, gained;
  Tally tally;

  if (!fl_test_texts_differ (syntax, before, after))
    return FL_CATEGORY_OTHER;

  tally = fl_syntax_is_script (syntax) ? compare_statements (
              fl_script_list_statements (syntax, before), fl_script_list_statements (syntax, after))
                                       : compare_methods (before, after);

  /* A check that goes while another comes has been rewritten, and one that only goes expected what
   * the source no longer does. */
  revised = tally.revalued + tally.lost_checks;
  gained = tally.new_checks - MIN (tally.new_checks, tally.lost_checks);

  if (gained > 0 && gained >= revised)
    return FL_CATEGORY_NEW_ASSERTION;
  if (revised > 0)
    return FL_CATEGORY_CO_EVOLUTION;

  return tally.new_steps + tally.lost_steps > 0 ? FL_CATEGORY_LOGIC : FL_CATEGORY_OTHER;
}

FlCategory
fl_category_suggest (const FlHistory *history, const FlDates *dates)
{
  FlPattern pattern = fl_pattern_classify (history, dates, FL_RULE_STRICT);
  const FlEvent *first = NULL;
  const FlEvent *last = NULL;
  FlSyntax syntax;

  if (pattern == FL_PATTERN_CREATED || pattern == FL_PATTERN_CREATED_AND_MODIFIED)
    return FL_CATEGORY_NEW_TEST;

  for (guint i = 0; pattern == FL_PATTERN_MODIFIED && i < history->events->len; i++)
    {
      const FlEvent *event = fl_history_get (history, i);

      if (event->kind == FL_EVENT_MODIFIED
          && fl_dates_in_window (dates, FL_RULE_STRICT, event->commit))
        {
          first = first != NULL ? first : event;
          last = event;
        }
    }

  if (first == NULL || first->text == NULL)
    return FL_CATEGORY_NONE;

  /* Where changes cancel out, the last is the one that made the test what it is. */
  syntax = fl_traced_syntax_for_path (last->path);
  return fl_category_of_change (
      syntax,
      fl_test_texts_differ (syntax, first->before, last->text) ? first->before : last->before,
      last->text);
}
