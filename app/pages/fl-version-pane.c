/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-version-pane.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "fl-heat-pane.h"
#include "fl-style.h"
#include "fl-suspect-view.h"
#include "fl-template.h"
#include "model/fl-properties.h"

struct _FlVersionPane
{
  GtkBox parent_instance;

  gboolean lists_suspects;
  FlAssessment *assessment;

  GtkWidget *header;
  GtkLabel *version;
  GtkLabel *headline;
  FlHeatPane *pane;
  FlSuspectView *suspects;
  GtkWidget *no_suspects;
};

G_DEFINE_FINAL_TYPE (FlVersionPane, fl_version_pane, GTK_TYPE_BOX)

static guint chosen_signal;

static void
list_suspects (FlVersionPane *self)
{
  gboolean has_any = self->lists_suspects && self->assessment != NULL
                     && self->assessment->ranking != NULL
                     && fl_assessment_has_scores (self->assessment);
  g_autoptr (FlSuspectList) suspects = has_any
                                           ? fl_suspect_list_new (self->assessment, FL_LEVEL_LINE)
                                           : NULL;

  fl_suspect_view_set_suspects (self->suspects, suspects);
  gtk_widget_set_visible (self->no_suspects, !has_any);
}

static void
on_chosen (FlVersionPane *self, FlSuspect *suspect)
{
  g_signal_emit (self, chosen_signal, 0, fl_suspect_get_element (suspect)->file,
                 fl_suspect_get_element (suspect)->line);
}

static void
fl_version_pane_finalize (GObject *object)
{
  g_clear_pointer (&FL_VERSION_PANE (object)->assessment, fl_assessment_unref);

  G_OBJECT_CLASS (fl_version_pane_parent_class)->finalize (object);
}

static void
fl_version_pane_class_init (FlVersionPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "lists-suspects", G_TYPE_BOOLEAN, G_STRUCT_OFFSET (FlVersionPane, lists_suspects),
      G_CALLBACK (list_suspects) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_version_pane_finalize;
  fl_class_install_properties (klass, properties);
  chosen_signal = fl_class_add_signal (klass, "chosen", 2, G_TYPE_STRING, G_TYPE_UINT);
  g_type_ensure (FL_TYPE_SUSPECT_VIEW);

  fl_widget_class_set_template (widget_class, "fl-version-pane");
  gtk_widget_class_bind_template_child (widget_class, FlVersionPane, header);
  gtk_widget_class_bind_template_child (widget_class, FlVersionPane, version);
  gtk_widget_class_bind_template_child (widget_class, FlVersionPane, headline);
  gtk_widget_class_bind_template_child (widget_class, FlVersionPane, pane);
  gtk_widget_class_bind_template_child (widget_class, FlVersionPane, suspects);
  gtk_widget_class_bind_template_child (widget_class, FlVersionPane, no_suspects);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
fl_version_pane_init (FlVersionPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_version_pane_show (FlVersionPane *self,
                      FlPair *pair,
                      guint side,
                      const FlHeatScale *scale,
                      gboolean with_layout)
{
  FlAssessment *assessment = pair->sides[side].assessment;
  g_autofree char *heading = fl_assessment_dup_heading (assessment);
  g_autofree char *evidence = fl_finding_describe_evidence (assessment);
  /* Translators: %s is a version, such as vBuggy. */
  g_autofree char *name = g_strdup_printf (_ ("Source of %s"),
                                           fl_assessment_get_title (assessment));

  gtk_label_set_text (self->version, heading);
  fl_label_take_text (self->headline, fl_finding_get_headline (assessment));
  gtk_widget_set_tooltip_text (self->header, evidence);

  gtk_accessible_update_property (GTK_ACCESSIBLE (fl_version_pane_get_view (self)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  fl_heat_pane_set_obstacle (self->pane, pair->sides[side].obstacle, NULL, NULL);
  fl_heat_view_set_side (fl_version_pane_get_view (self), pair, side, scale, with_layout);

  if (assessment == self->assessment)
    return;

  g_clear_pointer (&self->assessment, fl_assessment_unref);
  self->assessment = fl_assessment_ref (assessment);
  list_suspects (self);
}

FlHeatView *
fl_version_pane_get_view (FlVersionPane *self)
{
  return fl_heat_pane_get_view (self->pane);
}

void
fl_version_pane_align (FlVersionPane *self, FlVersionPane *other)
{
  g_autoptr (GtkSizeGroup) headers = gtk_size_group_new (GTK_SIZE_GROUP_VERTICAL);

  gtk_size_group_add_widget (headers, self->header);
  gtk_size_group_add_widget (headers, other->header);
}
