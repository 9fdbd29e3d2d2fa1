/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A target gives any bytes to a parser, and uses what comes of them as Faultline would. It asserts
 * that a refusal has a reason, and that a result keeps its promises. It returns whether the input
 * was accepted. The current folder is its own to write in. */
typedef struct
{
  const char *name;
  gboolean (*try) (GBytes *input);
} Target;

/* The list ends with an entry that has no name. */
extern const Target targets[];

gboolean try_csv (GBytes *input);
gboolean try_date (GBytes *input);
gboolean try_formula (GBytes *input);
gboolean try_java (GBytes *input);
gboolean try_packed (GBytes *input);
gboolean try_patch (GBytes *input);
gboolean try_script (GBytes *input);
gboolean try_spectrum (GBytes *input);
gboolean try_study (GBytes *input);

/* Asserts that there is either a @result or an error that says something, and clears that. */
gboolean is_accepted (gconstpointer result, GError **error);

/* An input holds several files as "tail -n +1" prints them, each after a line "==> PATH <==". This
 * maps their paths to their bytes. What comes before the first such line is the file "input". */
GHashTable *split_files (GBytes *input);

/* Makes FOLDER hold those files and no others. */
#define FOLDER "files"
void unpack_files (GBytes *input);
