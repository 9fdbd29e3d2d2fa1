/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-mutant-run.h"

#include "base/fl-folder-sync.h"
#include "base/fl-text.h"

/* How JUnit and TestNG say that a test has missed a time limit of its own. */
#define OWN_TIME_LIMIT "^.*(timed out after|exceeded timeout of|within the time-out)"

/* In percent of a run of the whole suite. Some waste is forgiven for each mutant that gets no
 * choice, so that one is tried again now and then. */
#define COST_OF_OBSERVING 20
#define SMALL_CHOICE 25
#define MOST_WASTE 200
#define FORGIVEN_WASTE 3

/* The columns of one file in one spectrum. */
typedef struct
{
  FlSpectrum *spectrum;
  GArray *columns;
} Part;

/* The tests that are chosen to run. */
typedef struct
{
  GPtrArray *only;
  GHashTable *chosen;
  gboolean has_state;   /* some test of the suite depends on what the JVM has done before */
  gboolean has_sharers; /* all the tests that may share hidden state are chosen */
  gboolean escapes;     /* one of the chosen tests escapes */
} Choice;

static void
clear_part (Part *self)
{
  g_clear_pointer (&self->columns, g_array_unref);
}

static void
clear_choice (Choice *self)
{
  g_clear_pointer (&self->only, g_ptr_array_unref);
  g_clear_pointer (&self->chosen, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Part, clear_part)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Choice, clear_choice)

static const FlScope *
get_scope (FlSpectrum *spectrum, guint column)
{
  return fl_spectrum_get_scope (spectrum, fl_spectrum_get_probe (spectrum, column)->scope);
}

static Part
find_part (FlSpectrum *spectrum, const char *file, guint first_line, guint last_line)
{
  Part part = { spectrum, g_array_new (FALSE, FALSE, sizeof (guint)) };

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    {
      guint line = fl_spectrum_get_probe (spectrum, i)->line;

      if (line >= first_line && line <= last_line
          && g_str_equal (fl_spectrum_get_file (spectrum, get_scope (spectrum, i)->file)->name,
                          file))
        g_array_append_val (part.columns, i);
    }

  return part;
}

static guint
get_column (const Part *self, guint index)
{
  return g_array_index (self->columns, guint, index);
}

/* Returns a hash of those of the part's lines that @row has, or 0 if it has none. */
static guint64
digest_lines (const Part *self, const guint8 *row)
{
  guint64 digest = 0;

  for (guint i = 0; i < self->columns->len; i++)
    if (fl_bits_get (row, get_column (self, i)))
      digest = (digest * 1000003
                + fl_spectrum_get_probe (self->spectrum, get_column (self, i))->line)
               | 1ULL << 63;

  return digest;
}

static const FlTestEffects *
get_effects (const FlMutantRun *self, guint test)
{
  return &g_array_index (self->original->effects, FlTestEffects, test);
}

/* Returns whether the test is new to the choice. */
static gboolean
choose (Choice *choice, const FlTest *test)
{
  char *name = fl_junit_dup_selector (test);

  if (g_hash_table_contains (choice->chosen, name))
    {
      g_free (name);
      return FALSE;
    }

  g_hash_table_add (choice->chosen, name);
  g_ptr_array_add (choice->only, name);

  return TRUE;
}

static gboolean
is_chosen (const Choice *choice, const FlTest *test)
{
  g_autofree char *name = fl_junit_dup_selector (test);

  return g_hash_table_contains (choice->chosen, name);
}

/* Whether a test may share state with others in a way that no digest shows. */
static gboolean
may_share_state (const FlOriginalRun *original, const FlTestEffects *effects)
{
  return effects->uses_hidden_state || effects->writes_files || effects->escapes
         || (effects->reads_files && (original->writes_files || original->escapes));
}

/* Adds the tests that the chosen ones may depend on, or that may depend on them through hidden
 * state. @classes gathers the classes that must run as a whole. Returns whether the choice grew,
 * and so must be widened again. */
