/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lists/fl-fault-list.h"

#include <glib/gi18n.h>

#include "base/fl-bundle.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "base/fl-progress.h"
#include "base/fl-text.h"
#include "coverage/fl-source-path.h"
#include "lists/fl-element-name.h"
#include "spectrum/fl-faults.h"
#include "spectrum/fl-method-name.h"
#include "tables/fl-csv-values.h"

/* The fault files of Pearson et al. BUG.buggy.lines has path#line#text for each fault, and
 * BUG.candidates beside it has the lines that take the place of some. */
#define LINES ".buggy.lines"
#define CANDIDATES ".candidates"
#define PLACE "\"?([^#\\n\"]+)#(\\d+)"
#define FAULT_ROW "^" PLACE "#\"*(FAULT_OF_OMISSION)?"
#define CANDIDATE_ROW "^" PLACE "\"?\\s*[,;\\t]\\s*" PLACE "[\",;\\s]*$"

/* The length of @name without the ending of any of the three files, or -1. */
static int
measure_stem (const char *name)
{
  static const char *const endings[] = { LINES, CANDIDATES, ".unrankable.lines" };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (lower, endings[i]))
      return (int) (strlen (name) - strlen (endings[i]));

  return -1;
}

/* Whether the file with this @name and @text is one of them. */
static gboolean
is_pearson_file (const char *name, const char *text)
{
  return measure_stem (name) >= 0
         || g_regex_match_simple (FAULT_ROW, text + strspn (text, " \t\n"), G_REGEX_RAW, 0);
}

static gboolean
fetch_place (GMatchInfo *match, int group, FlFaultLine *place)
{
  g_autofree char *file = g_match_info_fetch (match, group);
  g_autofree char *line = g_match_info_fetch (match, group + 1);

  place->file = fl_source_path_tidy (file);

  return fl_number_parse_line (line, &place->line);
}

/* Reads a row for each fault, or two for each pair of a fault and a candidate. */
static FlFaults *
read_pearson_rows (FlEntry *entry, gboolean has_pairs, GError **error)
{
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (GRegex) form = g_regex_new (has_pairs ? CANDIDATE_ROW : FAULT_ROW,
                                         G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (FlFaults) rows = fl_faults_new ();
  FlLines lines = { text };

  for (const char *row; text != NULL && (row = fl_lines_next (&lines)) != NULL;)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *excerpt = NULL;
      gboolean sound = g_regex_match (form, row, 0, &match);

      if (row[strspn (row, ",; \t")] == '\0')
        continue;

      for (int group = 1; sound && group <= (has_pairs ? 3 : 1); group += 2)
        {
          FlFaultLine place = { .kind = !has_pairs && g_match_info_get_match_count (match) > 3
                                            ? FL_FAULT_OMISSION
                                            : FL_FAULT_CHANGED };

          sound = fetch_place (match, group, &place);
          g_array_append_val (rows, place);
        }
      if (sound)
        continue;

      excerpt = fl_text_excerpt (row);
      fl_set_error_at (error, entry->path, lines.number,
                       _ ("“%s” is not of the form %s. Is the file damaged or cut off?"), excerpt,
                       has_pairs ? "path#line,path#line" : "path#line#text");
      return NULL;
    }

  return text != NULL ? g_steal_pointer (&rows) : NULL;
}

static FlFaults *
combine (FlFaults *lines, FlFaults *pairs)
{
  g_autoptr (FlFaults) distinct = fl_faults_new ();
  FlFaults *faults = fl_faults_new ();

  for (guint i = 0; i < lines->len; i++)
    fl_faults_add_entry (distinct, fl_faults_get (lines, i));
  fl_faults_remove_repeats (distinct);

  for (guint i = 0; i < distinct->len; i++)
    {
      const FlFaultLine *fault = fl_faults_get (distinct, i);
      guint before = faults->len;

      for (guint j = 0; j < pairs->len; j += 2)
        if (fl_faults_get (pairs, j)->line == fault->line
            && g_str_equal (fl_faults_get (pairs, j)->file, fault->file))
          fl_faults_add (faults, fl_faults_get (pairs, j + 1)->file,
                         fl_faults_get (pairs, j + 1)->line, fault->kind, i + 1);
      if (faults->len == before)
        fl_faults_add_entry (faults, fault);
    }
  fl_faults_remove_repeats (faults);

  return faults;
}

static gboolean
has_omission (FlFaults *faults)
{
  for (guint i = 0; i < faults->len; i++)
    if (fl_faults_get (faults, i)->kind == FL_FAULT_OMISSION)
      return TRUE;

  return FALSE;
}

