/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "formats/fl-gzoltar.h"

static GStrv
split (const char *row)
{
  GStrv cells = g_strsplit_set (row, FL_GZOLTAR_DELIMITERS, -1);

  for (GStrv cell = cells; *cell != NULL; cell++)
    g_strstrip (g_strdelimit (*cell, "\"", ' '));

  return cells;
}

static int
find_column (const char *cell, const char *const *spellings)
{
  g_autoptr (GString) word = g_string_new (NULL);

  for (; *cell != '\0'; cell++)
    if (strchr (" _-", *cell) == NULL)
      g_string_append_c (word, g_ascii_tolower (*cell));

  for (int column = 0; spellings[column] != NULL; column++)
    {
      g_auto (GStrv) names = g_strsplit (spellings[column], " ", -1);

      if (g_strv_contains ((const char *const *) names, word->str))
        return column;
    }

  return -1;
}

GArray *
fl_gzoltar_read_header (const char *row, const char *const *spellings, char *delimiter)
{
  g_auto (GStrv) cells = split (row);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (int));
  guint seen = 0;

  for (GStrv cell = cells; *cell != NULL; cell++)
    {
      int column = find_column (*cell, spellings);

      if (column >= 0 && (seen & 1U << column) != 0)
        column = -1;
      else if (column >= 0)
        seen |= 1U << column;
      g_array_append_val (columns, column);
    }
  if ((seen & 1) == 0)
    return NULL;

  *delimiter = row[strcspn (row, FL_GZOLTAR_DELIMITERS)];

  return g_steal_pointer (&columns);
}

void
fl_gzoltar_warn_of_unread (const char *row,
                           GArray *columns,
                           const char *path,
                           const FlProgress *progress)
{
  g_auto (GStrv) cells = split (row);
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < columns->len; i++)
    if (g_array_index (columns, int, i) < 0 && *cells[i] != '\0')
      g_string_append_printf (names, "%s“%s”", count++ > 0 ? ", " : "", cells[i]);

  if (count > 0)
    fl_progress_warn (
        progress,
        ngettext ("%s: this column is not read: %s.", "%s: these columns are not read: %s.", count),
        path, names->str);
}

#define MOST_COLUMNS 100

typedef enum
{
  COLUMN_NAME,
  COLUMN_OUTCOME,
  COLUMN_RUNTIME,
  COLUMN_TRACE,
  N_COLUMNS,
} Column;

static const char *const spellings[] = { "name test testname testcase",
                                         "outcome result status verdict", "runtime time duration",
                                         "stacktrace trace", NULL };

/* A row is split by a pattern that follows the header. Its fixed points are the outcome and the run
 * time, and the name and the trace take whatever lies between. */
typedef struct
{
  GRegex *row;
  int groups[N_COLUMNS]; /* 0 for a column that is missing */
  char *header;
} Layout;

static void
layout_clear (Layout *self)
{
  g_clear_pointer (&self->row, g_regex_unref);
  g_clear_pointer (&self->header, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layout, layout_clear)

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

/* In these patterns, a D stands for the delimiters. Unless the outcome follows a name, a delimiter
 * is the name's only within brackets. */
static const char *
get_cell_pattern (int column, gboolean precedes_outcome)
{
#define QUOTED "\"(?:[^\"]++|\"\")*+\""
  switch (column)
    {
    case COLUMN_NAME:
      return precedes_outcome ? QUOTED "|.+?"
                              : QUOTED "|(?:\\[[^]\\n]*+]|\\([^)\\n]*+\\)|[^D\\n])++";
    case COLUMN_OUTCOME:
      return "\"?(?i:pass|fail)(?i:ed)?\"?";
    case COLUMN_RUNTIME:
      return "\"\\d[^\"\\n]*+\"|\\d[^D\\n]*+|[-\"#/a-zA-Z]{0,9}+";
    case COLUMN_TRACE:
      return QUOTED "|.*?";
    default:
      return QUOTED "|[^D\\n]*+";
    }
}

/* A row may end early, after its name and its outcome. */
static void
layout_set (Layout *self, const int *columns, int count, const char *delimiters)
{
  g_autoptr (GString) pattern = g_string_new (NULL);
  int n_required = 0;

  memset (self->groups, 0, sizeof self->groups);
  for (int i = 0; i < count; i++)
    {
      if (columns[i] >= 0)
        self->groups[columns[i]] = i + 1;
      if (columns[i] == COLUMN_NAME || columns[i] == COLUMN_OUTCOME)
        n_required = i + 1;
    }

  for (int i = 0; i < count; i++)
    g_string_append_printf (pattern, "%s *+(%s) *+%s",
                            i == 0           ? ""
                            : i < n_required ? "[D]"
                                             : "(?:$|[D]",
                            get_cell_pattern (columns[i], self->groups[COLUMN_OUTCOME] == i + 2
                                                              && self->groups[COLUMN_TRACE] != i),
                            i < n_required ? "" : ")");
  g_string_replace (g_string_append (pattern, "[D]*+$"), "D", delimiters, 0);

  g_clear_pointer (&self->row, g_regex_unref);
  self->row = g_regex_new (pattern->str,
                           G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_ANCHORED | G_REGEX_NEWLINE_LF,
                           0, NULL);
}

/* Returns whether @line is the header. */
static gboolean
read_header (Layout *self, const char *line, const char *path, const FlProgress *progress)
{
  char delimiter[2] = "";
  g_autoptr (GArray) columns = fl_gzoltar_read_header (line, spellings, delimiter);

  if (columns == NULL || columns->len > MOST_COLUMNS)
    return FALSE;

  layout_set (self, (const int *) columns->data, (int) columns->len,
              *delimiter != '\0' ? delimiter : "\t");
  fl_set_string (&self->header, line);
  fl_gzoltar_warn_of_unread (line, columns, path, progress);

  return TRUE;
}

static char *
dup_cell (const Layout *self, GMatchInfo *match, Column column)
{
  char *cell = self->groups[column] > 0 ? g_match_info_fetch (match, self->groups[column]) : NULL;

  return cell != NULL ? unquote (cell) : g_strdup ("");
}

/* Adds the test whose row starts at *@at, and moves that to the row's end. Without a column of
 * outcomes it has @usual. */
static gboolean
read_row (const Layout *self,
          const char *text,
          int length,
          int *at,
          FlOutcome usual,
          FlSpectrum *spectrum)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name = NULL;
  g_autofree char *outcome = NULL;
  g_autofree char *runtime = NULL;
  g_autofree char *trace = NULL;

  if (!g_regex_match_full (self->row, text, length, *at, 0, &match, NULL))
    return FALSE;

  name = dup_cell (self, match, COLUMN_NAME);
  outcome = dup_cell (self, match, COLUMN_OUTCOME);
  runtime = dup_cell (self, match, COLUMN_RUNTIME);
  trace = dup_cell (self, match, COLUMN_TRACE);
  if (*outcome != '\0')
    usual = g_ascii_toupper (*outcome) == 'P' ? FL_OUTCOME_PASS : FL_OUTCOME_FAIL;
  fl_spectrum_add_test (spectrum,
                        &(FlTest){ name, trace, g_ascii_strtoll (runtime, NULL, 10), usual });

  return g_match_info_fetch_pos (match, 0, NULL, at);
}

