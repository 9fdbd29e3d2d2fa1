/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "edits/fl-labelling.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-names.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-row.h"
#include "study/fl-study-file.h"
#include "tables/fl-csv-values.h"

#define CATEGORY "category|label|category_name|change_category|classification"
#define RATER "rater|rater_name|rater_id|rated_by|annotator|coder|labeller|labeler"

/* What the output of "sample" and of "patterns" has for raters to look at. */
#define REMARKS                                                                                    \
  "pattern|commit|lines|strict_pattern|knowledge|published_pattern|warnings|events|"               \
  "suggested_category"

static const char *
find_test (const FlBug *bug, const char *test, GError **error)
{
  g_auto (GStrv) names = fl_bug_dup_test_names (bug);
  g_autofree char *list = g_strjoinv (", ", names);
  const char *match = NULL;
  gboolean ambiguous = FALSE;

  for (guint i = 0; i < bug->triggers->len; i++)
    {
      const char *name = ((FlTrigger *) bug->triggers->pdata[i])->name;

      if (test != NULL && fl_names_equal (name, test))
        return name;
      if (test == NULL || fl_test_names_match (name, test)
          || fl_names_equal (fl_test_name_skip_class (name), test))
        {
          ambiguous |= match != NULL && !g_str_equal (match, name);
          match = name;
        }
    }

  if (match != NULL && !ambiguous)
    return match;

  if (ambiguous || test == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("say which of %s’s triggering tests is meant: %s."), bug->name, list);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 _ ("%s has no triggering test %s. It has: %s."), bug->name, test, list);

  return NULL;
}

static gboolean
apply_change (FlStudy *study, gpointer data, GError **error)
{
  const FlLabelChange *change = data;
  FlBug *bug = fl_study_require_bug (study, change->bug, error);
  const char *test = bug != NULL ? find_test (bug, change->test, error) : NULL;

  if (test == NULL || !fl_rater_check_name (change->rater, error))
    return FALSE;

  fl_labels_set (bug->labels, test, change->rater, change->category);
  return TRUE;
}

FlStudy *
fl_label_test (const char *path,
               const FlLabelChange *change,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (FlStudy) study = fl_study_open (path, error);

  return study != NULL ? fl_study_edit (path, apply_change, (gpointer) change, cancellable, error)
                       : NULL;
}

typedef struct
{
  const FlLabelSheet *sheet;
  const FlProgress *progress;
  FlCsv *csv;
  GHashTable *given; /* from a bug, a test and a rater to the row that labels them, plus 1 */
  gboolean has_sheets_rater;
  guint n_unknown_bugs;
  char *first_unknown_bug;
} Reader;

static gboolean
read_label (Reader *self,
            guint row,
            const char *column,
            FlBug *bug,
            const char *test,
            const char *rater,
            GError **error)
{
  const char *cell = fl_csv_get_value (self->csv, row, column);
  g_autoptr (GPtrArray) present = NULL;
  g_autofree char *folded = NULL;
  g_autofree char *key = NULL;
  FlCategory category;
  guint earlier;

  if (*cell == '\0')
    return TRUE;
  if (rater == NULL)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("this row names no rater. Add a column “rater”, or give --rater."));

  category = fl_category_parse (cell, error);
  if (category == FL_CATEGORY_NONE || !fl_rater_check_name (rater, error)
      || (test = find_test (bug, test, error)) == NULL)
    return FALSE;

  folded = fl_name_fold (rater);
  key = g_strjoin ("\n", bug->name, test, folded, NULL);
  earlier = GPOINTER_TO_UINT (g_hash_table_lookup (self->given, key));
  present = fl_labels_select (bug->labels, test);
  if (earlier > 0 && fl_labels_get (present, rater) != category)
    return fl_fail (error, FL_ERROR_INVALID, _ ("%s gave this test another category on line %u."),
                    rater, fl_csv_get_line (self->csv, earlier - 1));

  g_hash_table_insert (self->given, g_steal_pointer (&key), GUINT_TO_POINTER (row + 1));
  fl_labels_set (bug->labels, test, rater, category);
  self->has_sheets_rater |= self->sheet->rater != NULL
                            && fl_names_compare (rater, self->sheet->rater) == 0;
  return TRUE;
}

