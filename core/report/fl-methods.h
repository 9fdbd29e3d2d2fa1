#pragma once

#include "report/fl-survey.h"

G_BEGIN_DECLS

/* A paragraph that says how a survey's numbers were reached: its bugs, rules, versions, tie rule
 * and exclusions. The survey must have a comparison. */
char *fl_survey_describe_methods (const FlSurvey *survey);

G_END_DECLS
