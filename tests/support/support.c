/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "formats/fl-formats.h"

static GPtrArray *kept;
static char *corpus;

void
test_init (int *argc, char ***argv)
{
  const char *folder = g_getenv ("FAULTLINE_CORPUS");

  corpus = folder != NULL && *folder != '\0' ? g_canonicalize_filename (folder, NULL) : NULL;
  kept = g_ptr_array_new_with_free_func (g_free);
  g_test_init (argc, argv, NULL);
}

static void
run_in_folder (gconstpointer func)
{
  g_autofree char *folder = g_dir_make_tmp ("faultline-test-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (folder));
  ((GTestFunc) func) ();
  g_assert_no_errno (g_chdir ("/"));
  fl_folder_remove (folder);
  g_ptr_array_set_size (kept, 0);
}

void
test_add (const char *path, GTestFunc func)
{
  g_test_add_data_func (path, func, run_in_folder);
}

const char *
keep (char *text)
{
  g_ptr_array_add (kept, text);

  return text;
}

void
write_bytes (const char *path, const void *data, gsize size)
{
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (keep (g_path_get_dirname (path)), 0777));
  g_file_set_contents_full (path, data, (gssize) size,
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                            0666, &error);
  g_assert_no_error (error);
}

void
write_file (const char *path, const char *contents)
{
  write_bytes (path, contents, strlen (contents));
}

const char *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);

  return keep (contents);
}

const char *
fingerprint (const char *folder)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);
  g_autoptr (GBytes) contents = g_file_test (folder, G_FILE_TEST_IS_REGULAR)
                                    ? fl_file_read (folder, NULL)
                                    : NULL;
  GString *text = g_string_new (folder);

  g_string_append_printf (
      text, " %s\n",
      contents != NULL ? keep (g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents)) : "");
  for (GStrv name = names; *name != NULL; name++)
    g_string_append (text, fingerprint (keep (g_build_filename (folder, *name, NULL))));

  return keep (g_string_free (text, FALSE));
}

const char *
corpus_path (const char *path)
{
  if (corpus != NULL)
    return keep (g_build_filename (corpus, path, NULL));

  g_test_skip ("FAULTLINE_CORPUS is not set");
  return NULL;
}

void
write_spectrum (const char *folder, const char *elements, const char *rows)
{
  g_autoptr (GString) matrix = g_string_new (NULL);
  g_autoptr (GString) tests = g_string_new ("name,outcome,runtime,stacktrace\n");
  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);

  for (GStrv line = lines; *line != NULL && **line != '\0'; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", 3);

      for (const char *bit = words[1]; *bit != '\0'; bit++)
        g_string_append_printf (matrix, "%c ", *bit);
      g_string_append_printf (matrix, "%s\n", words[2]);
      g_string_append_printf (tests, "%s,%s,1000,\n", words[0], *words[2] == '-' ? "FAIL" : "PASS");
    }

  write_file (text_printf ("%s/spectra.csv", folder), text_printf ("name\n%s", elements));
  write_file (text_printf ("%s/matrix.txt", folder), matrix->str);
  write_file (text_printf ("%s/tests.csv", folder), tests->str);
}

FlMeasurement *
make_measurement (const char *elements, const char *rows)
{
  g_autoptr (GError) error = NULL;
  FlMeasurement *measurement;

  write_spectrum ("made", elements, rows);
  measurement = fl_formats_read ("made", NULL, NULL, &error);
  g_assert_no_error (error);

  return measurement;
}
