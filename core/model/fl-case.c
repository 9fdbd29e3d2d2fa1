/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-case.h"

#include "analysis/fl-finding.h"
#include "model/fl-properties.h"

struct _FlCase
{
  GObject parent_instance;

  FlBugItem *item;
  FlAssessment *assessments[FL_N_VERSIONS];
  GError *problems[FL_N_VERSIONS];
  FlVersion version;
  FlSuspectList *suspects;
  GError *level_problem;
  FlPair *pair;
  const GError *pair_problem;
  FlSoftening *softening;
  GError *softening_problem;
  char *finding;
  guint n_omitted;
};

G_DEFINE_FINAL_TYPE (FlCase, fl_case, G_TYPE_OBJECT)

/* Whether the study has anything of the version, even if that cannot be read. */
static gboolean
has_version (FlCase *self, FlVersion version)
{
  return self->assessments[version] == NULL || self->assessments[version]->measurement != NULL;
}

static gboolean
has_fixed (FlCase *self)
{
  return has_version (self, FL_VERSION_FIXED);
}

static gboolean
has_vblind (FlCase *self)
{
  return has_version (self, FL_VERSION_VBLIND);
}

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
  g_clear_pointer (&self->softening, fl_softening_unref);
  g_clear_error (&self->softening_problem);
  g_clear_object (&self->suspects);
  g_clear_error (&self->level_problem);
  g_object_unref (self->item);
  g_free (self->finding);

  G_OBJECT_CLASS (fl_case_parent_class)->finalize (object);
}

