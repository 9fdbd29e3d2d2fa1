#include "model/fl-case.h"

#include "study/fl-finding.h"

struct _FlCase
{
  GObject parent_instance;

  FlBugItem *item;
  FlAssessment *assessments[FL_N_VERSIONS];
  GError *problems[FL_N_VERSIONS];
  FlPair *pair;
  char *finding;
};

G_DEFINE_FINAL_TYPE (FlCase, fl_case, G_TYPE_OBJECT)

static void
fl_case_finalize (GObject *object)
{
  FlCase *self = FL_CASE (object);

  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      g_clear_pointer (&self->assessments[version], fl_assessment_unref);
      g_clear_error (&self->problems[version]);
    }
  g_clear_pointer (&self->pair, fl_pair_unref);
  g_object_unref (self->item);
  g_free (self->finding);

  G_OBJECT_CLASS (fl_case_parent_class)->finalize (object);
}

static void
fl_case_class_init (FlCaseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_case_finalize;
}

static void
fl_case_init (FlCase *self)
{
}

FlCase *
fl_case_new (FlBugItem *item,
             FlFormula *formula,
             FlTieRule ties,
             FlCase *earlier,
             GCancellable *cancellable)
{
  FlCase *self = g_object_new (FL_TYPE_CASE, NULL);
  FlTimeline *timeline = fl_bug_item_get_timeline (item);
  FlAssessment *vd4j, *vbuggy;

  self->item = g_object_ref (item);
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    {
      if (earlier != NULL && earlier->item == item && earlier->assessments[version] != NULL)
        self->assessments[version] = fl_assessment_rerank (earlier->assessments[version], formula,
                                                           ties);
      else
        self->assessments[version] = fl_assessment_load (
            fl_bug_item_get_study (item), fl_bug_item_get_bug (item), version, formula, ties,
            cancellable, &self->problems[version]);
    }

  vd4j = self->assessments[FL_VERSION_VD4J];
  vbuggy = self->assessments[FL_VERSION_VBUGGY];
  self->pair = vd4j != NULL && vbuggy != NULL ? fl_pair_new (vd4j, vbuggy) : NULL;
  self->finding = timeline != NULL ? fl_finding_describe_bug (timeline, vd4j, vbuggy)
                                   : g_strdup ("");

  return self;
}

FlBugItem *
fl_case_get_item (FlCase *self)
{
  return self->item;
}

const char *
fl_case_get_finding (FlCase *self)
{
  return self->finding;
}

FlAssessment *
fl_case_get_assessment (FlCase *self, FlVersion version)
{
  return self->assessments[version];
}

const char *
fl_case_get_problem (FlCase *self, FlVersion version)
{
  return self->problems[version] != NULL ? self->problems[version]->message : NULL;
}

FlPair *
fl_case_get_pair (FlCase *self)
{
  return self->pair;
}
