/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fl-path-row.h"
#include "fl-template.h"
#include "fl-window.h"

/* A dialog that runs a command. A subclass's template sets these properties:
 *
 *   verb     the label of the button that submits it
 *   fields   a widget with its rows
 *   initial  the row that has the focus at first, in place of the button
 *   fills    whether the fields take the whole dialog, and scroll by themselves
 *   scoped   whether it asks which bugs it is for
 *   creates-study  whether it asks for the folder of a new study if none is open */
#define FL_TYPE_FORM (fl_form_get_type ())
G_DECLARE_DERIVABLE_TYPE (FlForm, fl_form, FL, FORM, AdwWindow)

struct _FlFormClass
{
  AdwWindowClass parent_class;

  /* Fills in the fields before the form is shown, and again whenever its scope changes. */
  void (*prepare) (FlForm *self);

  /* Complains of a field, or else builds a command line and starts or runs it. */
  void (*submit) (FlForm *self);

  /* Optional. Called when a command that the form waited for has succeeded. */
  void (*done) (FlForm *self);
};

/* @subject is the name of a bug or of a project, "." for the selected bug, or "" for none.
 * fl_form_open() also shows the form. */
FlForm *fl_form_new (GType type, FlWindow *window, const char *subject);
void fl_form_open (GType type, FlWindow *window, const char *subject);

FlWindow *fl_form_get_window (FlForm *self);

/* NULL if no study is open; then the folder is the one that was typed. */
FlStudy *fl_form_get_study (FlForm *self);
const char *fl_form_get_folder (FlForm *self);

/* The bug and the project that the form is about. Either may be NULL. */
const FlBug *fl_form_get_bug (FlForm *self);
const FlProject *fl_form_get_project (FlForm *self);

/* Returns the bugs in the scope of a scoped form. (element-type FlBug) */
GPtrArray *fl_form_list_bugs (FlForm *self);

/* Returns the shell commands in the settings of those bugs. A study can come from anyone, so a form
 * that would run them shows them first. */
char *fl_form_dup_commands (FlForm *self);

/* Returns the one of three job titles that fits the scope. @named has a %s for a bug or a project.
 */
char *fl_form_dup_job_title (FlForm *self, const char *named, const char *listed, const char *all);

/* An entry's text without the space around it, which lasts as long as the form. For an FlPathRow it
 * is absolute. It is "" for a row that is hidden. */
const char *fl_form_get_text (FlForm *self, gpointer row);

/* Shows a message below @row, until the row is edited or the form is submitted again. With a NULL
 * @row it is at the top. These three return FALSE if they complain. */
gboolean fl_form_complain (FlForm *self, gpointer row, const char *message);
gboolean fl_form_require (FlForm *self, gpointer row);
gboolean fl_form_require_existing (FlForm *self, gpointer row);

/* Starts the command line that the form will run, for its study and, if it is scoped, its bugs. The
 * form owns the command line. */
FlCommandLine *fl_form_begin (FlForm *self, const char *command);

/* The same for a command whose @argument is no study. */
FlCommandLine *fl_form_begin_with (FlForm *self, const char *command, const char *argument);

/* Gives that command line's @option the value of @field, unless the field is hidden or empty. It
 * can be an entry, a spin button, a switch, or a combo row that lists the option's choices. */
void fl_form_add_field (FlForm *self, const char *option, gpointer field);

/* The same for an entry that has a list of words, quoted as for a shell. Returns FALSE if it
 * complains of a quotation mark. */
gboolean fl_form_add_words (FlForm *self, const char *option, gpointer row);

/* Lists under "More Options" each option of @command that the form has no field for. @own has the
 * names of the others, with spaces between them: those that the form gives by itself, and those
 * that only shape a printed table. A NULL @command lists none. */
void fl_form_offer_options (FlForm *self, const char *command, const char *own);

/* Adds the option of an FlOptionRow to that command line. */
gboolean fl_form_add_option_row (FlForm *self, gpointer row, GError **error);

/* Checks the command line as fl_form_start() does, and returns it if it is not refused. */
FlCommandLine *fl_form_take_command (FlForm *self);

/* Checks the command line. If it is refused, the form shows why, below the field of the option at
 * fault, and returns NULL. Otherwise it queues the command, closes, and returns the job. */
FlJob *fl_form_start (FlForm *self, const char *title);

/* The same, but the form stays open until the command has succeeded, and what the command does to
 * the study can be undone. It complains of @row (nullable) if the command fails. */
void fl_form_run (FlForm *self, const char *title, gpointer row);

/* Waits in that way for @job, which it takes over. */
void fl_form_await (FlForm *self, FlJob *job, gpointer row);

/* Whether a form shows the failure of @job, so that the window need not. */
gboolean fl_form_reports (FlJob *job);
