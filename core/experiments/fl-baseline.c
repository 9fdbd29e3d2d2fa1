#include "experiments/fl-baseline.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

/* A mutant's test is stopped at this many steps more than ten times those of the busiest test. */
#define SPARE_STEPS 100000
#define STEP_FACTOR 10

/* What makes no steps, such as a wait, gets this and three times as long as the whole suite took.
 */
#define SPARE_SECONDS 5
#define TIME_FACTOR 3

static void
clear_habit (gpointer habit)
{
  g_free (((FlHabit *) habit)->loaded);
}

GArray *
fl_habits_read (FlMessage *reply, FlSpectrum *spectrum)
{
  GPtrArray *lines = fl_message_get_all (reply, "habits");
  GArray *habits = g_array_new (FALSE, FALSE, sizeof (FlHabit));
  gsize n_bytes = fl_spectrum_get_n_probes (spectrum) / 8 + 1;

  g_array_set_clear_func (habits, clear_habit);
  for (guint i = 0; i < lines->len; i++)
    {
      g_auto (GStrv) words = g_strsplit (lines->pdata[i], " ", 4);
      FlHabit habit = { g_ascii_strtoull (words[0], NULL, 10),
                        g_ascii_strtoll (words[1], NULL, 10),
                        words[2][0] == 'c',
                        words[2][1] == 'h',
                        words[2][2] == 's',
                        g_malloc0 (n_bytes) };
      gsize size = 0;

      if (*words[3] != '\0')
        g_base64_decode_inplace (words[3], &size);
      memcpy (habit.loaded, words[3], MIN (size, n_bytes));
      g_array_append_val (habits, habit);
    }

  return habits;
}

static FlMessage *
wish (GPtrArray *files, const char *one, const char *other, const char *watch)
{
  FlMessage *wishes = fl_message_new ();

  fl_message_add_array (wishes, "source", files);
  fl_message_add (wishes, "watch", watch);
  if (one != NULL)
    fl_message_add (wishes, one, "");
  if (other != NULL)
    fl_message_add (wishes, other, "");

  return wishes;
}

static FlSpectrum *
run (FlBaseline *self, FlMessage *wishes, FlMessage **reply, GError **error)
{
  gint64 start = g_get_monotonic_time ();
  FlSpectrum *spectrum;
  gint64 seconds;

  g_clear_pointer (reply, fl_message_free);
  spectrum = fl_test_run (&(FlTestRun){ self->build, self->build, NULL, self->skip, TRUE,
                                        self->overlay, NULL, wishes, reply },
                          error);
  seconds = (g_get_monotonic_time () - start) / G_USEC_PER_SEC + 1;
  self->timeout = MIN (self->build->rig->options.timeout, SPARE_SECONDS + TIME_FACTOR * seconds);

  return spectrum;
}

/* Returns the first that failed, or NULL. */
static const FlTest *
skip_failures (FlBaseline *self, FlSpectrum *spectrum)
{
  const FlTest *first = NULL;

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);
      g_autofree char *name = fl_test_has_failed (test) ? fl_test_run_dup_selector (test) : NULL;

      first = first == NULL && name != NULL ? test : first;
      if (name != NULL && !g_ptr_array_find_with_equal_func (self->skip, name, g_str_equal, NULL))
        g_ptr_array_add (self->skip, g_steal_pointer (&name));
    }

  return first;
}

static gboolean
has_passing_test (FlSpectrum *spectrum)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_spectrum_get_test (spectrum, i)->outcome == FL_OUTCOME_PASS)
      return TRUE;

  return FALSE;
}

/* A test that fails anyway can kill no mutant. Without it another may fail, that counted on it. */
static FlSpectrum *
run_until_green (FlBaseline *self, FlMessage *wishes, FlMessage **reply, GError **error)
{
  for (;;)
    {
      g_autoptr (FlSpectrum) spectrum = run (self, wishes, reply, error);
      guint n_skipped = self->skip->len;
      const FlTest *failure = spectrum != NULL ? skip_failures (self, spectrum) : NULL;

      if (spectrum == NULL)
        return NULL;
      if (failure != NULL && (self->skip->len == n_skipped || !has_passing_test (spectrum)))
        {
          g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                       _ ("the tests must pass on the source as it is, and %s does not: %.*s"),
                       failure->name, (int) strcspn (failure->trace, "\n"), failure->trace);
          return NULL;
        }
      if (failure != NULL)
        continue;

      if (has_passing_test (spectrum))
        return g_steal_pointer (&spectrum);

      g_set_error (error, FL_ERROR, FL_ERROR_FAILED, _ ("it has no JUnit test that runs."));
      return NULL;
    }
}

static gboolean
watch_classes (FlBaseline *self, const char *watch, GError **error)
{
  FlRig *rig = self->build->rig;
  g_autoptr (FlMessage) request = fl_rig_new_request (rig, "watch", self->build->folder);
  g_autoptr (FlMessage) reply = NULL;

  self->overlay = fl_workspace_get_path (rig->workspace, self->build->name, watch);
  fl_message_add_array (request, "classes", self->build->test_classes);
  fl_message_add_array (request, "classes", self->build->classes);
  fl_message_add (request, "output", self->overlay);
  fl_message_add (request, "watch", watch);
  reply = fl_rig_ask (rig, request, error);

  return reply != NULL;
}

