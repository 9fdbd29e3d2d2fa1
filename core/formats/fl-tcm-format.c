/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A test coverage matrix, as FLITSR reads it. Elements that have one fault's id are its candidates.
 */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-line-stream.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "coverage/fl-source-path.h"
#include "formats/fl-gzoltar.h"
#include "formats/fl-input-format.h"
#include "lists/fl-element-name.h"
#include "spectrum/fl-method-name.h"

#define SPACES " \t"

/* In a pattern for bytes, \s would take the last of those of “à” for a space. */
#define SPACE "[" SPACES "]"

typedef enum
{
  SECTION_TESTS,
  SECTION_UUTS,
  SECTION_MATRIX,
  SECTION_METADATA,
  SECTION_GROUPS,
} Section;

static const char *const section_names[] = { "#tests",    "#uuts",   "#matrix",
                                             "#metadata", "#groups", NULL };

typedef struct
{
  FlSpectrum *spectrum;
  FlFaults *faults;
  GHashTable *fault_numbers;
  GRegex *test_row;
  GPtrArray *groups;   /* of arrays of columns */
  GHashTable *grouped; /* the columns that are in one */
  FlMatrix *matrix;
  guint n_rows;
} Reader;

static gboolean
read_test (Reader *self, const char *line, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name = NULL;
  g_autofree char *excerpt = NULL;
  int name_end, outcome, trace;

  if (!g_regex_match (self->test_row, line, 0, &match))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("“%s” is not a test’s name and then PASSED, FAILED or ERROR."),
                    excerpt = fl_text_excerpt (line));

  g_match_info_fetch_pos (match, 0, &name_end, &trace);
  g_match_info_fetch_pos (match, 1, &outcome, NULL);
  name = fl_dup_unescaped (line, name_end);
  fl_spectrum_add_test (self->spectrum, &(FlTest){ name, line + trace,
                                                   .outcome = g_ascii_toupper (line[outcome]) == 'P'
                                                                  ? FL_OUTCOME_PASS
                                                                  : FL_OUTCOME_FAIL });

  return TRUE;
}

/* A name can be anything. One that is not a file's or a class's stands for a file of its own. */
static guint
add_scope (FlSpectrum *spectrum, const FlImportedScore *row)
{
  const char *owner = *row->file != '\0' ? row->file : row->class_name;
  const char *mark = *row->file != '\0' ? strchr (row->method, '#') : NULL;
  const char *own = mark != NULL ? mark + 1 : row->method;
  g_autofree char *method = fl_dup_unescaped (own, strlen (own));
  g_autofree char *class_name = fl_dup_unescaped (row->method,
                                                  mark != NULL ? mark - row->method : 0);
  g_autofree char *name = fl_dup_unescaped (owner, strlen (owner));
  gboolean is_java = *row->file == '\0' && fl_element_name_is_java (row->class_name, row->method);
  g_autofree char *file = is_java ? fl_class_dup_java_file (name) : fl_source_path_tidy (name);

  return fl_spectrum_add_scope (spectrum, fl_spectrum_add_file (spectrum, file),
                                is_java ? name : class_name,
                                g_str_equal (method, "()") ? "" : method);
}

/* GZoltar's names are kept by the tools that convert its reports. */
static gboolean
add_gzoltar_scope (FlSpectrum *spectrum, const char *name, guint line, guint *scope)
{
  g_autofree char *text = g_strndup (name, line > 0 && strchr (name, ':') != NULL
                                               ? (gsize) (strrchr (name, ':') - name)
                                               : strlen (name));

  return strchr (text, '#') != NULL && strpbrk (text, "/:") == NULL
         && fl_gzoltar_name_add_scope (spectrum, text, scope);
}

static void
add_fault (Reader *self, const FlProbe *probe, const char *id)
{
  const FlScope *scope = fl_spectrum_get_scope (self->spectrum, probe->scope);
  FlFaultLine fault = { (char *) fl_spectrum_get_path (self->spectrum, scope->file), probe->line };
  gboolean is_number = id[strspn (id, G_CSET_DIGITS)] == '\0';

  if (is_number && !g_hash_table_contains (self->fault_numbers, id))
    g_hash_table_insert (self->fault_numbers, g_strdup (id),
                         GUINT_TO_POINTER (g_hash_table_size (self->fault_numbers) + 1));
  if (is_number)
    fault.fault = GPOINTER_TO_UINT (g_hash_table_lookup (self->fault_numbers, id));

  if (probe->line == 0)
    {
      fault.class_name = (char *) scope->class_name;
      fault.method = (char *) scope->method;
    }
  fl_faults_add_entry (self->faults, &fault);
}

