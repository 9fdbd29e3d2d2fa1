#include "formats/fl-gzoltar-elements.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-number.h"
#include "base/fl-text.h"

#define MAX_TITLE_ROWS 50

typedef struct
{
  FlSpectrum *spectrum;
  const char *scope_text; /* of the element before, which the next one usually shares */
  guint scope;
  guint line;
  gboolean line_went_back;
} Reader;

/* Cuts off further columns, and the quotes and padding that a spreadsheet adds. */
static char *
isolate_name (char *row)
{
  char *end;

  row += *row == '"';
  end = row + strcspn (row, ";\t\"");
  while (end > row && (end[-1] == ',' || end[-1] == ' '))
    end--;
  *end = '\0';

  return row;
}

/* A dollar sign starts a nested class, unless the name begins with one, as $Gson$Types does. */
static gsize
measure_outer_class (const char *name)
{
  gsize length = 1 + strcspn (name + 1, "$");

  if (name[0] == '$' && name[length] == '$')
    length += 1 + strcspn (name + length + 1, "$");

  return length;
}

/* @text is package$Class$Inner#method(types), where the method may be missing. */
static gboolean
add_scope (Reader *reader, const char *text)
{
  gsize class_end = strcspn (text, "#");
  gsize package_end = strcspn (text, "$");
  const char *method = text + class_end + (text[class_end] == '#');
  g_autofree char *class_name = NULL;
  g_autofree char *file = NULL;
  gsize skip = package_end == 0;

  if (package_end + 1 >= class_end || strcspn (text, " ,(") < class_end)
    return FALSE;
  if (text[class_end] == '#' && !g_str_has_suffix (method, ")"))
    return FALSE;

  class_name = g_strndup (text, class_end);
  class_name[package_end] = '.';
  file = g_strdup_printf (
      "%.*s.java", (int) (package_end + 1 + measure_outer_class (class_name + package_end + 1)),
      class_name);
  for (gsize i = 0; i <= package_end; i++)
    if (file[i] == '.')
      file[i] = '/';

  reader->scope = fl_spectrum_add_scope (reader->spectrum,
                                         fl_spectrum_add_file (reader->spectrum, file + skip),
                                         class_name + skip, method);
  reader->scope_text = text;

  return TRUE;
}

/* Leaves @name as it was if it is not an element. */
static gboolean
add_element (Reader *reader, char *name)
{
  char *colon = strrchr (name, ':');
  gboolean same_scope;
  guint line = 0;

  /* All the elements of a run have one granularity. */
  if (reader->scope_text != NULL && (colon != NULL) != (reader->line > 0))
    return FALSE;
  if (colon != NULL && !fl_number_parse_line (colon + 1, &line))
    return FALSE;

  if (colon != NULL)
    *colon = '\0';
  same_scope = g_strcmp0 (name, reader->scope_text) == 0;
  if (!same_scope && !add_scope (reader, name))
    {
      if (colon != NULL)
        *colon = ':';
      return FALSE;
    }

  reader->line_went_back = same_scope && line <= reader->line / 5;
  reader->line = line;
  fl_spectrum_add_probe (reader->spectrum, reader->scope, line);

  return TRUE;
}

static gboolean
is_header (const char *name)
{
  return g_ascii_strncasecmp (name, "name", 4) == 0 && (name[4] == '\0' || name[4] == ',');
}

gboolean
fl_gzoltar_read_elements (const char *path, FlSpectrum *spectrum, GError **error)
{
  g_autofree char *text = fl_text_load (path, error);
  g_autofree char *stray = NULL;
  Reader reader = { spectrum };
  FlLines lines = { text };
  gboolean in_body = FALSE;
  gboolean unterminated;
  guint stray_line = 0;
  char *row;

  if (text == NULL)
    return FALSE;

  unterminated = !g_str_has_suffix (text, "\n");
  while ((row = fl_lines_next (&lines)) != NULL)
    {
      char *name = isolate_name (row);

      if (!in_body && is_header (name))
        {
          /* Whatever came before was a title. */
          g_clear_pointer (&stray, g_free);
          in_body = TRUE;
        }
      else if (add_element (&reader, name))
        in_body = TRUE;
      else if (stray == NULL && *name != '\0')
        {
          stray = fl_text_excerpt (name);
          stray_line = lines.number;
        }

      if (stray != NULL && (in_body || lines.number > MAX_TITLE_ROWS))
        break;
    }

  if (stray != NULL)
    return fl_fail_at (error, path, stray_line,
                       _ ("“%s” is not an element of the form package$Class#method(types):line. Is "
                          "the file damaged or cut off?"),
                       stray);
  if (fl_spectrum_get_n_probes (spectrum) == 0)
    return fl_fail_at (error, path, MAX (lines.number, 1),
                       _ ("this file lists no elements. Did GZoltar instrument any classes?"));
  if (unterminated && reader.line_went_back)
    return fl_fail_at (error, path, lines.number,
                       _ ("the file ends in the middle of a line number. Was it cut off?"));

  return TRUE;
}
