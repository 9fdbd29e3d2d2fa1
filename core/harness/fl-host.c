/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness/fl-host.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-sandbox.h"

#define PATIENCE_MILLISECONDS 3000

/* Flatpak gives each command a process group. This script leaves a shell in that group, which is no
 * child of the command and kills the group when descriptor 3, the tether, closes. */
#define TETHERED                                                                                   \
  "( (trap '' HUP INT TERM; read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec \"$@\" 3<&-"

struct _FlTether
{
  int own_end;
  int far_end;
};

FlTether *
fl_tether_new (GError **error)
{
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0)
    return g_memdup2 (&(FlTether){ ends[0], ends[1] }, sizeof (FlTether));

  fl_set_error_from_errno (error, "socketpair", errno);
  return NULL;
}

/* The far end closes when every shell has killed its group, and itself with it. */
void
fl_tether_free (FlTether *self)
{
  close (self->far_end);
  shutdown (self->own_end, SHUT_WR);
  poll (&(struct pollfd){ self->own_end, POLLIN }, 1, PATIENCE_MILLISECONDS);
  close (self->own_end);
  g_free (self);
}

static GSubprocess *
spawn_outside (GSubprocessLauncher *launcher,
               const FlProcess *process,
               FlTether *tether,
               GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folder = g_strconcat (
      "--directory=", process->folder != NULL ? process->folder : "/", NULL);
  g_auto (GStrv) words = NULL;

  g_strv_builder_add_many (builder, "flatpak-spawn", "--host", folder, NULL);
  for (const char *const *variable = process->variables; variable != NULL && *variable != NULL;
       variable++)
    {
      g_autofree char *option = g_strconcat ("--env=", *variable, NULL);

      g_strv_builder_add (builder, option);
    }

  if (tether != NULL)
    {
      g_subprocess_launcher_take_fd (launcher, fcntl (tether->far_end, F_DUPFD_CLOEXEC, 4), 3);
      g_strv_builder_add_many (builder, "--forward-fd=3", "/bin/sh", "-c", TETHERED, "sh", NULL);
    }
  g_strv_builder_addv (builder, (const char **) process->words);
  words = g_strv_builder_end (builder);

  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, error);
}

GSubprocess *
fl_host_spawn (GSubprocessLauncher *launcher,
               const FlProcess *process,
               FlTether *tether,
               GError **error)
{
  if (fl_sandbox_is_active ())
    return fl_sandbox_check_host (error) ? spawn_outside (launcher, process, tether, error) : NULL;

  for (const char *const *variable = process->variables; variable != NULL && *variable != NULL;
       variable++)
    {
      g_auto (GStrv) parts = g_strsplit (*variable, "=", 2);

      if (g_strv_length (parts) == 2)
        g_subprocess_launcher_setenv (launcher, parts[0], parts[1], TRUE);
    }
  g_subprocess_launcher_set_cwd (launcher, process->folder);

  return g_subprocess_launcher_spawnv (launcher, process->words, error);
}

/* g_subprocess_communicate() is not used here. Given a cancellable, GLib 2.74 can free its main
 * context in one thread while another still locks it, which corrupts the heap. */
static GBytes *
read_to_end (GSubprocess *child, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (g_output_stream_splice (output, g_subprocess_get_stdout_pipe (child),
                              G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, cancellable, error)
          >= 0
      && g_subprocess_wait (child, cancellable, error))
    return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));

  g_subprocess_force_exit (child);
  return NULL;
}

gboolean
fl_host_run (const char *const *words, char **complaint, GCancellable *cancellable, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GSubprocess) child = fl_host_spawn (launcher, &(FlProcess){ words }, NULL, error);
  g_autoptr (GBytes) output = child != NULL ? read_to_end (child, cancellable, error) : NULL;

  if (output == NULL)
    return FALSE;

  *complaint = g_subprocess_get_successful (child) ? NULL : fl_text_decode_bytes (output);

  return TRUE;
}

/* Runs @script on the host with the argument @word. Returns its output without the final line
 * break, or NULL if it fails. */
