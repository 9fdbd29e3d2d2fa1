/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fl-job.h"

/* Returns a job that runs @command, which it takes over, and that remembers what the command did to
 * the study in @folder. */
FlJob *fl_job_new_for_edit (const char *title, const char *folder, FlCommandLine *command);

/* Returns a new job that undoes what the ended @job did. Returns NULL if that changed nothing, is
 * no edit, or was asked already. */
FlJob *fl_job_take_undo (FlJob *job);

/* Returns a job that undoes the writes in @journal, which it takes over, or NULL if it is
 * empty. */
FlJob *fl_job_new_for_undo (FlJournal *journal);
