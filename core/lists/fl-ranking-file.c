/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lists/fl-ranking-file.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "base/fl-text.h"
#include "base/fl-variant.h"
#include "lists/fl-element-name.h"
#include "lists/fl-ranking-list.h"
#include "spectrum/fl-counting.h"
#include "tables/fl-csv-values.h"

#define SCORE "score|suspiciousness_value|suspiciousness|suspiciousness_score|susp|susp_score|value"
#define RANK "rank|ranking|position"

#define PLACE FL_PLACE_ELEMENT "|" FL_PLACE_FILE "|" FL_PLACE_CLASS "|" FL_PLACE_METHOD

/* What the outputs of "rank" and of other tools have besides. */
#define OTHER_COLUMNS "rank|ef|ep|nf|np|reason|start_line|end_line"

#define MOST_SKIPPED_RANKS 1000000

/* flacoco's rows, which have no header: a class, a line and a score. */
#define HEADLESS_ROW "\\A\\s*+\"?[\\w.$]++\"?([,;\\t]) *\"?\\d++\"?\\1 *\"?[-\\d.]"

/* The format, the names, and a row of three indexes into those, a line and a score. */
#define PACKED_TYPE "(uasa(uuuud))"
#define PACKED_FORMAT 1

typedef struct
{
  guint32 names[3];
  guint32 line;
  double score;
} PackedRow;

/* A file or a class that comes twice is the sign of a column that was not understood. */
static gboolean
check_once (GHashTable *wholes, const FlImportedScore *row, GError **error)
{
  return row->line > 0 || *row->method != '\0'
         || g_hash_table_add (wholes, g_strjoin (" ", row->file, row->class_name, NULL))
         || fl_fail (error, FL_ERROR_INVALID,
                     _ ("this is the second row for all of %s. If rows are for lines or methods, "
                        "name that column “line” or “method”."),
                     *row->class_name != '\0' ? row->class_name : row->file);
}

static gboolean
read_row (FlCsv *csv,
          guint index,
          double number,
          FlImportedRanking *scores,
          GHashTable *wholes,
          GError **error)
{
  const char *whole_name = fl_csv_has_column (csv,
                                              FL_PLACE_ELEMENT "|" FL_PLACE_FILE "|" FL_PLACE_CLASS)
                               ? FL_PLACE_ELEMENT
                               : FL_PLACE_METHOD;
  g_autofree char *name = g_strdelimit (g_strdup (fl_csv_get (csv, index, whole_name)), "\\", '/');
  g_autofree char *file = g_strdelimit (g_strdup (fl_csv_get (csv, index, FL_PLACE_FILE)), "\\",
                                        '/');
  int level = fl_names_find (fl_level_names, fl_csv_get (csv, index, "level"));
  const char *cell = fl_csv_get_value (csv, index, FL_PLACE_LINE);
  const char *line = level > FL_LEVEL_LINE ? "" : cell;
  gboolean by_rank = !fl_csv_has_column (csv, SCORE) && fl_csv_has_column (csv, RANK);
  FlImportedScore row = { "", "", fl_csv_get (csv, index, FL_PLACE_METHOD) };

  /* A name that comes from the column of methods is not the method as well. */
  if (g_str_equal (whole_name, FL_PLACE_METHOD) && strchr (name, '.') != NULL)
    row.method = "";
  fl_element_name_split_ranked (name, &row);
  if (*row.method == '\0')
    row.method = fl_csv_get (csv, index, FL_PLACE_METHOD);
  if (*row.class_name == '\0')
    row.class_name = fl_csv_get (csv, index, FL_PLACE_CLASS);
  if (*row.class_name == '\0' && !fl_element_name_is_file (file)
      && fl_element_name_is_java (file, row.method))
    row.class_name = file;
  else if (*file != '\0')
    row.file = file + (g_str_has_prefix (file, "./") ? 2 : 0);

  if (*row.file == '\0' && *row.class_name == '\0')
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("this row names no element. Give a column “name”, “file” or “class”."));
  if (*line != '\0' && !fl_number_parse_line (line, &row.line))
    return fl_fail (error, FL_ERROR_INVALID, _ ("“%s” is not a line number."), line);
  if (row.line == 0 && *row.method == '\0' && level <= FL_LEVEL_LINE
      && fl_csv_has_column (csv, FL_PLACE_LINE))
    return fl_fail (error, FL_ERROR_INVALID, _ ("this row has no line."));
  if (by_rank && number < 0)
    return fl_fail (error, FL_ERROR_INVALID,
                    _ ("this rank is below zero. Leave it empty if the element is not ranked."));
  if (!check_once (wholes, &row, error))
    return FALSE;

  row.score = by_rank ? -number : number;
  if (!isnan (number))
    fl_imported_ranking_add (scores, &row);

  return TRUE;
}

