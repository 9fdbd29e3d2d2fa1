/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness/fl-confinement.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"

#define ENV "/usr/bin/env"

/* The user and group "nobody", which unlike other numbers have a name on every system. */
#define NOBODY "65534"

struct _FlConfinement
{
  FlWorkspace *workspace;
  gboolean has_network;
  char *bubblewrap;
  char *obstacle;
  char *search_path; /* PATH=VALUE */
  char *real_cache;  /* these two have their links resolved */
  char *real_workspace;
  GPtrArray *hidden; /* the paths of what lies in the folders that the sandbox replaces */
  GHashTable *shown; /* the set of those hidden paths that have been mounted into a sandbox */
};

static const char *
get_path (FlConfinement *self, const char *name)
{
  return fl_workspace_get_path (self->workspace, "sandbox", name);
}

static char *
resolve (const char *path)
{
  char *real = fl_host_resolve (path);

  return real != NULL ? real : g_strdup (path);
}

static gboolean
mentions (const char *text, const char *path)
{
  for (const char *found = strstr (text, path); found != NULL; found = strstr (found + 1, path))
    {
      char next = found[strlen (path)];

      if (!g_ascii_isalnum (next) && next != '-' && next != '_' && next != '.')
        return TRUE;
    }

  return FALSE;
}

static void
add_namespaces (const FlConfinement *self, GStrvBuilder *words)
{
  /* The sandbox stays in the process group of whoever starts it, and is killed with that group.
   * When its first process ends, all the others do, even those that have left the group. */
  g_strv_builder_add_many (words, "--unshare-all", "--die-with-parent", NULL);

  /* Without a network, the machine's own name might not resolve. */
  if (self->has_network)
    g_strv_builder_add (words, "--share-net");
  else
    g_strv_builder_add_many (words, "--hostname", "localhost", NULL);

  if (getuid () == 0)
    g_strv_builder_add_many (words, "--unshare-user", "--cap-drop", "ALL", "--uid", NOBODY, "--gid",
                             NOBODY, NULL);
}

/* Tests that write to /tmp by that name get one of their own. /run has the sockets of the host's
 * services, which a read-only mount does not close. */
static void
add_mounts (FlConfinement *self, GStrvBuilder *words, const char *needs)
{
  const char *workspace = fl_workspace_get_path (self->workspace, NULL, NULL);

  g_strv_builder_add_many (words, "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc",
                           "--bind", get_path (self, "tmp"), "/tmp", NULL);
  if (!self->has_network)
    g_strv_builder_add_many (words, "--tmpfs", "/run", NULL);

  for (guint i = 0; i < self->hidden->len; i++)
    {
      const char *path = self->hidden->pdata[i];
      g_autofree char *real = NULL;

      if (!mentions (needs, path) && !fl_path_is_within (workspace, path))
        continue;

      g_strv_builder_add_many (words, "--ro-bind-try", path, path, NULL);
      g_hash_table_add (self->shown, (gpointer) path);

      /* Mounting a link makes it a read-only folder, which no longer leads to the workspace. */
      real = fl_path_is_within (workspace, path) ? resolve (path) : NULL;
      if (real != NULL && !g_str_equal (real, path))
        g_strv_builder_add_many (words, "--bind", workspace, workspace, NULL);
    }

  g_strv_builder_add_many (words, "--ro-bind", self->real_cache, self->real_cache, "--bind",
                           self->real_workspace, self->real_workspace, NULL);
}

GStrv
fl_confinement_wrap (FlConfinement *self, const FlProcess *process, const char *needs)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *command = g_strjoinv ("\n", (GStrv) process->words);
  g_autofree char *variables = g_strjoinv ("\n", (GStrv) process->variables);
  g_autofree char *all_needs = g_strjoin ("\n", command, variables, self->search_path, needs, NULL);

  /* Bubblewrap must not have the user's variables either: a test can read them in /proc/1. */
  if (self->obstacle == NULL)
    {
      g_unlink (get_path (self, "started"));
      g_strv_builder_add_many (words, ENV, "-i", self->bubblewrap, NULL);
      add_namespaces (self, words);
      add_mounts (self, words, all_needs);
      g_strv_builder_add_many (words, "--chdir", process->folder, "/bin/sh", "-c",
                               ": >\"$0\" && exec \"$@\"", get_path (self, "started"), NULL);
    }

  g_strv_builder_add_many (words, ENV, "-i", self->search_path, NULL);
  g_strv_builder_addv (words, (const char **) process->variables);
  g_strv_builder_addv (words, (const char **) process->words);

  return g_strv_builder_end (words);
}

