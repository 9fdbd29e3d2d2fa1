/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-forms.h"

#include "fl-list-row.h"

struct _FlFormulaForm
{
  FlForm parent_instance;

  GPtrArray *formulas;

  GtkEditable *expression;
  GtkStringList *names;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (FlFormulaForm, fl_formula_form, FL_TYPE_FORM)

static FlViewOptions *
get_view_options (FlForm *form)
{
  return fl_session_get_view_options (fl_window_get_session (fl_form_get_window (form)));
}

static void
set_up_row (FlFormulaForm *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, fl_list_row_new ());
}

static void
bind_row (FlFormulaForm *self, GtkListItem *item)
{
  FlFormula *formula = self->formulas->pdata[gtk_list_item_get_position (item)];

  fl_list_row_take (FL_LIST_ROW (gtk_list_item_get_child (item)),
                    (FlRowContents){ .title = g_strdup (fl_formula_get_title (formula)),
                                     .subtitle = g_strdup (fl_formula_get_expression (formula)),
                                     .detail = g_strdup (fl_formula_get_source (formula)) });
}

static void
on_selected (FlFormulaForm *self)
{
  gtk_editable_set_text (self->expression,
                         gtk_string_list_get_string (
                             self->names, gtk_single_selection_get_selected (self->selection)));
}

static void
fl_formula_form_prepare (FlForm *form)
{
  FlFormula *formula = fl_technique_get_formula (
      fl_view_options_get_choices (get_view_options (form))->technique);

  gtk_editable_set_text (FL_FORMULA_FORM (form)->expression,
                         formula == NULL ? "" : fl_formula_get_name (formula));
}

static void
fl_formula_form_submit (FlForm *form)
{
  GtkEditable *row = FL_FORMULA_FORM (form)->expression;
  g_autoptr (GError) error = NULL;
  g_autoptr (FlFormula) formula = fl_formula_new (fl_form_get_text (form, row), &error);

  if (formula == NULL)
    {
      fl_form_complain (form, row, error->message);
      return;
    }

  fl_view_options_choose_technique (get_view_options (form), fl_formula_get_name (formula), NULL);
  gtk_window_close (GTK_WINDOW (form));
}

static void
fl_formula_form_finalize (GObject *object)
{
  g_ptr_array_unref (FL_FORMULA_FORM (object)->formulas);

  G_OBJECT_CLASS (fl_formula_form_parent_class)->finalize (object);
}

static void
fl_formula_form_class_init (FlFormulaFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_formula_form_finalize;
  FL_FORM_CLASS (klass)->prepare = fl_formula_form_prepare;
  FL_FORM_CLASS (klass)->submit = fl_formula_form_submit;

  fl_widget_class_set_template (widget_class, "fl-formula-form");
  gtk_widget_class_bind_template_child (widget_class, FlFormulaForm, expression);
  gtk_widget_class_bind_template_child (widget_class, FlFormulaForm, names);
  gtk_widget_class_bind_template_child (widget_class, FlFormulaForm, selection);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
fl_formula_form_init (FlFormulaForm *self)
{
  self->formulas = fl_formula_list_built_in ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < self->formulas->len; i++)
    gtk_string_list_append (self->names, fl_formula_get_name (self->formulas->pdata[i]));
}
