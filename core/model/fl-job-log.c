/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-job-log.h"

#include <stdio.h>

#define MOST_BYTES ((gsize) 1 << 18)
#define MOST_LINE_BYTES 1000

/* Tests can print gigabytes. The study keeps all of that; each read here takes only the end. */
#define MOST_BYTES_AT_ONCE 32768L

typedef struct
{
  char *path;
  long offset;
} Tail;

struct _FlJobLog
{
  GString *text;
  gsize n_dropped;
  GHashTable *tails;
};

static void
free_tail (gpointer tail)
{
  g_free (((Tail *) tail)->path);
  g_free (tail);
}

FlJobLog *
fl_job_log_new (void)
{
  FlJobLog *self = g_new0 (FlJobLog, 1);

  self->text = g_string_new (NULL);
  self->tails = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_tail);

  return self;
}

void
fl_job_log_free (FlJobLog *self)
{
  g_string_free (self->text, TRUE);
  g_hash_table_unref (self->tails);
  g_free (self);
}

void
fl_job_log_add (FlJobLog *self, const char *name, const char *line)
{
  g_autofree char *valid = g_utf8_make_valid (line, -1);

  g_string_append_printf (self->text, "%s: %s\n", name, g_strchomp (valid));
  if (self->text->len > MOST_BYTES)
    {
      gsize cut = strchr (self->text->str + MOST_BYTES / 2, '\n') + 1 - self->text->str;

      g_string_erase (self->text, 0, (gssize) cut);
      self->n_dropped += cut;
    }
}

static void
catch_up (gpointer name, gpointer data, gpointer self)
{
  Tail *tail = data;
  FILE *file = fopen (tail->path, "re");
  char line[MOST_LINE_BYTES];

  if (file == NULL)
    return;

  if (fseek (file, 0, SEEK_END) == 0)
    {
      long end = ftell (file);

      tail->offset = MAX (tail->offset, end - MOST_BYTES_AT_ONCE);
      for (gboolean placed = fseek (file, tail->offset, SEEK_SET) == 0;
           placed && tail->offset < end && fgets (line, sizeof line, file) != NULL && !feof (file);
           tail->offset = ftell (file))
        fl_job_log_add (self, name, line);
    }
  (void) fclose (file);
}

void
fl_job_log_follow (FlJobLog *self, const char *name, const char *path)
{
  if (path != NULL)
    g_hash_table_insert (self->tails, g_strdup (name),
                         g_memdup2 (&(Tail){ g_strdup (path) }, sizeof (Tail)));
  else if (g_hash_table_contains (self->tails, name))
    {
      catch_up ((gpointer) name, g_hash_table_lookup (self->tails, name), self);
      g_hash_table_remove (self->tails, name);
    }
}

char *
fl_job_log_read (FlJobLog *self, gsize *offset)
{
  gsize start;

  g_hash_table_foreach (self->tails, catch_up, self);
  start = MAX (*offset, self->n_dropped) - self->n_dropped;
  *offset = self->n_dropped + self->text->len;

  return g_strdup (self->text->str + start);
}
