/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "checks/fl-problem.h"

/* Makes a row of the Checklist for one project's @problems (element-type FlProblem) of one kind. It
 * has a button for the cure, and expands to list the bugs. The arguments must outlive the row. */
GtkWidget *fl_problem_row_new (FlStudy *study, GPtrArray *problems);
