/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each target the inputs that are kept for it. Those named seed-… are valid, and a fuzzer
 * starts from them. The others once broke something. */

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "support.h"
#include "targets.h"

static void
test_target (void)
{
  const Target *target = targets;
  g_auto (GStrv) names = NULL;
  const char *folder;

  while (!g_str_equal (target->name, fl_path_get_name (g_test_get_path ())))
    target++;
  folder = g_test_get_filename (G_TEST_DIST, "fuzz", "inputs", target->name, NULL);
  names = fl_folder_list_names (folder);
  g_assert_nonnull (*names);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (GBytes) input = fl_file_read (text_printf ("%s/%s", folder, *name), NULL);

      g_test_message ("%s", *name);
      g_assert_true (target->try (input) || !g_str_has_prefix (*name, "seed-"));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const Target *target = targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      test_add (path, test_target);
    }

  return g_test_run ();
}
