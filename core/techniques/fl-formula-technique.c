/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The formulas, which score an element by the failing and passing tests that executed it. */

#include "techniques/fl-technique-kind.h"

static void
list (GPtrArray *techniques, const char *study_folder)
{
  g_autoptr (GPtrArray) formulas = fl_formula_list_built_in ();

  for (guint i = 0; i < formulas->len; i++)
    g_ptr_array_add (techniques, fl_technique_new_for_formula (formulas->pdata[i]));
}

const FlTechniqueKind fl_formula_technique = { .list = list };
