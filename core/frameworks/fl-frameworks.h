/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-framework.h"
#include "study/fl-bug.h"

/* Every framework, in the order of this folder's meson.build, and then NULL. */
extern const FlFramework *const fl_frameworks[];

/* Returns the framework of this @name (nullable), or NULL. */
const FlFramework *fl_framework_find (const char *name);

/* Returns the framework of the project that is in @snapshot, or else in @folder. With neither, only
 * the settings decide. */
const FlFramework *fl_framework_choose (const char *folder,
                                        FlSnapshot *snapshot,
                                        FlSettings *settings);

/* Returns the framework of the bug's fix. If the fix cannot be read, only the settings decide. */
const FlFramework *fl_framework_choose_for_bug (const FlBug *bug);
