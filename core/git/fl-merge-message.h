/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the message of a merge says was merged. A commit does not record which branch it was made
 * on, so the message is the only evidence. */
typedef enum
{
  FL_MERGE_UNKNOWN,      /* the message does not say */
  FL_MERGE_OF_TOPIC,     /* a topic branch or a pull request, into the line that receives it */
  FL_MERGE_OF_LINE,      /* one lasting branch into another, such as 2.7 into master */
  FL_MERGE_REVERSED,     /* a lasting branch into a topic, or into a local copy of itself */
  FL_MERGE_OTHER_REMOTE, /* the same, but from a repository that may be a contributor's fork */
} FlMergeKind;

FlMergeKind fl_merge_message_classify (const char *message);
