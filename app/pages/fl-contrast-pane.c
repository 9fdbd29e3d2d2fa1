/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-contrast-pane.h"

#include "base/fl-text.h"
#include "figures/fl-figures.h"
#include "fl-figure-view.h"
#include "fl-style.h"
#include "fl-template.h"

struct _FlContrastPane
{
  AdwBin parent_instance;

  FlAssessment *assessment;
  guint line;
  guint kept; /* FL_NO_ELEMENT for the fault */

  GtkLabel *reason;
  GtkButton *keep;
  GtkWidget *use_fault;
  FlFigureView *figure;
};

G_DEFINE_FINAL_TYPE (FlContrastPane, fl_contrast_pane, ADW_TYPE_BIN)

static void
refresh (FlContrastPane *self)
{
  g_autoptr (GError) error = NULL;
  FlContrast *contrast = fl_contrast_new (self->assessment, self->line, self->kept, &error);
  g_autoptr (FlFigure) figure = NULL;

  fl_label_take_text (self->reason, contrast != NULL ? fl_contrast_explain (contrast)
                                                     : fl_text_capitalize (error->message));
  figure = contrast != NULL ? fl_contrast_figure_new (contrast) : NULL;
  fl_figure_view_set_figure (self->figure, figure, 0);

  gtk_widget_set_sensitive (GTK_WIDGET (self->keep),
                            self->line != FL_NO_ELEMENT && self->line != self->kept);
  gtk_widget_set_visible (self->use_fault, self->kept != FL_NO_ELEMENT
                                               && self->assessment->measurement->faults != NULL);
}

static void
on_keep (FlContrastPane *self)
{
  self->kept = self->line;
  refresh (self);
}

static void
on_use_fault (FlContrastPane *self)
{
  self->kept = FL_NO_ELEMENT;
  refresh (self);
}

static void
fl_contrast_pane_finalize (GObject *object)
{
  g_clear_pointer (&FL_CONTRAST_PANE (object)->assessment, fl_assessment_unref);

  G_OBJECT_CLASS (fl_contrast_pane_parent_class)->finalize (object);
}

static void
fl_contrast_pane_class_init (FlContrastPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_contrast_pane_finalize;

  fl_widget_class_set_template (widget_class, "fl-contrast-pane");
  gtk_widget_class_bind_template_child (widget_class, FlContrastPane, reason);
  gtk_widget_class_bind_template_child (widget_class, FlContrastPane, keep);
  gtk_widget_class_bind_template_child (widget_class, FlContrastPane, use_fault);
  gtk_widget_class_bind_template_child (widget_class, FlContrastPane, figure);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_callback (widget_class, on_use_fault);
}

static void
fl_contrast_pane_init (FlContrastPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Patterns for the files to rank change the numbers of the elements. */
static gboolean
have_same_lines (const FlAssessment *one, const FlAssessment *other)
{
  const FlCounting *a = fl_elements_get_counting (fl_ranking_get_elements (one->ranking));
  const FlCounting *b = fl_elements_get_counting (fl_ranking_get_elements (other->ranking));

  return one->measurement == other->measurement && a->include == b->include
         && a->exclude == b->exclude && a->convention == b->convention;
}

void
fl_contrast_pane_show (FlContrastPane *self, FlAssessment *assessment, guint line)
{
  g_autoptr (FlAssessment) earlier = self->assessment;

  if (earlier == NULL || !have_same_lines (earlier, assessment))
    self->kept = FL_NO_ELEMENT;
  self->assessment = fl_assessment_ref (assessment);
  self->line = line;
  refresh (self);
}

static void
add_line (FlContrastPane *self,
          guint element,
          FlCommandLine *command,
          const char *file_option,
          const char *line_option)
{
  const FlElement *line = element != FL_NO_ELEMENT ? fl_elements_get (
                              fl_ranking_get_elements (self->assessment->ranking), element)
                                                   : NULL;

  if (line == NULL || line->line == 0)
    return;

  fl_command_line_add (command, file_option, line->file);
  fl_command_line_add_count (command, line_option, line->line);
}

FlFigure *
fl_contrast_pane_export (FlContrastPane *self, FlCommandLine *command)
{
  add_line (self, self->line, command, "file", "line");
  add_line (self, self->kept, command, "other-file", "other-line");

  return fl_figure_view_get_figure (self->figure);
}
