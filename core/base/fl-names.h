#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* An enumeration's names are a NULL-terminated array, indexed by its values. They are what
 * commands accept and files store, so they are never translated. */

/* Returns the index of @text among @names, whatever its letter case, or -1. */
int fl_names_find (const char *const *names, const char *text);

/* The same, with an error that lists the choices. */
int fl_names_parse (const char *const *names, const char *text, GError **error);

/* Returns the one of @candidates that @text is most likely a misspelling of, or NULL. */
const char *fl_names_suggest (GPtrArray *candidates, const char *text);

G_END_DECLS
