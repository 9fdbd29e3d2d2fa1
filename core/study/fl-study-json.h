/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-json.h"
#include "study/fl-study.h"

/* The contents of study.faultline, as docs/internals/study-format.md describes them. */

/* The version of the format of a study and of its JSON files. */
#define FL_STUDY_FORMAT 1

/* Opens one of a study's JSON files, and checks its format number. A newer format is
 * FL_ERROR_UNSUPPORTED. */
FlJsonReader *fl_study_json_open (const char *path, GError **error);

gboolean fl_study_json_read (FlStudy *study, const char *path, GError **error);
GBytes *fl_study_json_write (FlStudy *study);
