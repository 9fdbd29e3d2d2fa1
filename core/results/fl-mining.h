/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/fl-presence.h"
#include "study/fl-study.h"

/* Raised whenever the miner would find something else, so that older results are mined again. */
#define FL_MINER_VERSION 7

/* What mining found for one bug: the contents of its file under timelines/. */
typedef struct
{
  /* The inputs of the mining. The tests that were asked for are those of @histories. */
  guint miner;
  char *asked_fix;
  FlTime asked_reported;
  char *asked_vbuggy; /* the user's choice, or NULL */
  char *replacements; /* a hash of the repository's replace refs and grafts, or NULL */

  FlCommit *fix;
  gboolean rematched;
  FlCommit *vbuggy; /* NULL if there is none */
  GPtrArray *histories;

  /* Whether vBuggy's source has the fault. It is judged only if no test had any knowledge of the
   * bug. */
  FlPresence presence;
} FlMining;

/* An empty result for the bug as it is now. */
FlMining *fl_mining_new (const FlBug *bug);
void fl_mining_free (FlMining *self);

gboolean fl_mining_exists (FlStudy *study, const FlBug *bug);

/* Sets *@mining to NULL if the bug has not been mined, or was mined from another fix. */
gboolean fl_mining_load (FlStudy *study, const FlBug *bug, FlMining **mining, GError **error);
gboolean fl_mining_save (FlStudy *study, const FlBug *bug, const FlMining *mining, GError **error);

/* Whether it has the vBuggy that follows from the bug's present report and the user's choice. */
gboolean fl_mining_has_current_vbuggy (const FlMining *self, const FlBug *bug);

/* Whether mining the same repository again would give the same. */
gboolean fl_mining_is_current (const FlMining *self, const FlBug *bug);

/* (element-type FlHistory): the history of each of the bug's tests, or NULL for a test that the bug
 * did not have when it was mined. */
GPtrArray *fl_mining_match_tests (const FlMining *self, const FlBug *bug);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMining, fl_mining_free)
