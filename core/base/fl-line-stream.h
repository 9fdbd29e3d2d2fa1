/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"

/* The lines of a file that may be too large to hold, in any encoding that fl_text_decode() takes.
 */
typedef struct _FlLineStream FlLineStream;

FlLineStream *fl_line_stream_new (FlEntry *entry, GError **error);
void fl_line_stream_free (FlLineStream *self);

/* Sets *@line to the next line, which may be empty, or to NULL at the end. It is valid UTF-8
 * without the space around it, and is the caller's to change until the next call. */
gboolean fl_line_stream_next (FlLineStream *self, char **line, GError **error);

/* The number of that line, from 1. */
guint fl_line_stream_get_number (FlLineStream *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLineStream, fl_line_stream_free)
