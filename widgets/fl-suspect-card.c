/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-suspect-card.h"

#include <glib/gi18n.h>

#include "fl-controls.h"
#include "fl-template.h"
#include "model/fl-suspect.h"
#include "spectrum/fl-test-name.h"

/* The Tests page lists all of them. */
#define MOST_TESTS 40

#define FAILED_MARK "✗ "
#define PASSED_MARK "✓ "

struct _FlSuspectCard
{
  GtkBox parent_instance;

  FlSuspect *suspect;

  GtkBox *tests;
};

G_DEFINE_FINAL_TYPE (FlSuspectCard, fl_suspect_card, GTK_TYPE_BOX)

/* Unlike a label, an inscription does not shape its text each time that it is measured. */
static void
take_line (FlSuspectCard *self, char *text)
{
  gtk_box_append (self->tests, g_object_new (GTK_TYPE_INSCRIPTION, "text", text, "text-overflow",
                                             GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, NULL));
  g_free (text);
}

static void
list_tests (FlSuspectCard *self)
{
  g_autoptr (GPtrArray) tests = self->suspect != NULL ? fl_suspect_list_tests (self->suspect)
                                                      : g_ptr_array_new ();
  guint n_more = tests->len - MIN (tests->len, MOST_TESTS);

  fl_box_clear (self->tests);
  for (guint i = 0; i < tests->len - n_more; i++)
    {
      const FlTest *test = tests->pdata[i];

      take_line (self, g_strconcat (fl_test_has_failed (test) ? FAILED_MARK : PASSED_MARK,
                                    fl_test_name_skip_package (test->name), NULL));
    }
  if (n_more > 0)
    take_line (self, g_strdup_printf (ngettext ("and %u more", "and %u more", n_more), n_more));
}

static void
fl_suspect_card_class_init (FlSuspectCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "suspect", FL_TYPE_SUSPECT, G_STRUCT_OFFSET (FlSuspectCard, suspect),
      G_CALLBACK (list_tests) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  fl_widget_class_set_template (widget_class, "fl-suspect-card");
  gtk_widget_class_bind_template_child (widget_class, FlSuspectCard, tests);
}

static void
fl_suspect_card_init (FlSuspectCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
