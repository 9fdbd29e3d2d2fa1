/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The rules by which a project's settings map the name of a module to a path: aliases, and further
 * folders that are searched. They are read from the text of the settings, which is never run. */
typedef struct _FlAliases FlAliases;

FlAliases *fl_aliases_new (void);
void fl_aliases_free (FlAliases *self);

/* Adds the rules of TypeScript, Node.js, Jest, Vite, webpack or Babel, from JSON or JavaScript. */
void fl_aliases_read_js (FlAliases *self, const char *text);

/* Adds the folders of pytest's "pythonpath", from an INI or a TOML file. */
void fl_aliases_read_python (FlAliases *self, const char *text);

/* Returns each path that @name may stand for, from the top of the project and without an ending.
 * The name of a Python module is given with slashes for its dots. */
GStrv fl_aliases_resolve (FlAliases *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlAliases, fl_aliases_free)
