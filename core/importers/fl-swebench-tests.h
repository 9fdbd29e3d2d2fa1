/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "git/fl-snapshot.h"
#include "study/fl-bug.h"

/* Gives @bug its triggering tests, and the settings that run the files of @test_patch as SWE-bench
 * does. @names are those of FAIL_TO_PASS, as each project's own runner prints them. Returns how
 * many of them name no test that can be told. @tree (nullable) is the fixed version. */
guint fl_swebench_add_tests (FlBug *bug,
                             FlOrigin origin,
                             const char *const *names,
                             const char *test_patch,
                             FlSnapshot *tree);
