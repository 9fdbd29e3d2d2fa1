#pragma once

#include "study/fl-study.h"

G_BEGIN_DECLS

/* Raised whenever the miner would find something else, so that older results are mined again. */
#define FL_MINER_VERSION 4

/* What mining found for one bug: the contents of its file under timelines/. */
typedef struct
{
  /* What it was made from. The tests are those of the histories. */
  guint miner;
  char *asked_fix;
  FlTime asked_reported;

  FlCommit *fix;
  gboolean rematched;
  FlCommit *vbuggy; /* NULL if there is none */
  GPtrArray *histories;
} FlMining;

/* An empty result for the bug as it is now. */
FlMining *fl_mining_new (const FlBug *bug);
void fl_mining_free (FlMining *self);

gboolean fl_mining_exists (FlStudy *study, const FlBug *bug);

/* Sets *@mining to NULL if the bug has not been mined, or was mined from another fix. */
gboolean fl_mining_load (FlStudy *study, const FlBug *bug, FlMining **mining, GError **error);
gboolean fl_mining_save (FlStudy *study, const FlBug *bug, const FlMining *mining, GError **error);

/* Whether mining again would give the same. */
gboolean fl_mining_is_current (const FlMining *self, const FlBug *bug);

/* The history of @test, or NULL if it was not among the bug's tests then. */
FlHistory *fl_mining_find (const FlMining *self, const char *test);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMining, fl_mining_free)

G_END_DECLS