static gboolean
widen (const FlMutantRun *self, const Part *file, Choice *choice, GHashTable *classes)
{
  gboolean is_before_chosen = FALSE;
  gboolean grew = FALSE;

  for (guint i = self->original->effects->len; i > 0; i--)
    {
      const FlTest *test = fl_spectrum_get_test (file->spectrum, i - 1);
      const FlTestEffects *effects = get_effects (self, i - 1);
      gboolean changes = effects->changes_state || digest_lines (file, effects->aside) != 0;
      gboolean shares = may_share_state (self->original, effects);

      choice->has_state |= changes || shares || effects->whole_class != NULL;
      if ((changes && is_before_chosen) || (shares && choice->has_sharers)
          || (effects->whole_class != NULL
              && g_hash_table_contains (classes, effects->whole_class)))
        grew |= choose (choice, test);
      if (!is_chosen (choice, test))
        continue;

      is_before_chosen = TRUE;
      grew |= shares && !choice->has_sharers;
      choice->has_sharers |= shares;
      choice->escapes |= effects->escapes;
      if (effects->whole_class != NULL)
        grew |= g_hash_table_add (classes, effects->whole_class);
    }

  return grew;
}

static FlRunMode
choose_mode (const FlMutantRun *self, gboolean escapes)
{
  return escapes ? FL_RUN_FRESH : self->original->fastest;
}

static int
get_percent_chosen (const FlMutantRun *self, const Choice *choice)
{
  return (int) (100 * (gint64) choice->only->len / self->original->effects->len);
}

/* A choice is wasted if all tests must run after it. In some suites that is so for nearly every
 * mutant, as when a library keeps the time of its first use. */
static gboolean
is_worth_choosing (const FlMutantRun *self, const Choice *choice)
{
  if (choice->only->len >= self->original->effects->len)
    return FALSE;
  if (choose_mode (self, choice->escapes) == FL_RUN_WARM
      || get_percent_chosen (self, choice) <= SMALL_CHOICE
      || g_atomic_int_get (self->original->waste) <= MOST_WASTE)
    return TRUE;

  g_atomic_int_add (self->original->waste, -FORGIVEN_WASTE);

  return FALSE;
}

static void
count_waste (const FlMutantRun *self, const Choice *choice, gboolean was_enough)
{
  int cost = get_percent_chosen (self, choice) + COST_OF_OBSERVING;

  if (choose_mode (self, choice->escapes) != FL_RUN_WARM)
    g_atomic_int_add (self->original->waste, was_enough ? cost - 100 : cost);
}

/* Returns FALSE if all tests are to be run. */
static gboolean
choose_tests (const FlMutantRun *self, const Part *file, Choice *choice)
{
  FlSpectrum *spectrum = self->original->spectrum;
  g_auto (Part) site = find_part (spectrum, self->file, self->site.first_line,
                                  self->site.last_line);
  g_autoptr (GHashTable) classes = g_hash_table_new (g_str_hash, g_str_equal);

  if (!self->original->is_divisible)
    return FALSE;

  choice->only = g_ptr_array_new_with_free_func (g_free);
  choice->chosen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      /* What an initialiser or a tear-down does holds for every later test. */
      if (digest_lines (&site, get_effects (self, i)->aside) != 0)
        return FALSE;
      if (digest_lines (&site, fl_spectrum_get_row (spectrum, i)) != 0)
        choose (choice, fl_spectrum_get_test (spectrum, i));
    }

  while (widen (self, file, choice, classes))
    ;

  return is_worth_choosing (self, choice);
}

/* Without a @choice it runs all the tests. */
static FlSpectrum *
run_tests (const FlMutantRun *self,
           FlRunMode mode,
           const Choice *choice,
           FlMessage **reply,
           GError **error)
{
  g_autoptr (FlMessage) extra = fl_message_new ();
  GPtrArray *only = choice != NULL ? choice->only : NULL;
  FlJUnitRun run = { .only = only, .mutant = self->classes, .extra = extra, .reply = reply };

  run.probed = fl_workspace_get_path (self->harness->workspace, "probed", NULL);
  fl_folder_empty_for (run.probed, self->file);

  fl_message_add (extra, "source", self->file);
  fl_message_add (extra, "once", choice != NULL && choice->has_state ? "" : NULL);
  fl_message_add (extra, "tentative", self->hangs != NULL ? "" : NULL);
  fl_message_add (extra, "until-timeout", self->hangs != NULL ? "" : NULL);
  fl_message_add (extra, "no-tests", only != NULL && only->len == 0 ? "" : NULL);

  return fl_original_run_repeat (self->original, self->harness, mode, run, error);
}

