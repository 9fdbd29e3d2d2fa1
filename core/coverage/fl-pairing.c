/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coverage/fl-pairing.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "coverage/fl-coverage.h"
#include "coverage/fl-outcomes.h"
#include "spectrum/fl-test-name.h"

/* In place of a run, for a report that only sums up others, or that another sums up. */
#define RUN_NOT_COUNTED (FL_RUN_NONE - 1)

/* What is known of the subtests of a test of Go's, at any depth. */
typedef struct
{
  guint parent; /* the index of the test's own, or NO_PARENT */
  gboolean has_subtests;
  gboolean has_failing_subtest;
  gboolean has_unmeasured_subtest;
} Family;

#define NO_PARENT G_MAXUINT

/* A test that took no time looks like a todo. Tests without coverage are taken for todos first.
 * Which of those is taken changes no count. */
static void
skip_todos (FlOutcomes *outcomes, FlCoverage *coverage, const guint *runs)
{
  for (int with_run = FALSE; with_run <= TRUE; with_run++)
    for (guint i = 0; i < outcomes->reports->len; i++)
      {
        FlTestReport *report = fl_outcomes_get (outcomes, i);

        if (report->n_todos != NULL && *report->n_todos > 0
            && report->test.outcome == FL_OUTCOME_PASS
            && (runs[i] == FL_RUN_NONE
                || (with_run && fl_coverage_run_is_empty (coverage, runs[i]))))
          {
            report->test.outcome = FL_OUTCOME_SKIP;
            --*report->n_todos;
          }
      }
}

static void
skip_stand_ins (FlOutcomes *outcomes, const guint *runs, const FlProgress *progress)
{
  for (guint i = 0; i < outcomes->reports->len; i++)
    {
      FlTestReport *report = fl_outcomes_get (outcomes, i);

      if (report->is_stand_in && runs[i] == FL_RUN_NONE && fl_test_has_failed (&report->test))
        {
          fl_progress_warn (progress, _ ("%s: %s failed. It is for no one test, and is left out."),
                            report->origin->path, report->test.name);
          report->test.outcome = FL_OUTCOME_SKIP;
        }
    }
}

static guint
find_parent (FlOutcomes *outcomes, GHashTable *by_name, guint index)
{
  const FlTestReport *report = fl_outcomes_get (outcomes, index);
  g_autofree char *name = NULL;
  gpointer parent;

  if (strchr (report->own, '/') == NULL
      || (!g_str_has_prefix (report->own, "Test") && !g_str_has_prefix (report->own, "Fuzz")
          && !g_str_has_prefix (report->own, "Benchmark")))
    return NO_PARENT;

  name = g_strdup (report->test.name);
  for (char *slash; (slash = strrchr (name, '/')) != NULL;)
    {
      *slash = '\0';
      if (g_hash_table_lookup_extended (by_name, name, NULL, &parent))
        return GPOINTER_TO_UINT (parent);
    }

  return NO_PARENT;
}

static Family *
find_families (FlOutcomes *outcomes, const guint *runs)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  guint count = outcomes->reports->len;
  Family *families = g_new0 (Family, count);

  for (guint i = 0; i < count; i++)
    g_hash_table_insert (by_name, (gpointer) fl_outcomes_get (outcomes, i)->test.name,
                         GUINT_TO_POINTER (i));
  for (guint i = 0; i < count; i++)
    if ((families[i].parent = find_parent (outcomes, by_name, i)) != NO_PARENT)
      families[families[i].parent].has_subtests = TRUE;

  for (guint i = 0; i < count; i++)
    {
      const FlTest *test = &fl_outcomes_get (outcomes, i)->test;
      gboolean is_unmeasured = !families[i].has_subtests && runs[i] == FL_RUN_NONE
                               && test->outcome != FL_OUTCOME_SKIP;

      for (guint up = families[i].parent; up != NO_PARENT; up = families[up].parent)
        {
          families[up].has_failing_subtest |= fl_test_has_failed (test);
          families[up].has_unmeasured_subtest |= is_unmeasured;
          is_unmeasured &= runs[up] == FL_RUN_NONE;
        }
    }

  return families;
}

