#include "experiments/fl-mutant-run.h"

/* The columns of one file in one spectrum. */
typedef struct
{
  FlSpectrum *spectrum;
  GArray *columns;
} Part;

/* The tests to run. */
typedef struct
{
  GPtrArray *only; /* NULL for all */
  GHashTable *chosen;
  gboolean has_state;  /* some test of the suite depends on what the JVM has done before */
  gboolean has_hidden; /* every test that reads hidden state is chosen */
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

static const guint8 *
get_row (FlSpectrum *spectrum, guint test)
{
  return fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), test);
}

/* A number that stands for which of the part's lines a row has. It is 0 for none. */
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

static const FlHabit *
get_habit (const FlMutantRun *self, guint test)
{
  return &g_array_index (self->baseline->habits, FlHabit, test);
}

/* Returns whether the test is new to the choice. */
static gboolean
choose (Choice *choice, const FlTest *test)
{
  char *name = fl_test_run_dup_selector (test);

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
  g_autofree char *name = fl_test_run_dup_selector (test);

  return g_hash_table_contains (choice->chosen, name);
}

/* Adds the tests that the chosen ones may depend on, or that may depend on them unseen. @classes
 * gathers those whose tests share objects. Returns whether that leaves more to do. */
static gboolean
widen (const FlMutantRun *self, const Part *file, Choice *choice, GHashTable *classes)
{
  gboolean is_before_chosen = FALSE;
  gboolean grew = FALSE;

  for (guint i = self->baseline->habits->len; i > 0; i--)
    {
      const FlTest *test = fl_spectrum_get_test (file->spectrum, i - 1);
      const FlHabit *habit = get_habit (self, i - 1);
      gboolean changes = habit->changes_state || digest_lines (file, habit->loaded) != 0;
      g_autofree char *owner = habit->shares_objects
                                   ? g_strndup (test->name, strcspn (test->name, "$#"))
                                   : NULL;

      choice->has_state |= changes || habit->reads_hidden_state || habit->shares_objects;
      if ((changes && is_before_chosen) || (habit->reads_hidden_state && choice->has_hidden)
          || (owner != NULL && g_hash_table_contains (classes, owner)))
        grew |= choose (choice, test);
      if (!is_chosen (choice, test))
        continue;

      is_before_chosen = TRUE;
      grew |= habit->reads_hidden_state && !choice->has_hidden;
      choice->has_hidden |= habit->reads_hidden_state;
      if (owner != NULL)
        grew |= g_hash_table_add (classes, g_steal_pointer (&owner));
    }

  return grew;
}

/* Leaves @choice empty if all tests are to be run. */
static void
choose_tests (const FlMutantRun *self, const Part *file, Choice *choice)
{
  FlSpectrum *spectrum = self->baseline->spectrum;
  gboolean is_warm = self->baseline->habits != NULL;
  g_auto (Part) site = find_part (spectrum, self->file, self->site.first_line,
                                  self->site.last_line);
  g_autoptr (GHashTable) classes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  choice->only = g_ptr_array_new_with_free_func (g_free);
  choice->chosen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      gboolean reaches = digest_lines (&site, get_row (spectrum, i)) != 0;

      /* What an initialiser does holds for every later test. */
      if (is_warm ? digest_lines (&site, get_habit (self, i)->loaded) != 0
                  : reaches || self->baseline->overlay == NULL)
        {
          clear_choice (choice);
          return;
        }
      if (reaches)
        choose (choice, fl_spectrum_get_test (spectrum, i));
    }

  while (is_warm && widen (self, file, choice, classes))
    ;
}

static FlSpectrum *
run_tests (const FlMutantRun *self, const Choice *choice, FlMessage **reply, GError **error)
{
  g_autoptr (FlMessage) wishes = fl_baseline_dup_wishes (self->baseline);

  fl_message_add (wishes, "source", self->file);
  fl_message_add (wishes, "once", choice->has_state ? "" : NULL);

  return fl_test_run (&(FlTestRun){ self->build, self->build, choice->only, self->baseline->skip,
                                    TRUE, self->baseline->overlay, self->classes, wishes, reply },
                      error);
}