static gboolean
read_element (Reader *self, const char *line, GError **error)
{
  static GRegex *bar;
  g_auto (GStrv) parts = g_regex_split (
      fl_regex_get (&bar, SPACE "+\\|" SPACE "*", G_REGEX_RAW | G_REGEX_OPTIMIZE), line, 0);
  g_autofree char *name = g_strdelimit (g_strdup (parts[0]), "\\", '/');
  FlImportedScore row = { "", "", "" };
  FlProbe probe;

  fl_element_name_split (name, &row);
  if (*row.file == '\0' && *row.class_name == '\0')
    row = (FlImportedScore){ parts[0], "", "" };

  probe.line = row.line;
  if (!add_gzoltar_scope (self->spectrum, parts[0], row.line, &probe.scope))
    probe.scope = add_scope (self->spectrum, &row);
  fl_spectrum_add_probe (self->spectrum, probe.scope, probe.line);

  for (GStrv id = parts + 1; *id != NULL; id++)
    if (**id != '\0')
      add_fault (self, &probe, *id);

  return TRUE;
}

static gboolean
reject_index (guint64 index, guint n_columns, GError **error)
{
  return fl_fail (error, FL_ERROR_INVALID,
                  _ ("there is no element %lu: the %u under #uuts are counted from 0."),
                  (gulong) index, n_columns);
}

static gboolean
read_group (Reader *self, const char *line, GError **error)
{
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  GArray *group = g_array_new (FALSE, FALSE, sizeof (guint));

  g_ptr_array_add (self->groups, group);
  for (char *p = (char *) line; *p != '\0'; p += strspn (p, SPACES))
    {
      g_autofree char *excerpt = NULL;
      guint64 index;

      if (!g_ascii_isdigit (*p))
        return fl_fail (error, FL_ERROR_INVALID, _ ("“%s” is not an element’s index."),
                        excerpt = fl_text_excerpt (p));

      index = g_ascii_strtoull (p, &p, 10);
      if (index >= n_columns)
        return reject_index (index, n_columns, error);
      if (!g_hash_table_add (self->grouped, GUINT_TO_POINTER (index)))
        return fl_fail (error, FL_ERROR_INVALID, _ ("element %lu is in a group already."),
                        (gulong) index);
      g_array_append_vals (group, &(guint){ index }, 1);
    }

  return TRUE;
}

/* As in FLITSR, a test executes all of a group if its row lists any of it. */
static void
apply_group (FlMatrix *matrix, GArray *group)
{
  const guint *columns = (const guint *) group->data;

  for (guint row = 0; group->len > 1 && row < fl_matrix_get_n_rows (matrix); row++)
    {
      guint8 *bits = fl_matrix_get_row (matrix, row);
      gboolean is_executed = FALSE;

      for (guint i = 0; i < group->len && !is_executed; i++)
        is_executed = fl_bits_get (bits, columns[i]);
      for (guint i = 0; i < group->len && is_executed; i++)
        fl_bits_set (bits, columns[i]);
    }
}

/* The count after an index is not looked at, so that an element is executed if it is listed. */
static gboolean
read_row (Reader *self, const char *line, GError **error)
{
  guint n_columns = fl_spectrum_get_n_probes (self->spectrum);
  guint8 *bits;

  if (self->n_rows == fl_spectrum_get_n_tests (self->spectrum))
    return *line == '\0'
           || fl_fail (error, FL_ERROR_INVALID,
                       _ ("the matrix has more rows than there are tests (%u). An empty row stands "
                          "for a test that executed nothing."),
                       self->n_rows);

  bits = fl_matrix_get_row (self->matrix, self->n_rows++);
  for (const char *p = line; *p != '\0'; p += strspn (p, SPACES))
    {
      char *end;
      guint64 index = g_ascii_strtoull (p, &end, 10);
      const char *count = end + strspn (end, SPACES);
      g_autofree char *excerpt = NULL;

      if (!g_ascii_isdigit (*p) || count == end || !g_ascii_isdigit (*count))
        return fl_fail (
            error, FL_ERROR_INVALID,
            _ ("“%s” is not an element’s index and a count. Is the file damaged or cut off?"),
            excerpt = fl_text_excerpt (p));
      if (index >= n_columns)
        return reject_index (index, n_columns, error);

      fl_bits_set (bits, index);
      p = count + strcspn (count, SPACES);
    }

  return TRUE;
}

