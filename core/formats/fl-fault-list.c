#include "formats/fl-fault-list.h"

#include <glib/gi18n.h>

#include "base/fl-csv.h"
#include "base/fl-error.h"
#include "base/fl-names.h"
#include "base/fl-number.h"
#include "base/fl-text.h"

static gboolean
read_row (FlCsv *csv, guint row, GHashTable *numbers, FlFaults *faults, GError **error)
{
  g_autofree char *file = g_strdelimit (g_strdup (fl_csv_get (csv, row, "file")), "\\", '/');
  const char *line_text = fl_csv_get (csv, row, "line");
  const char *kind_text = fl_csv_get (csv, row, "kind");
  const char *fault = fl_csv_get (csv, row, "fault");
  const char *path = file;
  int kind = FL_FAULT_CHANGED;
  guint line;

  while (g_str_has_prefix (path, "./"))
    path += 2;

  if (*path == '\0')
    return fl_fail (error, FL_ERROR_INVALID, _ ("this row names no file."));
  if (!fl_number_parse_line (line_text, &line))
    {
      g_autofree char *excerpt = fl_text_excerpt (line_text);

      return fl_fail (error, FL_ERROR_INVALID,
                      _ ("“%s” is not a line number. Give each fault line a row, with a whole "
                         "number from 1 up."),
                      excerpt);
    }
  if (*kind_text != '\0')
    kind = fl_names_parse (fl_fault_kind_names, kind_text, error);
  if (kind < 0)
    return FALSE;

  if (*fault != '\0' && !g_hash_table_contains (numbers, fault))
    g_hash_table_insert (numbers, (gpointer) fault,
                         GUINT_TO_POINTER (g_hash_table_size (numbers) + 1));
  fl_faults_add (faults, path, line, kind, GPOINTER_TO_UINT (g_hash_table_lookup (numbers, fault)));

  return TRUE;
}

FlFaults *
fl_fault_list_read (const char *path, GError **error)
{
  g_autoptr (FlCsv) csv = fl_csv_load (path, (const char *const[]){ "file", "line", NULL }, error);
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (FlFaults) faults = fl_faults_new ();

  if (csv == NULL)
    return NULL;

  for (guint row = 0; row < fl_csv_get_n_rows (csv); row++)
    if (!read_row (csv, row, numbers, faults, error))
      {
        fl_csv_prefix_error (csv, row, error);
        return NULL;
      }

  return g_steal_pointer (&faults);
}
