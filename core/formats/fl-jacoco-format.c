/* SPDX-License-Identifier: GPL-3.0-or-later */

/* JaCoCo's XML report. */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "base/fl-xml.h"
#include "formats/fl-input-format.h"
#include "spectrum/fl-method-name.h"

typedef struct
{
  guint file;
  guint item;
  guint first_line;
  guint n_lines;
} Method;

typedef struct
{
  guint file;
  guint number;
  guint item;
  gboolean is_taken;
} Line;

typedef struct
{
  FlCoverage *coverage;
  guint run;
  char *package;
  char *class_name;
  guint file;
  GArray *methods; /* these two are of one package */
  GArray *lines;
} Reader;

static void
enter_file (Reader *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->package != NULL ? self->package : "", name, NULL);

  self->file = fl_coverage_add_file (self->coverage, path);
}

/* Old versions do not say which file a class is in. */
static void
start_class (Reader *self, const FlXmlElement *element)
{
  const char *name = fl_xml_get (element, "name");
  const char *simple = strrchr (name, '/') != NULL ? strrchr (name, '/') + 1 : name;
  g_autofree char *guess = g_strdup_printf ("%.*s.java", (int) strcspn (simple, "$"), simple);
  const char *file = fl_xml_get (element, "sourcefilename");

  fl_set_string (&self->class_name, name);
  g_strdelimit (self->class_name, "/", '.');
  enter_file (self, *file != '\0' ? file : guess);
}

static gboolean
start_method (Reader *self, const FlXmlElement *element, GError **error)
{
  g_autofree char *name = fl_descriptor_name_method (self->class_name, fl_xml_get (element, "name"),
                                                     fl_xml_get (element, "desc"));
  Method method = { self->file };
  guint64 line;

  if (!fl_xml_get_number (element, "line", G_MAXINT, &line, error))
    return FALSE;

  method.first_line = line;
  method.item = fl_coverage_add_function (self->coverage, self->file,
                                          &(FlFunction){ self->class_name, name, line });
  g_array_append_val (self->methods, method);

  return TRUE;
}

static gboolean
read_counter (Reader *self, const FlXmlElement *element, GError **error)
{
  Method *method = &g_array_index (self->methods, Method, self->methods->len - 1);
  guint64 missed, covered;

  if (!fl_xml_get_number (element, "missed", G_MAXINT, &missed, error)
      || !fl_xml_get_number (element, "covered", G_MAXINT, &covered, error))
    return FALSE;

  if (g_str_equal (fl_xml_get (element, "type"), "LINE"))
    method->n_lines = missed + covered;
  else if (g_str_equal (fl_xml_get (element, "type"), "METHOD"))
    fl_coverage_count (self->coverage, self->run, method->item, covered);

  return TRUE;
}

static gboolean
read_line (Reader *self, const FlXmlElement *element, GError **error)
{
  guint64 number, covered, missed_branches, covered_branches;
  Line line = { self->file };

  if (!fl_xml_get_number (element, "nr", G_MAXINT, &number, error)
      || !fl_xml_get_number (element, "ci", G_MAXINT, &covered, error)
      || !fl_xml_get_number (element, "mb", G_MAXINT, &missed_branches, error)
      || !fl_xml_get_number (element, "cb", G_MAXINT, &covered_branches, error))
    return FALSE;
  if (*fl_xml_get (element, "nr") == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("this <line> has no number."));
  if (number == 0)
    return TRUE;

  line.number = number;
  line.item = fl_coverage_add_line (self->coverage, self->file, number);
  g_array_append_val (self->lines, line);
  fl_coverage_count (self->coverage, self->run, line.item, covered);
  if (missed_branches + covered_branches == 0)
    fl_coverage_set_straight (self->coverage, line.item);

  return TRUE;
}

