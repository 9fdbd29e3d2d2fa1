/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-option-pickers.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "fl-controls.h"
#include "fl-template.h"
#include "fl-terms-button.h"
#include "results/fl-reproduction.h"
#include "results/fl-staleness.h"

struct _FlPairPicker
{
  GtkBox parent_instance;

  FlViewOptions *view_options;
  gboolean is_for_bug;

  GtkDropDown *treatment;
  GtkDropDown *first;
  GtkDropDown *second;
};

G_DEFINE_FINAL_TYPE (FlPairPicker, fl_pair_picker, GTK_TYPE_BOX)

static void
bind_pair_picker (FlPairPicker *self)
{
  fl_drop_down_bind (self->treatment, self->view_options, "treatment");
  fl_drop_down_bind (self->first, self->view_options, self->is_for_bug ? "bug-first" : "first");
  fl_drop_down_bind (self->second, self->view_options, self->is_for_bug ? "bug-second" : "second");
}

static gboolean
needs_second (FlPairPicker *self, gboolean is_for_bug, guint treatment)
{
  return !is_for_bug || treatment == FL_TREATMENT_NONE;
}

static void
fl_pair_picker_class_init (FlPairPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "view-options", FL_TYPE_VIEW_OPTIONS, G_STRUCT_OFFSET (FlPairPicker, view_options),
      G_CALLBACK (bind_pair_picker) },
    { "is-for-bug", G_TYPE_BOOLEAN, G_STRUCT_OFFSET (FlPairPicker, is_for_bug) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  g_type_ensure (FL_TYPE_TERMS_BUTTON);
  fl_widget_class_set_template (widget_class, "fl-pair-picker");
  gtk_widget_class_bind_template_child (widget_class, FlPairPicker, treatment);
  gtk_widget_class_bind_template_child (widget_class, FlPairPicker, first);
  gtk_widget_class_bind_template_child (widget_class, FlPairPicker, second);
  gtk_widget_class_bind_template_callback (widget_class, needs_second);
}

static void
fl_pair_picker_init (FlPairPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

struct _FlComparisonBar
{
  GtkBox parent_instance;

  FlViewOptions *view_options;

  GtkDropDown *level;
  GtkDropDown *requirement;
};

G_DEFINE_FINAL_TYPE (FlComparisonBar, fl_comparison_bar, GTK_TYPE_BOX)

static void
bind_comparison_bar (FlComparisonBar *self)
{
  fl_drop_down_bind (self->level, self->view_options, "level");
  fl_drop_down_bind (self->requirement, self->view_options, "require");
}

static void
fl_comparison_bar_class_init (FlComparisonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "view-options", FL_TYPE_VIEW_OPTIONS, G_STRUCT_OFFSET (FlComparisonBar, view_options),
      G_CALLBACK (bind_comparison_bar) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  g_type_ensure (FL_TYPE_PAIR_PICKER);

  fl_widget_class_set_template (widget_class, "fl-comparison-bar");
  gtk_widget_class_bind_template_child (widget_class, FlComparisonBar, level);
  gtk_widget_class_bind_template_child (widget_class, FlComparisonBar, requirement);
}

static void
fl_comparison_bar_init (FlComparisonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

struct _FlVersionPicker
{
  GtkBox parent_instance;

  FlSession *session;
};

G_DEFINE_FINAL_TYPE (FlVersionPicker, fl_version_picker, GTK_TYPE_BOX)

static void
fl_version_picker_class_init (FlVersionPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "session", FL_TYPE_SESSION, G_STRUCT_OFFSET (FlVersionPicker, session) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  fl_widget_class_set_template (widget_class, "fl-version-picker");
}

static void
fl_version_picker_init (FlVersionPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FlAssessment *
fl_case_require_ranking (FlCase *shown, FlNotice *notice)
{
  const GError *problem;
  FlAssessment *assessment = fl_case_get_assessment (shown, &problem);
  g_autofree char *advice = NULL;

  if (fl_error_is_not_reproduced (problem))
    fl_notice_show (notice, _ ("The Bug Is Not Reproduced"), problem->message,
                    _ ("Build _Settings…"), "win.settings::.");
  else if (assessment == NULL)
    fl_notice_show (notice,
                    fl_error_is_staleness (problem) ? _ ("The Spectrum Is Out of Date")
                                                    : _ ("The Spectrum Cannot Be Read"),
                    problem->message, _ ("_Collect Again…"), "win.collect::.");
  else if (assessment->ranking != NULL
           && fl_elements_get_count (fl_ranking_get_elements (assessment->ranking)) > 0)
    {
      fl_notice_hide (notice);
      return assessment;
    }
  else if (assessment->ranking != NULL
           && fl_spectrum_get_n_probes (assessment->measurement->spectrum) > 0)
    fl_notice_show (notice, _ ("No Files to Rank"),
                    _ ("The patterns leave out all that was measured."), _ ("_Files to Rank…"),
                    "win.files::");
  else if (assessment->metrics.evidence == FL_EVIDENCE_BUILD_FAILED)
    {
      advice = fl_finding_describe_evidence (assessment);
      fl_notice_show (notice, _ ("The Build Failed"), advice, _ ("Build _Settings…"),
                      "win.settings::.");
    }
  else
    fl_notice_show (notice, _ ("No Spectrum Yet"),
                    _ ("Collecting builds this bug’s versions and runs their tests. The bug’s menu "
                       "can also attach a spectrum from elsewhere. Report Text, Stack Trace and "
                       "imported rankings, in the formula menu, need no spectrum."),
                    _ ("_Collect…"), "win.collect::.");

  return NULL;
}