gboolean
fl_gzoltar_read_tests (FlEntry *entry,
                       const char *matrix_path,
                       GByteArray *failed,
                       FlSpectrum *spectrum,
                       const FlProgress *progress,
                       GError **error)
{
  const char *path = entry->path;
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (GError) mismatch = NULL;
  const char *matrix_name = fl_path_get_name (matrix_path);
  g_auto (Layout) layout = { NULL };
  int length = text != NULL ? (int) strlen (text) : 0;
  guint bad_line = 0;
  guint number = 0;
  guint count = 0;

  if (text == NULL)
    return FALSE;

  layout_set (&layout, (const int[]){ COLUMN_NAME, COLUMN_OUTCOME, COLUMN_RUNTIME, COLUMN_TRACE },
              N_COLUMNS, FL_GZOLTAR_DELIMITERS);
  for (int at = 0, end; at < length; at = end + 1)
    {
      g_autofree char *line = g_strndup (text + at, strcspn (text + at, "\n"));
      gboolean has_failed = count < failed->len && failed->data[count];
      int row_end = at;
      const FlTest *test;

      end = at + (int) strlen (line);
      number++;
      if (line[strspn (line, FL_GZOLTAR_DELIMITERS " \"")] == '\0'
          || g_strcmp0 (line, layout.header) == 0)
        continue;

      /* A line that is no row may be more of a trace. It is at fault only if a test is missing. */
      if (!read_row (&layout, text, length, &row_end,
                     has_failed ? FL_OUTCOME_FAIL : FL_OUTCOME_PASS, spectrum))
        {
          if ((count > 0 || !read_header (&layout, line, path, progress))
              && (count > 0 || layout.header != NULL) && bad_line == 0)
            bad_line = number;
          continue;
        }

      test = fl_spectrum_get_test (spectrum, count++);
      if (mismatch == NULL && count <= failed->len && has_failed != fl_test_has_failed (test))
        fl_set_error_at (&mismatch, path, number,
                         _ ("the outcome of %s is “%s” here, but row %u of %s ends in “%s”. Are "
                            "both from the same run?"),
                         test->name, fl_outcome_names[test->outcome], count, matrix_name,
                         has_failed ? "-" : "+");
      for (; end < row_end; end++)
        number += text[end] == '\n';
    }

  if (count == 0 && layout.header == NULL && failed->len > 0 && length > 0)
    return fl_fail_at (error, path, 1,
                       _ ("this file has no column “name”, and no row of the form name,PASS or "
                          "FAIL,runtime,stacktrace."));
  if (count < failed->len && bad_line > 0)
    return fl_fail_at (error, path, bad_line,
                       _ ("this row is not of the form name,PASS or FAIL,runtime,stacktrace. Is "
                          "the file damaged or cut off?"));
  if (count < failed->len)
    return fl_fail_at (error, path, MAX (number, 1),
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