static gboolean
on_start (const FlXmlElement *element, gpointer data, GError **error)
{
  Reader *self = data;

  if (fl_xml_is (element, "sourcefile", "line") && self->file != G_MAXUINT)
    return read_line (self, element, error);
  if (fl_xml_is (element, "method", "counter") && self->methods->len > 0)
    return read_counter (self, element, error);
  if (fl_xml_is (element, "class", "method") && self->class_name != NULL)
    return start_method (self, element, error);

  if (fl_xml_is (element, "package", "sourcefile"))
    enter_file (self, fl_xml_get (element, "name"));
  else if (fl_xml_is (element, "package", "class"))
    start_class (self, element);
  else if (g_str_equal (element->name, "package"))
    fl_set_string (&self->package, fl_xml_get (element, "name"));

  return TRUE;
}

static int
compare_places (guint file_a, guint line_a, guint file_b, guint line_b)
{
  return file_a != file_b ? (file_a > file_b) - (file_a < file_b)
                          : (line_a > line_b) - (line_a < line_b);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const Line *one = a, *other = b;

  return compare_places (one->file, one->number, other->file, other->number);
}

/* The last first, and of those that start together the shortest. */
static int
compare_methods (gconstpointer a, gconstpointer b)
{
  const Method *one = a, *other = b;
  int order = compare_places (other->file, other->first_line, one->file, one->first_line);

  return order != 0 ? order : compare_places (0, one->n_lines, 0, other->n_lines);
}

/* Takes as many free lines as the method has, from its first on. */
static void
take_lines (Reader *self, const Method *method)
{
  guint left = method->n_lines;
  guint index;

  if (!g_array_binary_search (self->lines, &(Line){ method->file, method->first_line },
                              compare_lines, &index))
    return;

  for (; left > 0 && index < self->lines->len; index++)
    {
      Line *line = &g_array_index (self->lines, Line, index);

      if (line->file != method->file)
        break;

      left -= !line->is_taken || line->number == method->first_line;
      if (!line->is_taken)
        fl_coverage_set_owner (self->coverage, line->item, method->item);
      line->is_taken = TRUE;
    }
}

/* The report has only where each method starts and how many lines it has. A lambda or an inner
 * class starts after the method around it, and so takes its lines first. */
static void
on_end (const char *name, gpointer data)
{
  Reader *self = data;

  if (!g_str_equal (name, "package"))
    return;

  g_array_sort (self->lines, compare_lines);
  g_array_sort (self->methods, compare_methods);
  for (guint i = 0; i < self->methods->len; i++)
    take_lines (self, &g_array_index (self->methods, Method, i));

  g_array_set_size (self->lines, 0);
  g_array_set_size (self->methods, 0);
}

static gboolean
read_report (FlEntry *entry, const char *name, FlCoverage *coverage, GError **error)
{
  g_autoptr (GArray) methods = g_array_new (FALSE, FALSE, sizeof (Method));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  Reader self = { coverage, fl_coverage_add_run (coverage, name, entry->path), .file = G_MAXUINT,
                  .methods = methods, .lines = lines };
  gboolean read = fl_xml_read (entry, &(FlXmlHandler){ on_start, on_end }, &self, error);

  g_free (self.package);
  g_free (self.class_name);

  return read;
}

static gboolean
detect_xml (const char *root_element, const char *head)
{
  return g_str_equal (root_element, "report");
}

const FlInputFormat fl_jacoco_format = {
  .content = FL_CONTENT_COVERAGE,
  .detect_xml = detect_xml,
  .read_coverage = read_report,
  .coverage_advice = N_ (
      "“faultline run” measures a JUnit project test by test. With JaCoCo itself, write a "
      "report for each test, named after it, and give their folder:\n"
      "  rm -f target/jacoco.exec; mvn test jacoco:report -Dtest=CLASS#METHOD "
      "-Dmaven.test.failure.ignore\n"
      "  cp target/site/jacoco/jacoco.xml coverage/CLASS.METHOD.xml"),
  .outcomes_advice = N_ (
      "Give --results the folder of JUnit XML, such as target/surefire-reports, from:\n"
      "  mvn test -Dmaven.test.failure.ignore"),
};
