#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "base/fl-xml.h"
#include "formats/fl-outcomes.h"

typedef struct
{
  FlEntry *entry;
  FlOutcomes *outcomes;
  const FlProgress *progress;
  char *owner;
  char *own;
  FlTest test;
  GString *trace;
  gboolean in_failure;
} Reader;

static gboolean
is_among (const char *text, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_ascii_strcasecmp (text, *words) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
start_case (Reader *self, const FlXmlElement *element, GError **error)
{
  static const char *const idle[] = { "notrun", "disabled", "skipped", "suppressed", NULL };
  const char *owner = fl_xml_get (element, "classname");
  double seconds = g_ascii_strtod (fl_xml_get (element, "time"), NULL);

  g_free (self->owner);
  g_free (self->own);
  self->owner = g_strstrip (g_strdup (owner));
  self->own = g_strstrip (g_strdup (fl_xml_get (element, "name")));
  self->test = (FlTest){ .nanoseconds = seconds > 0 && seconds < 1e6 ? (gint64) (seconds * 1e9)
                                                                     : 0 };
  g_string_truncate (self->trace, 0);

  /* GoogleTest and CTest say it in an attribute. */
  if (is_among (fl_xml_get (element, "status"), idle)
      || is_among (fl_xml_get (element, "result"), idle))
    self->test.outcome = FL_OUTCOME_SKIP;

  return *self->own != '\0' || *self->owner != '\0'
         || fl_fail (error, FL_ERROR_INVALID, _ ("this <testcase> has no name."));
}

static gboolean
on_start (const FlXmlElement *element, gpointer data, GError **error)
{
  Reader *self = data;

  if (g_str_equal (element->name, "testcase"))
    return start_case (self, element, error);
  if (!g_str_equal (element->parent, "testcase"))
    return TRUE;

  if (is_among (element->name, (const char *const[]){ "failure", "error", NULL }))
    {
      self->in_failure = self->test.outcome != FL_OUTCOME_FAIL;
      self->test.outcome = FL_OUTCOME_FAIL;
      if (self->in_failure && *fl_xml_get (element, "message") != '\0')
        g_string_printf (self->trace, "%s\n", fl_xml_get (element, "message"));
    }
  else if (g_str_equal (element->name, "skipped") && self->test.outcome == FL_OUTCOME_PASS)
    self->test.outcome = FL_OUTCOME_SKIP;
  else if (g_str_has_prefix (element->name, "flaky"))
    self->test.flaky = TRUE;

  return TRUE;
}

static void
on_text (const char *text, gsize length, gpointer data)
{
  Reader *self = data;

  if (self->in_failure)
    g_string_append_len (self->trace, text, (gssize) length);
}

/* A runner whose tests have titles puts the suite's in "classname", or the whole in "name". */
static char *
dup_name (const char *owner, const char *own)
{
  gboolean is_title = strchr (owner, ' ') != NULL || own[strcspn (own, " [(")] == ' ';

  if (*own == '\0')
    return g_strdup (owner);
  if (*owner == '\0' || g_str_equal (owner, own)
      || (is_title && (g_str_has_suffix (own, owner) || g_str_has_prefix (own, owner))))
    return g_strdup (own);

  return g_strconcat (owner, is_title ? " " : "::", own, NULL);
}

/* Gives the failure of a Mocha hook to its test. Returns FALSE if it has none. */
static gboolean
follow_hook (Reader *self)
{
  g_autofree char *own = fl_hook_dup_subject (self->own);
  g_autofree char *owner = fl_hook_dup_subject (self->owner);

  if (own != NULL && *own == '\0')
    {
      fl_progress_warn (self->progress,
                        _ ("%s: %s failed. It is for no one test, and is left out."),
                        self->entry->path, self->own);
      return FALSE;
    }

  if (own != NULL)
    fl_set_string (&self->own, own);
  if (owner != NULL)
    fl_set_string (&self->owner, owner);

  return TRUE;
}

static void
on_end (const char *name, gpointer data)
{
  Reader *self = data;
  g_autofree char *whole = NULL;

  self->in_failure = FALSE;
  if (!g_str_equal (name, "testcase") || !follow_hook (self))
    return;

  whole = dup_name (self->owner, self->own);
  self->test.name = whole;
  self->test.trace = g_strstrip (self->trace->str);
  fl_outcomes_add (self->outcomes,
                   &(FlTestReport){ self->test, self->owner, self->own, self->entry });
}

gboolean
fl_junit_read (FlEntry *entry, FlOutcomes *self, const FlProgress *progress, GError **error)
{
  g_autoptr (GString) trace = g_string_new (NULL);
  Reader reader = { entry, self, progress, .trace = trace };
  gboolean read = fl_xml_read (entry, &(FlXmlHandler){ on_start, on_end, on_text }, &reader, error);

  g_free (reader.owner);
  g_free (reader.own);

  return read;
}
