/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What Flatpak's sandbox lets this process do. Outside Flatpak, everything is allowed. */

gboolean fl_sandbox_is_active (void);

/* Fails unless programs can be run on the host. The error has the command that grants this, which
 * fl_sandbox_get_host_grant() also returns. */
gboolean fl_sandbox_check_host (GError **error);
const char *fl_sandbox_get_host_grant (void);

/* Fails if @path exists only inside the sandbox, where the user's files are missing and whatever is
 * written is lost. The error says how to grant access. */
gboolean fl_sandbox_check_path (const char *path, GError **error);

/* Whether the document portal has handed over the file at @path without the folder around it. */
gboolean fl_sandbox_is_lone_file (const char *path);

/* Returns the shell command with which the host starts Faultline's program @name. */
char *fl_sandbox_dup_command (const char *name);
