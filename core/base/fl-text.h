/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Walks the lines of a writable string, cutting it up in place. */
typedef struct
{
  char *rest;
  guint number; /* of the line last returned, from 1 */
} FlLines;

/* Returns the next line that is not blank, without the space around it, or NULL at the end. */
char *fl_lines_next (FlLines *self);

/* Splits text into its lines. A final line break does not start another. */
GStrv fl_text_split_lines (const char *text);

/* A short, single-line form of @text to quote in a message. */
char *fl_text_excerpt (const char *text);

/* A message, which is written to follow a colon, as a sentence of its own. */
char *fl_text_capitalize (const char *message);

/* Appends @word so that a shell takes it as it is, in quotes only if it needs them. */
void fl_text_append_shell_word (GString *line, const char *word);

/* Replaces *@slot with a copy of @value. */
void fl_set_string (char **slot, const char *value);

/* Appends a copy of each string of @more to @strings. */
void fl_strings_append (GPtrArray *strings, GPtrArray *more);

/* Appends a sentence to @text, after a space unless it is the first. */
void fl_text_add_sentence (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Whether the array @strings has a string equal to @string. */
gboolean fl_strings_contain (GPtrArray *strings, const char *string);

/* Orders an array of strings by their bytes, for g_ptr_array_sort(). */
int fl_strings_compare (gconstpointer a, gconstpointer b);

/* The number of bytes that two strings share at their start, and at their end. */
gsize fl_text_count_common_prefix (const char *one, const char *other);
gsize fl_text_count_common_suffix (const char *one, const char *other);

/* Returns @word quoted as fl_text_append_shell_word() quotes it. */
char *fl_text_quote_for_shell (const char *word);

/* Returns *@cache, a static variable, after compiling @pattern into it on the first call. Any
 * thread may call this. */
GRegex *fl_regex_get (GRegex **cache, const char *pattern, GRegexCompileFlags flags);