static gboolean
leaves_same_state (const FlMutantRun *self,
                   const Choice *choice,
                   const Part *before,
                   const Part *after,
                   FlMessage *reply)
{
  g_autoptr (GArray) habits = fl_habits_read (reply, after->spectrum);
  guint twin = 0;

  /* Tests run in the same order as they did. */
  for (guint i = 0; i < habits->len; i++)
    {
      const char *name = fl_spectrum_get_test (after->spectrum, i)->name;
      const FlHabit *habit = &g_array_index (habits, FlHabit, i);
      const FlHabit *usual;

      while (twin < self->baseline->habits->len
             && !g_str_equal (fl_spectrum_get_test (before->spectrum, twin)->name, name))
        twin++;
      if (twin == self->baseline->habits->len)
        return FALSE;

      usual = get_habit (self, twin);
      if (habit->state != usual->state || (habit->reads_hidden_state && !choice->has_hidden)
          || digest_lines (after, habit->loaded) != digest_lines (before, usual->loaded))
        return FALSE;
    }

  return fl_message_get (reply, "unfinished") == NULL;
}

/* For each column of @from, the index in @to of one for that line, if possible in that method. */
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

/* Copies the tests of @from that are not among @except (nullable) into a spectrum of @to's columns.
 */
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
      g_autofree char *name = fl_test_run_dup_selector (
          fl_spectrum_get_test (from->spectrum, test));
      const guint8 *old = get_row (from->spectrum, test);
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

/* The tests of @after (nullable), and of @before those that were not chosen. */
static FlSpectrum *
join (const FlMutantRun *self,
      const Part *before,
      const Part *after,
      const Choice *choice,
      GError **error)
{
  const Part *lead = after != NULL ? after : before;
  g_autoptr (FlSpectrum) spectrum = fl_spectrum_new ();
  g_autoptr (FlMatrix) matrix = fl_matrix_new (0, lead->columns->len, error);
  guint file = fl_spectrum_add_file (spectrum, self->file);

  for (guint i = 0; i < lead->columns->len; i++)
    {
      const FlScope *scope = get_scope (lead->spectrum, get_column (lead, i));

      fl_spectrum_add_probe (
          spectrum, fl_spectrum_add_scope (spectrum, file, scope->class_name, scope->method),
          fl_spectrum_get_probe (lead->spectrum, get_column (lead, i))->line);
    }

  if (matrix == NULL || (after != NULL && !copy_tests (after, lead, NULL, spectrum, matrix, error))
      || !copy_tests (before, lead, choice->chosen, spectrum, matrix, error))
    return NULL;
  fl_spectrum_take_matrix (spectrum, g_steal_pointer (&matrix));

  return g_steal_pointer (&spectrum);
}

FlSpectrum *
fl_mutant_run (const FlMutantRun *self, GError **error)
{
  g_auto (Part) before = find_part (self->baseline->spectrum, self->file, 0, G_MAXUINT);
  g_auto (Choice) choice = { NULL };
  g_auto (Part) after = { NULL };
  g_autoptr (FlSpectrum) spectrum = NULL;
  g_autoptr (FlMessage) reply = NULL;

  choose_tests (self, &before, &choice);
  if (choice.only != NULL && choice.only->len == 0)
    return join (self, &before, NULL, &choice, error);

  spectrum = run_tests (self, &choice, &reply, error);
  if (spectrum == NULL || choice.only == NULL)
    return g_steal_pointer (&spectrum);

  after = find_part (spectrum, self->file, 0, G_MAXUINT);

  return leaves_same_state (self, &choice, &before, &after, reply)
             ? join (self, &before, &after, &choice, error)
             : run_tests (self, &(Choice){ NULL }, NULL, error);
}
