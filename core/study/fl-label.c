/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-label.h"

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-names.h"
#include "spectrum/fl-test-name.h"

static void
clear_label (gpointer data)
{
  FlLabel *label = data;

  g_free (label->test);
  g_free (label->rater);
  g_clear_pointer (&label->json, json_object_unref);
}

static void
unref_label (gpointer label)
{
  g_atomic_rc_box_release_full (label, clear_label);
}

static FlLabel *
append (FlLabels *self, const char *test, const char *rater, FlCategory category)
{
  FlLabel *label = g_atomic_rc_box_new0 (FlLabel);

  *label = (FlLabel){ g_strdup (test), fl_name_normalize (rater), category };
  g_ptr_array_add (self, label);

  return label;
}

FlLabels *
fl_labels_new (void)
{
  return g_ptr_array_new_with_free_func (unref_label);
}

static gboolean
is_by (const FlLabel *label, const char *rater)
{
  return fl_names_compare (label->rater, rater) == 0;
}

/* A stored study can have two labels of one rater and one test, under two spellings of the rater's
 * name. Nothing shows which came later, so both stand if they differ. */
static gboolean
is_superseded (const FlLabel *label, GPtrArray *selected)
{
  for (guint i = 0; i < selected->len; i++)
    {
      const FlLabel *other = selected->pdata[i];

      if (is_by (other, label->rater)
          && (other->category == label->category || !g_str_equal (other->test, label->test)))
        return TRUE;
    }

  return FALSE;
}

GPtrArray *
fl_labels_select (FlLabels *self, const char *test)
{
  GPtrArray *selected = fl_labels_new ();

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < self->len; i++)
      {
        FlLabel *label = self->pdata[i];

        if ((pass == 0 ? g_str_equal (label->test, test) : fl_test_names_match (label->test, test))
            && !is_superseded (label, selected))
          g_ptr_array_add (selected, g_atomic_rc_box_acquire (label));
      }

  return selected;
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  const FlLabel *one = *(FlLabel *const *) a;
  const FlLabel *other = *(FlLabel *const *) b;
  int order = strcmp (one->test, other->test);

  return order != 0 ? order : fl_names_compare (one->rater, other->rater);
}

void
fl_labels_set (FlLabels *self, const char *test, const char *rater, FlCategory category)
{
  g_autoptr (GPtrArray) present = fl_labels_select (self, test);

  if (category != FL_CATEGORY_NONE && fl_labels_get (present, rater) == category)
    return;

  for (guint i = 0; i < present->len; i++)
    for (guint j = self->len; is_by (present->pdata[i], rater) && j-- > 0;)
      if (is_by (self->pdata[j], rater)
          && g_str_equal (((FlLabel *) self->pdata[j])->test,
                          ((FlLabel *) present->pdata[i])->test))
        g_ptr_array_remove_index (self, j);
  if (category != FL_CATEGORY_NONE)
    append (self, test, rater, category);
  g_ptr_array_sort (self, compare_labels);
}

FlCategory
fl_labels_get (GPtrArray *labels, const char *rater)
{
  FlCategory category = FL_CATEGORY_NONE;
  guint count = 0;

  for (guint i = 0; i < labels->len; i++)
    if (is_by (labels->pdata[i], rater))
      category = count++ == 0 ? ((FlLabel *) labels->pdata[i])->category : FL_CATEGORY_NONE;

  return category;
}

FlCategory
fl_labels_decide (GPtrArray *labels)
{
  FlCategory best = fl_labels_get (labels, FL_RATER_CONSENSUS);
  guint votes[FL_N_CATEGORIES] = { 0 };
  guint most = 0;

  if (best != FL_CATEGORY_NONE)
    return best;

  for (guint i = 0; i < labels->len; i++)
    votes[((FlLabel *) labels->pdata[i])->category]++;

  for (FlCategory category = 0; category < FL_N_CATEGORIES; category++)
    if (votes[category] >= most)
      {
        best = votes[category] > most ? category : FL_CATEGORY_NONE;
        most = votes[category];
      }

  return best;
}

gboolean
fl_rater_check_name (const char *rater, GError **error)
{
  if (*rater == '\0' || !g_utf8_validate (rater, -1, NULL) || strpbrk (rater, "\n\r\t") != NULL)
    return fl_fail (error, FL_ERROR_INVALID, _ ("a rater needs a name, on one line."));

  return g_ascii_strcasecmp (rater, FL_RATER_SUGGESTED) != 0
         || fl_fail (
             error, FL_ERROR_INVALID,
             _ ("“%s” stands for Faultline’s own suggestions. Give the rater another name."),
             rater);
}

void
fl_labels_read (FlLabels *self, FlJsonReader *reader, JsonObject *bug)
{
  g_autoptr (GPtrArray) objects = fl_json_list_objects (reader, bug, "labels");

  for (guint i = 0; i < objects->len; i++)
    {
      JsonObject *object = objects->pdata[i];
      FlLabel *label = append (
          self, fl_json_require_string (reader, object, "test"),
          fl_json_require_string (reader, object, "rater"),
          fl_json_require_name (reader, object, "category", fl_category_names));

      label->json = json_object_ref (object);
    }
}

JsonArray *
fl_labels_write (FlLabels *self)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < self->len; i++)
    {
      const FlLabel *label = self->pdata[i];
      JsonObject *object = json_object_new ();

      fl_json_set_string (object, "test", label->test);
      fl_json_set_string (object, "rater", label->rater);
      fl_json_set_string (object, "category", fl_category_names[label->category]);
      fl_json_copy_unknown (object, label->json, FL_STRV ("test", "rater", "category"));
      json_array_add_object_element (array, object);
    }

  return array;
}
