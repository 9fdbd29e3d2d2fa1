/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The log of a job: its messages, and the lines of files that are still being written. Each line
 * starts with the name of its source. Only one thread at a time may use a log. */
typedef struct _FlJobLog FlJobLog;

FlJobLog *fl_job_log_new (void);
void fl_job_log_free (FlJobLog *self);

void fl_job_log_add (FlJobLog *self, const char *name, const char *line);

/* Starts to follow the file at @path under @name. With a NULL @path, it reads the rest of the file
 * that has this name, and stops following it. */
void fl_job_log_follow (FlJobLog *self, const char *name, const char *path);

/* As fl_job_read_log(). */
char *fl_job_log_read (FlJobLog *self, gsize *offset);
