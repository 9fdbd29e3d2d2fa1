/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-result-card.h"

#include "analysis/fl-finding.h"
#include "fl-style.h"
#include "fl-template.h"
#include "spectrum/fl-test-name.h"

#define MOST_NAMES 30

struct _FlResultCard
{
  GtkBox parent_instance;

  GtkLabel *version;
  GtkLabel *headline;
  GtkLabel *evidence;
  GtkLabel *failures;
};

G_DEFINE_FINAL_TYPE (FlResultCard, fl_result_card, GTK_TYPE_BOX)

static void
fl_result_card_class_init (FlResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  fl_widget_class_set_template (widget_class, "fl-result-card");
  gtk_widget_class_bind_template_child (widget_class, FlResultCard, version);
  gtk_widget_class_bind_template_child (widget_class, FlResultCard, headline);
  gtk_widget_class_bind_template_child (widget_class, FlResultCard, evidence);
  gtk_widget_class_bind_template_child (widget_class, FlResultCard, failures);
}

static void
fl_result_card_init (FlResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
list_failures (const FlAssessment *assessment,
               const char *(*shorten) (const char *name),
               const char *separator)
{
  FlSpectrum *spectrum = assessment->ranking != NULL ? assessment->measurement->spectrum : NULL;
  GString *text = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0;
       spectrum != NULL && i < fl_spectrum_get_n_tests (spectrum) && count <= MOST_NAMES; i++)
    {
      const FlTest *test = fl_spectrum_get_test (spectrum, i);

      if (fl_elements_get_role (fl_ranking_get_elements (assessment->ranking), i)
          == FL_ROLE_FAILING)
        g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                                count++ < MOST_NAMES ? shorten (test->name) : "…");
    }

  return g_string_free (text, count == 0);
}

void
fl_result_card_set_assessment (FlResultCard *self, const FlAssessment *assessment)
{
  g_autofree char *tooltip = list_failures (assessment, fl_test_name_skip_package, "\n");

  fl_label_take_text (self->version, fl_assessment_dup_heading (assessment));
  fl_label_take_text (self->headline, fl_finding_get_headline (assessment));
  fl_label_take_text (self->evidence, fl_finding_describe_evidence (assessment));
  fl_label_take_text (self->failures, list_failures (assessment, fl_test_name_skip_class, ", "));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->failures), tooltip);
}