/* @name is a file of @folder. */
static FlEntry *
find_sibling (FlBundle *folder, const char *name, const char *ending)
{
  const char *dot = strrchr (name, '.');
  int stem = measure_stem (name) >= 0 ? measure_stem (name)
             : dot != NULL            ? (int) (dot - name)
                                      : G_MAXINT;
  g_autofree char *sibling = g_strdup_printf ("%.*s%s", stem, name, ending);

  return folder != NULL ? fl_bundle_find (folder, sibling) : NULL;
}

static FlFaults *
read_pearson_files (FlEntry *entry, const FlProgress *progress, GError **error)
{
  const char *name = fl_path_get_name (entry->path);
  g_autofree char *path = g_path_get_dirname (entry->path);
  g_autoptr (FlBundle) folder = fl_bundle_new (path, 1, NULL, NULL);
  FlEntry *candidates = find_sibling (folder, name, CANDIDATES);
  FlEntry *listed = measure_stem (name) >= 0 ? find_sibling (folder, name, LINES) : entry;
  g_autoptr (FlFaults) lines = NULL;
  g_autoptr (FlFaults) pairs = NULL;

  if (listed == NULL)
    {
      fl_set_error_at (error, entry->path, 0,
                       _ ("this file goes with %.*s%s, which is not beside it."),
                       measure_stem (name), name, LINES);
      return NULL;
    }

  lines = read_pearson_rows (listed, FALSE, error);
  if (lines != NULL && lines->len == 0)
    fl_set_error_at (error, listed->path, 1,
                     _ ("this file is empty. It should have path#line#text for each fault."));
  if (lines == NULL || lines->len == 0)
    return NULL;

  pairs = candidates != NULL ? read_pearson_rows (candidates, TRUE, error) : fl_faults_new ();
  if (pairs == NULL)
    return NULL;

  if (pairs->len == 0 && has_omission (lines)
      && find_sibling (folder, name, ".unrankable.lines") == NULL)
    fl_progress_warn (progress,
                      _ ("%s: no .candidates file beside this has lines for its omissions, so each "
                         "counts only if its own line was measured."),
                      listed->path);

  return combine (lines, pairs);
}

#define KIND "kind|fault_kind"
#define FAULT "fault|fault_id|fault_number"

/* What the output of "faults" has besides. */
#define REMARKS "place|method_first|method_last|measured|match"

/* A method as class files name it: its class, its name, and the descriptor of its types. */
#define JVM_METHOD                                                                                 \
  "(?<![^\\s,;\"])"                                                                                \
  "([^\\s,;\"(]+)\\.([^\\s,;\"(.]+)(\\([^\\s,\")]*\\))\\[*(?:[BCDFIJSVZ]|L[^\\s,;\"]+;)(?!\\w)"

typedef struct
{
  FlSpectrum *spectrum;
  FlFaults *faults;
  GHashTable *numbers; /* from a fault's id */
  const char *bug;     /* or NULL */
  guint last_number;
} Reader;

/* A spreadsheet may write one id as 1 and as 1.0. */
static guint
number_fault (Reader *self, const char *id)
{
  g_autoptr (GRegex) zeros = g_regex_new ("^(\\d+)[.,]0+$", G_REGEX_RAW, 0, NULL);
  g_autofree char *key = g_regex_replace (zeros, id, -1, 0, "\\1", 0, NULL);

  if (*id != '\0' && !g_hash_table_contains (self->numbers, key))
    g_hash_table_insert (self->numbers, g_strdup (key), GUINT_TO_POINTER (++self->last_number));

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, key));
}

static gboolean
add (Reader *self, const FlImportedScore *place, FlFaultKind kind, guint fault, GError **error)
{
  g_autoptr (FlFaults) found = fl_fault_look_up (place, self->spectrum, error);

  if (found != NULL && found->len > 1 && fault == 0)
    fault = ++self->last_number;
  for (guint i = 0; found != NULL && i < found->len; i++)
    {
      FlFaultLine entry = *fl_faults_get (found, i);

      entry.kind = kind;
      entry.fault = fault;
      fl_faults_add_entry (self->faults, &entry);
    }

  return found != NULL;
}