static FlSpectrum *
run_plainly (const FlMutantRun *self, GError **error)
{
  g_autoptr (FlMessage) reply = NULL;
  FlSpectrum *spectrum = run_tests (self, FL_RUN_PLAIN, NULL, &reply, error);

  if (spectrum != NULL && self->hangs != NULL)
    *self->hangs = fl_message_get (reply, "doubtful") != NULL;

  return spectrum;
}

/* A test may keep its own time limit in the plain mode, whose JVM optimises, and in no other. */
static gboolean
is_doubtful (const FlMutantRun *self, FlSpectrum *spectrum, FlMessage *reply)
{
  static GRegex *cache;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_original_run_is_surprised_by (self->original, test)
          && g_regex_match (fl_regex_get (&cache, OWN_TIME_LIMIT, G_REGEX_RAW), test->trace, 0,
                            NULL))
        return TRUE;
    }

  return fl_message_get (reply, "doubtful") != NULL;
}

static FlSpectrum *
run_all_tests (const FlMutantRun *self, GError **error)
{
  gboolean is_warm = choose_mode (self, self->original->escapes) == FL_RUN_WARM;

  if (is_warm || self->original->is_short)
    {
      g_autoptr (FlMessage) reply = NULL;
      g_autoptr (FlSpectrum) spectrum = run_tests (self, is_warm ? FL_RUN_WARM : FL_RUN_BRIEF, NULL,
                                                   &reply, error);

      if (spectrum == NULL || !is_doubtful (self, spectrum, reply))
        return g_steal_pointer (&spectrum);
    }

  return run_plainly (self, error);
}

/* An initialiser's result can depend on when it runs. So each must have given its usual result, and
 * none may have run in a later test than usual. @so_far gathers those that have run. */
static gboolean
initializes_as_usual (const FlOriginalRun *original,
                      const FlTestEffects *effects,
                      const FlTestEffects *usual,
                      GHashTable *so_far)
{
  for (GStrv made = effects->initialized; *made != NULL; made++)
    {
      if (!g_hash_table_contains (original->initialized, *made))
        return FALSE;
      g_hash_table_add (so_far, *made);
    }

  for (GStrv made = usual->initialized; *made != NULL; made++)
    if (!g_hash_table_contains (so_far, *made))
      return FALSE;

  return TRUE;
}

/* A test that fails without reaching the mutant may rely on a test that was not chosen. */
static gboolean
has_unexplained_failure (const FlMutantRun *self, FlSpectrum *spectrum)
{
  g_auto (Part) site = find_part (spectrum, self->file, self->site.first_line,
                                  self->site.last_line);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_original_run_is_surprised_by (self->original, fl_spectrum_get_test (spectrum, i))
        && digest_lines (&site, fl_spectrum_get_row (spectrum, i)) == 0)
      return TRUE;

  return FALSE;
}

/* Whether the tests that were not chosen would have done on the mutant what they do without it. */
static gboolean
leaves_others_alone (const FlMutantRun *self,
                     const Choice *choice,
                     const Part *before,
                     const Part *after,
                     FlMessage *reply)
{
  g_autoptr (GArray) all_effects = fl_test_effects_read (reply, after->spectrum);
  g_autoptr (GHashTable) initialized = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_run = 0;

  for (guint i = 0; i < self->original->effects->len; i++)
    {
      const FlTest *test = fl_spectrum_get_test (before->spectrum, i);
      const FlTestEffects *usual = get_effects (self, i);
      const FlTestEffects *effects;

      if (!is_chosen (choice, test))
        continue;
      if (n_run == all_effects->len
          || !g_str_equal (fl_spectrum_get_test (after->spectrum, n_run)->name, test->name))
        return FALSE;

      effects = &g_array_index (all_effects, FlTestEffects, n_run++);
      if (effects->state != usual->state
          || (may_share_state (self->original, effects) && !choice->has_sharers)
          || ((effects->writes_files || effects->escapes)
              && !(self->original->writes_files || self->original->escapes))
          || digest_lines (after, effects->aside) != digest_lines (before, usual->aside)
          || !initializes_as_usual (self->original, effects, usual, initialized))
        return FALSE;
    }

  return n_run == all_effects->len && fl_message_get (reply, "indivisible") == NULL
         && !has_unexplained_failure (self, after->spectrum);
}

