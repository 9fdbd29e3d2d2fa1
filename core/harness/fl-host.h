/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The host is the system whose tools build and test a project. Usually Faultline runs on it. From a
 * Flatpak it is the system outside, whose files can be seen only by running commands there. The
 * cache and the user's folders have the same paths on both sides. */

/* Each of these returns NULL if the host has no such file. */
char *fl_host_find_program (const char *name);
char *fl_host_resolve (const char *path);
char *fl_host_load_text (const char *path);

/* Returns what @program prints for the option -version, or NULL if it fails. */
char *fl_host_ask_version (const char *program);

gboolean fl_host_has (const char *path);

/* Appends the sorted paths that match @pattern, whose last name may have * and ?. Returns whether
 * there are any. */
gboolean fl_host_add_matches (GPtrArray *paths, const char *pattern);

/* Returns the sorted paths of the files at any depth in @folder, relative to it. */
GStrv fl_host_list_files (const char *folder);

/* Returns the host's PATH. */
char *fl_host_dup_search_path (void);

/* Returns the absolute folders in which to look for tools: the @given ones, and then those in the
 * environment's @variable, or in @usual if that is not set. Both have colons between folders. */
GStrv fl_host_list_tool_folders (const char *const *given, const char *variable, const char *usual);

/* A command that is started from a Flatpak is in no process group of Faultline's. A tether ends
 * such a command, and all that it has started, when the tether is freed or Faultline is killed. */
typedef struct _FlTether FlTether;

FlTether *fl_tether_new (GError **error);
void fl_tether_free (FlTether *self);

/* A command to run. */
typedef struct
{
  const char *const *words;
  const char *folder;           /* may be NULL */
  const char *const *variables; /* each NAME=VALUE overrides the host's own; may be NULL */
  guint seconds;                /* the time limit, or 0 for none */
} FlProcess;

/* Starts @process with the streams of @launcher, which cannot be used again. @tether may be NULL
 * for a command that ends by itself. */
GSubprocess *fl_host_spawn (GSubprocessLauncher *launcher,
                            const FlProcess *process,
                            FlTether *tether,
                            GError **error);

/* Runs a command to its end. Sets *@complaint to all that the command printed if its status is not
 * 0. Fails only if the command cannot start or is cancelled. */
gboolean fl_host_run (const char *const *words,
                      char **complaint,
                      GCancellable *cancellable,
                      GError **error);
