/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coverage/fl-source-path.h"

#include "base/fl-file.h"

/* A report is usually written to a folder such as coverage or target/site/jacoco. */
#define MOST_FOLDERS_UP 3

static gboolean
is_absolute (const char *path)
{
  return path[0] == '/' || (g_ascii_isalpha (path[0]) && path[1] == ':' && path[2] == '/');
}

char *
fl_source_path_tidy (const char *path)
{
  g_autofree char *unescaped = g_str_has_prefix (path, "file://")
                                   ? g_uri_unescape_string (path + strlen ("file://"), NULL)
                                   : NULL;
  const char *text = unescaped != NULL ? unescaped + is_absolute (unescaped + (*unescaped == '/'))
                                       : path;
  g_auto (GStrv) parts = g_strsplit_set (text, "/\\", -1);
  GString *tidy = g_string_new (*text == '/' || *text == '\\' ? "/" : "");
  gsize start = tidy->len;

  for (GStrv part = parts; *part != NULL; part++)
    {
      const char *last = fl_path_get_name (tidy->str);

      if (g_str_equal (*part, "..") && *last != '\0' && !g_str_equal (last, ".."))
        g_string_truncate (tidy, MAX ((gsize) (last - tidy->str), start + 1) - 1);
      else if (**part != '\0' && !g_str_equal (*part, "."))
        g_string_append (tidy->len > start ? g_string_append_c (tidy, '/') : tidy, *part);
    }

  if (is_absolute (tidy->str))
    tidy->str[0] = g_ascii_toupper (tidy->str[0]);

  return g_string_free (tidy, FALSE);
}

const char *
fl_source_path_skip_root (const char *path, const char *root)
{
  g_auto (GStrv) folders = g_strsplit (root != NULL ? root : "", "/", -1);
  const char *rest = path;

  for (GStrv folder = folders; *folder != NULL && (**folder != '\0' || folder[1] != NULL); folder++)
    {
      gsize length = strcspn (rest, "/");
      g_autofree char *own = g_strndup (rest, length);

      if (rest[length] == '\0' || !g_pattern_match_simple (*folder, own))
        return path;
      rest += length + 1;
    }

  return rest;
}

char *
fl_source_path_generalize (const char *a, const char *b)
{
  g_auto (GStrv) one = g_strsplit (a, "/", -1);
  g_auto (GStrv) other = g_strsplit (b, "/", -1);
  guint count = g_strv_length (one);
  GString *root;

  if (count != g_strv_length (other))
    return NULL;
  while (count > 0 && g_str_equal (one[count - 1], other[count - 1]))
    count--;
  if (count == 0 || one[count] == NULL)
    return NULL;

  root = g_string_new (NULL);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (root, "%s%s", i > 0 ? "/" : "",
                            g_str_equal (one[i], other[i]) ? one[i] : "*");

  return g_string_free (root, FALSE);
}

/* Coverage of C has the system's headers too. */
static gboolean
is_in_project (const char *name)
{
  static const char *const system[] = { "/usr/include/", "/usr/lib/", "/usr/lib64/",
                                        "/usr/local/include/", "/usr/local/lib/" };

  for (gsize i = 0; i < G_N_ELEMENTS (system); i++)
    if (g_str_has_prefix (name, system[i]))
      return FALSE;

  return is_absolute (name);
}

/* With its final slash. */
static gsize
measure_common_folder (const char *a, const char *b)
{
  gsize length = 0;

  for (gsize i = 0; a[i] != '\0' && a[i] == b[i]; i++)
    if (a[i] == '/')
      length = i + 1;

  return length;
}

static gboolean
starts_with_source_folder (const char *path)
{
  return g_str_has_prefix (path, "src/") || g_str_has_prefix (path, "lib/")
         || g_str_has_prefix (path, "source/");
}

static guint
count_slashes (const char *text, gsize length)
{
  guint count = 0;

  for (gsize i = 0; i < length; i++)
    count += text[i] == '/';

  return count;
}

/* The length of the folder that the report shares with @common, if that is near the report and is
 * not one such as /tmp or /home; else 0. */
static gsize
measure_shared_folder (const char *common, const char *report_path)
{
  g_autofree char *report = g_canonicalize_filename (report_path, NULL);
  gsize length = measure_common_folder (common, report);

  return count_slashes (common, length) > 2
                 && count_slashes (report + length, strlen (report + length)) <= MOST_FOLDERS_UP
             ? length
             : 0;
}

/* @common is the folder of all the files, and @has_source whether a source folder is right in it.
 */
static gsize
measure_top (const char *common, gboolean has_source, const char *report_path)
{
  gsize shared = measure_shared_folder (common, report_path);
  gsize top = shared;

  for (gsize i = MAX (shared, 1); common[i] != '\0'; i++)
    if (common[i - 1] == '/' && starts_with_source_folder (common + i))
      {
        top = i;
        if (shared > 0)
          return top;
      }

  return has_source ? strlen (common) : top;
}

void
fl_source_paths_shorten (FlSpectrum *spectrum, const char *report_path)
{
  g_autofree char *common = NULL;
  gboolean has_source = FALSE;
  gsize top;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const char *name = fl_spectrum_get_file (spectrum, i)->name;

      if (!is_in_project (name))
        continue;
      if (common == NULL)
        common = g_strdup (name);
      common[measure_common_folder (common, name)] = '\0';
    }
  if (common == NULL || strlen (common) <= 1)
    return;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    has_source |= is_in_project (fl_spectrum_get_file (spectrum, i)->name)
                  && starts_with_source_folder (fl_spectrum_get_file (spectrum, i)->name
                                                + strlen (common));

  top = measure_top (common, has_source, report_path);
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    if (is_in_project (fl_spectrum_get_file (spectrum, i)->name))
      fl_spectrum_set_source (spectrum, i, fl_spectrum_get_file (spectrum, i)->name + top, NULL, 0);
}
