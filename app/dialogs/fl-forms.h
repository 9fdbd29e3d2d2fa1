/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dialogs/fl-form.h"

/* The forms that fl_form_open() can show. Each is in a file named after it. */

/* Searches projects for soft assertions, and shows what it finds. */
#define FL_TYPE_ASSERTIONS_FORM (fl_assertions_form_get_type ())
G_DECLARE_FINAL_TYPE (FlAssertionsForm, fl_assertions_form, FL, ASSERTIONS_FORM, FlForm)

/* Adds a bug from a repository, or edits the bug that it was opened for. */
#define FL_TYPE_BUG_FORM (fl_bug_form_get_type ())
G_DECLARE_FINAL_TYPE (FlBugForm, fl_bug_form, FL, BUG_FORM, FlForm)

/* Writes the files of one version of a bug. */
#define FL_TYPE_CHECK_OUT_FORM (fl_check_out_form_get_type ())
G_DECLARE_FINAL_TYPE (FlCheckOutForm, fl_check_out_form, FL, CHECK_OUT_FORM, FlForm)

/* Collects spectra, after showing what it would run. */
#define FL_TYPE_COLLECT_FORM (fl_collect_form_get_type ())
G_DECLARE_FINAL_TYPE (FlCollectForm, fl_collect_form, FL, COLLECT_FORM, FlForm)

/* Asks the trackers for the times of reports. */
#define FL_TYPE_DATES_FORM (fl_dates_form_get_type ())
G_DECLARE_FINAL_TYPE (FlDatesForm, fl_dates_form, FL, DATES_FORM, FlForm)

/* Lists the figures that the study keeps, and makes them all again. */
#define FL_TYPE_FIGURES_FORM (fl_figures_form_get_type ())
G_DECLARE_FINAL_TYPE (FlFiguresForm, fl_figures_form, FL, FIGURES_FORM, FlForm)

/* Chooses by patterns which files are ranked. */
#define FL_TYPE_FILES_FORM (fl_files_form_get_type ())
G_DECLARE_FINAL_TYPE (FlFilesForm, fl_files_form, FL, FILES_FORM, FlForm)

/* Lets the user choose a built-in formula or type an expression. */
#define FL_TYPE_FORMULA_FORM (fl_formula_form_get_type ())
G_DECLARE_FINAL_TYPE (FlFormulaForm, fl_formula_form, FL, FORMULA_FORM, FlForm)

/* Brings in a benchmark, a list of bugs, spectra, rankings or labels. For a bug, it starts with a
 * spectrum. */
#define FL_TYPE_IMPORT_FORM (fl_import_form_get_type ())
G_DECLARE_FINAL_TYPE (FlImportForm, fl_import_form, FL, IMPORT_FORM, FlForm)

/* Opens that form for the @kind that follows "import" on the command line. */
void fl_import_form_open (FlWindow *window, const char *kind);

/* Isolates the bug that it was opened for, or else a regression in a repository. */
#define FL_TYPE_ISOLATE_FORM (fl_isolate_form_get_type ())
G_DECLARE_FINAL_TYPE (FlIsolateForm, fl_isolate_form, FL, ISOLATE_FORM, FlForm)

/* Mines bugs, and asks where their repository is. */
#define FL_TYPE_MINE_FORM (fl_mine_form_get_type ())
G_DECLARE_FINAL_TYPE (FlMineForm, fl_mine_form, FL, MINE_FORM, FlForm)

/* Runs the mutants that Metallaxis and MUSE need. */
#define FL_TYPE_MUTATE_FORM (fl_mutate_form_get_type ())
G_DECLARE_FINAL_TYPE (FlMutateForm, fl_mutate_form, FL, MUTATE_FORM, FlForm)

/* Writes all of a study's figures and tables into a folder. */
#define FL_TYPE_REPORT_FORM (fl_report_form_get_type ())
G_DECLARE_FINAL_TYPE (FlReportForm, fl_report_form, FL, REPORT_FORM, FlForm)

/* Runs only the triggering tests, before and after each fix. */
#define FL_TYPE_REPRODUCE_FORM (fl_reproduce_form_get_type ())
G_DECLARE_FINAL_TYPE (FlReproduceForm, fl_reproduce_form, FL, REPRODUCE_FORM, FlForm)

/* Brings back a spectrum that was replaced. */
#define FL_TYPE_RESTORE_FORM (fl_restore_form_get_type ())
G_DECLARE_FINAL_TYPE (FlRestoreForm, fl_restore_form, FL, RESTORE_FORM, FlForm)

/* Runs the tests of a project's working tree. fl_run_form_open() proposes @folder. */
#define FL_TYPE_RUN_FORM (fl_run_form_get_type ())
G_DECLARE_FINAL_TYPE (FlRunForm, fl_run_form, FL, RUN_FORM, FlForm)
void fl_run_form_open (FlWindow *window, const char *folder);

/* Measures the SBFL score of the tests of a source folder, or of bugs. */
#define FL_TYPE_SCORE_FORM (fl_score_form_get_type ())
G_DECLARE_FINAL_TYPE (FlScoreForm, fl_score_form, FL, SCORE_FORM, FlForm)

/* Edits how a project, or one bug, is built and tested. */
#define FL_TYPE_SETTINGS_FORM (fl_settings_form_get_type ())
G_DECLARE_FINAL_TYPE (FlSettingsForm, fl_settings_form, FL, SETTINGS_FORM, FlForm)

/* Runs the experiment on assertions. */
#define FL_TYPE_SOFTEN_FORM (fl_soften_form_get_type ())
G_DECLARE_FINAL_TYPE (FlSoftenForm, fl_soften_form, FL, SOFTEN_FORM, FlForm)

/* Writes a benchmark without hindsight. */
#define FL_TYPE_TASKS_FORM (fl_tasks_form_get_type ())
G_DECLARE_FINAL_TYPE (FlTasksForm, fl_tasks_form, FL, TASKS_FORM, FlForm)
