/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cobertura's XML, which the tools of many languages write. */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "base/fl-xml.h"
#include "formats/fl-input-format.h"
#include "spectrum/fl-method-name.h"

typedef struct
{
  guint number;
  guint64 hits;
  gboolean is_straight;
  gboolean is_heading; /* Istanbul gives a method's calls, and the line that declares it */
  guint method;        /* its item, for a line under a method */
} Line;

typedef struct
{
  FlCoverage *coverage;
  guint run;
  guint file;
  char *class_name; /* NULL outside a class; "" where a language has none */
  char *method;     /* NULL outside a method */
  gboolean has_calls;
  guint64 calls;
  GArray *class_lines;
  GArray *method_lines; /* of all the class's methods so far */
  guint first_own;      /* the first of them that is this method's */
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
  g_array_set_size (self->class_lines, 0);
  g_array_set_size (self->method_lines, 0);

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
  self->first_own = self->method_lines->len;

  return fl_xml_get_number (element, "hits", G_MAXUINT64, &self->calls, error);
}

static void
end_method (Reader *self)
{
  g_autofree char *name = g_steal_pointer (&self->method);
  FlFunction function = { self->class_name, name, G_MAXINT };
  Line *lines = (Line *) self->method_lines->data;
  guint end = self->method_lines->len;
  guint item;

  if (self->first_own == end)
    return;

  for (guint i = self->first_own; i < end; i++)
    function.first_line = MIN (function.first_line, lines[i].number);
  item = fl_coverage_add_function (self->coverage, self->file, &function);

  if (self->has_calls)
    fl_coverage_count (self->coverage, self->run, item, self->calls);
  for (guint i = self->first_own; i < end; i++)
    {
      lines[i].method = item;
      lines[i].is_heading = self->has_calls && end - self->first_own == 1;
    }
}

static guint
add_line (Reader *self, const Line *line)
{
  guint item = fl_coverage_add_line (self->coverage, self->file, line->number);

  fl_coverage_count (self->coverage, self->run, item, line->hits);
  if (line->is_straight)
    fl_coverage_set_straight (self->coverage, item);

  return item;
}

/* Where a method's line repeats the class's, its count may be wrong. */
static void
end_class (Reader *self)
{
  g_autofree char *class_name = g_steal_pointer (&self->class_name);
  g_autoptr (GHashTable) in_class = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) in_methods = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->class_lines->len; i++)
    g_hash_table_add (in_class,
                      GUINT_TO_POINTER (g_array_index (self->class_lines, Line, i).number));

  for (guint i = 0; i < self->method_lines->len; i++)
    {
      const Line *line = &g_array_index (self->method_lines, Line, i);

      g_hash_table_add (in_methods, GUINT_TO_POINTER (line->number));
      if (g_hash_table_contains (in_class, GUINT_TO_POINTER (line->number)))
        fl_coverage_set_owner (self->coverage,
                               fl_coverage_add_line (self->coverage, self->file, line->number),
                               line->method);
      else if (!line->is_heading || self->class_lines->len == 0)
        fl_coverage_set_owner (self->coverage, add_line (self, line), line->method);
    }

  for (guint i = 0; i < self->class_lines->len; i++)
    {
      const Line *line = &g_array_index (self->class_lines, Line, i);
      guint item = add_line (self, line);

      if (*class_name != '\0'
          && !g_hash_table_contains (in_methods, GUINT_TO_POINTER (line->number)))
        fl_coverage_set_owner (
            self->coverage, item,
            fl_coverage_add_function (self->coverage, self->file, &(FlFunction){ class_name, "" }));
    }
}

static gboolean
read_line (Reader *self, const FlXmlElement *element, GError **error)
{
  Line line = { .is_straight = g_ascii_strcasecmp (fl_xml_get (element, "branch"), "false") == 0 };
  guint64 number;

  if (!fl_xml_get_number (element, "number", G_MAXINT, &number, error)
      || !fl_xml_get_number (element, "hits", G_MAXUINT64, &line.hits, error))
    return FALSE;
  if (*fl_xml_get (element, "number") == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("this <line> has no number."));

  line.number = number;
  if (number > 0)
    g_array_append_val (self->method != NULL ? self->method_lines : self->class_lines, line);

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
  else if (self->method == NULL && self->class_name != NULL && g_str_equal (name, "class"))
    end_class (self);
}

static gboolean
read_report (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error)
{
  g_autoptr (GArray) method_lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_autoptr (GArray) class_lines = g_array_new (FALSE, FALSE, sizeof (Line));
  Reader self = { coverage, fl_coverage_add_run (coverage, name, entry->path),
                  .method_lines = method_lines, .class_lines = class_lines };
  gboolean read = fl_xml_read (entry, &(FlXmlHandler){ on_start, on_end }, &self, error);

  g_free (self.class_name);
  g_free (self.method);

  return read;
}

/* Clover's reports have the same root. */
static gboolean
detect_xml (const char *root_element, const char *head)
{
  return g_str_equal (root_element, "coverage") && strstr (head, "<project") == NULL;
}

const FlInputFormat fl_cobertura_format = {
  .content = FL_CONTENT_COVERAGE,
  .detect_xml = detect_xml,
  .read_coverage = read_report,
};
