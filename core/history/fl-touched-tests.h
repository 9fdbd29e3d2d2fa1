/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "test-code/fl-source-finder.h"

/* Returns the full names of the tests that @tip creates, enables, or changes beyond layout and
 * comments. It is compared with its first parent, which must be loaded. @finders has one finder for
 * each traced syntax. Scripts are searched only if no Java test is touched. */
GStrv fl_list_touched_tests (FlSourceFinder *const *finders, FlCommitNode *tip, GError **error);
