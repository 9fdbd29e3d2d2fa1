/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-command-line.h"
#include "model/fl-session.h"

/* The command lines that give what the window shows. An option that has its default is left out. */

/* Returns an "export", without its --output, for the figure or table called @exhibit. For a figure
 * of one version of a bug, the caller adds that version. */
FlCommandLine *fl_session_make_export (FlSession *session, const char *exhibit);

/* Gives a "report" the options by which the window compares bugs, and the two versions too if
 * @with_versions. */
void fl_session_add_report_options (FlSession *session,
                                    FlCommandLine *command,
                                    gboolean with_versions);

/* Gives an "export" the tests that @assessment (nullable) does not count. */
void fl_command_line_add_omitted_tests (FlCommandLine *command, const FlAssessment *assessment);