/* Says that the run @name is that of several tests. */
static void
warn_of_joint_run (const char *name, const FlProgress *progress)
{
  fl_progress_warn (progress,
                    _ ("tests that were measured together, as in “%s”, count as one, which has "
                       "failed if any of them has."),
                    name);
}

/* A parent counts if it failed by itself, and then with what its subtests executed. It also counts
 * in place of subtests that were measured only with it. */
static void
choose_among_subtests (FlOutcomes *outcomes,
                       FlCoverage *coverage,
                       guint *runs,
                       const FlProgress *progress)
{
  g_autofree Family *families = find_families (outcomes, runs);
  g_autofree guint *measured = g_memdup2 (runs, outcomes->reports->len * sizeof (guint));
  const char *together = NULL;

  for (guint i = 0; i < outcomes->reports->len; i++)
    {
      const FlTest *test = &fl_outcomes_get (outcomes, i)->test;

      if (families[i].has_unmeasured_subtest && runs[i] != FL_RUN_NONE)
        together = together != NULL ? together : test->name;
      else if (families[i].has_subtests
               && (!fl_test_has_failed (test) || families[i].has_failing_subtest))
        runs[i] = RUN_NOT_COUNTED;
    }

  for (guint i = 0; i < outcomes->reports->len; i++)
    for (guint up = families[i].parent; up != NO_PARENT; up = families[up].parent)
      if (measured[i] == FL_RUN_NONE && measured[up] != FL_RUN_NONE)
        runs[i] = RUN_NOT_COUNTED;
      else if (measured[i] != FL_RUN_NONE && measured[up] == FL_RUN_NONE
               && runs[up] != RUN_NOT_COUNTED)
        {
          runs[up] = fl_coverage_add_run (coverage, fl_outcomes_get (outcomes, up)->test.name, "");
          fl_coverage_merge_run (coverage, runs[up], measured[i]);
        }

  if (together != NULL)
    warn_of_joint_run (together, progress);
}

/* Runners also report things that are not tests: Jest's todos, Go's parents of subtests, and
 * failures of whole files. Telling them apart depends on what has coverage, so @runs has the run of
 * each report. Such reports become skipped, or get another run. */
static void
leave_out_non_tests (FlOutcomes *outcomes,
                     FlCoverage *coverage,
                     guint *runs,
                     const FlProgress *progress)
{
  skip_todos (outcomes, coverage, runs);
  skip_stand_ins (outcomes, runs, progress);
  choose_among_subtests (outcomes, coverage, runs, progress);
}

/* The ways to spell a test, from the most to the least exact. A short name lacks the package or the
 * class. The last two are shared: by a test's runs with other arguments, and by its class. */
typedef enum
{
  TIER_EXACT,
  TIER_MANGLED,
  TIER_WORDS,
  TIER_SHORT_EXACT,
  TIER_SHORT_MANGLED,
  TIER_SHORT_WORDS,
  TIER_METHOD,
  TIER_CLASS,
  N_TIERS,
} Tier;

typedef struct
{
  FlCoverage *coverage;
  FlOutcomes *outcomes;
  GHashTable *tiers[N_TIERS]; /* from a spelling to the indexes of its tests */
  guint *runs;                /* for each test */
  gboolean *is_exact;         /* for each test: its run spells it as only it can be spelt */
  Tier *run_tiers;            /* for each run; N_TIERS until it is paired */
  guint n_runs;               /* later ones were made for tests that had none */
} Pairing;