/* A table without scores or ranks is in order, unless it has a column that might hold them. */
static double *
dup_numbers (FlCsv *csv, GError **error)
{
  double *numbers;

  if (fl_csv_has_column (csv, SCORE "|" RANK))
    return fl_csv_dup_numbers (csv, SCORE "|" RANK, error);

  numbers = g_new0 (double, fl_csv_get_n_rows (csv) + 1);
  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    numbers[row] = 1.0 / (row + 1);

  return numbers;
}

static void
refuse_unread_column (const char *message, gpointer failure)
{
  if (*(GError **) failure == NULL)
    g_set_error (failure, FL_ERROR, FL_ERROR_INVALID,
                 _ ("%s If it orders the rows, name it “score” or “rank”; otherwise remove it."),
                 message);
}

static gboolean
finish_table (FlCsv *csv, const FlProgress *progress, GError **error)
{
  GError *failure = NULL;
  FlProgress refusal = { .warn = refuse_unread_column, .data = &failure };

  if (!fl_csv_finish (csv, OTHER_COLUMNS,
                      fl_csv_has_column (csv, SCORE "|" RANK) ? progress : &refusal, error))
    {
      g_clear_error (&failure);
      return FALSE;
    }
  if (failure != NULL)
    g_propagate_error (error, failure);

  return failure == NULL;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (*(const double *) a, *(const double *) b);
}

/* A list may skip ranks, as when it has only its first rows and the fault. Each place that it skips
 * is taken by a name that matches nothing, so that no element rises. */
static gboolean
fill_skipped_ranks (FlImportedRanking *scores, const char *path, GError **error)
{
  g_autoptr (GArray) ranks = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_places = 0;

  for (guint i = 0; i < scores->rows->len; i++)
    g_array_append_vals (ranks,
                         &(double){ -g_array_index (scores->rows, FlImportedScore, i).score }, 1);
  g_array_sort (ranks, compare_ranks);

  for (guint i = 0; i < ranks->len; i++)
    {
      double rank = g_array_index (ranks, double, i);

      n_places++;
      if (i + 1 < ranks->len && g_array_index (ranks, double, i + 1) == rank)
        continue;
      if (rank - ranks->len > MOST_SKIPPED_RANKS)
        return fl_fail_at (error, path, 0, _ ("the list skips more than %d ranks."),
                           MOST_SKIPPED_RANKS);

      for (; n_places + 1 <= rank; n_places++)
        {
          g_autofree char *name = g_strdup_printf (FL_SKIPPED_RANK " %u)", n_places);

          fl_imported_ranking_add (scores, &(FlImportedScore){ name, "", "", 0, 0.25 - rank });
        }
    }

  return TRUE;
}

static FlImportedRanking *
read_table (FlCsv *csv, const char *bug, const FlProgress *progress, GError **error)
{
  g_autoptr (FlImportedRanking) scores = fl_imported_ranking_new ();
  g_autoptr (GHashTable) wholes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree double *numbers = NULL;
  guint n_unscored;

  if (!fl_csv_keep_bug (csv, bug, error) || (numbers = dup_numbers (csv, error)) == NULL)
    return NULL;

  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    if (!read_row (csv, row, numbers[row], scores, wholes, error))
      {
        fl_csv_prefix_error (csv, row, error);
        return NULL;
      }

  n_unscored = fl_csv_get_n_rows (csv) - scores->rows->len;
  if (n_unscored > 0)
    fl_progress_warn (progress,
                      ngettext ("%s: %u row has no score, and is left out.",
                                "%s: %u rows have no score, and are left out.", n_unscored),
                      fl_csv_get_path (csv), n_unscored);

  if (!fl_csv_has_column (csv, SCORE) && fl_csv_has_column (csv, RANK)
      && !fill_skipped_ranks (scores, fl_csv_get_path (csv), error))
    return NULL;

  return finish_table (csv, progress, error) ? g_steal_pointer (&scores) : NULL;
}

