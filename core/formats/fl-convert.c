/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-convert.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-paths.h"
#include "formats/fl-gzoltar.h"
#include "formats/fl-packed.h"
#include "spectrum/fl-spectrum-tables.h"

typedef struct
{
  FlElements *elements;
  FlSpectrum *from;
  FlSpectrum *to;
  gboolean by_line;
  GArray *origins; /* for each new column, the old one or else the element */
} Flattener;

static guint
add_scope (Flattener *self, guint index)
{
  const FlScope *scope = fl_spectrum_get_scope (self->from, index);
  FlLevel level = fl_elements_get_level (self->elements);
  guint file = fl_spectrum_add_file (self->to, fl_spectrum_get_path (self->from, scope->file));
  guint added = fl_spectrum_add_scope (self->to, file,
                                       level <= FL_LEVEL_CLASS ? scope->class_name : "",
                                       level <= FL_LEVEL_METHOD ? scope->method : "");

  if (level <= FL_LEVEL_METHOD && scope->first_line > 0)
    fl_spectrum_set_extent (self->to, added, scope->first_line, scope->last_line);

  return added;
}

static void
add_columns (Flattener *self)
{
  for (guint i = 0; self->by_line && i < fl_spectrum_get_n_probes (self->from); i++)
    if (fl_elements_get_owner (self->elements, i) != FL_NO_ELEMENT)
      {
        const FlProbe *probe = fl_spectrum_get_probe (self->from, i);

        fl_spectrum_add_probe (self->to, add_scope (self, probe->scope), probe->line);
        g_array_append_val (self->origins, i);
      }

  for (guint i = 0; !self->by_line && i < fl_elements_get_count (self->elements); i++)
    {
      fl_spectrum_add_probe (self->to, add_scope (self, fl_elements_get (self->elements, i)->scope),
                             0);
      g_array_append_val (self->origins, i);
    }
}

static void
copy_row (Flattener *self, guint test, guint8 *bits)
{
  const guint8 *row = fl_elements_get_row (self->elements, test);
  gboolean with_loading = fl_elements_get_counting (self->elements)->convention
                              == FL_CONVENTION_BUGSJS
                          && fl_spectrum_get_test (self->from, test)->outcome != FL_OUTCOME_SKIP;
  const guint *origins = (const guint *) self->origins->data;

  for (guint i = 0; i < self->origins->len; i++)
    if (self->by_line ? fl_bits_get (row, origins[i])
                            || (with_loading && fl_spectrum_is_loaded (self->from, origins[i]))
                      : fl_elements_is_executed (self->elements, origins[i], test))
      fl_bits_set (bits, i);
}

static gboolean
add_tests (Flattener *self, GError **error)
{
  guint n_rows = fl_elements_get_n_failing (self->elements)
                 + fl_elements_get_n_passing (self->elements);
  FlMatrix *matrix = fl_matrix_new (n_rows, self->origins->len, error);

  if (matrix == NULL)
    return FALSE;

  for (guint i = 0; i < fl_spectrum_get_n_tests (self->from); i++)
    {
      FlTest test = *fl_spectrum_get_test (self->from, i);
      FlRole role = fl_elements_get_role (self->elements, i);

      if (role == FL_ROLE_NONE)
        continue;
      if (role == FL_ROLE_PASSING)
        test = (FlTest){ test.name,           "",
                         test.nanoseconds,    FL_OUTCOME_PASS,
                         .flaky = test.flaky, .failed_by_probes = test.failed_by_probes };
      else
        test.flaky = FALSE; /* or the copy would not count it */

      copy_row (self, i, fl_matrix_get_row (matrix, fl_spectrum_get_n_tests (self->to)));
      fl_spectrum_add_test (self->to, &test);
    }
  fl_spectrum_take_matrix (self->to, matrix);

  return TRUE;
}

/* Without lines a fault has to be named by its element. */
static FlFaults *
carry_faults (Flattener *self, FlFaults *given)
{
  FlFaults *faults = fl_faults_new ();
  g_autoptr (GPtrArray) located = self->by_line ? NULL
                                                : fl_faults_locate (given, self->elements, faults);

  for (guint i = 0; located == NULL && i < given->len; i++)
    fl_faults_add_entry (faults, fl_faults_get (given, i));

  for (guint i = 0; located != NULL && i < located->len; i++)
    {
      GArray *candidates = located->pdata[i];

      for (guint j = 0; j < candidates->len; j++)
        {
          const FlScope *scope = fl_spectrum_get_column_scope (
              self->to, g_array_index (candidates, guint, j));

          fl_faults_add_entry (
              faults, &(FlFaultLine){ (char *) fl_spectrum_get_path (self->to, scope->file),
                                      scope->first_line, .fault = candidates->len > 1 ? i + 1 : 0,
                                      .class_name = (char *) scope->class_name,
                                      .method = (char *) scope->method });
        }
    }
  fl_faults_remove_repeats (faults);

  return faults;
}

/* A measurement that, counted as by default, gives the counts that @measurement gives under
 * @counting. It has only the tests that count, and of columns only those that are ranked: its
 * lines, or else one for each method, class or file. Its files go by their paths. */
