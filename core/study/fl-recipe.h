/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "study/fl-study.h"
#include "study/fl-version.h"

/* How to make the source of one version of a bug from its repository. */
typedef struct
{
  char *commit;
  GPtrArray *patches;     /* the hashes of a benchmark's patches, to apply in turn */
  GStrv optional_patches; /* and of those that apply after them, where they fit */
  gboolean undo;          /* all but the tests are taken from the commit's parent */
  char *tests;            /* the commit that the tests are taken from instead, or NULL */
} FlRecipe;

/* Fails, with what to do about it, if this version needs a benchmark's patch that the study lacks.
 * The fix's parent is no substitute for that: it often has other text on the fault's line. */
gboolean fl_recipe_check_patch (const FlBug *bug, FlVersion version, GError **error);

/* @commit, unless NULL, is the one that the version was said to be measured at. */
FlRecipe *fl_recipe_new (const FlBug *bug,
                         FlVersion version,
                         const char *commit,
                         FlRepository *repository,
                         GError **error);
void fl_recipe_free (FlRecipe *self);

/* If the recipe is based on the wrong commit, returns the id of the right one, or "none" if the bug
 * has no such version. Returns NULL if the commit is right, or if that cannot be told. */
char *fl_recipe_dup_expected (const FlRecipe *self,
                              const FlBug *bug,
                              FlVersion version,
                              FlRepository *repository);

/* The recipe as text, which is equal for equal recipes: "ID", and then "undone", "patch HASH",
 * "optional HASH" and "tests ID" as they apply. */
char *fl_recipe_to_string (const FlRecipe *self);

/* Makes the source tree that the recipe describes. */
FlSnapshot *fl_recipe_make_tree (const FlRecipe *self,
                                 FlStudy *study,
                                 const FlBug *bug,
                                 FlRepository *repository,
                                 GError **error);

/* A new tree with the tests of @tests, and all else of @source. Both are of @repository. */
FlSnapshot *fl_recipe_graft (FlRepository *repository,
                             FlSnapshot *source,
                             FlSnapshot *tests,
                             FlSettings *settings,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRecipe, fl_recipe_free)
