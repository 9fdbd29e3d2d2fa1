#include <glib/gi18n.h>

#include "base/fl-file.h"
#include "formats/fl-element-name.h"
#include "formats/fl-gzoltar-name.h"
#include "formats/fl-writers.h"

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
  const char *path = fl_spectrum_get_file (spectrum, scope->file)->path;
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
