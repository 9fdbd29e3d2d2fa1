/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-git.h"

/* Git LFS commits a short pointer in place of a large file, and keeps the file in a folder of the
 * clone under its checksum. */

/* Returns where @git keeps the file that @pointer names, whether or not it is there. Returns NULL
 * if @pointer is any other text. */
char *fl_lfs_dup_object_path (git_repository *git, GBytes *pointer);

/* Reads the file at such a path, and fails if it does not have the checksum in its name. */
GBytes *fl_lfs_read_object (const char *path, GError **error);
