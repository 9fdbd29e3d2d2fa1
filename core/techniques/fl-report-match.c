/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-report-match.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/fl-containers.h"
#include "base/fl-text.h"
#include "spectrum/fl-test-name.h"
#include "techniques/fl-bm25.h"
#include "techniques/fl-stack-trace.h"

/* The signs that a method is the one that a report is about. Each is between 0 and 1. */
typedef enum
{
  SIGN_WORDS,       /* its code and its comment share words with the report */
  SIGN_NAME_WORDS,  /* its name does */
  SIGN_FILE_WORDS,  /* its file does */
  SIGN_NAMED,       /* the report names it */
  SIGN_NAMED_TITLE, /* the report's title does */
  SIGN_CLASS_NAMED, /* the report names its class */
  SIGN_CLASS_TITLE, /* the report's title does */
  SIGN_IN_TRACE,    /* it is near the top of a stack trace in the report */
  SIGN_SIZE,        /* it is long */
  SIGN_CALLED,      /* a method that fits well by the other signs calls it */
  N_SIGNS,
} Sign;

/* These were chosen on the bugs of Commons CLI, Codec, CSV and Gson, and on no others. */
static const double weights[N_SIGNS] = {
  [SIGN_WORDS] = 4,       [SIGN_NAME_WORDS] = 0.5,  [SIGN_FILE_WORDS] = 2,    [SIGN_NAMED] = 1,
  [SIGN_NAMED_TITLE] = 1, [SIGN_CLASS_NAMED] = 0.5, [SIGN_CLASS_TITLE] = 0.5, [SIGN_IN_TRACE] = 2,
  [SIGN_SIZE] = 4,        [SIGN_CALLED] = 1,
};

#define LARGEST_METHOD 100.0 /* in executable lines; a larger one gains no more */
#define N_CALLERS 10
#define N_WORDS_SHOWN 5

typedef struct
{
  guint scope;
  char *name;
  const char *class_name; /* without its package and its outer classes */
  guint file;             /* the index of its file's text */
  const char *start;      /* of its comment, or else of its code */
  const char *code;
  const char *end;
  guint n_lines;
  guint depth;        /* in a stack trace, or 0 */
  const char *caller; /* the name of the method that gives it SIGN_CALLED */
  double signs[N_SIGNS];
  double score;
} Method;

typedef struct
{
  FlSpectrum *spectrum;
  FlQuery *query;
  GArray *methods;
  Method **by_scope;
  GHashTable *by_name; /* from a name to the methods that have it */
  FlBm25 *texts;       /* of the methods, in the same order */
  FlBm25 *files;
} Matcher;

static Method *
get_method (const Matcher *self, guint index)
{
  return &g_array_index (self->methods, Method, index);
}

static void
clear_method (gpointer method)
{
  g_free (((Method *) method)->name);
}

/* Returns where each line of @text starts, from line 1 on, and then where the text ends. */
static GPtrArray *
find_lines (const char *text)
{
  GPtrArray *starts = g_ptr_array_new ();
  const char *end = text + strlen (text);

  g_ptr_array_add (starts, (gpointer) text);
  for (const char *line = text; line != NULL; line = strchr (line, '\n'), line += line != NULL)
    g_ptr_array_add (starts, (gpointer) line);
  g_ptr_array_add (starts, (gpointer) end);

  return starts;
}

static gboolean
is_comment (const char *line)
{
  line += strspn (line, " \t");

  return *line != '\0' && strchr ("*/#@", *line) != NULL;
}

static void
add_method (Matcher *self, guint index, GPtrArray *lines, guint file)
{
  const FlScope *scope = fl_spectrum_get_scope (self->spectrum, index);
  guint first = MIN (scope->first_line, lines->len - 1);
  Method method = { index,
                    g_strndup (scope->method, strcspn (scope->method, "(")),
                    fl_class_name_get_simple (scope->class_name),
                    file,
                    .code = lines->pdata[first],
                    .end = lines->pdata[MIN (scope->last_line + 1, lines->len - 1)] };

  while (first > 1 && is_comment (lines->pdata[first - 1]))
    first--;
  method.start = lines->pdata[first];
  fl_bm25_add (self->texts, method.start, method.end);
  g_array_append_val (self->methods, method);
}