static gboolean
is_word (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

/* As lcov writes a name. */
static char *
mangle (const char *name)
{
  char *mangled = g_strdup (name);

  for (char *p = mangled; *p != '\0'; p++)
    if (!is_word (*p))
      *p = '_';

  return mangled;
}

/* The words of @name, in lower case and joined by underscores. */
static char *
reduce_to_words (const char *name)
{
  GString *words = g_string_new (NULL);
  gboolean parted = FALSE;

  for (const char *p = name; *p != '\0'; p++)
    {
      gboolean is_letter = g_ascii_isalnum (*p) || (guchar) *p >= 0x80;

      if (is_letter && parted && words->len > 0)
        g_string_append_c (words, '_');
      if (is_letter)
        g_string_append_c (words, g_ascii_tolower (*p));
      parted = !is_letter;
    }

  return g_string_free (words, FALSE);
}

static char *
spell (Tier tier, const char *given)
{
  g_autofree char *name = fl_name_normalize (given);

  if (tier == TIER_EXACT || tier == TIER_SHORT_EXACT)
    return g_steal_pointer (&name);

  return tier == TIER_MANGLED || tier == TIER_SHORT_MANGLED ? mangle (name)
                                                            : reduce_to_words (name);
}

static void
add_spellings (Pairing *self, Tier first, Tier last, const char *name, guint test)
{
  for (Tier tier = first; tier <= last && *name != '\0'; tier++)
    {
      g_autofree char *key = spell (tier, name);
      GArray *tests = g_hash_table_lookup (self->tiers[tier], key);

      if (tests == NULL)
        g_hash_table_insert (self->tiers[tier], g_steal_pointer (&key),
                             tests = g_array_new (FALSE, FALSE, sizeof (guint)));
      if (tests->len == 0 || g_array_index (tests, guint, tests->len - 1) != test)
        g_array_append_val (tests, test);
    }
}

static int
measure_method (const FlTestReport *report)
{
  gsize length = strcspn (report->own, " [(");

  return (int) (report->own[length] == ' ' ? strlen (report->own) : length);
}

static void
index_test (Pairing *self, guint test)
{
  static const char *const marks[] = { "::", "#", ".", " " };
  const FlTestReport *report = fl_outcomes_get (self->outcomes, test);
  g_autofree char *method = g_strndup (report->own, measure_method (report));

  add_spellings (self, TIER_EXACT, TIER_WORDS, report->test.name, test);
  add_spellings (self, TIER_SHORT_EXACT, TIER_SHORT_WORDS, report->own, test);
  add_spellings (self, TIER_METHOD, TIER_METHOD, method, test);

  for (const char *owner = report->owner; *owner != '\0';
       owner += strcspn (owner, "./"), owner += *owner != '\0')
    {
      g_autofree char *qualified = g_strjoin (".", owner, method, NULL);
      g_autofree char *described = g_strdup_printf ("%s(%s)", report->own, owner);
      Tier first = owner == report->owner ? TIER_EXACT : TIER_SHORT_EXACT;

      for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
        {
          g_autofree char *name = g_strjoin (marks[i], owner, report->own, NULL);

          add_spellings (self, first, first + TIER_WORDS, name, test);
        }
      add_spellings (self, TIER_SHORT_EXACT, TIER_SHORT_WORDS, described, test);
      add_spellings (self, TIER_METHOD, TIER_METHOD, qualified, test);
      add_spellings (self, TIER_CLASS, TIER_CLASS, owner, test);
    }
}

/* A pytest node id as JUnit's reports have it, or NULL. */
static char *
translate_node_id (const char *name)
{
  g_autofree char *file = fl_test_name_dup_file (name);
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;

  return file != NULL && fl_test_name_split (name, &class_name, &method)
             ? g_strconcat (class_name, "::", fl_test_name_skip_class (name), NULL)
             : NULL;
}

static const char *
skip_word (const char *text)
{
  text += strcspn (text, "_");

  return text + (*text == '_');
}

/* The test names that a run's name may stand for, from the most to the least likely. */
static GPtrArray *
list_variants (const char *name)
{
  g_autoptr (GRegex) noise = g_regex_new (
      "_py(?=_)|(_(cov|coverage|cobertura|final|istanbul|jacoco|lcov|report))+$", G_REGEX_RAW, 0,
      NULL);
  GPtrArray *variants = g_ptr_array_new_with_free_func (g_free);
  char *node_id = translate_node_id (name);
  char *unescaped = strchr (name, '%') != NULL ? g_uri_unescape_string (name, NULL) : NULL;
  g_autofree char *composed = fl_name_normalize (name);
  g_autofree char *words = reduce_to_words (composed);
  g_autofree char *bare = g_regex_replace_literal (noise, words, -1, 0, "", 0, NULL);

  g_ptr_array_add (variants, node_id != NULL ? node_id : g_strdup (name));
  if (node_id != NULL)
    g_ptr_array_add (variants, g_strdup (name));
  if (unescaped != NULL)
    g_ptr_array_add (variants, unescaped);

  /* A folder, a number or a word such as "coverage" may lead it. */
  for (const char *whole = words, *rest = bare; *whole != '\0';
       whole = skip_word (whole), rest = skip_word (rest))
    {
      g_ptr_array_add (variants, g_strdup (whole));
      if (*rest != '\0' && !g_str_equal (rest, whole))
        g_ptr_array_add (variants, g_strdup (rest));
    }

  return variants;
}

/* Whether two tests are meant to share their spelling in @tier, as the tests of one class do. */
static gboolean
belong_together (const FlTestReport *a, const FlTestReport *b, Tier tier)
{
  return tier >= TIER_METHOD && g_str_equal (a->owner, b->owner)
         && (tier == TIER_CLASS
             || (measure_method (a) == measure_method (b)
                 && strncmp (a->own, b->own, measure_method (a)) == 0));
}

static GArray *
list_candidates (Pairing *self, Tier tier, const char *variant)
{
  g_autofree char *key = spell (tier, variant);
  GArray *tests = g_hash_table_lookup (self->tiers[tier], key);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (guint));

  /* A skipped test can have coverage, but one that ran is the likelier. */
  for (int skipped = FALSE; tests != NULL && skipped <= TRUE && candidates->len == 0; skipped++)
    for (const guint *test = (guint *) tests->data; test < (guint *) tests->data + tests->len;
         test++)
      if (!self->is_exact[*test]
          && (fl_outcomes_get (self->outcomes, *test)->test.outcome == FL_OUTCOME_SKIP) == skipped)
        g_array_append_val (candidates, *test);

  return candidates;
}

