/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-test-list.h"

#include <glib/gi18n.h>

#include "fl-list-row.h"
#include "fl-notice.h"
#include "fl-style.h"
#include "fl-template.h"
#include "model/fl-session.h"
#include "spectrum/fl-test-name.h"
#include "spectrum/fl-test-search.h"

struct _FlTestList
{
  GtkBox parent_instance;

  FlSession *session;
  FlAssessment *assessment;
  GArray *tests;     /* the index in the spectrum of each listed test */
  GHashTable *bound; /* each GtkListItem that shows a test */
  gboolean filling;

  GtkEditable *search;
  GtkToggleButton *failing;
  FlNotice *notice;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (FlTestList, fl_test_list, GTK_TYPE_BOX)

static guint changed_signal;

static guint
get_test (FlTestList *self, GtkListItem *item)
{
  return g_array_index (self->tests, guint, gtk_list_item_get_position (item));
}

static void
on_toggled (GtkCheckButton *button, GtkListItem *item)
{
  FlTestList *self = FL_TEST_LIST (
      gtk_widget_get_ancestor (GTK_WIDGET (button), FL_TYPE_TEST_LIST));

  if (self != NULL && !self->filling)
    fl_session_toggle_test (self->session, self->assessment->version, get_test (self, item));
}

static void
set_up_row (FlTestList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = gtk_check_button_new ();

  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), item);
  gtk_box_append (GTK_BOX (box), button);
  gtk_box_append (GTK_BOX (box), fl_list_row_new ());
  gtk_list_item_set_child (item, box);
}

static char *
describe_role (FlTestList *self, const FlTest *test)
{
  g_auto (GStrv) triggers = fl_bug_dup_test_names (self->assessment->bug);

  return g_strdup (test->is_left_out                         ? _ ("left out")
                   : test->relation == FL_RELATION_UNRELATED ? _ ("unrelated")
                   : test->failed_by_probes                  ? _ ("fails only with probes")
                   : test->flaky                             ? _ ("flaky")
                   : fl_test_name_is_among (test->name, (const char *const *) triggers)
                       ? _ ("triggering")
                       : NULL);
}

static void
show_tick (gpointer item, gpointer unused, gpointer data)
{
  FlTestList *self = data;

  self->filling = TRUE;
  gtk_check_button_set_active (
      GTK_CHECK_BUTTON (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
      !fl_session_omits_test (self->session, self->assessment->version, get_test (self, item)));
  self->filling = FALSE;
}

static void
bind_row (FlTestList *self, GtkListItem *item)
{
  static const char *const outcomes[] = { N_ ("passed"), N_ ("failed"), N_ ("timed out"),
                                          N_ ("crashed"), N_ ("skipped") };
  const FlTest *test = fl_spectrum_get_test (self->assessment->measurement->spectrum,
                                             get_test (self, item));
  const char *method = fl_test_name_skip_class (test->name);
  const char *name = fl_test_name_skip_package (test->name);
  GtkWidget *button = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  g_hash_table_add (self->bound, item);
  show_tick (item, NULL, self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  fl_list_row_take (
      FL_LIST_ROW (gtk_widget_get_next_sibling (button)),
      (FlRowContents){ .title = g_strdup (method),
                       .subtitle = method > name ? g_strndup (name, strcspn (name, "#:")) : NULL,
                       .value = g_strdup (_ (outcomes[test->outcome])),
                       .value_color = fl_color_fade (fl_test_has_failed (test)
                                                         ? (FlColor) FL_RGB (0xe01b24)
                                                         : fl_theme_get (fl_style_is_dark ()).ink,
                                                     fl_test_has_failed (test) ? 0.28 : 0.07),
                       .detail = describe_role (self, test) });
}

static void
unbind_row (FlTestList *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static void
on_selected (FlTestList *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
list_tests (FlTestList *self)
{
  g_autoptr (GtkStringList) rows = gtk_string_list_new (NULL);
  g_auto (GStrv) triggering = fl_bug_dup_test_names (self->assessment->bug);

  gtk_single_selection_set_model (self->selection, NULL);
  g_clear_pointer (&self->tests, g_array_unref);
  self->tests = fl_elements_search_tests (
      fl_ranking_get_elements (self->assessment->ranking), gtk_editable_get_text (self->search),
      gtk_toggle_button_get_active (self->failing), (const char *const *) triggering);
  for (guint i = 0; i < self->tests->len; i++)
    gtk_string_list_append (rows, "");
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));

  if (self->tests->len > 0)
    fl_notice_hide (self->notice);
  else
    fl_notice_show (self->notice, _ ("No Matches"), _ ("No test fits the search."), NULL, NULL);
}

static void
fl_test_list_finalize (GObject *object)
{
  FlTestList *self = FL_TEST_LIST (object);

  g_clear_pointer (&self->assessment, fl_assessment_unref);
  g_clear_pointer (&self->tests, g_array_unref);
  g_hash_table_unref (self->bound);

  G_OBJECT_CLASS (fl_test_list_parent_class)->finalize (object);
}

static void
fl_test_list_class_init (FlTestListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "session", FL_TYPE_SESSION, G_STRUCT_OFFSET (FlTestList, session) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->finalize = fl_test_list_finalize;
  changed_signal = fl_class_add_signal (klass, "changed", 0);

  fl_widget_class_set_template (widget_class, "fl-test-list");
  gtk_widget_class_bind_template_child (widget_class, FlTestList, search);
  gtk_widget_class_bind_template_child (widget_class, FlTestList, failing);
  gtk_widget_class_bind_template_child (widget_class, FlTestList, notice);
  gtk_widget_class_bind_template_child (widget_class, FlTestList, selection);
  gtk_widget_class_bind_template_callback (widget_class, list_tests);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
fl_test_list_init (FlTestList *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_test_list_set_assessment (FlTestList *self, FlAssessment *assessment)
{
  g_autoptr (FlAssessment) earlier = self->assessment;
  gboolean is_same = earlier != NULL && earlier->measurement == assessment->measurement;

  if (!is_same)
    gtk_single_selection_set_model (self->selection, NULL);
  self->assessment = fl_assessment_ref (assessment);

  if (is_same)
    g_hash_table_foreach (self->bound, show_tick, self);
  else
    list_tests (self);
}

gboolean
fl_test_list_get_selected (FlTestList *self, guint *test)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (gtk_single_selection_get_selected_item (self->selection) == NULL)
    return FALSE;

  *test = g_array_index (self->tests, guint, position);

  return TRUE;
}

void
fl_test_list_start_search (FlTestList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
