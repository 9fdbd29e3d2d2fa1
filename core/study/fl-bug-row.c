/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-bug-row.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "spectrum/fl-test-name.h"
#include "tables/fl-csv-values.h"

#define TEST_CLASS "test_class|test_class_name"
#define TEST_METHOD "test_method|test_method_name"

char *
fl_bug_row_join_name (const char *project, const char *id)
{
  guint number;

  return fl_number_parse_line (id, &number) ? g_strdup_printf ("%s-%u", project, number)
                                            : g_strconcat (project, "-", id, NULL);
}

static const char *
skip_project (const char *id, const char *project)
{
  for (const char *hyphen = id; (hyphen = strchr (hyphen, '-')) != NULL; hyphen++)
    {
      g_autofree char *start = g_strndup (id, hyphen - id);

      if (fl_names_compare (start, project) == 0)
        return hyphen + 1;
    }

  return id;
}

char *
fl_bug_row_dup_name (FlCsv *csv, guint row, const char *project, GError **error)
{
  const char *id = fl_csv_get (csv, row, FL_BUG_ROW_NAME);
  const char *own = fl_csv_get (csv, row, "project|project_id|project_name|proj|pid");
  g_autofree char *prefix = g_strdelimit (g_strdup (*own != '\0'      ? own
                                                    : project != NULL ? project
                                                                      : ""),
                                          "/", '-');
  g_autofree char *rest = NULL;
  gsize length = strlen (prefix);

  if (*id == '\0' || (length == 0 && strchr (id, '-') == NULL))
    {
      g_set_error_literal (
          error, FL_ERROR, FL_ERROR_INVALID,
          *id == '\0'
              ? _ ("this row names no bug.")
              : _ ("this row’s bug has no project. Write PROJECT-ID, or add a column “project”."));
      return NULL;
    }

  /* Decoding has put this character for each NUL. */
  if (strstr (id, "\ufffd") != NULL || strstr (own, "\ufffd") != NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("this bug’s name has a character that is not text. Type it again."));
      return NULL;
    }

  if (length == 0 || (*own == '\0' && strchr (id, '-') != NULL))
    return g_strdup (id);

  rest = g_strdelimit (g_strdup (skip_project (id, prefix)), "-", '_');

  /* An id such as 007 keeps its zeros. */
  return strpbrk (rest, ".,+") != NULL ? fl_bug_row_join_name (prefix, rest)
                                       : g_strconcat (prefix, "-", rest, NULL);
}

char *
fl_bug_row_dup_tests (FlCsv *csv, guint row)
{
  const char *method = fl_csv_get (csv, row,
                                   fl_csv_has_column (csv, TEST_CLASS) ? TEST_METHOD
                                       "|test_name|test_case|method"
                                                                       : TEST_METHOD);
  const char *tests = fl_csv_peek (csv, row, FL_BUG_ROW_TESTS);

  if (*method != '\0')
    {
      const char *owner = fl_csv_get (csv, row, TEST_CLASS "|test");

      return *owner != '\0' && fl_test_name_skip_class (method) == method
                 ? g_strconcat (owner, "::", method, NULL)
                 : g_strdup (method);
    }
  if (!fl_csv_has_column (csv, FL_BUG_ROW_TESTS "|" TEST_METHOD)
      || (*tests != '\0' && tests[strspn (tests, G_CSET_DIGITS)] == '\0'))
    return NULL;

  return g_strdup (fl_csv_get_value (csv, row, FL_BUG_ROW_TESTS));
}