static gboolean
start_matrix (Reader *self, GError **error)
{
  guint n_tests = fl_spectrum_get_n_tests (self->spectrum);

  if (n_tests == 0 || fl_spectrum_get_n_probes (self->spectrum) == 0)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("%s is missing or empty. It must come before #matrix."),
                    section_names[n_tests == 0 ? SECTION_TESTS : SECTION_UUTS]);

  self->matrix = fl_matrix_new (n_tests, fl_spectrum_get_n_probes (self->spectrum), error);
  if (self->matrix != NULL)
    fl_spectrum_take_matrix (self->spectrum, self->matrix);

  return self->matrix != NULL;
}

static gboolean
read_line (Reader *self, Section *section, const char *line, GError **error)
{
  int next = *line == '#' ? fl_names_find (section_names, line) : -1;

  if (next >= 0 && self->matrix != NULL && next <= SECTION_MATRIX)
    return fl_fail (error, FL_ERROR_INVALID, _ ("%s cannot come after #matrix."), line);
  if (next >= 0)
    return (*section = next) != SECTION_MATRIX || start_matrix (self, error);

  if (*section == SECTION_MATRIX)
    return read_row (self, line, error);
  if (*line == '\0' || *section == SECTION_METADATA)
    return TRUE;
  if (*section == SECTION_GROUPS)
    return read_group (self, line, error);

  return (*section == SECTION_TESTS ? read_test : read_element) (self, line, error)
         && fl_matrix_check_size (fl_spectrum_get_n_tests (self->spectrum),
                                  fl_spectrum_get_n_probes (self->spectrum), error);
}

static gboolean
read_lines (Reader *self, FlEntry *entry, GError **error)
{
  g_autoptr (FlLineStream) lines = fl_line_stream_new (entry, error);
  Section section = SECTION_METADATA;
  char *line;

  while (lines != NULL && fl_line_stream_next (lines, &line, error))
    {
      guint number = MAX (fl_line_stream_get_number (lines), 1);

      if (line == NULL && self->matrix == NULL)
        return fl_fail_at (error, entry->path, number,
                           _ ("the file ends before #matrix. Was it cut off?"));
      if (line == NULL)
        return self->n_rows == fl_spectrum_get_n_tests (self->spectrum)
               || fl_fail_at (
                   error, entry->path, number,
                   ngettext ("the matrix has rows for %u of the %u test. Was it cut off?",
                             "the matrix has rows for %u of the %u tests. Was it cut off?",
                             fl_spectrum_get_n_tests (self->spectrum)),
                   self->n_rows, fl_spectrum_get_n_tests (self->spectrum));

      if (!read_line (self, &section, line, error))
        {
          g_prefix_error (error, "%s:%u: ", entry->path, number);
          break;
        }
    }

  return FALSE;
}

static FlMeasurement *
read_spectrum (FlEntry *entry, const FlProgress *progress, GError **error)
{
  g_autoptr (FlMeasurement) measurement = fl_measurement_new ();
  g_autoptr (FlFaults) faults = fl_faults_new ();
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRegex) test_row = g_regex_new (
      SPACE "+(PASSED|FAILED|ERROR|(?i:passed|failed|error)$)(" SPACE "+|$)",
      G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) grouped = g_hash_table_new (NULL, NULL);
  Reader self = {
    measurement->spectrum = fl_spectrum_new (), faults, numbers, test_row, groups, grouped
  };

  if (!read_lines (&self, entry, error))
    return NULL;

  for (guint i = 0; i < groups->len; i++)
    apply_group (self.matrix, groups->pdata[i]);
  fl_source_paths_shorten (measurement->spectrum, entry->path);
  fl_faults_remove_repeats (faults);
  if (faults->len > 0)
    measurement->faults = g_steal_pointer (&faults);

  return g_steal_pointer (&measurement);
}

#define RESERVED ":#|\\"

typedef struct
{
  FlSpectrum *spectrum;
  FlElements *elements;
  GPtrArray *faults; /* as fl_faults_locate() gives them */
} Writer;

