/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-file.h"
#include "coverage/fl-coverage-private.h"
#include "spectrum/fl-method-name.h"

/* JaCoCo learns that code ran from a probe after it. An exception keeps that probe from being
 * reached, so the line that throws, or that calls what throws, is reported as missed. So are the
 * lines between it and the probe before. */

typedef struct
{
  FlCoverage *coverage;
  GHashTable *files; /* from "package/File.java" to its FlCoveredFile, or to NULL if several fit */
} Finder;

static void
add_key (Finder *self, const char *key, FlCoveredFile *file)
{
  gboolean has_rival = g_hash_table_contains (self->files, key)
                       && g_hash_table_lookup (self->files, key) != file;

  g_hash_table_insert (self->files, g_strdup (key), has_rival ? NULL : file);
}

static char *
dup_key (const char *class_name, const char *file_name)
{
  g_autofree char *path = g_strdelimit (g_strdup (class_name), ".", '/');

  return g_strdup_printf ("%.*s%s", (int) (fl_path_get_name (path) - path), path, file_name);
}

/* A report without classes leaves open where in a file's path its package starts. */
static void
index_file (Finder *self, FlCoveredFile *file)
{
  gboolean has_classes = FALSE;

  for (guint i = 0; i < file->functions->len; i++)
    {
      const char *class_name = ((FlItem *) file->functions->pdata[i])->function.class_name;
      g_autofree char *key = dup_key (class_name, fl_path_get_name (file->path));

      if (*class_name != '\0')
        add_key (self, key, file);
      has_classes |= *class_name != '\0';
    }

  add_key (self, file->path, file);
  for (const char *slash = strchr (file->path, '/');
       !has_classes && slash != NULL && strchr (slash + 1, '/') != NULL;
       slash = strchr (slash + 1, '/'))
    add_key (self, slash + 1, file);
}

/* Of overloads, it is the last that starts at or before the line. */
static const FlItem *
find_method (FlCoveredFile *file, const char *class_name, const char *method, guint line)
{
  g_autofree char *name = fl_descriptor_name_method (class_name, method, "()");
  const FlItem *found = NULL;

  name[strlen (name) - strlen ("()")] = '\0';
  for (guint i = 0; i < file->functions->len; i++)
    {
      const FlItem *item = file->functions->pdata[i];
      g_autofree char *own_class = g_strdelimit (g_strdup (item->function.class_name), "/", '.');

      if (item->function.first_line <= line && g_str_equal (own_class, class_name)
          && strcspn (item->function.name, "(") == strlen (name)
          && g_str_has_prefix (item->function.name, name))
        found = item;
    }

  return found;
}

/* Sets *@is_seen if any run executed both lines. Returns FALSE if one executed only @thrower. */
static gboolean
always_precedes (FlCoverage *coverage, const FlItem *line, const FlItem *thrower, gboolean *is_seen)
{
  *is_seen = FALSE;
  for (guint run = FL_RUN_LOADING + 1; run < fl_coverage_get_n_runs (coverage); run++)
    if (fl_coverage_has_executed (coverage, run, thrower->index))
      {
        if (!fl_coverage_has_executed (coverage, run, line->index))
          return FALSE;
        *is_seen = TRUE;
      }

  return TRUE;
}

/* Up to its first branch, a method's lines run in order. The exception is a "catch" that is jumped
 * over, and that jump has a probe. So after a probe, other tests must show that a line is on the
 * way. After a branch, a report does not tell which way was taken. */
static void
list_lines_before (Finder *self,
                   guint run,
                   FlCoveredFile *file,
                   const FlItem *thrower,
                   GArray *items)
{
  gboolean passed_probe = FALSE;

  for (guint i = 0; file->lines->pdata[i] != thrower; i++)
    {
      const FlItem *line = file->lines->pdata[i];
      gboolean is_seen;

      if (line->owner != thrower->owner)
        continue;

      if (fl_coverage_has_executed (self->coverage, run, line->index))
        passed_probe = TRUE;
      else if (always_precedes (self->coverage, line, thrower, &is_seen)
               && (is_seen || !passed_probe))
        g_array_append_val (items, line->index);
      if (!line->is_straight)
        break;
    }
}

static void
list_frame (Finder *self, guint run, GStrv parts, GArray *items)
{
  g_autofree char *key = dup_key (parts[1], parts[3]);
  FlCoveredFile *file = g_hash_table_lookup (self->files, key);
  guint number = g_ascii_strtoull (parts[4], NULL, 10);
  const FlItem *line = file != NULL
                           ? g_hash_table_lookup (file->lines_by_number, GUINT_TO_POINTER (number))
                           : NULL;
  const FlItem *method;

  if (line == NULL)
    return;

  method = find_method (file, parts[1], parts[2], number);
  if (method != NULL && method->is_counted)
    g_array_append_val (items, method->index);
  if (fl_coverage_has_executed (self->coverage, run, line->index))
    return;

  g_array_append_val (items, line->index);
  if (method != NULL && line->owner == method)
    list_lines_before (self, run, file, line, items);
}

/* The frames of its causes are among them. */
static GArray *
list_trace (Finder *self, GRegex *frame, guint run, const char *trace)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (frame, trace, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);

      if (g_hash_table_add (seen, g_strdup (parts[0])))
        list_frame (self, run, parts, items);
    }

  return items;
}

void
fl_coverage_add_thrown_lines (FlCoverage *coverage, GArray *rows)
{
  g_autoptr (GRegex) frame = g_regex_new (FL_JAVA_FRAME, G_REGEX_RAW, 0, NULL);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Finder self = { coverage, by_key };

  for (guint i = 0; i < coverage->files->len; i++)
    index_file (&self, coverage->files->pdata[i]);

  /* All are found before any is added, so that only what was measured serves as evidence. */
  for (guint i = 0; i < rows->len; i++)
    {
      const FlCoverageRow *row = &g_array_index (rows, FlCoverageRow, i);
      gboolean has_thrown = row->run != FL_RUN_NONE && fl_test_has_failed (&row->test)
                            && row->test.trace != NULL;

      g_ptr_array_add (found,
                       list_trace (&self, frame, row->run, has_thrown ? row->test.trace : ""));
    }

  for (guint i = 0; i < rows->len; i++)
    {
      GArray *items = found->pdata[i];

      for (guint j = 0; j < items->len; j++)
        fl_coverage_count (coverage, g_array_index (rows, FlCoverageRow, i).run,
                           g_array_index (items, guint, j), 1);
    }
}
