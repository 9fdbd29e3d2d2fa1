#include "fl-suspect-card.h"

#include <glib/gi18n.h>

#include "fl-style.h"
#include "spectrum/fl-test-name.h"

#define FAILED_MARK "✗ "
#define PASSED_MARK "✓ "

struct _FlSuspectCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *standing;
  GtkLabel *working;
  GtkLabel *tests_title;
  GtkStringList *tests;
};

G_DEFINE_FINAL_TYPE (FlSuspectCard, fl_suspect_card, GTK_TYPE_BOX)

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_css_classes (
      label,
      (const char *[]){ "caption", g_str_has_prefix (text, FAILED_MARK) ? "error" : NULL, NULL });
}

static void
fl_suspect_card_class_init (FlSuspectCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/faultline/Faultline/ui/fl-suspect-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSuspectCard, title);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectCard, standing);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectCard, working);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectCard, tests_title);
  gtk_widget_class_bind_template_child (widget_class, FlSuspectCard, tests);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
fl_suspect_card_init (FlSuspectCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GStrv
list_tests (FlSuspect *suspect)
{
  g_autoptr (GPtrArray) tests = fl_suspect_list_tests (suspect);
  GStrv names = g_new0 (char *, tests->len + 1);

  for (guint i = 0; i < tests->len; i++)
    {
      const FlTest *test = tests->pdata[i];

      names[i] = g_strconcat (fl_test_has_failed (test) ? FAILED_MARK : PASSED_MARK,
                              fl_test_name_skip_package (test->name), NULL);
    }

  return names;
}

void
fl_suspect_card_set_suspect (FlSuspectCard *self, FlSuspect *suspect)
{
  g_auto (GStrv) names = suspect != NULL ? list_tests (suspect) : NULL;
  const FlCounts *counts = suspect != NULL ? &fl_suspect_get_element (suspect)->counts : NULL;

  gtk_string_list_splice (self->tests, 0, g_list_model_get_n_items (G_LIST_MODEL (self->tests)),
                          (const char *const *) names);
  fl_label_take_text (self->title, suspect != NULL ? fl_suspect_dup_title (suspect)
                                                   : g_strdup (_ ("Not Executable")));
  fl_label_take_text (self->standing,
                      suspect != NULL ? fl_suspect_dup_standing (suspect)
                                      : g_strdup (_ ("The spectrum has no element on this line.")));
  fl_label_take_text (self->working, suspect != NULL ? fl_suspect_dup_working (suspect) : NULL);
  fl_label_take_text (self->tests_title,
                      counts != NULL ? g_strdup_printf (
                          _ ("Tests that ran it: %u failing, %u passing"), counts->ef, counts->ep)
                                     : NULL);
}
