/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "techniques/fl-technique.h"

static gboolean
run (FlInvocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) techniques = NULL;

  if (invocation->arguments[0] != NULL && !fl_invocation_open_study (invocation, error))
    return FALSE;

  techniques = fl_technique_list (
      invocation->study != NULL ? fl_study_get_folder (invocation->study) : NULL);

  return fl_invocation_return_table (invocation, fl_tabulate_techniques (techniques), error);
}

const FlCommand fl_formulas_command = {
  .name = "formulas",
  .section = FL_SECTION_SPECTRUM,
  .arguments = N_ ("[STUDY]"),
  .summary = N_ ("List the built-in formulas, and a study’s imported techniques"),
  .takes = FL_TAKES_FORMAT,
  .run = run,
};
