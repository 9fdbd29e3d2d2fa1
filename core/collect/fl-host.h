#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The system whose tools build and test a project. It is the one that Faultline runs on or, from a
 * Flatpak, the one around the sandbox, whose files can only be seen by running commands there. Both
 * see the cache and the user's folders under the same paths. */

/* Each of these is NULL if there is no such thing. */
char *fl_host_find_program (const char *name);
char *fl_host_resolve (const char *path);
char *fl_host_load_text (const char *path);

/* What @program prints for the option -version. */
char *fl_host_ask_version (const char *program);

gboolean fl_host_has (const char *path);

/* Adds, in order, the paths that fit @pattern, whose last name may have * and ?. Returns whether
 * there are any. */
gboolean fl_host_add_matches (GPtrArray *paths, const char *pattern);

/* The paths, from @folder, of the files at any depth, in order. */
GStrv fl_host_list_files (const char *folder);

/* Its PATH. */
char *fl_host_dup_search_path (void);

/* Commands outside a sandbox are in no process group of Faultline's. They end, with all that they
 * have started, when the tether that they were given is freed or Faultline is killed. */
typedef struct _FlTether FlTether;

FlTether *fl_tether_new (GError **error);
void fl_tether_free (FlTether *self);

typedef struct
{
  const char *const *words;
  const char *folder;           /* may be NULL */
  const char *const *variables; /* NAME=VALUE, laid over the host's own in turn; may be NULL */
  guint seconds;                /* for whoever waits; 0 for no limit */
} FlProcess;

/* @launcher has the streams, and is used up. @tether may be NULL for a command that ends by itself.
 */
GSubprocess *fl_host_spawn (GSubprocessLauncher *launcher,
                            const FlProcess *process,
                            FlTether *tether,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTether, fl_tether_free)

G_END_DECLS
