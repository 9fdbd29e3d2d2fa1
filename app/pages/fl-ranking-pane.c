/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-ranking-pane.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "fl-controls.h"
#include "fl-notice.h"
#include "fl-style.h"
#include "fl-suspect-card.h"
#include "fl-suspect-view.h"
#include "fl-template.h"

struct _FlRankingPane
{
  GtkBox parent_instance;

  FlViewOptions *view_options;
  FlCase *shown;
  FlAssessment *assessment; /* These two belong to the case. */
  FlSuspectList *suspects;

  GtkLabel *headline;
  GtkLabel *evidence;
  GtkDropDown *level;
  FlNotice *notice;
  FlSuspectView *list;
};

G_DEFINE_FINAL_TYPE (FlRankingPane, fl_ranking_pane, GTK_TYPE_BOX)

static guint chosen_signal;

static void
on_chosen (FlRankingPane *self, FlSuspect *suspect)
{
  g_signal_emit (self, chosen_signal, 0, fl_suspect_get_element (suspect)->file,
                 fl_suspect_find_top_line (suspect, self->assessment->ranking));
}

static void
bind_options (FlRankingPane *self)
{
  fl_drop_down_bind (self->level, self->view_options, "level");
}

static void
show_absence (FlRankingPane *self)
{
  FlRanking *ranking = self->assessment->ranking;
  g_autofree char *text = g_strdup_printf (_ ("%s has no ranking for this version: %s"),
                                           fl_ranking_get_title (ranking),
                                           fl_ranking_get_absence (ranking));
  gboolean is_imported = fl_technique_is_imported (self->assessment->technique);

  fl_notice_show (self->notice, "", text, is_imported ? _ ("_Import…") : NULL, "win.import::");
}

static void
show_case (FlRankingPane *self)
{
  const GError *problem;

  self->assessment = fl_case_get_assessment (self->shown, &problem);
  self->suspects = fl_case_get_suspects (self->shown, &problem);
  gtk_label_set_text (self->headline,
                      self->suspects != NULL ? fl_suspect_list_get_headline (self->suspects) : "");
  fl_label_take_text (self->evidence, fl_finding_describe_evidence (self->assessment));
  if (self->suspects == NULL)
    fl_notice_show (self->notice, "", problem->message, NULL, NULL);
  else if (fl_ranking_get_absence (self->assessment->ranking) != NULL)
    show_absence (self);
  else if (!fl_assessment_has_scores (self->assessment))
    fl_notice_show (self->notice, "", _ ("A ranking needs a failing test."), NULL, NULL);
  else
    fl_notice_hide (self->notice);

  fl_suspect_view_set_suspects (self->list, self->suspects);
}

static void
fl_ranking_pane_class_init (FlRankingPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "view-options", FL_TYPE_VIEW_OPTIONS, G_STRUCT_OFFSET (FlRankingPane, view_options),
      G_CALLBACK (bind_options) },
    { "case", FL_TYPE_CASE, G_STRUCT_OFFSET (FlRankingPane, shown), G_CALLBACK (show_case) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  g_type_ensure (FL_TYPE_SUSPECT_CARD);
  g_type_ensure (FL_TYPE_SUSPECT_VIEW);
  chosen_signal = fl_class_add_signal (klass, "chosen", 2, G_TYPE_STRING, G_TYPE_UINT);

  fl_widget_class_set_template (widget_class, "fl-ranking-pane");
  gtk_widget_class_bind_template_child (widget_class, FlRankingPane, headline);
  gtk_widget_class_bind_template_child (widget_class, FlRankingPane, evidence);
  gtk_widget_class_bind_template_child (widget_class, FlRankingPane, level);
  gtk_widget_class_bind_template_child (widget_class, FlRankingPane, notice);
  gtk_widget_class_bind_template_child (widget_class, FlRankingPane, list);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
fl_ranking_pane_init (FlRankingPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_ranking_pane_show_line (FlRankingPane *self, const char *file, guint line)
{
  fl_suspect_view_show_line (self->list, file, line);
}

void
fl_ranking_pane_step (FlRankingPane *self, int step)
{
  if (self->suspects != NULL && fl_assessment_has_scores (self->assessment))
    fl_suspect_view_step (self->list, step);
}

FlTable *
fl_ranking_pane_tabulate (FlRankingPane *self)
{
  return self->suspects != NULL ? fl_suspect_list_tabulate (self->suspects) : NULL;
}
