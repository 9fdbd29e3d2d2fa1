/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-containers.h"
#include "techniques/fl-flitsr.h"
#include "techniques/fl-technique-kind.h"

static FlScores *
score (FlTechnique *self, const FlBugVersion *subject, FlElements *elements, GError **error)
{
  return fl_flitsr_score (
      elements, fl_technique_get_formula (fl_technique_get_parts (self)->pdata[0]), FALSE);
}

const FlTechniqueKind fl_flitsr_technique = {
  .name = "flitsr",
  .title = "FLITSR",
  .source = "Callaghan and Fischer 2023",
  .default_parts = FL_STRV ("ochiai"),
  .check_parts = fl_flitsr_check_parts,
  .score = score,
};
