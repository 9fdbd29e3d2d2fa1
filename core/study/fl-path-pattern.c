/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-path-pattern.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-folder.h"
#include "base/fl-names.h"

typedef struct
{
  GStrv parts;
  GRegex *exact;
  GRegex *any_version; /* the same, with any word for the version */
  const FlSelection *selection;
  guint versions;
  GArray *found;
  char *misnamed;
} Search;

static GRegex *
compile (const char *pattern, const char *version)
{
  const char *const fields[][2] = { { "{bug}", "(?<bug>[^/]+-[^/]+?)" },
                                    { "{project}", "(?<project>[^/]+)" },
                                    { "{id}", "(?<id>[^/-]+?)" },
                                    { "{version}", version },
                                    { "*", "[^/]*" } };
  g_autoptr (GString) source = g_string_new ("^");

  for (const char *p = pattern; *p != '\0';)
    {
      gsize i = 0;

      while (i < G_N_ELEMENTS (fields) && !g_str_has_prefix (p, fields[i][0]))
        i++;

      if (i < G_N_ELEMENTS (fields))
        g_string_append (source, fields[i][1]);
      else
        g_string_append_printf (source, "\\x%02x", (guchar) *p);
      p += i < G_N_ELEMENTS (fields) ? strlen (fields[i][0]) : 1;
    }

  return g_regex_new (g_string_append (source, "$")->str, G_REGEX_RAW | G_REGEX_DUPNAMES, 0, NULL);
}

static void
consider (Search *self, const char *path)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *version = NULL;
  g_autofree char *project = NULL;
  g_autofree char *id = NULL;
  FlPathMatch found = { 0 };

  if (!g_regex_match (self->exact, path, 0, &match))
    {
      if (self->misnamed == NULL && g_regex_match (self->any_version, path, 0, NULL))
        self->misnamed = g_strdup (path);
      return;
    }

  version = g_match_info_fetch_named (match, "version");
  found.version = version != NULL ? fl_names_find (fl_version_names, version)
                                  : g_bit_nth_lsf (self->versions, -1);
  if (self->versions != 0 && !(self->versions & 1U << found.version))
    return;

  project = g_match_info_fetch_named (match, "project");
  id = g_match_info_fetch_named (match, "id");
  found.bug = project != NULL && id != NULL ? g_strconcat (project, "-", id, NULL)
                                            : g_match_info_fetch_named (match, "bug");
  if (!fl_selection_admits (self->selection, found.bug))
    {
      g_free (found.bug);
      return;
    }

  found.path = g_strdup (path);
  g_array_append_val (self->found, found);
}

/* @start is empty, or ends in a slash. */
static void
search (Search *self, const char *start, GStrv part)
{
  g_auto (GStrv) names = NULL;

  if (strpbrk (*part, "{*") != NULL)
    names = fl_folder_list_names (*start != '\0' ? start : ".");
  else
    names = g_strdupv ((char *[]){ *part, NULL });

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (start, *name, part[1] != NULL ? "/" : "", NULL);

      if ((**name == '.' && **part != '.') || !g_file_test (path, G_FILE_TEST_EXISTS))
        continue;

      if (part[1] != NULL)
        search (self, path, part + 1);
      else
        consider (self, path);
    }
}

static void
clear_found (gpointer data)
{
  g_free (((FlPathMatch *) data)->path);
  g_free (((FlPathMatch *) data)->bug);
}

static int
compare_found (gconstpointer a, gconstpointer b)
{
  const FlPathMatch *one = a;
  const FlPathMatch *other = b;
  int order = fl_names_compare (one->bug, other->bug) != 0 ? strverscmp (one->bug, other->bug) : 0;

  return order != 0 ? order : (int) one->version - (int) other->version;
}

static gboolean
is_one_version (guint versions)
{
  return versions != 0 && (versions & (versions - 1)) == 0;
}

static gboolean
check_pattern (const char *pattern, guint versions, GError **error)
{
  if (strstr (pattern, "{bug}") == NULL
      && (strstr (pattern, "{project}") == NULL || strstr (pattern, "{id}") == NULL))
    return fl_fail_at (
        error, pattern, 0,
        _ ("a pattern needs {bug}, or {project} and {id}, as in 'DIR/{bug}/{version}'."));

  return strstr (pattern, "{version}") != NULL || is_one_version (versions)
         || fl_fail_at (error, pattern, 0,
                        _ ("put {version} into the pattern, or name one with --version."));
}

static gboolean
check_found (const char *pattern, GArray *found, GError **error)
{
  for (guint i = 1; i < found->len; i++)
    {
      const FlPathMatch *one = &g_array_index (found, FlPathMatch, i);

      if (compare_found (one - 1, one) == 0)
        return fl_fail_at (error, one->path, 0,
                           _ ("this and %s are both %s of %s. Make the pattern narrower."),
                           one[-1].path, fl_version_names[one->version], one->bug);
    }

  return found->len > 0
         || fl_fail_at (error, pattern, 0,
                        _ ("nothing fits this pattern. A bug is PROJECT-ID, and a version is "
                           "fixed, vd4j, vbuggy or vblind."));
}

GArray *
fl_path_pattern_find (const char *pattern,
                      const FlSelection *selection,
                      guint versions,
                      const FlProgress *progress,
                      GError **error)
{
  g_autofree char *names = g_strjoinv ("|", (GStrv) fl_version_names);
  g_autofree char *version = g_strdup_printf ("(?<version>(?i:%s))", names);
  g_autofree char *tidy = g_str_has_prefix (pattern, "~/")
                              ? g_strconcat (g_get_home_dir (), pattern + 1, NULL)
                              : g_strdup (pattern);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FlPathMatch));
  g_autoptr (GRegex) exact = NULL;
  g_autoptr (GRegex) any_version = NULL;
  g_auto (GStrv) parts = NULL;
  Search self;

  g_array_set_clear_func (found, clear_found);
  if (strchr (tidy, '{') == NULL && selection->bugs != NULL && selection->bugs[1] == NULL
      && is_one_version (versions))
    {
      g_array_append_vals (found,
                           &(FlPathMatch){ g_steal_pointer (&tidy), g_strdup (selection->bugs[0]),
                                           g_bit_nth_lsf (versions, -1) },
                           1);
      return g_steal_pointer (&found);
    }

  if (!check_pattern (pattern, versions, error))
    return NULL;

  while (g_str_has_suffix (tidy, "/"))
    tidy[strlen (tidy) - 1] = '\0';
  parts = g_strsplit (tidy, "/", -1);
  exact = compile (tidy, version);
  any_version = compile (tidy, "[^/.]+");
  self = (Search){ parts, exact, any_version, selection, versions, found };

  search (&self, "", parts);
  g_array_sort (found, compare_found);

  if (self.misnamed != NULL)
    fl_progress_warn (progress,
                      _ ("%s is left out, with any like it: it is not named for a version."),
                      self.misnamed);
  g_free (self.misnamed);

  return check_found (pattern, found, error) ? g_steal_pointer (&found) : NULL;
}
