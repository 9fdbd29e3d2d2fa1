/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "script/fl-script.h"

/* The names, modules, fixtures and strings that a node uses. */
typedef struct
{
  /* Each is a GStrv: a name that the node does not declare itself, and the words that dots join to
   * it. The name is "self" for Python's self and cls, and "super" for its super(). */
  GPtrArray *names;
  GPtrArray *modules;  /* the same, but the first word is a module that JavaScript requires */
  GPtrArray *fixtures; /* the names that it asks pytest for */
  GPtrArray *strings;  /* the values of its strings, with "%s" for what is computed */
  gboolean lists_files;
  gboolean uses_snapshot;
} FlScriptUses;

FlScriptUses *fl_script_uses_new (const FlScript *script, const FlScriptNode *node);
void fl_script_uses_free (FlScriptUses *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScriptUses, fl_script_uses_free)
