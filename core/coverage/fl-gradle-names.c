/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coverage/fl-pairing.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "spectrum/fl-method-name.h"

#define ALPHANUMERIC G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS
#define NUMBERED "^(?|\\[(\\d{1,9})\\](?: |$)|repetition (\\d{1,9}) of \\d+$)"
#define TEST_CLASS "^(?=.*(Test|Spec|IT))(\\w+\\.)*[A-Z][\\w$]*$"

/* What follows a class in the name of a report. */
#define METHOD                                                                                     \
  "^[^\\w$]*+_*+([A-Za-z]\\w*?)([-_./](cov|coverage|cobertura|jacoco|lcov|report))*([\\[(].*)?$"

/* Consecutive reports that seem, by their names, to be the runs of one method. */
typedef struct
{
  guint first;
  guint end;
  gboolean is_numbered;
  gboolean has_failed;
  char *traced;       /* the method that a stack trace names, or NULL */
  const char *method; /* the one that it is given */
} Series;

typedef struct
{
  const char *name;
  GArray *series;
  GHashTable *known;   /* the methods and titles that its tests have, in lower case */
  GPtrArray *unlisted; /* the methods that have a run, and no test */
} Class;

typedef struct
{
  FlOutcomes *outcomes;
  GRegex *numbered;
  GPtrArray *classes;
  GHashTable *by_name;
  GHashTable *by_last_word; /* to an array of Class */
} Namer;

static void
clear_series (gpointer series)
{
  g_free (((Series *) series)->traced);
}

static void
free_class (gpointer data)
{
  Class *class = data;

  g_array_unref (class->series);
  g_hash_table_unref (class->known);
  g_ptr_array_unref (class->unlisted);
  g_free (class);
}

/* The letters and digits of @text, in lower case. */
static char *
squeeze (const char *text, gsize length)
{
  GString *letters = g_string_new (NULL);

  for (gsize i = 0; i < length; i++)
    if (g_ascii_isalnum (text[i]))
      g_string_append_c (letters, g_ascii_tolower (text[i]));

  return g_string_free (letters, FALSE);
}

static Class *
provide_class (Namer *self, const char *name)
{
  Class *class = g_hash_table_lookup (self->by_name, name);
  const char *word = strchr (name, '\0');
  g_autofree char *key = NULL;

  if (class != NULL)
    return class;

  class = g_new (Class, 1);
  *class = (Class){ name, g_array_new (FALSE, FALSE, sizeof (Series)),
                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                    g_ptr_array_new_with_free_func (g_free) };
  g_array_set_clear_func (class->series, clear_series);
  g_ptr_array_add (self->classes, class);
  g_hash_table_insert (self->by_name, (gpointer) name, class);

  while (word > name && g_ascii_isalnum (word[-1]))
    word--;
  key = g_ascii_strdown (word, -1);
  fl_multimap_add (self->by_last_word, key, class);

  return class;
}

/* The number in a name such as "[2] 10" or "repetition 2 of 3", or 0. */
static guint
get_number (Namer *self, const FlTestReport *report)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start;

  return g_regex_match (self->numbered, report->own, 0, &match)
                 && g_match_info_fetch_pos (match, 1, &start, NULL)
             ? g_ascii_strtoull (report->own + start, NULL, 10)
             : 0;
}

/* The outermost frame of the test's class, before any cause. */
static char *
dup_traced_method (const FlTestReport *report)
{
  g_autoptr (GRegex) frame = g_regex_new (FL_JAVA_FRAME, G_REGEX_RAW, 0, NULL);
  const char *cause = strstr (report->test.trace, "\nCaused by: ");
  g_autoptr (GMatchInfo) match = NULL;
  char *method = NULL;

  for (g_regex_match_full (frame, report->test.trace,
                           cause != NULL ? cause - report->test.trace : -1, 0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);

      if (g_str_equal (parts[1], report->owner) && strchr (parts[2], '$') == NULL)
        {
          g_free (method);
          method = g_strdup (parts[2]);
        }
    }

  return method;
}