static const FlTestReport *
get_candidate (Pairing *self, GArray *candidates, guint index)
{
  return fl_outcomes_get (self->outcomes, g_array_index (candidates, guint, index));
}

/* The index of a candidate that rivals the first, or 0. */
static guint
find_rival (Pairing *self, GArray *candidates, Tier tier)
{
  for (guint i = 1; i < candidates->len; i++)
    if (!belong_together (get_candidate (self, candidates, 0), get_candidate (self, candidates, i),
                          tier))
      return i;

  return 0;
}

static gboolean
assign_run (Pairing *self, guint run, GArray *candidates, Tier tier, GError **error)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      guint assigned = self->runs[g_array_index (candidates, guint, i)];

      if (assigned != FL_RUN_NONE)
        return fl_fail_at (error, fl_coverage_get_run_origin (self->coverage, run), 0,
                           _ ("this coverage and that in %s both seem to be of the test “%s”. "
                              "Keep one, or name each after its own test."),
                           fl_coverage_get_run_origin (self->coverage, assigned),
                           get_candidate (self, candidates, i)->test.name);
    }

  for (guint i = 0; i < candidates->len; i++)
    self->runs[g_array_index (candidates, guint, i)] = run;
  self->run_tiers[run] = tier;

  return TRUE;
}

/* A name of word characters alone may have been mangled, and so is never taken as exact. */
static gboolean
pair_by_variant (Pairing *self, guint run, const char *variant, Tier last, GError **error)
{
  g_autofree char *mangled = mangle (variant);
  const FlTestReport *rivals[2] = { NULL };

  for (Tier tier = 0; tier <= last && (tier < TIER_METHOD || rivals[0] == NULL); tier++)
    {
      g_autoptr (GArray) candidates = list_candidates (self, tier, variant);
      guint rival = find_rival (self, candidates, tier);

      if (candidates->len == 0
          || ((tier == TIER_EXACT || tier == TIER_SHORT_EXACT) && g_str_equal (mangled, variant)))
        continue;
      if (rival == 0)
        return assign_run (self, run, candidates, tier, error);

      if (rivals[0] == NULL)
        {
          rivals[0] = get_candidate (self, candidates, 0);
          rivals[1] = get_candidate (self, candidates, rival);
        }
    }

  return rivals[0] == NULL
         || fl_fail_at (error, fl_coverage_get_run_origin (self->coverage, run), 0,
                        _ ("the name “%s” is ambiguous: the tests “%s” and “%s” collide in it. "
                           "Measure them under names that differ in their letters or digits."),
                        fl_coverage_get_run_name (self->coverage, run), rivals[0]->test.name,
                        rivals[1]->test.name);
}

