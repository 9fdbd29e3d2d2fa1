/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "analysis/fl-comparison.h"
#include "study/fl-version.h"

/* How the window ranks and compares. A copy holds a reference to the technique. */
typedef struct
{
  FlTechnique *technique;
  FlTieRule ties;
  FlCounting counting;
  FlRule rule;
  FlRequirement requirement;
  FlVersion pair[2];     /* the two versions that are compared */
  FlVersion bug_pair[2]; /* the same for the selected bug alone */
  FlTreatment treatment; /* If set, hard and soft assertions of the first are compared instead. */
} FlChoices;

#define FL_TYPE_TECHNIQUE (fl_technique_get_type ())
GType fl_technique_get_type (void);

#define FL_TYPE_CHOICES (fl_choices_get_type ())
GType fl_choices_get_type (void);
FlChoices *fl_choices_copy (const FlChoices *self);
void fl_choices_free (FlChoices *self);

/* The user's choices as properties, which are named after the command line's options:
 *
 *   formula                                  an FlTechnique
 *   ties, level, aggregate, unrelated,
 *   convention, rule, require, treatment     enumerations
 *   first, second                            the versions that are compared
 *   bug-first, bug-second                    the same for the selected bug; they follow those two
 *                                            until the user chooses others for that bug
 *   bug-pairs                                those choices, as strings to keep between runs
 *   include, exclude                         lists from fl_file_patterns_intern(), or NULL
 *   choices                                  all of the above as an FlChoices; read-only
 *   version                                  the version that the Source and Tests pages show
 *
 * The signal "case-outdated" is emitted for each change that affects the FlCase of a bug. */
#define FL_TYPE_VIEW_OPTIONS (fl_view_options_get_type ())
G_DECLARE_FINAL_TYPE (FlViewOptions, fl_view_options, FL, VIEW_OPTIONS, GObject)

/* The result follows later changes. */
const FlChoices *fl_view_options_get_choices (FlViewOptions *self);
FlVersion fl_view_options_get_version (FlViewOptions *self);

/* Returns the options for comparing bugs. Their formulas are a new array, of the chosen technique
 * and then the main ones. */
FlComparisonOptions fl_view_options_dup_options (FlViewOptions *self);

/* Chooses the formula, expression or technique of the study that @text names. */
gboolean fl_view_options_choose_technique (FlViewOptions *self, const char *text, GError **error);

/* Names the selected bug (nullable), and takes up the versions that were chosen for it. */
void fl_view_options_set_bug (FlViewOptions *self, const char *name);

/* Sets the study (nullable) whose techniques can be chosen. If it lacks the chosen technique, the
 * default formula is chosen. */
void fl_view_options_set_study_folder (FlViewOptions *self, const char *folder);
