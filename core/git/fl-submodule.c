/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-submodule.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-limits.h"
#include "base/fl-text.h"
#include "base/fl-workspace.h"
#include "git/fl-clone.h"
#include "git/fl-repository-private.h"

static char *
find_name (git_config *list, const char *path)
{
  git_config_iterator *iterator = NULL;
  git_config_entry *entry;
  char *name = NULL;

  if (git_config_iterator_new (&iterator, list) != 0)
    return NULL;

  while (name == NULL && git_config_next (&entry, iterator) == 0)
    if (g_pattern_match_simple ("submodule.*.path", entry->name)
        && g_strcmp0 (entry->value, path) == 0)
      name = g_strndup (entry->name + strlen ("submodule."),
                        strlen (entry->name) - strlen ("submodule..path"));
  git_config_iterator_free (iterator);

  return name;
}

/* The clone's configuration goes before .gitmodules. */
static char *
dup_setting (git_repository *git, git_config *list, const char *name, const char *setting)
{
  g_autofree char *key = g_strjoin (".", "submodule", name, setting, NULL);
  char *value = fl_git_dup_setting (git, key);

  return value != NULL ? value : fl_git_config_dup (list, key);
}

/* An address that starts with ./ or ../ is from that of the parent. */
static char *
resolve_url (const char *base, const char *url)
{
  g_autoptr (GString) start = g_string_new (base);

  if (!g_str_has_prefix (url, "./") && !g_str_has_prefix (url, "../"))
    return g_strdup (url);

  if (!g_str_has_suffix (base, "/"))
    g_string_append_c (start, '/');
  for (; g_str_has_prefix (url, "./") || g_str_has_prefix (url, "../"); url = strchr (url, '/') + 1)
    if (url[1] == '.' && start->len > 0)
      do
        g_string_truncate (start, start->len - 1);
      while (start->len > 0 && strchr ("/:", start->str[start->len - 1]) == NULL);

  return g_strconcat (start->str, url, NULL);
}

/* Takes over @git, which may be NULL. */
static FlRepository *
keep_if_it_has (FlRepository *parent, git_repository *git, const char *url, const char *commit)
{
  g_autoptr (FlRepository) repository = git != NULL
                                            ? fl_repository_new_within (parent, git, url, NULL)
                                            : NULL;

  return repository != NULL && fl_repository_get_node (repository, commit, NULL) != NULL
             ? g_steal_pointer (&repository)
             : NULL;
}

/* git keeps a submodule in its own folder, by name, unless it was cloned by hand. */
static FlRepository *
open_local (FlRepository *parent,
            const char *name,
            const char *path,
            const char *url,
            const char *commit)
{
  git_repository *git = fl_repository_get_git (parent);
  const char *places[][2] = { { git_repository_path (git), "modules" },
                              { git_repository_commondir (git), "modules" },
                              { git_repository_workdir (git), NULL } };
  FlRepository *repository = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (places) && repository == NULL; i++)
    if (places[i][0] != NULL)
      {
        gboolean is_kept = places[i][1] != NULL;
        g_autofree char *folder = is_kept
                                      ? g_build_filename (places[i][0], places[i][1], name, NULL)
                                      : g_build_filename (places[i][0], path, NULL);

        repository = keep_if_it_has (
            parent, fl_clone_open (folder, is_kept ? GIT_REPOSITORY_OPEN_BARE : 0, NULL), url,
            commit);
      }

  return repository;
}

/* Opens what earlier fetches have stored. If that lacks @commit, it is fetched if @may_fetch. */
static FlRepository *
open_remote (FlRepository *parent,
             const char *url,
             const char *commit,
             gboolean may_fetch,
             GError **error)
{
  g_autofree char *store = may_fetch ? fl_fetcher_make_store (url, error)
                                     : fl_fetcher_dup_store_path (url);
  git_repository *git = store != NULL ? fl_clone_open (store, 0, error) : NULL;
  g_autoptr (FlRepository) repository = git != NULL
                                            ? fl_repository_new_within (parent, git, url, error)
                                            : NULL;

  if (repository != NULL && !may_fetch)
    fl_repository_forbid_fetching (repository);

  return repository != NULL && fl_repository_fetch_commit (repository, url, commit, error)
             ? g_steal_pointer (&repository)
             : NULL;
}

