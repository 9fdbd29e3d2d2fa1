/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/fl-pattern.h"

/* Whether a test, or its support, was written with knowledge of the bug. When verdicts are
 * combined, the earliest in this list wins. */
typedef enum
{
  FL_KNOWLEDGE_DIRECT,
  FL_KNOWLEDGE_INDIRECT,
  FL_KNOWLEDGE_UNDETERMINED,
  FL_KNOWLEDGE_NONE,
  FL_N_KNOWLEDGES,
} FlKnowledge;

extern const char *const fl_knowledge_names[];

/* The reason for a verdict. */
typedef enum
{
  FL_GROUND_CREATED,
  FL_GROUND_MODIFIED,
  FL_GROUND_SUPPORT_CHANGED,
  FL_GROUND_UNCHANGED,
  FL_GROUND_NO_REPORT_TIME,
  FL_GROUND_REPORT_AFTER_FIX,
  FL_GROUND_TEST_NOT_FOUND,
  FL_GROUND_HISTORY_CUT,
  FL_GROUND_NOT_MINED, /* at all, or as far back as the report */
} FlGround;

extern const char *const fl_ground_names[];

typedef struct
{
  FlKnowledge knowledge;
  FlGround ground;
  const FlEvent *event; /* the creation, or else the last change that counts; or NULL */
} FlVerdict;

/* Judges a test under the strict window. @found is FALSE if mining did not find the test. */
FlVerdict fl_knowledge_judge (const FlHistory *history, const FlDates *dates, gboolean found);

/* Returns the names of the support that an event edited, such as "setUp(); TABLE", or NULL for an
 * event of the test itself. */
char *fl_event_dup_subjects (const FlEvent *event);

/* Returns the lines that an event changed, as "PATH:12-14,20" with ";" between files, or NULL. */
char *fl_event_dup_places (const FlEvent *event);