/* The NAME of a column NAME_category, or NULL. Beside a column "category", one such as "Old
 * category" is a remark. */
static char *
dup_rater (FlCsv *csv, const char *column)
{
  gsize length = strlen (column) - MIN (strlen (column), strlen ("_category"));

  return length > 0 && g_ascii_strcasecmp (column + length + 1, "category") == 0
                 && strchr (fl_csv_has_column (csv, CATEGORY) ? "_" : "_ .-", column[length])
                        != NULL
             ? g_strndup (column, length)
             : NULL;
}

static gboolean
read_row (Reader *self, FlStudy *study, guint row, GError **error)
{
  g_autofree char *name = fl_bug_row_dup_name (self->csv, row, NULL, error);
  g_autofree char *cell = fl_bug_row_dup_tests (self->csv, row);
  const char *test = cell != NULL && *cell != '\0' ? cell : NULL;
  FlBug *bug = name != NULL ? fl_study_find_bug (study, name) : NULL;
  const char *rater = fl_csv_get (self->csv, row, RATER);
  GPtrArray *header = fl_csv_get_header (self->csv);

  if (name == NULL)
    return FALSE;
  if (bug == NULL)
    {
      if (self->n_unknown_bugs++ == 0)
        self->first_unknown_bug = g_steal_pointer (&name);
      return TRUE;
    }

  for (guint i = 0; i < header->len; i++)
    {
      const char *column = header->pdata[i];
      g_autofree char *own = dup_rater (self->csv, column);

      if (own != NULL && g_ascii_strcasecmp (own, FL_RATER_SUGGESTED) != 0
          && !read_label (self, row, column, bug, test, own, error))
        return FALSE;
    }

  /* The output of "patterns" has suggestions in this column, and those are nobody's labels. */
  return g_ascii_strcasecmp (fl_csv_get (self->csv, row, "category_source"), FL_RATER_SUGGESTED)
             == 0
         || read_label (self, row, CATEGORY, bug, test, *rater != '\0' ? rater : self->sheet->rater,
                        error);
}

static gboolean
read_sheet (FlStudy *study, gpointer data, GError **error)
{
  Reader *self = data;

  for (guint row = 0; row < fl_csv_get_n_rows (self->csv); row++)
    if (!read_row (self, study, row, error))
      {
        fl_csv_prefix_error (self->csv, row, error);
        return FALSE;
      }

  if (g_hash_table_size (self->given) == 0)
    return fl_fail_at (error, self->sheet->file, 0,
                       _ ("this file has no label for a bug of the study. Labels go in a column "
                          "“category”, or “NAME_category” for each rater."));

  if (self->sheet->rater != NULL && !self->has_sheets_rater)
    fl_progress_warn (self->progress,
                      _ ("%s: this file names the rater of each label, so none goes to %s."),
                      self->sheet->file, self->sheet->rater);

  return fl_csv_finish (self->csv, REMARKS, self->progress, error);
}

gboolean
fl_label_from_sheet (const char *path,
                     const FlLabelSheet *sheet,
                     guint *n_labels,
                     const FlProgress *progress,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (FlStudy) before = fl_study_open (path, error);
  g_autoptr (FlCsv) csv = before != NULL
                              ? fl_csv_load (sheet->file, FL_STRV (FL_BUG_ROW_NAME), error)
                              : NULL;
  g_autoptr (GHashTable) given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader self = { sheet, progress, csv, given };
  g_autoptr (FlStudy) study = csv != NULL
                                  ? fl_study_edit (path, read_sheet, &self, cancellable, error)
                                  : NULL;

  if (study != NULL && self.n_unknown_bugs > 0)
    fl_progress_warn (
        progress,
        ngettext ("%s: %u row is left out, because the study lacks its bug, %s.",
                  "%s: %u rows are left out, because the study lacks their bugs, such as %s.",
                  self.n_unknown_bugs),
        sheet->file, self.n_unknown_bugs, self.first_unknown_bug);

  g_free (self.first_unknown_bug);
  *n_labels = g_hash_table_size (given);

  return study != NULL;
}
