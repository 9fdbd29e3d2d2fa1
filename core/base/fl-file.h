/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <errno.h>
#include <gio/gio.h>
#include <stdio.h>

/* The errors of all these functions name the path. */

/* Opens a file to read it. Returns the descriptor, or -1. */
int fl_file_open (const char *path, GError **error);

/* Opens a file as a stream that can seek. */
GInputStream *fl_file_open_stream (const char *path, GError **error);

/* Reads a whole file. A NUL follows the bytes, outside their size. */
GBytes *fl_file_read (const char *path, GError **error);

/* Replaces @path in one step, so that a reader or a crash finds either the old contents or the
 * new. It keeps its mode, and is not touched if it already has these contents. The folder must
 * exist. */
gboolean fl_file_write (const char *path, GBytes *contents, GError **error);

/* As fl_file_write(), but first makes the folders above @path. */
gboolean fl_file_write_with_parents (const char *path, GBytes *contents, GError **error);

/* As fl_file_write_with_parents(), for contents that are too large to hold: @print writes them. */
typedef void (*FlPrintFunc) (FILE *file, gpointer data);
gboolean fl_file_print (const char *path, FlPrintFunc print, gpointer data, GError **error);

/* fprintf() for an FlPrintFunc. fl_file_print() checks for failures at the end. */
void fl_file_put (FILE *file, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Writes all of @contents to @fd, waits until it is on the disk, and closes @fd in any case. */
gboolean fl_file_fill_and_close (int fd, const char *path, GBytes *contents, GError **error);

/* Whether @path is a regular file with exactly these contents. */
gboolean fl_file_has_contents (const char *path, GBytes *contents);
/* Returns a file's size and time as text, to tell whether it has changed; "" if there is no
 * file. */
char *fl_file_dup_stamp (const char *path);

/* Makes a folder and those above it. */
gboolean fl_file_make_folder (const char *path, GError **error);

/* Copies the files that fl_folder_list() finds in @from into @to. */
gboolean fl_file_copy_folder (const char *from,
                              const char *to,
                              GCancellable *cancellable,
                              GError **error);

/* Copies only the files at @paths, which are relative to @from. */
gboolean fl_file_copy_paths (const char *from,
                             GPtrArray *paths,
                             const char *to,
                             GCancellable *cancellable,
                             GError **error);

/* Whether @path is @tail, or ends with a slash and then @tail. */
gboolean fl_path_has_tail (const char *path, const char *tail);

/* The part of @path after its last slash. */
const char *fl_path_get_name (const char *path);

/* Sets a G_FILE_ERROR that reads "PATH: cause" from the errno value @number. */
void fl_set_error_from_errno (GError **error, const char *path, int number);

/* Sets that error from errno, and is FALSE. */
#define fl_fail_errno(error, path) (fl_set_error_from_errno (error, path, errno), FALSE)