gboolean
fl_confinement_has_started (FlConfinement *self)
{
  return self->obstacle != NULL || g_file_test (get_path (self, "started"), G_FILE_TEST_EXISTS);
}

void
fl_confinement_empty_tmp (FlConfinement *self)
{
  g_auto (GStrv) names = fl_folder_list_names (get_path (self, "tmp"));

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *inside = g_build_filename ("/tmp", *name, NULL);
      g_autofree char *path = g_build_filename (get_path (self, "tmp"), *name, NULL);

      /* A sandbox that still runs would lose what is mounted there. */
      if (!g_hash_table_contains (self->shown, inside))
        fl_folder_remove (path);
    }
}

/* Sets the obstacle unless an empty command runs in the sandbox. */
static gboolean
try_bubblewrap (FlConfinement *self, GCancellable *cancellable, GError **error)
{
  const FlProcess empty = { FL_STRV ("/bin/sh", "-c", ":"), "/", (const char *const[]){ NULL } };
  g_auto (GStrv) words = fl_confinement_wrap (self, &empty, "");
  g_autofree char *complaint = NULL;

  if (!fl_host_run ((const char *const *) words, &complaint, cancellable, error))
    return FALSE;
  if (complaint != NULL)
    self->obstacle = g_strdup_printf (_ ("this system does not let bubblewrap work (%s)"),
                                      g_strstrip (complaint));

  return TRUE;
}

FlConfinement *
fl_confinement_new (FlWorkspace *workspace,
                    gboolean has_network,
                    GCancellable *cancellable,
                    GError **error)
{
  /* Once bubblewrap has worked, a later failure is an error, and no reason to run without it. */
  static int has_worked[2];
  int *is_proven = &has_worked[has_network ? 1 : 0];
  g_autoptr (FlConfinement) self = g_new0 (FlConfinement, 1);
  g_autofree char *search_path = fl_host_dup_search_path ();
  g_autofree char *cache = fl_cache_get_path (".", NULL);

  self->workspace = workspace;
  self->has_network = has_network;
  self->search_path = g_strconcat ("PATH=", search_path, NULL);
  self->hidden = g_ptr_array_new_with_free_func (g_free);
  self->shown = g_hash_table_new (g_str_hash, g_str_equal);
  self->bubblewrap = fl_host_find_program ("bwrap");
  if (self->bubblewrap == NULL)
    {
      self->obstacle = g_strdup (_ ("the package bubblewrap is not installed"));
      return g_steal_pointer (&self);
    }

  self->real_cache = resolve (cache);
  self->real_workspace = resolve (fl_workspace_get_path (workspace, NULL, NULL));
  fl_host_add_matches (self->hidden, "/tmp/*");
  fl_host_add_matches (self->hidden, "/dev/shm/*");
  if (!has_network)
    fl_host_add_matches (self->hidden, "/run/*");

  if (!fl_file_make_folder (get_path (self, "tmp"), error)
      || (!g_atomic_int_get (is_proven) && !try_bubblewrap (self, cancellable, error)))
    return NULL;
  if (self->obstacle == NULL)
    g_atomic_int_set (is_proven, TRUE);

  return g_steal_pointer (&self);
}

void
fl_confinement_free (FlConfinement *self)
{
  g_free (self->bubblewrap);
  g_free (self->obstacle);
  g_free (self->search_path);
  g_free (self->real_cache);
  g_free (self->real_workspace);
  g_hash_table_unref (self->shown);
  g_ptr_array_unref (self->hidden);
  g_free (self);
}

const char *
fl_confinement_get_kind (const FlConfinement *self)
{
  if (self->obstacle != NULL)
    return "none";

  return self->has_network ? "network" : "closed";
}

const char *
fl_confinement_get_obstacle (const FlConfinement *self)
{
  return self->obstacle;
}
