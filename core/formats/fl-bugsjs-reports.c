/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/fl-bugsjs.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"

/* Its times end in Z, but are those of a clock in Hungary: only so do the fixes' agree with git. */
#define ZONE "Europe/Budapest"

/* The file is a Protocol Buffers message, of which so little is needed that a library and its
 * generated code would be the larger part. These are the numbers of its fields. */
enum
{
  PROJECT_USER = 1,
  PROJECT_REPOSITORY,
  PROJECT_BUG,
};

enum
{
  BUG_ID = 1,
  BUG_ISSUE,
  BUG_CREATED,
  BUG_CLOSED,
  BUG_FIX = 6,
  N_FIELDS,
};

enum
{
  COMMIT_HASH = 1,
  COMMIT_DATE,
};

/* A field is a number, or as many bytes as that number. */
typedef struct
{
  const guint8 *data;
  guint64 size;
} Field;

static gboolean
take_number (Field *message, guint64 *value)
{
  *value = 0;
  for (guint shift = 0; message->data != NULL && message->size > 0 && shift < 64; shift += 7)
    {
      guint8 byte = *message->data++;

      message->size--;
      *value |= (guint64) (byte & 0x7f) << shift;
      if (byte < 0x80)
        return TRUE;
    }

  return FALSE;
}

static gboolean
take_field (Field *message, guint64 *number, Field *field)
{
  guint64 key;

  if (!take_number (message, &key) || !take_number (message, &field->size))
    return FALSE;

  *number = key >> 3;
  field->data = NULL;
  if (key % 8 != 2 || field->size > message->size)
    return key % 8 == 0;

  field->data = message->data;
  message->data += field->size;
  message->size -= field->size;

  return TRUE;
}

/* Sets @fields by their numbers. */
static gboolean
split (Field message, Field *fields)
{
  guint64 number;
  Field field;

  while (message.data != NULL && message.size > 0)
    if (!take_field (&message, &number, &field))
      return FALSE;
    else if (number < N_FIELDS)
      fields[number] = field;

  return TRUE;
}

static char *
dup_text (Field field)
{
  return field.data != NULL ? g_utf8_make_valid ((const char *) field.data, (gssize) field.size)
                            : NULL;
}

static gboolean
read_time (Field field, GTimeZone *zone, FlTime *time)
{
  g_autofree char *text = dup_text (field);

  *time = text != NULL ? fl_time_parse (text, NULL, NULL) : FL_TIME_NONE;
  if (*time != FL_TIME_NONE)
    *time = fl_time_read_in_zone (*time, zone);

  return text == NULL || *time != FL_TIME_NONE;
}

static gboolean
read_report (Field message, const Field *project, GTimeZone *zone, GArray *reports)
{
  g_autofree char *user = dup_text (project[PROJECT_USER]);
  g_autofree char *repository = dup_text (project[PROJECT_REPOSITORY]);
  Field bug[N_FIELDS] = { 0 };
  Field fix[N_FIELDS] = { 0 };
  FlBugsjsReport report = { 0 };

  if (user == NULL || repository == NULL || !split (message, bug) || !split (bug[BUG_FIX], fix)
      || !read_time (bug[BUG_CREATED], zone, &report.reported)
      || !read_time (bug[BUG_CLOSED], zone, &report.resolved)
      || !read_time (fix[COMMIT_DATE], zone, &report.fix_time))
    return FALSE;

  report.bug = bug[BUG_ID].size;
  report.fix = dup_text (fix[COMMIT_HASH]);
  report.url = g_strdup_printf ("https://github.com/%s/%s/issues/%u", user, repository,
                                (guint) bug[BUG_ISSUE].size);
  g_array_append_val (reports, report);

  return TRUE;
}

static void
clear_report (gpointer data)
{
  g_free (((FlBugsjsReport *) data)->url);
  g_free (((FlBugsjsReport *) data)->fix);
}

GArray *
fl_bugsjs_reports_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_read (path, error);
  g_autoptr (GArray) reports = g_array_new (FALSE, FALSE, sizeof (FlBugsjsReport));
  g_autoptr (GTimeZone) zone = fl_time_zone_new (ZONE);
  Field project[N_FIELDS] = { 0 };
  Field message, field;
  gboolean sound;
  guint64 number;

  if (bytes == NULL)
    return NULL;
  if (zone == NULL)
    {
      fl_set_error_at (error, path, 0,
                       _ ("its times are in the zone %s, which is not known here. Is the package "
                          "tzdata installed?"),
                       ZONE);
      return NULL;
    }

  g_array_set_clear_func (reports, clear_report);
  message = (Field){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  sound = split (message, project);
  while (sound && take_field (&message, &number, &field))
    sound = number != PROJECT_BUG || read_report (field, project, zone, reports);
  if (sound && reports->len > 0)
    return g_steal_pointer (&reports);

  fl_set_error_at (error, path, 0,
                   _ ("this is not a list of BugsJS’s reports. Is the file damaged or cut off?"));
  return NULL;
}