static void
fl_case_class_init (FlCaseClass *klass)
{
  const FlProperty properties[] = {
    { "item", FL_TYPE_BUG_ITEM, G_STRUCT_OFFSET (FlCase, item), .is_read_only = TRUE },
    { "finding", G_TYPE_STRING, G_STRUCT_OFFSET (FlCase, finding), .is_read_only = TRUE },
    { "n-omitted", G_TYPE_UINT, G_STRUCT_OFFSET (FlCase, n_omitted), .is_read_only = TRUE },
    { "has-fixed", G_TYPE_BOOLEAN, .get = G_CALLBACK (has_fixed) },
    { "has-vblind", G_TYPE_BOOLEAN, .get = G_CALLBACK (has_vblind) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_case_finalize;
  fl_class_install_properties (klass, properties);
}

static void
fl_case_init (FlCase *self)
{
}

/* Whether a version without a spectrum has an index of its source depends on the technique. */
static gboolean
can_rerank (const FlAssessment *earlier, FlTechnique *technique)
{
  gboolean has_index;

  if (earlier == NULL)
    return FALSE;

  has_index = fl_measurement_is_index (earlier->measurement);

  return (earlier->ranking != NULL && !has_index)
         || has_index
                == fl_technique_can_use_index (
                    technique, &(FlBugVersion){ earlier->study, earlier->bug, earlier->version });
}

static void
assess (FlCase *self, FlVersion version, const FlCaseRequest *request, GCancellable *cancellable)
{
  const FlChoices *choices = request->choices;
  FlCase *earlier = request->earlier;
  g_autoptr (FlAssessment) read = NULL;
  FlCounting counting = choices->counting;

  if (earlier != NULL && earlier->item == self->item
      && can_rerank (earlier->assessments[version], choices->technique))
    read = fl_assessment_ref (earlier->assessments[version]);
  else
    read = fl_assessment_load (fl_bug_item_get_study (self->item), fl_bug_item_get_bug (self->item),
                               version, choices->technique, choices->ties, cancellable,
                               &self->problems[version]);

  counting.omitted = request->omitted[version];
  self->n_omitted += fl_counting_get_n_omitted (&counting);
  if (read != NULL)
    self->assessments[version] = fl_assessment_recount (read, choices->technique, choices->ties,
                                                        &counting);
}

static void
choose_version (FlCase *self, const FlCaseRequest *request)
{
  static const FlVersion preferred[] = { FL_VERSION_VD4J, FL_VERSION_VBUGGY, FL_VERSION_VBLIND,
                                         FL_VERSION_FIXED, FL_VERSION_VD4J };
  gboolean is_new = !fl_case_has_same_bug (self, request->earlier);
  FlLevel level = request->choices->counting.level;
  FlAssessment *chosen;

  self->version = request->version;
  for (gsize i = 0; is_new && !has_version (self, self->version) && i < G_N_ELEMENTS (preferred);
       i++)
    self->version = preferred[i];

  chosen = self->assessments[self->version];
  if (chosen != NULL && chosen->ranking != NULL
      && fl_elements_check_level (chosen->measurement->spectrum, level, &self->level_problem))
    self->suspects = fl_suspect_list_new (chosen, level);
}

static void
load_softening (FlCase *self, const FlChoices *choices, GCancellable *cancellable)
{
  FlSofteningPlace place = { fl_bug_item_get_study (self->item), fl_bug_item_get_bug (self->item),
                             choices->bug_pair[0], choices->treatment };
  g_autoptr (GPtrArray) formulas = g_ptr_array_new ();

  g_ptr_array_add (formulas, choices->technique);
  self->softening = fl_softening_load (&place,
                                       &(FlCriteria){ formulas, choices->ties, choices->counting },
                                       cancellable, &self->softening_problem);
}

FlCase *
fl_case_new (const FlCaseRequest *request, GCancellable *cancellable)
{
  FlCase *self = g_object_new (FL_TYPE_CASE, NULL);
  FlTimeline *timeline = fl_bug_item_get_timeline (request->item);
  const FlVersion *pair = request->choices->bug_pair;
  FlAssessment **all = self->assessments;

  self->item = g_object_ref (request->item);
  for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
    assess (self, version, request, cancellable);
  choose_version (self, request);

  if (request->choices->treatment != FL_TREATMENT_NONE)
    load_softening (self, request->choices, cancellable);
  else if (all[pair[0]] != NULL && all[pair[1]] != NULL)
    self->pair = fl_pair_new (all[pair[0]], all[pair[1]]);
  else
    self->pair_problem = self->problems[all[pair[0]] == NULL ? pair[0] : pair[1]];

  if (request->is_standalone && all[FL_VERSION_VD4J] != NULL)
    self->finding = fl_finding_describe_evidence (all[FL_VERSION_VD4J]);
  else if (timeline != NULL)
    self->finding = fl_finding_describe_bug (timeline, all[FL_VERSION_VD4J],
                                             all[FL_VERSION_VBUGGY]);

  return self;
}

FlBugItem *
fl_case_get_item (FlCase *self)
{
  return self->item;
}

gboolean
fl_case_has_same_bug (FlCase *self, FlCase *other)
{
  return other != NULL
         && g_str_equal (fl_bug_item_get_name (self->item), fl_bug_item_get_name (other->item));
}

FlVersion
fl_case_get_version (FlCase *self)
{
  return self->version;
}

FlAssessment *
fl_case_get_assessment (FlCase *self, const GError **problem)
{
  *problem = self->problems[self->version];

  return self->assessments[self->version];
}

FlStory *
fl_case_load_story (FlCase *self)
{
  return fl_story_load (fl_bug_item_get_study (self->item), fl_bug_item_get_bug (self->item),
                        fl_bug_item_get_timeline (self->item), self->assessments[FL_VERSION_VD4J],
                        self->assessments[FL_VERSION_VBUGGY]);
}

FlSuspectList *
fl_case_get_suspects (FlCase *self, const GError **problem)
{
  *problem = self->level_problem;

  return self->suspects;
}

FlPair *
fl_case_get_pair (FlCase *self, const GError **problem)
{
  *problem = self->pair_problem;

  return self->pair;
}

FlSoftening *
fl_case_get_softening (FlCase *self, const GError **problem)
{
  *problem = self->softening_problem;

  return self->softening;
}