static gboolean
read_row (Reader *self, FlCsv *csv, guint row, GError **error)
{
  gboolean has_owner = fl_csv_has_column (csv, FL_PLACE_FILE "|" FL_PLACE_CLASS);
  g_autofree char *name =
      has_owner ? NULL : g_strdup (fl_csv_get (csv, row, FL_PLACE_METHOD "|" FL_PLACE_ELEMENT));
  FlImportedScore place = { fl_csv_get (csv, row, FL_PLACE_FILE),
                            fl_csv_get_value (csv, row, FL_PLACE_CLASS),
                            has_owner ? fl_csv_get_value (csv, row, FL_PLACE_METHOD) : "" };
  gboolean only_lines = has_owner && !fl_csv_has_column (csv, FL_PLACE_METHOD "|" FL_PLACE_CLASS);
  const char *line = (only_lines ? fl_csv_get : fl_csv_get_value) (csv, row, FL_PLACE_LINE);
  const char *kind_text = fl_csv_get_value (csv, row, KIND);
  g_autofree char *excerpt = fl_text_excerpt (line);
  int kind = FL_FAULT_CHANGED;

  if (!has_owner)
    fl_element_name_split (g_strdelimit (name, "\\", '/'), &place);

  if (*place.file == '\0' && *place.class_name == '\0' && *place.method == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("this row names no file."));
  if ((*line != '\0' || only_lines) && !fl_number_parse_line (line, &place.line))
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("“%s” is not a line number. Give each fault line a row, with a whole "
                       "number from 1 up."),
                    excerpt);
  if (*kind_text != '\0')
    kind = fl_names_parse (fl_fault_kind_names, kind_text, error);

  return kind >= 0
         && add (self, &place, kind, number_fault (self, fl_csv_get_value (csv, row, FAULT)),
                 error);
}

static gboolean
read_csv (Reader *self, FlCsv *csv, const FlProgress *progress, GError **error)
{
  if (!fl_csv_keep_bug (csv, self->bug, error))
    return FALSE;

  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    if (!read_row (self, csv, row, error))
      {
        fl_csv_prefix_error (csv, row, error);
        return FALSE;
      }

  return fl_csv_finish (csv, REMARKS, progress, error);
}

/* Only the brackets of a method, and the folders of a path, can hold spaces and delimiters. */
static gboolean
is_list_line (const char *line)
{
  static GRegex *name;

  return g_regex_match (
      fl_regex_get (&name,
                    "^\"?([^,;\\t\"]*[/\\\\])?[^ \\t,;\"(]*(\\([^\"]*\\)[^ \\t,\"]*)?\"?[,; \\t]*$",
                    G_REGEX_RAW),
      line, 0, NULL);
}

/* A text is a list if all its lines are names, or if any line clearly names a line or a method. */
static gboolean
is_list (const char *text)
{
  g_autofree char *copy = g_strdup (text);
  FlLines lines = { copy };
  guint n_lines = 0, n_names = 0;

  for (const char *line; (line = fl_lines_next (&lines)) != NULL;)
    {
      gboolean is_name = *line != '#' && is_list_line (line);

      if (is_name && strpbrk (line, ":#") != NULL && strpbrk (line, ",;\t") == NULL)
        return TRUE;
      n_lines += *line != '#';
      n_names += is_name;
    }

  return n_names > 0 && n_names == n_lines;
}

