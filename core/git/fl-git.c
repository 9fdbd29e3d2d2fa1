/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-git.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"

void
fl_git_start (void)
{
  /* None of these changes how objects are read. fl_clone_open() looks at the values of those that
   * name a format. */
  static const char *extensions[] = { "compatobjectformat", "noop-v1",
                                      "objectformat",       "partialclone",
                                      "preciousobjects",    "refstorage",
                                      "relativeworktrees",  "submodulepathconfig",
                                      "worktreeconfig" };
  static gsize started;

  if (g_once_init_enter (&started))
    {
      git_libgit2_init ();
      git_libgit2_opts (GIT_OPT_SET_EXTENSIONS, extensions, G_N_ELEMENTS (extensions));

      /* zlib's checksum already notices damage, and hashing each object again doubles the work. */
      git_libgit2_opts (GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);

      /* A walk through history keeps what it needs. libgit2's cache slows down once it is full. */
      git_libgit2_opts (GIT_OPT_ENABLE_CACHING, 0);

      /* git distrusts another user's repository because it would run that user's hooks. libgit2
       * runs none, and a benchmark's clones are often shared by a whole group. */
      git_libgit2_opts (GIT_OPT_SET_OWNER_VALIDATION, 0);

      g_once_init_leave (&started, TRUE);
    }
}

gboolean
fl_git_check (int status, const char *path, GError **error)
{
  const git_error *cause;

  if (status >= 0)
    return TRUE;

  cause = git_error_last ();
  return fl_fail (error, FL_ERROR_FAILED, _ ("%s: the repository cannot be read: %s"), path,
                  cause != NULL ? cause->message : _ ("libgit2 gives no reason"));
}

char *
fl_git_format_id (const git_oid *id)
{
  return g_strdup (git_oid_tostr_s (id));
}

char *
fl_git_config_dup (git_config *config, const char *name)
{
  git_config_entry *entry = NULL;
  char *value;

  if (git_config_get_entry (&entry, config, name) != 0)
    return NULL;

  /* A name that stands alone means true. */
  value = g_strdup (entry->value != NULL ? entry->value : "true");
  git_config_entry_free (entry);

  return value;
}

guint
fl_git_id_hash (gconstpointer id)
{
  const guchar *bytes = ((const git_oid *) id)->id;

  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (guint) bytes[3] << 24;
}

gboolean
fl_git_id_equal (gconstpointer a, gconstpointer b)
{
  return git_oid_equal (a, b);
}

char *
fl_git_dup_setting (git_repository *git, const char *name)
{
  g_autoptr (git_config) config = NULL;

  return git_repository_config (&config, git) == 0 ? fl_git_config_dup (config, name) : NULL;
}
