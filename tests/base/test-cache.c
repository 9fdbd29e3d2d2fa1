/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <utime.h>

#include "base/fl-cache.h"
#include "base/fl-folder.h"
#include "programs.h"

#define CACHE "cache/faultline/"

static void
age (const char *path, time_t days)
{
  time_t then = time (NULL) - days * 24 * 3600;

  g_assert_no_errno (g_utime (path, &(struct utimbuf){ then, then }));
}

/* Makes an entry whose digest starts with @letter, and which is a folder if it has an @inner file.
 */
static const char *
add_entry (const char *folder, char letter, const char *inner, time_t days)
{
  const char *path = text_printf (CACHE "%s/%c%063d", folder, letter, 0);

  write_file (keep (g_build_filename (path, inner, NULL)), "text");
  age (path, days);

  return path;
}

static void
add_workspace (const char *path, const char *file, time_t days)
{
  write_file (text_printf (CACHE "work/%s/%s", path, file), "");
  age (text_printf (CACHE "work/%s/%s", path, file), days);
  age (text_printf (CACHE "work/%s", path), 40);
}

/* The first letter of each name in a folder of the cache. */
static const char *
list (const char *folder)
{
  g_auto (GStrv) names = fl_folder_list_names (text_printf (CACHE "%s", folder));
  GString *letters = g_string_new (NULL);

  for (GStrv name = names; *name != NULL; name++)
    g_string_append_c (letters, **name);

  return keep (g_string_free (letters, FALSE));
}

/* Any command that builds prunes the cache. */
static void
prune (void)
{
  commit ("2020-01-01", "Good", "a", "", NULL);
  commit ("2020-01-02", "Bad", "a", "x", NULL);
  g_setenv ("XDG_CACHE_HOME", keep (g_canonicalize_filename ("cache", NULL)), TRUE);
  cli_ok ("isolate --repo repo --good HEAD~ --bad HEAD --test '! [ -s a ]'");
}

static void
test_entries (void)
{
  const char *held = add_entry ("runner", 'c', "classes/A.class", 40);
  int hold = fl_cache_hold (held);

  age (held, 40);
  add_entry ("runner", 'a', "classes/A.class", 40);
  add_entry ("runner", 'b', "classes/A.class", 20);
  write_file (text_printf (CACHE "runner/%064d.removed/classes/A.class", 0), "");
  add_entry ("maven", 'a', NULL, 1);
  fl_cache_touch (add_entry ("reports", 'c', NULL, 400));
  add_entry ("reports", 'a', NULL, 400);
  add_entry ("reports", 'b', NULL, 300);
  write_file (CACHE "reports/notes", "");
  age (CACHE "reports/notes", 400);
  add_entry ("trials", 'a', "tree", 1);
  prune ();

  g_assert_cmpstr (list ("runner"), ==, "bc");
  g_assert_cmpstr (list ("maven"), ==, "");
  g_assert_cmpstr (list ("reports"), ==, "bcn");
  g_assert_cmpstr (list ("trials"), ==, "");
  g_assert_true (g_close (hold, NULL));
}

/* The lock of another machine's process cannot be seen, so its folder stays while it is written to.
 */
static void
test_workspaces (void)
{
  const char *own = g_get_host_name ();
  const char *held = text_printf ("%s/cccccc", own);
  int hold;

  add_workspace (text_printf ("%s/aaaaaa", own), "locked", 0);
  add_workspace (text_printf ("%s/bbbbbb", own), "log", 40);
  add_workspace (held, "locked", 40);
  hold = fl_cache_hold (text_printf (CACHE "work/%s", held));
  age (text_printf (CACHE "work/%s", held), 40);
  add_workspace (text_printf ("%s/dddddd", own), "log", 0);
  add_workspace ("other/aaaaaa", "locked", 40);
  add_workspace ("other/bbbbbb", "locked", 40);
  add_workspace ("other/bbbbbb", "log", 1);
  add_workspace ("other/cccccc", "notes", 40);
  add_workspace ("gone/aaaaaa", "locked", 40);
  age (CACHE "work/gone", 40);
  prune ();

  g_assert_cmpstr (list (text_printf ("work/%s", own)), ==, "cd");
  g_assert_cmpstr (list ("work/other"), ==, "bc");
  g_assert_false (g_file_test (CACHE "work/gone", G_FILE_TEST_EXISTS));
  g_assert_true (g_close (hold, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/cache/loses-what-is-unused-and-not-held", test_entries);
  test_add ("/cache/loses-the-workspaces-of-dead-processes", test_workspaces);

  return g_test_run ();
}
