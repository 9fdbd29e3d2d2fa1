/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-clone.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"

static gboolean
is_true (const char *value)
{
  int truth;

  return value != NULL && git_config_parse_bool (&truth, value) == 0 && truth;
}

static gboolean
refuse_sha256 (const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *old = fl_text_quote_for_shell (absolute);
  g_autofree char *command = g_strdup_printf (
      "git init --bare --object-format=sha1 -b \"$(git -C %1$s branch --show-current)\" "
      "%1$s-sha1.git && git -C %1$s fast-export --all --signed-tags=strip --reencode=no | git -C "
      "%1$s-sha1.git fast-import --quiet",
      old);

  return fl_fail (error, FL_ERROR_UNSUPPORTED,
                  _ ("%s: this repository has SHA-256 ids, which Faultline cannot read. This "
                     "command makes a copy to use in its place, whose commits have other ids:\n  "
                     "%s\n"),
                  path, command);
}

/* git converts no repository that has further worktrees. */
static gboolean
refuse_reftable (git_repository *git, const char *path, GError **error)
{
  g_autofree char *worktrees = g_build_filename (git_repository_commondir (git), "worktrees", NULL);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *old = fl_text_quote_for_shell (absolute);

  if (g_file_test (worktrees, G_FILE_TEST_IS_DIR))
    return fl_fail (error, FL_ERROR_UNSUPPORTED,
                    _ ("%1$s: this repository keeps its branches in a reftable, which Faultline "
                       "cannot read. This command makes a copy to use in its place:\n  git clone "
                       "--mirror --ref-format=files %2$s %2$s-files.git\n"),
                    path, old);

  return fl_fail (error, FL_ERROR_UNSUPPORTED,
                  _ ("%s: this repository keeps its branches in a reftable, which Faultline cannot "
                     "read. This command converts it:\n  git -C %s refs migrate "
                     "--ref-format=files\n"),
                  path, old);
}

static gboolean
check_formats (git_repository *git, const char *path, GError **error)
{
  g_autofree char *objects = fl_git_dup_setting (git, "extensions.objectFormat");
  g_autofree char *refs = fl_git_dup_setting (git, "extensions.refStorage");

  if (objects != NULL && !g_str_equal (objects, "sha1"))
    return refuse_sha256 (path, error);

  return refs == NULL || g_str_equal (refs, "files") || refuse_reftable (git, path, error);
}

/* libgit2 reads this file by itself only from version 1.8 on. */
static void
add_worktree_config (git_repository *git)
{
  g_autofree char *enabled = fl_git_dup_setting (git, "extensions.worktreeConfig");
  g_autofree char *path = g_build_filename (git_repository_path (git), "config.worktree", NULL);
  g_autoptr (git_config) config = NULL;

  if (is_true (enabled) && git_repository_config (&config, git) == 0)
    git_config_add_file_ondisk (config, path, GIT_CONFIG_LEVEL_APP, git, FALSE);
}

git_repository *
fl_clone_open (const char *path, guint flags, GError **error)
{
  g_autoptr (git_repository) git = NULL;
  int status;

  fl_git_start ();
  status = git_repository_open_ext (&git, path, flags | GIT_REPOSITORY_OPEN_NO_SEARCH, NULL);

  if (status == GIT_ENOTFOUND)
    g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
                 g_file_test (path, G_FILE_TEST_EXISTS)
                     ? _ ("%s: this is not a git repository. Give the top folder of a clone.")
                     : _ ("%s: there is no such folder."),
                 path);
  else if (status < 0 && git_error_last () != NULL
           && strstr (git_error_last ()->message, "format 'sha256'") != NULL) /* from libgit2 1.7 */
    refuse_sha256 (path, error);
  else if (fl_git_check (status, path, error) && check_formats (git, path, error))
    {
      add_worktree_config (git);
      return g_steal_pointer (&git);
    }

  return NULL;
}

/* The names of the values whose names match @pattern. */
/* libgit2 1.5 could match the names itself, but leaks memory for each that does not match. */
static GPtrArray *
list_names (git_repository *git, const char *pattern)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (git_config) config = NULL;
  git_config_iterator *iterator = NULL;
  git_config_entry *entry;

  if (git_repository_config (&config, git) != 0 || git_config_iterator_new (&iterator, config) != 0)
    return names;

  while (git_config_next (&entry, iterator) == 0)
    if (g_pattern_match_simple (pattern, entry->name))
      g_ptr_array_add (names, g_strdup (entry->name));
  git_config_iterator_free (iterator);

  return names;
}

void
fl_clone_add_promisors (git_repository *git, FlFetcher *fetcher)
{
  g_autoptr (GPtrArray) names = list_names (git, "remote.*.url");
  g_autofree char *named = fl_git_dup_setting (git, "extensions.partialClone");

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *remote = g_strndup (names->pdata[i],
                                           strlen (names->pdata[i]) - strlen (".url"));
      g_autofree char *key = g_strconcat (remote, ".promisor", NULL);
      g_autofree char *promisor = fl_git_dup_setting (git, key);
      g_autofree char *url = fl_git_dup_setting (git, names->pdata[i]);

      if (url != NULL
          && (is_true (promisor) || g_strcmp0 (remote + strlen ("remote."), named) == 0))
        fl_fetcher_add_remote (fetcher, url);
    }
}

char *
fl_clone_dup_origin (git_repository *git)
{
  g_autoptr (GPtrArray) names = list_names (git, "remote.*.url");

  return fl_git_dup_setting (git, names->len == 1 ? names->pdata[0] : "remote.origin.url");
}

char *
fl_clone_describe_checkout (git_repository *git)
{
  g_autoptr (GPtrArray) names = list_names (git, "submodule.*.update");
  g_autofree char *autocrlf = fl_git_dup_setting (git, "core.autocrlf");
  g_autofree char *eol = fl_git_dup_setting (git, "core.eol");
  GString *text = g_string_new (NULL);

  if (is_true (autocrlf))
    g_string_append (text, "core.autocrlf=true\n");
  else if (eol != NULL && g_ascii_strcasecmp (eol, "crlf") == 0
           && g_strcmp0 (autocrlf, "input") != 0)
    g_string_append (text, "core.eol=crlf\n");

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *update = fl_git_dup_setting (git, names->pdata[i]);

      if (g_strcmp0 (update, "none") == 0)
        g_string_append_printf (text, "%s=none\n", (char *) names->pdata[i]);
    }

  return g_string_free (text, FALSE);
}
