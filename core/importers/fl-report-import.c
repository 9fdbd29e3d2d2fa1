/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads published bug reports, each from a JSON file of its own. */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "base/fl-html.h"
#include "base/fl-json.h"
#include "importers/fl-import.h"
#include "results/fl-bug-report.h"
#include "study/fl-study-file.h"

/* A report that was taken from a web page starts and ends with a block. */
#define PAGE "\\A\\s*+<(?:div|p|h[1-6]|pre|[ou]l|blockquote|table)[\\s>].*</\\w+>\\s*\\z"

/* Google Code's archive has HTML without blocks. It starts with a bold question, or escapes every
 * angle bracket and quotation mark. Any other text is plain, even if it quotes some HTML. */
#define ESCAPED "\\A<b>[^<]*</b>|\\A(?=.*?&(?:lt|gt|quot);)[^<>\"]*+\\z"

static gboolean
matches (const char *pattern, const char *text)
{
  return text != NULL && g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_DOTALL, 0);
}

static const char *
get_any (FlJsonReader *reader, JsonObject *object, const char *const *names)
{
  const char *text = NULL;

  for (; *names != NULL && text == NULL; names++)
    text = fl_json_get_string (reader, object, *names);

  return text;
}

static FlBugReport *
read_report (const char *path, GError **error)
{
  g_autoptr (FlJsonReader) reader = fl_json_reader_new (path, error);
  g_autofree char *plain_title = NULL;
  g_autofree char *plain_text = NULL;
  const char *title, *text;
  JsonObject *object;

  if (reader == NULL)
    return NULL;

  /* Jira's replies have the report one level down. */
  object = fl_json_get_object (reader, fl_json_get_root (reader), "fields");
  object = object != NULL ? object : fl_json_get_root (reader);
  title = get_any (reader, object, FL_STRV ("title", "summary"));
  text = get_any (reader, object, FL_STRV ("description", "body", "text"));
  if (!fl_json_reader_finish (reader, error))
    return NULL;
  if (title == NULL && text == NULL)
    {
      fl_set_error_at (error, path, 0,
                       _ ("this is no bug report: it has neither “title” nor “description”."));
      return NULL;
    }

  if (title != NULL && matches (PAGE, text))
    plain_title = fl_html_dup_text (title);
  if (matches (PAGE "|" ESCAPED, text))
    plain_text = fl_html_dup_text (text);

  return fl_bug_report_new (plain_title != NULL ? plain_title : title,
                            plain_text != NULL ? plain_text : text, NULL);
}

gboolean
fl_import_reports (const char *path,
                   GArray *found,
                   guint *n_imported,
                   FlJournal *journal,
                   const FlProgress *progress,
                   GError **error)
{
  g_autoptr (FlStudy) study = fl_study_open (path, error);
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Importing"), found->len, progress);
  guint n_unknown = 0;

  *n_imported = 0;
  for (guint i = 0; study != NULL && i < found->len; i++)
    {
      const FlPathMatch *match = &g_array_index (found, FlPathMatch, i);
      const FlBug *bug = fl_study_find_bug (study, match->bug);
      g_autoptr (GError) failure = NULL;
      g_autoptr (FlBugReport) report = bug != NULL ? read_report (match->path, &failure) : NULL;

      n_unknown += bug == NULL;
      *n_imported += report != NULL && fl_bug_report_save (report, study, bug, journal, &failure);
      fl_batch_item_done (batch, match->bug, failure);
    }

  if (n_unknown == found->len)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("the study has none of these reports’ bugs, such as %s. Import the bugs "
                       "first."),
                    g_array_index (found, FlPathMatch, 0).bug);
  if (n_unknown > 0)
    fl_progress_warn (progress,
                      ngettext ("%u report is left out, because the study does not have its bug.",
                                "%u reports are left out, because the study does not have their "
                                "bugs.",
                                n_unknown),
                      n_unknown);

  return study != NULL && fl_batch_finish (batch, error);
}