static gboolean
pair_run (Pairing *self, guint run, Tier last, GError **error)
{
  g_autoptr (GPtrArray) variants = list_variants (fl_coverage_get_run_name (self->coverage, run));

  /* A shortened name is too vague to be taken for a whole class. */
  for (guint i = 0; i < variants->len && self->run_tiers[run] == N_TIERS; i++)
    if (!pair_by_variant (self, run, variants->pdata[i], i > 2 ? MIN (last, TIER_METHOD) : last,
                          error))
      return FALSE;

  return TRUE;
}

/* The report for a class or a suite is also of the tests in those within it. */
static void
pair_nested_suites (Pairing *self)
{
  g_autoptr (GHashTable) by_owner = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint test = 0; test < self->outcomes->reports->len; test++)
    if (self->runs[test] != FL_RUN_NONE && self->run_tiers[self->runs[test]] == TIER_CLASS)
      g_hash_table_insert (by_owner, (gpointer) fl_outcomes_get (self->outcomes, test)->owner,
                           GUINT_TO_POINTER (self->runs[test]));

  for (guint test = 0; g_hash_table_size (by_owner) > 0 && test < self->outcomes->reports->len;
       test++)
    {
      g_autofree char *owner = g_strdup (fl_outcomes_get (self->outcomes, test)->owner);

      for (gsize end = strlen (owner); end-- > 0 && self->runs[test] == FL_RUN_NONE;)
        if (owner[end] == '$' || owner[end] == ' ')
          {
            owner[end] = '\0';
            if (g_hash_table_contains (by_owner, owner))
              self->runs[test] = GPOINTER_TO_UINT (g_hash_table_lookup (by_owner, owner));
          }
    }
}

static gboolean
pair_all (Pairing *self, GError **error)
{
  guint n_runs = self->n_runs;

  for (guint run = FL_RUN_LOADING + 1; run < n_runs; run++)
    if (!pair_run (self, run, TIER_EXACT, error))
      return FALSE;
  for (guint test = 0; test < self->outcomes->reports->len; test++)
    self->is_exact[test] = self->runs[test] != FL_RUN_NONE;

  for (guint run = FL_RUN_LOADING + 1; run < n_runs; run++)
    {
      if (fl_coverage_run_is_empty (self->coverage, run))
        continue;
      if (!pair_run (self, run, TIER_CLASS, error))
        return FALSE;
      if (self->run_tiers[run] == N_TIERS)
        return fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("%s: this is the coverage of “%s”, but the results have no such test. "
                           "They start with “%s”, in %s. Are both from the same run?"),
                        fl_coverage_get_run_origin (self->coverage, run),
                        fl_coverage_get_run_name (self->coverage, run),
                        fl_outcomes_get (self->outcomes, 0)->test.name,
                        fl_outcomes_get (self->outcomes, 0)->origin->path);
    }

  /* An empty report may be no test's, such as lcov's baseline. */
  for (guint run = FL_RUN_LOADING + 1; run < n_runs; run++)
    pair_run (self, run, TIER_METHOD, NULL);
  pair_nested_suites (self);

  return TRUE;
}

static const char *
name_row (Pairing *self, const FlTestReport *report, guint run)
{
  const char *run_name = fl_coverage_get_run_name (self->coverage, run);
  g_autofree char *node_id = translate_node_id (run_name);
  g_autofree char *method = NULL;

  if (run >= self->n_runs)
    return report->test.name;
  if (node_id != NULL && self->run_tiers[run] == TIER_EXACT)
    return run_name;
  if (self->run_tiers[run] != TIER_METHOD)
    return self->run_tiers[run] == TIER_CLASS ? report->owner : report->test.name;

  method = g_strndup (report->test.name,
                      strlen (report->test.name) - strlen (report->own) + measure_method (report));

  return g_string_chunk_insert (self->outcomes->strings, method);
}

