/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frameworks/fl-node.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-sandbox.h"
#include "harness/fl-host.h"

#define SYSTEM_TOOLS "/usr/share/nodejs:/usr/local/lib/node_modules:/usr/lib/node_modules"

static gboolean
find_program (FlNode *self, const char *given, GError **error)
{
  g_autofree char *inner = given != NULL ? g_build_filename (given, "bin", "node", NULL) : NULL;

  if (!fl_sandbox_check_host (error))
    return FALSE;

  self->program = fl_host_find_program (given == NULL         ? "node"
                                        : fl_host_has (inner) ? inner
                                                              : given);
  if (self->program != NULL)
    return TRUE;

  return given != NULL
             ? fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("%s: this is not Node.js, nor its folder. Mend the setting “node”."),
                        given)
             : fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("there is no Node.js. Install the package nodejs, or name one with the "
                           "setting “node”."));
}

FlNode *
fl_node_new (FlSettings *settings, GError **error)
{
  g_autoptr (FlNode) self = g_new0 (FlNode, 1);

  if (!find_program (self, fl_settings_get (settings, "node"), error))
    return NULL;

  self->tools = fl_host_list_tool_folders (fl_settings_get_all (settings, "tools"),
                                           "FAULTLINE_NODE_TOOLS", SYSTEM_TOOLS);
  for (GStrv folder = self->tools; *folder != NULL; folder++)
    {
      g_autofree char *package = g_build_filename (*folder, "istanbul-lib-instrument", NULL);

      if (fl_host_has (package))
        {
          self->istanbul = g_steal_pointer (&package);
          return g_steal_pointer (&self);
        }
    }

  g_set_error (error, FL_ERROR, FL_ERROR_NOT_FOUND,
               _ ("Istanbul is missing. Install the package node-istanbul, or name a node_modules "
                  "that has istanbul-lib-instrument with the setting “tools”."));
  return NULL;
}

void
fl_node_free (FlNode *self)
{
  g_free (self->program);
  g_free (self->istanbul);
  g_strfreev (self->tools);
  g_free (self);
}