/* libgit2 reads a configuration only from a file. */
static git_config *
read_list (FlSnapshot *snapshot, GError **error)
{
  g_autoptr (GBytes) text = fl_snapshot_read (snapshot, ".gitmodules", error);
  g_autoptr (FlWorkspace) workspace = text != NULL ? fl_workspace_new (error) : NULL;
  const char *path = workspace != NULL ? fl_workspace_get_path (workspace, ".gitmodules", NULL)
                                       : NULL;
  FlRepository *parent = fl_snapshot_get_repository (snapshot);
  g_autoptr (git_config) on_disk = NULL;
  git_config *list = NULL;

  if (path != NULL && fl_file_write (path, text, error)
      && fl_repository_check (parent, git_config_open_ondisk (&on_disk, path), error))
    fl_repository_check (parent, git_config_snapshot (&list, on_disk), error);

  return list;
}

static FlRepository *
find_repository (FlRepository *parent,
                 git_config *list,
                 const char *name,
                 const char *path,
                 const char *commit,
                 gboolean may_fetch,
                 GError **error)
{
  g_autofree char *given = dup_setting (fl_repository_get_git (parent), list, name, "url");
  g_autofree char *url = resolve_url (fl_repository_get_origin (parent),
                                      given != NULL ? given : "./");
  g_autofree char *setting = g_strdup_printf ("submodule.%s.update", name);
  g_autofree char *key = fl_text_quote_for_shell (setting);
  g_autoptr (GError) cause = NULL;
  FlRepository *repository = open_local (parent, name, path, url, commit);

  if (repository == NULL)
    repository = open_remote (parent, url, commit, may_fetch, &cause);
  if (cause != NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_FAILED,
                 _ ("%s They are those of the submodule %s at %.10s. If the tests need nothing "
                    "from it, leave it out with “git config %s none”."),
                 cause->message, path, commit, key);

  return repository;
}

gboolean
fl_submodule_open (FlSnapshot *snapshot,
                   const char *path,
                   gboolean may_fetch,
                   FlRepository **submodule,
                   GError **error)
{
  FlRepository *parent = fl_snapshot_get_repository (snapshot);
  g_autofree char *commit = fl_snapshot_dup_submodule_commit (snapshot, path);
  g_autoptr (git_config) list = NULL;
  g_autofree char *name = NULL;
  g_autofree char *update = NULL;

  if (fl_snapshot_is_regular (snapshot, ".gitmodules")
      && (list = read_list (snapshot, error)) == NULL)
    return FALSE;

  /* A repository that was added to another by mistake is not listed. */
  name = list != NULL ? find_name (list, path) : NULL;
  update = name != NULL ? dup_setting (fl_repository_get_git (parent), list, name, "update") : NULL;

  return name == NULL || g_strcmp0 (update, "none") == 0
         || (*submodule = find_repository (parent, list, name, path, commit, may_fetch, error))
                != NULL;
}

static FlSnapshot *add_submodules (FlSnapshot *self,
                                   FlSnapshot *other,
                                   gboolean fetch_all,
                                   guint depth,
                                   GError **error);

static gboolean
add_submodule (FlSnapshot *whole, const char *path, gboolean may_fetch, guint depth, GError **error)
{
  g_autofree char *commit = fl_snapshot_dup_submodule_commit (whole, path);
  g_autoptr (FlRepository) repository = NULL;
  g_autoptr (FlSnapshot) own = NULL;
  g_autoptr (FlSnapshot) inner = NULL;

  if (!fl_submodule_open (whole, path, may_fetch, &repository, error))
    return FALSE;
  if (repository == NULL)
    return TRUE;

  own = fl_snapshot_new (repository, commit, error);
  inner = own != NULL ? add_submodules (own, NULL, may_fetch, depth + 1, error) : NULL;
  if (inner != NULL)
    fl_snapshot_mount (whole, path, inner, g_steal_pointer (&repository));

  return inner != NULL;
}

static FlSnapshot *
add_submodules (FlSnapshot *self,
                FlSnapshot *other,
                gboolean fetch_all,
                guint depth,
                GError **error)
{
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (FlSnapshot) whole = NULL;

  if (!fl_snapshot_has (self, ".gitmodules") || depth == FL_LIMIT_NESTING)
    return fl_snapshot_ref (self);

  paths = fl_snapshot_list (self);
  whole = fl_snapshot_copy (self);
  for (guint i = 0; i < paths->len; i++)
    if (fl_snapshot_get_kind (self, paths->pdata[i]) == FL_FILE_SUBMODULE)
      {
        gboolean is_needed =
            fetch_all || (other != NULL && !fl_snapshot_has_twin (self, other, paths->pdata[i]));

        if (!add_submodule (whole, paths->pdata[i], is_needed, depth, is_needed ? error : NULL)
            && is_needed)
          return NULL;
      }

  return g_steal_pointer (&whole);
}

FlSnapshot *
fl_snapshot_with_submodules (FlSnapshot *self, FlSnapshot *other, GError **error)
{
  return add_submodules (self, other, FALSE, 0, error);
}
