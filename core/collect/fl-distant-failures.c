#include "collect/fl-distant-failures.h"

#include "base/fl-file.h"
#include "code/fl-language.h"
#include "spectrum/fl-test-name.h"

static gboolean
has_name (gconstpointer path, gconstpointer name)
{
  return fl_path_has_tail (path, name);
}

/* Files are known by their names alone, since folders move between versions. Returns a flag for
 * each of the spectrum's files, or NULL if the fix changes no code, or a file that @tree lacks. */
static gboolean *
find_changed_files (FlSpectrum *spectrum, FlSnapshot *tree, FlSnapshot *faulty, FlSnapshot *fixed)
{
  g_autoptr (GPtrArray) own_paths = fl_snapshot_list (tree);
  g_autoptr (GPtrArray) paths = fl_snapshot_list (faulty);
  g_autofree gboolean *is_changed = g_new0 (gboolean, fl_spectrum_get_n_files (spectrum) + 1);
  gboolean has_any = FALSE;

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      const char *name = fl_path_get_name (path);

      if (fl_language_for_path (path) == NULL || fl_snapshot_has_twin (faulty, fixed, path))
        continue;
      if (!g_ptr_array_find_with_equal_func (own_paths, name, has_name, NULL))
        return NULL;

      for (guint file = 0; file < fl_spectrum_get_n_files (spectrum); file++)
        if (has_name (fl_spectrum_get_file (spectrum, file)->name, name))
          is_changed[file] = has_any = TRUE;
    }

  return has_any ? g_steal_pointer (&is_changed) : NULL;
}

static gboolean
executes_any (FlSpectrum *spectrum, guint test, const gboolean *files)
{
  const guint8 *row = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), test);

  for (guint i = 0; i < fl_spectrum_get_n_probes (spectrum); i++)
    if (fl_bits_get (row, i)
        && files[fl_spectrum_get_scope (spectrum, fl_spectrum_get_probe (spectrum, i)->scope)
                     ->file])
      return TRUE;

  return FALSE;
}

void
fl_unrelate_distant_failures (FlSpectrum *spectrum,
                              FlSnapshot *tree,
                              FlSnapshot *faulty,
                              FlSnapshot *fixed,
                              const char *const *triggers)
{
  g_autofree gboolean *is_changed = find_changed_files (spectrum, tree, faulty, fixed);

  for (guint i = 0; is_changed != NULL && i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      /* A crash may have lost the test's coverage. */
      if (test->outcome == FL_OUTCOME_FAIL && test->relation == FL_RELATION_UNKNOWN
          && !fl_test_name_is_among (test->name, triggers)
          && !executes_any (spectrum, i, is_changed))
        fl_spectrum_set_relation (spectrum, i, FL_RELATION_UNRELATED);
    }
}
