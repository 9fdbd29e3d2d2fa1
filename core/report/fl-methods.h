#pragma once

#include "report/fl-survey.h"

G_BEGIN_DECLS

/* Paragraphs that say how a survey's numbers were reached: its bugs and their histories, how the
 * spectra were measured, how they were ranked, and what was left out. The survey must have a
 * comparison. */
GStrv fl_survey_describe_methods (const FlSurvey *survey);

G_END_DECLS