/* The scopes of one file follow each other. */
static void
list_methods (Matcher *self, GHashTable *texts)
{
  g_autoptr (GPtrArray) lines = NULL;
  guint file = 0;

  for (guint i = 0; i < fl_spectrum_get_n_scopes (self->spectrum); i++)
    {
      const FlScope *scope = fl_spectrum_get_scope (self->spectrum, i);

      if (i == 0 || scope->file != fl_spectrum_get_scope (self->spectrum, i - 1)->file)
        {
          g_clear_pointer (&lines, g_ptr_array_unref);
          lines = find_lines (
              g_hash_table_lookup (texts, fl_spectrum_get_path (self->spectrum, scope->file)));
          file = fl_bm25_add (self->files, lines->pdata[1], lines->pdata[lines->len - 1]);
        }
      if (scope->first_line > 0)
        add_method (self, i, lines, file);
    }

  for (guint i = 0; i < self->methods->len; i++)
    {
      self->by_scope[get_method (self, i)->scope] = get_method (self, i);
      fl_multimap_add (self->by_name, get_method (self, i)->name, get_method (self, i));
    }
  for (guint i = 0; i < fl_spectrum_get_n_probes (self->spectrum); i++)
    if (self->by_scope[fl_spectrum_get_probe (self->spectrum, i)->scope] != NULL)
      self->by_scope[fl_spectrum_get_probe (self->spectrum, i)->scope]->n_lines++;
}

static void
weigh_words (Matcher *self)
{
  g_autoptr (FlBm25) names = fl_bm25_new (self->query);
  g_autofree double *by_text = fl_bm25_score (self->texts);
  g_autofree double *by_file = fl_bm25_score (self->files);
  g_autofree double *by_name = NULL;

  for (guint i = 0; i < self->methods->len; i++)
    fl_bm25_add (names, get_method (self, i)->name, strchr (get_method (self, i)->name, '\0'));
  by_name = fl_bm25_score (names);

  for (guint i = 0; i < self->methods->len; i++)
    {
      Method *method = get_method (self, i);

      method->signs[SIGN_WORDS] = by_text[i];
      method->signs[SIGN_NAME_WORDS] = by_name[i];
      method->signs[SIGN_FILE_WORDS] = by_file[method->file];
      method->signs[SIGN_SIZE] = MIN (log (MAX (method->n_lines, 1)) / log (LARGEST_METHOD), 1);
    }
}

/* A name that many methods have says less about each of them. */
static double
get_rarity (const Matcher *self, const char *name)
{
  return 1 / sqrt (((GPtrArray *) g_hash_table_lookup (self->by_name, name))->len);
}

static void
weigh_mentions (Matcher *self)
{
  for (guint i = 0; i < self->methods->len; i++)
    {
      Method *method = get_method (self, i);
      FlMention own = fl_query_find_mention (self->query, method->name);
      FlMention of_class = fl_query_find_mention (self->query, method->class_name);

      if (own & FL_MENTION_AS_CODE && !g_str_equal (method->name, method->class_name))
        method->signs[SIGN_NAMED] = of_class != 0 ? 1 : get_rarity (self, method->name);
      method->signs[SIGN_NAMED_TITLE] = own & FL_MENTION_IN_TITLE ? method->signs[SIGN_NAMED] : 0;
      method->signs[SIGN_CLASS_NAMED] = of_class != 0;
      method->signs[SIGN_CLASS_TITLE] = (of_class & FL_MENTION_IN_TITLE) != 0;
    }
}

static void
weigh_traces (Matcher *self, const char *text)
{
  g_autoptr (GArray) frames = fl_stack_trace_find_frames (text, self->spectrum);

  for (guint i = 0; i < frames->len; i++)
    {
      const FlTraceFrame *frame = &g_array_index (frames, FlTraceFrame, i);
      Method *method = self->by_scope[frame->scope];

      if (method != NULL && (method->depth == 0 || frame->depth < method->depth))
        {
          method->depth = frame->depth;
          method->signs[SIGN_IN_TRACE] = 1.0 / frame->depth;
        }
    }
}

static void
add_up (Matcher *self)
{
  for (guint i = 0; i < self->methods->len; i++)
    {
      Method *method = get_method (self, i);

      method->score = 0;
      for (Sign sign = 0; sign < N_SIGNS; sign++)
        method->score += weights[sign] * method->signs[sign];
    }
}