FlImportedRanking *
fl_ranking_file_load (const char *path, const char *bug, const FlProgress *progress, GError **error)
{
  static GRegex *cache;
  g_autofree char *text = fl_text_load (path, error);
  g_autoptr (FlCsv) csv = NULL;
  char first;

  if (text == NULL)
    return NULL;

  first = text[strspn (text, " \t\n")];
  if (first == '{' || first == '[')
    return fl_ranking_list_parse_json (text, path, error);

  if (g_regex_match (fl_regex_get (&cache, HEADLESS_ROW, G_REGEX_RAW), text, 0, NULL))
    csv = fl_csv_parse_headless (text, path, FL_STRV ("name", "line", "score"), error);
  else if ((csv = fl_csv_parse (text, path, FL_STRV (SCORE "|" RANK, PLACE), NULL)) == NULL
           && fl_ranking_list_is_plain (text))
    return fl_ranking_list_parse_plain (text, path, error);
  else if (csv == NULL)
    csv = fl_csv_parse (text, path, FL_STRV (PLACE), error);

  return csv != NULL ? read_table (csv, bug, progress, error) : NULL;
}

static guint32
number_name (GHashTable *numbers, GPtrArray *names, const char *name)
{
  if (!g_hash_table_contains (numbers, name))
    {
      g_hash_table_insert (numbers, (gpointer) name, GUINT_TO_POINTER (names->len));
      g_ptr_array_add (names, (gpointer) name);
    }

  return GPOINTER_TO_UINT (g_hash_table_lookup (numbers, name));
}

GBytes *
fl_ranking_file_pack (FlImportedRanking *scores)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (PackedRow));
  g_autoptr (GVariant) packed = NULL;

  for (guint i = 0; i < scores->rows->len; i++)
    {
      const FlImportedScore *score = &g_array_index (scores->rows, FlImportedScore, i);
      PackedRow row = { .line = score->line, .score = score->score };

      row.names[0] = number_name (numbers, names, score->file);
      row.names[1] = number_name (numbers, names, score->class_name);
      row.names[2] = number_name (numbers, names, score->method);
      g_array_append_val (rows, row);
    }

  packed = fl_variant_to_little_endian (
      g_variant_new ("(u@as@a(uuuud))", PACKED_FORMAT,
                     g_variant_new_strv ((const char *const *) names->pdata, names->len),
                     g_variant_new_fixed_array (G_VARIANT_TYPE ("(uuuud)"), rows->data, rows->len,
                                                sizeof (PackedRow))));

  return g_variant_get_data_as_bytes (packed);
}

FlImportedRanking *
fl_ranking_file_unpack (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_read (path, error);
  g_autoptr (FlImportedRanking) scores = fl_imported_ranking_new ();
  g_autoptr (GVariant) packed = NULL;
  g_autoptr (GVariant) list = NULL;
  g_autofree const char **names = NULL;
  const PackedRow *rows;
  gboolean sound;
  guint32 format;
  gsize n_rows, n_names;

  if (bytes == NULL)
    return NULL;

  packed = fl_variant_to_little_endian (
      g_variant_new_from_bytes (G_VARIANT_TYPE (PACKED_TYPE), bytes, FALSE));
  g_variant_get (packed, "(u^a&s@a(uuuud))", &format, &names, &list);
  rows = g_variant_get_fixed_array (list, &n_rows, sizeof (PackedRow));
  n_names = g_strv_length ((GStrv) names);

  sound = format == PACKED_FORMAT && g_variant_is_normal_form (packed)
          && (n_rows > 0 || n_names == 0);
  for (gsize i = 0; sound && i < n_rows; i++)
    {
      sound = rows[i].names[0] < n_names && rows[i].names[1] < n_names
              && rows[i].names[2] < n_names;
      if (sound)
        fl_imported_ranking_add (
            scores, &(FlImportedScore){ names[rows[i].names[0]], names[rows[i].names[1]],
                                        names[rows[i].names[2]], rows[i].line, rows[i].score });
    }

  if (!sound)
    fl_set_error_at (
        error, path, 0,
        _ ("this ranking is damaged, or from a newer version of Faultline. Import it again."));

  return sound ? g_steal_pointer (&scores) : NULL;
}
