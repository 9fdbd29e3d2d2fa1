#include "report/fl-survey.h"

static void
keep_group (FlSurvey *self, const FlSurveyRequest *request, GPtrArray *timelines)
{
  self->bugs = g_ptr_array_new ();
  self->timelines = fl_timelines_filter (timelines, self->rule, request->group);
  for (guint i = 0; i < timelines->len; i++)
    if (fl_timeline_is_in_group (timelines->pdata[i], self->rule, request->group))
      g_ptr_array_add (self->bugs, request->bugs->pdata[i]);
}

FlSurvey *
fl_survey_new (const FlSurveyRequest *request, gboolean with_comparison, GError **error)
{
  g_autoptr (FlSurvey) self = g_new0 (FlSurvey, 1);
  FlComparisonOptions options = request->options;
  GError *failure = NULL;
  g_autoptr (GPtrArray) timelines = fl_study_load_timelines (request->study, request->bugs,
                                                             request->progress, &failure);

  self->study = fl_study_ref (request->study);
  self->rule = options.rule;
  self->group = request->group;
  if (failure == NULL)
    keep_group (self, request, timelines);

  if (failure == NULL && with_comparison)
    {
      if (options.versions == 0)
        options.versions = fl_comparison_choose_versions (self->study, request->bugs);
      self->comparison = fl_comparison_new (self->study, self->bugs, &options, request->jobs,
                                            request->progress, request->cancellable, &failure);
    }

  if (failure == NULL)
    return g_steal_pointer (&self);

  g_propagate_error (error, failure);

  return NULL;
}

void
fl_survey_free (FlSurvey *self)
{
  g_clear_pointer (&self->comparison, fl_comparison_unref);
  g_clear_pointer (&self->timelines, g_ptr_array_unref);
  g_clear_pointer (&self->bugs, g_ptr_array_unref);
  fl_study_unref (self->study);
  g_free (self);
}
