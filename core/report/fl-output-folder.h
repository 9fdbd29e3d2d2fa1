/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Many files that go into a folder together or not at all. Their checksums are kept there in
 * SHA256SUMS, so that a later report knows which files it may replace or remove. Threads may share
 * one. */
typedef struct _FlOutputFolder FlOutputFolder;

FlOutputFolder *fl_output_folder_new (const char *folder, GError **error);

/* Discards the files unless they were committed. */
void fl_output_folder_free (FlOutputFolder *self);

/* These stage a file at the relative @path. The second takes over @text. */
gboolean fl_output_folder_add (FlOutputFolder *self,
                               const char *path,
                               GBytes *contents,
                               GError **error);
gboolean fl_output_folder_take_text (FlOutputFolder *self,
                                     const char *path,
                                     char *text,
                                     GError **error);

/* Moves the files into the folder. Fails, and changes nothing, if that would replace a file that
 * the user wrote or edited. */
gboolean fl_output_folder_commit (FlOutputFolder *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlOutputFolder, fl_output_folder_free)