static gboolean
read_list (Reader *self, char *text, const char *path, GError **error)
{
  FlLines lines = { text };

  for (char *line; (line = fl_lines_next (&lines)) != NULL;)
    {
      char *name = line + (*line == '"');
      char *end = name + strlen (name);
      FlImportedScore place = { "", "", "" };

      if (*line != '#' && !is_list_line (line))
        {
          g_autofree char *excerpt = fl_text_excerpt (line);

          return fl_fail_at (
              error, path, lines.number,
              _ ("“%s” is neither a line nor a method. Start a title or a remark with #."),
              excerpt);
        }

      while (end > name && strchr ("\",; \t", end[-1]) != NULL)
        *--end = '\0';
      if (*line == '#' || *name == '\0')
        continue;

      fl_element_name_split (g_strdelimit (name, "\\", '/'), &place);
      if (!add (self, &place, FL_FAULT_CHANGED, 0, error))
        {
          g_prefix_error (error, "%s:%u: ", path, lines.number);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
add_jvm_method (Reader *self, const GMatchInfo *match, GError **error)
{
  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  g_autofree char *types = fl_descriptor_name_method (parts[1], "", parts[3]);
  g_autofree char *method = g_strconcat (parts[2], types, NULL);

  if (*types == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("“%s” is not a method’s descriptor."), parts[3]);

  return add (self, &(FlImportedScore){ "", g_strdelimit (parts[1], "/", '.'), method },
              FL_FAULT_CHANGED, 0, error);
}

/* Returns 1 if the text beside a method marks it as faulty or is empty, 0 if it marks it as sound,
 * and -1 if it is not a mark. */
static int
parse_mark (const char *text)
{
  static const char *const words[] = { "false", "true", NULL };
  double number = 1;

  if (*text != '\0' && !fl_number_parse (text, &number))
    return fl_names_find (words, text);

  return number == 0 || number == 1 ? (int) number : -1;
}

/* A .buggy.methods file lists all methods of the classes that a fix changes, each with 1 if it is
 * faulty and otherwise 0. */
static gboolean
read_jvm_methods (Reader *self, char *text, const char *path, GError **error)
{
  g_autoptr (GRegex) method = g_regex_new (JVM_METHOD, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) frame = g_regex_new ("^[\\s\",;]+|[\\s\",;]+$", G_REGEX_RAW, 0, NULL);
  FlLines lines = { text };
  guint marked_line = 0, unmarked_line = 0;

  for (const char *line; (line = fl_lines_next (&lines)) != NULL;)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *rest = g_regex_replace_literal (method, line, -1, 0, "", 0, NULL);
      g_autofree char *mark = g_regex_replace_literal (frame, rest, -1, 0, "", 0, NULL);
      g_autofree char *excerpt = fl_text_excerpt (line);
      gboolean has_method = g_regex_match (method, line, 0, &match);
      gboolean is_title = marked_line == 0 && unmarked_line == 0
                          && !g_regex_match_simple ("\\S\\(", line, 0, 0);
      int is_faulty = parse_mark (mark);

      if (!has_method && (*mark == '\0' || *line == '#' || is_title))
        continue;
      if (!has_method || is_faulty < 0)
        return fl_fail_at (error, path, lines.number,
                           _ ("“%s” is not of the form %s. Is the file damaged or cut off?"),
                           excerpt, "package.Class.method(I)V,1");

      if (*mark != '\0')
        marked_line = lines.number;
      else
        unmarked_line = lines.number;
      if (marked_line > 0 && unmarked_line > 0)
        return fl_fail_at (error, path, unmarked_line,
                           _ ("this method is marked neither 0 nor 1, as the others are."));

      if (is_faulty && !add_jvm_method (self, match, error))
        {
          g_prefix_error (error, "%s:%u: ", path, lines.number);
          return FALSE;
        }
    }

  return self->faults->len > 0
         || fl_fail_at (error, path, 0,
                        _ ("this file marks no method with 1. If the fault is outside all methods, "
                           "give its lines."));
}

/* Returns NULL without an error for a text that has no header but is a list. */
static FlCsv *
parse_csv (const char *text, const char *path, GError **error)
{
  static const char *const headers[][3] = {
    { FL_PLACE_FILE, FL_PLACE_LINE, NULL },
    { FL_PLACE_CLASS, FL_PLACE_LINE, NULL },
    { FL_PLACE_METHOD, NULL },
    { FL_PLACE_ELEMENT, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      FlCsv *csv = fl_csv_parse (text, path, headers[i], NULL);

      if (csv != NULL)
        return csv;
    }

  return is_list (text) ? NULL : fl_csv_parse (text, path, headers[0], error);
}

static gboolean
read_text (Reader *self, char *text, const char *path, const FlProgress *progress, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (FlCsv) csv = parse_csv (text, path, &refusal);

  if ((csv == NULL || !fl_csv_has_column (csv, FL_PLACE_LINE))
      && g_regex_match_simple (JVM_METHOD, text, G_REGEX_RAW, 0))
    return read_jvm_methods (self, text, path, error);
  if (refusal != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return FALSE;
    }

  return csv != NULL ? read_csv (self, csv, progress, error) : read_list (self, text, path, error);
}

FlFaults *
fl_fault_list_read (FlEntry *entry,
                    const char *bug,
                    FlSpectrum *spectrum,
                    const FlProgress *progress,
                    GError **error)
{
  g_autofree char *text = fl_entry_load_text (entry, error);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (FlFaults) faults = fl_faults_new ();
  Reader self = { spectrum, faults, numbers, bug };

  if (text == NULL)
    return NULL;
  if (is_pearson_file (entry->name, text))
    return read_pearson_files (entry, progress, error);

  if (!read_text (&self, text, entry->path, progress, error))
    return NULL;

  fl_faults_remove_repeats (faults);

  return g_steal_pointer (&faults);
}

FlFaults *
fl_fault_list_load (const char *path,
                    const char *bug,
                    FlSpectrum *spectrum,
                    const FlProgress *progress,
                    GError **error)
{
  g_autoptr (FlBundle) file = NULL;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      fl_set_error_from_errno (error, path, EISDIR);
      return NULL;
    }

  file = fl_bundle_new (path, 0, NULL, error);

  return file != NULL ? fl_fault_list_read (fl_bundle_get_entries (file)->pdata[0], bug, spectrum,
                                            progress, error)
                      : NULL;
}

gboolean
fl_measurement_load_faults (FlMeasurement *self,
                            const char *path,
                            const char *bug,
                            const FlProgress *progress,
                            GError **error)
{
  g_clear_pointer (&self->faults, g_array_unref);
  self->faults = fl_fault_list_load (path, bug, self->spectrum, progress, error);

  return self->faults != NULL;
}