static void
add_report (Namer *self, guint index)
{
  const FlTestReport *report = fl_outcomes_get (self->outcomes, index);
  Class *class = provide_class (self, report->owner);
  Series *series = class->series->len > 0
                       ? &g_array_index (class->series, Series, class->series->len - 1)
                       : NULL;
  guint number = get_number (self, report);
  gsize length = strcspn (report->own, " [(");

  g_hash_table_add (class->known, squeeze (report->own, strlen (report->own)));
  if (number == 0 && report->own[length] != ' ')
    {
      g_hash_table_add (class->known, squeeze (report->own, length));
      return;
    }

  if (series == NULL || series->end != index || !series->is_numbered
      || report[-1].origin != report->origin || number <= get_number (self, report - 1))
    {
      g_array_append_vals (class->series, &(Series){ index, .is_numbered = number > 0 }, 1);
      series = &g_array_index (class->series, Series, class->series->len - 1);
    }

  series->end = index + 1;
  series->has_failed |= fl_test_has_failed (&report->test);
  if (series->traced == NULL && fl_test_has_failed (&report->test))
    series->traced = dup_traced_method (report);
}

/* Of classes whose names end in one word, the one that @run names before @end. */
static Class *
choose_class (GPtrArray *classes, const char *run, const char *end)
{
  g_autofree char *head = squeeze (run, end - run);

  for (guint i = 0; i < classes->len; i++)
    {
      Class *class = classes->pdata[i];
      g_autofree char *name = squeeze (class->name, strlen (class->name));

      if (classes->len == 1 || g_str_has_suffix (head, name))
        return class;
    }

  return NULL;
}

static void
add_run (Namer *self, GRegex *pattern, const char *run)
{
  for (const char *word = run; *word != '\0'; word += MAX (strspn (word, ALPHANUMERIC), 1))
    {
      const char *end = word + strspn (word, ALPHANUMERIC);
      g_autofree char *key = squeeze (word, end - word);
      GPtrArray *classes = g_hash_table_lookup (self->by_last_word, key);
      Class *class = classes != NULL ? choose_class (classes, run, end) : NULL;
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *method = NULL;
      g_autofree char *whole = NULL;
      g_autofree char *bare = NULL;

      if (class == NULL || !g_regex_match (pattern, end, 0, &match))
        continue;

      method = g_match_info_fetch (match, 1);
      bare = squeeze (method, strlen (method));
      whole = squeeze (end, strlen (end));
      if (!g_hash_table_contains (class->known, whole)
          && g_hash_table_add (class->known, g_steal_pointer (&bare)))
        g_ptr_array_add (class->unlisted, g_steal_pointer (&method));
    }
}

static Series *
get_series (Class *class, guint index)
{
  return &g_array_index (class->series, Series, index);
}

/* Gives each series the method that its trace names. Returns the unlisted methods that no trace
 * names. */
static GPtrArray *
follow_traces (Class *class)
{
  GPtrArray *left = g_ptr_array_new ();

  for (guint i = 0; i < class->unlisted->len; i++)
    {
      gboolean is_traced = FALSE;

      for (guint j = 0; j < class->series->len; j++)
        if (get_series (class, j)->traced != NULL
            && g_ascii_strcasecmp (get_series (class, j)->traced, class->unlisted->pdata[i]) == 0)
          {
            get_series (class, j)->method = get_series (class, j)->traced;
            is_traced = TRUE;
          }
      if (!is_traced)
        g_ptr_array_add (left, class->unlisted->pdata[i]);
    }

  return left;
}

static gboolean
is_open (Namer *self, const Series *series)
{
  return series->method == NULL
         && (series->end > series->first + 1
             || fl_outcomes_get (self->outcomes, series->first)->test.outcome != FL_OUTCOME_SKIP);
}

/* Gives the remaining methods to the remaining series. If all those series pass, no count depends
 * on which gets which. */
