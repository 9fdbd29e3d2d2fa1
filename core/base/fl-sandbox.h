#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What Flatpak lets this process do. Outside a sandbox, everything is allowed. */

gboolean fl_sandbox_is_active (void);

/* Fails, with the command that grants it, unless programs can be run on the host. */
gboolean fl_sandbox_check_host (GError **error);
const char *fl_sandbox_get_host_grant (void);

/* Fails, with how to grant it, if @path is not the host's but the sandbox's own, where the user's
 * files are missing and whatever is written is lost. */
gboolean fl_sandbox_check_path (const char *path, GError **error);

/* Whether the document portal has handed over the file at @path without the folder around it. */
gboolean fl_sandbox_is_lone_file (const char *path);

/* The words, quoted for a shell, with which the host starts the program of this @name that was
 * installed with the running one. */
char *fl_sandbox_dup_command (const char *name);

G_END_DECLS