static FlMeasurement *
flatten (FlMeasurement *measurement, const FlCounting *counting, GError **error)
{
  g_autoptr (FlMeasurement) result = fl_measurement_new ();
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (FlElements) elements = NULL;
  Flattener self = { NULL, measurement->spectrum, result->spectrum = fl_spectrum_new (),
                     counting->level == FL_LEVEL_LINE
                         && fl_spectrum_has_lines (measurement->spectrum),
                     origins };

  if (!fl_elements_check_level (self.from, counting->level, error))
    return NULL;

  elements = fl_elements_new (self.from, counting);
  self.elements = elements;
  add_columns (&self);
  if (!add_tests (&self, error))
    return NULL;

  if (measurement->faults != NULL)
    result->faults = carry_faults (&self, measurement->faults);
  fl_measurement_set (result, FL_PROVENANCE_COMMIT,
                      fl_measurement_get (measurement, FL_PROVENANCE_COMMIT));

  return g_steal_pointer (&result);
}

const char *const fl_format_names[] = { "gzoltar", "tcm", "packed", NULL };

static gboolean
write_without_paths (FlMeasurement *measurement,
                     FlFormat format,
                     const char *path,
                     const FlProgress *progress,
                     GError **error)
{
  static const char *const messages[] = { FL_PROVENANCE_FAILURE, FL_PROVENANCE_LEFT_OUT,
                                          FL_PROVENANCE_WARNINGS };
  g_autoptr (GBytes) packed = NULL;

  fl_measurement_shorten_paths (measurement);
  if (measurement->spectrum != NULL)
    fl_spectrum_hide_paths (measurement->spectrum);
  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    {
      g_autofree char *hidden = fl_hide_paths (fl_measurement_get (measurement, messages[i]));

      fl_measurement_set (measurement, messages[i], hidden);
    }

  if (format != FL_FORMAT_PACKED)
    return (format == FL_FORMAT_GZOLTAR ? fl_gzoltar_write : fl_tcm_write) (measurement, path,
                                                                            progress, error);

  packed = fl_packed_encode (measurement);

  return fl_file_write_with_parents (path, packed, error);
}

static gboolean
changes_counts (const FlCounting *counting)
{
  return counting->level != FL_LEVEL_LINE || counting->convention == FL_CONVENTION_BUGSJS
         || counting->omitted != NULL || counting->include != NULL || counting->exclude != NULL;
}

/* Without the count of its calls, a function is executed by the line that defines it. */
static gboolean
keeps_methods (FlSpectrum *original, FlSpectrum *flat, const FlCounting *counting)
{
  FlCounting methods = *counting;
  g_autoptr (FlElements) before = NULL;
  g_autoptr (FlElements) after = NULL;

  if (counting->level != FL_LEVEL_LINE || !fl_spectrum_has_methods (original))
    return TRUE;

  methods.level = FL_LEVEL_METHOD;
  before = fl_elements_new (original, &methods);
  after = fl_elements_new (flat,
                           &(FlCounting){ FL_LEVEL_METHOD, .unrelated = counting->unrelated });
  if (fl_elements_get_count (before) != fl_elements_get_count (after))
    return FALSE;

  for (guint i = 0; i < fl_elements_get_count (before); i++)
    if (memcmp (&fl_elements_get (before, i)->counts, &fl_elements_get (after, i)->counts,
                sizeof (FlCounts))
        != 0)
      return FALSE;

  return TRUE;
}

/* Whether a test counts as it does because of the bug's triggering tests, which a file lacks. */
static gboolean
is_judged_by_study (FlSpectrum *spectrum)
{
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    if (fl_spectrum_get_test (spectrum, i)->is_left_out
        || fl_spectrum_get_test (spectrum, i)->is_expected)
      return TRUE;

  return FALSE;
}

static void
warn_of_omissions (FlSpectrum *spectrum, const FlCounting *counting, const FlProgress *progress)
{
  g_autoptr (FlElements) elements = fl_elements_new (spectrum, counting);
  g_autofree char *omissions = fl_elements_describe_omissions (elements);

  if (*omissions != '\0')
    fl_progress_warn (progress, "%s", omissions + 1);
}

gboolean
fl_convert (FlMeasurement *measurement,
            const FlCounting *counting,
            FlFormat format,
            const char *path,
            const FlProgress *progress,
            GError **error)
{
  g_autoptr (FlMeasurement) flat = NULL;

  /* The file is put into place by renaming, which would replace a device or a pipe. */
  if (g_file_test (path, G_FILE_TEST_EXISTS)
      && !g_file_test (path,
                       format == FL_FORMAT_GZOLTAR ? G_FILE_TEST_IS_DIR : G_FILE_TEST_IS_REGULAR))
    return fl_fail_at (error, path, 0,
                       format == FL_FORMAT_GZOLTAR
                           ? _ ("this is not a folder, which GZoltar’s report needs.")
                           : _ ("this is not an ordinary file. Name the one to write."));

  if (format == FL_FORMAT_PACKED && !changes_counts (counting)
      && (measurement->spectrum == NULL || !is_judged_by_study (measurement->spectrum)))
    return write_without_paths (measurement, format, path, progress, error);

  flat = flatten (measurement, counting, error);
  if (flat == NULL)
    return FALSE;
  if (fl_spectrum_get_n_probes (flat->spectrum) == 0
      || fl_spectrum_get_n_tests (flat->spectrum) == 0)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("there is nothing to write: no element or no test is left."));

  warn_of_omissions (measurement->spectrum, counting, progress);
  if (!keeps_methods (measurement->spectrum, flat->spectrum, counting))
    fl_progress_warn (progress,
                      _ ("the result ranks lines as the original does, but not functions, "
                         "whose calls it cannot hold. For those, convert with “--level method”."));

  return write_without_paths (flat, format, path, progress, error);
}