static gboolean
match_rest (Namer *self, Class *class, GPtrArray *unlisted, GError **error)
{
  const Series *failing = NULL;
  guint n_open = 0, next = 0;

  for (guint i = 0; i < class->series->len; i++)
    if (is_open (self, get_series (class, i)))
      {
        n_open++;
        failing = get_series (class, i)->has_failed ? get_series (class, i) : failing;
      }

  if (failing != NULL && unlisted->len > 0 && (n_open > 1 || unlisted->len > 1))
    return fl_fail_at (
        error, fl_outcomes_get (self->outcomes, failing->first)->origin->path, 0,
        _ ("Gradle leaves the method out of the name “%s”, and no stack trace tells "
           "whether this failure is of %s. Name each report after its test’s display "
           "name, or start those with the method’s."),
        fl_outcomes_get (self->outcomes, failing->first)->test.name,
        (const char *) unlisted->pdata[0]);

  for (int is_numbered = TRUE; is_numbered >= FALSE; is_numbered--)
    for (guint i = 0; i < class->series->len && next < unlisted->len; i++)
      if (get_series (class, i)->is_numbered == is_numbered
          && is_open (self, get_series (class, i)))
        get_series (class, i)->method = unlisted->pdata[next++];

  return TRUE;
}

/* Titles such as "n is 1" and "n is 2" are of one method, unless each has a run. */
static void
join_title (Namer *self, Series *series, const Series *neighbour)
{
  const char *title = fl_outcomes_get (self->outcomes, series->first)->own;
  const char *other = fl_outcomes_get (self->outcomes, neighbour->first)->own;

  if (series->method == NULL && !series->is_numbered && !series->has_failed
      && (series->end == neighbour->first || neighbour->end == series->first)
      && strpbrk (title, G_CSET_DIGITS) != NULL
      && strncmp (title, other, strcspn (title, " ") + 1) == 0)
    series->method = neighbour->method;
}

/* Series whose methods are unknown are numbered, since their tests may have the same names. */
static void
rename_series (Namer *self, Class *class, guint index, guint *n_unknown)
{
  const Series *series = get_series (class, index);

  if (series->method == NULL && (!series->is_numbered || ++*n_unknown == 1))
    return;

  for (guint i = series->first; i < series->end; i++)
    {
      FlTestReport *report = fl_outcomes_get (self->outcomes, i);
      g_autofree char *own = NULL;
      g_autofree char *name = NULL;

      if (series->method == NULL)
        own = g_strdup_printf ("%s (%u)", report->own, *n_unknown);
      else if (series->is_numbered)
        own = g_strdup_printf ("%s[%u]", series->method, get_number (self, report));
      else
        own = g_strdup_printf ("%s[%s]", series->method, report->own);

      name = g_strconcat (class->name, "::", own, NULL);
      report->own = g_string_chunk_insert (self->outcomes->strings, own);
      report->test.name = g_string_chunk_insert (self->outcomes->strings, name);
    }
}

static gboolean
name_class (Namer *self, Class *class, GError **error)
{
  g_autoptr (GPtrArray) unlisted = follow_traces (class);
  guint count = class->series->len;
  guint n_unknown = 0;

  if (!match_rest (self, class, unlisted, error))
    return FALSE;

  for (guint i = 1; i < count; i++)
    join_title (self, get_series (class, i), get_series (class, i - 1));
  for (guint i = count; i > 1; i--)
    join_title (self, get_series (class, i - 2), get_series (class, i - 1));
  for (guint i = 0; i < count; i++)
    rename_series (self, class, i, &n_unknown);

  return TRUE;
}

gboolean
fl_gradle_name_methods (FlOutcomes *outcomes, FlCoverage *coverage, GError **error)
{
  g_autoptr (GRegex) numbered = g_regex_new (NUMBERED, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) test_class = g_regex_new (TEST_CLASS, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) method = g_regex_new (METHOD, G_REGEX_RAW, 0, NULL);
  g_autoptr (GPtrArray) classes = g_ptr_array_new_with_free_func (free_class);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_last_word = fl_multimap_new ();
  Namer self = { outcomes, numbered, classes, by_name, by_last_word };

  for (guint i = 0; i < outcomes->reports->len; i++)
    if (g_regex_match (test_class, fl_outcomes_get (outcomes, i)->owner, 0, NULL)
        || get_number (&self, fl_outcomes_get (outcomes, i)) > 0)
      add_report (&self, i);

  for (guint run = FL_RUN_LOADING + 1; classes->len > 0 && run < fl_coverage_get_n_runs (coverage);
       run++)
    add_run (&self, method, fl_coverage_get_run_name (coverage, run));

  for (guint i = 0; i < classes->len; i++)
    if (!name_class (&self, classes->pdata[i], error))
      return FALSE;

  return TRUE;
}
