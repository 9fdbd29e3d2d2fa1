/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-json.h"
#include "harness/fl-build.h"
#include "spectrum/fl-spectrum.h"

/* A warning, an error or a failure of a runner's is a code, and then each detail on a line of its
 * own. The format puts it into words, and is not yet translated. */
typedef struct
{
  const char *code;
  const char *format;
  guint n_details; /* at most 2 */
} FlRemark;

/* Faultline's own scripts that run and measure a project's tests, in the project's language. They
 * read request.json, and leave summary.json and what fl_runner_read_results() reads. All of these
 * are in one folder of the build. The texts are not yet translated. */
typedef struct
{
  const char *name;        /* of that folder, and of the scripts' among the resources */
  FlSyntax syntax;         /* of the files that it measures */
  const FlRemark *remarks; /* ends with an empty item */
  const char *failure;     /* what it needs, with %s for the end of the log */
  const char *no_test;
  const char *nothing_executed; /* with %s for a file of the source */
} FlRunner;

/* @name may be NULL for the folder itself. */
const char *fl_runner_get_path (const FlRunner *self, const FlBuild *build, const char *name);

gboolean fl_runner_write_scripts (const FlRunner *self, const FlBuild *build, GError **error);

/* Adds what every runner is told to @request, and writes it. @only (element-type FlTest) has the
 * tests to run, or is NULL for all. */
gboolean fl_runner_write_request (const FlRunner *self,
                                  const FlBuild *build,
                                  JsonObject *request,
                                  GPtrArray *only,
                                  GError **error);

/* Opens the file @answer that one of the scripts has left, and passes on its warnings and the
 * versions of its tools. Fails unless the script's @status is 0 and the answer has no error. */
FlJsonReader *fl_runner_read_answer (const FlRunner *self,
                                     FlBuild *build,
                                     int status,
                                     const char *answer,
                                     GError **error);

/* Runs @process in the sandbox and in the tests' folder, and sets *@spectrum unless the build has a
 * failure afterwards. @needs is as for fl_harness_execute_tests(). A run that @is_whole must find
 * tests and execute some of the source. */
gboolean fl_runner_run (const FlRunner *self,
                        FlBuild *build,
                        const FlProcess *process,
                        const char *const *needs,
                        gboolean is_whole,
                        FlSpectrum **spectrum,
                        GError **error);
