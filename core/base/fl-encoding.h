/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* ICU turns the bytes of files into text. A byte order mark names the encoding. Without one, the
 * encoding is UTF-8, in which a byte that is not valid stands for its character in Windows-1252.
 * Nothing is guessed, so an edit in one place never changes how the rest of a file is read. */

/* Returns @bytes as valid UTF-8, without a byte order mark or a NUL. Line endings are kept. */
GBytes *fl_text_to_utf8 (GBytes *bytes);

/* Each returns the bytes as a string of valid UTF-8 whose lines end in "\n". */
char *fl_text_decode (const char *data, gsize size);
char *fl_text_decode_bytes (GBytes *bytes);

/* Reads a file, and decodes it with fl_text_decode(). */
char *fl_text_load (const char *path, GError **error);

/* Reads a file whose exact bytes matter, such as a patch. The file is decoded only if it has a byte
 * order mark. */
GBytes *fl_text_load_verbatim (const char *path, GError **error);

/* For a file that is too large to read whole: returns a stream of @bytes without a byte order mark,
 * converted to UTF-8 if the mark names another encoding. @path is for messages. */
GInputStream *fl_text_wrap (GInputStream *bytes, const char *path, GError **error);
