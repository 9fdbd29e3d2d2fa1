/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-sandbox.h"

#include <gio/gunixmounts.h>
#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "config.h"

#define SPAWN_SERVICE "org.freedesktop.Flatpak"

typedef struct
{
  gboolean is_active;
  gboolean reaches_host;
  GStrv shared; /* the folders that were granted */
  GStrv mounts;
} Sandbox;

static GStrv
list_mounts (void)
{
  g_autolist (GUnixMountEntry) mounts = g_unix_mounts_get (NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (GList *l = mounts; l != NULL; l = l->next)
    g_strv_builder_add (paths, g_unix_mount_get_mount_path (l->data));

  return g_strv_builder_end (paths);
}

static GStrv
get_list (GKeyFile *info, const char *key)
{
  GStrv list = g_key_file_get_string_list (info, "Context", key, NULL, NULL);

  return list != NULL ? list : g_new0 (char *, 1);
}

static void
read_info (Sandbox *self)
{
  const char *path = g_getenv ("FAULTLINE_FLATPAK_INFO");
  g_autoptr (GKeyFile) info = g_key_file_new ();
  g_autofree char *policy = NULL;
  g_auto (GStrv) sockets = NULL;

  self->is_active = g_key_file_load_from_file (info, path != NULL ? path : "/.flatpak-info", 0,
                                               NULL);
  if (!self->is_active)
    return;

  policy = g_key_file_get_string (info, "Session Bus Policy", SPAWN_SERVICE, NULL);
  sockets = get_list (info, "sockets");
  self->reaches_host = g_strcmp0 (policy, "talk") == 0 || g_strcmp0 (policy, "own") == 0
                       || g_strv_contains ((const char *const *) sockets, "session-bus");
  self->shared = get_list (info, "filesystems");
  self->mounts = list_mounts ();
}

static const Sandbox *
get_sandbox (void)
{
  static Sandbox sandbox;
  static gsize is_read;

  if (g_once_init_enter (&is_read))
    {
      read_info (&sandbox);
      g_once_init_leave (&is_read, TRUE);
    }

  return &sandbox;
}

gboolean
fl_sandbox_is_active (void)
{
  return get_sandbox ()->is_active;
}

const char *
fl_sandbox_get_host_grant (void)
{
  return "flatpak override --user --talk-name=" SPAWN_SERVICE " " APP_ID;
}

gboolean
fl_sandbox_check_host (GError **error)
{
  return !fl_sandbox_is_active () || get_sandbox ()->reaches_host
         || fl_fail (error, FL_ERROR_FAILED,
                     _ ("building and testing need your system’s tools, which Flatpak’s sandbox "
                        "keeps out of reach. To let Faultline run programs outside it, give this "
                        "command, and start Faultline again:\n  %s"),
                     fl_sandbox_get_host_grant ());
}

static gboolean
is_within (const char *path, const char *folder)
{
  return g_str_has_prefix (path, folder) && strchr ("/", path[strlen (folder)]) != NULL;
}

/* The nearest folder of @path that exists, with its links resolved, and then the rest. */
static char *
resolve (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);

  for (gsize length = strlen (whole); length > 0;
       length = g_strrstr_len (whole, (gssize) length, "/") - whole)
    {
      g_autofree char *start = g_strndup (whole, length);
      g_autofree char *real = realpath (start, NULL);

      if (real != NULL)
        return g_build_filename (real, whole + length, NULL);
    }

  return g_steal_pointer (&whole);
}

/* The sandbox has a root and temporary folders of its own, and the host's are mounted on those. */
static gboolean
is_private (const Sandbox *self, const char *path)
{
  static const char *const own[] = { "/", "/tmp", "/var/tmp", NULL };
  const char *mount = "/";

  for (GStrv other = self->mounts; *other != NULL; other++)
    if (is_within (path, *other) && strlen (*other) > strlen (mount))
      mount = *other;

  for (GStrv folder = self->shared; *folder != NULL; folder++)
    {
      g_autofree char *granted = g_strndup (*folder, strcspn (*folder, ":"));

      if (*granted == '/' && is_within (path, granted))
        return FALSE;
    }

  return g_strv_contains (own, mount);
}

gboolean
fl_sandbox_check_path (const char *path, GError **error)
{
  g_autofree char *real = fl_sandbox_is_active () ? resolve (path) : NULL;
  g_autofree char *folder = NULL;
  g_autoptr (GString) grant = NULL;

  if (real == NULL || !is_private (get_sandbox (), real))
    return TRUE;

  folder = g_strndup (real, 1 + strcspn (real + 1, "/"));
  grant = g_string_new ("flatpak override --user --filesystem=");
  fl_text_append_shell_word (grant, folder);

  return fl_fail_at (error, path, 0,
                     _ ("Flatpak’s sandbox hides this place. Choose it in one of the window’s "
                        "dialogs, or grant it, or a folder further in, and start Faultline "
                        "again:\n  %s"),
                     g_string_append (grant, " " APP_ID)->str);
}

gboolean
fl_sandbox_is_lone_file (const char *path)
{
  return fl_sandbox_is_active ()
         && g_regex_match_simple ("^/run/(user/\\d+|flatpak)/doc/[^/]+/[^/]+$", path, G_REGEX_RAW,
                                  0);
}

char *
fl_sandbox_dup_command (const char *name)
{
  g_autofree char *own = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = own != NULL ? g_path_get_dirname (own) : g_strdup ("");
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return fl_sandbox_is_active () ? g_strconcat ("flatpak run --command=", name, " " APP_ID, NULL)
                                 : fl_text_quote_for_shell (path);
}
