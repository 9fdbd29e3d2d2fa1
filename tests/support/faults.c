/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults.h"

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "results/fl-fault-lines.h"

/* The trees hold their files themselves, so the repository stays empty. */
static FlRepository *
get_repository (void)
{
  static FlRepository *repository;

  if (repository == NULL)
    {
      git ("status");
      repository = fl_repository_open ("repo", NULL);
    }

  return repository;
}

FlSnapshot *
make_tree (const char *path, ...)
{
  FlSnapshot *tree = fl_snapshot_new (get_repository (), NULL, NULL);
  va_list arguments;

  va_start (arguments, path);
  for (; path != NULL; path = va_arg (arguments, const char *))
    {
      const char *text = va_arg (arguments, const char *);
      g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

      fl_snapshot_put (tree, path, contents);
    }
  va_end (arguments);

  return tree;
}

static const char *
describe (FlFaults *faults, gboolean names_files)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < faults->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (faults, i);

      if (names_files)
        g_string_append_printf (text, "%s:", fl_path_get_name (line->file));
      if (line->method != NULL)
        g_string_append (text, line->method);
      else
        g_string_append_printf (text, "%u", line->line);

      if (i + 1 < faults->len && line[1].fault == line->fault)
        g_string_append_c (text, '|');
      else
        g_string_append_printf (text, "%s%s ", line->kind == FL_FAULT_OMISSION ? "o" : "",
                                line->match == FL_MATCH_EDITED ? "~" : "");
    }

  return keep (g_strchomp (g_string_free (text, FALSE)));
}

const char *
describe_faults (FlSnapshot *before, FlSnapshot *after, FlSnapshot *version, FlSpectrum *spectrum)
{
  g_autoptr (FlSettings) settings = fl_settings_new ();
  g_autoptr (GPtrArray) paths = fl_snapshot_list (version);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlFaults) faults = fl_fault_lines_find (
      before, after, &(FlFaultTarget){ version, spectrum, settings }, &error);
  const char *text = faults != NULL ? describe (faults, paths->len > 1) : "none";

  if (faults == NULL)
    g_assert_error (error, FL_ERROR, FL_ERROR_ABSENT);

  fl_snapshot_unref (before);
  fl_snapshot_unref (after);
  fl_snapshot_unref (version);

  return text;
}

const char *
faults_in (const char *path, const char *before, const char *after)
{
  return describe_faults (make_tree (path, before, NULL), make_tree (path, after, NULL),
                          make_tree (path, before, NULL), NULL);
}
