/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-build.h"
#include "spectrum/fl-measurement.h"

/* What a setting takes. */
typedef enum
{
  FL_SETTING_TEXT,
  FL_SETTING_TEXTS,
  FL_SETTING_SWITCH,
  FL_SETTING_SECONDS,
  FL_SETTING_VARIABLES, /* NAME=VALUE */
  FL_SETTING_ZONE,
  FL_SETTING_FRAMEWORK,
  FL_SETTING_JAVA_VERSION,
  FL_SETTING_TREE_PATH, /* these three lie within the project */
  FL_SETTING_TREE_PATHS,
  FL_SETTING_TREE_FOLDERS,
  FL_SETTING_HOST_PATH, /* these two lie anywhere, and are made absolute */
  FL_SETTING_HOST_PATHS,
} FlSettingKind;

/* A setting that a user can give. */
typedef struct
{
  const char *name;
  FlSettingKind kind;
  const char *meaning; /* not yet translated */
  const char *after; /* the setting that it is listed after; NULL for the one declared before it */
} FlSetting;

/* A sentence of a report's methods, with %s for the values of @key in the spectra's provenance. */
typedef struct
{
  const char *key;
  const char *format;
} FlToolSentence;

/* The files of a project whose framework is to be chosen. They are in a folder or in a snapshot. */
typedef struct
{
  const char *folder;
  FlSnapshot *snapshot;
  const FlLayout *layout;
} FlProjectFiles;

/* A measured version of a bug, with the trees that tell which of its failures the bug causes. */
typedef struct
{
  FlBuild *build;
  FlMeasurement *measurement;
  FlRepository *repository;
  FlSnapshot *tree; /* the version's own */
  FlSnapshot *fixed;
  FlSnapshot *faulty; /* vD4J */
  gboolean is_vbuggy; /* so other commits than the fix lie between it and the fixed tree */
} FlVersionRun;

/* A test framework: a way to build a project and to measure its tests. Each is a file in
 * core/frameworks. The texts are not yet translated. A function that builds or tests reports what
 * the project itself fails at as the build's failure, and not as an error. */
struct _FlFramework
{
  const char *name;          /* its value of the setting "framework", or NULL */
  const char *title;         /* the label of that value */
  const char *chosen_by;     /* a setting whose presence chooses it over any other, or NULL */
  const char *heading;       /* above its settings in the window, if it has any */
  const char *description;   /* below that heading, or NULL */
  const FlSetting *settings; /* this and the next end with an empty item, and may be NULL */
  const FlToolSentence *tool_sentences;
  gboolean uses_jvm;           /* it needs a JDK, and the experiments on Java can use its builds */
  gboolean instruments_source; /* so a run without probes needs a build that is outcomes_only */
  gboolean borrows_packages;   /* from the user's folder, so a copy of that can do without them */

  /* Whether it suits a project whose settings choose no framework. The first that does is taken. It
   * is NULL for one that shares the runner of the one before it. */
  gboolean (*recognizes) (const FlProjectFiles *project);

  /* Fails if a tool is missing. It runs none of them. */
  gboolean (*check_tools) (FlSettings *settings, GError **error);

  gboolean (*build) (FlBuild *build, GError **error);

  /* Runs all the tests once. Sets *@spectrum unless the build has a failure afterwards. */
  gboolean (*test) (FlBuild *build, FlSpectrum **spectrum, GError **error);

  /* All the members from here on may be NULL. */

  /* Like test(), for some @tests (element-type FlTest) of an earlier run. Without it, a failure is
   * confirmed by running the whole suite again, with probes. */
  gboolean (*retest) (FlBuild *build,
                      GPtrArray *tests,
                      gboolean with_probes,
                      FlSpectrum **spectrum,
                      GError **error);

  /* Takes the place of check_tools() before many bugs are run, and may also build the runner. */
  gboolean (*prepare_tools) (FlSettings *settings, GCancellable *cancellable, GError **error);

  /* Whether @stored was measured without a tool that has been installed since. */
  gboolean (*has_better_tools) (FlSettings *settings, FlMeasurement *stored);

  /* Warns of tests that the layout of a built project leaves out. */
  void (*warn_of_layout) (const FlBuild *build);

  /* The warning for a test file that was left out, with %s for its path. */
  const char *left_out_warning;

  /* Called after a version of a bug is measured. If tests have changed each other's outcomes, it
   * measures the version again into *@spectrum, with those tests kept apart. @triggers are the
   * tests that must fail there, or NULL. */
  gboolean (*separate_tests) (FlBuild *build,
                              const char *const *triggers,
                              FlSpectrum **spectrum,
                              GError **error);

  /* Marks the version's failures as related to the bug or not, and confirms them. Then it tries the
   * fix's @triggers (nullable) on the version, and sets FL_PROVENANCE_TRIGGERS. The version is not
   * yet built if only its triggers are to be tried. Without this function, whole suites are copied
   * between the trees and run there. */
  gboolean (*compare_with_fix) (const FlVersionRun *version,
                                const char *const *triggers,
                                GError **error);

  /* A framework that can run single tests by the names that a bug gives them has all these three.
   * find_test_file() returns a test's path, or NULL. build_named() builds only what the tests
   * @names need. test_named() runs them without probes, alone or with their whole classes; NULL
   * names all the tests. */
  const char *(*find_test_file) (FlBuild *build, const char *name);
  gboolean (*build_named) (FlBuild *build, const char *const *names, GError **error);
  FlSpectrum *(*test_named) (FlBuild *build,
                             const char *const *names,
                             gboolean with_classes,
                             GError **error);
};

/* Tests a built project as often as the harness's options say. *@spectrum is that of the first run,
 * or NULL if the build has a failure. A test that passes in one run and fails in another is marked
 * as flaky. */
gboolean fl_framework_test (FlBuild *build, FlSpectrum **spectrum, GError **error);

/* Builds the project with the harness's framework, and then calls fl_framework_test(). */
gboolean fl_framework_measure (FlBuild *build, FlSpectrum **spectrum, GError **error);
