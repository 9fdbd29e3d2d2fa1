/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Unicode can spell “é” as one character or as two, and keyboards and file systems differ in which
 * they give. These functions make such spellings one name. Text that is not UTF-8 stays as it is.
 */

/* The composed spelling, NFC. */
char *fl_name_normalize (const char *name);

/* The composed spelling in lower case, as a key for names that match whatever their letter case. */
char *fl_name_fold (const char *name);

/* Whether two names are equal once both are composed. */
gboolean fl_names_equal (const char *a, const char *b);

/* Like fl_path_has_tail(), whatever the spelling. */
gboolean fl_name_has_tail (const char *path, const char *tail);

/* Orders names as fl_name_fold() gives them. */
int fl_names_compare (const char *a, const char *b);

/* @name, and then its composed and its decomposed spelling where those differ. They are for
 * looking in places that compare bytes, such as a folder. */
GStrv fl_name_list_spellings (const char *name);

/* An enumeration's names are a NULL-terminated array, indexed by its values. They are what
 * commands accept and files store, so they are never translated. */

/* Returns the index of @text among @names, as fl_names_compare() matches them, or -1. */
int fl_names_find (const char *const *names, const char *text);

/* As fl_names_find(), with an error that lists the choices. */
int fl_names_parse (const char *const *names, const char *text, GError **error);

/* Returns the one of @candidates that @text is most likely a misspelling of, or NULL. */
const char *fl_names_suggest (GPtrArray *candidates, const char *text);
