#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Messages, and the lines of files that are still being written, in one text. Each line is led by
 * the name of its source. It is not for two threads at once. */
typedef struct _FlJobLog FlJobLog;

FlJobLog *fl_job_log_new (void);
void fl_job_log_free (FlJobLog *self);

void fl_job_log_add (FlJobLog *self, const char *name, const char *line);

/* With a NULL @path, it reads what is left of that name's file and forgets it. */
void fl_job_log_follow (FlJobLog *self, const char *name, const char *path);

/* As fl_job_read_log(). */
char *fl_job_log_read (FlJobLog *self, gsize *offset);

G_END_DECLS