/* A call is taken to be of a method of that name in the caller's file, or else of any. */
static void
credit_callees (Matcher *self, const Method *caller, const char *name, double strength)
{
  GPtrArray *namesakes = g_hash_table_lookup (self->by_name, name);
  gboolean is_local = FALSE;

  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    is_local |= ((Method *) namesakes->pdata[i])->file == caller->file;

  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    {
      Method *callee = namesakes->pdata[i];
      double credit = is_local ? strength * (callee->file == caller->file)
                               : strength * get_rarity (self, name);

      if (callee != caller && credit > callee->signs[SIGN_CALLED])
        {
          callee->signs[SIGN_CALLED] = credit;
          callee->caller = caller->name;
        }
    }
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE ((*(Method *const *) b)->score, (*(Method *const *) a)->score);
}

/* A report names what its author called, and the fault is often one call further. */
static void
weigh_calls (Matcher *self)
{
  g_autoptr (GPtrArray) best = g_ptr_array_new ();

  for (guint i = 0; i < self->methods->len; i++)
    g_ptr_array_add (best, get_method (self, i));
  g_ptr_array_sort (best, compare_scores);

  for (guint i = 0; i < MIN (best->len, N_CALLERS); i++)
    {
      const Method *caller = best->pdata[i];
      const char *rest = caller->code;
      const char *start;
      gsize length;

      while ((start = fl_find_identifier (&rest, caller->end, &length)) != NULL)
        if (*rest == '(')
          {
            g_autofree char *name = g_strndup (start, length);

            if (!g_str_equal (name, caller->name))
              credit_callees (self, caller, name, 1 / sqrt (i + 1));
          }
    }
}

static char *
explain (const Matcher *self, guint index)
{
  const Method *method = get_method (self, index);
  g_autofree char *words = fl_bm25_list_best_terms (self->texts, index, N_WORDS_SHOWN);
  GString *text = g_string_new (NULL);

  if (method->depth > 0)
    fl_text_add_sentence (text, _ ("The method is at depth %u in a stack trace of the report."),
                          method->depth);
  else if (method->signs[SIGN_NAMED] > 0)
    fl_text_add_sentence (text, _ ("The report names %s."), method->name);
  if (method->signs[SIGN_CLASS_NAMED] > 0)
    fl_text_add_sentence (text, _ ("The report names its class, %s."), method->class_name);
  if (*words != '\0')
    fl_text_add_sentence (text, _ ("It shares these words with the report: %s."), words);
  else
    fl_text_add_sentence (text, _ ("It shares no word with the report."));
  if (method->caller != NULL)
    fl_text_add_sentence (text, _ ("It is called by %s, which fits the report well."),
                          method->caller);
  fl_text_add_sentence (text,
                        ngettext ("It has %u executable line, and a longer method scores more.",
                                  "It has %u executable lines, and a longer method scores more.",
                                  method->n_lines),
                        method->n_lines);

  return g_string_free (text, FALSE);
}

static void
clear_match (gpointer match)
{
  g_free (((FlMethodMatch *) match)->reason);
}

GArray *
fl_report_match (const FlBugReport *report, FlMeasurement *index)
{
  guint n_scopes = fl_spectrum_get_n_scopes (index->spectrum);
  g_autoptr (FlQuery) query = fl_query_new (report->title, report->text);
  g_autoptr (GArray) methods = g_array_new (FALSE, FALSE, sizeof (Method));
  g_autofree Method **by_scope = g_new0 (Method *, n_scopes + 1);
  g_autoptr (GHashTable) by_name = fl_multimap_new ();
  g_autoptr (FlBm25) texts = fl_bm25_new (query);
  g_autoptr (FlBm25) files = fl_bm25_new (query);
  Matcher self = { index->spectrum, query, methods, by_scope, by_name, texts, files };
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (FlMethodMatch));

  g_array_set_clear_func (methods, clear_method);
  list_methods (&self, index->texts);
  weigh_words (&self);
  weigh_mentions (&self);
  weigh_traces (&self, report->text);
  add_up (&self);
  weigh_calls (&self);
  add_up (&self);

  g_array_set_clear_func (matches, clear_match);
  for (guint i = 0; i < n_scopes; i++)
    {
      FlMethodMatch match = { NAN };

      if (by_scope[i] != NULL)
        match = (FlMethodMatch){ by_scope[i]->score,
                                 explain (&self, by_scope[i] - get_method (&self, 0)) };
      g_array_append_val (matches, match);
    }

  return matches;
}