/* FLITSR takes a name apart at its colons: the class or the file, the method, and the line. */
static char *
name_scope (FlSpectrum *spectrum, const FlScope *scope)
{
  const char *path = fl_spectrum_get_path (spectrum, scope->file);
  gboolean is_java = fl_scope_is_plain_java (spectrum, scope)
                     && fl_element_name_is_java (scope->class_name, scope->method)
                     && !fl_element_name_is_file (scope->class_name) && *scope->class_name != '$';
  GString *name = g_string_new (is_java || fl_element_name_is_file (path) ? "" : "./");

  fl_append_escaped (name, is_java ? scope->class_name : path, RESERVED);
  g_string_append_c (name, ':');
  if (!is_java && *scope->class_name != '\0')
    {
      fl_append_escaped (name, scope->class_name, RESERVED);
      g_string_append_c (name, '#');
    }
  fl_append_escaped (name, *scope->method != '\0' ? scope->method : "()", RESERVED);

  return g_string_free (name, FALSE);
}

static void
print_tests (FILE *file, FlSpectrum *spectrum)
{
  g_autoptr (GString) name = g_string_new (NULL);

  fl_file_put (file, "#tests\n");
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      fl_append_escaped (g_string_truncate (name, 0), test->name, " ");
      fl_file_put (file, "%s %s\n", name->len > 0 ? name->str : "-",
                   fl_test_has_failed (test) ? "FAILED" : "PASSED");
    }
}

static void
print_elements (FILE *file, Writer *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < fl_spectrum_get_n_scopes (self->spectrum); i++)
    g_ptr_array_add (names, name_scope (self->spectrum, fl_spectrum_get_scope (self->spectrum, i)));

  fl_file_put (file, "\n#uuts\n");
  for (guint i = 0; i < fl_spectrum_get_n_probes (self->spectrum); i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (self->spectrum, i);

      fl_file_put (file, "%s", (char *) names->pdata[probe->scope]);
      if (probe->line > 0)
        fl_file_put (file, ":%u", probe->line);

      for (guint fault = 0; fault < self->faults->len; fault++)
        {
          GArray *candidates = self->faults->pdata[fault];

          for (guint j = 0; j < candidates->len; j++)
            if (g_array_index (candidates, guint, j) == fl_elements_get_owner (self->elements, i))
              fl_file_put (file, " | %u", fault);
        }
      fl_file_put (file, "\n");
    }
}

static void
print_matrix (FILE *file, FlSpectrum *spectrum)
{
  fl_file_put (file, "\n#matrix\n");
  for (guint i = 0; i < fl_spectrum_get_n_tests (spectrum); i++)
    {
      const guint8 *row = fl_matrix_get_row (fl_spectrum_get_matrix (spectrum), i);
      guint n_columns = fl_spectrum_get_n_probes (spectrum);
      const char *space = "";

      for (guint column = 0; column < n_columns; column++)
        if (fl_bits_get (row, column))
          {
            fl_file_put (file, "%s%u 1", space, column);
            space = " ";
          }
      fl_file_put (file, "\n");
    }
}

static void
print_all (FILE *file, gpointer data)
{
  Writer *self = data;

  print_tests (file, self->spectrum);
  print_elements (file, self);
  print_matrix (file, self->spectrum);
}

gboolean
fl_tcm_write (FlMeasurement *measurement,
              const char *path,
              const FlProgress *progress,
              GError **error)
{
  g_autoptr (FlElements) elements = fl_elements_new (measurement->spectrum, NULL);
  g_autoptr (FlFaults) unmeasured = fl_faults_new ();
  g_autoptr (GPtrArray) faults = measurement->faults != NULL
                                     ? fl_faults_locate (measurement->faults, elements, unmeasured)
                                     : g_ptr_array_new ();

  if (unmeasured->len > 0)
    fl_progress_warn (progress,
                      ngettext ("%u fault line matches no element, and so TCM cannot hold it.",
                                "%u fault lines match no element, and so TCM cannot hold them.",
                                unmeasured->len),
                      unmeasured->len);

  return fl_file_print (path, print_all, &(Writer){ measurement->spectrum, elements, faults },
                        error);
}

const FlInputFormat fl_tcm_format = {
  .content = FL_CONTENT_SPECTRUM,
  .pattern = "^#tests\\b",
  .priority = 1,
  .extension = "tcm",
  .read_spectrum = read_spectrum,
};
