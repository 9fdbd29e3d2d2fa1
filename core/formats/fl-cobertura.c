#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "base/fl-xml.h"
#include "formats/fl-descriptor.h"
#include "formats/fl-reports.h"

typedef struct
{
  FlCoverage *coverage;
  guint run;
  guint file;
  char *class_name; /* NULL outside a class; "" where a language has none */
  char *method;     /* NULL outside a method */
  gboolean has_calls;
  guint64 calls;
  GArray *method_lines;
  GHashTable *owners; /* from the number of a line of the class to its method's item */
} Reader;

/* For other languages, writers make up a class for each file. */
static gboolean
has_classes (const char *file)
{
  return g_regex_match_simple ("\\.(java|kt|scala|groovy|cs|vb|fs)$", file, G_REGEX_CASELESS, 0);
}

static gboolean
start_class (Reader *self, const FlXmlElement *element, GError **error)
{
  const char *file = fl_xml_get (element, "filename");

  if (*file == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("this <class> names no file."));

  self->file = fl_coverage_add_file (self->coverage, file);
  fl_set_string (&self->class_name, has_classes (file) ? fl_xml_get (element, "name") : "");
  g_hash_table_remove_all (self->owners);

  return TRUE;
}

static gboolean
start_method (Reader *self, const FlXmlElement *element, GError **error)
{
  const char *signature = *self->class_name != '\0' ? fl_xml_get (element, "signature") : "";

  g_free (self->method);
  self->method = fl_descriptor_name_method (self->class_name, fl_xml_get (element, "name"),
                                            signature);
  self->has_calls = *fl_xml_get (element, "hits") != '\0';
  g_array_set_size (self->method_lines, 0);

  return fl_xml_get_number (element, "hits", G_MAXUINT64, &self->calls, error);
}

static void
end_method (Reader *self)
{
  g_autofree char *name = g_steal_pointer (&self->method);
  FlFunction function = { self->class_name, name, G_MAXINT };
  guint item;

  if (self->method_lines->len == 0)
    return;

  for (guint i = 0; i < self->method_lines->len; i++)
    function.first_line = MIN (function.first_line, g_array_index (self->method_lines, guint, i));
  item = fl_coverage_add_function (self->coverage, self->file, &function);

  if (self->has_calls)
    fl_coverage_count (self->coverage, self->run, item, self->calls);
  for (guint i = 0; i < self->method_lines->len; i++)
    g_hash_table_insert (self->owners,
                         GUINT_TO_POINTER (g_array_index (self->method_lines, guint, i)),
                         GUINT_TO_POINTER (item));
}

/* A method's lines repeat the class's, and their counts may be wrong. */
static gboolean
read_line (Reader *self, const FlXmlElement *element, GError **error)
{
  guint64 number, hits;
  gpointer owner;
  guint item;

  if (!fl_xml_get_number (element, "number", G_MAXINT, &number, error)
      || !fl_xml_get_number (element, "hits", G_MAXUINT64, &hits, error))
    return FALSE;
  if (*fl_xml_get (element, "number") == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("this <line> has no number."));
  if (number == 0)
    return TRUE;

  if (self->method != NULL)
    {
      g_array_append_vals (self->method_lines, &(guint){ number }, 1);
      return TRUE;
    }

  item = fl_coverage_add_line (self->coverage, self->file, number);
  fl_coverage_count (self->coverage, self->run, item, hits);

  if (g_hash_table_lookup_extended (self->owners, GUINT_TO_POINTER (number), NULL, &owner))
    fl_coverage_set_owner (self->coverage, item, GPOINTER_TO_UINT (owner));
  else if (*self->class_name != '\0')
    fl_coverage_set_owner (self->coverage, item,
                           fl_coverage_add_function (self->coverage, self->file,
                                                     &(FlFunction){ self->class_name, "" }));

  return TRUE;
}

static gboolean
on_start (const FlXmlElement *element, gpointer data, GError **error)
{
  Reader *self = data;

  if (fl_xml_is (element, "classes", "class"))
    return start_class (self, element, error);
  if (self->class_name != NULL && fl_xml_is (element, "lines", "line"))
    return read_line (self, element, error);
  if (self->class_name != NULL && fl_xml_is (element, "methods", "method"))
    return start_method (self, element, error);

  return TRUE;
}

static void
on_end (const char *name, gpointer data)
{
  Reader *self = data;

  if (self->method != NULL && g_str_equal (name, "method"))
    end_method (self);
  else if (self->method == NULL && g_str_equal (name, "class"))
    g_clear_pointer (&self->class_name, g_free);
}

gboolean
fl_cobertura_read (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error)
{
  g_autoptr (GArray) method_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  Reader self = { coverage, fl_coverage_add_run (coverage, name, entry->path),
                  .method_lines = method_lines, .owners = owners };
  gboolean read = fl_xml_read (entry, &(FlXmlHandler){ on_start, on_end }, &self, error);

  g_free (self.class_name);
  g_free (self.method);

  return read;
}
