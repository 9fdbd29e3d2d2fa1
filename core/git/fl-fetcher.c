/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-fetcher.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/fl-cache.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-sandbox.h"
#include "git/fl-known-repositories.h"

/* A walk through history would ask for thousands of objects, one by one. So after this many
 * requests the whole history is fetched, but for large files, which come only by their ids. */
#define MOST_SINGLE_REQUESTS 4
#define FILTER "blob:limit=1m"

struct _FlFetcher
{
  char *clone;
  GPtrArray *urls;
  gboolean is_forbidden;
  guint n_requests;
  GError *failure;
};

FlFetcher *
fl_fetcher_new (const char *clone)
{
  FlFetcher *self = g_new0 (FlFetcher, 1);

  self->clone = g_strdup (clone);
  self->urls = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
fl_fetcher_free (FlFetcher *self)
{
  g_clear_error (&self->failure);
  g_ptr_array_unref (self->urls);
  g_free (self->clone);
  g_free (self);
}

void
fl_fetcher_add_remote (FlFetcher *self, const char *url)
{
  /* For git, an address without a colon is a folder. */
  g_ptr_array_add (self->urls, strchr (url, ':') != NULL
                                   ? g_strdup (url)
                                   : g_canonicalize_filename (url, self->clone));
}

gboolean
fl_fetcher_has_remotes (FlFetcher *self)
{
  return self->urls->len > 0;
}

void
fl_fetcher_forbid (FlFetcher *self)
{
  self->is_forbidden = TRUE;
}

char *
fl_fetcher_dup_store_path (const char *url)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, url, -1);

  return fl_cache_get_path ("objects", name);
}

/* Makes @store if need be, and returns a descriptor that keeps others out until it is closed. */
static int
lock_store (const char *store, GError **error)
{
  g_autofree char *packs = g_build_filename (store, "objects", "pack", NULL);
  g_autoptr (git_repository) git = NULL;
  g_auto (GStrv) names = NULL;
  int fd = fl_file_make_folder (store, error) ? fl_file_open (store, error) : -1;

  if (fd < 0)
    return -1;
  TEMP_FAILURE_RETRY (flock (fd, LOCK_EX));

  /* A fetch that was cut off leaves these. */
  names = fl_folder_list_names (packs);
  for (GStrv name = names; *name != NULL; name++)
    if (g_str_has_prefix (*name, "tmp_"))
      {
        g_autofree char *path = g_build_filename (packs, *name, NULL);

        g_unlink (path);
      }

  if (git_repository_open_bare (&git, store) == 0
      || fl_git_check (git_repository_init (&git, store, TRUE), store, error))
    return fd;

  close (fd);
  return -1;
}

char *
fl_fetcher_make_store (const char *url, GError **error)
{
  g_autofree char *store = fl_fetcher_dup_store_path (url);
  int lock = lock_store (store, error);

  if (lock < 0)
    return NULL;
  close (lock);

  return g_steal_pointer (&store);
}

/* The input is a file in memory. Writing to a pipe would end Faultline if git failed before
 * reading. */
static GSubprocess *
start_with_input (const char *const *words, const char *input, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  int file = memfd_create ("input", MFD_CLOEXEC);

  g_subprocess_launcher_take_stdin_fd (launcher, file);
  if (file < 0 || pwrite (file, input, strlen (input), 0) != (ssize_t) strlen (input))
    {
      fl_set_error_from_errno (error, "git", errno);
      return NULL;
    }

  return g_subprocess_launcher_spawnv (launcher, words, error);
}

/* @wanted has a refspec or an id on each line. */
static gboolean
run_git (const char *store, const char *url, const char *wanted, gboolean by_id, GError **error)
{
  g_autofree char *address = g_strconcat ("remote.origin.url=", url, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GBytes) output = NULL;
  g_autoptr (GSubprocess) git = NULL;
  g_autofree char *complaint = NULL;
  g_auto (GStrv) words = NULL;

  if (!fl_sandbox_check_host (error))
    return FALSE;
  if (fl_sandbox_is_active ())
    g_strv_builder_add_many (builder, "flatpak-spawn", "--host", "--directory=/", NULL);

  /* The address is not the user's own word, so it may name no program to talk to the remote. */
  g_strv_builder_add_many (builder, "env", "-u", "GIT_OBJECT_DIRECTORY", "-u", "GIT_COMMON_DIR",
                           "GIT_PROTOCOL_FROM_USER=0", "GIT_TERMINAL_PROMPT=0",
                           "GIT_NO_LAZY_FETCH=1", "git", "--git-dir", store, "-c",
                           "protocol.ext.allow=never", "-c", "protocol.file.allow=always", NULL);
  g_strv_builder_add_many (builder, "-c", address, "-c", "remote.origin.promisor=true", "-c",
                           "remote.origin.partialCloneFilter=" FILTER, NULL);

  /* A remote would leave out any object that belongs to a commit which the store has. */
  if (by_id)
    g_strv_builder_add_many (builder, "-c", "fetch.negotiationAlgorithm=noop", NULL);
  g_strv_builder_add_many (builder, "fetch", "--quiet", "--stdin", "--no-tags", "--no-auto-gc",
                           "--no-write-fetch-head", "--no-recurse-submodules", "--update-shallow",
                           "--prune", "--filter=" FILTER, "origin", NULL);
  words = g_strv_builder_end (builder);

  git = start_with_input ((const char *const *) words, wanted, error);
  if (git == NULL || !g_subprocess_communicate (git, NULL, NULL, NULL, &output, error))
    return FALSE;

  complaint = fl_text_decode_bytes (output);

  return g_subprocess_get_successful (git)
         || fl_fail (error, FL_ERROR_FAILED, "%.*s", (int) strcspn (complaint, "\n"), complaint);
}

