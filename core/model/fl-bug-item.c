/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-bug-item.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/fl-story.h"
#include "base/fl-number.h"
#include "model/fl-properties.h"
#include "spectrum/fl-test-name.h"

struct _FlBugItem
{
  GObject parent_instance;

  FlStudy *study;
  const FlBug *bug;
  FlTimeline *timeline;
  GError *problem;
  char *title;
  char *stamp;
  FlBugOutcome outcome;
};

G_DEFINE_FINAL_TYPE (FlBugItem, fl_bug_item, G_TYPE_OBJECT)

const char *
fl_bug_item_get_name (FlBugItem *self)
{
  return self->bug->name;
}

const char *
fl_bug_item_get_title (FlBugItem *self)
{
  return self->title;
}

static const char *
get_note (FlBugItem *self)
{
  return self->bug->note;
}

char *
fl_bug_item_dup_patterns (FlBugItem *self, FlRule rule)
{
  g_autofree char *numbers = self->timeline != NULL
                                 ? fl_timeline_list_patterns (self->timeline, rule, " P")
                                 : NULL;

  return numbers != NULL ? g_strconcat ("P", numbers, NULL) : g_strdup ("");
}

char *
fl_bug_item_dup_ranks (FlBugItem *self)
{
  const double *ranks = self->outcome.ranks;
  g_autofree char *first = isnan (ranks[0]) ? g_strdup ("–") : fl_number_format_short (ranks[0], 1);
  g_autofree char *second = isnan (ranks[1]) ? g_strdup ("–")
                                             : fl_number_format_short (ranks[1], 1);

  if (self->outcome.evidence[1] == FL_EVIDENCE_NOT_COLLECTED)
    return isnan (ranks[0]) ? g_strdup ("") : g_steal_pointer (&first);

  return g_strconcat (first, " → ", second, NULL);
}

char *
fl_bug_item_dup_summary (FlBugItem *self)
{
  guint count = self->bug->triggers->len;

  if (self->title != NULL)
    return g_strdup (self->title);
  if (count == 1)
    return g_strdup (fl_test_name_skip_class (((FlTrigger *) self->bug->triggers->pdata[0])->name));

  return g_strdup_printf (ngettext ("%u test", "%u tests", count), count);
}

char *
fl_bug_item_dup_warnings (FlBugItem *self)
{
  GString *text = g_string_new (fl_bug_item_get_problem (self));

  for (FlWarning warning = 0; self->timeline != NULL && warning < FL_N_WARNINGS; warning++)
    if (self->timeline->warnings & 1U << warning)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                              fl_warning_describe (warning));

  return g_string_free (text, FALSE);
}

gboolean
fl_bug_item_is_informed (FlBugItem *self)
{
  for (FlPattern pattern = FL_PATTERN_CREATED;
       self->timeline != NULL && pattern < FL_PATTERN_UNTOUCHED; pattern++)
    if (fl_timeline_count_pattern (self->timeline, FL_RULE_STRICT, pattern) > 0)
      return TRUE;

  return FALSE;
}

static void
fl_bug_item_finalize (GObject *object)
{
  FlBugItem *self = FL_BUG_ITEM (object);

  g_clear_pointer (&self->timeline, fl_timeline_unref);
  g_clear_error (&self->problem);
  g_free (self->title);
  g_free (self->stamp);
  fl_study_unref (self->study);

  G_OBJECT_CLASS (fl_bug_item_parent_class)->finalize (object);
}

static void
fl_bug_item_class_init (FlBugItemClass *klass)
{
  const FlProperty properties[] = {
    { "name", G_TYPE_STRING, .get = G_CALLBACK (fl_bug_item_get_name) },
    { "title", G_TYPE_STRING, .get = G_CALLBACK (fl_bug_item_get_title) },
    { "note", G_TYPE_STRING, .get = G_CALLBACK (get_note) },
    { "ranks", G_TYPE_STRING, .dup = G_CALLBACK (fl_bug_item_dup_ranks) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_bug_item_finalize;
  fl_class_install_properties (klass, properties);
}

static void
fl_bug_item_init (FlBugItem *self)
{
  self->outcome = (FlBugOutcome){ .ranks = { NAN, NAN } };
}

FlBugItem *
fl_bug_item_new (FlStudy *study, const FlBug *bug, char *stamp)
{
  FlBugItem *self = g_object_new (FL_TYPE_BUG_ITEM, NULL);

  self->stamp = stamp;
  self->study = fl_study_ref (study);
  self->bug = bug;
  self->timeline = fl_timeline_load (study, bug, &self->problem);
  self->title = fl_bug_dup_title (study, bug, self->timeline);

  return self;
}

FlStudy *
fl_bug_item_get_study (FlBugItem *self)
{
  return self->study;
}

const FlBug *
fl_bug_item_get_bug (FlBugItem *self)
{
  return self->bug;
}

const char *
fl_bug_item_get_stamp (FlBugItem *self)
{
  return self->stamp;
}

const FlBugOutcome *
fl_bug_item_get_outcome (FlBugItem *self)
{
  return &self->outcome;
}

void
fl_bug_item_set_outcome (FlBugItem *self, const FlBugOutcome *outcome)
{
  self->outcome = *outcome;
  g_object_notify (G_OBJECT (self), "ranks");
}

FlTimeline *
fl_bug_item_get_timeline (FlBugItem *self)
{
  return self->timeline;
}

const char *
fl_bug_item_get_problem (FlBugItem *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}
