/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures.h"

FlFigure *
make_named_figure (FlStudy *study, const char *name, const char *bug)
{
  const FlExhibitKind *kind = fl_exhibit_find (name, NULL);
  FlSelection selection = { fl_exhibit_source_is_one_bug (kind->source)
                                ? (char *[]){ (char *) bug, NULL }
                                : NULL };
  g_autoptr (GPtrArray) formulas = fl_technique_list_main ();
  g_autoptr (GPtrArray) bugs = fl_study_select (study, &selection, NULL);
  g_auto (FlExhibit) exhibit = fl_exhibit_make (
      kind, &(FlExhibitRequest){ study, bugs, .options.criteria = { formulas, FL_TIES_AVERAGE } },
      NULL);

  return g_steal_pointer (&exhibit.figure);
}

gboolean
is_experiment_figure (const FlExhibitKind *kind)
{
  return fl_exhibit_source_is_experiment (kind->source) || g_str_equal (kind->name, "pollution");
}
