/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "exhibits/fl-exhibit.h"

#include <glib/gi18n.h>

#include "exhibits/fl-dataset.h"

static FlFigure *
make_figure (const FlExhibitKind *kind, const FlDataset *dataset, GError **error)
{
  g_autoptr (FlFigure) figure = kind->make_figure (dataset, error);

  /* A figure of a comparison states its group and its proposed tests among its rules. */
  if (kind->source == FL_SOURCE_HISTORIES && figure != NULL)
    {
      if (dataset->group != FL_GROUP_ALL)
        fl_figure_take_note (figure, fl_group_describe (dataset->group, dataset->rule));
      fl_figure_take_note (figure, fl_dataset_describe_proposals (dataset));
      if (dataset->group != FL_GROUP_ALL && dataset->bugs->len == 0)
        fl_figure_set_obstacle (figure, _ ("No bug is in this group."));
    }

  if (figure != NULL && fl_figure_check (figure, error))
    return g_steal_pointer (&figure);
  if (fl_exhibit_source_is_one_bug (kind->source))
    g_prefix_error (error, "%s: ", dataset->bug->name);

  return NULL;
}

static gboolean
mentions (const char *text, const char *sentence)
{
  return text != NULL && strstr (text, sentence) != NULL;
}

static FlTable *
make_table (const FlExhibitKind *kind, const FlDataset *dataset, GError **error)
{
  g_autofree char *group = fl_group_describe (dataset->group, dataset->rule);
  g_autofree char *proposals = fl_dataset_describe_proposals (dataset);
  FlTable *table = kind->make_table (dataset, error);

  if (table == NULL)
    return NULL;

  if (proposals != NULL && !mentions (fl_table_get_note (table), proposals)
      && !mentions (fl_table_get_lead (table), proposals))
    fl_table_add_note (table, proposals);
  if (dataset->group != FL_GROUP_ALL)
    fl_table_take_lead (table, g_strjoin (" ", group, fl_table_get_lead (table), NULL));

  return table;
}

FlExhibit
fl_exhibit_make_from (const FlExhibitKind *kind, const FlDataset *dataset, GError **error)
{
  FlExhibit exhibit = { { g_strdup (kind->name), g_strdup (_ (kind->title)) } };

  if (!fl_dataset_check (dataset, kind->source, error))
    return exhibit;

  if (kind->make_figure != NULL)
    exhibit.figure = make_figure (kind, dataset, error);
  else
    exhibit.table = make_table (kind, dataset, error);

  return exhibit;
}

FlExhibit
fl_exhibit_make (const FlExhibitKind *kind, const FlExhibitRequest *request, GError **error)
{
  g_autoptr (FlDataset) dataset = NULL;

  if (fl_exhibit_check_request (kind, request, error))
    dataset = fl_dataset_new (request, kind->source, error);

  return dataset != NULL ? fl_exhibit_make_from (kind, dataset, error) : (FlExhibit){ 0 };
}
