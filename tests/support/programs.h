/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support.h"

typedef struct
{
  int status;
  const char *out;
  const char *err;
} Outcome;

/* Each takes a command line that is split as a shell would split it. */
Outcome run (const char *format, ...) G_GNUC_PRINTF (1, 2);
Outcome cli (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* These check that the program succeeds, and return its output. git runs in the folder "repo",
 * which it makes if need be, and its output loses its final line break. */
const char *cli_ok (const char *format, ...) G_GNUC_PRINTF (1, 2);
const char *git (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Checks that the command fails on its input and prints no result, and returns its message. */
const char *cli_refused (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The output of a command that succeeds, as CSV whose lines end in "\n". */
const char *csv (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A process that has ended and has not been waited for is not running. */
gboolean is_running (const char *pid);

/* The time of the commits that git makes from now on; a day means its noon. */
void set_git_time (const char *time);

/* Writes pairs of a path and its contents, NULL removing the file, and commits everything. The
 * list ends with a NULL path. Returns the commit's id. */
const char *commit (const char *time, const char *message, ...) G_GNUC_NULL_TERMINATED;

/* Puts the bug @name into the folder "study", with the last commit as its fix. */
void import_bug (const char *name, const char *reported, const char *test);
