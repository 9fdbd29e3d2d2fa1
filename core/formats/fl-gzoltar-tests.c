#include "formats/fl-gzoltar-tests.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"

/* GZoltar quotes nothing, though names and traces hold commas, so a CSV reader cannot split its
 * rows. The outcome between two delimiters is the one fixed point in a row. */
#define DELIMITERS ",;\t"
#define PADDING " \""

static char *
unquote (char *text)
{
  gsize length = strlen (g_strstrip (text));
  char *out = text;

  if (length < 2 || text[0] != '"' || text[length - 1] != '"')
    return text;

  text[length - 1] = '\0';
  for (const char *in = text + 1; *in != '\0'; in++)
    {
      *out++ = *in;
      in += in[0] == '"' && in[1] == '"';
    }
  *out = '\0';

  return text;
}

/* Reads what follows the name, if @fields starts with an outcome and then a run time. */
static gboolean
read_fields (char *fields, char delimiter, FlTest *test)
{
  char *p = fields + strspn (fields, PADDING);
  char *trace;

  if (g_ascii_strncasecmp (p, "PASS", 4) != 0 && g_ascii_strncasecmp (p, "FAIL", 4) != 0)
    return FALSE;

  test->outcome = g_ascii_toupper (*p) == 'P' ? FL_OUTCOME_PASS : FL_OUTCOME_FAIL;
  p += 4 + strspn (p + 4, PADDING);
  if (*p == '\0')
    return TRUE;
  if (*p != delimiter)
    return FALSE;

  p += 1 + strspn (p + 1, PADDING);
  if (!g_ascii_isdigit (*p) && *p != delimiter && *p != '\0')
    return FALSE;

  test->nanoseconds = g_ascii_strtoll (p, NULL, 10);
  trace = strchr (p, delimiter);
  test->trace = trace != NULL ? unquote (trace + 1) : NULL;

  return TRUE;
}

static gboolean
read_row (char *row, FlTest *test)
{
  for (char *mark = strpbrk (row, DELIMITERS); mark != NULL; mark = strpbrk (mark + 1, DELIMITERS))
    if (read_fields (mark + 1, *mark, test))
      {
        *mark = '\0';
        test->name = unquote (row);
        return TRUE;
      }

  return FALSE;
}

gboolean
fl_gzoltar_read_tests (FlEntry *entry,
                       const char *matrix_path,
                       GByteArray *failed,
                       FlSpectrum *spectrum,
                       GError **error)
{
  const char *path = entry->path;
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (GError) mismatch = NULL;
  const char *matrix_name = fl_path_get_name (matrix_path);
  FlLines lines = { text };
  gboolean in_body = FALSE;
  guint stray_line = 0;
  guint count = 0;
  char *row;

  if (text == NULL)
    return FALSE;

  while ((row = fl_lines_next (&lines)) != NULL)
    {
      FlTest test = { 0 };

      /* A row without an outcome may be more of a trace. It is at fault only if a test is missing.
       */
      if (!read_row (row, &test))
        {
          if (in_body && stray_line == 0 && row[strspn (row, DELIMITERS)] != '\0')
            stray_line = lines.number;
          in_body |= g_ascii_strncasecmp (row + strspn (row, PADDING), "name", 4) == 0;
          continue;
        }

      if (mismatch == NULL && count < failed->len
          && failed->data[count] != fl_test_has_failed (&test))
        fl_set_error_at (&mismatch, path, lines.number,
                         _ ("the outcome of %s is “%s” here, but row %u of %s ends in “%s”. Are "
                            "both from the same run?"),
                         test.name, fl_outcome_names[test.outcome], count + 1, matrix_name,
                         failed->data[count] ? "-" : "+");

      fl_spectrum_add_test (spectrum, &test);
      in_body = TRUE;
      count++;
    }

  if (count < failed->len && stray_line > 0)
    return fl_fail_at (error, path, stray_line,
                       _ ("this row is not of the form name,PASS or FAIL,runtime,stacktrace. Is "
                          "the file damaged or cut off?"));
  if (count < failed->len)
    return fl_fail_at (error, path, MAX (lines.number, 1),
                       ngettext ("the file ends after %u test, but %s has %u rows. Was it cut off, "
                                 "or are they from different runs?",
                                 "the file ends after %u tests, but %s has %u rows. Was it cut "
                                 "off, or are they from different runs?",
                                 count),
                       count, matrix_name, failed->len);
  if (count > failed->len)
    return fl_fail_at (error, matrix_path, MAX (failed->len, 1),
                       ngettext ("the file ends after %u row, but %s lists %u tests. Was it cut "
                                 "off, or are they from different runs?",
                                 "the file ends after %u rows, but %s lists %u tests. Was it cut "
                                 "off, or are they from different runs?",
                                 failed->len),
                       failed->len, fl_path_get_name (path), count);
  if (count == 0)
    return fl_fail_at (error, path, 1, _ ("this file lists no tests. Did GZoltar run any?"));
  if (mismatch == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&mismatch));
  return FALSE;
}
