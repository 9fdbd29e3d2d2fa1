#include "fl-suspect-card.h"

#include <glib/gi18n.h>

#include "fl-style.h"
#include "spectrum/fl-test-name.h"

/* The Tests view has them all. */
#define MOST_TESTS 40

#define FAILED_MARK "✗ "
#define PASSED_MARK "✓ "

struct _FlSuspectCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *standing;
  GtkLabel *working;
  GtkLabel *tests_title;
  GtkBox *tests;
};

G_DEFINE_FINAL_TYPE (FlSuspectCard, fl_suspect_card, GTK_TYPE_BOX)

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
}

static void
fl_suspect_card_init (FlSuspectCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Unlike a label, an inscription does not shape its text each time that it is measured. */
static void
take_line (FlSuspectCard *self, char *text)
{
  gtk_box_append (self->tests, g_object_new (GTK_TYPE_INSCRIPTION, "text", text, "text-overflow",
                                             GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, NULL));
  g_free (text);
}

static void
list_tests (FlSuspectCard *self, FlSuspect *suspect)
{
  g_autoptr (GPtrArray) tests = fl_suspect_list_tests (suspect);
  guint n_more = tests->len - MIN (tests->len, MOST_TESTS);

  for (guint i = 0; i < tests->len - n_more; i++)
    {
      const FlTest *test = tests->pdata[i];

      take_line (self, g_strconcat (fl_test_has_failed (test) ? FAILED_MARK : PASSED_MARK,
                                    fl_test_name_skip_package (test->name), NULL));
    }
  if (n_more > 0)
    take_line (self, g_strdup_printf (ngettext ("and %u more", "and %u more", n_more), n_more));
}

void
fl_suspect_card_set_suspect (FlSuspectCard *self, FlSuspect *suspect)
{
  const FlCounts *counts = suspect != NULL ? &fl_suspect_get_element (suspect)->counts : NULL;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->tests)) != NULL)
    gtk_box_remove (self->tests, gtk_widget_get_first_child (GTK_WIDGET (self->tests)));
  if (suspect != NULL)
    list_tests (self, suspect);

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