static char *
ask (const char *script, const char *word)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) shell = fl_host_spawn (
      launcher, &(FlProcess){ FL_STRV ("/bin/sh", "-c", script, "sh", word) }, NULL, NULL);
  g_autoptr (GBytes) output = shell != NULL ? read_to_end (shell, NULL, NULL) : NULL;
  const char *text;
  gsize size;

  if (output == NULL || !g_subprocess_get_successful (shell))
    return NULL;

  text = g_bytes_get_data (output, &size);

  return size > 0 ? g_strndup (text, size - (text[size - 1] == '\n')) : g_strdup ("");
}

char *
fl_host_find_program (const char *name)
{
  return fl_sandbox_is_active ()
             ? ask ("p=$(command -v -- \"$1\") && test -f \"$p\" && echo \"$p\"", name)
             : g_find_program_in_path (name);
}

char *
fl_host_resolve (const char *path)
{
  return fl_sandbox_is_active () ? ask ("test -e \"$1\" && readlink -f -- \"$1\"", path)
                                 : realpath (path, NULL);
}

char *
fl_host_ask_version (const char *program)
{
  return ask ("\"$1\" -version 2>&1", program);
}

gboolean
fl_host_has (const char *path)
{
  g_autofree char *real = NULL;

  /* The sandbox's /usr is the runtime's, but what it sees of the home folder is the host's. */
  if (g_str_has_prefix (path, g_get_home_dir ()) && g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  real = fl_host_resolve (path);
  return real != NULL;
}

char *
fl_host_load_text (const char *path)
{
  g_autofree char *bytes = fl_sandbox_is_active () ? ask ("cat -- \"$1\"", path) : NULL;

  if (!fl_sandbox_is_active ())
    return fl_text_load (path, NULL);

  return bytes != NULL ? fl_text_decode (bytes, strlen (bytes)) : NULL;
}

static GStrv
ask_for_lines (const char *script, const char *word)
{
  g_autofree char *text = ask (script, word);

  return g_strsplit (text != NULL ? text : "", "\n", -1);
}

gboolean
fl_host_add_matches (GPtrArray *paths, const char *pattern)
{
  g_autofree char *folder = g_path_get_dirname (pattern);
  g_auto (GStrv) names = fl_sandbox_is_active ()
                             ? ask_for_lines ("cd \"$1\" && LC_ALL=C ls -A", folder)
                             : fl_folder_list_names (folder);
  guint before = paths->len;

  for (GStrv name = names; *name != NULL; name++)
    if (g_pattern_match_simple (fl_path_get_name (pattern), *name))
      g_ptr_array_add (paths, g_build_filename (folder, *name, NULL));

  return paths->len > before;
}

GStrv
fl_host_list_files (const char *folder)
{
  g_autoptr (GStrvBuilder) files = NULL;
  g_autoptr (GPtrArray) paths = NULL;

  if (fl_sandbox_is_active ())
    return ask_for_lines ("cd \"$1\" && find -L . -type f | cut -c3- | LC_ALL=C sort", folder);

  files = g_strv_builder_new ();
  paths = fl_folder_list (folder);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, paths->pdata[i], NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        g_strv_builder_add (files, paths->pdata[i]);
    }

  return g_strv_builder_end (files);
}

char *
fl_host_dup_search_path (void)
{
  char *path = fl_sandbox_is_active () ? ask ("printf %s \"$PATH\"", "")
                                       : g_strdup (g_getenv ("PATH"));

  return path != NULL ? path : g_strdup ("/usr/bin:/bin");
}

GStrv
fl_host_list_tool_folders (const char *const *given, const char *variable, const char *usual)
{
  g_auto (GStrv) system = g_strsplit (g_getenv (variable) != NULL ? g_getenv (variable) : usual,
                                      ":", -1);
  const char *const *lists[] = { given, (const char *const *) system };
  GPtrArray *folders = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *folder = lists[i]; *folder != NULL; folder++)
      g_ptr_array_add (folders, g_canonicalize_filename (*folder, NULL));

  return (GStrv) g_ptr_array_free (folders, FALSE);
}
