/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "results/fl-staleness.h"
#include "spectrum/fl-ranking.h"
#include "tables/fl-table.h"

/* A way to localize faults: it is given a version of a bug, and returns a ranking. It never
 * changes, so any thread may use it. fl-technique-kind.h says how to add one. */
typedef struct _FlTechnique FlTechnique;

/* The least that a technique needs of a version. */
typedef enum
{
  FL_BASIS_FAILURES, /* a spectrum in which a test fails */
  FL_BASIS_COVERAGE, /* any spectrum */
  FL_BASIS_SOURCE,   /* nothing that was built or run */
} FlBasis;

/* Finds the technique that @text names, with any parts in parentheses, or else reads @text as a
 * formula's expression. The techniques that were imported into the study at @study_folder
 * (nullable) come first. */
FlTechnique *fl_technique_parse (const char *study_folder, const char *text, GError **error);

/* (element-type FlTechnique): those that are built in, and those of the study at @study_folder
 * (nullable). The first are those of fl_technique_list_main(). */
GPtrArray *fl_technique_list (const char *study_folder);

/* (element-type FlTechnique): the four formulas of the main study, with the default first. */
GPtrArray *fl_technique_list_main (void);

/* The name, expression and source of each of @techniques. */
FlTable *fl_tabulate_techniques (GPtrArray *techniques);

FlTechnique *fl_technique_ref (FlTechnique *self);
void fl_technique_unref (FlTechnique *self);

/* The name is for commands and tables, and the title for people. */
const char *fl_technique_get_name (FlTechnique *self);
const char *fl_technique_get_title (FlTechnique *self);

/* NULL unless the technique is a formula. */
FlFormula *fl_technique_get_formula (FlTechnique *self);

/* Whether its rankings came from another tool, and so do not follow a change to the tests. */
gboolean fl_technique_is_imported (FlTechnique *self);

FlBasis fl_technique_get_basis (FlTechnique *self);

/* FALSE if the study lacks the imported ranking or the mutants that the technique needs there. */
gboolean fl_technique_has_input (FlTechnique *self, const FlBugVersion *subject);

/* Whether the technique can rank @subject by an index of its source, if it has no spectrum. The
 * measurement of @subject is not read. */
gboolean fl_technique_can_use_index (FlTechnique *self, const FlBugVersion *subject);

/* Ranks @elements, which are of the spectrum of @subject. The study and the bug of @subject are
 * NULL for a spectrum that is in no study. If the technique has nothing to go by, the ranking has
 * an absence. */
FlRanking *fl_technique_rank (FlTechnique *self,
                              const FlBugVersion *subject,
                              FlElements *elements,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTechnique, fl_technique_unref)