static gboolean
executes_any (FlSpectrum *spectrum, guint test)
{
  const guint8 *row = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), test);

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    if (fl_bits_get (row, i))
      return TRUE;

  return FALSE;
}

/* A test that looks for classes on the class path itself does not find those of a warm JVM. */
static const char *
find_dissenter (FlSpectrum *cold, FlSpectrum *warm)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (cold); i++)
    {
      const FlTest *test = fl_spectrum_get_test (cold, i);
      const FlTest *twin = i < fl_spectrum_get_n_tests (warm) ? fl_spectrum_get_test (warm, i)
                                                              : NULL;

      if (twin == NULL || !g_str_equal (test->name, twin->name) || test->outcome != twin->outcome
          || (executes_any (cold, i) && !executes_any (warm, i)))
        return test->name;
    }

  return fl_spectrum_get_n_tests (warm) > fl_spectrum_get_n_tests (cold)
             ? fl_spectrum_get_test (warm, fl_spectrum_get_n_tests (cold))->name
             : NULL;
}

static void
limit_steps (FlBaseline *self, GArray *habits)
{
  for (guint i = 0; i < habits->len; i++)
    self->most_steps = MAX (self->most_steps,
                            SPARE_STEPS + STEP_FACTOR * g_array_index (habits, FlHabit, i).steps);
}

/* It leaves the spectrum NULL if the tests do not behave as they did in @cold. */
static gboolean
run_warm (FlBaseline *self, GPtrArray *files, FlSpectrum *cold, GError **error)
{
  g_autoptr (FlMessage) wishes = wish (files, "warm", NULL, "state");
  g_autoptr (FlMessage) reply = NULL;
  g_autoptr (FlSpectrum) warm = watch_classes (self, "state", error)
                                    ? run (self, wishes, &reply, error)
                                    : NULL;
  const char *dissenter = warm != NULL ? find_dissenter (cold, warm) : NULL;

  if (dissenter != NULL)
    fl_progress_warn (self->build->rig->progress,
                      _ ("%s behaves otherwise in a JVM that is kept warm. Its suite gets a new "
                         "JVM for each mutant, which is slower."),
                      dissenter);
  if (warm == NULL || dissenter != NULL)
    return warm != NULL;

  self->spectrum = g_steal_pointer (&warm);
  self->habits = fl_habits_read (reply, self->spectrum);
  limit_steps (self, self->habits);

  return TRUE;
}

static gboolean
run_cold (FlBaseline *self, GPtrArray *files, gboolean plain, GError **error)
{
  g_autoptr (FlMessage) wishes = wish (files, NULL, NULL, plain ? NULL : "steps");
  g_autoptr (FlMessage) reply = NULL;
  g_autoptr (GArray) habits = NULL;

  if (!plain && !watch_classes (self, "steps", error))
    return FALSE;

  self->spectrum = run_until_green (self, wishes, &reply, error);
  if (self->spectrum == NULL)
    return FALSE;

  habits = fl_habits_read (reply, self->spectrum);
  limit_steps (self, habits);

  return TRUE;
}

FlBaseline *
fl_baseline_new (FlBuild *build, GPtrArray *files, gboolean plain, GError **error)
{
  FlBaseline *self = g_new0 (FlBaseline, 1);
  g_autoptr (FlMessage) wishes = wish (files, "jacoco", "sum-up", NULL);
  g_autoptr (FlSpectrum) cold = NULL;

  self->build = build;
  self->skip = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  cold = run_until_green (self, wishes, &self->branches, error);
  if (cold != NULL && (plain || run_warm (self, files, cold, error))
      && (self->spectrum != NULL || run_cold (self, files, plain, error)))
    return self;

  fl_baseline_free (self);
  return NULL;
}

void
fl_baseline_free (FlBaseline *self)
{
  g_ptr_array_unref (self->skip);
  g_clear_pointer (&self->spectrum, fl_spectrum_unref);
  g_clear_pointer (&self->branches, fl_message_free);
  g_clear_pointer (&self->habits, g_array_unref);
  g_free (self);
}

FlMessage *
fl_baseline_dup_wishes (const FlBaseline *self)
{
  FlMessage *wishes = self->habits != NULL
                          ? wish (NULL, "warm", NULL, "state")
                          : wish (NULL, NULL, NULL, self->overlay != NULL ? "steps" : NULL);
  g_autofree char *steps = g_strdup_printf ("%" G_GUINT64_FORMAT, self->most_steps);
  g_autofree char *timeout = g_strdup_printf ("%u", self->timeout);

  fl_message_add (wishes, "steps", self->overlay != NULL ? steps : NULL);
  fl_message_add (wishes, "timeout", timeout);

  return wishes;
}

FlCoverage
fl_baseline_get_coverage (const FlBaseline *self, FlElements *elements, const char *file)
{
  GPtrArray *files = fl_message_get_all (self->branches, "file");
  FlCoverage coverage = { 0 };
  guint first, end;

  fl_elements_find_file (elements, file, &first, &end);
  coverage.n_lines = end - first;
  for (guint i = first; i < end; i++)
    coverage.n_executed += fl_elements_get (elements, i)->counts.ep > 0;

  for (guint i = 0; i < files->len; i++)
    if (g_str_equal (files->pdata[i], file))
      {
        coverage.n_branches += fl_message_get_count (self->branches, "branches", i);
        coverage.n_taken += fl_message_get_count (self->branches, "taken", i);
      }

  return coverage;
}
