/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-progress.h"
#include "edits/fl-chosen-faults.h"
#include "study/fl-study.h"

/* What a user says about a bug. For one that the study has, what is NULL or FL_TIME_NONE stays as
 * it is, and the tests replace those that the user gave before. If a fix is given for a bug whose
 * tests nobody has named, those that it touches are proposed. */
typedef struct
{
  const char *bug;
  const char *repository;
  const char *fix;
  const char *report_url;
  FlTime reported;
  FlTime resolved;
  GStrv tests;
  FlTimeForm reported_form;
  FlTimeForm resolved_form;

  /* These overrule what Faultline finds, or take such a choice back. */
  const char *vbuggy;
  FlFaultChoice choice;
  gboolean unset_vbuggy;
  gboolean unset_faults; /* of the version in @choice */
} FlAddition;

/* Checks that the repository has the commits, the fix has the tests and the version has the lines,
 * and then puts the bug into the study at @path, which it returns. */
FlStudy *fl_add (const char *path,
                 const FlAddition *addition,
                 const FlProgress *progress,
                 GCancellable *cancellable,
                 GError **error);
