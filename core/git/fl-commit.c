/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-commit.h"

#define SHORTEST_ID 7

FlCommit *
fl_commit_new (const char *id, FlTime time)
{
  FlCommit *self = g_new0 (FlCommit, 1);

  self->id = g_strdup (id);
  self->time = time;
  self->arrived = FL_TIME_NONE;

  return self;
}

FlCommit *
fl_commit_copy (const FlCommit *self)
{
  FlCommit *copy = fl_commit_new (self->id, self->time);

  copy->author = g_strdup (self->author);
  copy->summary = g_strdup (self->summary);
  copy->arrived = self->arrived;

  return copy;
}

void
fl_commit_free (FlCommit *self)
{
  g_free (self->id);
  g_free (self->author);
  g_free (self->summary);
  g_free (self);
}

FlTime
fl_commit_get_arrival (const FlCommit *self)
{
  return self->arrived != FL_TIME_NONE ? self->arrived : self->time;
}

gboolean
fl_commit_id_is_valid (const char *text)
{
  gsize length = strspn (text, "0123456789abcdefABCDEF");

  return length >= SHORTEST_ID && text[length] == '\0';
}

gboolean
fl_commit_ids_match (const char *a, const char *b)
{
  return a != NULL && b != NULL && fl_commit_id_is_valid (a) && fl_commit_id_is_valid (b)
         && g_ascii_strncasecmp (a, b, MIN (strlen (a), strlen (b))) == 0;
}
