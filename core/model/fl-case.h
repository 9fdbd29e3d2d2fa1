/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/fl-softening.h"
#include "analysis/fl-story.h"
#include "model/fl-bug-item.h"
#include "model/fl-suspect-list.h"
#include "model/fl-view-options.h"

/* Everything that the pages show of one bug under one set of choices. It never changes. It has the
 * properties "item", "finding", "n-omitted", "has-fixed" and "has-vblind". */
#define FL_TYPE_CASE (fl_case_get_type ())
G_DECLARE_FINAL_TYPE (FlCase, fl_case, FL, CASE, GObject)

typedef struct
{
  FlBugItem *item;
  FlChoices *choices;
  FlVersion version;
  GBytes *omitted[FL_N_VERSIONS]; /* each version's tests to leave out, as in FlCounting */
  gboolean is_standalone;         /* as in FlLoadedStudy */
  FlCase *earlier; /* Nullable. The spectra that it has of the same item are not read again. */
} FlCaseRequest;

/* Reads and ranks the bug's spectra, so call it in a thread. */
FlCase *fl_case_new (const FlCaseRequest *request, GCancellable *cancellable);

FlBugItem *fl_case_get_item (FlCase *self);

/* Whether the two are cases of the same bug. @other may be NULL. */
gboolean fl_case_has_same_bug (FlCase *self, FlCase *other);

/* Returns the requested version. If the bug has just been selected and lacks that version, returns
 * one that it has. */
FlVersion fl_case_get_version (FlCase *self);

/* Reads from the study, so call it in a thread. */
FlStory *fl_case_load_story (FlCase *self);

/* Each of the next four returns NULL where there is nothing to show. *@problem is set to the
 * error that is the reason, or to NULL. The case owns the results and the errors. */

/* Returns the lines of the case's version, ranked. */
FlAssessment *fl_case_get_assessment (FlCase *self, const GError **problem);

/* Returns the ranking of the case's version at the chosen level. */
FlSuspectList *fl_case_get_suspects (FlCase *self, const GError **problem);

/* Returns the two versions that are compared, unless a treatment is chosen. */
FlPair *fl_case_get_pair (FlCase *self, const GError **problem);

/* Returns the runs with hard and soft assertions, if a treatment is chosen. */
FlSoftening *fl_case_get_softening (FlCase *self, const GError **problem);
