/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "techniques/fl-technique.h"

/* What implements a technique, or a family of them such as the formulas. The kind NAME is the
 * constant fl_NAME_technique in the file fl-NAME-technique.c, and a line in meson.build. */
typedef struct
{
  /* A single technique has a name for --formula, a title that is marked with N_(), and the
   * publication that it comes from. */
  const char *name;
  const char *title;
  const char *source;
  FlBasis basis;
  gboolean needs_mutants;

  /* A family has no name. It adds its members to @techniques instead. @study_folder may be NULL. */
  void (*list) (GPtrArray *techniques, const char *study_folder);

  /* A technique that builds on others can be given those in parentheses, as in "flitsr(dstar)".
   * These are the ones that it has otherwise, and a function that refuses those it cannot use. */
  const char *const *default_parts;
  gboolean (*check_parts) (GPtrArray *parts, GError **error);

  /* Scores @elements, as fl_technique_rank() describes. Several threads may call it at once. */
  FlScores *(*score) (FlTechnique *self,
                      const FlBugVersion *subject,
                      FlElements *elements,
                      GError **error);
} FlTechniqueKind;

extern const FlTechniqueKind *const fl_techniques[];
extern const FlTechniqueKind fl_formula_technique;
extern const FlTechniqueKind fl_imported_technique;

/* These two make the members of a family. */
FlTechnique *fl_technique_new (const FlTechniqueKind *kind, const char *name, const char *title);
FlTechnique *fl_technique_new_for_formula (FlFormula *formula);

/* (element-type FlTechnique): the techniques that this one builds on. */
GPtrArray *fl_technique_get_parts (FlTechnique *self);
