/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/fl-test-picker.h"

#include "fl-template.h"
#include "history/fl-miner.h"
#include "model/fl-job.h"
#include "spectrum/fl-test-name.h"

/* A fix that touches more tests has reformatted them, so the user had better type the names. */
#define MOST_PROPOSALS 60

struct _FlTestPicker
{
  AdwPreferencesGroup parent_instance;

  GPtrArray *buttons; /* (element-type GtkCheckButton) each has the name of its test */
  guint n_own;        /* how many of the first buttons are the bug's own tests */
  FlJob *proposing;

  GtkEditable *others;
};

G_DEFINE_FINAL_TYPE (FlTestPicker, fl_test_picker, ADW_TYPE_PREFERENCES_GROUP)

typedef struct
{
  char *repository;
  char *id;
  GStrv tests;
} Proposal;

static void
add_test (FlTestPicker *self, const char *name, gboolean ticked, gboolean editable)
{
  const char *method = fl_test_name_skip_class (name);
  g_autofree char *class_name = fl_test_name_dup_owner (name);
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", name, "active", ticked,
                                    "sensitive", editable, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable-widget",
                                    button, NULL);

  g_object_set (row, "title", method, "subtitle", class_name, NULL);
  adw_action_row_add_prefix (row, button);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  g_ptr_array_add (self->buttons, button);
}

static gboolean
find (gpointer data, const FlProgress *progress, GCancellable *cancellable, GError **error)
{
  Proposal *self = data;
  g_autoptr (FlRepository) repository = self->id != NULL
                                            ? fl_repository_open (self->repository, error)
                                            : NULL;
  g_autoptr (FlMiner) miner = repository != NULL ? fl_miner_new (repository) : NULL;

  if (miner != NULL)
    self->tests = fl_miner_list_touched_tests (miner, self->id, error);

  return *error == NULL;
}

static gboolean
has_test (FlTestPicker *self, const char *name)
{
  for (guint i = 0; i < self->n_own; i++)
    if (fl_test_names_match (gtk_widget_get_name (self->buttons->pdata[i]), name))
      return TRUE;

  return FALSE;
}

static gboolean
is_ticked_at_first (FlTestPicker *self, guint index)
{
  return index < self->n_own || self->n_own == 0;
}

/* After a failure the user can still type tests. The error is shown when the bug is added. */
static void
on_found (gpointer owner, gpointer data, const GError *error)
{
  FlTestPicker *self = owner;

  while (self->buttons->len > self->n_own)
    adw_preferences_group_remove (
        owner, gtk_widget_get_ancestor (g_ptr_array_steal_index (self->buttons, self->n_own),
                                        ADW_TYPE_ACTION_ROW));

  for (GStrv test = ((Proposal *) data)->tests;
       test != NULL && *test != NULL && self->buttons->len < self->n_own + MOST_PROPOSALS; test++)
    if (!has_test (self, *test))
      add_test (self, *test, is_ticked_at_first (self, self->buttons->len), TRUE);
}

static void
free_proposal (gpointer data)
{
  Proposal *self = data;

  g_free (self->repository);
  g_free (self->id);
  g_strfreev (self->tests);
  g_free (data);
}

static void
fl_test_picker_dispose (GObject *object)
{
  FlTestPicker *self = FL_TEST_PICKER (object);

  fl_job_discard (&self->proposing);
  g_clear_pointer (&self->buttons, g_ptr_array_unref);

  G_OBJECT_CLASS (fl_test_picker_parent_class)->dispose (object);
}

static void
fl_test_picker_class_init (FlTestPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_test_picker_dispose;

  fl_widget_class_set_template (widget_class, "fl-test-picker");
  gtk_widget_class_bind_template_child (widget_class, FlTestPicker, others);
}

static void
fl_test_picker_init (FlTestPicker *self)
{
  self->buttons = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_test_picker_set_bug (FlTestPicker *self, const FlBug *bug)
{
  for (; self->n_own < bug->triggers->len; self->n_own++)
    {
      const FlTrigger *trigger = bug->triggers->pdata[self->n_own];

      add_test (self, trigger->name, TRUE,
                !fl_bug_has_named_tests (bug) || trigger->origins == 1U << FL_ORIGIN_USER);
    }
}

void
fl_test_picker_propose (FlTestPicker *self, const char *repository, const char *id)
{
  fl_job_replace (&self->proposing,
                  fl_job_new (NULL, find,
                              g_memdup2 (&(Proposal){ g_strdup (repository), g_strdup (id) },
                                         sizeof (Proposal)),
                              free_proposal),
                  on_found, self);
}

GStrv
fl_test_picker_dup_tests (FlTestPicker *self)
{
  g_autoptr (GStrvBuilder) tests = g_strv_builder_new ();
  g_auto (GStrv) typed = fl_test_names_split (gtk_editable_get_text (self->others));

  for (guint i = 0; i < self->buttons->len; i++)
    if (gtk_check_button_get_active (self->buttons->pdata[i])
        && gtk_widget_get_sensitive (self->buttons->pdata[i]))
      g_strv_builder_add (tests, gtk_widget_get_name (self->buttons->pdata[i]));
  for (GStrv name = typed; *name != NULL; name++)
    g_strv_builder_add (tests, *name);

  return g_strv_builder_end (tests);
}

gboolean
fl_test_picker_is_edited (FlTestPicker *self)
{
  for (guint i = 0; i < self->buttons->len; i++)
    if (gtk_check_button_get_active (self->buttons->pdata[i]) != is_ticked_at_first (self, i))
      return TRUE;

  return *gtk_editable_get_text (self->others) != '\0';
}

GtkWidget *
fl_test_picker_get_row (FlTestPicker *self)
{
  return GTK_WIDGET (self->others);
}
