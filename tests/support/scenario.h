/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "programs.h"

/* A made-up bug, Calc-1, with every kind of input that a study takes:
 *
 *   repo          Calc.max is wrong on line 5. testMax is written on 2020-01-01, and gains the
 *                 assertion that shows the bug in the fix, on 2020-03-11.
 *   replication   reported on 2020-03-01 at noon, resolved on 2020-03-20; published as pattern 3
 *   defects4j     its patch puts in a fault with other text than the fix's parent has
 *   vd4j          6 lines; line 5 is run by the one failing test alone, and ranks 1. Lines 4 and 9
 *                 come next, and lines 6, 10 and 11 score 0.
 *   vbuggy        both tests pass */
typedef struct
{
  const char *first;
  const char *fix;
} Scenario;

#define SCENARIO_SOURCE "src/main/java/org/demo/Calc.java"
#define SCENARIO_TEST "src/test/java/org/demo/CalcTest.java"
#define SCENARIO_PARENT_LINE "      return a;"
#define SCENARIO_PATCHED_LINE "      return a; // <b>&amp;"

Scenario make_scenario (void);

/* Also imports, attaches and mines all of it into the folder "study". */
Scenario make_scenario_study (void);
