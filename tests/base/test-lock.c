/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <sys/wait.h>
#include <unistd.h>

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-lock.h"
#include "base/fl-parallel.h"
#include "support.h"

static void
increment (guint item, guint worker, gpointer data)
{
  g_autoptr (FlLock) lock = fl_lock_acquire ("count", NULL, NULL);
  g_autoptr (GBytes) before = fl_file_read ("count", NULL);
  gsize size = g_bytes_get_size (before) + 1;
  g_autoptr (GBytes) after = g_bytes_new_take (g_strnfill (size, 'x'), size);

  g_assert_true (fl_lock_commit (lock, after, NULL));
}

static void
test_no_update_is_lost (void)
{
  g_auto (GStrv) names = NULL;

  write_file ("count", "");
  fl_parallel_for (40, 4, increment, NULL);
  g_assert_cmpuint (strlen (read_file ("count")), ==, 40);

  names = fl_folder_list_names (".");
  g_assert_cmpuint (g_strv_length (names), ==, 1);
}

static void
test_recovers_from_dead_owner (void)
{
  pid_t child = fork ();

  if (child == 0)
    _exit (fl_lock_acquire ("count", NULL, NULL) == NULL);

  g_assert_cmpint (waitpid (child, NULL, 0), ==, child);
  g_assert_true (g_file_test ("count.lock", G_FILE_TEST_IS_DIR));

  write_file ("count", "");
  increment (0, 0, NULL);
  g_assert_cmpstr (read_file ("count"), ==, "x");
}

static void
test_displaced_owner_writes_nothing (void)
{
  g_autoptr (FlLock) lock = fl_lock_acquire ("count", NULL, NULL);
  g_autoptr (GBytes) late = g_bytes_new_static ("late", 4);
  g_auto (GStrv) owners = fl_folder_list_names ("count.lock");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (unlink (text_printf ("count.lock/%s", owners[0])), ==, 0);
  write_file ("count", "theirs");

  g_assert_false (fl_lock_commit (lock, late, &error));
  assert_fails (error, "took over the lock");
  g_assert_cmpstr (read_file ("count"), ==, "theirs");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/lock/recovers-from-a-dead-owner", test_recovers_from_dead_owner);
  test_add ("/lock/loses-no-update", test_no_update_is_lost);
  test_add ("/lock/a-displaced-owner-writes-nothing", test_displaced_owner_writes_nothing);

  return g_test_run ();
}