/* The ids that neither @objects nor @store has, one on each line. */
static char *
list_missing (git_odb *objects, const char *store, GArray *ids)
{
  g_autofree char *folder = g_build_filename (store, "objects", NULL);
  g_autofree char *packs = g_build_filename (folder, "pack", NULL);
  GString *missing = g_string_new (NULL);

  if (g_file_test (packs, G_FILE_TEST_IS_DIR))
    git_odb_add_disk_alternate (objects, folder);
  git_odb_refresh (objects);
  fl_cache_touch (store);

  for (guint i = 0; i < ids->len; i++)
    if (!git_odb_exists_ext (objects, &g_array_index (ids, git_oid, i), GIT_ODB_LOOKUP_NO_REFRESH))
      g_string_append_printf (missing, "%s\n", git_oid_tostr_s (&g_array_index (ids, git_oid, i)));

  return g_string_free (missing, missing->len == 0);
}

static gboolean
is_complete (git_odb *objects, const char *url, GArray *ids)
{
  g_autofree char *store = fl_fetcher_dup_store_path (url);
  g_autofree char *missing = list_missing (objects, store, ids);

  return missing == NULL;
}

static gboolean
fetch (FlFetcher *self, git_odb *objects, const char *url, GArray *ids, GError **error)
{
  static const char history[] = "+refs/heads/*:refs/heads/*\n+refs/tags/*:refs/tags/*\n";
  g_autofree char *store = fl_fetcher_dup_store_path (url);
  g_autofree char *missing = NULL;
  int lock = lock_store (store, error);
  gboolean fetched = TRUE;

  if (lock < 0)
    return FALSE;

  if (self->n_requests == MOST_SINGLE_REQUESTS + 1 && !is_complete (objects, url, ids))
    fetched = run_git (store, url, history, FALSE, error);
  if (fetched && (missing = list_missing (objects, store, ids)) != NULL)
    fetched = run_git (store, url, missing, TRUE, error);
  close (lock);

  return fetched
         && (is_complete (objects, url, ids)
             || fl_fail (error, FL_ERROR_FAILED, _ ("the remote did not send them")));
}

static gboolean
fetch_from_any (FlFetcher *self, git_odb *objects, GArray *ids, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (self->is_forbidden)
    return fl_fail_at (error, self->clone, 0,
                       _ ("this clone lacks files that are needed, and an export fetches nothing. "
                          "The commands “faults” and “mine” do."));
  if (!fl_known_repositories_may_fetch (self->clone))
    return fl_fail_at (
        error, self->clone, 0,
        _ ("this clone lacks files that are needed, and Faultline fetches only for a "
           "repository that you have named yourself. If you trust its remotes, name "
           "it with “mine STUDY --project P --repo DIR”."));

  self->n_requests++;
  for (guint i = 0; i < self->urls->len; i++)
    if (fetch (self, objects, self->urls->pdata[i], ids, cause == NULL ? &cause : NULL))
      return TRUE;

  return fl_fail_at (error, self->clone, 0,
                     _ ("this clone lacks files that are needed, and git cannot fetch them (%s). "
                        "Try again when the remote can be reached, or use a full clone."),
                     cause->message);
}

gboolean
fl_fetcher_provide (FlFetcher *self, git_odb *objects, GArray *ids, GError **error)
{
  g_return_val_if_fail (self->urls->len > 0, FALSE);

  for (guint i = 0; i < self->urls->len; i++)
    if (is_complete (objects, self->urls->pdata[i], ids))
      return TRUE;

  if (self->failure == NULL)
    fetch_from_any (self, objects, ids, &self->failure);

  return fl_fetcher_check (self, error);
}

gboolean
fl_fetcher_check (FlFetcher *self, GError **error)
{
  if (self->failure != NULL)
    g_propagate_error (error, g_error_copy (self->failure));

  return self->failure == NULL;
}
