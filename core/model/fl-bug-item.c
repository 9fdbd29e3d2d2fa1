#include "model/fl-bug-item.h"

#include <glib/gi18n.h>

#include "spectrum/fl-test-name.h"

struct _FlBugItem
{
  GObject parent_instance;

  FlStudy *study;
  const FlBug *bug;
  FlTimeline *timeline;
  GError *problem;
};

G_DEFINE_FINAL_TYPE (FlBugItem, fl_bug_item, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_PATTERNS,
  PROP_SUMMARY,
  PROP_WARNINGS,
  PROP_INFORMED,
  N_PROPS
};

static char *
dup_patterns (FlBugItem *self)
{
  g_autofree char *numbers = self->timeline != NULL
                                 ? fl_timeline_list_patterns (self->timeline, FL_RULE_PAPER, " P")
                                 : NULL;

  return numbers != NULL ? g_strconcat ("P", numbers, NULL) : g_strdup ("");
}

static char *
dup_summary (FlBugItem *self)
{
  guint count = self->bug->triggers->len;

  if (count == 1)
    return g_strdup (fl_test_name_skip_class (((FlTrigger *) self->bug->triggers->pdata[0])->name));

  return g_strdup_printf (ngettext ("%u test", "%u tests", count), count);
}

static char *
dup_warnings (FlBugItem *self)
{
  GString *text = g_string_new (fl_bug_item_get_problem (self));

  for (FlWarning warning = 0; self->timeline != NULL && warning < FL_N_WARNINGS; warning++)
    if (self->timeline->warnings & 1U << warning)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                              fl_warning_describe (warning));

  return g_string_free (text, FALSE);
}

static gboolean
is_informed (FlBugItem *self)
{
  for (FlPattern pattern = FL_PATTERN_CREATED;
       self->timeline != NULL && pattern < FL_PATTERN_UNTOUCHED; pattern++)
    if (fl_timeline_count_pattern (self->timeline, FL_RULE_STRICT, pattern) > 0)
      return TRUE;

  return FALSE;
}

static void
fl_bug_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlBugItem *self = FL_BUG_ITEM (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->bug->name);
      break;
    case PROP_PATTERNS:
      g_value_take_string (value, dup_patterns (self));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, dup_summary (self));
      break;
    case PROP_WARNINGS:
      g_value_take_string (value, dup_warnings (self));
      break;
    case PROP_INFORMED:
      g_value_set_boolean (value, is_informed (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
fl_bug_item_finalize (GObject *object)
{
  FlBugItem *self = FL_BUG_ITEM (object);

  g_clear_pointer (&self->timeline, fl_timeline_unref);
  g_clear_error (&self->problem);
  fl_study_unref (self->study);

  G_OBJECT_CLASS (fl_bug_item_parent_class)->finalize (object);
}

static void
fl_bug_item_class_init (FlBugItemClass *klass)
{
  static GParamSpec *properties[N_PROPS];
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_bug_item_get_property;
  object_class->finalize = fl_bug_item_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_PATTERNS] = g_param_spec_string ("patterns", NULL, NULL, NULL, flags);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, flags);
  properties[PROP_WARNINGS] = g_param_spec_string ("warnings", NULL, NULL, NULL, flags);
  properties[PROP_INFORMED] = g_param_spec_boolean ("informed", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fl_bug_item_init (FlBugItem *self)
{
}

FlBugItem *
fl_bug_item_new (FlStudy *study, const FlBug *bug)
{
  FlBugItem *self = g_object_new (FL_TYPE_BUG_ITEM, NULL);

  self->study = fl_study_ref (study);
  self->bug = bug;
  self->timeline = fl_timeline_load (study, bug, &self->problem);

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