/* Keeps every failure's trace, since each shows lines that were executed. */
static void
absorb (FlTest *test, const FlTest *other, GHashTable *traces, guint row)
{
  GString *trace = g_hash_table_lookup (traces, GUINT_TO_POINTER (row));

  if (fl_test_has_failed (test) && fl_test_has_failed (other) && *other->trace != '\0')
    {
      if (trace == NULL)
        g_hash_table_insert (traces, GUINT_TO_POINTER (row), trace = g_string_new (test->trace));
      test->trace = g_string_append (g_string_append (trace, "\n\n"), other->trace)->str;
    }
  fl_test_absorb (test, other);
}

static void
keep_trace (Pairing *self, FlTest *test, GString *trace)
{
  if (trace == NULL)
    return;

  test->trace = g_string_chunk_insert (self->outcomes->strings, trace->str);
  g_string_free (trace, TRUE);
}

static GArray *
list_rows (Pairing *self, const FlProgress *progress)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (FlCoverageRow));
  g_autoptr (GHashTable) traces = g_hash_table_new (NULL, NULL);
  g_autofree guint *row_after = NULL;
  const char *shared = NULL;

  leave_out_non_tests (self->outcomes, self->coverage, self->runs, progress);
  row_after = g_new0 (guint, fl_coverage_get_n_runs (self->coverage));
  for (guint i = 0; i < self->outcomes->reports->len; i++)
    {
      const FlTestReport *report = fl_outcomes_get (self->outcomes, i);
      FlCoverageRow row = { report->test, self->runs[i], report->fixtures };

      if (row.run == RUN_NOT_COUNTED)
        continue;
      if (row.run != FL_RUN_NONE && row_after[row.run] > 0)
        {
          guint first = row_after[row.run] - 1;

          absorb (&g_array_index (rows, FlCoverageRow, first).test, &row.test, traces, first);
          shared = shared != NULL ? shared : fl_coverage_get_run_name (self->coverage, row.run);
          continue;
        }

      if (row.run != FL_RUN_NONE)
        {
          row.test.name = name_row (self, report, row.run);
          row_after[row.run] = rows->len + 1;
        }
      g_array_append_val (rows, row);
    }

  for (guint i = 0; i < rows->len; i++)
    keep_trace (self, &g_array_index (rows, FlCoverageRow, i).test,
                g_hash_table_lookup (traces, GUINT_TO_POINTER (i)));
  if (shared != NULL)
    warn_of_joint_run (shared, progress);

  return rows;
}

GArray *
fl_pair_runs (FlCoverage *coverage,
              FlOutcomes *outcomes,
              const FlProgress *progress,
              GError **error)
{
  g_autofree guint *runs = g_new (guint, outcomes->reports->len);
  g_autofree gboolean *is_exact = g_new0 (gboolean, outcomes->reports->len);
  g_autofree Tier *run_tiers = g_new (Tier, fl_coverage_get_n_runs (coverage));
  Pairing self = {
    coverage, outcomes, { NULL }, runs, is_exact, run_tiers, fl_coverage_get_n_runs (coverage)
  };
  GArray *rows;

  for (Tier tier = 0; tier < N_TIERS; tier++)
    self.tiers[tier] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                              (GDestroyNotify) g_array_unref);
  for (guint run = 0; run < fl_coverage_get_n_runs (coverage); run++)
    run_tiers[run] = N_TIERS;
  for (guint test = 0; test < outcomes->reports->len; test++)
    {
      runs[test] = FL_RUN_NONE;
      index_test (&self, test);
    }

  rows = pair_all (&self, error) ? list_rows (&self, progress) : NULL;
  for (Tier tier = 0; tier < N_TIERS; tier++)
    g_hash_table_unref (self.tiers[tier]);

  return rows;
}