/* Returns, for each column of @from, the index in @to of a column of the same line, if possible in
 * the same method; or G_MAXUINT. */
static guint *
match_columns (const Part *from, const Part *to)
{
  guint *matches = g_new (guint, from->columns->len + 1);

  for (guint i = 0; i < from->columns->len; i++)
    {
      guint line = fl_spectrum_get_probe (from->spectrum, get_column (from, i))->line;
      const char *method = get_scope (from->spectrum, get_column (from, i))->method;

      matches[i] = G_MAXUINT;
      for (guint n = 0; n < to->columns->len; n++)
        {
          guint j = (i + n) % to->columns->len;

          if (fl_spectrum_get_probe (to->spectrum, get_column (to, j))->line != line)
            continue;
          matches[i] = j;
          if (g_str_equal (get_scope (to->spectrum, get_column (to, j))->method, method))
            break;
        }
    }

  return matches;
}

/* Copies the tests of @from that are not among @except (nullable) into a spectrum of @to's
 * columns. */
static gboolean
copy_tests (const Part *from,
            const Part *to,
            GHashTable *except,
            FlSpectrum *spectrum,
            FlMatrix *matrix,
            GError **error)
{
  g_autofree guint *matches = match_columns (from, to);

  for (guint test = 0; test < fl_spectrum_get_n_tests (from->spectrum); test++)
    {
      g_autofree char *name = fl_junit_dup_selector (fl_spectrum_get_test (from->spectrum, test));
      const guint8 *old = fl_spectrum_get_row (from->spectrum, test);
      guint8 *row;

      if (except != NULL && g_hash_table_contains (except, name))
        continue;

      row = fl_matrix_append_row (matrix, error);
      if (row == NULL)
        return FALSE;

      fl_spectrum_add_test (spectrum, fl_spectrum_get_test (from->spectrum, test));
      for (guint i = 0; i < from->columns->len; i++)
        if (matches[i] != G_MAXUINT && fl_bits_get (old, get_column (from, i)))
          fl_bits_set (row, matches[i]);
    }

  return TRUE;
}

/* Returns a spectrum with the tests of @after, and those of @before that were not chosen. */
static FlSpectrum *
join (const FlMutantRun *self,
      const Part *before,
      const Part *after,
      const Choice *choice,
      GError **error)
{
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_autoptr (FlMatrix) matrix = fl_matrix_new (0, after->columns->len, error);
  guint file = fl_spectrum_add_file (spectrum, self->file);

  for (guint i = 0; i < after->columns->len; i++)
    {
      const FlScope *scope = get_scope (after->spectrum, get_column (after, i));

      fl_spectrum_add_probe (
          spectrum, fl_spectrum_add_scope (spectrum, file, scope->class_name, scope->method),
          fl_spectrum_get_probe (after->spectrum, get_column (after, i))->line);
    }

  if (matrix == NULL || !copy_tests (after, after, NULL, spectrum, matrix, error)
      || !copy_tests (before, after, choice->chosen, spectrum, matrix, error))
    return NULL;
  fl_spectrum_take_matrix (spectrum, g_steal_pointer (&matrix));

  return g_steal_pointer (&spectrum);
}

FlSpectrum *
fl_mutant_run (const FlMutantRun *self, GError **error)
{
  g_auto (Part) before = find_part (self->original->spectrum, self->file, 0, G_MAXUINT);
  g_auto (Choice) choice = { NULL };
  g_auto (Part) after = { NULL };
  g_autoptr (FlSpectrum) spectrum = NULL;
  g_autoptr (FlMessage) reply = NULL;
  gboolean is_enough;

  if (!choose_tests (self, &before, &choice))
    return run_all_tests (self, error);

  spectrum = run_tests (self, choose_mode (self, choice.escapes), &choice, &reply, error);
  if (spectrum == NULL)
    return NULL;
  if (is_doubtful (self, spectrum, reply))
    return run_plainly (self, error);

  after = find_part (spectrum, self->file, 0, G_MAXUINT);
  is_enough = leaves_others_alone (self, &choice, &before, &after, reply);
  count_waste (self, &choice, is_enough);

  return is_enough ? join (self, &before, &after, &choice, error) : run_all_tests (self, error);
}
