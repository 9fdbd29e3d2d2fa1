/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-suspect-list.h"

#include "analysis/fl-finding.h"
#include "spectrum/fl-spectrum-tables.h"

struct _FlSuspectList
{
  GObject parent_instance;

  FlRanking *ranking;
  FlTieRule ties;
  FlHeatScale scale;
  GHashTable *faulty;
  char *headline;
};

static GType
get_item_type (GListModel *model)
{
  return FL_TYPE_SUSPECT;
}

static guint
get_n_items (GListModel *model)
{
  return fl_elements_get_count (fl_ranking_get_elements (FL_SUSPECT_LIST (model)->ranking));
}

static gpointer
get_item (GListModel *model, guint position)
{
  FlSuspectList *self = FL_SUSPECT_LIST (model);
  guint element;

  if (position >= get_n_items (model))
    return NULL;

  element = fl_ranking_get_element_at (self->ranking, position);

  return fl_suspect_new (self->ranking, element, self->ties,
                         g_hash_table_contains (self->faulty, GUINT_TO_POINTER (element)));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FlSuspectList,
                               fl_suspect_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
fl_suspect_list_finalize (GObject *object)
{
  FlSuspectList *self = FL_SUSPECT_LIST (object);

  fl_ranking_unref (self->ranking);
  g_hash_table_unref (self->faulty);
  g_free (self->headline);

  G_OBJECT_CLASS (fl_suspect_list_parent_class)->finalize (object);
}

static void
fl_suspect_list_class_init (FlSuspectListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_suspect_list_finalize;
}

static void
fl_suspect_list_init (FlSuspectList *self)
{
}

FlSuspectList *
fl_suspect_list_new (FlAssessment *assessment, FlLevel level)
{
  FlSuspectList *self = g_object_new (FL_TYPE_SUSPECT_LIST, NULL);

  self->ranking = fl_assessment_rank_at (assessment, level);
  self->ties = assessment->ties;
  self->headline = fl_finding_get_headline (&(FlAssessment){
      .measurement = assessment->measurement,
      .ranking = self->ranking,
      .ties = self->ties,
      .metrics = fl_metrics_compute (assessment->measurement, self->ranking, NULL) });
  fl_heat_scale_include (&self->scale, self->ranking);
  self->faulty = fl_faults_locate_all (assessment->measurement->faults,
                                       fl_ranking_get_elements (self->ranking));

  return self;
}

const FlHeatScale *
fl_suspect_list_get_scale (FlSuspectList *self)
{
  return &self->scale;
}

FlTable *
fl_suspect_list_tabulate (FlSuspectList *self)
{
  return fl_tabulate_ranking (self->ranking, self->ties, 0);
}

const char *
fl_suspect_list_get_headline (FlSuspectList *self)
{
  return self->headline;
}

gboolean
fl_suspect_list_find (FlSuspectList *self, const char *file, guint line, guint *position)
{
  g_autoptr (GArray) holders = fl_elements_find_line (fl_ranking_get_elements (self->ranking), file,
                                                      line);

  *position = G_MAXUINT;
  for (guint i = 0; i < holders->len; i++)
    *position = MIN (*position,
                     fl_ranking_get_position (self->ranking, g_array_index (holders, guint, i)));

  return holders->len > 0;
}
